/**
 * Enqueues a script of `build/`, with its global variables. WordPress reads its dependencies, version and translations as
 * it does a block's. Named in a block.json, it would make every REST request register all of core's scripts.
 */
export function enqueueScript(name: string, variables: Record<string, JsonRecord> = {}): void {
	const script = {
		name: `site-plans/${name}`,
		file: SITE_PLANS_FILE,
		script: `file:./build/${name}.js`,
		textdomain: 'site-plans',
	};
	const handle = register_block_script_handle(script, 'script');
	if (handle !== false) {
		wp_enqueue_script(handle);
		for (const [variable, value] of Object.entries(variables)) {
			wp_localize_script(handle, variable, value);
		}
	}
}
