import { existsSync, readFileSync } from 'node:fs';
import { pluginDir } from '../../scripts/lib/paths';

const marks = [`${pluginDir}/`, 'plugins/site-plans/', 'SitePlans\\'];

/**
 * Whether an entry of the error log is a notice, an error or a failed query of ours. An exception that another plugin
 * throws has our files in its trace, so the trace does not count.
 */
export function isOurNotice(entry: string): boolean {
	const message = entry.split('\nStack trace:')[0];
	return /^(PHP |WordPress database error)/.test(message) && marks.some((mark) => message.includes(mark));
}

/** The entries of a PHP error log, without their times. */
export function readLog(file: string): string[] {
	const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
	return text.split(/^\[\d\d-\w+-\d{4} [^\]]+\] /m).filter(Boolean);
}
