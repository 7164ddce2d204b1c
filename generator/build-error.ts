import type { ts } from 'ts-morph';
import type { Diagnostic } from './compiler';

/** A fault in the source, at the node where it can be mended. The message ends with the fix. */
export class BuildError extends Error implements Diagnostic {
	readonly file: string;
	readonly line: number;

	constructor(node: ts.Node, message: string) {
		super(message);
		const source = node.getSourceFile();
		this.file = source.fileName;
		this.line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
	}
}

/** Runs `work` on every item, so that one build reports all faults. */
export function collect<T, R>(items: readonly T[], errors: Diagnostic[], work: (item: T) => readonly R[]): R[] {
	return items.flatMap((item) => {
		try {
			return work(item);
		} catch (error) {
			if (!(error instanceof BuildError)) {
				throw error;
			}
			errors.push(error);
			return [];
		}
	});
}
