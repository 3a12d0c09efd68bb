// tempest:if process
// A program's arguments, standard input and exit status. Nothing is imported from Node, so that a browser can load this.
import { BytesBuilder } from "./bytes-builder.js";

/** @type {any} */
const host = globalThis;

const lineFeed = 10;

/**
 * What has been read from the standard input, and not yet given out.
 * @type {Uint8Array}
 */
let unread = new Uint8Array(0);

/** @returns {any} */
function nodeProcess() {
  if (host.process?.getBuiltinModule === undefined) throw new Error("this program needs Node.js 20.16 or later");
  return host.process;
}

/** @returns {string[]} */
export function programArguments() {
  return nodeProcess().argv.slice(2);
}

/** @returns {Uint8Array} The next bytes of the standard input. It is empty only at the end. */
function readChunk() {
  const chunk = new Uint8Array(1 << 16);
  for (;;) {
    try {
      return chunk.subarray(0, nodeProcess().getBuiltinModule("node:fs").readSync(0, chunk));
    } catch (thrown) {
      const code = /** @type {{ code?: string }} */ (thrown).code;
      if (code === "EOF") return new Uint8Array(0);
      if (code !== "EAGAIN") throw thrown;
      // An input that does not block has nothing yet, so this sleeps for a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * @param {boolean} stopsAtLineEnd
 * @returns {Uint8Array}
 */
function readInput(stopsAtLineEnd) {
  const read = new BytesBuilder();
  for (;;) {
    if (unread.length === 0) unread = readChunk();
    const lineEnd = stopsAtLineEnd ? unread.indexOf(lineFeed) : -1;
    const size = lineEnd < 0 ? unread.length : lineEnd + 1;
    read.addAll(unread.subarray(0, size));
    unread = unread.subarray(size);
    if (lineEnd >= 0 || size === 0) return read.toBytes();
  }
}

/** @returns {Uint8Array} With the LF that ends it. It is empty only at the end of the input. */
export function readLine() {
  return readInput(true);
}

/** @returns {Uint8Array} */
export function readRest() {
  return readInput(false);
}

/** @param {number} status */
export function exit(status) {
  nodeProcess().exit(status & 0xff);
}
