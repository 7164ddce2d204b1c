/** A change to part of a long text, so that the rest need not be sent again. */
export interface Edit {
	/**
	 * Exact text in the raw markup, as `read` gives it. It must occur once, unless `all` is true.
	 * @minLength 1
	 */
	readonly find: string;
	/** The text to put in its place. Empty removes it. */
	readonly replace: string;
	/** Replace every occurrence. */
	readonly all?: boolean;
}

export interface PlannedText {
	readonly text: string;
	readonly warnings: readonly string[];
}

/**
 * Applies the edits in order. One that was already made changes nothing and gets a warning, since a mistyped
 * one can look just like it. `path` names the list, such as `edits`.
 */
export function planEdits(text: string, edits: readonly Edit[], path: string): PlannedText {
	let edited = text;
	let warnings: readonly string[] = [];
	for (const [index, edit] of edits.entries()) {
		const made = replacementsOf(edit, edits.slice(index + 1));
		// An edit such as "Tea" to "Tea room" would match its own result.
		const finished = firstIn(
			edited,
			made.filter((form) => form.includes(edit.find)),
		);
		const pieces = finished === undefined ? [edited] : explode(finished, edited);
		const matches = array_sum(pieces.map((piece) => substr_count(piece, edit.find)));
		if (matches === 0 && firstIn(edited, made) === undefined) {
			fail(
				'not_found',
				'The text to find is not there, nor is its replacement. Read the item and copy the text exactly from its raw markup.',
				`${path}[${index}].find`,
			);
		}
		if (matches === 0) {
			warnings = [...warnings, `${path}[${index}] finds nothing to replace, and is taken as already made.`];
		}
		if (matches > 1 && edit.all !== true) {
			fail(
				'ambiguous',
				`The text to find occurs ${matches} times. Include more of the text around it, or set "all" to true.`,
				`${path}[${index}].find`,
			);
		}
		edited = pieces.map((piece) => str_replace(edit.find, edit.replace, piece)).join(finished ?? '');
	}
	return { text: edited, warnings };
}

/** The replacement as it is, and as the later edits leave it. */
function replacementsOf(edit: Edit, later: readonly Edit[]): readonly string[] {
	return [edit.replace, later.reduce((made, next) => str_replace(next.find, next.replace, made), edit.replace)];
}

function firstIn(text: string, forms: readonly string[]): string | undefined {
	return forms.find((form) => text.includes(form));
}
