/** The page that the React screen mounts on. */
import { enqueueScript } from '../support/scripts';
import { hasEverConnected } from './connected';

export function enqueueStyles(): void {
	const file = `build/admin${is_rtl() ? '-rtl' : ''}.css`;
	const version = hash_file('sha256', `${SITE_PLANS_DIR}/${file}`);
	wp_enqueue_style(
		'site-plans-admin',
		plugins_url(file, SITE_PLANS_FILE),
		['wp-components'],
		version === false ? '' : substr(version, 0, 20),
	);
}

export function renderScreen(): void {
	enqueueScript('admin');
	printf(
		'<div class="wrap"><h1>%s</h1><hr class="wp-header-end"><div id="site-plans" data-home="%s" data-rest="%s"><noscript>%s</noscript></div></div>',
		esc_html(__('Site Plans', 'site-plans')),
		hasEverConnected() ? 'plans' : 'connect',
		esc_url(home_url('/index.php?rest_route=')),
		esc_html(__('This screen needs JavaScript. Turn it on in your browser, then reload the page.', 'site-plans')),
	);
}
