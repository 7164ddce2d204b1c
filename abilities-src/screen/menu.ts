/** The item in wp-admin's menu, which every page there loads. */
import { waitingProposals } from '../engine/gates/proposals';
import { ensureInstalled } from '../storage/install';
import { enqueueStyles, renderScreen } from './page';

/** Just under Settings. */
const POSITION = 81;

export function addMenuPage(): void {
	if (!current_user_can('manage_options')) {
		// WordPress then tells a user who follows an approval link that they may not, and counts nothing for them.
		addItem('');
		return;
	}
	// A fault in our tables is for our own screen to report, not for every page of wp-admin.
	const waiting = attempt(() => {
		ensureInstalled();
		return waitingProposals().length;
	});
	addItem(bubble(waiting.ok ? waiting.value : 0));
}

function addItem(suffix: string): void {
	const title = esc_html(__('Site Plans', 'site-plans'));
	const hook = add_menu_page(
		title,
		title + suffix,
		'manage_options',
		'site-plans',
		() => renderScreen(),
		'dashicons-list-view',
		POSITION,
	);
	add_action(`admin_print_styles-${hook}`, () => enqueueStyles());
}

/** WordPress hides one of the class `count-0`. The screen keeps it up to date. */
function bubble(count: int): string {
	const meaning = esc_html(__('waiting for approval', 'site-plans'));
	return ` <span class="awaiting-mod count-${count}"><span class="pending-count">${count}</span><span class="screen-reader-text"> ${meaning}</span></span>`;
}
