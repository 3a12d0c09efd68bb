"""The options of `tempest test` that choose tests and report them."""

import unittest
from xml.etree import ElementTree

import harness

SOURCE = r"""
let seen = new ListBuilder<String>();
test("adds one") { seen.add("one"); }
test("adds <two>") { assert(seen.isEmpty) { "saw \"${seen[0]}\" & \u{1}" }; }
"""


def backends():
    listed = harness.check(harness.TEMPEST, "pipelines").split()
    return ["interp", *(each for each in ("lua", "py") if f"{each}:" in listed)]


class Testing(unittest.TestCase):
    def setUp(self):
        self.root = harness.library("sums", SOURCE)

    def run_tests(self, *options):
        return harness.tempest("test", "-w", ".", *options, cwd=self.root)

    def test_a_filter_keeps_the_other_tests_from_running(self):
        for backend in backends():
            with self.subTest(backend):
                done = self.run_tests("-b", backend, "--filter", "two")
                self.assertEqual(harness.succeeded(done), "Tests passed: 1 of 1\n")

    def test_a_filter_that_matches_nothing_fails(self):
        done = self.run_tests("--filter", "three")
        self.assertEqual((done.returncode, done.stderr), (1, "error: no test has `three` in its name\n"))

    def test_the_report_has_each_result(self):
        self.assertEqual(self.run_tests("--junit", "report.xml").returncode, 1)
        (suite,) = ElementTree.parse(self.root / "report.xml").getroot()
        self.assertEqual(suite.attrib, {"name": "interp.sums", "tests": "2", "failures": "1", "errors": "0"})
        self.assertEqual([case.get("name") for case in suite], ["adds one", "adds <two>"])
        self.assertEqual(suite[1].find("failure").get("message"), 'saw "one" &  ')

    def test_a_top_level_that_fails_is_in_the_report(self):
        harness.write(self.root, {"start.temper": "panic();"})
        self.assertEqual(self.run_tests("--junit", "report.xml").returncode, 1)
        (suite,) = ElementTree.parse(self.root / "report.xml").getroot()
        self.assertEqual(suite.get("errors"), "1")
