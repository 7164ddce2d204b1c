/** The one approval that outlasts its plan: an address that forms may mail. */
import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call, type Output } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { Dialog } from '../ui/dialog';
import { Table } from '../ui/layout';
import { Problem } from '../ui/states';

type Recipient = Output<'list-recipients'>['recipients'][number];

export function Recipients() {
	const query = useQuery('list-recipients', {});
	const [chosen, setChosen] = useState<Recipient>();
	if (!query.data?.recipients.length) {
		return <Problem error={query.error} retry={query.reload} />;
	}
	return (
		<>
			<h3>{__('Addresses approved for forms', 'site-plans')}</h3>
			<p className="sp-quiet">
				{__('An agent can have any form mail its entries to these without asking you again.', 'site-plans')}
			</p>
			<Table
				rows={query.data.recipients}
				columns={[
					{ label: __('Address', 'site-plans'), cell: ({ address }) => <span className="sp-strong">{address}</span> },
					{ label: __('Used by', 'site-plans'), cell: ({ forms }) => forms.join(', ') || __('No form', 'site-plans') },
					{
						label: __('Actions', 'site-plans'),
						cell: (recipient) => (
							<Button variant="link" isDestructive onClick={() => setChosen(recipient)}>
								{__('Withdraw', 'site-plans')}
								<span className="screen-reader-text"> {recipient.address}</span>
							</Button>
						),
					},
				]}
			/>
			{chosen && (
				<Dialog
					title={__('Withdraw this approval?', 'site-plans')}
					verb={__('Withdraw', 'site-plans')}
					isDestructive
					onConfirm={() => call('withdraw-recipient', { id: chosen.id }).then(query.reload)}
					onClose={() => setChosen(undefined)}
				>
					<p>
						{
							/* translators: %s: an email address. */
							sprintf(__('An agent must then ask you before it gives %s to a form.', 'site-plans'), chosen.address)
						}
					</p>
					{chosen.forms.length > 0 && (
						<p className="sp-warning">
							{sprintf(
								/* translators: %s: the titles of forms. */
								__('These forms go on mailing it until a plan changes their recipient: %s', 'site-plans'),
								chosen.forms.join(', '),
							)}
						</p>
					)}
				</Dialog>
			)}
		</>
	);
}
