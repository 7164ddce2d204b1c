/** Each view is a query string of the one admin page. */
import { useMemo, useSyncExternalStore } from '@wordpress/element';
import type { AnchorHTMLAttributes, MouseEvent } from 'react';

export type Route = Record<string, string | undefined>;

function subscribe(listener: () => void): () => void {
	window.addEventListener('popstate', listener);
	return () => window.removeEventListener('popstate', listener);
}

export function useRoute(): Route {
	const search = useSyncExternalStore(subscribe, () => window.location.search);
	return useMemo(() => Object.fromEntries(new URLSearchParams(search)), [search]);
}

/** `page` is WordPress's own, so a list's page is `paged`, as on its screens. */
export function pageOf(route: Route): number {
	return Math.min(100_000, Math.max(1, Math.floor(Number(route.paged)) || 1));
}

function urlOf(route: Route): string {
	const given = Object.entries({ page: 'site-plans', ...route }).filter(([, value]) => value);
	return `admin.php?${new URLSearchParams(given)}`;
}

export function navigate(route: Route): void {
	window.history.pushState(null, '', urlOf(route));
	window.dispatchEvent(new PopStateEvent('popstate'));
}

/** The props that make an anchor or a Button go to a view. */
export function linkTo(route: Route) {
	return {
		href: urlOf(route),
		onClick(event: MouseEvent) {
			if (!event.metaKey && !event.ctrlKey && !event.shiftKey && !event.altKey) {
				event.preventDefault();
				navigate(route);
			}
		},
	};
}

export function Link({ to, ...props }: { to: Route } & AnchorHTMLAttributes<HTMLAnchorElement>) {
	return <a {...linkTo(to)} {...props} />;
}
