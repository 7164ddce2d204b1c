/** Before and after, side by side. Every value is shown as text. */
import { Button } from '@wordpress/components';
import { useContext, useMemo, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Output } from '../../generated/admin/client';
import type { Query } from '../calls';
import { Loaded } from '../ui/states';
import { capitalized } from '../ui/words';
import { MayHideMarkup, TAG, wordsOnly } from './markup';
import { fieldLabel, targetName, valueText } from './values';
import { type Part, wordDiff } from './word-diff';

/** Unchanged text is folded to this many characters on each side of a change. */
const CONTEXT = 90;
/** Longer texts get no element for each tag. */
const DIMMED_LENGTH = 30_000;
/** Longer texts scroll. */
const LONG_TEXT = 900;

type Comparison = Output<'compare-plan-step'>;
type Field = Comparison['targets'][number]['fields'][number];

export function Changes({ query }: { query: Query<Comparison> }) {
	return (
		<Loaded query={query}>
			{({ whole, targets }) => (
				<>
					{targets.map(({ target, fields }, index) => (
						<Fields key={index} target={target} fields={fields} isNamed={targets.length > 1} />
					))}
					{whole && targets.length === 0 && <p className="sp-quiet">{__('No field changes.', 'site-plans')}</p>}
					{!whole && (
						<p className="sp-quiet">
							{__(
								'This step cannot be worked out on the site as it is now. Any values here are from its first preview, and long ones are cut short.',
								'site-plans',
							)}
						</p>
					)}
				</>
			)}
		</Loaded>
	);
}

interface FieldsProps {
	target: string;
	fields: readonly Field[];
	isNamed?: boolean;
	/** The headings of the two sides. */
	sides?: [string, string];
}

export function Fields({ target, fields, isNamed, sides }: FieldsProps) {
	const [before, after] = sides ?? [__('Before', 'site-plans'), __('After', 'site-plans')];
	const columns = {
		removed: fields.some((field) => field.before != null) ? before : undefined,
		added: fields.some((field) => field.after != null) ? after : undefined,
	};
	if (!columns.added && !sides) {
		columns.removed = __('What is removed', 'site-plans');
	}
	return (
		<table className={columns.removed && columns.added ? 'sp-fields' : 'sp-fields is-one-sided'}>
			<caption className={isNamed ? undefined : 'screen-reader-text'}>{capitalized(targetName(target))}</caption>
			<thead>
				<tr>
					<th scope="col">{__('Field', 'site-plans')}</th>
					{columns.removed && <th scope="col">{columns.removed}</th>}
					{columns.added && <th scope="col">{columns.added}</th>}
				</tr>
			</thead>
			<tbody>
				{fields.map((field, index) => (
					<FieldRow key={index} field={field} label={fieldLabel(field.field)} columns={columns} />
				))}
			</tbody>
		</table>
	);
}

type Side = 'removed' | 'added';

function FieldRow({ field, label, columns }: { field: Field; label: string; columns: Partial<Record<Side, string>> }) {
	const texts = useMemo(() => [field.before, field.after].map((value) => valueText(field.field, value)), [field]);
	const words = useMemo(() => wordsOnly(texts[0], texts[1]), [texts]);
	const [hidesMarkup, setHidesMarkup] = useState(useContext(MayHideMarkup));
	const [before, after] = (hidesMarkup && words) || texts;
	const parts = useMemo(() => wordDiff(before, after), [before, after]);
	const [isWhole, setWhole] = useState(false);
	const folded = parts.map((part, index) => fold(part, index === 0, index === parts.length - 1));
	const canFold = folded.some((part, index) => part !== parts[index]);
	return (
		<tr>
			<th scope="row">
				{label}
				{words && (
					<Button variant="link" onClick={() => setHidesMarkup(!hidesMarkup)}>
						{hidesMarkup ? __('Show the code', 'site-plans') : __('Show only words', 'site-plans')}
					</Button>
				)}
				{canFold && (
					<Button variant="link" onClick={() => setWhole(!isWhole)}>
						{isWhole ? __('Show only changes', 'site-plans') : __('Show all text', 'site-plans')}
					</Button>
				)}
			</th>
			{(['removed', 'added'] as const).map(
				(side) =>
					columns[side] && (
						<td key={side} data-label={columns[side]}>
							<Text parts={isWhole ? parts : folded} side={side} isMarked={Boolean(columns.removed && columns.added)} />
						</td>
					),
			)}
		</tr>
	);
}

function fold(part: Part, isFirst: boolean, isLast: boolean): Part {
	if (part.change !== 'same' || part.text.length < CONTEXT * 3) {
		return part;
	}
	const head = isFirst ? '' : `${part.text.slice(0, CONTEXT).replace(/<[^>]*$|\S{1,30}$/, '')}\n`;
	const tail = isLast ? '' : `\n${part.text.slice(-CONTEXT).replace(/^[^<]*>|^\S{0,30} ?/, '')}`;
	return { ...part, text: `${head}⋯${tail}` };
}

function Text({ parts, side, isMarked }: { parts: Part[]; side: Side; isMarked: boolean }) {
	const shown = parts.filter(({ change }) => change === 'same' || change === side);
	const whole = shown.map(({ text }) => text).join('');
	if (whole === '') {
		return <span className="sp-quiet">{__('(empty)', 'site-plans')}</span>;
	}
	const tags = whole.length > DIMMED_LENGTH ? [] : [...whole.matchAll(TAG)];
	const Mark = side === 'added' ? 'ins' : 'del';
	let offset = 0;
	const isLong = whole.length > LONG_TEXT;
	return (
		<div className={isLong ? 'sp-text is-long' : 'sp-text'} tabIndex={isLong ? 0 : undefined}>
			{shown.map(({ text, change }, index) => {
				const content = dimTags(text, offset, tags);
				offset += text.length;
				return change === 'same' || !isMarked ? <span key={index}>{content}</span> : <Mark key={index}>{content}</Mark>;
			})}
		</div>
	);
}

/** Markup stays in view, in small print, so that the words stand out. `text` starts at `offset` of what `tags` were found in. */
function dimTags(text: string, offset: number, tags: RegExpExecArray[]): ReactNode[] {
	const nodes: ReactNode[] = [];
	let done = 0;
	for (const tag of tags) {
		const [from, to] = [Math.max(0, tag.index - offset), Math.min(text.length, tag.index + tag[0].length - offset)];
		if (from < to) {
			nodes.push(
				text.slice(done, from),
				<span key={from} className="sp-tag">
					{text.slice(from, to)}
				</span>,
			);
			done = to;
		}
	}
	return [...nodes, text.slice(done)];
}
