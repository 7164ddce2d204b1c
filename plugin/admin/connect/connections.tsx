import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call } from '../../generated/admin/client';
import { useDefinitions } from '../definitions';
import { Dialog } from '../ui/dialog';
import { Badge, Table, Time } from '../ui/layout';
import { Empty } from '../ui/states';
import { type Connection, type Grant, GrantPicker, type Offered } from './grant';

interface Props {
	offered: Offered;
	onChange: () => void;
	onRevoke: (id: string) => void;
}

export function Connections({ offered, onChange, onRevoke }: Props) {
	const [narrowing, setNarrowing] = useState<Connection>();
	const [revoking, setRevoking] = useState<Connection>();
	const { scopes } = useDefinitions();
	const close = () => {
		setNarrowing(undefined);
		setRevoking(undefined);
		onChange();
	};
	const access = (connection: Connection) => {
		if (!connection.confined) {
			return (
				<p className="sp-warning">
					{__('This application password also opens the rest of WordPress, where no approval is asked.', 'site-plans')}
				</p>
			);
		}
		const granted = scopes.filter(({ name }) => connection.scopes.some((scope) => scope === name));
		const labels =
			granted.length === scopes.length ? [__('All areas', 'site-plans')] : granted.map(({ label }) => label);
		return [...labels, ...connection.abilities].join(', ') || __('Nothing', 'site-plans');
	};
	return (
		<>
			<h3>{__('Connections', 'site-plans')}</h3>
			{offered.connections.length === 0 ? (
				<Empty title={__('No agent is connected yet', 'site-plans')} />
			) : (
				<Table
					rows={offered.connections}
					columns={[
						{ label: __('Name', 'site-plans'), cell: ({ name }) => <span className="sp-strong">{name}</span> },
						{ label: __('Acts as', 'site-plans'), cell: ({ user_login }) => user_login },
						{ label: __('May work on', 'site-plans'), cell: access },
						{
							label: __('Last used', 'site-plans'),
							cell: ({ last_used }) => (last_used ? <Time value={last_used} /> : __('Not yet', 'site-plans')),
						},
						{ label: __('Expires', 'site-plans'), cell: expiry },
						{
							label: __('Actions', 'site-plans'),
							cell: (connection) => (
								<div className="sp-links">
									<Button variant="link" onClick={() => setNarrowing(connection)}>
										{__('Narrow', 'site-plans')}
										<span className="screen-reader-text"> {connection.name}</span>
									</Button>
									<Button variant="link" isDestructive onClick={() => setRevoking(connection)}>
										{__('Revoke', 'site-plans')}
										<span className="screen-reader-text"> {connection.name}</span>
									</Button>
								</div>
							),
						},
					]}
				/>
			)}
			{narrowing && <Narrow connection={narrowing} offered={offered} onClose={close} />}
			{revoking && (
				<Dialog
					/* translators: %s: a connection's name. */
					title={sprintf(__('Revoke “%s”?', 'site-plans'), revoking.name)}
					verb={__('Revoke', 'site-plans')}
					isDestructive
					onConfirm={() => call('revoke-connection', { id: revoking.id }).then(({ id }) => onRevoke(id))}
					onClose={close}
				>
					<p>{__('Whatever uses it is locked out at once and for good. Its plans stay here.', 'site-plans')}</p>
				</Dialog>
			)}
		</>
	);
}

function expiry({ expired, expires }: Connection) {
	if (expired) {
		return <Badge tone="bad">{__('Expired', 'site-plans')}</Badge>;
	}
	return expires ? <Time value={expires} exact /> : __('Never', 'site-plans');
}

function Narrow({ connection, offered, onClose }: { connection: Connection; offered: Offered; onClose: () => void }) {
	const [grant, setGrant] = useState<Grant>({ scopes: connection.scopes, abilities: connection.abilities });
	return (
		<Dialog
			/* translators: %s: a connection's name. */
			title={sprintf(__('Narrow “%s”', 'site-plans'), connection.name)}
			verb={__('Save', 'site-plans')}
			disabled={grant.scopes.length === 0}
			onConfirm={() => call('narrow-connection', { id: connection.id, ...grant })}
			onClose={onClose}
		>
			{!connection.confined && (
				<p className="sp-warning">
					{__(
						'Once you save, this password works only for Site Plans. Anything else that uses it stops working.',
						'site-plans',
					)}
				</p>
			)}
			<GrantPicker offered={offered} grant={grant} onChange={setGrant} />
		</Dialog>
	);
}
