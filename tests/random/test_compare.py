"""The comparison finds the faults that are planted in a target, and names their seeds."""

import unittest

from compare import Run, by_seed, faults, on_target
from programs import module_of
from vocabulary import MARK

SEEDS = range(20, 28)


def faults_with(spoil):
    """`spoil` turns a right output into a run."""
    return list(faults(SEEDS, lambda library: [spoil(run.output) for run in on_target("interp")(library)]))


class Faults(unittest.TestCase):
    def test_a_program_depends_on_its_seed_alone(self):
        alone = module_of(range(23, 24)).removeprefix(module_of(range(0)))
        self.assertIn("23", alone)
        self.assertIn(alone, module_of(SEEDS))

    def test_other_output(self):
        (found,) = faults_with(lambda output: Run("mock", output.replace(f"{MARK}22\n", f"{MARK}22\nextra\n")))
        self.assertRegex(found, r"(?s)\Aseed 22 differs:.*\n\+extra\n")

    def test_output_that_stops_early(self):
        def crash(output):
            before, mark, _ = output.partition(f"{MARK}25\n")
            return Run("mock", before + mark, "crashed" if mark else "")

        self.assertEqual(faults_with(crash), ["seed 25 fails on mock: crashed"])

    def test_output_that_does_not_build(self):
        found = faults_with(
            lambda output: Run("mock", "", "refused") if f"{MARK}26\n" in output else Run("mock", output)
        )
        self.assertEqual(found, ["seed 26 fails on mock: refused"])

    def test_a_limit_that_only_a_batch_meets(self):
        found = faults_with(
            lambda output: Run("mock", output, "too large" if len(by_seed(output)) == len(SEEDS) else "")
        )
        self.assertEqual(found, ["seeds 20 to 27 fail only together, on mock: too large"])


if __name__ == "__main__":
    unittest.main()
