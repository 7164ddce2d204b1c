/** The request's Authorization header, or the empty string. After a rewrite, Apache passes it on under a second name. */
export function authorizationHeader(): string {
	for (const name of ['HTTP_AUTHORIZATION', 'REDIRECT_HTTP_AUTHORIZATION']) {
		const value = $_SERVER[name];
		if (typeof value === 'string' && value !== '') {
			return value;
		}
	}
	return '';
}
