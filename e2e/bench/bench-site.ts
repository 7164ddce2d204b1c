import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, endpointPath, planOf, type Reply, type Step } from '../../scripts/lib/agent';
import { Installation } from '../support/installation';
import { Site } from '../support/site';

const LIMITS = {
	steps: 1000,
	document_bytes: 5_242_880,
	journal_bytes: 41_943_040,
	unfinished_journals: 200,
	writes_per_minute: 6000,
};

/** A site set up as in production. Every rival reaches it by the same `fetch`, with the same application password. */
export class BenchSite extends Site {
	/** Rows above this ID are a benchmark's own. */
	private lastKept = 0;

	static async with<T>(work: (site: BenchSite) => Promise<T>): Promise<T> {
		const installation = await Installation.start({ production: true });
		try {
			const site = new BenchSite(installation);
			await site.plugin('rivals', readFileSync(join(__dirname, 'rivals.php'), 'utf8'));
			await site.php(
				"update_option('site_plans_settings', $args);",
				JSON.stringify({ limits: LIMITS, ask_before: 'never' }),
			);
			await site.keep();
			return await work(site);
		} finally {
			await installation.stop();
		}
	}

	send(path: string, body: string, headers: object = {}): Promise<Response> {
		const Authorization = `Basic ${btoa(`${this.admin.login}:${this.installation.applicationPassword}`)}`;
		return fetch(this.url + path, {
			method: 'POST',
			body,
			headers: { 'Content-Type': 'application/json', Authorization, ...headers },
		});
	}

	async post(path: string, body: object, headers: object = {}): Promise<Reply> {
		const response = await this.send(path, JSON.stringify(body), headers);
		if (!response.ok) {
			throw new Error(`${path} answered ${response.status}: ${(await response.text()).slice(0, 500)}`);
		}
		return response.json();
	}

	async tool(path: string, name: string, input: object, headers: object = {}): Promise<Reply> {
		const { result } = await this.post(path, toolCall(name, input), headers);
		if (result.isError) {
			throw new Error(`${name}: ${result.content[0].text.slice(0, 500)}`);
		}
		return result.structuredContent;
	}

	call(name: string, input: object = {}, headers: object = {}): Promise<Reply> {
		return this.tool(endpointPath('own'), `site-plans-${name}`, input, headers);
	}

	create(steps: readonly Step[], headers: object = {}): Promise<Reply> {
		return this.call('create-plan', { plan: planOf(steps) }, headers);
	}

	/** Takes a plan or its undo to the end, confirming it first where it needs that. */
	async finish(start: Reply, name = 'run-plan', headers: object = {}): Promise<Reply> {
		let journal = start;
		if (name === 'undo-plan' || start.needs !== 'nothing') {
			const { confirmation_token } = await this.call('propose-plan', { plan_id: start.id, undo: name === 'undo-plan' });
			journal = await this.call('confirm-plan', { confirmation_token });
		}
		do {
			journal = await this.call(name, at(journal), headers);
		} while (['time_budget', 'fresh_request'].includes(journal.stopped));
		if (journal.stopped !== 'complete') {
			throw new Error(journal.message);
		}
		return journal;
	}

	async run(steps: readonly Step[]): Promise<Reply> {
		return this.finish(await this.create(steps));
	}

	/** What the last request with the `COST` header used. */
	cost(): { queries: number; engineFiles: number; megabytes: number } {
		return JSON.parse(readFileSync(join(this.contentDir, 'cost.json'), 'utf8'));
	}

	async addPosts(count: number): Promise<void> {
		await this.sql(
			`INSERT INTO wp_posts (post_author, post_type, post_status, post_name, post_title, post_content, post_date, post_date_gmt,
				post_modified, post_modified_gmt, guid, post_excerpt, to_ping, pinged, post_content_filtered)
			SELECT 1, IF(seq % 50 = 0, 'page', 'post'), 'publish', CONCAT('item-', seq), CONCAT('Item ', seq), REPEAT('Clay and fire. ', 30),
				@day := '2020-01-01' + INTERVAL seq MINUTE, @day, @day, @day, CONCAT('https://example.com/?p=', seq), '', '', '', ''
			FROM seq_1_to_${count}; ANALYZE TABLE wp_posts`,
		);
		await this.keep();
	}

	/** Takes away the posts, journals and spent write slots of the last round. */
	async clear(): Promise<void> {
		const tables = ['plans', 'steps', 'slots'].map((name) => `DELETE FROM wp_site_plans_${name}`);
		await this.sql([`DELETE FROM wp_posts WHERE ID > ${this.lastKept}`, ...tables].join(';'));
	}

	private async keep(): Promise<void> {
		this.lastKept = Number((await this.sql('SELECT MAX(ID) AS id FROM wp_posts'))[0].id);
	}
}

export const COST = { 'X-Cost-File': '1' };

export function toolCall(name: string, input: object) {
	return { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } };
}

/** Block markup of about this many bytes, which differs from one seed to the next. */
export function markup(bytes: number, seed = 0): string {
	const blocks = (index: number) =>
		`<!-- wp:heading {"level":3} -->\n<h3 class="wp-block-heading">Part ${seed}.${index}</h3>\n<!-- /wp:heading -->\n\n<!-- wp:paragraph -->\n<p>${'Our stoneware is thrown on the wheel and fired twice. '.repeat(5)}See <a href="https://example.com/${seed}">the <em>café</em></a>.</p>\n<!-- /wp:paragraph -->\n\n`;
	return Array.from({ length: Math.round(bytes / blocks(0).length) }, (_, index) => blocks(index)).join('');
}

export function newPages(count: number, bytes = 2000) {
	return Array.from({ length: count }, (_, index) => ({
		slug: `page-${index}`,
		title: `Page ${index}`,
		content: markup(bytes, index),
	}));
}

export function savePages(pages: readonly { slug: string }[]): Step[] {
	return pages.map((page) => ({
		id: page.slug,
		tool: 'save_content',
		arguments: { post_type: 'page', status: 'publish', ...page },
	}));
}
