import { sendCsv } from '../forms/csv';
import { offerForms } from '../forms/editor';
import { withEraser, withExporter } from '../forms/privacy';
import { renderForm } from '../forms/render';
import { handleSubmission } from '../forms/submission';

export default function (): void {
	add_action('init', () => {
		register_block_type(`${SITE_PLANS_DIR}/blocks/form`, {
			render_callback: (attributes: Record<string, unknown>) => renderForm(attributes),
		});
	});
	if (has($_POST, 'site_plans_form')) {
		add_action('template_redirect', () => handleSubmission(), 0);
	}
	add_action('enqueue_block_editor_assets', () => offerForms());
	add_action('admin_post_site_plans_entries_csv', () => sendCsv());
	add_filter('wp_privacy_personal_data_exporters', (exporters: Record<string, unknown>) => withExporter(exporters));
	add_filter('wp_privacy_personal_data_erasers', (erasers: Record<string, unknown>) => withEraser(erasers));
}
