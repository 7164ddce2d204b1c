import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The file names under which each program is installed. */
const names = {
	chromium: /^(chromium|chromium-browser|google-chrome)$/,
	composer: /^composer$/,
	mariadb: /^mariadbd$/,
	nginx: /^nginx$/,
	'php-fpm': /^php-fpm[\d.]*$/,
	redis: /^redis-server$/,
};

export type Program = keyof typeof names;

/** Looks on PATH, and in `sbin`, which PATH leaves out for users other than root. */
export function findProgram(program: Program): string | undefined {
	return [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin']
		.filter((folder) => existsSync(folder))
		.flatMap((folder) =>
			readdirSync(folder)
				.filter((name) => names[program].test(name))
				.map((name) => join(folder, name)),
		)[0];
}
