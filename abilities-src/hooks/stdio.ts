import { isStdio } from '../access/identify';
import { catchUp, noteStart } from '../lifecycle/long-process';

export default function (): void {
	add_action('cli_init', () => {
		if (isStdio()) {
			noteStart();
			add_action('site_plans_before_call', () => catchUp());
		}
	});
}
