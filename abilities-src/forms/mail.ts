import type { Form } from './definition';
import type { Answer } from './entries';

/** Whether mail took it. A visitor's text reaches the headers only as one validated Reply-To address. */
export function mailEntry(form: Form, answers: readonly Answer[]): boolean {
	const recipient = form.recipient ?? get_bloginfo('admin_email');
	const site = wp_specialchars_decode(get_bloginfo('name'), ENT_QUOTES);
	/* translators: 1: the site's name, 2: a form's title. */
	const subject = sprintf(__('[%1$s] New entry: %2$s', 'site-plans'), site, form.title);
	const body = answers.map((answer) => `${answer.label}:\n${answer.value}\n`).join('\n');
	const replyTo = answers
		.filter((answer, index) => form.fields[index]?.type === 'email' && answer.value !== '')
		.slice(0, 1)
		.map((answer) => `Reply-To: ${answer.value}`);
	// Some plugins turn all mail into HTML, where a visitor's text would be markup.
	const plainText = (): string => 'text/plain';
	add_filter('wp_mail_content_type', plainText, PHP_INT_MAX);
	const sent = attempt(() =>
		wp_mail(
			recipient,
			Regex.replace('/\\s+/u', subject, () => ' '),
			body,
			['Content-Type: text/plain; charset=UTF-8', ...replyTo],
		),
	);
	remove_filter('wp_mail_content_type', plainText, PHP_INT_MAX);
	return sent.ok && sent.value === true;
}
