import { __ } from '@wordpress/i18n';
import { claudeCode, claudeDesktop, cursor, portable, vsCode } from './configurations';

export const clients = [
	{
		label: 'Claude Code',
		configuration: claudeCode,
		where: __('Paste this into a terminal and press Enter. Then start Claude Code.', 'site-plans'),
	},
	{
		label: 'Claude Desktop',
		configuration: claudeDesktop,
		where: __(
			'In Claude, open Settings, Developer, Edit Config. Paste this into claude_desktop_config.json, save it and restart Claude. Your computer needs Node.js.',
			'site-plans',
		),
	},
	{
		label: 'Cursor',
		configuration: cursor,
		where: __(
			'Paste this into the file .cursor/mcp.json in your home folder, save it and restart Cursor.',
			'site-plans',
		),
	},
	{
		label: 'VS Code',
		configuration: vsCode,
		where: __(
			'In VS Code’s Command Palette, run “MCP: Open User Configuration”. Paste this into that file and save it.',
			'site-plans',
		),
	},
	{
		label: __('Another app', 'site-plans'),
		configuration: portable,
		where: __('Any MCP client that connects over HTTP can use this address and this header.', 'site-plans'),
	},
];

export type Client = (typeof clients)[number];
