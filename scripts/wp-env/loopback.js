/** Loaded into wp-env's server, which would listen on every interface and has no option for the address. */
const { Server } = require('node:http');

const { listen } = Server.prototype;

/** @param {any[]} args */
Server.prototype.listen = function (...args) {
	const portOnly = typeof args[0] === 'number' && typeof args[1] !== 'string';
	return Reflect.apply(listen, this, portOnly ? [args[0], '127.0.0.1', ...args.slice(1)] : args);
};
