/** Writes to a site take turns. */
import { withLock } from '../storage/lock';

/** Long enough for a request that has already answered to finish dying. */
const GRACE_SECONDS = 0.2;

export function withSiteLock<T>(work: () => T): T {
	return withLock('site', GRACE_SECONDS, work, () =>
		fail('busy', 'Another request is changing this site. Try again in a few seconds.'),
	);
}

/** Runs `work` while no request is writing, or `otherwise` if one is. */
export function whileSiteIdle<T>(work: () => T, otherwise: () => T): T {
	return withLock('site', 0, work, otherwise);
}

export function isSiteIdle(): boolean {
	return whileSiteIdle(
		() => true,
		() => false,
	);
}
