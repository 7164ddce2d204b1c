import { writeArchive } from '../lib/archive';
import build from './build';

export default async function pack(): Promise<void> {
	await build();
	const file = 'dist/site-plans.zip';
	writeArchive(file);
	console.log(`Wrote ${file}. Upload it under Plugins → Add Plugin.`);
}
