import type { Operation } from '../engine/operation';
import { POST_TYPES, archivePath, type PostType } from '../model/definitions';
import { labelFromKey, plainLabel, requireFreeKey } from '../model/names';
import { archiveUrl, requireFreeArchive, requireFreeBase } from '../model/paths';
import { countItems, counted } from '../model/usage';
import { definitionChange } from '../storage/definition-kind';
import { plannedDefinition, typed } from '../storage/definitions';

type Support =
	| 'title'
	| 'editor'
	| 'excerpt'
	| 'thumbnail'
	| 'revisions'
	| 'author'
	| 'comments'
	| 'trackbacks'
	| 'custom-fields'
	| 'page-attributes'
	| 'post-formats';

interface Arguments {
	/**
	 * Lower case, and the first part of each item's address.
	 * @pattern ^[a-z][a-z0-9_-]*$
	 * @maxLength 20
	 */
	readonly key: string;
	/**
	 * What one item is called. A new type defaults to the key.
	 * @maxLength 100
	 */
	readonly label?: string;
	/**
	 * What several are called. A new type defaults to the label.
	 * @maxLength 100
	 */
	readonly plural?: string;
	/** The editor's features. A new type has title, editor, excerpt, thumbnail and revisions. */
	readonly supports?: readonly Support[];
	/** True for an archive at the key, a path such as "studios", or false for none, as a new type has. */
	readonly archive?: boolean | string;
	/** Whether items can have a parent, as pages can. */
	readonly hierarchical?: boolean;
}

interface Result {
	readonly key: string;
	/** The archive, if there is one. */
	readonly url?: string;
}

const USUAL_SUPPORTS = ['title', 'editor', 'excerpt', 'thumbnail', 'revisions'];

const savePostType: Operation<Arguments, Result> = {
	name: 'save_post_type',
	description:
		'Creates or updates a public post type. Later steps of the plan can use it, and its addresses work at once.',
	area: 'model',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { key: 'studio', label: 'Studio', plural: 'Studios', archive: 'studios' },
	plan(args, site) {
		const before = plannedDefinition<PostType>(POST_TYPES, args.key, site);
		if (before === null) {
			requireFreeKey(args.key);
			requireFreeBase(args.key, site);
		}
		const label = plainLabel(args.label ?? before?.label ?? labelFromKey(args.key), 'label');
		const after: PostType = {
			label,
			plural: plainLabel(args.plural ?? before?.plural ?? label, 'plural'),
			supports: args.supports ?? before?.supports ?? USUAL_SUPPORTS,
			archive: normalArchive(args.archive ?? before?.archive ?? false),
			hierarchical: args.hierarchical ?? before?.hierarchical ?? false,
		};
		const path = archivePath(args.key, after);
		if (path !== null && (before === null || archivePath(args.key, before) !== path)) {
			requireFreeArchive(args.key, path, site);
		}
		const warnings = counted(before === null ? countItems(site, args.key) : 0, 'item', 'items').map(
			(items) =>
				`The database still holds ${items} of an earlier type "${args.key}", and visitors will see any that is published. If they are private, choose another key.`,
		);
		return { changes: [definitionChange(POST_TYPES, args.key, after, site)], warnings };
	},
	report(changes) {
		const key = changes[0]?.key ?? '';
		const after = changes[0]?.after ?? null;
		const path = after === null ? null : archivePath(key, typed<PostType>(after));
		return path === null ? { key } : { key, url: archiveUrl(key, path) };
	},
};
export default savePostType;

function normalArchive(archive: boolean | string): boolean | string {
	if (typeof archive === 'boolean') {
		return archive;
	}
	// Some clients send every value as text.
	if (archive === 'true' || archive === 'false') {
		return archive === 'true';
	}
	const path = trim(archive, '/ ');
	if (!Regex.test('#^(?!\\d+(/|$))(?=.{1,100}$)[a-z0-9_-]+(/[a-z0-9_-]+)*$#D', path)) {
		fail(
			'invalid_input',
			'An archive path is up to 100 lower-case letters, digits, "-", "_" and "/", and its first part is not a number. Give one such as "studios".',
			'archive',
		);
	}
	return path;
}
