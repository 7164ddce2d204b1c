import { phpLiteral, phpString } from '../compiler';
import type { AbilityDefinition, Definitions } from '../definitions/discover';
import { type OutputFile, phpClass } from './php-file';

const CATEGORY = 'site-plans';

/** Runs on every request, so it only adds hooks. */
export function bootClass({ hooks }: Definitions): OutputFile {
	return phpClass('Boot', 'Adds the hooks. All else loads when one of them fires.', [
		`public static function addHooks(): void {
			add_action('wp_abilities_api_categories_init', [Registration::class, 'category']);
			add_action('wp_abilities_api_init', [Registration::class, 'abilities']);
			${hooks.map((call) => `${call};`).join('\n')}
		}`,
	]);
}

/** The MCP Adapter has this run on every REST request, so it is literals and closures only. */
export function registrationClass({ abilities, operationNames }: Definitions): OutputFile {
	const category = {
		label: 'Site Plans',
		description: 'Change the site through plans that can be previewed, resumed and undone.',
	};
	return phpClass('Registration', 'Registers the abilities, and loads none of them.', [
		`public static function category(): void {
			wp_register_ability_category(${phpString(CATEGORY)}, ${phpLiteral(category)});
		}`,
		`public static function abilities(): void {
			$operations = has_filter('site_plans_operations') ? Engine\\Registry::operationNames() : ${phpLiteral(operationNames)};

			${abilities.map((ability) => registration(ability, operationNames)).join('\n\n')}
		}`,
	]);
}

function registration(ability: AbilityDefinition, operationNames: readonly string[]): string {
	const input = phpLiteral(ability.input).replaceAll(
		`'enum' => ${phpLiteral(operationNames)}`,
		`'enum' => $operations`,
	);
	return `wp_register_ability(${phpString(`${CATEGORY}/${ability.name}`)}, [
		'label' => ${phpString(ability.label)},
		'description' => ${phpString(ability.description)},
		'category' => ${phpString(CATEGORY)},
		'ability_class' => Runtime\\DecodedAbility::class,
		'input_schema' => ${input},
		'output_schema' => ${phpLiteral(ability.output)},
		'permission_callback' => static fn(): bool => is_user_logged_in(),
		'execute_callback' => static fn(mixed $input = null): mixed => Engine\\Call::executeAbility(${phpString(ability.name)}, $input),
		'meta' => ${phpLiteral({ annotations: ability.annotations, mcp: { public: true, type: 'tool' } })},
	]);`;
}
