import { ts } from 'ts-morph';
import { commentsBefore } from '../comments';
import type { Context } from '../context';
import * as diagnostics from '../diagnostics';
import { expect, isNullish, shapesOf } from '../types';

const NUMERIC = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

export function transformSwitch(context: Context, node: ts.SwitchStatement): string {
	const subject = expect(context, node.expression, ['string', 'null', 'undefined'], () => diagnostics.switchSubject);
	const mayBeNull = shapesOf(context, node.expression).some(isNullish);
	const clauses = node.caseBlock.clauses.map((clause) => {
		const label = ts.isCaseClause(clause)
			? `case ${transformLabel(context, clause.expression, mayBeNull)}:`
			: 'default:';
		return [...commentsBefore(clause), label, context.statements(clause.statements)].join('\n').trimEnd();
	});
	return `switch (${subject}) {\n${clauses.join('\n')}\n}`;
}

function transformLabel(context: Context, node: ts.Expression, mayBeNull: boolean): string {
	const type = context.typeOf(node);
	const isExact = type.isStringLiteral() && !NUMERIC.test(type.value) && !(mayBeNull && type.value === '');
	return isExact ? context.expression(node) : context.refuse(node, diagnostics.switchLabel);
}
