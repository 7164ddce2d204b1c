import { createHash, randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { adapterFolder } from './adapter';
import { exec } from './exec';
import { cacheDir, root, wordpressDir } from './paths';
import { freePort } from './ports';

export interface Credentials {
	/** Of the user `admin`. */
	password: string;
	/** A connection token with every scope. */
	token: string;
}

export interface StartOptions {
	port?: number;
	php?: string;
	/** As `MCP_ADAPTER` names it. */
	adapter?: string;
}

/** WordPress under wp-env's Playground runtime, which needs no Docker. The site lives in `home`, and outlasts a stop. */
export class DevelopmentSite {
	readonly core: string;
	private readonly configFile: string;
	private readonly credentialsFile: string;

	constructor(readonly home = join(cacheDir, 'wp-env')) {
		this.core = join(home, 'wordpress');
		this.configFile = join(home, '.wp-env.json');
		this.credentialsFile = join(home, 'credentials.json');
	}

	async start(options: StartOptions = {}): Promise<Credentials & { url: string }> {
		await this.stop();
		if (!existsSync(this.configFile)) {
			this.create();
		}
		const known: Credentials | undefined = existsSync(this.credentialsFile)
			? JSON.parse(readFileSync(this.credentialsFile, 'utf8'))
			: undefined;
		const password = known?.password ?? randomBytes(12).toString('base64url');
		const port = await freePort(options.port);
		await this.configure({ ...options, port }, password);
		await this.wpEnv('start', '--runtime=playground');
		await this.waitUntilReady();

		const url = `http://127.0.0.1:${port}`;
		const credentials = known ?? { password, token: await issueToken(url, password) };
		writeFileSync(this.credentialsFile, JSON.stringify(credentials), { mode: 0o600 });
		return { ...credentials, url };
	}

	async stop(): Promise<void> {
		if (existsSync(join(this.workDir, 'playground.pid'))) {
			await this.wpEnv('stop');
		}
	}

	/** wp-env returns at the server's first answer, which comes before plugins are active and constants are defined. */
	private async waitUntilReady(): Promise<void> {
		const log = () => readFileSync(join(this.workDir, 'playground.log'), 'utf8');
		const deadline = Date.now() + 120_000;
		while (!log().includes('WordPress is running on')) {
			if (Date.now() > deadline) {
				await this.stop();
				throw new Error(`WordPress did not start under wp-env:\n${log()}`);
			}
			await sleep(100);
		}
	}

	private get workDir(): string {
		return join(this.home, createHash('md5').update(this.configFile).digest('hex'));
	}

	private create(): void {
		mkdirSync(this.workDir, { recursive: true, mode: 0o700 });
		// Playground writes into the folder that it runs.
		cpSync(wordpressDir, this.core, { recursive: true, dereference: true });
		// Offline, wp-env starts only if it remembers a newest version, even when it is given a WordPress.
		const version = /\$wp_version = '(.+)'/.exec(readFileSync(join(this.core, 'wp-includes/version.php'), 'utf8'))?.[1];
		writeFileSync(join(this.workDir, 'wp-env-cache.json'), JSON.stringify({ latestWordPressVersion: version }));
	}

	/** The project's `.wp-env.json`, with nothing in it left to download. */
	private async configure({ port, php, adapter }: StartOptions, password: string): Promise<void> {
		const base = JSON.parse(readFileSync(join(root, '.wp-env.json'), 'utf8'));
		const mappings = Object.entries<string>(base.mappings).map(([into, from]) => [into, resolve(root, from)]);
		const config = {
			...base,
			port,
			core: this.core,
			phpVersion: php ?? base.phpVersion,
			plugins: adapter ? [await adapterFolder(adapter)] : [],
			mappings: Object.fromEntries(mappings),
			config: {
				...base.config,
				WP_HOME: 'http://127.0.0.1',
				WP_SITEURL: 'http://127.0.0.1',
				WP_HTTP_BLOCK_EXTERNAL: true,
				DISABLE_WP_CRON: true,
				DEVELOPMENT_PASSWORD: password,
			},
		};
		writeFileSync(this.configFile, JSON.stringify(config, null, '\t'), { mode: 0o600 });
	}

	private wpEnv(...args: string[]): Promise<void> {
		const loopback = `--require ${JSON.stringify(join(root, 'scripts/wp-env/loopback.js'))}`;
		return exec('wp-env', [...args, `--config=${this.configFile}`], {
			env: { WP_ENV_HOME: this.home, WP_ENV_PORT: undefined, NODE_OPTIONS: loopback },
			quiet: true,
		});
	}
}

async function issueToken(url: string, password: string): Promise<string> {
	const response = await fetch(`${url}/wp-admin/admin-ajax.php`, {
		method: 'POST',
		body: new URLSearchParams({ action: 'development_site_token', password }),
	});
	if (!response.ok) {
		throw new Error(`The site gave no connection token (HTTP ${response.status}). See its wp-content/debug.log.`);
	}
	return ((await response.json()) as { secret: string }).secret;
}
