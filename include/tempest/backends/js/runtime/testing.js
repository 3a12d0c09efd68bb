// tempest:if tests
// Runs Temper's tests under `node:test`.
import { fail } from "node:assert";
import { spawnSync } from "node:child_process";
import { test as nodeTest } from "node:test";
import { deserialize } from "node:v8";

import { setHttpClient } from "./http.js";
import { abandonBlocks } from "./turns.js";

const fetchScript = `
  import { text } from "node:stream/consumers";
  import { serialize } from "node:v8";
  import { fetchReply } from ${JSON.stringify(new URL("./http.js", import.meta.url).href)};
  process.stdout.write(serialize(await fetchReply(JSON.parse(await text(process.stdin)))));
`;

// A test runs its async blocks before it returns, so its requests cannot wait for this process's event loop.
setHttpClient((request, reply) => {
  const input = JSON.stringify(request);
  const child = spawnSync(process.execPath, ["--input-type=module", "--eval", fetchScript], { input, maxBuffer: Infinity });
  if (child.status === 0) reply.complete(deserialize(child.stdout));
  else reply.breakPromise();
});

/**
 * @param {string} title
 * @param {() => string | null} run Gives the text of its failure, or null.
 */
export function test(title, run) {
  nodeTest(title, () => {
    try {
      const failure = run();
      if (failure !== null) fail(failure);
      if (abandonBlocks()) fail("the test ended while a block was waiting for a promise from host code");
    } finally {
      abandonBlocks();
    }
  });
}
