/** A leading apostrophe keeps a spreadsheet from running the text as a formula. A negative number needs none. */
export function inertCell(text: string): string {
	return Regex.test('/^(?!-\\d+(?:\\.\\d+)?$)\\s*[=+@＝＋－＠-]/uD', text) ? `'${text}` : text;
}
