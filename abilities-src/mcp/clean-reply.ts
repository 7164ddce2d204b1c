import { holdOutput } from '../support/stray-output';

/** Drops whatever other code prints before or after this request's JSON reply. */
export function guardReply(): void {
	const drop = holdOutput();
	const beforeReply = (value: unknown): unknown => {
		drop();
		// WordPress flushes its buffers at priority 1. What is printed later would follow the JSON.
		add_action(
			'shutdown',
			() => {
				ob_start(() => '');
			},
			2,
		);
		return value;
	};
	add_filter('rest_pre_echo_response', beforeReply, PHP_INT_MAX);
}
