"""LLVM output passes the verifier, leaks nothing, and has the calling conventions that its C headers declare."""

import functools
import unittest

import harness
from targets import native

SHIFTS = """(tempest 1)
(function shift [(bits Int64) (count Int32)] :exported
  (op log (op int64_to_string (op int64_shl bits (op int32_and count 63))))
  (op log (op int64_to_string (op int64_shr bits (op int32_and count 63)))))
(body (call shift -1099511627776L 68))
"""


@functools.cache
def archive():
    flags = ("-std=c11", "-Wno-override-module", "-Qunused-arguments", *native.SANITIZERS)
    return native.Archive(native.everything("llvm"), harness.tool("clang-19"), *flags)


class Llvm(unittest.TestCase):
    def test_every_module_passes_the_verifier(self):
        modules = sorted(native.everything("llvm").rglob("*.ll"))
        self.assertGreater(len(modules), 100)
        for module in modules:
            harness.check(harness.tool("opt-19"), "-passes=verify", "-disable-output", module)

    def test_programs(self):
        archive().check_programs(self)

    def test_libraries(self):
        archive().check_libraries(self)

    def test_a_c_client_leaks_nothing(self):
        self.assertEqual(archive().run(native.CLIENT), "ok\n")

    def test_compile_makes_a_program_and_keeps_the_module(self):
        self.assertIn("define i32 @main(", native.check_compile(self, ".ll", "-b", "llvm"))

    def test_an_int64_shifts_by_a_small_count_without_a_call(self):
        root = harness.write(harness.scratch(), {"main.tmpl": SHIFTS})
        harness.succeeded(harness.tempest("build", "-b", "llvm", "main.tmpl", "-o", "out", cwd=root))
        self.assertNotIn("@temper_int64_sh", (root / "out/llvm/main/src/main.ll").read_text())
        printed = harness.succeeded(harness.tempest("run", "-b", "llvm", "main.tmpl", cwd=root))
        self.assertEqual(printed, f"{-(2**44)}\n{-(2**36)}\n")

    def test_an_embedder_spells_a_host_function(self):
        native.check_host_calls(self, "llvm")
