"""A test of an AnyValue is right, or is refused at its place. TEMPEST_BACKEND names the target."""

import os
import unittest

import harness

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")

PROGRAM = """(tempest 1)
(function kind [(x AnyValue)] -> String
  (return (if (is x Int32) "int" "other")))
(body (op log (call kind (upcast 1 : AnyValue))) (op log (call kind (upcast OTHER : AnyValue))))
"""


def tempest(command: str, other: str) -> harness.Result:
    folder = harness.write(harness.scratch(), {"kinds.tmpl": PROGRAM.replace("OTHER", other)})
    return harness.tempest(command, "-b", BACKEND, "kinds.tmpl", cwd=folder)


class TypeTests(unittest.TestCase):
    def test_a_whole_float_is_no_int(self):
        if BACKEND in ("js", "lua", "ts"):
            done = tempest("check", "1.0")
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, "kinds.tmpl:3:15: error: this target cannot tell `Int32` from `Float64`")
            self.assertEqual(harness.succeeded(tempest("run", '"text"')), "int\nother\n")
        else:
            self.assertEqual(harness.succeeded(tempest("run", "1.0")), "int\nother\n")

    def test_an_index_equals_no_int(self):
        source = 'let alike(a: AnyValue, b: AnyValue): Boolean { a == b }\nconsole.log("${alike(String.begin, 0)}");\n'
        folder = harness.write(harness.scratch(), {"index.temper": source})
        if BACKEND in ("interp", "c", "go", "llvm", "rust"):
            done = harness.tempest("run", "-b", BACKEND, "index.temper", cwd=folder)
            self.assertEqual(harness.succeeded(done), "false\n")
        else:
            done = harness.tempest("check", "-b", BACKEND, "index.temper", cwd=folder)
            self.assertRegex(done.stderr, r"index.temper:1:\d+: error: this target cannot tell `StringIndex` from")
