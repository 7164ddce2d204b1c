/** wp-admin's menu, notices and the Plugins list. */

declare function add_menu_page(
	pageTitle: string,
	menuTitle: string,
	capability: string,
	slug: string,
	render: () => void,
	icon: string,
	position: int,
): string;
declare function is_rtl(): boolean;
declare function plugin_basename(file: string): string;
declare function plugins_url(path: string, pluginFile: string): string;
declare function wp_admin_notice(html: string, settings: JsonRecord): void;
