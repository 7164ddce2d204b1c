/** A form for whatever the settings' type holds. */
import { CheckboxControl, RadioControl, TextareaControl, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call } from '../../generated/admin/client';
import { useAction, useQuery } from '../calls';
import { type Field, useDefinitions } from '../definitions';
import { Action, Header, sized, spaced } from '../ui/layout';
import { Loaded, Message, Problem } from '../ui/states';

type Values = Record<string, unknown>;

const KB = 1024;

/** Where a definition's own words are not enough for a site owner. */
const wording: Record<string, Partial<Field> | undefined> = {
	ask_before: {
		label: __('Ask a person before', 'site-plans'),
		help: __(
			'Critical changes cannot be undone, or hand over control: deleting for good, adding a script, changing the admin email. Destructive ones can be undone: trashing a page, moving its address.',
			'site-plans',
		),
	},
	document_bytes: { label: __('Size of a plan, in KB', 'site-plans') },
	journal_bytes: { label: __('Size with what undo keeps, in KB', 'site-plans') },
};
const choiceWording: Record<string, string | undefined> = {
	'ask_before.critical': __('Critical changes (recommended)', 'site-plans'),
	'ask_before.destructive': __('Critical and destructive changes', 'site-plans'),
	'ask_before.every': __('Every change', 'site-plans'),
	'ask_before.never': __('Never ask', 'site-plans'),
};

export function Settings({ onSave }: { onSave: () => void }) {
	const query = useQuery('get-settings', {});
	return (
		<>
			<Header title={__('Settings', 'site-plans')}>
				{__('These hold for every connection, from the moment that you save.', 'site-plans')}
			</Header>
			<Loaded query={query}>{(settings) => <Form initial={settings} onSave={onSave} />}</Loaded>
		</>
	);
}

function Form({ initial, onSave }: { initial: Values; onSave: () => void }) {
	const { settings } = useDefinitions();
	const [saved, setSaved] = useState(initial);
	// Only what was touched is sent, so that saving here never takes back another administrator's pause.
	const [patch, setPatch] = useState<Values>({});
	const action = useAction(onSave);
	const save = async () => {
		setSaved(await call('save-settings', patch));
		setPatch({});
	};
	return (
		<form
			onSubmit={(event) => {
				event.preventDefault();
				action.run(save);
			}}
		>
			<div className="sp-card sp-settings">
				<Controls fields={settings} saved={saved} patch={patch} onChange={setPatch} />
			</div>
			<Problem error={action.error} />
			{saved !== initial && Object.keys(patch).length === 0 && (
				<Message status="success" text={__('Settings saved.', 'site-plans')} />
			)}
			<Action variant="primary" type="submit" isBusy={action.busy} disabled={action.busy}>
				{__('Save settings', 'site-plans')}
			</Action>
		</form>
	);
}

function Controls(props: { fields: Field[]; saved: Values; patch: Values; onChange: (patch: Values) => void }) {
	const { fields, saved, patch, onChange } = props;
	return fields.map((defined) => {
		const field = { ...defined, ...wording[defined.name] };
		const { name } = field;
		const change = (value: unknown) => onChange({ ...patch, [name]: value });
		return field.fields ? (
			<fieldset key={name}>
				<legend>{field.label}</legend>
				<div className="sp-choices">
					<Controls
						fields={field.fields}
						saved={saved[name] as Values}
						patch={(patch[name] ?? {}) as Values}
						onChange={change}
					/>
				</div>
			</fieldset>
		) : (
			<div key={name}>
				<Control field={field} value={patch[name] ?? saved[name]} onChange={change} />
			</div>
		);
	});
}

function Control({ field, value, onChange }: { field: Field; value: unknown; onChange: (value: unknown) => void }) {
	const { name, label, help, choices } = field;
	if (choices) {
		const options = choices.map((choice) => ({
			...choice,
			label: choiceWording[`${name}.${choice.value}`] ?? choice.label,
		}));
		return <RadioControl label={label} help={help} options={options} selected={String(value)} onChange={onChange} />;
	}
	switch (field.type) {
		case 'boolean':
			return <CheckboxControl {...spaced} label={label} help={help} checked={value === true} onChange={onChange} />;
		case 'array':
			return (
				<TextareaControl
					{...spaced}
					label={label}
					help={`${__('One on each line.', 'site-plans')} ${help ?? ''}`}
					rows={3}
					value={(value as string[]).join('\n')}
					onChange={(text) => onChange(text.split(/[\n,]/))}
				/>
			);
		case 'integer':
		case 'number':
			return <Amount field={field} value={value as number | ''} onChange={onChange} />;
		default:
			return <TextControl {...sized} label={label} help={help} value={String(value ?? '')} onChange={onChange} />;
	}
}

function Amount({ field, value, onChange }: { field: Field; value: number | ''; onChange: (value: unknown) => void }) {
	const unit = field.name.endsWith('_bytes') && wording[field.name] ? KB : 1;
	const [min, max] = [field.minimum, field.maximum].map((limit) => limit && limit / unit);
	/* translators: the lowest and the highest number allowed. */
	const range = min !== undefined && max !== undefined && sprintf(__('From %1$d to %2$d.', 'site-plans'), min, max);
	return (
		<TextControl
			{...sized}
			type="number"
			required
			min={min}
			max={max}
			label={field.label}
			help={field.help ?? range}
			value={value === '' ? '' : Math.round(value / unit)}
			onChange={(text) => onChange(text === '' ? '' : Number(text) * unit)}
		/>
	);
}
