/** A new connection's configuration. Its token is held in memory only, and shown this once. */
import { Button, CheckboxControl, Spinner } from '@wordpress/components';
import { useCopyToClipboard } from '@wordpress/compose';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Output } from '../../generated/admin/client';
import { Action, spaced } from '../ui/layout';
import { Message } from '../ui/states';
import { type Client, clients } from './clients';

export interface Issued extends Output<'create-connection'> {
	client: Client;
	endpoints: Output<'inspect-endpoints'>;
}

interface Props {
	issued: Issued;
	/** The address that the connection test found to work. */
	workingUrl?: string;
	/** Undefined when that cannot be told. */
	isUsed?: boolean;
	onDone: () => void;
}

export function Setup({ issued, workingUrl, isUsed, onDone }: Props) {
	const { endpoints, connection, token } = issued;
	const [client, setClient] = useState(issued.client);
	const [viaAdapter, setViaAdapter] = useState(connection.abilities.length > 0);
	const url = (viaAdapter && endpoints.adapter_url) || (workingUrl ?? endpoints.url);
	const text = client.configuration({ name: endpoints.server_name, url, token });
	const [copied, setCopied] = useState('');
	const copy = useCopyToClipboard<HTMLButtonElement>(text, () => setCopied(text));
	const heading = useRef<HTMLHeadingElement>(null);
	useEffect(() => heading.current?.focus(), []);
	return (
		<div className="sp-card">
			<h3 ref={heading} tabIndex={-1}>
				{
					/* translators: %s: a connection's name. */
					sprintf(__('“%s” is ready. Now add it to your app', 'site-plans'), connection.name)
				}
			</h3>
			<div className="sp-parts" role="group" aria-label={__('Your app', 'site-plans')}>
				{clients.map((each) => (
					<button key={each.label} type="button" aria-pressed={each === client} onClick={() => setClient(each)}>
						{each.label}
					</button>
				))}
			</div>
			<p>
				{client.where}{' '}
				{text.startsWith('{') && __('If the file lists servers already, add this one beside them.', 'site-plans')}
			</p>
			<pre className="sp-code" data-testid="configuration">
				{text}
			</pre>
			{endpoints.adapter_url && (
				<CheckboxControl
					{...spaced}
					label={__('Connect through the MCP Adapter plugin', 'site-plans')}
					help={__('Needed only for other plugins’ abilities.', 'site-plans')}
					checked={viaAdapter}
					onChange={setViaAdapter}
				/>
			)}
			<div className="sp-actions">
				<Button variant="primary" __next40pxDefaultSize ref={copy}>
					{copied === text ? __('Copied', 'site-plans') : __('Copy', 'site-plans')}
				</Button>
				<Action onClick={onDone}>{__('Done', 'site-plans')}</Action>
				<span className="sp-quiet">
					{__('This holds a secret key. It is shown only now, so keep it like a password.', 'site-plans')}
				</span>
			</div>
			{endpoints.findings
				.filter(({ code }) => code === 'no_https')
				.map(({ code, cause, cure }) => (
					<Message key={code} status="warning" text={`${cause} ${cure}`} />
				))}
			{isUsed === false && (
				<p className="sp-waiting sp-quiet">
					<Spinner /> {__('Waiting for its first call. Try asking: “What pages does my site have?”', 'site-plans')}
				</p>
			)}
			{isUsed && <Message status="success" text={__('Connected. The agent has made its first call.', 'site-plans')} />}
		</div>
	);
}
