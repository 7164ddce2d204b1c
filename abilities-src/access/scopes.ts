import type { Scope } from './caller';

export const SCOPES: readonly Scope[] = [
	'read',
	'plans',
	'content',
	'media',
	'settings',
	'navigation',
	'design',
	'model',
	'listings',
	'forms',
];

/** The scopes among these names, each once, in the usual order. */
export function scopesAmong(names: readonly unknown[]): readonly Scope[] {
	return SCOPES.filter((scope) => names.some((name) => name === scope));
}
