// A plain static host on this machine. It knows few types of file, and has the site under any path like /~name/.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/~lecturer/";

/** @type {Record<string, string>} */
const TYPES = { ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html", ".js": "text/javascript" };

/**
 * @param {string} folder
 * @param {Record<string, string>} headers To send with each file.
 */
export async function serve(folder, headers = {}) {
  const host = {
    address: "",
    /** The files that were asked for. @type {string[]} */
    asked: [],
    /** Files that the host pretends not to have. @type {string[]} */
    missing: [],
    /** Files that the host starts to send, and never finishes. @type {string[]} */
    stalled: [],
    types: { ...TYPES },
  };
  const server = createServer(async (request, response) => {
    const file = new URL(request.url ?? "", host.address).pathname.replace(/^\/~\w+\//, "");
    host.asked.push(file);
    const content = await readFile(join(folder, file)).catch(() => undefined);
    const type = host.types[extname(file)] ?? "application/octet-stream";
    if (!content || host.missing.includes(file)) response.writeHead(404).end();
    else if (host.stalled.includes(file)) response.writeHead(200).write(content.subarray(0, 1000));
    else response.writeHead(200, { "Content-Type": type, ...headers }).end(content);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  host.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${PATH}`;
  return host;
}
