/**
 * Locks that die with the process that holds them, and never before: no timer can take a slow
 * request for a dead one. SQLite's driver only pretends to have `GET_LOCK`, so a file stands in there.
 */
import { execute, intOf, selectRow } from './sql';

const RETRY_MICROSECONDS = 20000;

const held = new Store<boolean>();

/** Runs `work` under this site's lock of that name, or `refused` if it is not free within the wait. */
export function withLock<T>(name: string, waitSeconds: number, work: () => T, refused: () => T): T {
	const id = `site_plans_${hash('xxh128', `${DB_NAME}.${$wpdb.prefix}.${name}`)}`;
	// The database would grant it again to a hook that calls back into this request.
	if (held.has(id)) {
		return refused();
	}
	const release = isSqlite() ? lockFile(id, waitSeconds) : lockInDatabase(id, waitSeconds);
	if (release === null) {
		return refused();
	}
	held.set(id, true);
	return always(work, () => {
		held.delete(id);
		release();
	});
}

/** For uninstalling. The files are empty, and the next lock makes its own again. */
export function deleteLockFiles(): void {
	const files = isSqlite() ? glob(lockPath('site_plans_*')) : false;
	for (const file of files === false ? [] : files) {
		wp_delete_file(file);
	}
}

function isSqlite(): boolean {
	return class_exists('WP_SQLite_DB', false);
}

function lockPath(id: string): string {
	const database = constant('FQDB');
	return `${typeof database === 'string' ? database : ABSPATH}.${id}.lock`;
}

function lockInDatabase(id: string, waitSeconds: number): (() => void) | null {
	const row = selectRow('SELECT GET_LOCK(%s, %f) AS granted, @@SESSION.wait_timeout AS patience', [id, waitSeconds]);
	if (row === null || intOf(row, 'granted') !== 1) {
		return null;
	}
	// A host that hangs up on idle connections would free the lock under a slow hook.
	if (intOf(row, 'patience') < HOUR_IN_SECONDS) {
		execute('SET SESSION wait_timeout = %d', [HOUR_IN_SECONDS]);
	}
	return () => {
		selectRow('SELECT RELEASE_LOCK(%s)', [id]);
	};
}

function lockFile(id: string, waitSeconds: number): (() => void) | null {
	const file = new SplFileObject(lockPath(id), 'c');
	const deadline = microtime(true) + waitSeconds;
	while (!file.flock(LOCK_EX + LOCK_NB)) {
		if (microtime(true) >= deadline) {
			return null;
		}
		usleep(RETRY_MICROSECONDS);
	}
	return () => {
		file.flock(LOCK_UN);
	};
}
