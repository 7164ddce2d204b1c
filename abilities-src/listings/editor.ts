import { labelFromKey } from '../model/names';
import { readDefinitions } from '../storage/definitions';
import { enqueueScript } from '../support/scripts';
import { QUERIES, type Query } from './definitions';

/** Enqueues the block's editor script, with the queries to choose from. */
export function offerQueries(): void {
	const queries = Object.keys(readDefinitions<Query>(QUERIES)).map((key) => ({ key, title: labelFromKey(key) }));
	enqueueScript('listing-editor', { sitePlansListings: { queries } });
}
