"""The test programs print the same with everything exported, when their code has guards and twins.

TEMPEST_BACKEND names the target.
"""

import re
import unittest

import harness
from targets import agreement

DECLARATION = re.compile(rb"^(?=let \w+[(<]|class |interface |sealed interface )", re.MULTILINE)


def exported_programs():
    root = harness.work_root(*filter(agreement.joins_a_batch, harness.folders("programs")))
    for source in root.glob("*/*.temper"):
        source.write_bytes(DECLARATION.sub(b"export ", source.read_bytes()))
    return sorted(root.iterdir())


class Exported(unittest.TestCase):
    maxDiff = 4000

    def test_programs_print_what_is_expected(self):
        programs = exported_programs()
        outputs = agreement.run_batch(programs)
        for program in programs:
            with self.subTest(program.name):
                self.assertEqual(outputs[program.name], (program / "expected.txt").read_bytes().decode())
