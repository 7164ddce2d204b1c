import type { Ability } from '../engine/ability';
import { chosenKind } from '../engine/reads';

const PAGE_SIZE = 20;

interface Input {
	/** post (pages too), term, asset, menu, template, form, option…: inspect-site lists all. */
	readonly kind: string;
	readonly search?: string;
	/** Exact text in the raw markup. */
	readonly contains?: string;
	readonly post_type?: string;
	readonly taxonomy?: string;
	readonly slug?: string;
	readonly status?: string;
	readonly parent?: int;
	readonly type?: string;
	/**
	 * @minimum 1
	 * @maximum 100000
	 */
	readonly page?: int;
	/**
	 * @minimum 1
	 * @maximum 100
	 */
	readonly per_page?: int;
}

interface Output {
	readonly items: readonly JsonRecord[];
	readonly page: int;
	readonly has_more: boolean;
}

const find: Ability<Input, Output> = {
	name: 'find',
	label: 'Find',
	description: 'Search the site, a page of short rows at a time.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'read',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { kind: 'post', post_type: 'page', search: 'About' },
	handle: (input) => {
		const page = input.page ?? 1;
		const size = input.per_page ?? PAGE_SIZE;
		const postType = input.post_type ?? (input.kind === 'page' ? 'page' : undefined);
		const { search, contains, taxonomy, slug, status, parent, type } = input;
		const filters = { search, contains, post_type: postType, taxonomy, slug, status, parent, type };
		const items = chosenKind(input.kind).find({ ...filters, offset: (page - 1) * size, limit: size + 1 });
		return { items: items.slice(0, size), page, has_more: items.length > size };
	},
};
export default find;
