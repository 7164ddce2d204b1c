import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { registerBlockType, type EditProps } from '@wordpress/blocks';
import { Disabled, PanelBody, Placeholder, SelectControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import ServerSideRender from '@wordpress/server-side-render';

export interface Choice {
	key: string;
	title: string;
}

interface KeyedBlock {
	name: string;
	/** What the block shows, such as "Form". */
	label: string;
	choices: Choice[];
	/** Said when there is nothing to choose. */
	none: string;
}

/** Registers a block whose one setting is the key of something that the server renders. */
export function registerKeyedBlock({ name, label, choices, none }: KeyedBlock): void {
	function Edit({ attributes, setAttributes }: EditProps<{ key: string }>) {
		const { key } = attributes;
		const isListed = key === '' || choices.some((choice) => choice.key === key);
		const picker = (
			<SelectControl
				__next40pxDefaultSize
				__nextHasNoMarginBottom
				label={label}
				value={key}
				options={[
					{ value: '', label: __('Choose…', 'site-plans') },
					...choices.map((choice) => ({ value: choice.key, label: choice.title })),
					...(isListed ? [] : [{ value: key, label: key }]),
				]}
				onChange={(chosen) => setAttributes({ key: chosen })}
			/>
		);
		return (
			<div {...useBlockProps()}>
				{key === '' ? (
					<Placeholder label={label} instructions={choices.length === 0 ? none : undefined}>
						{choices.length > 0 && picker}
					</Placeholder>
				) : (
					<>
						<InspectorControls>
							<PanelBody title={__('Settings', 'site-plans')}>{picker}</PanelBody>
						</InspectorControls>
						<Disabled>
							<ServerSideRender block={name} attributes={attributes} skipBlockSupportAttributes />
						</Disabled>
					</>
				)}
			</div>
		);
	}
	registerBlockType(name, { edit: Edit, save: () => null });
}
