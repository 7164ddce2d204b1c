/** WordPress's line differ, in `wp-includes/wp-diff.php`. */

declare class Text_Diff_Op {
	readonly orig: readonly string[] | false;
	readonly final: readonly string[] | false;
}
declare class Text_Diff_Op_copy extends Text_Diff_Op {
	reverse(): Text_Diff_Op_copy;
}
declare class Text_Diff {
	constructor(engine: 'native', texts: readonly (readonly string[])[]);
	getDiff(): readonly Text_Diff_Op[];
}
