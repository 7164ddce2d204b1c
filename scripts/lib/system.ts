import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { exec } from './exec';
import { classicThemeDir } from './paths';
import { findProgram, type Program } from './programs';

/** The Debian package of each program, and of each PHP extension, that the tests need. */
const programs: [Program, string][] = [
	['chromium', 'chromium'],
	['composer', 'composer'],
	['mariadb', 'mariadb-server'],
	['nginx', 'nginx-light'],
	['php-fpm', 'php-fpm'],
	['redis', 'redis-server'],
];
const extensions = {
	curl: 'php-curl',
	dom: 'php-xml',
	gd: 'php-gd',
	mbstring: 'php-mbstring',
	mysqli: 'php-mysql',
	pdo_sqlite: 'php-sqlite3',
	redis: 'php-redis',
	zip: 'php-zip',
};

/** Installs the servers and the browser with apt when run as root. Elsewhere it names what is missing. */
export async function installSystemPackages(): Promise<void> {
	const missing = missingPackages();
	if (missing.length === 0) {
		return;
	}
	if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) {
		throw new Error(`The tests need more programs. On Debian:\n\n  sudo apt-get install ${missing.join(' ')}`);
	}
	console.log(`Installing ${missing.join(', ')}`);
	const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
	await exec('apt-get', ['update'], options);
	await exec('apt-get', ['install', '--yes', '--no-install-recommends', ...missing], options);
}

function missingPackages(): string[] {
	const loaded = spawnSync('php', ['-m'], { encoding: 'utf8' }).stdout?.split('\n') ?? [];
	return [
		...programs.filter(([program]) => findProgram(program) === undefined),
		...Object.entries(extensions).filter(([extension]) => !loaded.includes(extension)),
		...(existsSync(classicThemeDir) ? [] : [[classicThemeDir, 'wordpress-theme-twentytwentyone']]),
	].map(([, name]) => name);
}
