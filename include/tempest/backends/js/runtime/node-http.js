// tempest:if net tests
// One request through `node:http`, as Node's `fetch` fails on `100 Continue`. Nothing is imported, so that a bundler
// for browsers has nothing to resolve.

/** @type {any} */
const host = globalThis;

export function hasNodeClient() {
  return host.process?.getBuiltinModule !== undefined;
}

/**
 * Leaves a coding that it does not know for std/net to refuse.
 * @param {Uint8Array} content
 * @param {string} coding
 * @returns {Uint8Array}
 */
function decoded(content, coding) {
  const zlib = host.process.getBuiltinModule("node:zlib");
  // A stream that ends early gives what it has, as in a browser.
  const options = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
  if (coding === "gzip" || coding === "x-gzip") return zlib.gunzipSync(content, options);
  if (coding !== "deflate") return content;
  // Some servers leave zlib's header off a deflate stream.
  const hasHeader = ((content[0] ?? 0) & 0x0f) === 8;
  return hasHeader ? zlib.inflateSync(content, options) : zlib.inflateRawSync(content, options);
}

/**
 * @param {any} response An `IncomingMessage`.
 * @returns {Promise<import("./http.js").HttpReply>}
 */
async function readReply(response) {
  const pieces = [];
  for await (const piece of response) pieces.push(piece);
  let content = host.Buffer.concat(pieces);
  for (const coding of (response.headers["content-encoding"] ?? "").toLowerCase().split(",").reverse()) {
    content = decoded(content, coding.trim());
  }
  const lines = Object.entries(response.headersDistinct).map(([name, values]) => `${name}: ${values.join(", ")}\n`);
  const contentType = response.headers["content-type"] ?? null;
  return { status: response.statusCode, contentType, headers: lines.join(""), content };
}

/**
 * @param {import("./http.js").HttpRequest} request
 * @returns {Promise<import("./http.js").HttpReply>}
 */
export function sendByNode({ url, method, body, mimeType, milliseconds }) {
  return new Promise((resolve, reject) => {
    const address = new URL(url);
    const client = host.process.getBuiltinModule(address.protocol === "https:" ? "node:https" : "node:http");
    const sent = client.request(address, {
      method,
      path: address.pathname + (address.search || (url.endsWith("?") ? "?" : "")),
      headers: { "User-Agent": "temper", Accept: "*/*", "Accept-Encoding": "gzip, deflate" },
      maxHeaderSize: 1 << 16,
      signal: AbortSignal.timeout(milliseconds),
    });
    sent.on("error", reject);
    sent.on("upgrade", (/** @type {unknown} */ _, /** @type {any} */ socket) => {
      socket.destroy();
      reject(new Error("the server switched protocols"));
    });
    sent.on("response", (/** @type {unknown} */ response) => readReply(response).then(resolve, reject));
    if (mimeType !== null) sent.setHeader("Content-Type", mimeType);
    sent.end(body ?? undefined);
  });
}
