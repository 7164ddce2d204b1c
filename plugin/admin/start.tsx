import apiFetch from '@wordpress/api-fetch';
import { createRoot } from '@wordpress/element';
import { App } from './app';
import { type Definitions, DefinitionsContext } from './definitions';
import './screen.css';

export function start(definitions: Definitions): void {
	const container = document.getElementById('site-plans');
	if (!container) {
		return;
	}
	// This address needs no rewrite rules, so the screen can still explain a server on which /wp-json/ is not found.
	apiFetch.use(({ path, ...options }, next) =>
		next(path?.startsWith('/site-plans/') ? { ...options, url: container.dataset.rest + path } : { ...options, path }),
	);
	createRoot(container).render(
		<DefinitionsContext.Provider value={definitions}>
			<App home={container.dataset.home ?? 'plans'} />
		</DefinitionsContext.Provider>,
	);
}
