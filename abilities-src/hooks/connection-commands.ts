import { addConnectionCommands } from '../cli/connection';

export default function (): void {
	add_action('cli_init', () => addConnectionCommands());
}
