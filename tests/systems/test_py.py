"""Python's optional forms pass its strict checkers, and a client uses them."""

import os
import sys
import unittest

import harness
from systems import building
from targets import test_py

CLIENT = building.CLIENTS / "client.py"


def projects():
    return [*sorted(building.telemetry("py").iterdir()), building.tour("py") / "tour"]


class Python(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        path = os.pathsep.join(map(str, projects()))
        output = harness.check(sys.executable, "-B", "-X", "utf8", CLIENT, env={"PYTHONPATH": path})
        self.assertEqual(output, building.client_output())

    def test_the_checkers(self):
        for check in (test_py.check_with_mypy, test_py.check_with_pyright, test_py.check_with_ruff):
            with self.subTest(check.__name__):
                check([each for each in projects() if each.is_dir()], CLIENT)
