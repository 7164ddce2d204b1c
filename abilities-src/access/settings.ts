import { selectRow, textOf } from '../storage/sql';

/** Which areas of the site agents may change at all, whatever their scopes. */
export interface Gates {
	/** Posts, pages, terms and their metadata. */
	readonly content: boolean;
	/** Files in the media library. */
	readonly media: boolean;
	/** Site settings, caches and the removal of users. */
	readonly settings: boolean;
	/** Menus. */
	readonly navigation: boolean;
	/** Templates, styles and CSS. */
	readonly design: boolean;
	/** Post types, taxonomies and fields. */
	readonly model: boolean;
	/** Saved queries and their facets. */
	readonly listings: boolean;
	/** Forms, and where they mail their entries. */
	readonly forms: boolean;
}

export interface Limits {
	/**
	 * Steps in a plan.
	 * @minimum 1
	 * @maximum 1000
	 * @default 100
	 */
	readonly steps: int;
	/**
	 * Size of a plan, in bytes.
	 * @minimum 1024
	 * @maximum 5242880
	 * @default 524288
	 */
	readonly document_bytes: int;
	/**
	 * Size of a plan's journal with the original values, in bytes.
	 * @minimum 1024
	 * @maximum 41943040
	 * @default 4194304
	 */
	readonly journal_bytes: int;
	/**
	 * Unfinished plans on this site.
	 * @minimum 1
	 * @maximum 200
	 * @default 20
	 */
	readonly unfinished_journals: int;
	/**
	 * Writes a minute for each connection.
	 * @minimum 1
	 * @maximum 6000
	 * @default 600
	 */
	readonly writes_per_minute: int;
}

export interface Settings {
	/** Stop all changes through Site Plans. Agents can still read. */
	readonly paused: boolean;
	/** Ask a person before critical changes, destructive ones too, every change, or never. */
	readonly ask_before: 'critical' | 'destructive' | 'every' | 'never';
	/** The areas of the site that agents may change. */
	readonly gates: Gates;
	/** How much an agent may ask for. */
	readonly limits: Limits;
	/**
	 * Hosts that files may be imported from, such as images.example.com or *.example.com. With none, importing by URL is off.
	 * @maxItems 100
	 */
	readonly import_hosts: readonly string[];
	/** List each ability as a tool of its own on the MCP Adapter's server, besides its execute-ability tool. */
	readonly list_adapter_tools: boolean;
	/** Delete the plans, connections, forms, entries and definitions when the plugin is deleted. */
	readonly delete_data_on_uninstall: boolean;
}

export const SETTINGS_OPTION = 'site_plans_settings';

export const DEFAULT_SETTINGS: Settings = {
	paused: false,
	ask_before: 'critical',
	gates: {
		content: true,
		media: true,
		settings: true,
		navigation: true,
		design: true,
		model: true,
		listings: true,
		forms: true,
	},
	limits: {
		steps: 100,
		document_bytes: 524288,
		journal_bytes: 4194304,
		unfinished_journals: 20,
		writes_per_minute: 600,
	},
	import_hosts: [],
	list_adapter_tools: true,
	delete_data_on_uninstall: false,
};

/** By options table, since one request can visit several sites of a network. */
const known = new Store<{ readonly stored: string; readonly value: Settings }>();

/** Read past the object cache, so that a pause reaches every web node at once. */
export function settings(): Settings {
	const held = known.get($wpdb.options);
	if (held !== undefined) {
		return held.value;
	}
	const row = selectRow(`SELECT option_value FROM ${$wpdb.options} WHERE option_name = %s`, [SETTINGS_OPTION]);
	return adoptSettings(row === null ? '' : textOf(row, 'option_value'));
}

/** Takes the option's text, just read or written, for the settings in force. */
export function adoptSettings(stored: string): Settings {
	const held = known.get($wpdb.options);
	if (held !== undefined && held.stored === stored) {
		return held.value;
	}
	const value = stored === '' ? DEFAULT_SETTINGS : patched(DEFAULT_SETTINGS, JsonText.restore<SettingsPatch>(stored));
	known.set($wpdb.options, { stored, value });
	return value;
}

export interface SettingsPatch extends Partial<Omit<Settings, 'gates' | 'limits'>> {
	readonly gates?: Partial<Gates>;
	readonly limits?: Partial<Limits>;
}

export function patched(base: Settings, patch: SettingsPatch): Settings {
	return {
		...base,
		...patch,
		gates: { ...base.gates, ...(patch.gates ?? {}) },
		limits: { ...base.limits, ...(patch.limits ?? {}) },
	};
}
