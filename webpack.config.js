const { existsSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const defaults = require('@wordpress/scripts/config/webpack.config');

const plugin = join(__dirname, 'plugin');
const blocks = join(plugin, 'blocks');

/** The admin screen, and the editor script of each block that has one. */
const entries = [
	['admin', join(plugin, 'generated/admin/index.tsx')],
	...(existsSync(blocks) ? readdirSync(blocks) : []).map((name) => [
		`${name}-editor`,
		join(blocks, name, 'editor.tsx'),
	]),
].filter(([, file]) => existsSync(file));

module.exports = {
	...defaults,
	entry: Object.fromEntries(entries),
	output: { ...defaults.output, path: join(plugin, 'build') },
	// The blocks' other files are served from plugin/blocks/, so nothing is copied.
	plugins: defaults.plugins.filter((item) => !['CopyPlugin', 'PhpFilePathsPlugin'].includes(item.constructor.name)),
};
