"""Go's optional forms pass gofmt and go vet, and a client uses them."""

import unittest

from systems import building
from targets.test_go import check_output, go, workspace


class Go(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        folder = workspace(building.telemetry("go"), (building.CLIENTS / "client.go").read_text())
        self.assertEqual(go("run", ".", cwd=folder), building.client_output())

    def test_the_checkers_find_nothing(self):
        check_output(self, building.tour("go"))
