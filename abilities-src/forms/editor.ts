import { readDefinitions } from '../storage/definitions';
import { ensureInstalled } from '../storage/install';
import { enqueueScript } from '../support/scripts';
import { FORMS, type Form } from './definition';

/** Enqueues the block's editor script, with the forms to choose from. */
export function offerForms(): void {
	ensureInstalled();
	const forms = Object.entries(readDefinitions<Form>(FORMS)).map((entry) => ({ key: entry[0], title: entry[1].title }));
	enqueueScript('form-editor', { sitePlansForms: { forms } });
}
