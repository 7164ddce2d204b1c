import { CheckboxControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Output } from '../../generated/admin/client';
import { useDefinitions } from '../definitions';
import { spaced } from '../ui/layout';

export type Offered = Output<'list-connections'>;
export type Connection = Offered['connections'][number];
export type Grant = Pick<Connection, 'scopes' | 'abilities'>;

function toggled<Item>(items: readonly Item[], item: Item, isOn: boolean): Item[] {
	return isOn ? [...items, item] : items.filter((other) => other !== item);
}

export function GrantPicker(props: { offered: Offered; grant: Grant; onChange: (grant: Grant) => void }) {
	const { offered, grant, onChange } = props;
	const { scopes } = useDefinitions();
	const helps: Record<string, string | undefined> = {
		read: __('Look at the site, drafts included.', 'site-plans'),
		plans: __('Make, run and undo plans in the areas that you tick.', 'site-plans'),
	};
	return (
		<>
			<fieldset>
				<legend>{__('What it may work on', 'site-plans')}</legend>
				<div className="sp-choices">
					{offered.scopes.map((scope) => {
						const described = scopes.find(({ name }) => name === scope);
						return (
							<CheckboxControl
								{...spaced}
								key={scope}
								label={described?.label ?? scope}
								help={helps[scope] ?? described?.help}
								checked={grant.scopes.includes(scope)}
								onChange={(isOn) => onChange({ ...grant, scopes: toggled(grant.scopes, scope, isOn) })}
							/>
						);
					})}
				</div>
				{grant.scopes.length === 0 && <p className="sp-warning">{__('Tick at least one.', 'site-plans')}</p>}
			</fieldset>
			{offered.other_abilities.length > 0 && (
				<details open={grant.abilities.length > 0 || undefined}>
					<summary>{__('Other plugins’ abilities', 'site-plans')}</summary>
					<p className="sp-quiet">
						{__('These need the MCP Adapter plugin. Site Plans cannot preview, gate or undo them.', 'site-plans')}
					</p>
					<div className="sp-choices">
						{offered.other_abilities.map(({ name, label, description }) => (
							<CheckboxControl
								{...spaced}
								key={name}
								label={label}
								help={description}
								checked={grant.abilities.includes(name)}
								onChange={(isOn) => onChange({ ...grant, abilities: toggled(grant.abilities, name, isOn) })}
							/>
						))}
					</div>
				</details>
			)}
		</>
	);
}
