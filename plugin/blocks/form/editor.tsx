import { __ } from '@wordpress/i18n';
import { registerKeyedBlock, type Choice } from '../keyed-block';

declare const sitePlansForms: { forms: Choice[] };

registerKeyedBlock({
	name: 'site-plans/form',
	label: __('Form', 'site-plans'),
	choices: sitePlansForms.forms,
	none: __('This site has no forms yet. Ask your agent to create one.', 'site-plans'),
});
