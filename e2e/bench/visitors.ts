/** What the plugin costs requests that have nothing to do with it. */
import { BenchSite, COST } from './bench-site';
import { race, type Row, time, timesAsLong } from './measure';

const WITHOUT = { 'X-Without-Site-Plans': '1' };
const REQUESTS = [
	{ name: 'A front-end page', path: '/sample-page/', atMost: 1.02 },
	{ name: 'An unrelated REST request', path: '/wp-json/wp/v2/pages/2', atMost: 1.05 },
];

export function visitors(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const rows: Row[] = [];
		for (const { name, path, atMost } of REQUESTS) {
			const get = async (headers: Record<string, string>) => (await fetch(site.url + path, { headers })).text();
			const times = await race(401, { active: () => time(() => get({})), inactive: () => time(() => get(WITHOUT)) });
			const costOf = (headers: object) => get({ ...COST, ...headers }).then(() => site.cost());
			const [active, inactive] = [await costOf({}), await costOf(WITHOUT)];
			const extra = active.queries - inactive.queries;
			rows.push(timesAsLong(`${name}, against the plugin deactivated`, times.active, times.inactive, atMost), {
				work: 'Its extra queries, and engine files loaded',
				figures: `${extra} and ${active.engineFiles}`,
				met: extra <= 0 && active.engineFiles === 0,
			});
		}
		return rows;
	});
}
