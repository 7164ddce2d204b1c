import { type Project, ts } from 'ts-morph';

const PLAIN_INT = 'type int = number;';
export const INT_BRAND = '__int';

/**
 * A checker of the same source in which `int` is a type of its own. To the project's checker it is just
 * `number`, and so is lost in a union, a generic or a mapped type.
 */
export function checkerWithIntegers(project: Project): ts.TypeChecker {
	const program = project.getProgram().compilerObject;
	const host: ts.CompilerHost = {
		...project.getModuleResolutionHost(),
		getSourceFile(fileName, languageVersion) {
			const file = program.getSourceFile(fileName);
			if (!file?.isDeclarationFile || !file.text.includes(PLAIN_INT)) {
				return file;
			}
			const branded = file.text.replace(PLAIN_INT, `type int = number & { ${INT_BRAND}?: true };`);
			return ts.createSourceFile(fileName, branded, languageVersion, true);
		},
		getDefaultLibFileName: () => 'lib.d.ts',
		writeFile: () => undefined,
		getCurrentDirectory: () => program.getCurrentDirectory(),
		getCanonicalFileName: (fileName) => fileName,
		useCaseSensitiveFileNames: () => true,
		getNewLine: () => '\n',
	};
	return ts.createProgram(program.getRootFileNames(), program.getCompilerOptions(), host).getTypeChecker();
}

/** What a name stands for, through any imports. */
export function declarationOf(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): ts.Declaration | undefined {
	const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
	return target?.valueDeclaration ?? target?.declarations?.[0];
}
