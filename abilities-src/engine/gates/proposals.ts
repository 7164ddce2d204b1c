/** Stored proposals: one for each confirmation token. */
import type { Caller } from '../../access/caller';
import type { Row } from '../../storage/sql';
import { execute, intOf, selectRow, selectRows, table, textOf } from '../../storage/sql';
import type { StepPreview } from '../plan/step-preview';

export const TOKEN_SECONDS = 300;
const UNANSWERED_SECONDS = 86400;
const MAX_WAITING = 50;

const BRIEF_COLUMNS =
	'id, user_id, connection_id, connection_name, action, plan_id, version, risk, state, effect, input, created_at, expires_at';

/** `ready` needs only its token; `waiting` needs a person first. */
export type ProposalState = 'ready' | 'waiting' | 'approved' | 'rejected' | 'spent';
const STATES: Record<string, ProposalState> = {
	ready: 'ready',
	waiting: 'waiting',
	approved: 'approved',
	rejected: 'rejected',
};

export interface Proposed {
	readonly action: string;
	/** Empty for a single action. */
	readonly planId: string;
	/** The fingerprint of the targets, their versions and the risks. */
	readonly version: string;
	readonly risk: string;
	readonly state: ProposalState;
	readonly effect: string;
	/** The input of the propose call, as JSON. */
	readonly input: string;
}

export interface Proposal extends Proposed {
	readonly id: string;
	readonly userId: int;
	readonly connection: string;
	readonly connectionName: string;
	readonly createdAt: int;
	readonly expiresAt: int;
}

export function storeProposal(
	proposed: Proposed,
	steps: readonly StepPreview[],
	caller: Caller,
): { readonly id: string; readonly token: string } {
	if (
		proposed.state === 'waiting' &&
		waitingProposals().filter((other) => other.connection === caller.connection && other.userId === caller.userId)
			.length >= MAX_WAITING
	) {
		fail(
			'limit_exceeded',
			`${MAX_WAITING} proposals of this connection are waiting for a person. Ask an administrator to answer them.`,
		);
	}
	const id = `ask_${bin2hex(random_bytes(10))}`;
	const token = `spc_${bin2hex(random_bytes(24))}`;
	execute(
		`INSERT INTO ${table('proposals')} (${BRIEF_COLUMNS}, token_hash, steps) VALUES (%s, %d, %s, %s, %s, %s, %s, %s, %s, %s, %s, %d, %d, %s, %s)`,
		[
			id,
			caller.userId,
			caller.connection,
			caller.name,
			proposed.action,
			proposed.planId,
			proposed.version,
			proposed.risk,
			proposed.state,
			proposed.effect,
			proposed.input,
			time(),
			expiry(proposed.state),
			hash('sha256', token),
			JsonText.encode(steps),
		],
	);
	return { id, token };
}

export function proposalByToken(token: string): Proposal | null {
	return selectProposals('token_hash = %s', hash('sha256', trim(token)))[0] ?? null;
}

export function proposalById(id: string): Proposal | null {
	return Regex.test('/^ask_[0-9a-f]+$/D', id) ? (selectProposals('id = %s', id)[0] ?? null) : null;
}

/** Oldest first. */
export function waitingProposals(): readonly Proposal[] {
	return selectProposals('state = %s', 'waiting').filter((proposal) => !isExpired(proposal));
}

export function proposedSteps(id: string): readonly StepPreview[] {
	const row = selectRow(`SELECT steps FROM ${table('proposals')} WHERE id = %s`, [id]);
	return row === null ? [] : JsonText.restore<readonly StepPreview[]>(textOf(row, 'steps'));
}

export function isExpired(proposal: Proposal): boolean {
	return proposal.expiresAt <= time();
}

export function isUndo(proposal: Proposal): boolean {
	return JsonText.restore<{ readonly undo?: boolean }>(proposal.input).undo === true;
}

/** Of any number of requests that try the same move, one gets true. */
export function moveProposal(proposal: Proposal, state: ProposalState): boolean {
	const query = `UPDATE ${table('proposals')} SET state = %s, expires_at = %d WHERE id = %s AND state = %s AND expires_at > %d`;
	return execute(query, [state, expiry(state), proposal.id, proposal.state, time()]) === 1;
}

export function voidProposals(planId: string): void {
	execute(`DELETE FROM ${table('proposals')} WHERE plan_id = %s`, [planId]);
}

export function sweepProposals(): void {
	execute(`DELETE FROM ${table('proposals')} WHERE expires_at < %d AND created_at < %d`, [
		time(),
		time() - UNANSWERED_SECONDS,
	]);
}

export function approvalUrl(id: string): string {
	return admin_url(`admin.php?page=site-plans&view=approvals&id=${id}`);
}

function expiry(state: ProposalState): int {
	return time() + (state === 'waiting' ? UNANSWERED_SECONDS : TOKEN_SECONDS);
}

function selectProposals(where: string, value: string): readonly Proposal[] {
	return selectRows(`SELECT ${BRIEF_COLUMNS} FROM ${table('proposals')} WHERE ${where} ORDER BY created_at, id`, [
		value,
	]).map((row) => proposalOf(row));
}

function proposalOf(row: Row): Proposal {
	return {
		id: textOf(row, 'id'),
		userId: intOf(row, 'user_id'),
		connection: textOf(row, 'connection_id'),
		connectionName: textOf(row, 'connection_name'),
		action: textOf(row, 'action'),
		planId: textOf(row, 'plan_id'),
		version: textOf(row, 'version'),
		risk: textOf(row, 'risk'),
		state: STATES[textOf(row, 'state')] ?? 'spent',
		effect: textOf(row, 'effect'),
		input: textOf(row, 'input'),
		createdAt: intOf(row, 'created_at'),
		expiresAt: intOf(row, 'expires_at'),
	};
}
