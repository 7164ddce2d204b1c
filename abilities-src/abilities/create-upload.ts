import { requireArea, requireUnpaused } from '../access/grants';
import { takeSlots } from '../access/slots';
import type { Ability } from '../engine/ability';
import { checkName } from '../media/checks';
import { uploadUrl } from '../media/receive';
import { expireUploads, openUpload, URL_SECONDS } from '../media/uploads';

interface Input {
	/**
	 * With its extension.
	 * @minLength 1
	 * @maxLength 200
	 */
	readonly filename: string;
}

interface Output {
	/** For `save_asset`, once the file is sent. */
	readonly upload_id: string;
	/** Takes the file once, as the body of a PUT or POST or as a multipart file, with no other credentials. */
	readonly url: string;
	/** When the URL stops working, in UTC. */
	readonly expires_at: string;
	readonly max_bytes: int;
	/** A command that sends the file, once FILE is replaced by its path. */
	readonly command: string;
}

const createUpload: Ability<Input, Output> = {
	name: 'create-upload',
	label: 'Create an upload',
	description: 'A single-use URL to send one file to within 15 minutes. Then give its upload_id to a save_asset step.',
	annotations: { readonly: false, destructive: false, idempotent: false },
	scope: 'media',
	capability: 'upload_files',
	input: schemaOf<Input>(),
	output: schemaOf<Output>(),
	example: { filename: 'shop-front.jpg' },
	handle(input, caller) {
		requireUnpaused();
		requireArea(caller, 'media');
		const { filename } = checkName(input.filename, 'filename');
		takeSlots(caller, 1);
		expireUploads();
		const token = bin2hex(random_bytes(32));
		const url = uploadUrl(token);
		return {
			upload_id: openUpload(caller, filename, token),
			url,
			expires_at: gmdate('c', time() + URL_SECONDS),
			max_bytes: wp_max_upload_size(),
			command: `curl -T FILE "${url}"`,
		};
	},
};
export default createUpload;
