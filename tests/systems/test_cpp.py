"""C++'s optional forms are clean under strict warnings and sanitizers, and clients use them."""

import unittest

import harness
from systems import building
from targets.test_cpp import SANITIZED, compiled


def sanitized_output(compiler, output, library, main):
    """Builds a `main` with the library's modules and std's errors."""
    modules = [path for path in sorted((output / library).glob("*.cpp")) if path.name != "main.cpp"]
    source = "".join(f'#include "{path}"\n' for path in [output / "std/errors.cpp", *modules, main])
    return harness.check(compiled(compiler, source, output, *SANITIZED))


class Cpp(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        printed = sanitized_output("g++", building.telemetry("cpp"), "telemetry", building.CLIENTS / "client.cpp")
        self.assertEqual(printed, building.client_output())

    def test_the_tour_is_clean(self):
        output = building.tour("cpp")
        printed = sanitized_output("clang++-19", output, "tour", output / "tour/main.cpp")
        self.assertEqual(printed, building.TOUR.with_suffix(".txt").read_text())

    def test_copies_keep_their_meaning(self):
        output = harness.translated("cpp", building.HERE / "values.tmpl")
        printed = sanitized_output("g++", output, "values", building.CLIENTS / "values.cpp")
        self.assertEqual(printed, "branch 1, branch 1\nlost (tries: 1)\n")
        self.assertIn("/** @throws Lost if it fails */\nvoid lose();", (output / "values/init.hpp").read_text())
