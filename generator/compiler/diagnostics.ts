/** Everything that the compiler refuses. Each message names the cause and ends with the fix. */

export const unsupported = (what: string) =>
	`${what} is outside the subset. Rewrite it with the constructs in docs/typescript-subset.md.`;
export const anyType = '`any` hides what the compiler must know. Use `unknown` and narrow it.';
export const cast = 'A cast is not checked at run time. Narrow the value with a test or a type guard.';
export const nonNullAssertion = '`!` is not checked at run time. Test the value, or use `??`.';
export const classDeclaration = 'Classes cannot be declared. Use an interface and functions, with a `Cell` for state.';
export const exceptions = '`try` and `throw` are outside the subset. Use `attempt`, `always` and `fail`.';
export const asynchronous = 'PHP runs one thing at a time. Write a plain function that returns its result.';
export const thisKeyword = 'Data has no `this`. Name the object, or call a function of the module.';
export const regexLiteral = "JavaScript's patterns differ from PHP's. Give `Regex` a string such as '/a+/'.";
export const forIn = '`for…in` is outside the subset. Loop over `Object.keys(record)` with `for…of`.';
export const label = 'Labels are outside the subset. Move the loop into a function and return from it.';
export const varKeyword = '`var` ignores blocks. Use `const` or `let`.';
export const moduleState =
	'A module holds only functions and named consts. Keep state in a `Cell`, and work in a function.';
export const namespaceImport = 'A module is not a value, and runs nothing when imported. Import its members by name.';
export const ambientInModule = 'A module cannot declare what the host provides. Move the declaration to host/.';
export const nameClash = (name: string, other: string) => `PHP takes ${name} and ${other} for one name. Rename one.`;

export const condition = (type: string) =>
	`A condition must be a boolean, since PHP takes "0" and [] for false, but this is ${type}. Compare it, as in \`x !== ''\` or \`x === true\`.`;
export const numbersOnly = (operator: string, type: string) =>
	`\`${operator}\` takes numbers only, but this is ${type}. Narrow it to a number, or order text with \`strcmp\`.`;
export const textOnly = (type: string) =>
	`Only strings and numbers go into text, but this is ${type}. Use \`??\` or a ternary to make it a string.`;
export const identity =
	'PHP compares data by content, and JavaScript by identity. Compare a property that is a string, number or boolean.';
export const looseEquality = '`==` converts types. Use `===`, or `== null` for null and undefined together.';
export const nullOrUndefined = (type: string) =>
	`null and undefined are one value in PHP, and this would tell them apart in ${type}. Test with \`== null\`, or with \`has()\` for a key.`;
export const nullableDefault =
	'A default cannot tell null from undefined in PHP. Drop null from the type, or drop the default and use `??`.';
export const typeofUse =
	"`typeof` is only compared with 'string', 'number', 'boolean' or 'function'. For the rest use `isList`, `isRecord` or `== null`.";
export const inOperator =
	'`in` is outside the subset. Use `has(record, key)`, or test a property that tells the types apart.';
export const switchSubject = "PHP's `switch` compares loosely. Switch on a string, or use `if` with `===`.";
export const switchLabel =
	"PHP's `switch` compares loosely. Use a string literal that is neither numeric nor empty, or `if` with `===`.";

export const mutation =
	'Data is immutable, since PHP copies it. Build a new value, as in `r = { ...r, [key]: value }`.';
export const assignmentAsValue = 'An assignment is not a value. Make it a statement of its own.';
export const capturedAssignment = (name: string) =>
	`A PHP closure holds a copy of \`${name}\`, so it cannot assign to it. Keep the value in a \`Cell\`.`;
export const capturedReassigned = (name: string) =>
	`A PHP closure holds a copy of \`${name}\`, which is assigned afterwards. Copy it to a const first, or keep it in a \`Cell\`.`;
export const usedBeforeDeclared = (name: string) =>
	`\`${name}\` has no value yet in PHP. Declare it before this use, or make it a function of the module.`;
export const sortsUndefined = 'JavaScript sorts undefined last without asking the comparator. Filter it out first.';
export const stringIndex = 'PHP counts text in bytes, and JavaScript in UTF-16. Use `substr` or `mb_substr`.';
export const listOnly = (type: string) =>
	`This takes a list, but got ${type}. Narrow it, or use \`Object.entries\` for a record.`;
export const recordOnly = (type: string) =>
	`This takes plain data, but got ${type}. Narrow it, or name the properties one by one.`;
export const mixedReceiver = (type: string) =>
	`PHP reads objects, lists and records differently, and this is ${type}. Narrow it first, with \`instanceof\` or \`isList\`.`;
export const hostAsData =
	'A host object and plain data cannot stand for each other in PHP. Use the class as the type, or copy the properties.';
export const notAValue = (name: string) => `\`${name}\` is not a value in PHP. Call it inside an arrow function.`;
export const hostClassOnly = 'Only a class declared in host/ can stand here. Declare it there with `declare class`.';

export const discardedError =
	'This can return a WP_Error, which would be lost. Keep the result and test it with `instanceof WP_Error`.';
export const untranslatable =
	'Translators only see literal text. Pass a string literal, and fill it in with `sprintf`.';
export const declaredTwice = (name: string, file: string) =>
	`\`${name}\` is already declared in ${file}. Delete one of the two.`;
export const hostInterfaceMethod =
	'An interface describes a PHP array, which has no methods. Use `declare class` for an object.';
export const schemaArgument = '`schemaOf` needs its type. Write `schemaOf<T>()`.';
