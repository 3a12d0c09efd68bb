"""What a target does when a program would fill the stack. TEMPEST_BACKEND names the target."""

import os
import unittest

import harness

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")

ENDLESS = """
let seen = new ListBuilder<Int>();
let down(n: Int): Int throws Bubble {
  if (n < 0) { bubble() }
  let below = down(n + 1) orelse -1;
  seen.add(below);
  below + 1
}
"""

CHAINS = """
class Wrapper<T>(public item: T) {}
class Lazy(public rest: (fn (): Lazy)?) {}
class Stream(public rest: SafeGenerator<Stream>?) {}
class Later(public rest: Promise<Later>?) {}

let start<T>(make: fn (): SafeGenerator<T>): SafeGenerator<T> { make() }
let after(rest: SafeGenerator<Int>): SafeGenerator<Int> {
  start<Int> { (): GeneratorResult<Int> extends GeneratorFn => yield 1; rest.nextSafe(); }
}
let streamOf(rest: Stream): Stream {
  new Stream(start<Stream> { (): GeneratorResult<Stream> extends GeneratorFn => yield rest; })
}
let laterOf(rest: Later): Later {
  let builder = new PromiseBuilder<Later>();
  builder.complete(rest);
  new Later(builder.promise)
}
let plusOne(inner: fn (): Int): fn (): Int { fn (): Int { inner() + 1 } }

let chain<T>(title: String, first: T, grow: fn (T): T): Void {
  var last = first;
  for (var count = 0; count < 3000000; count++) { last = grow(last); }
  last = first;
  console.log(title);
}

chain<SafeGenerator<Int>>("generators", start<Int> { (): GeneratorResult<Int> extends GeneratorFn => yield 1; }, after);
chain<fn (): Int>("closures", fn (): Int { 0 }, plusOne);
chain<AnyValue>("lists", 0, fn (rest: AnyValue): AnyValue { [rest] });
chain<AnyValue>("pairs", 0, fn (rest: AnyValue): AnyValue { new Pair(1, rest) });
chain<AnyValue>("generics", 0, fn (rest: AnyValue): AnyValue { new Wrapper(rest) });
chain<Lazy>("thunks", new Lazy(null), fn (rest: Lazy): Lazy { new Lazy(fn (): Lazy { rest }) });
chain<Stream>("streams", new Stream(null), streamOf);
chain<Later>("promises", new Later(null), laterOf);
"""


def tempest(command: str, source: str) -> harness.Result:
    return harness.tempest(command, "-b", BACKEND, "-w", ".", cwd=harness.library("deep", source))


class StackUse(unittest.TestCase):
    def test_endless_recursion_is_a_panic_that_keeps_the_output(self):
        done = tempest("run", ENDLESS + 'console.log("before");\nconsole.log("${down(0) orelse 0}");\n')
        self.assertEqual((done.returncode, done.stdout), (1, "before\n"))
        self.assertRegex(done.stderr, "(?i)too deep|overflow|recursion|call stack")

    if BACKEND in ("c", "cpp", "llvm", "rust"):

        def test_chains_are_freed_without_recursion(self):
            titles = harness.succeeded(tempest("run", CHAINS)).split()
            self.assertEqual(
                titles, ["generators", "closures", "lists", "pairs", "generics", "thunks", "streams", "promises"]
            )
