import { enqueueSnippets, withSnippets } from '../design/named-css';

/** After the theme's styles, so that a snippet wins over a rule of the same weight. */
const LATE = 100;

export default function (): void {
	add_action('wp_enqueue_scripts', () => enqueueSnippets(), LATE);
	add_filter('block_editor_settings_all', (settings: unknown) => withSnippets(settings));
}
