import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, type Agent, type Site, type Step } from '../support';

/** An image drawn by the site's own PHP. Noise makes it as large as a photo. */
export async function image(site: Site, format = 'png', width = 40, noise = false): Promise<Buffer<ArrayBuffer>> {
	const base64 = await site.php(
		`[$format, $width, $noise] = $args;
		$image = imagecreatetruecolor($width, intdiv($width * 3, 4));
		for ($y = 0; $noise && $y < imagesy($image); $y++) {
			for ($x = 0; $x < $width; $x++) imagesetpixel($image, $x, $y, mt_rand(0, 0xffffff));
		}
		ob_start();
		$format === 'jpeg' ? imagejpeg($image, null, 100) : "image$format"($image);
		return base64_encode(ob_get_clean());`,
		[format, width, noise],
	);
	return Buffer.from(base64, 'base64');
}

export function saveAsset(args: Record<string, unknown>, id = 'asset'): Step {
	return { id, tool: 'save_asset', arguments: { key: 'kiln', ...args } };
}

export function inline(bytes: Buffer, args: Record<string, unknown> = {}): Step {
	return saveAsset({ filename: 'kiln.png', base64: bytes.toString('base64'), ...args });
}

export async function upload(agent: Agent, filename: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
	const { url, upload_id } = await agent.call('create-upload', { filename });
	expect((await fetch(url, { method: 'PUT', body: bytes })).status).toBe(201);
	return upload_id;
}

/** Every file in the uploads folder. */
export function uploadedFiles(site: Site): string[] {
	const folder = join(site.contentDir, 'uploads');
	return (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
		.filter((entry) => entry.isFile())
		.map((entry) => relative(folder, join(entry.parentPath, entry.name)))
		.sort();
}

export async function attachmentCount(site: Site): Promise<number> {
	return (await site.sql("SELECT ID FROM wp_posts WHERE post_type = 'attachment'")).length;
}

export async function problemOf(agent: Agent, step: Step): Promise<string> {
	const { problems } = await agent.preview([step]);
	return problems.map(({ code, message }: Record<string, string>) => `${code}: ${message}`).join('\n');
}

export async function changeSettings(site: Site, settings: object): Promise<void> {
	await site.php("update_option('site_plans_settings', $args);", JSON.stringify(settings));
}
