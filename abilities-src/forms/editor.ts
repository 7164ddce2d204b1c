import { readDefinitions } from '../storage/definitions';
import { ensureInstalled } from '../storage/install';
import { FORMS, type Form } from './definition';

/** Gives the block's editor script the forms to choose from. */
export function offerForms(): void {
	ensureInstalled();
	const forms = Object.entries(readDefinitions<Form>(FORMS)).map((entry) => ({ key: entry[0], title: entry[1].title }));
	wp_localize_script('site-plans-form-editor-script', 'sitePlansForms', { forms });
}
