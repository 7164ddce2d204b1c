/** Where entries may be mailed without asking a person again. */

import { settings } from '../access/settings';
import type { Change, Site } from '../engine/operation';
import { liveSite } from '../engine/site';
import { readDefinition, writeDefinition, type Shelf } from '../storage/definitions';

/** No kind stands for this shelf, so no step can write to it. */
export const APPROVED: Shelf = { kind: 'approved_recipient', autoload: false };

/** The address that this change starts sending to, if it is neither the admin email nor approved before. */
export function unapprovedRecipient(change: Change, site: Site): string | null {
	const recipient = change.after?.['recipient'];
	if (typeof recipient !== 'string' || isSameAddress(recipient, change.before?.['recipient'])) {
		return null;
	}
	const isKnown =
		isSameAddress(recipient, site.read('option', 'admin_email')?.['value']) ||
		readDefinition<JsonRecord>(APPROVED, keyOf(recipient)) !== null;
	return isKnown ? null : recipient;
}

/**
 * Called as the change is written. A new address is critical, so it only gets this far with a person's
 * approval, unless the site never asks; then nobody approved it, and it is not remembered.
 */
export function rememberApproval(change: Change, mark: string): void {
	const address = unapprovedRecipient(change, liveSite(0));
	if (address !== null && settings().ask_before !== 'never') {
		writeDefinition(APPROVED, keyOf(address), { address }, mark);
	}
}

function isSameAddress(address: string, other: Json | undefined): boolean {
	return typeof other === 'string' && strtolower(address) === strtolower(other);
}

function keyOf(address: string): string {
	return hash('sha256', strtolower(address));
}
