/** The one path by which any transport calls an ability or an admin action. */

import { logActivity } from '../access/activity';
import type { Caller } from '../access/caller';
import { requireScope } from '../access/grants';
import { currentCaller } from '../access/identify';
import { decodeOrFail } from '../schema/decode';
import { encode } from '../schema/encode';
import { requireReadableSize } from '../schema/size';
import { ensureInstalled } from '../storage/install';
import { silently } from '../support/stray-output';
import type { Ability } from './ability';

const REFUSALS: readonly FailureCode[] = [
	'forbidden',
	'rate_limited',
	'approval_required',
	'confirmation_required',
	'invalid_or_expired_token',
];

/** What each registered ability executes. Adapters pass on only an error's text, so that starts with the code. */
export function executeAbility(name: string, input: unknown): unknown {
	const ability = Catalog.ability(name);
	const result =
		ability === null ? attempt(() => fail('not_found', `There is no ability "${name}".`)) : callEncoded(ability, input);
	return result.ok ? result.value : new WP_Error(result.code, `${result.code}: ${failureText(result)}`);
}

/** As `callAbility`, with the output ready to be sent as JSON. */
export function callEncoded(ability: Ability, input: unknown): Attempt<unknown> {
	const result = callAbility(ability, input);
	return result.ok ? attempt(() => encode(ability.output, result.value)) : result;
}

export function callAbility<Input, Output>(ability: Ability<Input, Output>, input: unknown): Attempt<Output> {
	return silently(() => {
		const identified = attempt(() => {
			do_action('site_plans_before_call');
			ensureInstalled();
			return currentCaller();
		});
		if (!identified.ok) {
			return identified;
		}
		const caller = identified.value;
		const result = attempt(() => {
			authorize(ability, caller);
			return ability.handle(inputOf(ability, input), caller);
		});
		if (!result.ok && REFUSALS.includes(result.code)) {
			logRefusal(caller, ability.name, input, result);
		}
		return result;
	});
}

/** A failure's message, after the argument at fault if it names one. */
export function failureText(failure: Failed): string {
	const message = wp_scrub_utf8(failure.message);
	return failure.path === '' ? message : `${failure.path}: ${message}`;
}

function authorize(ability: Ability, caller: Caller): void {
	if (!current_user_can(ability.capability)) {
		fail(
			'forbidden',
			`${ability.name} needs a user with the "${ability.capability}" capability. Connect as one who has it.`,
		);
	}
	if (ability.scope !== null) {
		requireScope(caller, ability.scope);
	}
}

function inputOf<Input>(ability: Ability<Input>, input: unknown): Input {
	requireReadableSize(input);
	const given = decodeOrFail(
		schemaOf<{ readonly site_id?: int; readonly [name: string]: Unchecked<unknown> | undefined }>(),
		input ?? {},
		'',
	);
	const here = get_current_blog_id();
	if ((given.site_id ?? here) !== here) {
		fail(
			'forbidden',
			`This endpoint serves site ${here}, not site ${given.site_id ?? here}. Connect to that site's own endpoint.`,
		);
	}
	return decodeOrFail(ability.input, omit(given, ['site_id']), '');
}

/** The caller gets the refusal even if the log cannot be written. */
function logRefusal(caller: Caller, action: string, input: unknown, failure: Failed): void {
	const planId = isRecord(input) ? input['plan_id'] : null;
	attempt(() =>
		logActivity(caller, {
			action,
			outcome: 'refused',
			planId: typeof planId === 'string' ? wp_scrub_utf8(planId) : null,
			detail: `${failure.code}: ${failureText(failure)}`,
		}),
	);
}
