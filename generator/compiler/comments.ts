import { ts } from 'ts-morph';

function print(file: ts.SourceFile, ranges: readonly ts.CommentRange[] = []): string[] {
	return ranges
		.map(({ pos, end }) => file.text.slice(pos, end))
		.filter((text) => !/^\W*(eslint-|prettier-ignore)/.test(text))
		.map((text) => (text.startsWith('//') ? text.replaceAll('?>', '? >') : text));
}

/** The comments before a node, apart from those that a blank line sets off at the top of the file. */
function rangesBefore(node: ts.Node): { header: ts.CommentRange[]; own: ts.CommentRange[] } {
	const { text } = node.getSourceFile();
	const ranges = ts.getLeadingCommentRanges(text, node.pos) ?? [];
	const count = node.pos === 0 ? ranges.findIndex(({ end }) => /^\r?\n\r?\n/.test(text.slice(end, end + 4))) + 1 : 0;
	return { header: ranges.slice(0, count), own: ranges.slice(count) };
}

export function commentsBefore(node: ts.Node): string[] {
	return print(node.getSourceFile(), rangesBefore(node).own);
}

export function fileComments(file: ts.SourceFile): string[] {
	const [first] = file.statements;
	const { header, own } = rangesBefore(first);
	return print(file, header.length === 0 && ts.isImportDeclaration(first) ? own : header);
}

/** The code with the comments that stand before and beside its source. */
export function withComments(node: ts.Node, code: string): string {
	const file = node.getSourceFile();
	const beside = print(file, ts.getTrailingCommentRanges(file.text, node.end + Number(file.text[node.end] === ',')));
	return [...commentsBefore(node), beside.length === 0 ? code : `${code} ${beside.join(' ')}\n`].join('\n');
}

/** The comments at the end of a block, after its last statement. */
export function closingComments(block: ts.Block): string[] {
	const file = block.getSourceFile();
	return print(file, ts.getLeadingCommentRanges(file.text, block.statements.end));
}

export function followsBlankLine(node: ts.Node): boolean {
	return /^[^\n]*\n\s*\n/.test(node.getSourceFile().text.slice(node.pos, node.getStart()));
}

/** A member's comments, with these tags added to its docblock. */
export function docblock(node: ts.Node, tags: readonly string[]): string {
	const comments = commentsBefore(node);
	if (tags.length === 0) {
		return comments.join('\n');
	}
	const source = comments.at(-1)?.startsWith('/**') ? comments.pop() : undefined;
	const text = source
		?.slice(3, -2)
		.trim()
		.split('\n')
		.map((line) => line.replace(/^\s*\* ?/, ''));
	const lines = text ? [...text, '', ...tags] : tags;
	const block =
		lines.length === 1 ? [`/** ${lines[0]} */`] : ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'];
	return [...comments, ...block].join('\n');
}
