import { onEverySite } from '../lifecycle/network';
import { keepUntouchedFields, enqueueFieldsPanel } from '../model/editor';
import { boundText } from '../model/fields';
import { registeredFields, registerModel } from '../model/registry';
import { dropRules, notePermalinks, refreshRules, stampRules } from '../model/rewrites';

export default function (): void {
	// Early, so that code which lists post types on `init` finds ours.
	add_action(
		'init',
		() => {
			notePermalinks();
			registerModel();
		},
		5,
	);

	add_filter('rewrite_rules_array', (rules: unknown) => stampRules(rules), PHP_INT_MAX);
	add_filter('do_parse_request', (parse: unknown) => {
		refreshRules();
		return parse;
	});
	register_deactivation_hook(SITE_PLANS_FILE, (isNetworkWide) =>
		isNetworkWide === true ? onEverySite(dropRules) : dropRules(),
	);

	add_action('enqueue_block_editor_assets', () => enqueueFieldsPanel());
	add_action('rest_api_init', () => {
		for (const field of Object.values(registeredFields())) {
			add_filter(
				`rest_pre_insert_${field.post_type}`,
				(post: unknown, request: WP_REST_Request) => {
					keepUntouchedFields(field.post_type, request);
					return post;
				},
				10,
				2,
			);
		}
	});
	add_filter(
		'block_bindings_source_value',
		(value: unknown, source: string, args: Record<string, unknown>, block: WP_Block, attribute: string) =>
			source === 'core/post-meta' && ['content', 'text', 'caption'].includes(attribute)
				? boundText(value, block.context['postType'], args['key'])
				: value,
		10,
		5,
	);
}
