import type { Operation } from '../engine/operation';
import { forgetAllGroups } from '../listings/groups';
import { dropRewriteRules } from '../settings/permalinks';

interface Arguments {}

interface Result {
	/** What was cleared: `object_cache`, `rewrite_rules`, and the slug of each page-cache plugin. */
	readonly layers: readonly string[];
}

/** Page-cache plugins that empty their cache on an action, by slug. */
const ACTIONS: Record<string, string> = {
	breeze: 'breeze_clear_all_cache',
	'cache-enabler': 'cache_enabler_clear_site_cache',
	'hummingbird-performance': 'wphb_clear_page_cache',
	'litespeed-cache': 'litespeed_purge_all',
	'nginx-helper': 'rt_nginx_helper_purge_all',
	other: 'site_plans_clear_cache',
};

/** Those that offer a function instead. */
const FUNCTIONS: Record<string, string> = {
	'sg-cachepress': 'sg_cachepress_purge_cache',
	'w3-total-cache': 'w3tc_flush_all',
	'wp-fastest-cache': 'wpfc_clear_all_cache',
	'wp-rocket': 'rocket_clean_domain',
	'wp-super-cache': 'wp_cache_clear_cache',
};

const clearSiteCache: Operation<Arguments, Result> = {
	name: 'clear_site_cache',
	description:
		'Clears the object cache, the rewrite rules and the page cache of the common caching plugins. It always runs, and leaves nothing to undo.',
	area: 'settings',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {},

	plan() {
		if (!current_user_can('manage_options')) {
			fail('forbidden', 'Clearing caches needs the manage_options capability. Connect as an administrator.');
		}
		return {
			changes: [],
			warnings: mayFlushObjects()
				? []
				: ['The object cache stays: the whole network shares it, so only a network administrator may clear it.'],
		};
	},

	report: () => ({ layers: [...(mayFlushObjects() ? ['object_cache'] : []), 'rewrite_rules', ...pageCaches()] }),

	perform() {
		const flushed = mayFlushObjects() && wp_cache_flush();
		dropRewriteRules();
		forgetAllGroups();
		const slugs = pageCaches();
		for (const slug of slugs) {
			const action = ACTIONS[slug];
			const clear = FUNCTIONS[slug];
			if (action !== undefined) {
				do_action(action);
			} else if (is_callable(clear)) {
				// Without a site's ID, WP Super Cache clears the whole network.
				call_user_func_array(clear, slug === 'wp-super-cache' && is_multisite() ? [get_current_blog_id()] : []);
			}
		}
		return { layers: [...(flushed ? ['object_cache'] : []), 'rewrite_rules', ...slugs] };
	},
};

export default clearSiteCache;

function mayFlushObjects(): boolean {
	return !is_multisite() || wp_using_ext_object_cache() !== true || current_user_can('manage_network');
}

function pageCaches(): readonly string[] {
	return [
		...Object.keys(FUNCTIONS).filter((slug) => function_exists(FUNCTIONS[slug] ?? '')),
		...Object.keys(ACTIONS).filter((slug) => has_filter(ACTIONS[slug] ?? '') !== false),
	];
}
