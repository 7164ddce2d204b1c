import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { format, type Options, version } from 'prettier';
import type { OutputFile } from './emit/php-file';

const STYLE: Options = { useTabs: true, singleQuote: true, printWidth: 120 };
const PHP_STYLE: Options = { ...STYLE, plugins: ['@prettier/plugin-php'], phpVersion: '8.1', braceStyle: '1tbs' };

/** The file as Prettier lays it out. That is most of a build's time, so results are kept in `cache` by content. */
export async function layOut(file: OutputFile, cache: string): Promise<OutputFile> {
	const style = file.path.endsWith('.php') ? PHP_STYLE : STYLE;
	const key = createHash('sha256')
		.update(JSON.stringify([version, style, file]))
		.digest('hex');
	const kept = path.join(cache, key);
	if (!fs.existsSync(kept)) {
		fs.mkdirSync(cache, { recursive: true });
		// Renamed into place, so that a build beside this one never reads half a file.
		const partial = `${kept}.${process.pid}`;
		fs.writeFileSync(partial, await format(file.code, { ...style, filepath: file.path }));
		fs.renameSync(partial, kept);
	}
	return { path: file.path, code: fs.readFileSync(kept, 'utf8') };
}
