import { utimesSync } from 'node:fs';
import { exec } from './exec';
import { isOutdated } from './outdated';
import { findProgram } from './programs';

/** WordPress, WP-CLI and PHPStan come from Composer. */
export async function installComposerPackages(): Promise<void> {
	if (!isOutdated('vendor', 'autoload.php', 'composer.json')) {
		return;
	}
	if (findProgram('composer') === undefined) {
		throw new Error('Composer fetches WordPress, and is not installed. Install PHP 8.1 or later and Composer.');
	}
	await exec('composer', ['install', '--no-interaction', '--no-progress'], { env: { COMPOSER_ALLOW_SUPERUSER: '1' } });
	utimesSync('vendor/autoload.php', new Date(), new Date());
}
