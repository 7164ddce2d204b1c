import type { Page } from '@playwright/test';
import { format } from 'mysql2';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Reply } from '../../scripts/lib/agent';
import { root } from '../../scripts/lib/paths';
import { admin, type Constants, type Installation } from './installation';
import { readLog } from './notices';
import type { Row } from './servers/database';

export type User = typeof admin;

export interface Mail {
	to: string[];
	cc: string[];
	bcc: string[];
	replyTo: string[];
	subject: string;
	body: string;
	/** The whole message, headers included. */
	raw: string;
}

/** Rows that WordPress and the adapter write by themselves whenever someone signs in or reads. */
const incidentalRows: Record<string, string> = {
	options: "option_name LIKE '%transient%'",
	sitemeta: "meta_key LIKE '%transient%'",
	usermeta: "meta_key IN ('_application_passwords', 'session_tokens') OR meta_key LIKE 'mcp_adapter%'",
};

let users = 0;

/** What a test can do to its WordPress site. docs/testing.md describes each method. */
export class Site {
	readonly admin: User = admin;
	private restoreLast?: () => Promise<void>;

	constructor(
		readonly installation: Installation,
		/** Without a final slash. */
		readonly url = installation.url,
		readonly id = 1,
	) {}

	get contentDir(): string {
		return this.installation.contentDir;
	}

	php<T = Reply>(code: string, args?: unknown): Promise<T> {
		return this.installation.php(this.url, code, args);
	}

	sql(query: string, values: unknown[] = []): Promise<Row[]> {
		return this.installation.database.query(format(query, values as string[]));
	}

	async plugin(name: string, code: string): Promise<void> {
		writeFileSync(this.pluginFile(name), code.trimStart().startsWith('<?php') ? code.trimStart() : `<?php\n${code}`);
	}

	async removePlugin(name: string): Promise<void> {
		rmSync(this.pluginFile(name));
	}

	async constants(constants: Constants): Promise<void> {
		this.installation.define(constants);
	}

	async createUser(role: string): Promise<User> {
		const login = `${role.replaceAll('_', '')}${++users}`;
		const user = { login, password: 'password', email: `${login}@example.com` };
		const fields = { user_login: login, user_pass: user.password, user_email: user.email, role };
		return { id: await this.php('return wp_insert_user($args);', fields), ...user };
	}

	applicationPassword(user: User = admin, name = `Agent ${++users}`): Promise<{ password: string; uuid: string }> {
		return this.php(
			`[$password, $item] = WP_Application_Passwords::create_new_application_password($args['id'], $args);
			return ['password' => $password, 'uuid' => $item['uuid']];`,
			{ id: user.id, name },
		);
	}

	async useTheme(theme: 'twentytwentyfive' | 'twentytwentyone' | (string & {})): Promise<void> {
		await this.php('return wp_get_theme($args)->errors() ?: switch_theme($args);', theme);
		// WordPress finishes a switch in the next request.
		await this.php('');
	}

	async mail(): Promise<Mail[]> {
		const lines = readFileSync(this.installation.mailLog, 'utf8').split('\n');
		return lines.filter(Boolean).map((line) => JSON.parse(line));
	}

	log(): string[] {
		return readLog(this.installation.errorLog);
	}

	/** The command line of WP-CLI for this site. */
	wpCommand(args: readonly string[]): { command: string; args: string[] } {
		const cli = join(root, 'vendor/wp-cli/wp-cli/php/boot-fs.php');
		const site = [`--path=${this.installation.documentRoot}`, `--url=${this.url}`, '--allow-root'];
		return { command: 'php', args: [cli, ...site, ...args] };
	}

	async wp(args: readonly string[], input = ''): Promise<{ code: number; stdout: string; stderr: string }> {
		const line = this.wpCommand(args);
		const child = spawn(line.command, line.args);
		// A command that asks nothing may end before its input is written.
		child.stdin.on('error', () => {}).end(input);
		const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
		return { code, stdout, stderr };
	}

	async login(page: Page, user: User = admin): Promise<void> {
		const cookies = await this.php<Record<string, string>>(
			`$until = time() + DAY_IN_SECONDS;
			$session = WP_Session_Tokens::get_instance($args)->create($until);
			return [
				AUTH_COOKIE => wp_generate_auth_cookie($args, $until, 'auth', $session),
				LOGGED_IN_COOKIE => wp_generate_auth_cookie($args, $until, 'logged_in', $session),
			];`,
			user.id,
		);
		const { url } = this.installation;
		await page
			.context()
			.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value: encodeURIComponent(value), url })));
	}

	/** Also returns a function that restores this very snapshot, for tests that keep several. */
	async snapshot(): Promise<() => Promise<void>> {
		return (this.restoreLast = await this.installation.snapshot());
	}

	async restore(): Promise<void> {
		if (this.restoreLast === undefined) {
			throw new Error('Call site.snapshot() before site.restore().');
		}
		await this.restoreLast();
	}

	/** A hash of each of WordPress's tables, and of those of ours that are named, such as `plans`. */
	async checksum(ours: readonly string[] = []): Promise<Record<string, string>> {
		const tables = (await this.sql('SHOW TABLES'))
			.map((row) => String(Object.values(row)[0]))
			.filter((name) => !name.includes('site_plans_') || ours.includes(name.split('site_plans_')[1]));
		const hashes: Record<string, string> = {};
		for (const table of tables) {
			const incidental = incidentalRows[table.replace(/^wp_(\d+_)?/, '')] ?? '1 = 0';
			const rows = await this.sql(`SELECT * FROM ${table} WHERE NOT (${incidental}) ORDER BY 1, 2`);
			hashes[table] = createHash('md5').update(JSON.stringify(rows)).digest('hex');
		}
		return hashes;
	}

	/** Adds a site to a network. */
	async addSite(slug: string): Promise<Site> {
		const id = await this.php<number>(
			"return wp_insert_site(['domain' => DOMAIN_CURRENT_SITE, 'path' => \"/$args/\", 'title' => $args, 'user_id' => 1]);",
			slug,
		);
		const site = new Site(this.installation, `${this.installation.url}/${slug}`, id);
		await site.php("$GLOBALS['wp_rewrite']->set_permalink_structure('/%postname%/'); delete_option('rewrite_rules');");
		return site;
	}

	/** This site's address on a second web server. */
	async secondNode(): Promise<string> {
		return this.url.replace(this.installation.url, await this.installation.secondNode());
	}

	private pluginFile(name: string): string {
		return join(this.contentDir, 'mu-plugins', `${name}.php`);
	}
}
