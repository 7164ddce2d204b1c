import { install, tablesOfSite } from '../storage/install';

export default function (): void {
	register_activation_hook(SITE_PLANS_FILE, () => {
		// Activation goes through either way: the first call tries again, and its caller is told why it fails.
		attempt(() => install());
	});
	add_filter(
		'wpmu_drop_tables',
		(tables: unknown, siteId: int) =>
			isRecord(tables)
				? [...Object.values(tables), ...tablesOfSite(siteId)]
				: isList(tables)
					? [...tables, ...tablesOfSite(siteId)]
					: tables,
		10,
		2,
	);
}
