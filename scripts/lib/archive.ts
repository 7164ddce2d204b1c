import AdmZip from 'adm-zip';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pluginDir, wordpressDir } from './paths';
import { translationTemplate } from './pot';

/** What only the build reads. */
const sources = /\.tsx?$|\.scss$|^tsconfig\.json$|^(generated\/)?admin\/.*(?<!\.php)$/;

/** Zips the built plugin, with its licence and translation template. */
export function writeArchive(file: string): void {
	const files = new Map(
		readdirSync(pluginDir, { recursive: true, encoding: 'utf8' })
			.filter((path) => !sources.test(path) && statSync(join(pluginDir, path)).isFile())
			.sort()
			.map((path) => [path, readFileSync(join(pluginDir, path))]),
	);
	files.set('languages/site-plans.pot', Buffer.from(translationTemplate(files)));
	files.set('license.txt', Buffer.from(licence()));

	const zip = new AdmZip();
	for (const [path, content] of files) {
		zip.addFile(`site-plans/${path}`, content);
	}
	mkdirSync(dirname(file), { recursive: true });
	writeFileSync(file, zip.toBuffer());
}

/** WordPress's copy of the GPL, without what it says about WordPress before and after. */
function licence(): string {
	const [text] = readFileSync(join(wordpressDir, 'license.txt'), 'utf8').split('WRITTEN OFFER');
	return `${text.slice(text.search(/^\s*GNU GENERAL PUBLIC LICENSE/m)).trimEnd()}\n`;
}
