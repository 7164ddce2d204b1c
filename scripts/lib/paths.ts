import { join, resolve } from 'node:path';

export const root = resolve(__dirname, '../..');
export const pluginDir = join(root, 'plugin');
export const cacheDir = join(root, '.cache');
export const wordpressDir = resolve(process.env.WORDPRESS_DIR || join(root, 'vendor/johnpbloch/wordpress-core'));
export const classicThemeDir = '/usr/share/wordpress/wp-content/themes/twentytwentyone';
