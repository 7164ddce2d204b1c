import { sendCsv } from '../forms/csv';
import { offerForms } from '../forms/editor';
import { withEraser, withExporter } from '../forms/privacy';
import { renderForm } from '../forms/render';
import { handleSubmission } from '../forms/submission';
import { registerBlock } from '../support/block-type';

export default function (): void {
	add_action('init', () => registerBlock('form', (attributes) => renderForm(attributes)));
	if (has($_POST, 'site_plans_form')) {
		add_action('template_redirect', () => handleSubmission(), 0);
	}
	add_action('enqueue_block_editor_assets', () => offerForms());
	add_action('admin_post_site_plans_entries_csv', () => sendCsv());
	add_filter('wp_privacy_personal_data_exporters', (exporters: Record<string, unknown>) => withExporter(exporters));
	add_filter('wp_privacy_personal_data_erasers', (erasers: Record<string, unknown>) => withEraser(erasers));
}
