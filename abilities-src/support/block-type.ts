/** Registers a block of `blocks/`. Only editors read its title, so a visitor's request looks for no translation of it. */
export function registerBlock(name: string, render: (attributes: Record<string, unknown>) => string): void {
	const untranslated = (metadata: Record<string, unknown>): Record<string, unknown> => omit(metadata, ['textdomain']);
	if (!is_admin() && !wp_is_json_request()) {
		add_filter('block_type_metadata', untranslated);
	}
	register_block_type(`${SITE_PLANS_DIR}/blocks/${name}`, { render_callback: render });
	remove_filter('block_type_metadata', untranslated, 10);
}
