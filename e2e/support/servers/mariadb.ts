import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, createConnection, format } from 'mysql2/promise';
import { isRoot, startDaemon } from './daemon';
import type { Database, Row } from './database';

const hasty = [
	'--innodb-file-per-table=0',
	'--innodb-stats-persistent=0',
	'--innodb-doublewrite=0',
	'--innodb-flush-log-at-trx-commit=0',
	'--innodb-flush-method=nosync',
	'--debug-no-sync',
];

interface TableState {
	definition: string;
	checksum: string;
}

/**
 * A MariaDB on a socket in a private folder. With no accounts it needs no system tables, so it starts on an empty data
 * folder. Unless `durable`, it does not wait for the disk: tests kill PHP, never the database.
 */
export async function startMariaDb(folder: string, durable = false): Promise<Database> {
	const socketPath = join(folder, 'mariadb.sock');
	const data = join(folder, 'mariadb');
	mkdirSync(data);
	const daemon = await startDaemon(
		'mariadb',
		[
			'--no-defaults',
			...(isRoot ? ['--user=root'] : []),
			`--datadir=${data}`,
			`--tmpdir=${folder}`,
			`--socket=${socketPath}`,
			'--skip-networking',
			'--skip-grant-tables',
			'--character-set-server=utf8mb4',
			'--max-allowed-packet=128M',
			'--innodb-log-file-size=32M',
			...(durable ? [] : hasty),
		],
		folder,
		socketPath,
	);
	const connection = await createConnection({
		socketPath,
		user: 'root',
		charset: 'utf8mb4',
		multipleStatements: true,
		typeCast: (field) => field.string('utf8'),
	});
	await connection.query("CREATE DATABASE wordpress; USE wordpress; SET sql_mode = ''");
	return {
		constants: { DB_HOST: `localhost:${socketPath}` },
		query: (sql) => select(connection, sql),
		snapshot: () => snapshot(connection),
		async stop() {
			connection.destroy();
			await daemon.stop();
		},
	};
}

async function select(connection: Connection, sql: string): Promise<Row[]> {
	const [rows] = await connection.query(sql);
	return Array.isArray(rows) ? (rows as Row[]) : [];
}

let snapshots = 0;

/** Copies the tables to a database of their own. Restoring rebuilds only those that differ. */
async function snapshot(connection: Connection): Promise<() => Promise<void>> {
	const copy = `snapshot_${++snapshots}`;
	const saved = await describe(connection);
	await connection.query(
		[
			format('CREATE DATABASE ??', [copy]),
			...[...saved.keys()].map((name) => format('CREATE TABLE ??.?? AS SELECT * FROM ??', [copy, name, name])),
		].join(';'),
	);
	return async () => {
		const current = await describe(connection);
		const differs = (name: string) => JSON.stringify(current.get(name)) !== JSON.stringify(saved.get(name));
		const statements = [
			...[...current.keys()].filter(differs).map((name) => format('DROP TABLE ??', [name])),
			...[...saved]
				.filter(([name]) => differs(name))
				.flatMap(([name, { definition }]) => [
					definition,
					format('INSERT INTO ?? SELECT * FROM ??.??', [name, copy, name]),
				]),
		];
		await connection.query(['DO 0', ...statements].join(';'));
	};
}

/** A definition includes the table's next ID. */
async function describe(connection: Connection): Promise<Map<string, TableState>> {
	await settle(connection);
	const names = (await select(connection, 'SHOW TABLES')).map((row) => String(Object.values(row)[0]));
	const [replies] = await connection.query(
		[format('CHECKSUM TABLE ??', [names]), ...names.map((name) => format('SHOW CREATE TABLE ??', [name]))].join(';'),
	);
	const [checksums, ...definitions] = replies as unknown as Record<string, string>[][];
	return new Map(
		names.map((name, index) => [
			name,
			{ definition: definitions[index][0]['Create Table'], checksum: checksums[index].Checksum },
		]),
	);
}

/** A request may outlive its reply, or its client. Gives those a moment, then cuts them off, which frees their locks. */
async function settle(connection: Connection): Promise<void> {
	const others = () =>
		select(
			connection,
			"SELECT id FROM information_schema.processlist WHERE db = 'wordpress' AND id <> CONNECTION_ID()",
		);
	for (let attempt = 0; attempt < 300; attempt++) {
		if ((await others()).length === 0) {
			return;
		}
		await sleep(10);
	}
	await Promise.allSettled((await others()).map(({ id }) => connection.query(`KILL ${id}`)));
}
