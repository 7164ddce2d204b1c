import { asStored } from '../content/posts';
import type { Change, Intent, Operation, Site } from '../engine/operation';
import { assetAt, assetUrl, holdersOf, type Asset } from '../media/attachments';
import { inspectSource, type Origin, type Source } from '../media/sources';

interface Arguments {
	/**
	 * The asset's stable key. A different file under the same key becomes a new attachment and takes the key over.
	 * @pattern ^[A-Za-z0-9][A-Za-z0-9._/-]*$
	 * @maxLength 100
	 */
	readonly key?: string;
	/**
	 * An attachment that is already in the library, to describe it or to give it the key.
	 * @minimum 1
	 */
	readonly id?: int;
	/**
	 * With its extension. Needed with `base64`; an upload or a URL has a name of its own.
	 * @maxLength 200
	 */
	readonly filename?: string;
	/** A small file's bytes, or a data: URL. For photos use `upload_id`. */
	readonly base64?: string;
	/** From create-upload, once the file is sent. */
	readonly upload_id?: string;
	/**
	 * An address to import from, on a host that an administrator has listed.
	 * @maxLength 2000
	 */
	readonly url?: string;
	/** What an image shows, for people who cannot see it. */
	readonly alt?: string;
	/** Made from the filename if a new asset has none. */
	readonly title?: string;
	readonly caption?: string;
	readonly description?: string;
}

interface Result {
	/** The attachment's ID. */
	readonly id: int;
	readonly key?: string;
	/** The file's address. */
	readonly url: string;
}

const saveAsset: Operation<Arguments, Result> = {
	name: 'save_asset',
	description:
		'Adds a file to the media library from one of base64, upload_id or url, or without a source changes the texts of an asset. The same file under the same key is unchanged.',
	area: 'media',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		key: 'swatch',
		filename: 'swatch.png',
		base64:
			'iVBORw0KGgoAAAANSUhEUgAAAZAAAAEsAQMAAADXeXeBAAAAA1BMVEW0VTJqNpOHAAAACXBIWXMAAA7EAAAOxAGVKw4bAAAAJklEQVRo3u3BMQEAAADCoPVPbQlPoAAAAAAAAAAAAAAAAAAAgKcBO8QAASd/ngkAAAAASUVORK5CYII=',
		alt: 'A terracotta swatch',
	},
	plan(args, site) {
		if (args.key === undefined && args.id === undefined) {
			fail('invalid_input', 'An asset is found by its key. Give "key", or the "id" of an attachment.', 'key');
		}
		const holders = args.key === undefined ? [] : holdersOf(args.key, site);
		const id = args.id === undefined ? holders[0] : `${args.id}`;
		const current = id === undefined ? null : assetAt(site, id);
		if (args.id !== undefined && current === null) {
			fail('not_found', `There is no attachment ${args.id}. List them with find, kind "asset".`, 'id');
		}
		const origin: Origin = { filename: args.filename, base64: args.base64, upload_id: args.upload_id, url: args.url };
		const source = inspectSource(origin);
		if (id !== undefined && current !== null && (source === null || source.identity === current.source)) {
			return taking({ kind: 'asset', key: id, before: current, after: described(current, args) }, holders, site);
		}
		if (source === null) {
			fail('invalid_input', 'There is no asset with this key yet. Give "base64", "upload_id" or "url".', 'key');
		}
		if (args.id !== undefined) {
			fail('invalid_input', 'An attachment keeps its file. Leave out "id" to add this one under a key.', 'id');
		}
		return taking(creation(args, origin, source, current, site), holders, site);
	},
	report(changes) {
		const id = changes[0]?.key ?? '';
		const key = changes[0]?.after?.['key'];
		return { id: intval(id), key: typeof key === 'string' ? key : undefined, url: assetUrl(id) };
	},
};
export default saveAsset;

/** A replacement starts with the texts of the asset that it replaces. */
function creation(args: Arguments, origin: Origin, source: Source, replaced: Asset | null, site: Site): Change {
	const { filename, mimeType } = source.check();
	const blank: Asset = {
		source: source.identity,
		mime_type: mimeType,
		title: replaced?.title ?? Regex.replace('/\\.[^.]+$/', filename, () => ''),
		caption: replaced?.caption ?? '',
		description: replaced?.description ?? '',
		alt: replaced?.alt,
	};
	const payload: Origin = { ...origin, filename };
	return { kind: 'asset', key: `${site.newId()}`, before: null, after: described(blank, args), payload };
}

function described(asset: Asset, args: Arguments): Asset {
	const alt = args.alt === undefined ? (asset.alt ?? '') : trim(args.alt);
	return {
		...asset,
		key: args.key ?? asset.key,
		title: args.title === undefined ? asset.title : asStored('post_title', args.title),
		caption: args.caption === undefined ? asset.caption : asStored('post_excerpt', args.caption),
		description: args.description === undefined ? asset.description : asStored('post_content', args.description),
		alt: alt === '' ? undefined : alt,
	};
}

/** The main change, then the key's release by any other attachment, which otherwise stays as it is. */
function taking(main: Change, holders: readonly string[], site: Site): Intent {
	const others = holders.filter((id) => id !== main.key);
	const releases = others.map((id): Change => {
		const before = site.read('asset', id);
		return { kind: 'asset', key: id, before, after: omit(before ?? {}, ['key']) };
	});
	return {
		changes: [main, ...releases],
		warnings: others.map(
			(id) => `Attachment ${id} gives up this key. It stays in the media library, and wherever it is shown.`,
		),
	};
}
