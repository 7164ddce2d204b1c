/** PHP compiles these to single instructions, but inside a namespace only once they are imported. */
const INSTRUCTIONS =
	/(?<![\w$>:])(?:array_key_exists|count|(?:float|int|str)val|in_array|is_(?:array|bool|float|int|string)|strlen)(?=\()/g;

/** The `use` lines of one file. A class whose short name is taken gets its namespace's name before it. */
export function createImports(ownClass: string) {
	const shortName = (className: string, parts: number) => className.split('\\').slice(-parts).join('');
	const namespace = ownClass.slice(0, ownClass.lastIndexOf('\\'));
	const names = new Map([[ownClass, shortName(ownClass, 1)]]);

	function use(className: string): string {
		const isFree = (name: string) => ![...names.values()].some((other) => other.toLowerCase() === name.toLowerCase());
		const name = names.get(className) ?? [shortName(className, 1), shortName(className, 2)].find(isFree);
		if (name === undefined) {
			return `\\${className}`;
		}
		names.set(className, name);
		return name;
	}

	function lines(code: string): string[] {
		const functions = [...new Set(code.match(INSTRUCTIONS))].sort();
		const classes = [...names]
			.filter(([className, name]) => className !== `${namespace}\\${name}` && code.includes(name))
			.map(([className, name]) => `use ${className}${name === shortName(className, 1) ? '' : ` as ${name}`};`)
			.sort();
		return functions.length === 0 ? classes : [...classes, `use function ${functions.join(', ')};`];
	}

	return { namespace, use, lines };
}
