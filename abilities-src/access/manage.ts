/** Issuing, listing, narrowing and revoking connections, for the admin screen and WP-CLI. */
import { nearest } from '../schema/nearest';
import { selectRows, intOf } from '../storage/sql';
import { logActivity } from './activity';
import type { Caller, Scope } from './caller';
import { mcpMeta } from './confine';
import { isoTime, loginOf } from './display';
import { deletePassword, narrowingOf, narrowPassword, passwordConnection, uuidOf } from './passwords';
import { SCOPES, scopesAmong } from './scopes';
import {
	isAlive,
	issueToken,
	regrantToken,
	revokeToken,
	tokenById,
	tokenConnection,
	tokenIdOf,
	unrevokedTokens,
} from './tokens';
import type { Grant, Token } from './tokens';

export interface Connection {
	/** Such as `token:12`, or `password:` and a UUID. */
	readonly id: string;
	readonly type: 'token' | 'password';
	readonly name: string;
	readonly user_id: int;
	readonly user_login: string;
	readonly scopes: readonly Scope[];
	/** Other plugins' abilities that it may use on the MCP Adapter's server. */
	readonly abilities: readonly string[];
	/** False for an application password that is not narrowed: it also opens core's REST API and XML-RPC, which no gate covers. */
	readonly confined: boolean;
	readonly expired: boolean;
	/** Like the other times, in UTC and ISO 8601. */
	readonly created: string;
	readonly expires: string | null;
	/** To the minute for a token, and to the day for an application password. */
	readonly last_used: string | null;
}

export interface ConnectionRequest {
	/**
	 * What to call it, such as "Claude on my laptop".
	 * @minLength 1
	 * @maxLength 100
	 */
	readonly name: string;
	/**
	 * The user that it acts as. By default, you.
	 * @minimum 1
	 */
	readonly user_id?: int;
	/**
	 * By default, all.
	 * @minItems 1
	 */
	readonly scopes?: readonly Scope[];
	/** Other plugins' abilities that it may use on the MCP Adapter's server. By default, none. */
	readonly abilities?: readonly string[];
	/**
	 * Days until it expires. By default it never does.
	 * @minimum 1
	 * @maximum 3650
	 */
	readonly expires_in_days?: int;
}

export interface Issued {
	readonly connection: Connection;
	/** Shown this once. */
	readonly token: string;
}

export interface OtherAbility {
	readonly name: string;
	readonly label: string;
	readonly description: string;
}

export function createConnection(caller: Caller, request: ConnectionRequest): Issued {
	const name = trim(request.name);
	if (name === '' || Regex.test('/\\p{Cc}/u', name)) {
		fail('invalid_input', 'Give the connection a name, on one line.', 'name');
	}
	const userId = request.user_id ?? caller.userId;
	if (!isMember(userId)) {
		fail('not_found', `This site has no user ${userId}. Choose one of its users.`, 'user_id');
	}
	requireKeyholder(userId);
	const grant = grantOf(request.scopes ?? SCOPES, request.abilities ?? [], []);
	const issued = issueToken(
		userId,
		name,
		grant,
		request.expires_in_days === undefined ? 0 : time() + request.expires_in_days * DAY_IN_SECONDS,
	);
	const connection = connectionOf(tokenConnection(issued.id));
	record(caller, 'create-connection', connection);
	return { connection, token: issued.secret };
}

/** Tokens, newest first, then the application passwords that the current user may manage: at a shell, all. */
export function listConnections(): readonly Connection[] {
	const tokens = unrevokedTokens().filter((token) => get_userdata(token.userId) !== false);
	return [...tokens.map((token) => describeToken(token)), ...passwordConnections()];
}

/** Sets what a connection may do. An application password is confined like a token from then on. */
export function narrowConnection(
	caller: Caller,
	id: string,
	scopes: readonly Scope[],
	abilities: readonly string[] | null,
): Connection {
	const before = connectionOf(id);
	const grant = grantOf(scopes, abilities ?? before.abilities, before.abilities);
	if (
		grant.scopes.some((scope) => !before.scopes.includes(scope)) ||
		grant.abilities.some((name) => !before.abilities.includes(name))
	) {
		requireKeyholder(before.user_id);
	}
	const uuid = uuidOf(id);
	if (uuid === null) {
		regrantToken(tokenIdOf(id) ?? 0, grant);
	} else {
		narrowPassword(before.user_id, uuid, grant);
	}
	const connection = connectionOf(id);
	record(caller, 'narrow-connection', connection);
	return connection;
}

export function revokeConnection(caller: Caller, id: string): Connection {
	const connection = connectionOf(id);
	const uuid = uuidOf(id);
	if (uuid === null) {
		revokeToken(tokenIdOf(id) ?? 0);
	} else {
		deletePassword(connection.user_id, uuid);
	}
	record(caller, 'revoke-connection', connection);
	return connection;
}

/** The abilities of other plugins that the adapter's server can reach. */
export function otherAbilities(): readonly OtherAbility[] {
	return Object.entries(wp_get_abilities())
		.filter(([name, ability]) => isOthers(name) && mcpMeta(ability, 'public') === true)
		.map(([name, ability]) => ({ name, label: ability.get_label(), description: ability.get_description() }));
}

function isOthers(ability: string): boolean {
	return !ability.startsWith('site-plans/') && !ability.startsWith('mcp-adapter/');
}

/** An ability that is ticked already may stay so while its plugin is inactive. */
function grantOf(scopes: readonly Scope[], abilities: readonly string[], ticked: readonly string[]): Grant {
	const names = abilities.length === 0 ? [] : Object.keys(wp_get_abilities()).filter((name) => isOthers(name));
	const unknown = abilities.find((name) => !names.includes(name) && !ticked.includes(name));
	if (unknown !== undefined) {
		const near = nearest(unknown, names);
		fail(
			'invalid_input',
			`No other plugin has an ability "${unknown}". ${near === null ? 'Leave it out.' : `Did you mean "${near}"?`}`,
			'abilities',
		);
	}
	return {
		scopes: scopesAmong(scopes),
		abilities: abilities.filter((name, index) => abilities.indexOf(name) === index),
	};
}

/** A token acts as its user, so it takes what an application password for that user takes. */
function requireKeyholder(userId: int): void {
	if (!current_user_can('create_app_password', userId)) {
		fail(
			'forbidden',
			'You may not act as that user. Choose yourself, or ask someone who may edit that user.',
			'user_id',
		);
	}
}

function isMember(userId: int): boolean {
	return (
		get_userdata(userId) !== false && (!is_multisite() || is_user_member_of_blog(userId) || is_super_admin(userId))
	);
}

function connectionOf(id: string): Connection {
	const tokenId = tokenIdOf(id);
	const token = tokenId === null ? null : tokenById(tokenId);
	if (token !== null && token.revokedAt === 0) {
		return describeToken(token);
	}
	const password = uuidOf(id) === null ? undefined : passwordConnections().find((connection) => connection.id === id);
	if (password === undefined) {
		fail(
			'not_found',
			'There is no such connection, or it is revoked already. List the connections to see their IDs.',
			'id',
		);
	}
	return password;
}

function describeToken(token: Token): Connection {
	return {
		id: tokenConnection(token.id),
		type: 'token',
		name: token.name,
		user_id: token.userId,
		user_login: loginOf(token.userId),
		scopes: token.scopes,
		abilities: token.abilities,
		confined: true,
		expired: !isAlive(token),
		created: isoTime(token.createdAt),
		expires: token.expiresAt === 0 ? null : isoTime(token.expiresAt),
		last_used: token.lastUsedAt === 0 ? null : isoTime(token.lastUsedAt),
	};
}

function passwordConnections(): readonly Connection[] {
	return selectRows(
		`SELECT DISTINCT user_id FROM ${$wpdb.usermeta} WHERE meta_key = '_application_passwords' ORDER BY user_id`,
		[],
	)
		.map((row) => intOf(row, 'user_id'))
		.filter((userId) => isMember(userId) && (defined('WP_CLI') || current_user_can('list_app_passwords', userId)))
		.flatMap((userId) =>
			WP_Application_Passwords.get_user_application_passwords(userId).flatMap((password) =>
				describePassword(userId, password),
			),
		);
}

/** None for a password that is narrowed to another site. */
function describePassword(userId: int, password: ApplicationPassword): readonly Connection[] {
	const narrowing = narrowingOf(userId, password.uuid);
	if (narrowing !== null && narrowing.siteId !== get_current_blog_id()) {
		return [];
	}
	return [
		{
			id: passwordConnection(password.uuid),
			type: 'password',
			name: password.name,
			user_id: userId,
			user_login: loginOf(userId),
			scopes: narrowing?.scopes ?? SCOPES,
			abilities: narrowing?.abilities ?? [],
			confined: narrowing !== null,
			expired: false,
			created: isoTime(password.created),
			expires: null,
			last_used: password.last_used === null ? null : isoTime(password.last_used),
		},
	];
}

function record(caller: Caller, action: string, connection: Connection): void {
	const grants = [...connection.scopes, ...connection.abilities].join(', ');
	logActivity(caller, {
		action,
		outcome: 'done',
		planId: null,
		detail: `"${connection.name}" (${connection.id}) of ${connection.user_login}, with: ${grants}.`,
	});
}
