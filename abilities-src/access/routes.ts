/** Which of our doors a request came through. */

export const OWN_ENDPOINT = '/site-plans/v1/mcp';
export const ADAPTER_ENDPOINT = '/mcp/mcp-adapter-default-server';
export const ADMIN_ROUTES = '/site-plans/v1/admin/';

/** The route that WordPress serves for this request, which a `rest_route` parameter takes from the URL's path. Empty outside REST. */
export function servedRoute(): string {
	const route = defined('REST_REQUEST') ? $wp.query_vars['rest_route'] : null;
	return typeof route === 'string' ? plainRoute(route) : '';
}

/** WordPress matches routes without regard to case or to slashes at the end. */
export function plainRoute(route: string): string {
	return strtolower(rtrim(route, '/\\'));
}

export function isMcpRoute(route: string): boolean {
	return route === OWN_ENDPOINT || route === ADAPTER_ENDPOINT;
}
