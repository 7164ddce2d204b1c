/** Importing a file from a host that an administrator has listed. */

import { settings } from '../access/settings';

const MAX_REDIRECTS = 5;
const SECONDS = 20;

/** Makes no request, not even for the host's address. */
export function checkImportUrl(url: string): void {
	const parts = wp_parse_url(url);
	const host = parts === false ? '' : strtolower(parts.host ?? '');
	if (parts === false || host === '' || !Regex.test('~^https?://[^/?#@\\\\\\s]+(?:[/?#]|$)~iD', url)) {
		fail('invalid_input', `"${url}" is not an http or https address without a login. Give the file's full URL.`, 'url');
	}
	if (!settings().import_hosts.some((listed) => isListed(host, strtolower(listed)))) {
		fail(
			'forbidden',
			`Importing from ${host} is not allowed. Send the file with create-upload, or ask an administrator to list the host in the Site Plans settings.`,
			'url',
		);
	}
}

export function filenameOf(url: string): string {
	const parts = wp_parse_url(url);
	return parts === false ? '' : wp_basename(rawurldecode(parts.path ?? ''));
}

/** Follows redirects one at a time, so that each address meets the host list before it is asked. */
export function downloadInto(file: string, url: string): void {
	const deadline = time() + SECONDS;
	let address = url;
	for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
		checkImportUrl(address);
		const response = wp_safe_remote_get(address, {
			redirection: 0,
			timeout: Math.max(1, deadline - time()),
			stream: true,
			filename: file,
			limit_response_size: wp_max_upload_size() + 1,
		});
		if (response instanceof WP_Error) {
			refuse(address, response.get_error_message());
		}
		const status = intval(wp_remote_retrieve_response_code(response));
		if (status === 200) {
			return;
		}
		const location = wp_remote_retrieve_header(response, 'location');
		if (intdiv(status, 100) !== 3 || typeof location !== 'string' || location === '') {
			refuse(address, `HTTP ${status}`);
		}
		address = WP_Http.make_absolute_url(location, address);
	}
	refuse(url, `over ${MAX_REDIRECTS} redirects`);
}

function isListed(host: string, listed: string): boolean {
	return listed.startsWith('*.') ? host.endsWith(substr(listed, 1)) : host === listed;
}

function refuse(url: string, reason: string): never {
	fail('write_failed', `${url} could not be fetched (${reason}). Check the address, or use create-upload.`, 'url');
}
