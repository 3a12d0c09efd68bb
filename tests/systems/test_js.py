"""JavaScript's optional forms pass the strict checker, and a client uses them."""

import shutil
import unittest

import harness
from systems import building
from targets import node

# It logs far more than a pipe holds, and exits at once.
FLOOD = """(tempest 1 :lenient)
(body
  (for_range _ line 0 50000 (block (op log (concat "line " line))))
  (op process_exit 0))
"""

# BadMove has two supertypes, of which one is no error.
THROWER = """
import assert from "node:assert/strict";
import { types } from "node:util";
import { BadMove, Card, GameError, Named, Suit, play, ranks } from "tour";

assert.deepEqual(ranks([Card(Suit.hearts, 3)]), new Set([3]));
assert.throws(() => play(Card(Suit.darkSpades, 1)), (error) => {
  assert(types.isNativeError(error) && [BadMove, GameError, Named].every((type) => error instanceof type));
  assert.match(error.stack, /^BadMove: bad move/);
  return error.turn === 2n ** 64n - 1n && error.cause === null;
});
"""


def with_client(output, name):
    """Puts the client beside the packages, where it can import them."""
    return shutil.copy(building.CLIENTS / "client.js", output / name)


class JavaScript(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        client = with_client(building.telemetry("js"), "client.mjs")
        self.assertEqual(harness.check(harness.tool("node"), client), building.client_output())

    def test_an_error_with_two_supertypes_is_a_native_error(self):
        harness.check(harness.tool("node"), "--input-type=module", "--eval", THROWER, cwd=building.tour("js"))

    def test_an_exit_loses_nothing_that_was_logged(self):
        source = building.saved(FLOOD)
        done = harness.tempest("run", "-b", "js", "--library", "main", source.name, cwd=source.parent)
        self.assertEqual(harness.succeeded(done).splitlines()[-1], "line 49999")

    def test_the_checker(self):
        client = with_client(building.telemetry("js"), "client.mjs")
        tour = sorted((building.tour("js") / "tour").rglob("*.js"))
        node.tsc("--allowJs", "--checkJs", "--maxNodeModuleJsDepth", "9", client, *tour, cwd=building.tour("js"))
