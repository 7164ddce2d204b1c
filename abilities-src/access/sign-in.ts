/** Tokens and narrowed application passwords open the two MCP endpoints, and nothing else. */
import { ensureInstalled } from '../storage/install';
import { logActivity } from './activity';
import { confine } from './confine';
import { signInWith, tokenCaller } from './identify';
import { narrowingOf } from './passwords';
import { isMcpRoute, servedRoute } from './routes';
import { sealPassword } from './seal';
import { isAlive, noteUse, tokenBySecret } from './tokens';

/** On any other route the token is ignored, and the request is a visitor's. */
export function signInByToken(header: string, errors: unknown): unknown {
	const secret = Regex.match('/^\\s*Bearer\\s+(siteplans_\\S*)\\s*$/i', header)?.[1];
	if (secret === undefined || !isMcpRoute(servedRoute()) || errors instanceof WP_Error) {
		return errors;
	}
	const found = attempt(() => {
		ensureInstalled();
		return tokenBySecret(secret);
	});
	if (!found.ok) {
		return new WP_Error(found.code, `${found.code}: ${found.message}`, { status: 503 });
	}
	const token = found.value;
	if (token === null || get_userdata(token.userId) === false) {
		return refusal(
			'This site does not know that token. Copy the whole token, or create a connection under Site Plans, Connect.',
		);
	}
	if (!isAlive(token)) {
		const reason = `The connection "${token.name}" ${token.revokedAt === 0 ? 'has expired' : 'was revoked'}.`;
		logActivity(tokenCaller(token), { action: 'sign-in', outcome: 'refused', planId: null, detail: reason });
		return refusal(`${reason} Ask an administrator for a new one.`);
	}
	signInWith(token);
	noteUse(token);
	confine(token.abilities);
	// Vouch last, so that a firewall plugin still has its say, but before core drops a cookie's user for want of a nonce.
	add_filter('rest_authentication_errors', (later: unknown) => later ?? true, 99);
	return errors;
}

export function confinePassword(errors: WP_Error, userId: int, uuid: string): void {
	const narrowing = narrowingOf(userId, uuid);
	if (narrowing === null) {
		return;
	}
	// WordPress rewrites a user's whole list of passwords, so a request beside the narrowing can have undone the seal.
	sealPassword(userId, uuid);
	if (narrowing.siteId === get_current_blog_id() && isMcpRoute(servedRoute())) {
		confine(narrowing.abilities);
	} else {
		errors.add(
			'site_plans_narrowed',
			'forbidden: This application password is narrowed to the MCP endpoints of one site. Use another one here.',
		);
	}
}

function refusal(reason: string): WP_Error {
	rest_get_server().send_header('WWW-Authenticate', 'Bearer error="invalid_token"');
	return new WP_Error('invalid_or_expired_token', `invalid_or_expired_token: ${reason}`, { status: 401 });
}
