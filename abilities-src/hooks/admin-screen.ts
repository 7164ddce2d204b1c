import { addMenuPage } from '../screen/menu';
import { showWelcome, withScreenLink } from '../screen/plugins-list';

export default function (): void {
	add_action('admin_menu', () => addMenuPage());
	add_action('load-plugins.php', () => add_action('admin_notices', () => showWelcome()));
	add_filter(`plugin_action_links_${plugin_basename(SITE_PLANS_FILE)}`, (links: unknown) => withScreenLink(links));
}
