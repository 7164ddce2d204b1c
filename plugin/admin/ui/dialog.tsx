import { Modal } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { useAction } from '../calls';
import { Action } from './layout';
import { Problem } from './states';

interface Props {
	title: string;
	/** The words on the button that goes ahead. */
	verb: string;
	isDestructive?: boolean;
	disabled?: boolean;
	/** The dialog closes once this succeeds, and shows why if it fails. */
	onConfirm: () => Promise<unknown>;
	onClose: () => void;
	children: ReactNode;
}

export function Dialog({ title, verb, isDestructive, disabled, onConfirm, onClose, children }: Props) {
	const action = useAction();
	const close = () => !action.busy && onClose();
	return (
		<Modal className="sp-dialog" size="medium" title={title} onRequestClose={close}>
			{children}
			<Problem error={action.error} />
			<div className="sp-actions">
				<Action variant="tertiary" onClick={close}>
					{__('Cancel', 'site-plans')}
				</Action>
				<Action
					variant="primary"
					isDestructive={isDestructive}
					isBusy={action.busy}
					disabled={disabled || action.busy}
					onClick={() => action.run(() => onConfirm().then(onClose))}
				>
					{verb}
				</Action>
			</div>
		</Modal>
	);
}
