import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/client/stdio';
import { sharedValidator } from './validator';

/** A reply's JSON. The client has checked it against the tool's output schema. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Reply = any;

/** The ways to reach an ability: our endpoint in two protocol eras, and the adapter's default server in two styles. */
export const endpoints = ['own', 'own-2026', 'adapter-tools', 'adapter-execute'] as const;
export type Endpoint = (typeof endpoints)[number];

export interface Step {
	id: string;
	tool: string;
	arguments?: object;
}

export interface Journal {
	id: string;
	revision: number;
	complete: boolean;
	next_step: number | null;
	steps: { id: string; status: string; result?: Reply; preview?: Reply }[];
	[field: string]: Reply;
}

export type Connection = HttpConnection | { endpoint: Endpoint; server: StdioServerParameters };

interface HttpConnection {
	/** The site's address. Given several, requests go to each in turn. */
	urls: readonly string[];
	endpoint: Endpoint;
	/** The value of the `Authorization` header. */
	authorization: string;
}

/** A tool said no. The message is the tool's text. */
export class Refusal extends Error {}

export function planOf(steps: readonly Step[], title = 'Test plan') {
	return { version: 1, title, steps };
}

/** The arguments that name a journal as it was last seen. */
export function at(journal: Pick<Journal, 'id' | 'revision'>) {
	return { plan_id: journal.id, expected_revision: journal.revision };
}

export function endpointPath(endpoint: Endpoint): string {
	return endpoint.startsWith('adapter') ? '/wp-json/mcp/mcp-adapter-default-server' : '/wp-json/site-plans/v1/mcp';
}

/** The official MCP client, connected to Site Plans. Abilities are named without `site-plans/`. */
export class Agent {
	client: Client;

	private constructor(readonly connection: Connection) {
		this.client = this.newClient();
	}

	static async connect(connection: Connection): Promise<Agent> {
		const agent = new Agent(connection);
		await agent.open();
		return agent;
	}

	/** Drops the connection and opens a new one, with a new session and the same credentials. */
	async reconnect(): Promise<void> {
		await this.close();
		this.client = this.newClient();
		await this.open();
	}

	close(): Promise<void> {
		return this.client.close();
	}

	/** Returns the structured output, or throws a `Refusal`. */
	async call(name: string, input: object = {}): Promise<Reply> {
		const wrapped = this.connection.endpoint === 'adapter-execute';
		const reply = await this.client.callTool(
			wrapped
				? { name: 'mcp-adapter-execute-ability', arguments: { ability_name: `site-plans/${name}`, parameters: input } }
				: { name: `site-plans-${name}`, arguments: { ...input } },
		);
		const output: Reply = reply.structuredContent;
		if (reply.isError) {
			throw refusalOf(reply.content.map((part) => (part.type === 'text' ? part.text : '')).join('\n'));
		}
		if (wrapped && !output.success) {
			throw refusalOf(output.error);
		}
		return wrapped ? output.data : output;
	}

	/** Returns the text of a refusal, and throws if the call succeeds. */
	async refusal(name: string, input: object = {}): Promise<string> {
		const outcome = await this.outcome(name, input);
		if (outcome instanceof Refusal) {
			return outcome.message;
		}
		throw new Error(`${name} was not refused. It returned ${JSON.stringify(outcome).slice(0, 2000)}`);
	}

	/** Returns the structured output or the `Refusal`, for calls that may go either way. */
	outcome(name: string, input: object = {}): Promise<Reply> {
		return this.call(name, input).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
	}

	preview(steps: readonly Step[]): Promise<Reply> {
		return this.call('preview-plan', { plan: planOf(steps) });
	}

	create(steps: readonly Step[]): Promise<Journal> {
		return this.call('create-plan', { plan: planOf(steps) });
	}

	/** Creates a plan and finishes it. */
	async run(steps: readonly Step[]): Promise<Journal & { results: Record<string, Reply> }> {
		return this.finish(await this.create(steps));
	}

	/**
	 * Calls `run-plan` until the plan is complete, confirming it if it needs a token. Throws at a step that does not
	 * complete. `results` holds each step's result by its ID.
	 */
	async finish(
		start: Journal,
		onStep?: (step: Journal['steps'][number], index: number) => void,
	): Promise<Journal & { results: Record<string, Reply> }> {
		const results: Record<string, Reply> = {};
		let journal = start;
		while (!journal.complete) {
			const before = journal;
			journal = await this.advance('run-plan', journal);
			for (const step of journal.steps.filter(({ result }) => result !== undefined)) {
				results[step.id] = step.result;
			}
			for (let index = before.next_step ?? 0; index < (journal.next_step ?? journal.steps.length); index++) {
				onStep?.(journal.steps[index], index);
			}
			if (journal.next_step === before.next_step) {
				const step = JSON.stringify(journal.steps[journal.next_step ?? 0]);
				throw new Error(`The plan stopped (${JSON.stringify(journal.stopped)}) at ${step}`);
			}
		}
		return { ...journal, results };
	}

	/** Makes a call on a journal. If the plan asks for a token, confirms it and calls again. */
	async advance(name: string, journal: Journal): Promise<Journal> {
		const outcome = await this.outcome(name, at(journal));
		const reason = outcome instanceof Refusal ? outcome.message : String(outcome.stopped);
		if (reason.startsWith('confirmation_required')) {
			const { confirmation_token } = await this.call('propose-plan', { plan_id: journal.id });
			await this.call('confirm-plan', { confirmation_token });
			return this.call(name, at(await this.call('get-plan', { plan_id: journal.id })));
		}
		if (outcome instanceof Refusal) {
			throw outcome;
		}
		return outcome;
	}

	private newClient(): Client {
		const modern = this.connection.endpoint === 'own-2026';
		return new Client(
			{ name: 'site-plans-client', version: '1.0.0' },
			{ jsonSchemaValidator: sharedValidator, ...(modern && { versionNegotiation: { mode: { pin: '2026-07-28' } } }) },
		);
	}

	private async open(): Promise<void> {
		const { connection } = this;
		await this.client.connect(
			'server' in connection ? new StdioClientTransport(connection.server) : httpTransport(connection),
		);
		// The client checks a tool's output against its schema once it has seen the list.
		await this.client.listTools();
	}
}

function httpTransport({ urls, endpoint, authorization }: HttpConnection): StreamableHTTPClientTransport {
	const addresses = urls.map((url) => new URL(url + endpointPath(endpoint)));
	let sent = 0;
	return new StreamableHTTPClientTransport(addresses[0], {
		requestInit: { headers: { Authorization: authorization } },
		fetch: (_, init) => fetch(addresses[sent++ % addresses.length], init),
	});
}

/** Adapter 0.4 puts its own words before a permission callback's. */
function refusalOf(text: string): Refusal {
	return new Refusal(text.replace(/^Permission denied: /, ''));
}
