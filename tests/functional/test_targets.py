"""Functional programs print what they must on the target that TEMPEST_BACKEND names.

TEMPEST_SEEDS, such as `100:300`, chooses other random programs.
"""

import os
import re
import unittest

import harness
from functional.compiling import CASTS, LATE, SAMPLES, TOUR, compiled, printed
from functional.random_programs import Program

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")
SEEDS = range(*map(int, os.environ.get("TEMPEST_SEEDS", "0:100" if BACKEND == "interp" else "0:12").split(":")))
BATCH = 50


class Functional(unittest.TestCase):
    maxDiff = 4000

    def test_the_tour(self):
        self.assertEqual(printed(TOUR, BACKEND), TOUR.with_suffix(".txt").read_text())

    def test_data_as_objects(self):
        self.assertEqual(printed(CASTS, BACKEND, "game"), CASTS.with_suffix(".txt").read_text())

    def test_variables_that_are_set_late(self):
        done = harness.tempest("run", "-b", BACKEND, "-o", "out", "--library", "app", LATE, cwd=harness.scratch())
        self.assertEqual(done.stdout, LATE.with_suffix(".txt").read_text(), done.stderr)
        self.assertIn("`Gauge.limit` is read before it is set", done.stderr)
        self.assertNotEqual(done.returncode, 0)

    def test_the_samples_of_mini_ml(self):
        expected = "".join(sample.with_suffix(".txt").read_text() for sample in SAMPLES)
        self.assertEqual(printed(compiled(*SAMPLES), BACKEND), expected)

    def test_random_programs(self):
        for start in range(0, len(SEEDS), BATCH):
            programs = {f"{seed}.ml": Program(seed) for seed in SEEDS[start : start + BATCH]}
            folder = harness.write(harness.scratch(), {name: "\n".join(one.lines) for name, one in programs.items()})
            output = printed(compiled(*(folder / name for name in programs)), BACKEND)
            parts = re.split("^(?=program )", output, flags=re.MULTILINE)[1:]
            for (name, program), part in zip(programs.items(), parts, strict=True):
                with self.subTest(name):
                    self.assertEqual(part.split("\n"), [*program.printed, ""])
