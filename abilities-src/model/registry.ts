/** Registers the content model with WordPress for this request, and follows a plan's changes to it. */

import { autoloaded } from '../storage/autoloaded';
import { FIELDS, POST_TYPES, TAXONOMIES, metaKeyOf, type Field, type PostType, type Taxonomy } from './definitions';
import { postTypeLabels, sharedLabels } from './labels';
import { metaArguments } from './meta';

const postTypes = new Cell<Record<string, PostType>>({});
const taxonomies = new Cell<Record<string, Taxonomy>>({});
const fields = new Cell<Record<string, Field>>({});

export function registeredPostTypes(): Record<string, PostType> {
	return postTypes.get();
}

export function registeredTaxonomies(): Record<string, Taxonomy> {
	return taxonomies.get();
}

export function registeredFields(): Record<string, Field> {
	return fields.get();
}

export function registerModel(): void {
	follow(postTypes.get(), autoloaded<PostType>(POST_TYPES.kind), usePostType);
	follow(taxonomies.get(), autoloaded<Taxonomy>(TAXONOMIES.kind), useTaxonomy);
	follow(fields.get(), autoloaded<Field>(FIELDS.kind), useField);
}

/** Makes what is registered match what is stored. */
function follow<T>(
	registered: Record<string, T>,
	stored: Record<string, T>,
	register: (key: string, definition: T | null) => unknown,
): void {
	for (const key of Object.keys(registered).filter((known) => !has(stored, known))) {
		register(key, null);
	}
	for (const [key, definition] of Object.entries(stored)) {
		if (!has(registered, key) || JsonText.encode(registered[key]) !== JsonText.encode(definition)) {
			register(key, definition);
		}
	}
}

/** Registers a post type in place of the present one, which it returns. Null only unregisters. */
export function usePostType(key: string, type: PostType | null): PostType | null {
	const previous = swap(postTypes, key, type);
	const attached = get_object_taxonomies(key);
	if (previous !== null) {
		report(unregister_post_type(key));
		// WordPress also drops the archive rules of every type whose key starts with this one.
		for (const other of Object.keys(get_post_types()).filter((name) => name.startsWith(key))) {
			get_post_type_object(other)?.add_rewrite_rules();
		}
	}
	if (type !== null) {
		report(
			register_post_type(key, {
				labels: postTypeLabels(type.label, type.plural),
				public: true,
				show_in_rest: true,
				hierarchical: type.hierarchical,
				has_archive: type.archive,
				rewrite: { slug: key, with_front: false },
				// Without custom-fields, the REST API and so the block editor leave out every field.
				supports: [...type.supports, 'custom-fields', ...(type.hierarchical ? ['page-attributes'] : [])],
				taxonomies: previous === null ? taxonomiesOf(key) : attached,
			}),
		);
	}
	return previous;
}

export function useTaxonomy(key: string, taxonomy: Taxonomy | null): Taxonomy | null {
	const previous = swap(taxonomies, key, taxonomy);
	if (previous !== null) {
		report(unregister_taxonomy(key));
	}
	if (taxonomy !== null) {
		report(
			register_taxonomy(key, taxonomy.post_types, {
				labels: sharedLabels(taxonomy.label, taxonomy.plural),
				public: true,
				show_in_rest: true,
				show_admin_column: true,
				hierarchical: taxonomy.hierarchical,
				rewrite: { slug: key, with_front: false },
				// Leaves the name free for a listing's facet. Term archives do not need it.
				query_var: false,
			}),
		);
	}
	return previous;
}

export function useField(key: string, field: Field | null): Field | null {
	const previous = swap(fields, key, field);
	if (previous !== null) {
		unregister_post_meta(previous.post_type, metaKeyOf(key));
	}
	if (field !== null) {
		add_post_type_support(field.post_type, 'custom-fields');
		register_post_meta(field.post_type, metaKeyOf(key), metaArguments(field));
	}
	return previous;
}

function swap<T>(cell: Cell<Record<string, T>>, key: string, next: T | null): T | null {
	const all = cell.get();
	cell.set(next == null ? omit(all, [key]) : { ...all, [key]: next });
	return all[key] ?? null;
}

function taxonomiesOf(postType: string): readonly string[] {
	return Object.entries(taxonomies.get())
		.filter((entry) => entry[1].post_types.includes(postType))
		.map((entry) => entry[0]);
}

/** This runs on every request, so WordPress's refusal must not take the site down. */
function report(outcome: unknown): void {
	if (outcome instanceof WP_Error) {
		wp_trigger_error('', `Site Plans could not register the content model: ${outcome.get_error_message()}`);
	}
}
