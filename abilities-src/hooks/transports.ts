import { withOurTools } from '../mcp/adapter';
import { serveAdmin } from '../mcp/admin-route';
import { leaveBodyUnparsed, refuseHugeBody } from '../mcp/body';
import { guardReply } from '../mcp/clean-reply';
import { deferCoreRoutes } from '../mcp/core-routes';
import { serveMcp, withRefusalHeaders } from '../mcp/endpoint';

export default function (): void {
	add_action('rest_api_init', () => {
		// Each callback refuses in its own protocol's terms.
		register_rest_route('site-plans/v1', '/mcp', {
			methods: 'GET, POST, PUT, PATCH, DELETE',
			callback: (request) => serveMcp(request),
			permission_callback: () => true,
		});
		register_rest_route('site-plans/v1', '/admin/(?P<name>[a-z0-9-]+)', {
			methods: 'POST',
			callback: (request) => serveAdmin(request),
			permission_callback: () => true,
			show_in_index: false,
		});
	});
	add_filter(
		'rest_pre_dispatch',
		(result: unknown, _server: unknown, request: WP_REST_Request) => {
			if (isOurs(request.get_route())) {
				leaveBodyUnparsed(request);
			}
			return result;
		},
		PHP_INT_MIN,
		3,
	);
	add_filter('mcp_adapter_default_server_config', (config: unknown) =>
		defined('WP_CLI') || isAdapterRequest() ? withOurTools(config) : config,
	);
	add_action(
		'plugins_loaded',
		() => {
			if (isOurs(requestedUrl())) {
				guardReply();
				add_action('rest_api_init', () => deferCoreRoutes());
				add_action('parse_request', () => refuseHugeBody(false), 9);
				add_filter('rest_post_dispatch', (response: unknown) => withRefusalHeaders(response), 11);
			} else if (isAdapterRequest()) {
				add_action('parse_request', () => refuseHugeBody(true), 9);
			}
		},
		PHP_INT_MIN,
	);
}

/** Known before WordPress has parsed the request, and holds the route on plain permalinks too. */
function requestedUrl(): string {
	const url = $_SERVER['REQUEST_URI'];
	return typeof url === 'string' ? strtolower(rawurldecode(url)) : '';
}

function isAdapterRequest(): boolean {
	return requestedUrl().includes('mcp-adapter-default-server');
}

function isOurs(url: string): boolean {
	return url.includes('/site-plans/v1/mcp') || url.includes('/site-plans/v1/admin/');
}
