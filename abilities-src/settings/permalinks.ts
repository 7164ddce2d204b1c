/** The options that shape addresses, and WordPress's rewrite rules under them. */

export const PERMALINK_OPTIONS = ['permalink_structure', 'category_base', 'tag_base'];

/** The value as Settings, Permalinks would store it. */
export function normalPermalink(name: string, given: string, structure: string, path: string): string {
	const text = trim(given);
	if (text === '' || (name !== 'permalink_structure' && trim(text, '/') === '')) {
		return '';
	}
	if (Regex.test('~[\\s#?:\\\\<>"]|\\.\\.~', text)) {
		fail(
			'invalid_input',
			'Give a path without spaces, a host, "..", "?" or "#", such as /%postname%/ or topics.',
			path,
		);
	}
	if (name === 'permalink_structure') {
		checkTags(text, path);
	}
	const rooted = Regex.replace('~/+~', `/${text}`, () => '/');
	// On a network of subfolders, the prefix keeps the main site's posts apart from the other sites.
	const keepsPrefix = is_multisite() && !is_subdomain_install() && is_main_site() && structure.startsWith('/blog/');
	return keepsPrefix && !rooted.startsWith('/blog/') ? `/blog${rooted}` : rooted;
}

/** Whether a plugin's post type or taxonomy was registered without what pretty addresses need. */
export function hasUnpreparedTypes(): boolean {
	return (
		Object.keys(get_post_types({ _builtin: false, public: true })).length > 0 ||
		Object.keys(get_taxonomies({ _builtin: false, public: true })).length > 0
	);
}

/** Makes the links that this request builds follow the options as they now read. */
export function followPermalinks(): void {
	// Plugins' own rules cannot be rebuilt here, so the next request makes the rules, and this one stores none.
	add_filter('pre_update_option_rewrite_rules', () => '');
	const external = $wp_rewrite.non_wp_rules;
	$wp_rewrite.init();
	for (const [pattern, query] of Object.entries(external)) {
		$wp_rewrite.add_external_rule(pattern, query);
	}
	for (const type of Object.keys(get_post_types({ _builtin: false }))) {
		addStructure(type, get_post_type_object(type)?.rewrite ?? false);
	}
	for (const name of Object.keys(get_taxonomies())) {
		const taxonomy = get_taxonomy(name);
		addStructure(name, coreRewrite(name) ?? (taxonomy === false ? false : taxonomy.rewrite));
	}
}

/** Has the next request make the rules anew, with everything that is registered by then. */
export function dropRewriteRules(): void {
	update_option('rewrite_rules', '');
}

/** Also writes .htaccess or web.config, where the server has one. */
export function publishPermalinks(): void {
	followPermalinks();
	requireCore('wp-admin/includes/file.php');
	requireCore('wp-admin/includes/misc.php');
	flush_rewrite_rules();
}

function checkTags(structure: string, path: string): void {
	const known = [
		'%year%',
		'%monthnum%',
		'%day%',
		'%hour%',
		'%minute%',
		'%second%',
		'%post_id%',
		'%postname%',
		'%category%',
		'%author%',
	];
	const unknown = Regex.matchAll('/%[a-z_][^\\/%]*%/i', structure)
		.map((match) => match[0] ?? '')
		.find((tag) => !known.includes(tag) && !$wp_rewrite.rewritecode.includes(tag));
	if (unknown !== undefined) {
		fail('invalid_input', `WordPress has no tag ${unknown}. Use: ${known.join(', ')}.`, path);
	}
	if (!Regex.test('/%(postname|post_id|second)%/', structure)) {
		fail('invalid_input', 'Posts would have no addresses of their own. Include %postname% or %post_id%.', path);
	}
}

function coreRewrite(taxonomy: string): Record<string, unknown> | null {
	if (taxonomy !== 'category' && taxonomy !== 'post_tag') {
		return null;
	}
	const word = taxonomy === 'category' ? 'category' : 'tag';
	const base = get_option(`${word}_base`);
	const slug = typeof base === 'string' ? trim(base, '/') : '';
	return slug === '' ? { slug: word } : { slug, with_front: $wp_rewrite.using_index_permalinks() };
}

function addStructure(name: string, rewrite: Record<string, unknown> | boolean): void {
	if (rewrite !== false) {
		const options = rewrite === true ? {} : rewrite;
		const slug = options['slug'];
		add_permastruct(name, `${typeof slug === 'string' && slug !== '' ? slug : name}/%${name}%`, options);
	}
}
