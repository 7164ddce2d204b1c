import { logActivity } from '../access/activity';
import { describeConnection } from '../access/connections';
import type { Ability } from '../engine/ability';
import { voidProposals } from '../engine/gates/proposals';
import type { JournalInput } from '../engine/journal/open';
import { withRevision } from '../engine/journal/open';
import type { JournalReply } from '../engine/journal/reply';
import { journalReply } from '../engine/journal/reply';
import { saveHead } from '../engine/journal/save';

interface Input extends JournalInput {
	readonly user_id: int;
	readonly connection: string;
}

const handOverPlan: Ability<Input, JournalReply> = {
	name: 'hand-over-plan',
	label: 'Hand a plan over',
	description: 'Gives a journal to another connection, which voids its tokens and approvals.',
	annotations: { readonly: false, destructive: false, idempotent: true },
	scope: null,
	capability: 'manage_options',
	input: schemaOf<Input>(),
	output: schemaOf<JournalReply>(),
	example: { plan_id: 'plan_0123456789abcdef0123', expected_revision: 1, user_id: 1, connection: 'token:1' },
	handle: (input, caller) =>
		withRevision(input, caller, (journal) => {
			const name =
				describeConnection(input.user_id, input.connection) ??
				fail('not_found', 'That connection has been revoked or has expired. Choose another.');
			const owner = { userId: input.user_id, connection: input.connection, connectionName: name };
			voidProposals(journal.id);
			saveHead(journal, { ...journal.head.get(), ...owner, discarded: false, cover: '', undoCover: '' });
			logActivity(caller, { action: 'hand-over-plan', outcome: 'done', planId: journal.id, detail: `To ${name}.` });
			return journalReply(journal, {});
		}),
};
export default handOverPlan;
