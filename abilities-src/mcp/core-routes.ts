/** WordPress registers its own REST routes on every REST request, which is a tenth of a short call. */
import { OWN_ENDPOINT, plainRoute, servedRoute } from '../access/routes';

const REGISTER = 'create_initial_rest_routes';
const PRIORITY = 99;

/** On our endpoint they wait until a plugin makes a REST request of its own. For the start of `rest_api_init`. */
export function deferCoreRoutes(): void {
	if (servedRoute() !== OWN_ENDPOINT || !remove_action('rest_api_init', REGISTER, PRIORITY)) {
		return;
	}
	const isWaiting = new Cell<boolean>(true);
	const register = (result: unknown, _server: unknown, request: WP_REST_Request): unknown => {
		if (isWaiting.get() && plainRoute(request.get_route()) !== OWN_ENDPOINT) {
			isWaiting.set(false);
			create_initial_rest_routes();
		}
		return result;
	};
	add_filter('rest_pre_dispatch', register, PHP_INT_MIN, 3);
}
