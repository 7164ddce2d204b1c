/** Unit tests sit beside the generator's code. esbuild only strips the types: `tsc` checks them. */
module.exports = {
	roots: ['<rootDir>/generator'],
	testMatch: ['**/*.test.ts'],
	transform: { '\\.tsx?$': '<rootDir>/scripts/jest-transform.js' },
	moduleFileExtensions: ['ts', 'tsx', 'js', 'json'],
	cacheDirectory: '<rootDir>/.cache/jest',
	testTimeout: 120_000,
};
