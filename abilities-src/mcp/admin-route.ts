/** How the admin screen calls an ability or an admin action: by the same path as an agent, as a person. */

import { currentCaller } from '../access/identify';
import { callEncoded, failureText } from '../engine/call';
import type { Ability } from '../engine/ability';
import { readBody } from './body';

const STATUSES: Partial<Record<FailureCode, int>> = {
	forbidden: 403,
	not_found: 404,
	busy: 409,
	conflict: 409,
	stale_revision: 409,
	rate_limited: 429,
	internal_error: 500,
	write_failed: 500,
};

export function serveAdmin(http: WP_REST_Request): WP_REST_Response {
	const found = attempt(() => requestedAction(http));
	if (!found.ok) {
		return refusal(found);
	}
	const body: Attempt<Json> = (http.get_body() ?? '') === '' ? { ok: true, value: {} } : readBody(http);
	const result = body.ok ? callEncoded(found.value, body.value) : body;
	return result.ok ? new WP_REST_Response(result.value, 200) : refusal(result);
}

function requestedAction(http: WP_REST_Request): Ability {
	const caller = currentCaller();
	if (!caller.isPerson || caller.connection !== 'wp-admin') {
		fail('forbidden', 'Only an administrator who is signed in to wp-admin can do this. Sign in, then reload the page.');
	}
	const given = http.get_url_params()['name'];
	const name = typeof given === 'string' ? given : '';
	return (
		Catalog.adminAction(name) ??
		Catalog.ability(name) ??
		fail('not_found', `There is no action "${name}". Reload the page.`)
	);
}

function refusal(failure: Failed): WP_REST_Response {
	return new WP_REST_Response({ code: failure.code, message: failureText(failure) }, STATUSES[failure.code] ?? 400);
}
