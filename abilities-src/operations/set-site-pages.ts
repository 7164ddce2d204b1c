import type { Operation } from '../engine/operation';
import { optionsIntent } from '../settings/intent';
import { valueIn } from '../settings/storage';
import type { PageValues } from '../settings/values';

interface Arguments extends PageValues {
	/**
	 * ID of the privacy policy page, or 0 for none.
	 * @minimum 0
	 */
	readonly privacy_page?: int;
}

interface Result {
	/** The home page. */
	readonly url: string;
	readonly show_on_front: string;
	readonly page_on_front: int;
	readonly page_for_posts: int;
	readonly privacy_page: int;
}

const PRIVACY = 'wp_page_for_privacy_policy';

const setSitePages: Operation<Arguments, Result> = {
	name: 'set_site_pages',
	description: 'Chooses the front page, the posts page and the privacy policy page. What is left out stays as it is.',
	area: 'settings',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: { show_on_front: 'page', page_on_front: 2 },

	plan(args, site) {
		const values = Object.fromEntries(
			Object.entries({ ...args }).map(([name, value]) => [name === 'privacy_page' ? PRIVACY : name, value]),
		);
		if (Object.keys(values).length === 0) {
			fail('invalid_input', 'Nothing is named. Give show_on_front, page_on_front, page_for_posts or privacy_page.');
		}
		return optionsIntent(values, site, (name) => (name === PRIVACY ? 'privacy_page' : name));
	},

	report(changes, site) {
		const value = (name: string): string | number | boolean =>
			valueIn(changes.find((change) => change.key === name)?.after ?? site.read('option', name)) ?? 0;
		return {
			url: home_url('/'),
			show_on_front: value('show_on_front') === 'page' ? 'page' : 'posts',
			page_on_front: intval(value('page_on_front')),
			page_for_posts: intval(value('page_for_posts')),
			privacy_page: intval(value(PRIVACY)),
		};
	},
};

export default setSitePages;
