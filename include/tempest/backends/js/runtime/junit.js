// A reporter for `node:test` that writes JUnit XML. Node's own drops the line breaks in a message.
import { relative } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string} text
 * @returns {string}
 */
function attribute(text) {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, (found) => `[0x${found.charCodeAt(0).toString(16)}]`)
    .replace(/[&<>"\t\n\r]/g, (found) => `&#${found.charCodeAt(0)};`);
}

/**
 * A title as a URL path, so that any title comes through XML as it was.
 * @param {string} title
 * @returns {string}
 */
function idOf(title) {
  const spell = (/** @type {number} */ byte) =>
    /[\w./-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16).padStart(2, "0")}`;
  return Array.from(new TextEncoder().encode(title), spell).join("");
}

/**
 * The calls in an error's stack that source maps trace to Temper or TypeScript, a line each. Paths are from the work
 * root, which the maps put two folders above the one that the tests run in.
 * @param {Error} error
 * @returns {string}
 */
function sourceStack(error) {
  const frames = (error.stack ?? "").matchAll(/^ +at (?:(.*?) \()?((?:\/|file:).*\.(?:temper|md|tmpl|ts))(:\d+:\d+)\)?$/gm);
  return Array.from(frames, ([, name = "<anonymous>", file = "", position = ""]) => {
    const path = relative("../..", file.startsWith("file:") ? fileURLToPath(file) : file);
    return `  at ${name} (${path}${position})`;
  }).join("\n");
}

/**
 * @param {AsyncIterable<import("node:test/reporters").TestEvent>} events
 * @returns {AsyncGenerator<string>}
 */
export default async function* junit(events) {
  yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n<testsuite name="tests">\n';
  for await (const event of events) {
    if (event.type === "test:pass") {
      yield `<testcase name="${idOf(event.data.name)}"/>\n`;
    } else if (event.type === "test:fail") {
      const { error } = event.data.details;
      const message = attribute(error.cause instanceof Error ? error.cause.message : error.message);
      const place = attribute(error.cause instanceof Error ? sourceStack(error.cause) : "");
      yield `<testcase name="${idOf(event.data.name)}"><failure message="${message}" place="${place}"/></testcase>\n`;
    }
  }
  yield "</testsuite>\n</testsuites>\n";
}
