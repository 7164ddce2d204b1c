import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Daemon, isRoot, startDaemon } from './daemon';

/** Sixteen parallel clients, and room for the test's own requests. */
const workers = 20;

export interface WebServerOptions {
	/** Holds `www`, the document root. */
	folder: string;
	port: number;
	/** The site's host, which a second server answers for too. */
	host: string;
	errorLog: string;
	/** Whether opcache may go two seconds without looking at a file, as it does by default. */
	production: boolean;
}

/** nginx on loopback, and a PHP-FPM of its own with opcache. */
export async function startWebServer(options: WebServerOptions): Promise<Daemon> {
	const { folder, port } = options;
	mkdirSync(join(folder, 'tmp'));
	writeFileSync(join(folder, 'fpm.conf'), fpmConfig(options));
	writeFileSync(join(folder, 'nginx.conf'), nginxConfig(options));
	const fpmArgs = ['--nodaemonize', '--allow-to-run-as-root', '--fpm-config', join(folder, 'fpm.conf')];
	const daemons = await Promise.all([
		startDaemon('php-fpm', fpmArgs, folder, join(folder, 'fpm.sock')),
		startDaemon('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], folder, port),
	]);
	return { stop: async () => void (await Promise.all(daemons.map((daemon) => daemon.stop()))) };
}

function fpmConfig({ folder, errorLog, production }: WebServerOptions): string {
	return `
[global]
error_log = ${folder}/php-fpm.log
[site]
${isRoot ? 'user = root' : ''}
listen = ${folder}/fpm.sock
pm = static
pm.max_children = ${workers}
env[TMPDIR] = ${folder}/tmp
php_value[auto_prepend_file] = ${folder}/www/prepend.php
php_value[error_log] = ${errorLog}
php_value[memory_limit] = 128M
php_value[post_max_size] = 64M
php_value[upload_max_filesize] = 64M
php_value[opcache.revalidate_freq] = ${production ? 2 : 0}
`;
}

function nginxConfig({ folder, port, host }: WebServerOptions): string {
	const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path tmp/${use};`);
	return `
${isRoot ? 'user root;' : ''}
daemon off;
pid nginx.pid;
events {}
http {
	access_log off;
	${temporary.join('\n\t')}
	client_max_body_size 64m;
	default_type application/octet-stream;
	types {
		text/html html; text/css css; text/javascript js mjs; text/plain txt; application/json json; application/pdf pdf;
		image/png png; image/jpeg jpg jpeg; image/gif gif; image/webp webp; image/avif avif; image/svg+xml svg;
		font/woff2 woff2;
	}
	server {
		listen 127.0.0.1:${port};
		root ${folder}/www;
		index index.php;
		# The sites of a network share the main site's files.
		if (!-e $request_filename) {
			rewrite ^/[^/]+(/wp-(?:admin|content|includes)/.*|/[^/]+\\.php)$ $1 last;
		}
		location / {
			try_files $uri $uri/ /index.php$is_args$args;
		}
		location ~ \\.php$ {
			try_files $uri =404;
			fastcgi_pass unix:${folder}/fpm.sock;
			fastcgi_read_timeout 300s;
			fastcgi_buffer_size 32k;
			fastcgi_buffers 16 32k;
			fastcgi_param SCRIPT_FILENAME $document_root$fastcgi_script_name;
			fastcgi_param SCRIPT_NAME $fastcgi_script_name;
			fastcgi_param DOCUMENT_ROOT $document_root;
			fastcgi_param QUERY_STRING $query_string;
			fastcgi_param REQUEST_METHOD $request_method;
			fastcgi_param REQUEST_URI $request_uri;
			fastcgi_param CONTENT_TYPE $content_type;
			fastcgi_param CONTENT_LENGTH $content_length;
			fastcgi_param SERVER_PROTOCOL $server_protocol;
			fastcgi_param SERVER_SOFTWARE nginx;
			fastcgi_param SERVER_NAME $server_addr;
			fastcgi_param SERVER_PORT $server_port;
			fastcgi_param REMOTE_ADDR $remote_addr;
			fastcgi_param HTTP_HOST ${host};
		}
	}
}
`;
}
