import { expect, test } from '@jest/globals';
import type { Definitions } from '../definitions/discover';
import { adminEntry } from './admin-entry';

test('A new setting, scope and ability reach the admin screen, in translatable words', () => {
	const gates = { type: 'object', properties: { shop: { type: 'boolean', description: 'Products and prices.' } } };
	const retries = { type: 'integer', maximum: 9, description: 'Tries at a download. Each waits longer.' };
	const { code } = adminEntry({
		abilities: [{ name: 'count-stock', label: 'Count the stock', scope: 'audit' }],
		adminActions: [
			{
				name: 'save-settings',
				label: 'Save',
				input: { properties: { gates, retries, site_id: { type: 'integer' } } },
				output: { properties: { gates, retries: { type: 'integer' } } },
			},
			{
				name: 'create-connection',
				label: 'Create',
				input: { properties: { scopes: { items: { enum: ['shop', 'audit'] } } } },
			},
		],
	} as unknown as Definitions);

	const said = code.replaceAll(", 'site-plans')", ')');
	expect(said).toContain('label: __("Tries at a download"), help: __("Each waits longer."), maximum: 9');
	expect(said).toContain('{ name: "shop", label: __("Shop"), help: __("Products and prices.") }');
	expect(said).toContain('{ name: "audit", label: __("Audit"), help: __("Count the stock.") }');
	expect(said).not.toContain('site_id');
	expect(said).toContain('"count-stock": __("Count the stock")');
});
