import type { Caller, Scope } from './caller';
import { syncCapabilities } from './capabilities';
import { BUILT_IN, CLIENT_PREFIX, describeConnection } from './connections';
import { narrowingOf, parseNarrowing, passwordConnection, uuidOf } from './passwords';
import { ADMIN_ROUTES, servedRoute } from './routes';
import { SCOPES, scopesAmong } from './scopes';
import { adoptSettings } from './settings';
import type { StoredGrants } from './stored-grants';
import { storedGrants } from './stored-grants';
import { tokenConnection, tokenIdOf } from './tokens';
import type { Token } from './tokens';

const presented = new Cell<Token | null>(null);
const atPrompt = new Cell<boolean>(false);

/** Makes this request the token's. */
export function signInWith(token: Token): void {
	presented.set(token);
	wp_set_current_user(token.userId);
}

/** For our own WP-CLI commands, whose caller is a person. Other commands, such as the adapter's STDIO server, have none. */
export function enterPrompt(): void {
	atPrompt.set(true);
}

export function tokenCaller(token: Token): Caller {
	return {
		userId: token.userId,
		connection: tokenConnection(token.id),
		name: token.name,
		scopes: token.scopes,
		isPerson: false,
	};
}

/** Under WP-CLI: whether this process is the adapter's STDIO server. */
export function isStdio(): boolean {
	return WP_CLI.get_runner().arguments[0] === 'mcp-adapter';
}

export function currentCaller(): Caller {
	const userId = get_current_user_id();
	const token = presented.get();
	if (token !== null) {
		return tokenCaller(token);
	}
	const uuid = rest_get_authenticated_app_password();
	if (uuid !== null) {
		const connection = passwordConnection(uuid);
		const name = describeConnection(userId, connection) ?? connection;
		return { userId, connection, name, scopes: narrowingOf(userId, uuid)?.scopes ?? SCOPES, isPerson: false };
	}
	if (defined('WP_CLI')) {
		return builtIn(isStdio() ? 'stdio' : 'wp-cli', atPrompt.get());
	}
	return (
		namedClient(userId) ??
		(wp_validate_auth_cookie('', 'logged_in') === userId
			? builtIn('wp-admin', isAdminScreen())
			: builtIn('other', false))
	);
}

/** The caller as it stands now. One query brings the connection, the settings and the user's capabilities up to date. */
export function refreshCaller(caller: Caller): Caller {
	const id = tokenIdOf(caller.connection);
	const uuid = uuidOf(caller.connection);
	const grants = storedGrants(caller);
	adoptSettings(grants.settings);
	syncCapabilities(caller.userId, grants);

	const scopes = id !== null ? tokenScopes(grants) : uuid !== null ? passwordScopes(grants, uuid) : caller.scopes;
	if (scopes === null) {
		fail(
			'forbidden',
			`The connection "${caller.name}" has been revoked or has expired. Ask an administrator for a new one.`,
		);
	}
	return { ...caller, scopes, isPerson: caller.isPerson && current_user_can('manage_options') };
}

function tokenScopes({ scopes }: StoredGrants): readonly Scope[] | null {
	return scopes === null ? null : scopesAmong(explode(',', scopes));
}

function passwordScopes(grants: StoredGrants, uuid: string): readonly Scope[] | null {
	const narrowing = parseNarrowing(grants.narrowing);
	if (!grants.passwords.includes(uuid) || (narrowing !== null && narrowing.siteId !== get_current_blog_id())) {
		return null;
	}
	return narrowing?.scopes ?? SCOPES;
}

function builtIn(connection: string, attended: boolean): Caller {
	return {
		userId: get_current_user_id(),
		connection,
		name: BUILT_IN[connection] ?? connection,
		scopes: SCOPES,
		isPerson: attended && current_user_can('manage_options'),
	};
}

/** The nonce is checked here too, since WordPress skips its own check once any plugin vouches for a request. */
function isAdminScreen(): boolean {
	const nonce = $_SERVER['HTTP_X_WP_NONCE'] ?? $_GET['_wpnonce'];
	return (
		servedRoute().startsWith(ADMIN_ROUTES) && typeof nonce === 'string' && wp_verify_nonce(nonce, 'wp_rest') !== false
	);
}

function namedClient(userId: int): Caller | null {
	const client = apply_filters('site_plans_client', null, userId);
	if (client == null) {
		return null;
	}
	const fields = isRecord(client) ? client : {};
	const id = fields['id'];
	const name = fields['name'];
	const scopes = fields['scopes'] ?? SCOPES;
	if (typeof id !== 'string' || !Regex.test('/^[!-~]{1,90}$/D', id) || !isList(scopes)) {
		fail(
			'forbidden',
			'A plugin gave the site_plans_client filter a malformed client. It must return null, or an array with an "id" of 1 to 90 ASCII characters and optionally a "name" and a list of "scopes".',
		);
	}
	return {
		userId,
		connection: `${CLIENT_PREFIX}${id}`,
		name: typeof name === 'string' ? name : id,
		scopes: scopesAmong(scopes),
		isPerson: false,
	};
}
