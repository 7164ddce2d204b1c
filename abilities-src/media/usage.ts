import type { Site } from '../engine/operation';
import { selectRows, textOf } from '../storage/sql';
import { firstUse } from '../support/usage';
import { FILE_META, metaOf, readAttachment, stemOf } from './attachments';

/** A few words for something that shows this attachment, as a step will find the site. Null if nothing does. */
export function userOf(id: int, site: Site): string | null {
	const setting = ['site_logo', 'site_icon'].find((name) => isId(site.read('option', name)?.['value'], id));
	if (setting !== undefined) {
		return `the ${str_replace('_', ' ', setting)}`;
	}
	return featuring(id, site) ?? inMarkup(id, site);
}

function featuring(id: int, site: Site): string | null {
	const isStored = selectRows(
		`SELECT post_id FROM ${$wpdb.postmeta} JOIN ${$wpdb.posts} ON ID = post_id
		WHERE meta_key = '_thumbnail_id' AND meta_value = %s AND post_status NOT IN ('trash', 'auto-draft', 'inherit')`,
		[`${id}`],
	).some((row) => !site.isPlanned('post', textOf(row, 'post_id')));
	const isPlanned = site
		.planned('post')
		.some(({ state }) => state?.['status'] !== 'trash' && isId(state?.['featured_image'], id));
	return isStored || isPlanned ? "an item's featured image" : null;
}

function inMarkup(id: int, site: Site): string | null {
	const post = readAttachment(id);
	const file = post === null ? undefined : metaOf(post, FILE_META);
	const byId = `wp-image-${id}\\b|\\[(?:gallery|playlist)[^\\]]*\\b${id}\\b`;
	const clues = [`wp-image-${id}`, '[gallery', '[playlist'];
	if (file === undefined) {
		return firstUse(site, clues, `~${byId}~`);
	}
	const [stem, extension] = stemOf(file);
	// JSON may escape the slashes.
	const path = str_replace('/', '\\\\?/', preg_quote(`/${stem}`, '~'));
	const byUrl = `${path}(?:-scaled|-rotated|-\\d+x\\d+)?${preg_quote(extension, '~')}`;
	return firstUse(site, [...clues, `/${wp_basename(stem)}`], `~${byId}|${byUrl}~`);
}

function isId(value: Json | undefined, id: int): boolean {
	return (typeof value === 'number' || typeof value === 'string') && intval(value) === id;
}
