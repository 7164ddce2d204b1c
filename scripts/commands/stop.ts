import { DevelopmentSite } from '../lib/development-site';

export default async function stop(): Promise<void> {
	await new DevelopmentSite().stop();
	console.log('The site is stopped. "npm start" brings it back.');
}
