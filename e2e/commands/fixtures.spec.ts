import { existsSync } from 'node:fs';
import { expect, test } from '../support';
import { isOurNotice } from '../support/notices';

test("A reset takes back a test's rows, IDs, tables, uploads, plugins and constants", async ({ site }) => {
	const insert = () => site.php("return wp_insert_post(['post_title' => 'Kiln']);");
	const fresh = await site.checksum();
	const id = await insert();
	expect(await site.checksum()).not.toEqual(fresh);
	await site.sql('CREATE TABLE wp_extra (a INT, b INT)');
	const upload = await site.php("return wp_upload_bits('note.txt', null, 'Clay')['file'];");
	await site.plugin('extra', 'function extra() {}');
	await site.constants({ EMPTY_TRASH_DAYS: 0 });
	const code = "return [function_exists('extra'), EMPTY_TRASH_DAYS];";
	expect([await site.php(code), existsSync(upload)]).toEqual([[true, 0], true]);

	await site.installation.reset();
	expect(await site.checksum()).toEqual(fresh);
	expect([await site.php(code), existsSync(upload)]).toEqual([[false, 30], false]);
	expect(await insert()).toBe(id);
});

test('A notice counts as ours when it is raised under our code, and not otherwise', async ({
	site,
	agent,
	allowNotice,
}) => {
	allowNotice(/Raised in a hook/);
	await site.plugin('noisy', "add_action('save_post', fn () => trigger_error('Raised in a hook'));");
	await site.php("wp_insert_post(['post_title' => 'Elsewhere']);");
	await agent.run([{ id: 'a', tool: 'save_content', arguments: { post_type: 'page', slug: 'a', title: 'A' } }]);
	const notices = site.log().filter((entry) => entry.includes('Raised in a hook'));
	expect(notices.map(isOurNotice)).toEqual([false, true]);
});
