"""Misuse of the toolkit is one short error that names the culprit.

Each file in tests/compile_fail compiles as it is, and fails with MISTAKE defined. Its first lines say how.
"""

import re
import unittest

import harness
from project.test_headers import FLAGS

CASES = sorted((harness.TESTS / "compile_fail").glob("*.cpp"))


class CompileErrors(unittest.TestCase):
    def test_each_compiles_without_its_mistake(self):
        self.assertGreaterEqual(len(CASES), 5)
        harness.check(harness.tool("g++"), *FLAGS, "-fsyntax-only", *CASES)

    def test_gcc(self):
        self.check_each(harness.tool("g++"))

    def test_clang(self):
        self.check_each(harness.tool("clang++-19"))

    def check_each(self, compiler):
        for case in CASES:
            with self.subTest(case.stem):
                expected = dict(re.findall(r"^// (error|names): (.*)", case.read_text(encoding="utf-8"), re.MULTILINE))
                done = harness.run(compiler, *FLAGS, "-fsyntax-only", "-DMISTAKE", case)
                errors = [line for line in done.stderr.splitlines() if ": error: " in line]
                self.assertEqual(len(errors), 1, done.stderr)
                self.assertIn(expected["error"], errors[0])
                self.assertIn(expected["names"], done.stderr.replace("tempest::", ""))
                self.assertLess(len(done.stderr.splitlines()), 25, done.stderr)
