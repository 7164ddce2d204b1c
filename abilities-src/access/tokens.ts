/** Bearer tokens. The table belongs to one site, so a token does too. */
import { execute, intOf, selectRow, selectRows, table, textOf } from '../storage/sql';
import type { Row } from '../storage/sql';
import type { Scope } from './caller';
import { scopesAmong } from './scopes';

/** What a token or a narrowed application password may do. */
export interface Grant {
	readonly scopes: readonly Scope[];
	/** Other plugins' abilities, on the adapter's server. */
	readonly abilities: readonly string[];
}

export interface Token extends Grant {
	readonly id: int;
	readonly userId: int;
	readonly name: string;
	readonly createdAt: int;
	/** Like the two after it, 0 for never. */
	readonly expiresAt: int;
	readonly revokedAt: int;
	readonly lastUsedAt: int;
}

export function tokenConnection(id: int): string {
	return `token:${id}`;
}

/** Null for another sort of connection. */
export function tokenIdOf(connection: string): int | null {
	const match = Regex.match('/^token:([1-9]\\d{0,17})$/D', connection);
	return match === null ? null : intval(match[1] ?? '0');
}

/** Returns the secret, which nothing can show again. */
export function issueToken(
	userId: int,
	name: string,
	grant: Grant,
	expiresAt: int,
): { readonly id: int; readonly secret: string } {
	const secret = `siteplans_${bin2hex(random_bytes(24))}`;
	execute(
		`INSERT INTO ${table('connections')} (token_hash, user_id, name, scopes, abilities, created_at, expires_at) VALUES (%s, %d, %s, %s, %s, %d, %d)`,
		[hash('sha256', secret), userId, name, grant.scopes.join(','), grant.abilities.join(','), time(), expiresAt],
	);
	return { id: $wpdb.insert_id, secret };
}

export function tokenBySecret(secret: string): Token | null {
	const row = selectRow(`SELECT * FROM ${table('connections')} WHERE token_hash = %s`, [hash('sha256', secret)]);
	return row === null ? null : tokenOf(row);
}

export function tokenById(id: int): Token | null {
	const row = selectRow(`SELECT * FROM ${table('connections')} WHERE id = %d`, [id]);
	return row === null ? null : tokenOf(row);
}

export function unrevokedTokens(): readonly Token[] {
	return selectRows(`SELECT * FROM ${table('connections')} WHERE revoked_at = 0 ORDER BY id DESC`, []).map((row) =>
		tokenOf(row),
	);
}

export function isAlive(token: Token): boolean {
	return token.revokedAt === 0 && (token.expiresAt === 0 || token.expiresAt > time());
}

export function regrantToken(id: int, grant: Grant): void {
	execute(`UPDATE ${table('connections')} SET scopes = %s, abilities = %s WHERE id = %d`, [
		grant.scopes.join(','),
		grant.abilities.join(','),
		id,
	]);
}

export function revokeToken(id: int): void {
	execute(`UPDATE ${table('connections')} SET revoked_at = %d WHERE id = %d AND revoked_at = 0`, [time(), id]);
}

export function noteUse(token: Token): void {
	if (token.lastUsedAt <= time() - MINUTE_IN_SECONDS) {
		execute(`UPDATE ${table('connections')} SET last_used_at = %d WHERE id = %d`, [time(), token.id]);
	}
}

function tokenOf(row: Row): Token {
	return {
		id: intOf(row, 'id'),
		userId: intOf(row, 'user_id'),
		name: textOf(row, 'name'),
		scopes: scopesAmong(explode(',', textOf(row, 'scopes'))),
		abilities: explode(',', textOf(row, 'abilities')).filter((name) => name !== ''),
		createdAt: intOf(row, 'created_at'),
		expiresAt: intOf(row, 'expires_at'),
		revokedAt: intOf(row, 'revoked_at'),
		lastUsedAt: intOf(row, 'last_used_at'),
	};
}
