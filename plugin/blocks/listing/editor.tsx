import { __ } from '@wordpress/i18n';
import { registerKeyedBlock, type Choice } from '../keyed-block';

declare const sitePlansListings: { queries: Choice[] };

registerKeyedBlock({
	name: 'site-plans/listing',
	label: __('Listing', 'site-plans'),
	choices: sitePlansListings.queries,
	none: __('This site has no saved queries yet. Ask your agent to create one.', 'site-plans'),
});
