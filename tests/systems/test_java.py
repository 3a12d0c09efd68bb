"""Java's optional forms pass javac's linter, and a client uses them."""

import unittest

from systems import building
from targets.test_java import compiled, output_of


class Java(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        sources = [*building.telemetry("java").rglob("*.java"), building.CLIENTS / "Client.java"]
        self.assertEqual(output_of(compiled(sources)), building.client_output())

    def test_javac_has_no_warning(self):
        classes = compiled(sorted(building.tour("java").rglob("*.java")))
        self.assertTrue((classes / "tour/Suit.class").exists())
