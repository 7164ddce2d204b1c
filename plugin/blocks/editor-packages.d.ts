/** The little that the blocks use of the packages that the block editor supplies at run time. */

declare module '@wordpress/blocks' {
	export interface EditProps<Attributes> {
		attributes: Attributes;
		setAttributes: (changes: Partial<Attributes>) => void;
	}
	export function registerBlockType<Attributes>(
		name: string,
		settings: { edit: import('react').ComponentType<EditProps<Attributes>>; save: () => null },
	): void;
}

declare module '@wordpress/block-editor' {
	export const InspectorControls: import('react').ComponentType<import('react').PropsWithChildren>;
	export function useBlockProps(): import('react').HTMLAttributes<HTMLDivElement>;
}

declare module '@wordpress/server-side-render' {
	const ServerSideRender: import('react').ComponentType<{
		block: string;
		attributes: object;
		skipBlockSupportAttributes?: boolean;
	}>;
	export default ServerSideRender;
}

declare module '@wordpress/core-data' {
	export function useEntityProp<Value>(
		kind: string,
		name: string,
		property: string,
	): [Value | undefined, (value: Value) => void];
}

declare module '@wordpress/editor' {
	export const PluginDocumentSettingPanel: import('react').ComponentType<
		import('react').PropsWithChildren<{ name: string; title: string }>
	>;
}

declare module '@wordpress/plugins' {
	export function registerPlugin(name: string, settings: { render: import('react').ComponentType }): void;
}
