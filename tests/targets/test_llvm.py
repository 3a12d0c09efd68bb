"""LLVM output passes the verifier, leaks nothing, and has the calling conventions that its C headers declare."""

import functools
import unittest

import harness
from targets import native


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

    def test_an_embedder_spells_a_host_function(self):
        native.check_host_calls(self, "llvm")
