import type { Area } from '../engine/operation';
import type { Scope } from './caller';

export const AREAS: readonly Area[] = [
	'content',
	'media',
	'settings',
	'navigation',
	'design',
	'model',
	'listings',
	'forms',
];
export const SCOPES: readonly Scope[] = ['read', 'plans', ...AREAS];

/** The scopes among these names, each once, in the usual order. */
export function scopesAmong(names: readonly unknown[]): readonly Scope[] {
	return SCOPES.filter((scope) => names.some((name) => name === scope));
}
