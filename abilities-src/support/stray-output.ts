/** Other plugins' hooks and PHP's notices print as they please, which would corrupt a JSON reply. */

/** Runs `work` and drops all that it prints. */
export function silently<T>(work: () => T): T {
	return always(work, holdOutput());
}

/** Holds back what is printed from now on. Returns what drops it, along with any buffer left open since. */
export function holdOutput(): () => void {
	const level = ob_get_level();
	ob_start();
	return () => {
		for (let open = ob_get_level(); open > level; open--) {
			ob_end_clean();
		}
	};
}
