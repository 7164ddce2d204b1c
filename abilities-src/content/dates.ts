/** A post's two date columns as one text: site time, with the offset that leads to its GMT date. */

export const NO_DATE = '0000-00-00 00:00:00';

const INPUT =
	'/^(\\d{4})-(\\d\\d)-(\\d\\d)(?:[T ]([01]\\d|2[0-3]):([0-5]\\d)(?::([0-5]\\d)(?:\\.\\d+)?)?)?\\s*(Z|[+-](?:0\\d|1[0-4])(?::?[0-5]\\d)?)?$/iD';

export function joinDates(local: string, gmt: string): string | null {
	if (gmt === NO_DATE) {
		return null;
	}
	const offset = seconds(local) - seconds(gmt);
	const size = Math.abs(offset);
	const rest = size % 60 === 0 ? '' : sprintf(':%02d', size % 60);
	const zone = sprintf('%s%02d:%02d%s', offset < 0 ? '-' : '+', intdiv(size, 3600), intdiv(size, 60) % 60, rest);
	return `${str_replace(' ', 'T', local)}${zone}`;
}

export function localDate(date: string): string {
	return str_replace('T', ' ', substr(date, 0, 19));
}

export function gmtDate(date: string): string {
	return gmdate('Y-m-d H:i:s', timestampOf(date));
}

export function timestampOf(date: string): int {
	const parts = explode(':', substr(date, 20)).map((part) => intval(part));
	const offset = (parts[0] ?? 0) * 3600 + (parts[1] ?? 0) * 60 + (parts[2] ?? 0);
	return seconds(localDate(date)) + (substr(date, 19, 1) === '-' ? offset : -offset);
}

/** Reads a date as people write it: site time, unless it has an offset. */
export function readDate(text: string, current: string | null): string | null {
	if (text === current) {
		return current;
	}
	const parts = Regex.match(INPUT, trim(text));
	const part = (index: int): int => intval(parts?.[index] ?? '');
	if (parts === null || part(1) < 1000 || !checkdate(part(2), part(3), part(1))) {
		fail(
			'invalid_input',
			`"${mb_substr(text, 0, 40, 'UTF-8')}" is not a date that exists. Write it like 2031-03-01 09:00, or 2031-03-01T09:00:00+13:00.`,
			'date',
		);
	}
	const written = sprintf('%04d-%02d-%02d %02d:%02d:%02d', part(1), part(2), part(3), part(4), part(5), part(6));
	const zone = parts[7] ?? '';
	if (zone !== '') {
		const instant = gmdate('Y-m-d H:i:s', intval(strtotime(`${written} ${zone}`)));
		return joinDates(get_date_from_gmt(instant), instant);
	}
	if (current !== null && written === localDate(current)) {
		return current;
	}
	const gmt = get_gmt_from_date(written);
	if (get_date_from_gmt(gmt) !== written) {
		fail(
			'invalid_input',
			`${written} does not occur in ${wp_timezone_string()}: the clocks skip it for daylight saving. Choose another time.`,
			'date',
		);
	}
	return joinDates(written, gmt);
}

function seconds(date: string): int {
	return intval(strtotime(`${date}+0000`));
}
