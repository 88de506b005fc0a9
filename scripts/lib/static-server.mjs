import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * @typedef {object} ServerOptions
 * @property {string} [base] The path under which the files lie, with a slash at both ends.
 * @property {Record<string, string>} [headers]
 */

/**
 * The plainest host that the site must work on, at a free port of this machine.
 * @param {string | ((path: string) => Promise<string | Uint8Array>)} source A folder, or a function
 *   that gives the content at a path and rejects if there is none.
 * @param {ServerOptions} [options]
 */
export async function serve(source, { base = '/', headers = {} } = {}) {
  /** @param {string} path */
  const read = (path) => (typeof source === 'string' ? readFile(join(source, path)) : source(path));
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '', 'http://localhost');
      const path = normalize(decodeURIComponent(pathname)).replace(/\/$/, '/index.html');
      if (!path.startsWith(base)) throw new Error('Outside the base.');
      const body = await read(path.slice(base.length));
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    url: origin + base,
    /** @returns {Promise<void>} */
    stop: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
