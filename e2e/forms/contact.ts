import type { Agent, Site, Step } from '../support';

export const fields = [
	{ name: 'name', label: 'Your name', type: 'text', required: true },
	{ name: 'email', label: 'Email', type: 'email', required: true },
	{ name: 'phone', label: 'Phone', type: 'tel' },
	{ name: 'p', label: 'Places', type: 'number' },
	{ name: 'topic', label: 'Topic', type: 'select', choices: ['Orders', { value: 'class', label: 'Classes' }] },
	{ name: 'glazes', label: 'Glazes', type: 'checkbox', choices: ['Raku', 'Salt & ash'] },
	{ name: 's', label: 'Message', type: 'textarea' },
	{ name: 'consent', label: 'You may reply to me', type: 'checkbox', required: true },
];

export const valid = { name: 'Ada', email: 'ada@example.com', consent: 'yes' };

export function saveForm(args: Record<string, unknown> = {}, id = 'form'): Step {
	return {
		id,
		tool: 'save_form',
		arguments: { key: 'contact', title: 'Contact us', fields, status: 'publish', ...args },
	};
}

export function showForms(...keys: string[]): Step {
	const content = keys.map((key) => `<!-- wp:site-plans/form {"key":"${key}"} /-->`).join('\n');
	return {
		id: 'page',
		tool: 'save_content',
		arguments: { post_type: 'page', slug: 'contact', title: 'Contact', status: 'publish', content },
	};
}

export function publishContact(agent: Agent, args: Record<string, unknown> = {}) {
	return agent.run([saveForm(args), showForms('contact')]);
}

/** Posts as a browser does from a cached page: no cookie, and nothing fetched first. */
export function post(site: Site, answers: Record<string, string>, more: Record<string, string> = {}) {
	const named = Object.entries(answers).map(([name, value]) => [`site_plans_fields[${name}]`, value]);
	const body = new URLSearchParams({ site_plans_form: 'contact', ...Object.fromEntries(named), ...more });
	return fetch(`${site.url}/contact/`, { method: 'POST', body, redirect: 'manual' });
}

/** Each entry's values by field name, oldest first. */
export async function entries(site: Site): Promise<Record<string, string>[]> {
	const rows = await site.sql('SELECT answers FROM wp_site_plans_entries ORDER BY id');
	return rows.map(({ answers }) =>
		Object.fromEntries(JSON.parse(answers ?? '').map(({ name, value }: Record<string, string>) => [name, value])),
	);
}
