/** Tries the way in as a client would, and names what stands in it. */
import apiFetch from '@wordpress/api-fetch';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call, type Output } from '../../generated/admin/client';
import { useAction } from '../calls';
import { Action, Card } from '../ui/layout';
import { Message, Problem } from '../ui/states';

type Facts = Output<'inspect-endpoints'>;
type Finding = Omit<Facts['findings'][number], 'code'>;

interface Props {
	/** A connection that was just made. Without one, the administrator's own session signs the test in. */
	token?: string;
	onStart: () => void;
	onWorkingUrl: (url: string) => void;
}

export function ConnectionTest({ token, onStart, onWorkingUrl }: Props) {
	const [result, setResult] = useState<{ findings: Finding[]; url?: string }>();
	const action = useAction();
	const test = async () => {
		setResult(undefined);
		onStart();
		const found = await diagnose(token);
		setResult(found);
		if (found.url) {
			onWorkingUrl(found.url);
		}
	};
	return (
		<Card title={__('Trouble connecting?', 'site-plans')}>
			<p>
				{__('The test finds out whether this server lets an agent in, and what to do if it does not.', 'site-plans')}
			</p>
			<div className="sp-actions">
				<Action isBusy={action.busy} disabled={action.busy} onClick={() => action.run(test)}>
					{__('Test the connection', 'site-plans')}
				</Action>
			</div>
			<Problem error={action.error} />
			{result?.url && (
				<Message status="success" text={__('The test passed. Agents can connect at:', 'site-plans')}>
					<code>{result.url}</code>
				</Message>
			)}
			{result?.findings.map(({ blocking, cause, cure }) => (
				<Message key={cause} status={blocking ? 'error' : 'warning'} text={cause}>
					<p>{cure}</p>
				</Message>
			))}
		</Card>
	);
}

async function diagnose(token?: string): Promise<{ findings: Finding[]; url?: string }> {
	let facts: Facts;
	try {
		const headers = { Authorization: 'Bearer test' };
		facts = await apiFetch<Facts>({ path: '/site-plans/v1/admin/inspect-endpoints', method: 'POST', headers });
	} catch {
		// If this fails too, the header is not to blame, and its error is the one to show.
		await call('inspect-endpoints', {});
		const cause = __('Something in front of Site Plans refuses requests that carry a key.', 'site-plans');
		const cure = __(
			'If the whole site is behind a password, or a sign-in plugin checks every key, exempt /site-plans/v1/ from it.',
			'site-plans',
		);
		return { findings: [{ blocking: true, cause, cure }] };
	}
	const findings: Finding[] = [...facts.findings];
	if (findings.some(({ blocking }) => blocking)) {
		return { findings };
	}
	const status = await ping(facts.url, token);
	if (status === 200) {
		return { findings, url: facts.url };
	}
	if ((await ping(facts.fallback_url, token)) === 200) {
		const cause = __('The server does not pass addresses with /wp-json/ on to WordPress.', 'site-plans');
		const cure = __('Use the address above. Configurations on this page now have it.', 'site-plans');
		return { findings: [...findings, { blocking: false, cause, cure }], url: facts.fallback_url };
	}
	const cause = sprintf(
		/* translators: 1: an address, 2: an HTTP status such as 403, or 0 for no answer. */
		__('The address %1$s did not let the test in (status %2$d).', 'site-plans'),
		facts.url,
		status,
	);
	const cure = __(
		'A firewall or a security plugin probably blocks it. Allow POST requests to that address, or ask your host to.',
		'site-plans',
	);
	return { findings: [{ blocking: true, cause, cure }, ...findings] };
}

/** 200 only for a true MCP answer. */
async function ping(url: string, token?: string): Promise<number> {
	const response = await apiFetch<unknown, false>({
		url,
		method: 'POST',
		parse: false,
		data: { jsonrpc: '2.0', id: 1, method: 'ping' },
		...(token && { credentials: 'omit', headers: { Authorization: `Bearer ${token}` } }),
	}).catch((thrown: unknown) => (thrown instanceof Response ? thrown : null));
	if (!response?.ok) {
		return response?.status ?? 0;
	}
	return (await response.text()).includes('"jsonrpc"') ? 200 : 404;
}
