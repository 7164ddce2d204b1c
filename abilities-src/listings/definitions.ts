/** Saved queries and facets as they are stored. */

import type { Shelf } from '../storage/definitions';

export const QUERIES: Shelf = { kind: 'query', autoload: false };
export const FACETS: Shelf = { kind: 'facet', autoload: false };

export type Compare = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** On a field, with `compare` and `value`; or on a taxonomy, with `terms`. */
export type Filter = {
	readonly field?: string;
	readonly compare?: Compare;
	readonly value?: string | number | boolean;
	readonly taxonomy?: string;
	readonly terms?: readonly (string | int)[];
};

export type Query = {
	readonly post_type: string;
	readonly filters: readonly Filter[];
	/** Null for the date of publication. */
	readonly order_by: string | null;
	/** Null for what suits `order_by`: the newest first, and anything else ascending. */
	readonly order: 'asc' | 'desc' | null;
	readonly per_page: int;
	readonly facets: readonly string[];
	readonly show: readonly string[];
};

export type FacetType = 'checkboxes' | 'select' | 'range' | 'search';

export type Facet = {
	readonly label: string;
	readonly type: FacetType;
	readonly taxonomy: string | null;
	readonly field: string | null;
};
