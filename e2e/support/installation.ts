import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Reply } from '../../scripts/lib/agent';
import { classicThemeDir, pluginDir, wordpressDir } from '../../scripts/lib/paths';
import { freePort } from '../../scripts/lib/ports';
import type { Daemon } from './servers/daemon';
import type { Database } from './servers/database';
import { startMariaDb } from './servers/mariadb';
import { type Redis, startRedis } from './servers/redis';
import { setUpSqlite } from './servers/sqlite';
import { startWebServer } from './servers/web';

export interface SiteOptions {
	/** A network of sites in subfolders, with Site Plans active on all of them. */
	multisite?: boolean;
	/** A persistent object cache. */
	redis?: boolean;
	/** SQLite instead of MariaDB. */
	sqlite?: boolean;
	/** No plugin is installed, neither ours nor the adapter. */
	bare?: boolean;
	/** The folder of another WordPress. */
	wordpress?: string;
	/** For benchmarks: MariaDB waits for the disk, opcache has its default settings, and debugging is off. */
	production?: boolean;
}

export type Constants = Record<string, string | number | boolean>;

export const admin = { id: 1, login: 'admin', password: 'password', email: 'admin@example.com' };

/** The folders of `wp-content` that tests change, and that a snapshot therefore holds. */
const changingFolders = ['uploads', 'plugins', 'mu-plugins', 'themes', 'languages'];

/** An installed WordPress and its servers, all within one temporary folder. */
export class Installation {
	readonly folder = mkdtempSync(join(tmpdir(), 'wp-test-'));
	readonly documentRoot = join(this.folder, 'www');
	readonly contentDir = join(this.documentRoot, 'wp-content');
	readonly errorLog = join(this.folder, 'error.log');
	readonly mailLog = join(this.folder, 'mail.log');
	url = '';
	database!: Database;
	/** The administrator's first application password. */
	applicationPassword = '';

	private readonly secret = randomBytes(16).toString('hex');
	private readonly daemons: Daemon[] = [];
	private constants: Constants = {};
	private redis?: Redis;
	private secondUrl?: Promise<string>;
	private restoreFresh?: () => Promise<void>;

	private readonly removeFolder = () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });

	private constructor(readonly options: SiteOptions) {
		// For a run that is cut short. The servers end by themselves with this process.
		process.once('exit', this.removeFolder);
	}

	static async start(options: SiteOptions = {}): Promise<Installation> {
		const installation = new Installation(options);
		try {
			await installation.startServers();
			await installation.install();
		} catch (error) {
			await installation.stop();
			throw error;
		}
		return installation;
	}

	async stop(): Promise<void> {
		await Promise.all(this.daemons.map((daemon) => daemon.stop()));
		process.off('exit', this.removeFolder);
		this.removeFolder();
	}

	/** Brings back the site as it was just after its installation. */
	async reset(): Promise<void> {
		await this.restoreFresh?.();
		writeFileSync(this.errorLog, '');
		writeFileSync(this.mailLog, '');
	}

	/** Returns the function that brings back the database, files and constants, and empties the object cache. */
	async snapshot(): Promise<() => Promise<void>> {
		const { constants } = this;
		const restoreDatabase = await this.database.snapshot();
		const copy = mkdtempSync(join(this.folder, 'files-'));
		replaceFolders(this.contentDir, copy);
		return async () => {
			await restoreDatabase();
			await this.redis?.flush();
			replaceFolders(copy, this.contentDir);
			this.constants = {};
			this.define(constants);
		};
	}

	define(constants: Constants): void {
		this.constants = { ...this.constants, ...constants };
		writeFileSync(join(this.folder, 'constants.json'), JSON.stringify(this.constants));
	}

	/** Runs PHP in a request to the site at `url`. */
	async php(url: string, code: string, args: unknown = null, installing = false): Promise<Reply> {
		const body = JSON.stringify({ secret: this.secret, code, args, installing });
		const response = await fetch(`${url}/run-php.php`, { method: 'POST', body, redirect: 'manual' });
		const [output, json] = (await response.text()).split(this.secret);
		const reply = json ? JSON.parse(json) : { error: `HTTP ${response.status} ${output.slice(-1500)}` };
		if ('error' in reply) {
			throw new Error(`PHP failed: ${reply.error}`);
		}
		return reply.value;
	}

	/** A second web server with the same code. It has its own opcache, uploads and temporary files. */
	secondNode(): Promise<string> {
		return (this.secondUrl ??= (async () => {
			const folder = join(this.folder, 'second');
			const contentDir = this.layOut(folder);
			link(this.contentDir, contentDir, (name) => name !== 'uploads');
			symlinkSync(join(this.folder, 'constants.json'), join(folder, 'constants.json'));
			const port = await freePort();
			await this.serve(folder, port);
			return `http://127.0.0.1:${port}`;
		})());
	}

	private get core(): string {
		return this.options.wordpress ?? wordpressDir;
	}

	private get plugins(): Record<string, string> {
		const adapter = process.env.MCP_ADAPTER;
		return this.options.bare ? {} : { ...(adapter && { 'mcp-adapter': adapter }), 'site-plans': pluginDir };
	}

	/** Makes a document root of links to core, and returns its empty `wp-content`. */
	private layOut(folder: string): string {
		const documentRoot = join(folder, 'www');
		mkdirSync(join(documentRoot, 'wp-content'), { recursive: true });
		link(this.core, documentRoot, (name) => !['wp-content', 'wp-config.php'].includes(name));
		link(join(__dirname, 'php'), documentRoot, (name) =>
			['prepend.php', 'run-php.php', 'wp-config.php'].includes(name),
		);
		return join(documentRoot, 'wp-content');
	}

	private layOutContent(): void {
		const content = (path: string) => join(this.contentDir, path);
		for (const name of changingFolders) {
			mkdirSync(content(name));
		}
		link(join(this.core, 'wp-content/themes'), content('themes'), (name) => name !== 'twentytwentyone');
		symlinkSync(classicThemeDir, content('themes/twentytwentyone'));
		for (const [slug, source] of Object.entries(this.plugins)) {
			symlinkSync(source, content(`plugins/${slug}`));
		}
		symlinkSync(join(__dirname, 'php/test-site.php'), content('mu-plugins/0-test-site.php'));
		if (this.options.redis) {
			symlinkSync(join(__dirname, 'php/object-cache.php'), content('object-cache.php'));
		}
	}

	private async serve(folder: string, port: number): Promise<void> {
		const { production = false } = this.options;
		this.daemons.push(
			await startWebServer({ folder, port, host: new URL(this.url).host, errorLog: this.errorLog, production }),
		);
	}

	private async startServers(): Promise<void> {
		this.layOut(this.folder);
		this.layOutContent();
		this.database = this.options.sqlite
			? setUpSqlite(this.folder, this.contentDir, (sql) => this.php(this.url, queryByWpdb, sql))
			: await startMariaDb(this.folder, this.options.production);
		this.daemons.push(this.database);
		if (this.options.redis) {
			this.redis = await startRedis(this.folder);
			this.daemons.push(this.redis);
			this.define({ TEST_REDIS_SOCKET: this.redis.socket });
		}
		const port = await freePort();
		this.url = `http://127.0.0.1:${port}`;
		await this.serve(this.folder, port);
	}

	private async install(): Promise<void> {
		const { url } = this;
		const { host } = new URL(url);
		this.define({
			...this.database.constants,
			DB_NAME: 'wordpress',
			DB_USER: 'root',
			DB_PASSWORD: '',
			DB_CHARSET: 'utf8mb4',
			DB_COLLATE: '',
			WP_DEFAULT_THEME: 'twentytwentyfive',
			WP_ENVIRONMENT_TYPE: 'local',
			WP_DEBUG: !this.options.production,
			WP_DEBUG_DISPLAY: false,
			WP_DEBUG_LOG: this.errorLog,
			WP_HTTP_BLOCK_EXTERNAL: true,
			DISABLE_WP_CRON: true,
			AUTOMATIC_UPDATER_DISABLED: true,
			TEST_SECRET: this.secret,
			TEST_MAIL_LOG: this.mailLog,
		});
		await this.php(url, installCore, { ...admin, url }, true);
		if (this.options.multisite) {
			await this.php(url, installNetwork, { ...admin, host });
			this.define({ MULTISITE: true, SUBDOMAIN_INSTALL: false, DOMAIN_CURRENT_SITE: host, PATH_CURRENT_SITE: '/' });
			await this.redis?.flush();
		}
		this.applicationPassword = await this.php(url, activate, Object.keys(this.plugins));
		// The first request after an activation finishes the setting up, as it does on a real site.
		await this.php(url, 'flush_rewrite_rules(false);');
		this.restoreFresh = await this.snapshot();
	}
}

const installCore = `
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	define('WP_SITEURL', $args['url']);
	add_filter('pre_http_request', fn () => new WP_Error('offline', 'The installer tests no permalinks.'));
	wp_install('Test site', $args['login'], $args['email'], true, '', $args['password']);
	update_option('permalink_structure', '/%postname%/');`;

const installNetwork = `
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	foreach ($wpdb->tables('ms_global') as $table => $name) {
		$wpdb->$table = $name;
	}
	install_network();
	return populate_network(1, $args['host'], $args['email'], 'Test network');`;

const activate = `
	foreach ($args as $slug) {
		$error = activate_plugin("$slug/$slug.php", '', is_multisite());
		if ($error) {
			return $error;
		}
	}
	return WP_Application_Passwords::create_new_application_password(1, ['name' => 'Test agent'])[0];`;

const queryByWpdb = `
	$rows = $wpdb->get_results($args, ARRAY_A);
	return $wpdb->last_error ? new WP_Error('query', $wpdb->last_error) : $rows;`;

function link(from: string, into: string, wanted: (name: string) => boolean): void {
	for (const name of readdirSync(from).filter(wanted)) {
		symlinkSync(join(from, name), join(into, name));
	}
}

function replaceFolders(from: string, into: string): void {
	for (const name of changingFolders) {
		rmSync(join(into, name), { recursive: true, force: true });
		if (existsSync(join(from, name))) {
			cpSync(join(from, name), join(into, name), { recursive: true });
		}
	}
}
