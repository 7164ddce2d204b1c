import type { Area } from '../engine/operation';
import type { Caller, Scope } from './caller';
import { settings } from './settings';

export function requireScope(caller: Caller, scope: Scope): void {
	if (!caller.scopes.includes(scope)) {
		fail(
			'forbidden',
			`The connection "${caller.name}" lacks the "${scope}" scope. Ask an administrator to add it under Site Plans, Connect.`,
		);
	}
}

/** The connection's scope for an area, and the site's write gate for it. */
export function requireArea(caller: Caller, area: Area): void {
	requireScope(caller, area);
	if (!settings().gates[area]) {
		fail(
			'forbidden',
			`The write gate for "${area}" is closed on this site. Ask an administrator to open it under Site Plans, Settings.`,
		);
	}
}

export function requireUnpaused(): void {
	if (settings().paused) {
		fail(
			'forbidden',
			'All changes are paused on this site. Ask an administrator to resume them under Site Plans, Settings.',
		);
	}
}
