// std/net's requests, made by `fetch`.
import { PromiseBuilder } from "./turns.js";

/** @typedef {{ url: string, method: string, body: string | null, mimeType: string | null }} HttpRequest */
/** @typedef {{ status: number, contentType: string | null, body: string | null }} HttpReply */
/** @typedef {(request: HttpRequest, reply: PromiseBuilder<HttpReply>) => void} HttpClient */

/**
 * @param {ArrayBuffer} bytes
 * @returns {string | null} Null unless they are UTF-8.
 */
function textOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * @param {HttpRequest} request
 * @returns {Promise<HttpReply>}
 */
export async function fetchReply({ url, method, body, mimeType }) {
  if (!/^https?:/i.test(url)) throw new TypeError(`not an HTTP address: ${url}`);
  const response = await fetch(url, { method, body, headers: mimeType === null ? {} : { "Content-Type": mimeType } });
  const text = textOf(await response.arrayBuffer());
  return { status: response.status, contentType: response.headers.get("Content-Type"), body: text };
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
 * @returns {Promise<HttpReply>}
 */
export function httpSend(url, method, body, mimeType) {
  /** @type {PromiseBuilder<HttpReply>} */
  const reply = new PromiseBuilder();
  client({ url, method, body, mimeType }, reply);
  return reply.promise;
}
