/** Times and users as lists show them. */

export function isoTime(timestamp: int): string {
	return gmdate('Y-m-d\\TH:i:s\\Z', timestamp);
}

/** Empty for a user who is gone. */
export function loginOf(userId: int): string {
	const user = get_userdata(userId);
	return user === false ? '' : user.user_login;
}
