/** The block editor's panel of fields. */

import { enqueueScript } from '../support/scripts';
import { ownFields } from './fields';
import { fits } from './meta';

export function enqueueFieldsPanel(): void {
	const postType = get_current_screen()?.post_type ?? '';
	const fields = Object.entries(ownFields(postType)).map((entry) => ({ key: entry[0], ...entry[1] }));
	if (fields.length === 0) {
		return;
	}
	enqueueScript('fields-editor', { sitePlansFields: { postType, fields } });
}

/**
 * The editor sends every field back on saving. Null stands for a number that is unset, or for a value
 * that no longer fits its field; WordPress would refuse the whole save over either, so they are left alone.
 */
export function keepUntouchedFields(postType: string, request: WP_REST_Request): void {
	const meta = request.get_param('meta');
	if (!isRecord(meta)) {
		return;
	}
	const id = request.get_param('id');
	const untouched = Object.entries(ownFields(postType)).filter((entry) => {
		const stored = typeof id === 'number' ? get_post_meta(id, entry[0], true) : '';
		return meta[entry[0]] == null && (typeof stored !== 'string' || stored === '' || !fits(entry[1], stored));
	});
	request.set_param(
		'meta',
		omit(
			meta,
			untouched.map((entry) => entry[0]),
		),
	);
}
