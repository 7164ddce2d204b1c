import type { Ability } from '../engine/ability';
import type { Check } from '../engine/drift';
import { checkJournal } from '../engine/drift';
import { loadJournal } from '../engine/journal/load';

interface Input {
	readonly plan_id: string;
}

const checkPlan: Ability<Input, Check> = {
	name: 'check-plan',
	label: 'Check a plan',
	description: 'What has changed since a plan was applied, and the URLs to review in a browser.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'plans',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Check>(),
	example: { plan_id: 'plan_0123456789abcdef0123' },
	handle: (input, caller) => checkJournal(loadJournal(input.plan_id, caller), caller),
};
export default checkPlan;
