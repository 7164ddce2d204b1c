const { lstatSync, statSync } = require('node:fs');
const { join } = require('node:path');

/**
 * Whether a folder of packages is missing, or older than the list that it was installed from. A linked folder belongs
 * to someone else, and is left as it is.
 *
 * @param {string} folder
 * @param {string} stamp A file in the folder that each install writes.
 * @param {string} list
 */
function isOutdated(folder, stamp, list) {
	if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
		return false;
	}
	return (statSync(join(folder, stamp), { throwIfNoEntry: false })?.mtimeMs ?? 0) < statSync(list).mtimeMs;
}

module.exports = { isOutdated };
