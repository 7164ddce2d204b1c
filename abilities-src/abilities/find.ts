import type { Ability } from '../engine/ability';
import { chosenKind, impliedBy } from '../engine/reads';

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
		const { kind, page, per_page, ...filters } = input;
		const number = page ?? 1;
		const size = per_page ?? PAGE_SIZE;
		const items = chosenKind(kind).find({
			...impliedBy(kind),
			...filters,
			offset: (number - 1) * size,
			limit: size + 1,
		});
		return { items: items.slice(0, size), page: number, has_more: items.length > size };
	},
};
export default find;
