"""LLVM's optional forms leak nothing, and have the calling conventions that their C headers declare."""

import unittest

import harness
from functional.compiling import printed
from systems import building
from systems.test_c import LIFETIMES, check_overrun
from targets import native

FLAGS = ("-std=c11", "-Wno-override-module", "-Qunused-arguments", *native.SANITIZERS)


def archive(output, *flags):
    return native.Archive(output, harness.tool("clang-19"), *FLAGS, *flags)


class Llvm(unittest.TestCase):
    def test_a_c_client_decodes_and_asks_for_errors(self):
        telemetry = archive(building.telemetry("llvm"), "-DRECORDS_ARE_OBJECTS")
        self.assertEqual(telemetry.run(building.CLIENTS / "client.c"), building.client_output())

    def test_no_store_is_lost_and_no_pointer_dangles(self):
        source = building.saved(LIFETIMES.read_text())
        output = harness.translated("llvm", source)
        self.assertEqual(archive(output).run(output / "main/main.ll"), printed(source, "interp"))

    def test_an_index_is_checked_after_the_value_is_worked_out(self):
        check_overrun(self, "llvm")
