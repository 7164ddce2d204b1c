import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/lib/paths';
import { image, inline, upload } from '../media/files';
import { expect, test } from '../support';

const read = (path: string) => readFileSync(join(root, path), 'utf8');
const manual = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', ...manual.sort().map((name) => `docs/${name}`)];

test('Every plan, list of steps and single step in the manual runs', async ({ site, agent }) => {
	const picture = await image(site);
	const uploadId = await upload(agent, 'shop-front.png', picture);
	const ran = new Set<string>();
	// They share one site, in this order: the listing is of the content model's studios.
	for (const page of pages.filter((path) => path !== 'docs/reference.md')) {
		for (const [, text] of read(page).matchAll(/```json\n(.*?)```/gs)) {
			const sample = JSON.parse(text.replace('up_…', uploadId));
			if (!text.includes('"tool"')) {
				continue;
			}
			// Steps that are shown without their plan may refer to a logo.
			const plan = sample.steps ? sample : { version: 1, steps: [{ ...inline(picture), id: 'logo' }, sample].flat() };
			await test.step(page, async () => {
				const created = await agent.call('create-plan', { plan });
				expect(created.preview.steps.at(-1).action).not.toBe('unchanged');
				await agent.finish(created);
			});
			ran.add(page);
		}
	}
	expect([...ran]).toEqual(expect.arrayContaining(['README.md', 'docs/plans.md']));
});

test('Every relative link in the manual leads to a file, and to a heading that it has', () => {
	const anchorsOf = (path: string) =>
		[...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
			heading
				.toLowerCase()
				.replace(/[^\w -]/g, '')
				.replaceAll(' ', '-'),
		);
	const links = pages.flatMap((page) =>
		[
			...read(page)
				.replace(/```.*?```/gs, '')
				.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g),
		].map(([, file, anchor]) => ({
			page,
			path: file ? join(dirname(page), file) : page,
			anchor,
		})),
	);
	expect(links).toContainEqual({ page: 'README.md', path: 'docs/plans.md', anchor: '' });
	expect(
		links.filter(({ path, anchor }) => !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor))),
	).toEqual([]);
});
