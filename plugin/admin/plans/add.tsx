/** Pasting or uploading a plan document. */
import { FormFileUpload, TextareaControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { call, type Input, type Output } from '../../generated/admin/client';
import { useAction, useQuery } from '../calls';
import { navigate } from '../router';
import { Changes } from '../steps/comparison';
import { Step, summaryText } from '../steps/step';
import { Action, Card, Header, spaced } from '../ui/layout';
import { Message, Problem } from '../ui/states';
import { runOnArrival } from './runner';

/** Twice the most that any site can allow, since a file may be indented. */
const MAX_FILE_BYTES = 10 * 1024 * 1024;

export function AddPlan() {
	const [text, setText] = useState('');
	const [previewed, setPreviewed] = useState<{ text: string; plan: string; preview: Output<'preview-plan'> }>();
	const action = useAction();
	const preview = async (given: string) => {
		const plan = compacted(given);
		setPreviewed({ text: given, plan, preview: await call('preview-plan', asInput(plan)) });
	};
	const upload = async (file: File) => {
		if (file.size > MAX_FILE_BYTES) {
			throw new Error(__('That file is too large to be a plan. Choose a plan’s .json file.', 'site-plans'));
		}
		const given = await file.text();
		setText(given);
		await preview(given);
	};
	const shown = previewed?.text === text ? previewed : undefined;
	const store = (plan: string, shouldRun: boolean) =>
		action.run(async () => {
			const { id } = await call('create-plan', asInput(plan));
			if (shouldRun) {
				runOnArrival.add(id);
			}
			navigate({ view: 'plans', id });
		});
	return (
		<>
			<Header
				title={__('Add a plan', 'site-plans')}
				back={{ to: { view: 'plans' }, label: __('All plans', 'site-plans') }}
			>
				{__('Use a plan that an agent wrote, or that you downloaded. Nothing changes until you run it.', 'site-plans')}
			</Header>
			<Card>
				<TextareaControl
					{...spaced}
					className="sp-source"
					label={__('Paste the plan', 'site-plans')}
					rows={shown ? 4 : 10}
					spellCheck={false}
					value={text}
					onChange={setText}
				/>
				<div className="sp-actions">
					<Action
						variant={shown ? 'secondary' : 'primary'}
						isBusy={action.busy}
						disabled={action.busy || text.trim() === ''}
						onClick={() => action.run(() => preview(text))}
					>
						{__('Preview', 'site-plans')}
					</Action>
					<FormFileUpload
						accept=".json,application/json"
						onChange={({ target }) => {
							const file = target.files?.[0];
							target.value = '';
							return file && action.run(() => upload(file));
						}}
						render={({ openFileDialog }) => (
							<Action onClick={openFileDialog}>{__('Upload a file', 'site-plans')}</Action>
						)}
					/>
				</div>
			</Card>
			<Problem error={action.error} />
			{shown && !shown.preview.valid && <Problems problems={shown.preview.problems} />}
			{shown?.preview.valid && (
				<>
					<Card title={__('What it would do', 'site-plans')}>
						<p role="status">{summaryText(shown.preview.summary)}</p>
						<div className="sp-actions">
							<Action variant="primary" disabled={action.busy} onClick={() => store(shown.plan, true)}>
								{__('Run plan', 'site-plans')}
							</Action>
							<Action disabled={action.busy} onClick={() => store(shown.plan, false)}>
								{__('Save for later', 'site-plans')}
							</Action>
						</div>
					</Card>
					<ol className="sp-steps">
						{shown.preview.steps.map((step, index) => (
							<Step key={step.id} step={step} number={index + 1}>
								<DraftChanges plan={shown.plan} step={step.id} />
							</Step>
						))}
					</ol>
				</>
			)}
		</>
	);
}

function DraftChanges(input: Input<'compare-draft-step'>) {
	return <Changes query={useQuery('compare-draft-step', input)} />;
}

function Problems({ problems }: Pick<Output<'preview-plan'>, 'problems'>) {
	return (
		<Message status="error" text={__('This plan cannot run. Give this list to whoever wrote it:', 'site-plans')}>
			<ul className="sp-list">
				{problems.map(({ step, path, message }, index) => (
					<li key={index}>
						{/* translators: %s: a step's ID. */}
						{step && <strong>{sprintf(__('Step “%s”:', 'site-plans'), step)} </strong>}
						{message} <code>{path}</code>
					</li>
				))}
			</ul>
		</Message>
	);
}

/** Indentation does not count against the size limit. Text that is not JSON goes as it is, for the server to explain. */
function compacted(text: string): string {
	try {
		return JSON.stringify(JSON.parse(text));
	} catch {
		return text;
	}
}

/** The abilities publish a plan as an object, and take it as JSON text too. */
function asInput(plan: string) {
	return { plan } as unknown as Input<'preview-plan'>;
}
