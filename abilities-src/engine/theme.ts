/** Templates and menus are found under the active theme, so what a step knows of them holds for one theme only. */
import type { Target } from './operation';
import { kindNamed } from './registry';

/** The active theme, if any of these targets depends on it. */
export function themeOf(targets: readonly Target[]): string | undefined {
	return targets.some((target) => kindNamed(target.kind).followsTheme === true) ? get_stylesheet() : undefined;
}

/** Why a step that saw this theme no longer holds, or null if it does. */
export function themeSwitch(theme: string | undefined): string | null {
	return theme === undefined || theme === get_stylesheet()
		? null
		: `The step is for the theme "${theme}", and the site now has "${get_stylesheet()}".`;
}
