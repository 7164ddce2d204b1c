import { planMeta } from '../content/meta-plan';
import { requirePost } from '../content/post-lookup';
import { requireTerm } from '../content/term-lookup';
import type { Operation } from '../engine/operation';

interface Arguments {
	/** What the ID is of. `post` covers pages and custom items. */
	readonly object: 'post' | 'term';
	/** @minimum 1 */
	readonly id: int;
	/** Values by meta key. Null removes a key, and keys that are not named stay. */
	readonly values: JsonRecord;
}

interface Result {
	readonly id: int;
}

const setMeta: Operation<Arguments, Result> = {
	name: 'set_meta',
	description: 'Sets or removes custom fields of a post or a term. Protected keys must be registered.',
	area: 'content',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { object: 'post', id: 1, values: { subtitle: 'Our first post', reading_minutes: 2 } },
	plan({ object, id, values }, site) {
		const post = object === 'post' ? requirePost(id, 'id', site) : null;
		const term = object === 'term' ? requireTerm(id, undefined, 'id', site) : null;
		const before = post ?? term;
		const owner = { object, subtype: post?.post_type ?? term?.taxonomy ?? '' };
		const { meta, warnings } = planMeta(owner, before?.meta ?? {}, values, 'values');
		return { changes: [{ kind: object, key: `${id}`, before, after: { ...(before ?? {}), meta } }], warnings };
	},
	report: (changes) => ({ id: intval(changes[0]?.key ?? '0') }),
};
export default setMeta;
