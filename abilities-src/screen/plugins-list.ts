/** The ways from the Plugins list to the screen. */
import { hasEverConnected } from './connected';

export function withScreenLink(links: unknown): unknown {
	if (!isRecord(links) || !current_user_can('manage_options')) {
		return links;
	}
	const label = esc_html(__('Open', 'site-plans'));
	return { 'site-plans': `<a href="${esc_url(admin_url('admin.php?page=site-plans'))}">${label}</a>`, ...links };
}

/** Shown right after an activation, until the first connection exists. */
export function showWelcome(): void {
	const isActivation = has($_GET, 'activate') || has($_GET, 'activate-multi');
	if (!isActivation || !current_user_can('manage_options') || hasEverConnected()) {
		return;
	}
	const text = esc_html(
		__('Site Plans is ready. Connect an AI agent, and it can plan changes to this site.', 'site-plans'),
	);
	const url = esc_url(admin_url('admin.php?page=site-plans&view=connect'));
	const label = esc_html(__('Connect an agent', 'site-plans'));
	wp_admin_notice(`<p>${text}</p><p><a class="button button-primary" href="${url}">${label}</a></p>`, {
		type: 'info',
		dismissible: true,
		paragraph_wrap: false,
	});
}
