/** The size of the tool list, and how quickly oversized plans are refused. */
import { endpointPath, planOf, type Reply } from '../../scripts/lib/agent';
import { BenchSite, COST, newPages, savePages, toolCall } from './bench-site';
import { ms, type Row, time } from './measure';

const DEPTH = 10_000;

function creation(plan: unknown): string {
	return JSON.stringify(toolCall('site-plans-create-plan', { plan }));
}

/** Each step's tagline is the one before it, twice over. */
function doubling() {
	const twice = (index: number) => ({ $concat: Array(2).fill({ $ref: `s${index - 1}.values.blogdescription` }) });
	const step = (index: number) => ({
		id: `s${index}`,
		tool: 'update_settings',
		arguments: { values: { blogdescription: index === 0 ? 'ab' : twice(index) } },
	});
	return planOf(Array.from({ length: 100 }, (_, index) => step(index)));
}

export function limits(): Promise<Row[]> {
	return BenchSite.with(async (site) => {
		const { result } = await site.post(endpointPath('own'), { jsonrpc: '2.0', id: 1, method: 'tools/list' });
		const tools = result.tools.map(({ name, description, inputSchema }: Reply) => ({ name, description, inputSchema }));
		const bytes = Buffer.byteLength(JSON.stringify(tools));
		const rows: Row[] = [
			{
				work: `Names, descriptions and input schemas of ${tools.length} tools, within 12 KB`,
				figures: `${bytes} bytes`,
				met: bytes <= 12_000,
			},
		];

		const bodies = {
			'A 50 MB plan': creation(planOf(savePages(newPages(100, 500_000)))),
			'A plan nested 10,000 deep': creation('nest').replace('"nest"', `${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`),
			'A `$concat` that doubles at each of 100 steps': creation(doubling()),
		};
		for (const [name, body] of Object.entries(bodies)) {
			let text = '';
			const milliseconds = await time(
				async () => (text = await (await site.send(endpointPath('own'), body, COST)).text()),
			);
			const code = text.match(/limit_exceeded|invalid_plan/)?.[0];
			const { megabytes } = site.cost();
			rows.push({
				work: `${name}, refused within a second and 128 MB`,
				figures: `\`${code}\` in ${ms(milliseconds)} and ${megabytes.toFixed(0)} MB`,
				met: code !== undefined && milliseconds < 1000 && megabytes < 128,
			});
		}
		return rows;
	});
}
