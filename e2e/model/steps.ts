import type { Agent, Reply, Site, Step } from '../support';

/** Steps from pairs of a tool and its arguments, with the IDs s0, s1 and so on. */
export function steps(...calls: [tool: string, args: object][]): Step[] {
	return calls.map(([tool, args], index) => ({ id: `s${index}`, tool, arguments: args }));
}

/** The preview's first problem as `path: message`, or null if the plan is valid. */
export async function problem(agent: Agent, ...calls: [string, object][]): Promise<string | null> {
	const [first] = (await agent.preview(steps(...calls))).problems;
	return first ? `${first.path}: ${first.message}` : null;
}

/** The preview of the last step of a valid plan. */
export async function previewed(agent: Agent, ...calls: [string, object][]): Promise<Reply> {
	const preview = await agent.preview(steps(...calls));
	if (!preview.valid) {
		throw new Error(JSON.stringify(preview.problems));
	}
	return preview.steps.at(-1);
}

export async function statuses(site: Site, ...paths: string[]): Promise<number[]> {
	const found = [];
	for (const path of paths) {
		found.push((await fetch(site.url + path, { redirect: 'manual' })).status);
	}
	return found;
}
