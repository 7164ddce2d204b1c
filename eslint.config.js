const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const areas = ['content', 'media', 'settings', 'navigation', 'design', 'model', 'listings', 'forms'];
const aboveTheEngine = ['abilities', 'admin', 'cli', 'hooks', 'mcp', 'review', 'screen'];
const ofOperations = ['operations', 'kinds', ...areas];

/** In these folders of abilities-src/, refuses imports of a path that matches, from that root. */
function oneWay(folders, paths, message) {
	const regex = `^(\\.\\./)+(${paths.join('|')})`;
	return {
		files: folders.map((folder) => `abilities-src/${folder}/**`),
		rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
	};
}
const within = (folders) => folders.map((folder) => `${folder}/`);

// No rule here needs type information, which keeps linting quick. `tsc` checks the types.
module.exports = defineConfig(
	globalIgnores(['vendor', 'dist', '.cache', 'test-results', 'plugin/generated', 'plugin/build']),
	js.configs.recommended,
	typescript.configs.recommended,
	{
		languageOptions: { globals: globals.node, parserOptions: { tsconfigRootDir: __dirname } },
		rules: {
			'@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
			eqeqeq: ['error', 'always', { null: 'ignore' }],
			'@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
		},
	},
	{ files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
	{ files: ['plugin/**'], languageOptions: { globals: globals.browser } },
	oneWay(
		['engine', 'access', 'schema', 'storage', 'support'],
		within([...aboveTheEngine, ...ofOperations]),
		'The engine and what it stands on name no operation, kind or ability. Go through engine/registry.',
	),
	oneWay(
		ofOperations,
		[...within(aboveTheEngine), 'engine/(?!(operation|fields|provisional|site|registry)$)'],
		'Operations and kinds know nothing of journals or abilities. engine/operation has their interface.',
	),
	{
		// These declare PHP's functions and stand in for JavaScript's own library.
		files: ['abilities-src/host/**'],
		rules: {
			'@typescript-eslint/no-empty-object-type': 'off',
			'@typescript-eslint/no-unused-vars': 'off',
			'@typescript-eslint/no-wrapper-object-types': 'off',
			'@typescript-eslint/no-unsafe-function-type': 'off',
			'no-shadow-restricted-names': 'off',
		},
	},
	{
		// Replies arrive as JSON that the assertions check. A fixture that needs no other takes `{}`.
		files: ['e2e/**'],
		rules: { '@typescript-eslint/no-explicit-any': 'off', 'no-empty-pattern': 'off' },
	},
);
