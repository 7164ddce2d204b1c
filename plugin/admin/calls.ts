/** Hooks for reading from the server and acting on it. */
import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { call, type CallError, type Calls, type Input, type Output } from '../generated/admin/client';

export interface Query<Data> {
	/** Stays while the same query is fetched again. */
	data?: Data;
	error?: CallError;
	reload: () => void;
}

interface Options<Data> {
	/** Seconds until the next fetch, or false for none. */
	every?: (data: Data) => number | false;
	/** Fetches again when this changes. */
	version?: unknown;
}

export function useQuery<Name extends keyof Calls>(
	name: Name,
	input: Input<Name>,
	{ every, version }: Options<Output<Name>> = {},
): Query<Output<Name>> {
	const sent = JSON.stringify(input);
	const key = name + sent;
	const [held, setHeld] = useState<{ key: string; data?: Output<Name>; error?: CallError }>({ key });
	const [round, setRound] = useState(0);
	const reload = useCallback(() => setRound((count) => count + 1), []);
	const current = held.key === key ? held : { key };

	useEffect(() => {
		const controller = new AbortController();
		const keep = (outcome: object) => {
			if (!controller.signal.aborted) {
				setHeld((old) => ({ key, data: old.key === key ? old.data : undefined, ...outcome }));
			}
		};
		call(name, JSON.parse(sent), controller.signal).then(
			(data) => keep({ data }),
			(error) => keep({ error }),
		);
		return () => controller.abort();
	}, [name, sent, key, round, version]);

	// Counted from each reply, so that a slow server is not asked twice at once. A hidden tab asks nothing.
	const isGone = current.error?.code === 'not_found' || current.error?.code === 'forbidden';
	const seconds = current.data !== undefined && !isGone && every?.(current.data);
	useEffect(() => {
		if (!seconds) {
			return undefined;
		}
		const timer = setInterval(() => {
			if (!document.hidden) {
				clearInterval(timer);
				reload();
			}
		}, seconds * 1000);
		return () => clearInterval(timer);
	}, [held, seconds, reload]);

	return { data: current.data, error: current.error, reload };
}

export interface Action {
	busy: boolean;
	error?: CallError;
	run: (work: () => Promise<unknown>) => Promise<void>;
}

/** One piece of work at a time. `settled` follows each, however it ends. */
export function useAction(settled?: () => void): Action {
	const [state, setState] = useState<{ busy: boolean; error?: CallError }>({ busy: false });
	const isRunning = useRef(false);
	const run = async (work: () => Promise<unknown>) => {
		if (isRunning.current) {
			return;
		}
		isRunning.current = true;
		setState({ busy: true });
		const error = await work().then(
			() => undefined,
			(thrown: CallError) => thrown,
		);
		isRunning.current = false;
		setState({ busy: false, error });
		settled?.();
	};
	return { ...state, run };
}
