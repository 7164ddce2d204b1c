import type { Scope } from '../access/caller';
import type { Gates, Limits } from '../access/settings';
import { settings } from '../access/settings';
import type { Ability } from '../engine/ability';
import { kindNamed, kindNames } from '../engine/registry';

const MAX_ROWS = 60;

interface Input {}

interface ContentType {
	readonly key: string;
	readonly label: string;
	readonly hierarchical: boolean;
}

interface Output {
	readonly name: string;
	readonly url: string;
	readonly site_id: int;
	readonly environment: string;
	readonly wordpress: string;
	readonly language: string;
	readonly timezone: string;
	readonly theme: { readonly slug: string; readonly kind: 'block' | 'classic' };
	readonly post_types: readonly ContentType[];
	readonly taxonomies: readonly (ContentType & { readonly post_types: readonly string[] })[];
	readonly templates: readonly JsonRecord[];
	readonly menus: readonly JsonRecord[];
	/** What `find` and `read` take as `kind`. */
	readonly kinds: readonly string[];
	readonly connection: { readonly name: string; readonly user_id: int; readonly scopes: readonly Scope[] };
	/** Whether each area is open for writing. */
	readonly gates: Gates;
	readonly paused: boolean;
	/** Which changes a person must approve. */
	readonly ask_before: string;
	readonly import_hosts: readonly string[];
	readonly limits: Limits;
}

const inspectSite: Ability<Input, Output> = {
	name: 'inspect-site',
	label: 'Inspect the site',
	description:
		'Start here: the site’s address, theme, content types, templates and menus, and this connection’s grants and limits.',
	annotations: { readonly: true, destructive: false, idempotent: true },
	scope: 'read',
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: {},
	handle: (_input, caller) => {
		const { gates, paused, ask_before, import_hosts, limits } = settings();
		const isBlockTheme = wp_is_block_theme();
		return {
			name: wp_specialchars_decode(get_bloginfo('name'), ENT_QUOTES),
			url: home_url('/'),
			site_id: get_current_blog_id(),
			environment: wp_get_environment_type(),
			wordpress: get_bloginfo('version'),
			language: get_bloginfo('language'),
			timezone: wp_timezone_string(),
			theme: { slug: get_stylesheet(), kind: isBlockTheme ? 'block' : 'classic' },
			post_types: postTypes(),
			taxonomies: taxonomies(),
			templates: isBlockTheme ? rowsOf('template') : [],
			menus: rowsOf('menu'),
			kinds: kindNames(),
			connection: { name: caller.name, user_id: caller.userId, scopes: caller.scopes },
			gates,
			paused,
			ask_before,
			import_hosts,
			limits,
		};
	},
};
export default inspectSite;

function postTypes(): Output['post_types'] {
	return Object.keys(get_post_types({ public: true })).flatMap((key) => {
		const type = key === 'attachment' ? null : get_post_type_object(key);
		return type === null ? [] : [{ key, label: type.label, hierarchical: type.hierarchical }];
	});
}

function taxonomies(): Output['taxonomies'] {
	return Object.keys(get_taxonomies({ public: true, show_ui: true })).flatMap((key) => {
		const taxonomy = get_taxonomy(key);
		return taxonomy === false
			? []
			: [{ key, label: taxonomy.label, hierarchical: taxonomy.hierarchical, post_types: taxonomy.object_type }];
	});
}

function rowsOf(kind: string): readonly JsonRecord[] {
	return kindNamed(kind).find({ offset: 0, limit: MAX_ROWS });
}
