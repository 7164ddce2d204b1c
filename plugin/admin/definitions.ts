import { createContext, useContext } from '@wordpress/element';

export interface Choice {
	value: string;
	label: string;
}

/** One setting, or a group of them. */
export interface Field {
	name: string;
	type: string;
	label: string;
	help?: string;
	choices?: Choice[];
	minimum?: number;
	maximum?: number;
	fields?: Field[];
}

/** What the generator reads from the ability definitions. */
export interface Definitions {
	settings: Field[];
	scopes: { name: string; label: string; help: string }[];
	/** By the name of an ability or an admin action. */
	labels: Record<string, string | undefined>;
}

export const DefinitionsContext = createContext<Definitions>({ settings: [], scopes: [], labels: {} });

export function useDefinitions(): Definitions {
	return useContext(DefinitionsContext);
}
