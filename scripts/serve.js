// A static file server on loopback, for `npm start`, the tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/**
 * @param {string} folder
 * @param {{ port?: number, headers?: Record<string, string> }} [options] port 0 takes a free one
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve(folder, { port = 0, headers } = {}) {
  const server = createServer(async (request, response) => {
    // Names are not decoded: ours need no escapes, and nothing can then climb out of the folder.
    const path = posix.join("/", (request.url ?? "").replace(/\?.*/, "").replaceAll("\\", "/"));
    const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
    const body = await readFile(file).catch(() => undefined);
    const type = (body ? TYPES[extname(file)] : undefined) ?? "text/plain";
    response.writeHead(body ? 200 : 404, {
      "Content-Type": type,
      "Cache-Control": "no-cache",
      ...headers,
    });
    response.end(body ?? "Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${address.port}/` });
    });
  });
}
