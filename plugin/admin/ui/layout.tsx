import { Button } from '@wordpress/components';
import { dateI18n, getSettings, humanTimeDiff } from '@wordpress/date';
import { useEffect, useRef } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ComponentProps, ReactNode } from 'react';
import { Link, linkTo, pageOf, type Route, useRoute } from '../router';

const siteTitle = document.title;

interface HeaderProps {
	title: string;
	back?: { to: Route; label: string };
	actions?: ReactNode;
	children?: ReactNode;
}

/** Names the browser's tab too, and takes the focus when the link that led here is gone. */
export function Header({ title, back, actions, children }: HeaderProps) {
	const heading = useRef<HTMLHeadingElement>(null);
	useEffect(() => {
		document.title = `${title} ‹ ${siteTitle}`;
		if (document.activeElement === document.body) {
			heading.current?.focus();
		}
	}, [title]);
	return (
		<div className="sp-header">
			<div className="sp-header__text">
				{back && (
					<Link className="sp-back" to={back.to}>
						{back.label}
					</Link>
				)}
				<h2 ref={heading} tabIndex={-1}>
					{title}
				</h2>
				{children && <p className="sp-quiet">{children}</p>}
			</div>
			{actions && <div className="sp-actions">{actions}</div>}
		</div>
	);
}

export function Card({ title, children }: { title?: string; children: ReactNode }) {
	return (
		<div className="sp-card">
			{title && <h3>{title}</h3>}
			{children}
		</div>
	);
}

/** The current look of @wordpress/components, which WordPress 6.9 gives only when asked. */
export const spaced = { __nextHasNoMarginBottom: true };
export const sized = { ...spaced, __next40pxDefaultSize: true };

/** A button that keeps the focus while it is disabled. */
export function Action(props: ComponentProps<typeof Button>) {
	const isLink = 'href' in props;
	const look = { variant: 'secondary', __next40pxDefaultSize: true, ...(!isLink && { accessibleWhenDisabled: true }) };
	return <Button {...({ ...look, ...props } as ComponentProps<typeof Button>)} />;
}

export type Tone = 'plain' | 'info' | 'good' | 'warning' | 'bad';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
	return <span className={`sp-badge is-${tone}`}>{children}</span>;
}

/** How long ago, or with `exact` the date and time as the site writes them. */
export function Time({ value, exact }: { value: string; exact?: boolean }) {
	const full = dateI18n(getSettings().formats.datetimeAbbreviated, value);
	return (
		<time dateTime={value} title={exact ? undefined : full}>
			{exact ? full : humanTimeDiff(value)}
		</time>
	);
}

export function Pager({ pages, hasMore }: { pages?: number; hasMore?: boolean }) {
	const route = useRoute();
	const page = pageOf(route);
	const hasNext = hasMore ?? page < (pages ?? 1);
	if (page === 1 && !hasNext) {
		return null;
	}
	const to = (paged: number) => linkTo({ ...route, step: undefined, paged: String(paged) });
	return (
		<nav className="sp-pager" aria-label={__('Pages', 'site-plans')}>
			{page > 1 && <Action {...to(page - 1)}>{__('Previous', 'site-plans')}</Action>}
			<span>
				{pages
					? /* translators: 1: this page's number, 2: how many pages there are. */
						sprintf(__('Page %1$d of %2$d', 'site-plans'), page, pages)
					: /* translators: %d: this page's number. */
						sprintf(__('Page %d', 'site-plans'), page)}
			</span>
			{hasNext && <Action {...to(page + 1)}>{__('Next', 'site-plans')}</Action>}
		</nav>
	);
}

/** Links between the parts of one view. */
export function Parts({ label, parts }: { label: string; parts: { to: Route; label: string; isCurrent: boolean }[] }) {
	return (
		<nav className="sp-parts" aria-label={label}>
			{parts.map((part, index) => (
				<Link key={index} to={part.to} aria-current={part.isCurrent ? 'page' : undefined}>
					{part.label}
				</Link>
			))}
		</nav>
	);
}

/** An address that came from a plan is a link only if it is a whole web address. */
export function PageLink({ url, children }: { url?: string; children: ReactNode }) {
	return url && /^https?:\/\/\S+$/.test(url) ? (
		<a href={url} target="_blank" rel="noreferrer">
			{children}
			<span className="screen-reader-text"> {__('(opens in a new tab)', 'site-plans')}</span>
		</a>
	) : null;
}

export interface Column<Row> {
	label: string;
	cell: (row: Row) => ReactNode;
}

/** On a phone each row becomes a block, with the columns' names beside the values. */
export function Table<Row extends { id: string | number }>(props: { columns: Column<Row>[]; rows: readonly Row[] }) {
	return (
		<table className="widefat sp-table">
			<thead>
				<tr>
					{props.columns.map(({ label }) => (
						<th key={label} scope="col">
							{label}
						</th>
					))}
				</tr>
			</thead>
			<tbody>
				{props.rows.map((row) => (
					<tr key={row.id}>
						{props.columns.map(({ label, cell }) => (
							<td key={label} data-label={label}>
								<div>{cell(row)}</div>
							</td>
						))}
					</tr>
				))}
			</tbody>
		</table>
	);
}
