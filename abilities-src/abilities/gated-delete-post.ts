import { gatedPair } from '../engine/gated-pair';
import type { Offer } from '../engine/gates/confirmation';
import type { SingleAction } from '../engine/gates/single-action';
import { examineAction, runAction } from '../engine/gates/single-action';
import { postAt } from '../content/states';
import { liveSite } from '../engine/site';

interface Input {
	readonly post_id: int;
	/** Default false: move it to the trash. */
	readonly permanent?: boolean;
}

interface Proposed extends Offer {
	readonly post_id: int;
	readonly title: string;
	readonly status: string;
}

interface Confirmed {
	readonly deleted: boolean;
	readonly post_id: int;
	readonly plan_id: string;
}

const deletePost = gatedPair<Input, Proposed, Confirmed>({
	name: 'delete-post',
	label: 'Delete a post',
	description: 'Get a token to trash or delete one post or page outside a plan. Changes nothing.',
	confirmDescription: 'Carry out propose-delete-post.',
	capability: 'read',
	scope: null,
	input: schemaOf<Input>(),
	output: schemaOf<Proposed>(),
	confirmOutput: schemaOf<Confirmed>(),
	example: { post_id: 1 },
	examine: (input, caller) => {
		const examined = examineAction(deletion(input), input.permanent === true ? 'Permanently delete' : 'Trash', caller);
		return postAt(liveSite(0), input.post_id) === null
			? fail('not_found', `There is no post ${input.post_id}. Look for it with find.`)
			: examined;
	},
	present: (input, offer) => {
		const post = postAt(liveSite(0), input.post_id);
		return { post_id: input.post_id, title: post?.title ?? '', status: post?.status ?? '', ...offer };
	},
	act: (input, examined, cover, caller) => ({
		deleted: true,
		post_id: input.post_id,
		plan_id: runAction('delete-post', deletion(input), examined, cover, caller),
	}),
});
export default deletePost;

export function deletion(input: Input): SingleAction {
	return { tool: 'delete_content', arguments: { id: input.post_id, permanent: input.permanent === true } };
}
