const { transformSync } = require('esbuild');

/** Jest's transform for TypeScript. */
module.exports = {
	/** @type {(source: string, file: string) => { code: string }} */
	process: (source, file) =>
		transformSync(source, {
			loader: file.endsWith('x') ? 'tsx' : 'ts',
			format: 'cjs',
			target: 'node26',
			sourcefile: file,
			sourcemap: 'inline',
		}),
};
