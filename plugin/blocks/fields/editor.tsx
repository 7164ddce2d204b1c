import { CheckboxControl, Flex, SelectControl, TextareaControl, TextControl } from '@wordpress/components';
import { useEntityProp } from '@wordpress/core-data';
import { useSelect } from '@wordpress/data';
import { PluginDocumentSettingPanel } from '@wordpress/editor';
import { __ } from '@wordpress/i18n';
import { registerPlugin } from '@wordpress/plugins';

interface Field {
	key: string;
	label: string;
	type: 'text' | 'number' | 'boolean' | 'date' | 'url' | 'choice';
	choices: { value: string; label: string }[];
}

/** Null is an unset number, or a stored value that the field does not allow. */
type Value = string | number | boolean | null;

declare const sitePlansFields: { postType: string; fields: Field[] };

function Control({ field, value, onChange }: { field: Field; value: Value; onChange: (value: Value) => void }) {
	const shared = { label: field.label, __nextHasNoMarginBottom: true };
	const input = { ...shared, value: String(value ?? ''), onChange, __next40pxDefaultSize: true };
	switch (field.type) {
		case 'boolean':
			return <CheckboxControl {...shared} checked={value === true} onChange={onChange} />;
		case 'choice':
			return <SelectControl {...input} options={[{ value: '', label: __('None', 'site-plans') }, ...field.choices]} />;
		case 'number':
			return (
				<TextControl
					{...input}
					type="number"
					step="any"
					value={typeof value === 'number' ? value : ''}
					onChange={(text) => onChange(text === '' ? null : Number(text))}
				/>
			);
		case 'url':
			return (
				<TextControl {...input} type="url" placeholder="https://" onBlur={() => onChange(withScheme(input.value))} />
			);
		case 'date':
			return <TextControl {...input} type="date" max="9999-12-31" />;
		case 'text':
			// A one-line box would drop the line breaks of a stored value.
			return (
				<TextareaControl {...shared} rows={input.value.length > 30 ? 3 : 1} value={input.value} onChange={onChange} />
			);
	}
}

/** People type an address as `example.com`. */
function withScheme(typed: string): string {
	const address = typed.trim();
	return address === '' || /^(https?:\/\/|mailto:|tel:|\/)/.test(address) ? address : `https://${address}`;
}

function FieldsPanel() {
	const { postType, fields } = sitePlansFields;
	const edited = useSelect(
		(select) => (select('core/editor') as { getCurrentPostType: () => string }).getCurrentPostType(),
		[],
	);
	const [meta, setMeta] = useEntityProp<Record<string, Value>>('postType', postType, 'meta');
	// The same editor also opens the item's template.
	if (edited !== postType || meta === undefined) {
		return null;
	}
	return (
		<PluginDocumentSettingPanel name="fields" title={__('Fields', 'site-plans')}>
			<Flex direction="column" gap={4}>
				{fields.map((field) => (
					<Control
						key={field.key}
						field={field}
						value={meta[field.key] ?? null}
						onChange={(value) => setMeta({ ...meta, [field.key]: value })}
					/>
				))}
			</Flex>
		</PluginDocumentSettingPanel>
	);
}

registerPlugin('site-plans-fields', { render: FieldsPanel });
