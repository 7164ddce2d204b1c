import { answerUpload } from '../media/receive';
import { expireUploads } from '../media/uploads';

export default function (): void {
	add_action('admin_post_site_plans_upload', () => answerUpload());
	add_action('admin_post_nopriv_site_plans_upload', () => answerUpload());
	add_action('wp_scheduled_delete', () => expireUploads());
}
