/** What locking a file takes, for sites on SQLite. */

declare const DB_NAME: string;
declare const LOCK_EX: int;
declare const LOCK_NB: int;

declare function usleep(microseconds: int): void;

declare class SplFileObject {
	constructor(path: string, mode: string);
	eof(): boolean;
	fgets(): string;
	fwrite(text: string): int | false;
	flock(operation: int): boolean;
}
declare const LOCK_UN: int;
