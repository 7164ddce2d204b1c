import { labelFromKey } from '../model/names';
import { readDefinitions } from '../storage/definitions';
import { QUERIES, type Query } from './definitions';

/** Gives the block's editor script the queries to choose from. */
export function offerQueries(): void {
	const queries = Object.keys(readDefinitions<Query>(QUERIES)).map((key) => ({ key, title: labelFromKey(key) }));
	wp_localize_script('site-plans-listing-editor-script', 'sitePlansListings', { queries });
}
