import { authorizationHeader } from '../access/authorization';
import { matchSealed } from '../access/seal';
import { confinePassword, signInByToken } from '../access/sign-in';

export default function (): void {
	// Before other plugins look for a user.
	add_filter(
		'rest_authentication_errors',
		(errors: unknown) =>
			authorizationHeader().includes('siteplans_') ? signInByToken(authorizationHeader(), errors) : errors,
		1,
	);
	add_filter(
		'check_password',
		(matches: unknown, password: unknown, stored: unknown) => matchSealed(matches, password, stored),
		10,
		3,
	);
	add_action(
		'wp_authenticate_application_password_errors',
		(errors: WP_Error, user: WP_User, password: ApplicationPassword) => confinePassword(errors, user.ID, password.uuid),
		10,
		3,
	);
}
