/** Giving a plan to another connection, or to none. */
import { RadioControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { call } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { navigate } from '../router';
import { Dialog } from '../ui/dialog';
import { Loaded } from '../ui/states';
import { owner } from '../ui/words';
import { at } from './runner';
import type { Plan } from './status';

interface Props {
	plan: Plan;
	onClose: () => void;
}

export function HandOver({ plan, onClose }: Props) {
	const query = useQuery('list-connections', {});
	const [id, setId] = useState<string>();
	const candidates = (query.data?.connections ?? []).filter(
		(connection) =>
			!connection.expired &&
			connection.scopes.includes('plans') &&
			(plan.discarded || connection.id !== plan.connection),
	);
	const chosen = candidates.find((connection) => connection.id === id);
	return (
		<Dialog
			title={__('Hand this plan over', 'site-plans')}
			verb={__('Hand over', 'site-plans')}
			disabled={!chosen}
			onConfirm={async () =>
				chosen && call('hand-over-plan', { ...at(plan), user_id: chosen.user_id, connection: chosen.id })
			}
			onClose={onClose}
		>
			<p>
				{__(
					'The agent that you choose can then finish or undo the plan. Anything approved for it must be approved again.',
					'site-plans',
				)}
			</p>
			<Loaded query={query}>
				{() =>
					candidates.length === 0 ? (
						<p>{__('No other connection may work on plans. Add one under Connect first.', 'site-plans')}</p>
					) : (
						<RadioControl
							label={__('New owner', 'site-plans')}
							selected={id}
							options={candidates.map((connection) => ({
								value: connection.id,
								label: owner({ ...connection, connection_name: connection.name }),
							}))}
							onChange={setId}
						/>
					)
				}
			</Loaded>
		</Dialog>
	);
}

export function Discard({ plan, onClose }: Props) {
	return (
		<Dialog
			title={__('Discard this plan?', 'site-plans')}
			verb={__('Discard', 'site-plans')}
			isDestructive
			onConfirm={() => call('discard-plan', at(plan)).then(() => navigate({ view: 'plans' }))}
			onClose={onClose}
		>
			<p>
				{__(
					'Its remaining steps will not run. Anything that it has changed already stays, and you can still undo that here.',
					'site-plans',
				)}
			</p>
		</Dialog>
	);
}
