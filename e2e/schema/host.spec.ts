import path from 'node:path';
import { Project, ts } from 'ts-morph';
import { hostName, isLibrary } from '../../generator/compiler/host';
import { expect, test } from '../support';

/** One thing that `abilities-src/host/` says PHP or WordPress has. */
interface Claim {
	kind: 'function' | 'class' | 'method' | 'property' | 'constant' | 'global';
	owner: string;
	name: string;
	isStatic?: boolean;
	/** How many arguments the declaration lets a call give. A rest parameter counts as one. */
	least?: number;
	most?: number;
}

/** The compiler prints these itself. */
const LOWERED = ['schemaOf', 'requireCore'];

function claimsOf(statement: ts.Statement): Claim[] {
	if (ts.isFunctionDeclaration(statement) && !LOWERED.includes(hostName(statement))) {
		return [{ kind: 'function', owner: '', name: hostName(statement), ...arity(statement) }];
	}
	if (ts.isVariableStatement(statement)) {
		return statement.declarationList.declarations
			.map(hostName)
			.map((name) => ({ kind: name.startsWith('$') ? 'global' : 'constant', owner: '', name }));
	}
	if (!ts.isClassDeclaration(statement)) {
		return [];
	}
	const owner = hostName(statement);
	return [
		{ kind: 'class', owner: '', name: owner },
		...statement.members.flatMap((member) => memberClaims(owner, member)),
	];
}

function memberClaims(owner: string, member: ts.ClassElement): Claim[] {
	const flags = ts.getCombinedModifierFlags(member);
	const name = member.name?.getText() ?? '__construct';
	if (flags & ts.ModifierFlags.Private || (ts.isConstructorDeclaration(member) && member.parameters.length === 0)) {
		return [];
	}
	return ts.isFunctionLike(member)
		? [{ kind: 'method', owner, name, isStatic: (flags & ts.ModifierFlags.Static) !== 0, ...arity(member) }]
		: [{ kind: 'property', owner, name }];
}

function arity({ parameters }: ts.SignatureDeclaration) {
	return {
		least: parameters.filter((parameter) => !parameter.questionToken && !parameter.dotDotDotToken).length,
		most: parameters.length,
	};
}

const FAULTS = `
require_once ABSPATH . 'wp-admin/includes/upgrade.php';
require_once ABSPATH . 'wp-includes/wp-diff.php';
foreach (['class-wp-cli.php', 'utils.php', 'WP_CLI/Runner.php'] as $file) {
	require_once "$args[wpCli]/wp-cli/php/$file";
}
foreach (['Notify.php', 'Progress.php', 'progress/Bar.php'] as $file) {
	require_once "$args[wpCli]/php-cli-tools/lib/cli/$file";
}
$faultOf = function (array $claim): ?string {
	['kind' => $kind, 'owner' => $owner, 'name' => $name] = $claim;
	$exists = match ($kind) {
		'function' => function_exists($name),
		'class' => class_exists($name),
		'method' => method_exists($owner, $name),
		'property' => property_exists($owner, $name) || $owner === 'stdClass' || defined("$owner::$name") || method_exists($owner, '__get'),
		'constant' => defined($name),
		'global' => array_key_exists(substr($name, 1), $GLOBALS) || $name[1] === '_',
	};
	if (!$exists || !isset($claim['most'])) {
		return $exists ? null : 'does not exist';
	}
	$real = $kind === 'method' ? new ReflectionMethod($owner, $name) : new ReflectionFunction($name);
	return match (true) {
		$real->isDeprecated() || str_contains((string) $real->getDocComment(), '@deprecated') => 'is deprecated',
		$kind === 'method' && (!$real->isPublic() || $real->isStatic() !== $claim['isStatic']) => 'cannot be called that way',
		$claim['least'] < $real->getNumberOfRequiredParameters() => 'needs more arguments',
		$claim['most'] > $real->getNumberOfParameters() && !$real->isVariadic() => 'takes fewer arguments',
		default => null,
	};
};
return array_values(array_filter(array_map(
	fn($claim) => ($fault = $faultOf($claim)) === null ? null : ltrim("$claim[owner]::$claim[name] $fault", ':'),
	$args['claims'],
)));`;

test.use({ siteOptions: { multisite: true } });

test('All that the source declares of PHP and WordPress exists, and takes those arguments', async ({ site }) => {
	const files = new Project().addSourceFilesAtPaths(path.resolve('abilities-src/host/*.d.ts'));
	const claims = files.flatMap(({ compilerNode }) =>
		isLibrary(compilerNode) ? [] : compilerNode.statements.flatMap(claimsOf),
	);
	expect(claims.length).toBeGreaterThan(300);
	const wpCli = path.resolve('vendor/wp-cli');
	const invented: Claim[] = [
		{ kind: 'function', owner: '', name: 'wp_no_such_function' },
		{ kind: 'function', owner: '', name: 'strlen', least: 1, most: 2 },
	];
	expect(await site.php(FAULTS, { claims: [...claims, ...invented], wpCli })).toEqual([
		'wp_no_such_function does not exist',
		'strlen takes fewer arguments',
	]);
});
