import type { Ability } from '../engine/ability';
import { versionOf } from '../engine/fields';
import { chosenKind, impliedBy } from '../engine/reads';
import { liveSite } from '../engine/site';

interface Input {
	readonly kind: string;
	readonly id?: int;
	readonly key?: string;
	readonly slug?: string;
	readonly post_type?: string;
	readonly taxonomy?: string;
	readonly parent?: int;
	readonly type?: string;
}

interface Output {
	readonly kind: string;
	readonly id?: int;
	readonly key?: string;
	readonly url?: string;
	/** For a step's `if_version`. */
	readonly version: string;
	/** Raw, under the names that the kind's tool takes. */
	readonly state: JsonRecord;
}

const read: Ability<Input, Output> = {
	name: 'read',
	label: 'Read',
	description:
		'One object’s raw state, by id, key or slug. Put its version in a step’s if_version argument to stop the step if anyone edits it first.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'read',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { kind: 'post', post_type: 'page', slug: 'sample-page' },
	handle: (input) => {
		const { kind: name, ...selector } = input;
		const kind = chosenKind(name);
		const site = liveSite(0);
		const located = kind.locate({ ...impliedBy(name), ...selector }, site);
		const state = kind.read(located) ?? fail('not_found', `There is no such ${kind.name}. Look for it with find.`);
		const { id, key, url } = kind.identify(located, state, site);
		return {
			kind: kind.name,
			id: typeof id === 'number' ? id : undefined,
			key: typeof key === 'string' ? key : undefined,
			url: typeof url === 'string' ? url : undefined,
			version: versionOf({ kind: kind.name, key: located }, state),
			state,
		};
	},
};
export default read;
