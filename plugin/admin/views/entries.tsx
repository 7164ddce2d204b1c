import { Button } from '@wordpress/components';
import { Fragment, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call, type Output } from '../../generated/admin/client';
import { useAction, useQuery } from '../calls';
import { pageOf, useRoute } from '../router';
import { Dialog } from '../ui/dialog';
import { Action, Badge, Header, Pager, Parts, Time } from '../ui/layout';
import { Empty, Loaded, Problem } from '../ui/states';

type Entry = Output<'list-entries'>['entries'][number];

export function Entries() {
	const route = useRoute();
	const query = useQuery('list-entry-forms', {});
	const action = useAction();
	const forms = query.data?.forms ?? [];
	const form = forms.find(({ key }) => key === route.form) ?? forms[0];
	const download = async () => window.location.assign((await call('export-entries', { form: form.key })).url);
	return (
		<>
			<Header
				title={__('Form entries', 'site-plans')}
				actions={
					form?.entries > 0 && (
						<Action onClick={() => action.run(download)}>{__('Download as CSV', 'site-plans')}</Action>
					)
				}
			>
				{__('What visitors sent through the forms that your plans made, newest first.', 'site-plans')}
			</Header>
			<Problem error={action.error} />
			<Loaded query={query}>
				{() =>
					form ? (
						<>
							<Parts
								label={__('Forms', 'site-plans')}
								parts={forms.map(({ key, title, status, entries }) => ({
									to: { view: 'entries', form: key },
									label:
										status === 'removed'
											? /* translators: 1: a form's title, 2: its number of entries. */
												sprintf(__('%1$s, removed (%2$d)', 'site-plans'), title || key, entries)
											: `${title || key} (${entries})`,
									isCurrent: key === form.key,
								}))}
							/>
							<FormEntries form={form.key} page={pageOf(route)} onDelete={query.reload} />
						</>
					) : (
						<Empty title={__('This site has no forms yet', 'site-plans')}>
							<p>{__('Ask your agent for a contact form, and what visitors send appears here.', 'site-plans')}</p>
						</Empty>
					)
				}
			</Loaded>
		</>
	);
}

function FormEntries({ form, page, onDelete }: { form: string; page: number; onDelete: () => void }) {
	const query = useQuery('list-entries', { form, page });
	const [doomed, setDoomed] = useState<Entry>();
	const remove = async ({ id }: Entry) => {
		await call('delete-entries', { ids: [id] });
		query.reload();
		onDelete();
	};
	return (
		<Loaded query={query}>
			{({ entries, pages }) => (
				<>
					{entries.length === 0 && <Empty title={__('No entries here', 'site-plans')} />}
					{entries.map((entry) => (
						<article key={entry.id} className="sp-card">
							<div className="sp-entry">
								<h3>
									<Time value={new Date(entry.created * 1000).toISOString()} exact />
								</h3>
								{entry.mail !== 'sent' && <Badge tone="warning">{__('Not sent by email', 'site-plans')}</Badge>}
								<Button variant="link" isDestructive onClick={() => setDoomed(entry)}>
									{__('Delete', 'site-plans')}
								</Button>
							</div>
							<dl className="sp-facts">
								{entry.answers
									.filter(({ value }) => value !== '')
									.map(({ name, label, value }) => (
										<Fragment key={name}>
											<dt>{label}</dt>
											<dd className="sp-text">{value}</dd>
										</Fragment>
									))}
							</dl>
						</article>
					))}
					<Pager pages={Math.max(page, pages)} />
					{doomed && (
						<Dialog
							title={__('Delete this entry?', 'site-plans')}
							verb={__('Delete for good', 'site-plans')}
							isDestructive
							onConfirm={() => remove(doomed)}
							onClose={() => setDoomed(undefined)}
						>
							<p>{__('It cannot be brought back.', 'site-plans')}</p>
						</Dialog>
					)}
				</>
			)}
		</Loaded>
	);
}
