/** What a view shows while it loads, when it fails and when it has nothing. */
import { Button, Notice, Spinner } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { CallError } from '../../generated/admin/client';
import type { Query } from '../calls';
import { usePlainWords } from './words';

interface MessageProps {
	status: 'info' | 'success' | 'warning' | 'error';
	text: string;
	children?: ReactNode;
}

export function Message({ status, text, children }: MessageProps) {
	return (
		<Notice className="sp-message" status={status} isDismissible={false} spokenMessage={text}>
			<span>{text}</span> {children}
		</Notice>
	);
}

export function Problem({ error, retry }: { error?: CallError; retry?: () => void }) {
	const plain = usePlainWords();
	if (!error) {
		return null;
	}
	const noAnswer = __('The server gave no answer. It may be busy or offline. Try again in a moment.', 'site-plans');
	const known: Record<string, string | undefined> = {
		stale_revision: __('The plan moved on meanwhile, so nothing was done. Look at it again first.', 'site-plans'),
		invalid_json: noAnswer,
		fetch_error: noAnswer,
	};
	return (
		<Message status="error" text={known[error.code] ?? plain(error.message || noAnswer)}>
			{retry && error.code !== 'not_found' && (
				<Button variant="link" onClick={retry}>
					{__('Try again', 'site-plans')}
				</Button>
			)}
		</Message>
	);
}

export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
	return (
		<>
			<Problem error={query.error} retry={query.reload} />
			{query.data !== undefined && children(query.data)}
			{query.data === undefined && !query.error && (
				<p className="sp-loading" role="status">
					<Spinner /> {__('Loading…', 'site-plans')}
				</p>
			)}
		</>
	);
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
	return (
		<div className="sp-card sp-empty">
			<p className="sp-empty__title">{title}</p>
			{children}
		</div>
	);
}
