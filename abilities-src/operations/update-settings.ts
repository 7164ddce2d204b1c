import type { Operation } from '../engine/operation';
import { optionsIntent } from '../settings/intent';
import { valueIn } from '../settings/storage';
import type { CoreValues } from '../settings/values';

interface Values extends CoreValues {
	readonly [name: string]: Json | undefined;
}

interface Arguments {
	/** The settings to change, by option name. Plugins can allow more: `find` with the kind `option` lists them all. */
	readonly values: Values;
}

interface Result {
	/** The home page. */
	readonly url: string;
	/** Each named setting as it is stored. */
	readonly values: JsonRecord;
}

const updateSettings: Operation<Arguments, Result> = {
	name: 'update_settings',
	description:
		'Changes site settings: title, tagline, logo, icon, language, time zone, formats, permalinks, reading, discussion and membership.',
	area: 'settings',
	arguments: schemaOf<Arguments>(),
	result: schemaOf<Result>(),
	example: {
		values: { blogname: 'Clay & Kiln', blogdescription: 'Pottery classes', timezone_string: 'Pacific/Auckland' },
	},

	plan(args, site) {
		if (Object.keys(args.values).length === 0) {
			fail('invalid_input', 'Names no setting. Give at least one, such as blogname.', 'values');
		}
		return optionsIntent(args.values, site, (name) => `values.${name}`);
	},

	report(changes) {
		return {
			url: home_url('/'),
			values: Object.fromEntries(changes.map((change) => [change.key, valueIn(change.after)])),
		};
	},
};

export default updateSettings;
