// tempest:if net tests
// std/net's requests, made by Node's own client or by `fetch`.
import { hasNodeClient, sendByNode } from "./node-http.js";
import { PromiseBuilder } from "./turns.js";

/**
 * @typedef {object} HttpRequest
 * @property {string} url
 * @property {string} method
 * @property {string | null} body
 * @property {string | null} mimeType
 * @property {number} milliseconds How long the whole reply may take.
 */
/** @typedef {{ status: number, contentType: string | null, headers: string, content: Uint8Array }} HttpReply */
/** @typedef {(request: HttpRequest, reply: PromiseBuilder<HttpReply>) => void} HttpClient */

/**
 * @param {HttpReply} reply
 * @returns {string | null} Null unless the body is UTF-8.
 */
export function httpBody(reply) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(reply.content);
  } catch {
    return null;
  }
}

/**
 * @param {HttpReply} reply
 * @returns {string} One code point for each byte of the body.
 */
export function httpBytes(reply) {
  return new TextDecoder("utf-16le").decode(Uint16Array.from(reply.content));
}

/**
 * A browser hides redirects, so `fetch` follows them, by the rules that std/net has too. It also decodes codings of its
 * own choice, so std/net is given no headers to act on.
 * @param {HttpRequest} request
 * @returns {Promise<HttpReply>}
 */
async function sendByFetch({ url, method, body, mimeType, milliseconds }) {
  const response = await fetch(url, {
    method,
    body,
    headers: mimeType === null ? {} : { "Content-Type": mimeType },
    credentials: "omit",
    signal: AbortSignal.timeout(milliseconds),
  });
  const content = new Uint8Array(await response.arrayBuffer());
  return { status: response.status, contentType: response.headers.get("Content-Type"), headers: "", content };
}

/**
 * @param {HttpRequest} request
 * @returns {Promise<HttpReply>}
 */
export async function fetchReply(request) {
  if (!/^https?:/i.test(request.url)) throw new TypeError(`not an HTTP address: ${request.url}`);
  return hasNodeClient() ? sendByNode(request) : sendByFetch(request);
}

/** @type {HttpClient} */
let client = (request, reply) => {
  fetchReply(request).then(
    (received) => reply.complete(received),
    () => reply.breakPromise(),
  );
};

/**
 * Replaces what makes std/net's requests.
 * @param {HttpClient} replacement
 */
export function setHttpClient(replacement) {
  client = replacement;
}

/**
 * @param {string} url
 * @param {string} method
 * @param {string | null} body
 * @param {string | null} mimeType
 * @param {number} milliseconds
 * @returns {Promise<HttpReply>}
 */
export function httpSend(url, method, body, mimeType, milliseconds) {
  /** @type {PromiseBuilder<HttpReply>} */
  const reply = new PromiseBuilder();
  client({ url, method, body, mimeType, milliseconds }, reply);
  return reply.promise;
}
