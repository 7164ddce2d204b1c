import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { adminOf, basic, OWN, ping } from '../access/helpers';
import { post, saveForm, showForms, valid } from '../forms/contact';
import { changeSettings, newPages, pageStep, statuses, takeStep } from '../journal/helpers';
import { image, inline, upload } from '../media/files';
import { steps } from '../model/steps';
import { type Connect, expect, type Site, test } from '../support';

const PLUGIN = 'site-plans/site-plans.php';

const deactivate = (site: Site) => site.php('deactivate_plugins($args, false, is_multisite());', PLUGIN);
const activate = (site: Site) => site.php("return activate_plugin($args, '', is_multisite());", PLUGIN);
const statusAt = async (url: string, headers = {}) => (await fetch(url, { headers, redirect: 'manual' })).status;

/** All that the Plugins screen does but remove the files, which here are the project's own. */
async function uninstall(site: Site): Promise<void> {
	await deactivate(site);
	const code = "return [uninstall_plugin($args), has_action('admin_post_site_plans_upload')];";
	expect(await site.php(code, PLUGIN), 'It ran, and added no hook').toEqual([true, false]);
}

/** An application password of the administrator, narrowed to this site. */
async function narrowedPassword(site: Site) {
	const { password, uuid } = await site.applicationPassword();
	const admin = await adminOf(site);
	await admin('narrow-connection', { id: `password:${uuid}`, scopes: ['read'] });
	return { uuid, headers: basic(site.admin, password) };
}

/** Gives a site some of everything that the plugin stores. */
async function populate(site: Site, connect: Connect) {
	const admin = await adminOf(site);
	const { token } = await admin('create-connection', { name: 'Builder' });
	const agent = await connect({ site, token });
	await agent.run([
		...steps(
			['save_post_type', { key: 'studio', label: 'Studio', plural: 'Studios', archive: 'studios' }],
			['save_field', { key: 'price', post_type: 'studio', label: 'Price', type: 'number' }],
			['save_content', { post_type: 'studio', slug: 'acorn', title: 'Acorn', status: 'publish', meta: { price: 9 } }],
			['save_named_css', { key: 'cards', css: '.cards { margin: 0; }' }],
		),
		saveForm(),
		showForms('contact'),
		inline(await image(site)),
	]);
	await post(site, valid);
	await upload(agent, 'waiting.png', await image(site));
	await agent.call('propose-delete-post', { post_id: 1 });
	const journal = await takeStep(agent, await agent.create([pageStep('one'), pageStep('two')]));
	expect(await statusAt(`${site.url}/studios/`)).toBe(200);
	return { agent, journal, narrowed: await narrowedPassword(site) };
}

/** Everything in a site's part of the database that bears our name. */
function ourData(site: Site): Promise<Record<string, unknown>> {
	return site.php(
		`$found = [];
		foreach (preg_grep("/^{$wpdb->prefix}site_plans_/", $wpdb->get_col('SHOW TABLES')) as $table) {
			$found[$table] = $wpdb->get_results("SELECT * FROM $table ORDER BY 1, 2");
		}
		$found['options'] = $wpdb->get_results("SELECT option_name, option_value FROM $wpdb->options
			WHERE option_name LIKE '%site_plans%' ORDER BY 1");
		$found['post meta'] = $wpdb->get_results("SELECT * FROM $wpdb->postmeta WHERE meta_key LIKE '%site_plans%' ORDER BY 1");
		$found['user meta'] = $wpdb->get_results("SELECT * FROM $wpdb->usermeta
			WHERE meta_key LIKE '%site_plans%' AND meta_value LIKE '%siteId\\":" . get_current_blog_id() . ",%' ORDER BY 1");
		return (object) array_filter($found);`,
	);
}

function contentOf(site: Site): Promise<unknown> {
	return site.php(
		`return [
			$wpdb->get_results("SELECT * FROM $wpdb->posts ORDER BY 1"),
			$wpdb->get_results("SELECT * FROM $wpdb->postmeta WHERE meta_key NOT LIKE '%site_plans%' ORDER BY 1"),
			glob(wp_upload_dir()['path'] . '/*'),
		];`,
	);
}

for (const [name, turnOff] of Object.entries({ Deactivating: deactivate, 'By default, uninstalling': uninstall })) {
	test(`${name} loses nothing, and everything carries on once the plugin is back`, async ({ site, connect }) => {
		const { agent, journal, narrowed } = await populate(site, connect);
		const before = [await ourData(site), await contentOf(site)];

		await turnOff(site);
		expect([await ourData(site), await contentOf(site)]).toEqual(before);
		expect([await statusAt(`${site.url}/contact/`), await statusAt(`${site.url}/studios/`)]).toEqual([200, 404]);

		await activate(site);
		expect(await statusAt(`${site.url}/studio/acorn/`)).toBe(200);
		expect(statuses(await agent.finish(journal))).toEqual(['completed', 'completed']);
		expect((await (await adminOf(site))('list-entries', { form: 'contact' })).total).toBe(1);
		expect((await ping(site.url + OWN, narrowed.headers)).status).toBe(200);
	});
}

test('Without the plugin a narrowed application password opens nothing, while another still works', async ({
	site,
}) => {
	const { headers } = await narrowedPassword(site);
	expect((await ping(site.url + OWN, headers)).status).toBe(200);
	expect((await ping(site.url + OWN, basic(site.admin, 'wrong'))).status).toBe(401);

	// As when its folder is removed by hand: no hook of ours runs.
	await site.php('deactivate_plugins($args, true);', PLUGIN);
	const settings = `${site.url}/wp-json/wp/v2/settings`;
	expect(await statusAt(settings, headers)).toBe(401);
	expect(await statusAt(settings, basic(site.admin, site.installation.applicationPassword))).toBe(200);
});

for (const [database, sqlite] of Object.entries({ MariaDB: false, SQLite: true })) {
	test.describe(`On ${database}`, () => {
		test.use({ siteOptions: sqlite ? { sqlite } : {} });

		test('When asked to, uninstalling leaves nothing of ours, and all of the content', async ({ site, connect }) => {
			const { narrowed } = await populate(site, connect);
			await changeSettings(site, { delete_data_on_uninstall: true });
			const content = await contentOf(site);
			const lockFiles = () =>
				readdirSync(join(site.installation.folder, 'sqlite'), { recursive: true }).filter((f) =>
					f.includes('site_plans'),
				);
			expect(sqlite ? lockFiles() : ['in the database']).not.toEqual([]);

			await uninstall(site);
			expect(await ourData(site)).toEqual({});
			expect(await contentOf(site)).toEqual(content);
			expect(sqlite ? lockFiles() : []).toEqual([]);
			const passwords = await site.php('return WP_Application_Passwords::get_user_application_passwords(1);');
			expect(Object.values(passwords)).toEqual([expect.not.objectContaining({ uuid: narrowed.uuid })]);

			await activate(site);
			await (await connect()).run([pageStep('afresh')]);
			expect(await newPages(site)).toEqual(['contact', 'one', 'afresh']);
		});
	});
}

test.describe('On a network', () => {
	test.use({ siteOptions: { multisite: true, redis: true } });

	test("Uninstalling follows each site's own choice", async ({ site, connect }) => {
		const [north, south, unused] = [
			await site.addSite('north'),
			await site.addSite('south'),
			await site.addSite('new'),
		];
		await populate(north, connect);
		await populate(south, connect);
		await changeSettings(north, { delete_data_on_uninstall: true });
		const kept = async () => [await ourData(site), await ourData(south), await contentOf(north)];
		const before = await kept();

		await uninstall(site);
		expect([await ourData(north), await ourData(unused)]).toEqual([{}, {}]);
		expect(await kept()).toEqual(before);
		expect(await statusAt(`${south.url}/studios/`)).toBe(404);
	});
});
