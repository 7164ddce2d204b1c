import { ts } from 'ts-morph';
import { type Context, helper, isPath } from '../context';
import * as diagnostics from '../diagnostics';
import { isInt } from '../integers';
import { escapeDoubleQuoted, phpString } from '../literal';
import { expect, shapesOf } from '../types';

/** A string or number, for a place where PHP makes it text or an array key. */
export function transformAsText(context: Context, node: ts.Expression): string {
	const code = expect(context, node, ['string', 'number'], diagnostics.textOnly);
	const shapes = shapesOf(context, node);
	const isExact = !shapes.includes('number') || (shapes.length === 1 && isInt(context, node));
	return isExact ? code : helper(context, 'text', code);
}

export function transformTemplate(context: Context, node: ts.TemplateExpression): string {
	const spans = node.templateSpans.map((span) => ({
		code: transformAsText(context, span.expression),
		text: span.literal.text,
	}));
	if (spans.every(({ code }) => isPath(code))) {
		const rest = spans.map(({ code, text }) => `{${code}}${escapeDoubleQuoted(text)}`);
		const texts = [node.head.text, ...spans.map(({ text }) => text)];
		// Quotes would need escapes, and a backslash before a brace confuses the layout step.
		if (!texts.some((text) => /["\\]/.test(text))) {
			return `"${escapeDoubleQuoted(node.head.text)}${rest.join('')}"`;
		}
	}
	const parts = [phpString(node.head.text), ...spans.flatMap(({ code, text }) => [code, phpString(text)])].filter(
		(part) => part !== "''",
	);
	const mayBeInt = parts.length === 1 && node.templateSpans.some((span) => isInt(context, span.expression));
	return mayBeInt ? `strval(${parts[0]})` : `(${parts.join(' . ') || "''"})`;
}
