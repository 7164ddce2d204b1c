import { SelectControl, TextControl } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Output } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { useDefinitions } from '../definitions';
import { Link, linkTo, navigate, type Route, useRoute } from '../router';
import { Action, Badge, Header, sized, Table, Time, type Tone } from '../ui/layout';
import { Empty, Loaded } from '../ui/states';
import { inWords, owner, usePlainWords } from '../ui/words';

type Entry = Output<'list-activity'>['entries'][number];

const outcomes: { value: Entry['outcome']; label: string; tone: Tone }[] = [
	{ value: 'done', label: __('Done', 'site-plans'), tone: 'plain' },
	{ value: 'approved', label: __('Approved', 'site-plans'), tone: 'good' },
	{ value: 'rejected', label: __('Rejected', 'site-plans'), tone: 'warning' },
	{ value: 'refused', label: __('Refused', 'site-plans'), tone: 'bad' },
];

export function Activity() {
	const route = useRoute();
	const query = useQuery('list-activity', {
		outcome: outcomes.find(({ value }) => value === route.outcome)?.value,
		connection: route.connection,
		plan_id: route.plan,
		search: route.search,
		before: Math.floor(Number(route.before)) || undefined,
	});
	const isFiltered = Boolean(route.outcome || route.connection || route.plan || route.search);
	return (
		<>
			<Header
				title={route.plan ? __('Activity of one plan', 'site-plans') : __('Activity', 'site-plans')}
				back={route.plan ? { to: { view: 'plans', id: route.plan }, label: __('The plan', 'site-plans') } : undefined}
			>
				{__('Who did, approved or was refused what. No agent can alter this record.', 'site-plans')}
			</Header>
			<Filters route={route} isFiltered={isFiltered} />
			<Loaded query={query}>
				{({ entries, next }) => (
					<>
						{entries.length === 0 ? (
							<Empty
								title={
									isFiltered
										? __('Nothing matches these filters', 'site-plans')
										: __('Nothing has happened yet', 'site-plans')
								}
							/>
						) : (
							<Table
								rows={entries}
								columns={[
									{ label: __('What', 'site-plans'), cell: (entry) => <What entry={entry} /> },
									{ label: __('Outcome', 'site-plans'), cell: outcomeBadge },
									{ label: __('Who', 'site-plans'), cell: owner },
									{ label: __('When', 'site-plans'), cell: ({ time }) => <Time value={time} exact /> },
								]}
							/>
						)}
						<div className="sp-pager">
							{route.before && (
								<Action {...linkTo({ ...route, before: undefined })}>{__('Newest', 'site-plans')}</Action>
							)}
							{next !== null && (
								<Action {...linkTo({ ...route, before: String(next) })}>{__('Older', 'site-plans')}</Action>
							)}
						</div>
					</>
				)}
			</Loaded>
		</>
	);
}

function outcomeBadge(entry: Entry) {
	const { tone, label } = outcomes.find(({ value }) => value === entry.outcome) ?? outcomes[0];
	return <Badge tone={tone}>{label}</Badge>;
}

function What({ entry: { action, detail, plan_id, outcome } }: { entry: Entry }) {
	const plain = usePlainWords();
	const label = useDefinitions().labels[action] ?? inWords(action);
	/* translators: %s: an action, such as "Delete a post". */
	const title = action.startsWith('propose-') ? sprintf(__('Request: %s', 'site-plans'), label) : label;
	return (
		<>
			{plan_id ? (
				<Link className="sp-strong" to={{ view: 'plans', id: plan_id }}>
					{title}
				</Link>
			) : (
				<span className="sp-strong">{title}</span>
			)}
			<p className="sp-quiet">{outcome === 'refused' ? plain(detail) : detail}</p>
		</>
	);
}

function Filters({ route, isFiltered }: { route: Route; isFiltered: boolean }) {
	const connections = useQuery('list-connections', {}).data?.connections ?? [];
	const [search, setSearch] = useState('');
	useEffect(() => setSearch(route.search ?? ''), [route.search]);
	const filter = (changes: Route) => navigate({ ...route, search: search.trim(), before: undefined, ...changes });
	return (
		<form
			className="sp-filters"
			role="search"
			aria-label={__('Activity', 'site-plans')}
			onSubmit={(event) => {
				event.preventDefault();
				filter({});
			}}
		>
			<SelectControl<string>
				{...sized}
				label={__('Outcome', 'site-plans')}
				value={route.outcome ?? ''}
				options={[
					{ value: '', label: __('Any', 'site-plans') },
					...outcomes.map(({ value, label }) => ({ value, label })),
				]}
				onChange={(outcome) => filter({ outcome })}
			/>
			<SelectControl<string>
				{...sized}
				label={__('Who', 'site-plans')}
				value={route.connection ?? ''}
				options={[
					{ value: '', label: __('Anyone', 'site-plans') },
					{ value: 'wp-admin', label: __('People on this screen', 'site-plans') },
					...connections.map(({ id, name }) => ({ value: id, label: name })),
				]}
				onChange={(connection) => filter({ connection })}
			/>
			<TextControl {...sized} type="search" label={__('Words', 'site-plans')} value={search} onChange={setSearch} />
			<Action type="submit">{__('Search', 'site-plans')}</Action>
			{isFiltered && (
				<Action variant="tertiary" {...linkTo({ view: 'activity' })}>
					{__('Clear filters', 'site-plans')}
				</Action>
			)}
		</form>
	);
}
