import { expect, test } from '@jest/globals';
import { compileModules } from './programs';

test('A module is one final class with its comments, types and in-place growth', () => {
	const { files, diagnostics } = compileModules({
		'engine/types.ts': 'export interface Step { readonly id: string }',
		'engine/run-plan.ts': `/** Runs plans. */

			import type { Step } from './types';
			/** The IDs, in order. */
			export function ids(steps: readonly Step[]): string[] {
				let found: string[] = [];
				for (const step of steps) {
					// One a step.
					found = [...found, step.id];
				}
				requireCore('wp-admin/includes/file.php');
				return found;
			}`,
		'host/core.d.ts': 'declare function requireCore(path: string): void;',
	});
	expect(diagnostics).toEqual([]);
	expect(files.map(({ path, className }) => [path, className])).toEqual([
		['Engine/RunPlan.php', 'SitePlans\\Engine\\RunPlan'],
	]);
	for (const part of [
		'declare(strict_types=1);',
		'/** Runs plans. */\nfinal class RunPlan',
		' * The IDs, in order.',
		' * @return list<string>',
		'public static function ids(array $steps): array',
		"// One a step.\n$found[] = $step['id'];",
		"require_once ABSPATH . 'wp-admin/includes/file.php'",
	]) {
		expect(files[0].code).toContain(part);
	}
});

test('Every problem is reported at once, with its file and line', () => {
	const { diagnostics } = compileModules({
		'a.ts': 'export const a = 1 as number;\n\nexport const b: string = 1;',
		'b.ts': "\nexport const c = 'a' < 'b';",
	});
	expect([...new Set(diagnostics.map(({ file, line }) => `${file}:${line}`))]).toEqual([
		'/source/a.ts:1',
		'/source/a.ts:3',
		'/source/b.ts:2',
	]);
});
