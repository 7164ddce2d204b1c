import { __ } from '@wordpress/i18n';
import type { Output } from '../../generated/admin/client';
import type { Query } from '../calls';
import { Link } from '../router';
import { RiskBadge } from '../steps/step';
import { Badge, Header, Table, Time } from '../ui/layout';
import { Empty, Loaded } from '../ui/states';
import { owner } from '../ui/words';
import { Recipients } from './recipients';

export function Approvals({ waiting }: { waiting: Query<Output<'list-proposals'>> }) {
	return (
		<>
			<Header title={__('Approvals', 'site-plans')}>
				{__('Changes that wait for your answer, the riskiest first.', 'site-plans')}
			</Header>
			<Loaded query={waiting}>
				{({ proposals }) =>
					proposals.length === 0 ? (
						<Empty title={__('Nothing is waiting for you', 'site-plans')}>
							<p>{__('When an agent needs your approval for a change, its request appears here.', 'site-plans')}</p>
							<Link to={{ view: 'settings' }}>{__('Choose what needs approval', 'site-plans')}</Link>
						</Empty>
					) : (
						<Table
							rows={proposals}
							columns={[
								{
									label: __('Request', 'site-plans'),
									cell: ({ id, effect }) => (
										<Link className="sp-strong" to={{ view: 'approvals', id }}>
											{effect}
										</Link>
									),
								},
								{
									label: __('Risk', 'site-plans'),
									cell: ({ risk }) =>
										risk === 'routine' ? (
											<Badge tone="plain">{__('Routine', 'site-plans')}</Badge>
										) : (
											<RiskBadge risk={risk} />
										),
								},
								{ label: __('Asked by', 'site-plans'), cell: owner },
								{ label: __('When', 'site-plans'), cell: ({ created }) => <Time value={created} /> },
							]}
						/>
					)
				}
			</Loaded>
			<Recipients />
		</>
	);
}
