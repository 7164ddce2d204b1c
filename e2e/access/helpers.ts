import type { Reply, Site, User } from '../support';

export const OWN = '/wp-json/site-plans/v1/mcp';
export const ADAPTER = '/wp-json/mcp/mcp-adapter-default-server';

export function bearer(token: string) {
	return { Authorization: `Bearer ${token}` };
}

export function basic(user: User, password: string) {
	return { Authorization: `Basic ${btoa(`${user.login}:${password}`)}` };
}

/** The headers that wp-admin sends for a user who is signed in. */
export async function signedIn(site: Site, user: User = site.admin): Promise<{ Cookie: string; 'X-WP-Nonce': string }> {
	return site.php(
		`wp_set_current_user($args);
		$_COOKIE[LOGGED_IN_COOKIE] = wp_generate_auth_cookie($args, time() + HOUR_IN_SECONDS, 'logged_in');
		return ['Cookie' => LOGGED_IN_COOKIE . '=' . rawurlencode($_COOKIE[LOGGED_IN_COOKIE]), 'X-WP-Nonce' => wp_create_nonce('wp_rest')];`,
		user.id,
	);
}

export async function post(url: string, headers: Record<string, string>, body: unknown = {}) {
	const response = await fetch(url, {
		method: 'POST',
		headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream', ...headers },
		body: JSON.stringify(body),
	});
	const text = await response.text();
	return {
		status: response.status,
		headers: response.headers,
		text,
		json: (/^[[{]/.test(text) ? JSON.parse(text) : null) as Reply,
	};
}

export function ping(url: string, headers: Record<string, string>) {
	return post(url, headers, { jsonrpc: '2.0', id: 1, method: 'ping' });
}

export type Admin = (action: string, input?: object) => Promise<Reply>;

/** Calls admin actions as the admin screen does. A refusal is thrown as `code: message`. */
export async function adminOf(site: Site, user?: User): Promise<Admin> {
	const headers = await signedIn(site, user);
	return async (action, input) => {
		const { status, json, text } = await post(
			`${site.url}/index.php?rest_route=/site-plans/v1/admin/${action}`,
			headers,
			input,
		);
		if (status !== 200) {
			throw new Error(json ? `${json.code}: ${json.message}` : text);
		}
		return json;
	};
}

/** Runs PHP once a page with this slug is saved, as someone else would in the middle of a run. */
export function onSave(site: Site, slug: string, code: string): Promise<void> {
	return site.plugin(
		'meanwhile',
		`add_action('wp_insert_post', function ($id, $post) { global $wpdb; if ($post->post_name === '${slug}') { ${code} } }, 10, 2);`,
	);
}
