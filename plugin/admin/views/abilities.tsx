/** The catalogue of what agents can call, as the site itself reports it. */
import { TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Output } from '../../generated/admin/client';
import { useQuery } from '../calls';
import { useDefinitions } from '../definitions';
import { navigate, useRoute } from '../router';
import { Badge, Header, sized } from '../ui/layout';
import { Empty, Loaded } from '../ui/states';
import { inWords } from '../ui/words';

type Entry = Omit<Output<'catalogue'>['operations'][number], 'area' | 'unavailable'>;

interface Schema {
	type?: string;
	description?: string;
	enum?: unknown[];
	anyOf?: Schema[];
	items?: Schema;
	properties?: Record<string, Schema>;
	required?: string[];
}

export function Abilities() {
	const query = useQuery('catalogue', {});
	const { labels, scopes } = useDefinitions();
	const [search, setSearch] = useState('');
	const words = search.toLowerCase().split(/\s+/);
	const matches = ({ name, description }: Entry) =>
		words.every((word) => `${name} ${labels[name] ?? ''} ${description}`.toLowerCase().includes(word));
	const operations = query.data?.operations.filter(matches) ?? [];
	const abilities = query.data?.abilities.filter(matches) ?? [];
	return (
		<>
			<Header title={__('Abilities', 'site-plans')}>
				{__('Everything that an agent can do here. Agents read this themselves, so you never need to.', 'site-plans')}
			</Header>
			<div className="sp-filters">
				<TextControl {...sized} type="search" label={__('Search', 'site-plans')} value={search} onChange={setSearch} />
			</div>
			<Loaded query={query}>
				{() => (
					<>
						{operations.length + abilities.length === 0 && <Empty title={__('Nothing matches', 'site-plans')} />}
						{operations.length > 0 && <h3>{__('What a step of a plan can do', 'site-plans')}</h3>}
						<ul className="sp-steps">
							{operations.map((entry) => (
								<Item key={entry.name} entry={entry} label={inWords(entry.name)} warning={entry.unavailable}>
									{entry.area && (
										<Badge tone="plain">{scopes.find(({ name }) => name === entry.area)?.label ?? entry.area}</Badge>
									)}
								</Item>
							))}
						</ul>
						{abilities.length > 0 && <h3>{__('What an agent can call', 'site-plans')}</h3>}
						<ul className="sp-steps">
							{abilities.map((entry) => (
								<Item key={entry.name} entry={entry} label={labels[entry.name] ?? entry.label}>
									{entry.annotations.readonly && <Badge tone="good">{__('Only reads', 'site-plans')}</Badge>}
								</Item>
							))}
						</ul>
					</>
				)}
			</Loaded>
		</>
	);
}

function Item(props: { entry: Entry; label: string; warning?: string | null; children: ReactNode }) {
	const { entry, label, warning, children } = props;
	const isOpen = useRoute().name === entry.name;
	return (
		<li className="sp-step">
			<div className="sp-step__line">
				<button
					type="button"
					aria-expanded={isOpen}
					onClick={() => navigate({ view: 'abilities', name: isOpen ? undefined : entry.name })}
				>
					<span>
						{label} <code>{entry.name}</code>
					</span>
				</button>
				<div className="sp-step__aside">{children}</div>
			</div>
			<div className="sp-step__notes">
				<p className="sp-quiet">{withCode(entry.description)}</p>
				{warning && <p className="sp-warning">{warning}</p>}
			</div>
			{isOpen && (
				<div className="sp-step__changes">
					<Shape title={__('It takes', 'site-plans')} json={entry.input_schema} isInput />
					<Shape title={__('It gives back', 'site-plans')} json={entry.output_schema} />
					<h4>{__('Example', 'site-plans')}</h4>
					<Code json={entry.example} />
				</div>
			)}
		</li>
	);
}

function Code({ json }: { json: string }) {
	return <pre className="sp-code">{JSON.stringify(JSON.parse(json), null, 2)}</pre>;
}

function Shape({ title, json, isInput = false }: { title: string; json: string; isInput?: boolean }) {
	return (
		<>
			<h4>{title}</h4>
			<Properties schema={JSON.parse(json)} isInput={isInput} />
			<details>
				<summary>{__('JSON Schema', 'site-plans')}</summary>
				<Code json={json} />
			</details>
		</>
	);
}

function Properties({ schema, isInput }: { schema: Schema; isInput: boolean }) {
	const { properties, required } = schema.items ?? schema;
	return (
		properties && (
			<ul className="sp-schema">
				{Object.entries(properties).map(([name, property]) => (
					<li key={name}>
						<code>{name}</code> <span className="sp-quiet">{typeOf(property)}</span>{' '}
						{isInput && required?.includes(name) && <Badge tone="info">{__('Required', 'site-plans')}</Badge>}{' '}
						{withCode(property.description ?? '')}
						<Properties schema={property} isInput={isInput} />
					</li>
				))}
			</ul>
		)
	);
}

/** Descriptions put names between backticks. */
function withCode(text: string): ReactNode[] {
	return text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}

function typeOf(schema: Schema): string {
	const choices = schema.enum?.map(String) ?? schema.anyOf?.map(typeOf);
	return choices?.join(' | ') ?? (schema.items ? `${typeOf(schema.items)}[]` : String(schema.type ?? 'any'));
}
