import { useEffect } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { Approval } from './approvals/approval';
import { Approvals } from './approvals/approvals';
import { useQuery } from './calls';
import { Connect } from './connect/connect';
import { AddPlan } from './plans/add';
import { PlanPage } from './plans/plan';
import { Plans } from './plans/plans';
import { Link, useRoute } from './router';
import { Message } from './ui/states';
import { Abilities } from './views/abilities';
import { Activity } from './views/activity';
import { Entries } from './views/entries';
import { Settings } from './views/settings';

/** `home` is the view for an address that names none. */
export function App({ home }: { home: string }) {
	const { view: named, id, part } = useRoute();
	const waiting = useQuery('list-proposals', {}, { every: () => (named === 'approvals' ? 4 : 15), version: named });
	const settings = useQuery('get-settings', {});
	const count = waiting.data?.proposals.length;
	useEffect(() => {
		if (count !== undefined) {
			showInMenu(count);
		}
	}, [count]);

	const views = [
		{
			name: 'plans',
			label: __('Plans', 'site-plans'),
			content: id ? <PlanPage key={id} id={id} /> : part === 'add' ? <AddPlan /> : <Plans />,
		},
		{
			name: 'approvals',
			label: __('Approvals', 'site-plans'),
			count,
			content: id ? <Approval key={id} id={id} onAnswer={waiting.reload} /> : <Approvals waiting={waiting} />,
		},
		{ name: 'connect', label: __('Connect', 'site-plans'), content: <Connect /> },
		{ name: 'activity', label: __('Activity', 'site-plans'), content: <Activity /> },
		{ name: 'entries', label: __('Form entries', 'site-plans'), content: <Entries /> },
		{ name: 'settings', label: __('Settings', 'site-plans'), content: <Settings onSave={settings.reload} /> },
		{ name: 'abilities', label: __('Abilities', 'site-plans'), content: <Abilities /> },
	];
	const current = views.find(({ name }) => name === (named ?? home)) ?? views[0];
	return (
		<>
			<nav className="sp-nav" aria-label={__('Site Plans', 'site-plans')}>
				{views.map((view) => (
					<Link key={view.name} to={{ view: view.name }} aria-current={view === current ? 'page' : undefined}>
						{view.label} {Boolean(view.count) && <span className="sp-count">{view.count}</span>}
					</Link>
				))}
			</nav>
			{settings.data?.paused && (
				<Message status="warning" text={__('Site Plans is paused: no plan can change the site.', 'site-plans')}>
					{current.name !== 'settings' && (
						<Link to={{ view: 'settings' }}>{__('Open the settings', 'site-plans')}</Link>
					)}
				</Message>
			)}
			{current.content}
		</>
	);
}

function showInMenu(count: number): void {
	const bubble = document.querySelector('#toplevel_page_site-plans .awaiting-mod');
	bubble?.setAttribute('class', `awaiting-mod count-${count}`);
	bubble?.querySelector('.pending-count')?.replaceChildren(String(count));
}
