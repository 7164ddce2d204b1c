import { Engine } from 'php-parser';
import ts from 'typescript';

/** A call in the source. An argument that is not a literal string is undefined. */
interface Call {
	name: string;
	args: (string | undefined)[];
	line: number;
}

const domain = 'site-plans';

/** What each argument of WordPress's translation functions is. Each also comes as `esc_html…` or `esc_attr…`. */
const signatures = new Map([
	['__', ['msgid', 'domain']],
	['_e', ['msgid', 'domain']],
	['_x', ['msgid', 'msgctxt', 'domain']],
	['_n', ['msgid', 'msgid_plural', 'count', 'domain']],
	['_nx', ['msgid', 'msgid_plural', 'count', 'msgctxt', 'domain']],
]);

/** The .pot file for a plugin's files, by path. Scripts are read as built, since WordPress finds translations by that path. */
export function translationTemplate(files: ReadonlyMap<string, Buffer>): string {
	const entries = new Map<string, { comments: Set<string>; body: string }>();
	const add = (message: Record<string, string | undefined>, comments: string[]) => {
		const key = JSON.stringify([message.msgctxt, message.msgid]);
		const known = entries.get(key);
		entries.set(key, {
			comments: new Set([...(known?.comments ?? []), ...comments]),
			body: known === undefined || message.msgid_plural ? bodyOf(message) : known.body,
		});
	};
	for (const [path, content] of files) {
		const source = content.toString();
		for (const [, header, msgid] of path === `${domain}.php`
			? source.matchAll(/(Plugin Name|Description): +(.+)/g)
			: []) {
			add({ msgid }, [`#. ${header}`]);
		}
		for (const call of callsIn(path, source)) {
			const roles = signatures.get(call.name.replace(/^esc_(html|attr)/, '')) ?? [];
			const message = Object.fromEntries(roles.map((role, index) => [role, call.args[index]]));
			if (message.domain === domain && message.msgid) {
				add(message, [...noteFor(call, source), `#: ${path}:${call.line}`]);
			}
		}
	}
	const header = `Project-Id-Version: Site Plans\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\nX-Domain: ${domain}\n`;
	return [
		`msgid ""\nmsgstr ${JSON.stringify(header)}\n`,
		...[...entries.values()].map(({ comments, body }) => `${[...comments].sort().join('\n')}\n${body}\n`),
	].join('\n');
}

function bodyOf(message: Record<string, string | undefined>): string {
	return [
		...['msgctxt', 'msgid', 'msgid_plural']
			.filter((field) => message[field] !== undefined)
			.map((field) => `${field} ${JSON.stringify(message[field])}`),
		...(message.msgid_plural ? ['msgstr[0] ""', 'msgstr[1] ""'] : ['msgstr ""']),
	].join('\n');
}

/** The comment for translators that stands just above a call with placeholders. */
function noteFor(call: Call, source: string): string[] {
	const above = source.split('\n').slice(Math.max(0, call.line - 3), call.line);
	const note = above.findLast((line) => line.includes('translators:'))?.match(/(translators:.*?)\s*(\*\/|$)/)?.[1];
	return note && call.args.join().includes('%') ? [`#. ${note}`] : [];
}

function callsIn(path: string, source: string): Call[] {
	if (path.endsWith('.php')) {
		return phpCalls(new Engine({ ast: { withPositions: true } }).parseCode(source, path));
	}
	return path.endsWith('.js') ? scriptCalls(ts.createSourceFile(path, source, ts.ScriptTarget.Latest)) : [];
}

interface PhpCall {
	kind: 'call';
	what: { name?: unknown };
	arguments: { kind: string; value: string }[];
	loc: { start: { line: number } };
}

function phpCalls(node: unknown): Call[] {
	if (typeof node !== 'object' || node === null) {
		return [];
	}
	const inner = Object.values(node).flatMap(phpCalls);
	if (!('kind' in node) || node.kind !== 'call') {
		return inner;
	}
	const call = node as PhpCall;
	const args = call.arguments.map(({ kind, value }) => (kind === 'string' ? value : undefined));
	return [{ name: String(call.what.name).replace(/^\\/, ''), args, line: call.loc.start.line }, ...inner];
}

/** A bundle calls them as `(0, i18n.__)(…)`. */
function scriptCalls(file: ts.SourceFile): Call[] {
	const calls: Call[] = [];
	const visit = (node: ts.Node): void => {
		if (ts.isCallExpression(node)) {
			calls.push({
				name: /(\w+)\)?$/.exec(node.expression.getText(file).slice(-20))?.[1] ?? '',
				args: node.arguments.map((arg) => (ts.isStringLiteralLike(arg) ? arg.text : undefined)),
				line: file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1,
			});
		}
		ts.forEachChild(node, visit);
	};
	visit(file);
	return calls;
}
