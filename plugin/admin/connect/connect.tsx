import { SelectControl, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { call, type Output } from '../../generated/admin/client';
import { useAction, useQuery } from '../calls';
import { Action, Card, Header, sized } from '../ui/layout';
import { Loaded, Problem } from '../ui/states';
import { type Client, clients } from './clients';
import { Connections } from './connections';
import { type Grant, GrantPicker, type Offered } from './grant';
import { type Issued, Setup } from './setup';
import { ConnectionTest } from './test';

export function Connect() {
	const [issued, setIssued] = useState<Issued>();
	const [workingUrl, setWorkingUrl] = useState<string>();
	const isUsed = ({ connections }: Output<'list-connections'>) =>
		connections.some(({ id, last_used }) => id === issued?.connection.id && last_used !== null);
	const query = useQuery(
		'list-connections',
		{},
		{ every: (data) => (issued && !isUsed(data) ? 2 : 30), version: issued?.connection.id },
	);
	// The test's own call would pass for the agent's first.
	const [testedToken, setTestedToken] = useState<string>();
	return (
		<>
			<Header title={__('Connect', 'site-plans')}>
				{__('A connection lets one AI agent work on this site, within the limits that you give it.', 'site-plans')}
			</Header>
			<Loaded query={query}>
				{(data) => (
					<>
						{issued ? (
							<Setup
								issued={issued}
								workingUrl={workingUrl}
								isUsed={testedToken === issued.token ? undefined : isUsed(data)}
								onDone={() => setIssued(undefined)}
							/>
						) : (
							<NewConnection offered={data} onIssued={setIssued} />
						)}
						<Connections
							offered={data}
							onChange={query.reload}
							onRevoke={(id) => id === issued?.connection.id && setIssued(undefined)}
						/>
						<ConnectionTest
							token={issued?.token}
							onStart={() => !isUsed(data) && setTestedToken(issued?.token)}
							onWorkingUrl={setWorkingUrl}
						/>
					</>
				)}
			</Loaded>
		</>
	);
}

function NewConnection({ offered, onIssued }: { offered: Offered; onIssued: (issued: Issued) => void }) {
	const [name, setName] = useState('');
	const [days, setDays] = useState('');
	const [grant, setGrant] = useState<Grant>({ scopes: offered.scopes, abilities: [] });
	const action = useAction();
	const create = (client: Client) =>
		action.run(async () => {
			const endpoints = await call('inspect-endpoints', {});
			const request = { name: name.trim() || client.label, ...grant, expires_in_days: Number(days) || undefined };
			onIssued({ ...(await call('create-connection', request)), client, endpoints });
		});
	return (
		<Card title={__('Connect an agent', 'site-plans')}>
			<div className="sp-row">
				<TextControl
					{...sized}
					label={__('Name (optional)', 'site-plans')}
					placeholder={__('Claude on my laptop', 'site-plans')}
					maxLength={100}
					value={name}
					onChange={setName}
				/>
				<SelectControl<string>
					{...sized}
					label={__('Expires', 'site-plans')}
					value={days}
					options={[
						{ value: '', label: __('Never', 'site-plans') },
						{ value: '1', label: __('After a day', 'site-plans') },
						{ value: '30', label: __('After 30 days', 'site-plans') },
						{ value: '365', label: __('After a year', 'site-plans') },
					]}
					onChange={(value) => setDays(value)}
				/>
			</div>
			<GrantPicker offered={offered} grant={grant} onChange={setGrant} />
			<fieldset>
				<legend>{__('Choose your app to create the connection', 'site-plans')}</legend>
				<div className="sp-actions">
					{clients.map((client) => (
						<Action
							key={client.label}
							variant={client === clients.at(-1) ? 'secondary' : 'primary'}
							disabled={action.busy || grant.scopes.length === 0}
							onClick={() => create(client)}
						>
							{client.label}
						</Action>
					))}
				</div>
			</fieldset>
			<Problem error={action.error} />
		</Card>
	);
}
