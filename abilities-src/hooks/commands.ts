import { addConnectionCommands } from '../cli/connection';
import { addJournalCommands } from '../cli/journals';
import { addPlanFileCommands } from '../cli/plan-files';

export default function (): void {
	add_action('cli_init', () => {
		addPlanFileCommands();
		addJournalCommands();
		addConnectionCommands();
	});
}
