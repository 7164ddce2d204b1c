import fs from 'node:fs';
import path from 'node:path';
import type { OutputFile } from './emit/php-file';

/** Writes the files that differ, so that the others keep their place in PHP's opcache. Returns how many did. */
export function writeChanged(folder: string, files: readonly OutputFile[]): number {
	const changed = files
		.map((file) => ({ target: path.join(folder, file.path), code: file.code }))
		.filter(({ target, code }) => !fs.existsSync(target) || fs.readFileSync(target, 'utf8') !== code);
	for (const { target, code } of changed) {
		fs.mkdirSync(path.dirname(target), { recursive: true });
		fs.writeFileSync(target, code);
	}
	return changed.length;
}

/** Removes all in the folder but these files and the folders that hold them. */
export function removeOthers(folder: string, files: readonly OutputFile[]): void {
	for (const entry of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
		if (!files.some((file) => `${path.normalize(file.path)}${path.sep}`.startsWith(`${entry}${path.sep}`))) {
			fs.rmSync(path.join(folder, entry), { recursive: true, force: true });
		}
	}
}
