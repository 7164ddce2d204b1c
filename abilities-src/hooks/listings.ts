import { offerQueries } from '../listings/editor';
import { noteChange } from '../listings/groups';
import { renderListing } from '../listings/render';
import { registerBlock } from '../support/block-type';

export default function (): void {
	add_action('init', () => registerBlock('listing', (attributes) => renderListing(attributes)));
	add_action('enqueue_block_editor_assets', () => offerQueries());

	add_action(
		'clean_post_cache',
		(_id: unknown, post: unknown) => noteChange('post_type', post instanceof WP_Post ? post.post_type : null),
		10,
		2,
	);
	add_action('add_post_meta', (_post: unknown, key: unknown) => noteChange('field', key), 10, 2);
	for (const hook of [
		'added_post_meta',
		'update_post_meta',
		'updated_post_meta',
		'delete_post_meta',
		'deleted_post_meta',
	]) {
		add_action(hook, (_row: unknown, _post: unknown, key: unknown) => noteChange('field', key), 10, 3);
	}
	for (const hook of [
		'add_term_relationship',
		'added_term_relationship',
		'delete_term_relationships',
		'deleted_term_relationships',
	]) {
		add_action(hook, (_post: unknown, _terms: unknown, taxonomy: unknown) => noteChange('taxonomy', taxonomy), 10, 3);
	}
}
