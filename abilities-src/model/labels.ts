/** What wp-admin calls a post type or a taxonomy. WordPress would otherwise say "Post" and "Tag". */

export function postTypeLabels(one: string, many: string): Record<string, string> {
	return {
		...sharedLabels(one, many),
		/* translators: %s: the singular name of a post type. */
		item_published: sprintf(__('%s published.', 'site-plans'), one),
		/* translators: %s: the singular name of a post type. */
		item_updated: sprintf(__('%s updated.', 'site-plans'), one),
	};
}

export function sharedLabels(one: string, many: string): Record<string, string> {
	return {
		name: many,
		singular_name: one,
		/* translators: %s: the plural name of a post type or taxonomy. */
		all_items: sprintf(__('All %s', 'site-plans'), many),
		/* translators: %s: the singular name of a post type or taxonomy. */
		add_new_item: sprintf(__('Add %s', 'site-plans'), one),
		/* translators: %s: the singular name of a post type or taxonomy. */
		edit_item: sprintf(__('Edit %s', 'site-plans'), one),
		/* translators: %s: the singular name of a post type or taxonomy. */
		view_item: sprintf(__('View %s', 'site-plans'), one),
		/* translators: %s: the plural name of a post type or taxonomy. */
		search_items: sprintf(__('Search %s', 'site-plans'), many),
		/* translators: %s: the plural name of a post type or taxonomy. */
		not_found: sprintf(__('No %s found.', 'site-plans'), many),
	};
}
