/** The content model as it is stored. */

import type { Shelf } from '../storage/definitions';
import type { Choice } from './choices';

export const POST_TYPES: Shelf = { kind: 'post_type', autoload: true };
export const TAXONOMIES: Shelf = { kind: 'taxonomy', autoload: true };
export const FIELDS: Shelf = { kind: 'field', autoload: true };

export type PostType = {
	readonly label: string;
	readonly plural: string;
	readonly supports: readonly string[];
	/** True puts the archive at the key. */
	readonly archive: boolean | string;
	readonly hierarchical: boolean;
};

export type Taxonomy = {
	readonly label: string;
	readonly plural: string;
	readonly post_types: readonly string[];
	readonly hierarchical: boolean;
};

export type FieldType = 'text' | 'number' | 'boolean' | 'date' | 'url' | 'choice';

export type Field = {
	readonly post_type: string;
	readonly label: string;
	readonly type: FieldType;
	readonly choices: readonly Choice[];
};

/** Two post types can each have a field of one meta key, so a field is stored under both names. */
export function fieldKey(postType: string, metaKey: string): string {
	return `${postType}.${metaKey}`;
}

export function metaKeyOf(key: string): string {
	return explode('.', key).at(-1) ?? key;
}

export function archivePath(key: string, type: PostType): string | null {
	if (typeof type.archive === 'string') {
		return type.archive;
	}
	return type.archive ? key : null;
}
