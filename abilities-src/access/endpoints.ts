/** What a client's configuration needs, and why a connection could fail. */
import { authorizationHeader } from './authorization';
import { ADAPTER_ENDPOINT, OWN_ENDPOINT } from './routes';

export interface Finding {
	readonly code: 'authorization_stripped' | 'plain_permalinks' | 'no_https';
	/** True when no client can connect until it is cured. */
	readonly blocking: boolean;
	readonly cause: string;
	readonly cure: string;
}

export interface EndpointFacts {
	readonly site_name: string;
	/** A name for this site in a client's configuration, such as `example-com`. */
	readonly server_name: string;
	/** The plugin's own endpoint, in the form that works with this site's permalinks. */
	readonly url: string;
	/** The same endpoint by an address that needs no rewrite rules, for when `url` answers 404. */
	readonly fallback_url: string;
	/** Null unless the MCP Adapter serves its default server. */
	readonly adapter_url: string | null;
	readonly https: boolean;
	/** `authorization_stripped` is among them whenever this very call arrived without that header. */
	readonly findings: readonly Finding[];
}

export function endpointFacts(): EndpointFacts {
	const url = rest_url(OWN_ENDPOINT);
	const https = url.startsWith('https://');
	const isLocal = Regex.test('~^http://(localhost|[^/]+\\.localhost|127\\.0\\.0\\.1|\\[::1\\])(:\\d+)?/~', url);
	let findings: readonly Finding[] = [];
	if (authorizationHeader() === '') {
		findings = [
			{
				code: 'authorization_stripped',
				blocking: true,
				cause: __(
					'The web server removes the Authorization header before WordPress sees it, so no token arrives.',
					'site-plans',
				),
				cure: __(
					'On Apache, add the line SetEnvIf Authorization "(.*)" HTTP_AUTHORIZATION=$1 to .htaccess. On nginx, add fastcgi_param HTTP_AUTHORIZATION $http_authorization; to the PHP location. Otherwise ask your host to pass the header on.',
					'site-plans',
				),
			},
		];
	}
	if (get_option('permalink_structure') === '') {
		findings = [
			...findings,
			{
				code: 'plain_permalinks',
				blocking: false,
				cause: __('This site has plain permalinks, so addresses with /wp-json/ do not work.', 'site-plans'),
				cure: __(
					'Use the address with ?rest_route= exactly as shown here, or choose another structure under Settings, Permalinks.',
					'site-plans',
				),
			},
		];
	}
	if (!https && !isLocal) {
		findings = [
			...findings,
			{
				code: 'no_https',
				blocking: false,
				cause: __(
					'This site does not use HTTPS, so others on the network can read the token, and many clients refuse to connect.',
					'site-plans',
				),
				cure: __(
					'Get a certificate from your host, then change both addresses under Settings, General to https.',
					'site-plans',
				),
			},
		];
	}
	return {
		site_name: wp_specialchars_decode(get_bloginfo('name'), ENT_QUOTES),
		server_name: trim(
			Regex.replace('~^https?://(www\\.)?|[^a-z0-9]+~', strtolower(home_url()), () => '-'),
			'-',
		),
		url,
		fallback_url: home_url(`/index.php?rest_route=${OWN_ENDPOINT}`),
		adapter_url: has(rest_get_server().get_routes(), ADAPTER_ENDPOINT) ? rest_url(ADAPTER_ENDPOINT) : null,
		https,
		findings,
	};
}
