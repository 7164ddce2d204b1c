import { __, _n, sprintf } from '@wordpress/i18n';
import { useQuery } from '../calls';
import { Fields } from '../steps/comparison';
import { Card, PageLink } from '../ui/layout';
import { Empty, Loaded } from '../ui/states';
import { capitalized } from '../ui/words';
import type { Plan } from './status';

export function Check({ plan }: { plan: Plan }) {
	const query = useQuery('check-plan', { plan_id: plan.id }, { version: plan.status });
	if (!plan.can_undo) {
		return <Empty title={__('No change from this plan is on the site', 'site-plans')} />;
	}
	return (
		<Loaded query={query}>
			{({ drifted, drift, review }) => (
				<>
					<Card title={__('Edited since', 'site-plans')}>
						<p>
							{drifted === 0
								? __('Everything is still as the plan left it.', 'site-plans')
								: sprintf(
										/* translators: %d: how many pages, settings and other things. */
										_n(
											'%d item is no longer as the plan left it.',
											'%d items are no longer as the plan left them.',
											drifted,
											'site-plans',
										),
										drifted,
									)}
						</p>
						{drift.map(({ target, deleted, changes }, index) =>
							changes.length > 0 ? (
								<Fields
									key={index}
									target={target}
									fields={changes}
									isNamed
									sides={[__('As the plan left it', 'site-plans'), __('Now', 'site-plans')]}
								/>
							) : (
								<p key={index} className="sp-warning">
									{capitalized(target)}: {deleted ? __('deleted', 'site-plans') : __('edited', 'site-plans')}
								</p>
							),
						)}
					</Card>
					{review.length > 0 && (
						<Card title={__('Worth a look in your browser', 'site-plans')}>
							<p>{__('Open each page, and check what is listed under it.', 'site-plans')}</p>
							<ul className="sp-list">
								{review.map(({ url, points }) => (
									<li key={url}>
										<PageLink url={url}>{url}</PageLink>
										<p className="sp-quiet">{points.join(' ')}</p>
									</li>
								))}
							</ul>
						</Card>
					)}
				</>
			)}
		</Loaded>
	);
}
