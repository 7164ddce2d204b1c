/** Runs `work` on each site of a multisite installation, or on the only one. */
export function onEverySite(work: () => void): void {
	if (!is_multisite()) {
		work();
		return;
	}
	for (const id of get_sites({ fields: 'ids', number: 0 })) {
		switch_to_blog(id);
		always(work, () => {
			restore_current_blog();
		});
	}
}
