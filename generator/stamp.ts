import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** A hash of these files, and of the names and contents of all in these folders. */
export function stampOf(places: readonly string[]): string {
	const hash = createHash('sha256');
	for (const file of places.flatMap(filesAt)) {
		hash.update(`\0${file}\0`).update(fs.readFileSync(file));
	}
	return hash.digest('hex');
}

function filesAt(place: string): string[] {
	const stat = fs.statSync(place, { throwIfNoEntry: false });
	if (stat?.isDirectory()) {
		return fs.readdirSync(place).flatMap((name) => filesAt(path.join(place, name)));
	}
	return stat ? [place] : [];
}
