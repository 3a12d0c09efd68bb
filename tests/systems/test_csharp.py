"""C#'s optional forms pass the compiler's and the analyzers' checks, and a client uses them."""

import unittest

import harness
from functional.compiling import printed
from systems import building
from targets.test_csharp import findings_in, hosted

CORNERS = building.HERE / "dotnet_corners.tmpl"


class CSharp(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        client = (building.CLIENTS / "Client.cs").read_text()
        self.assertEqual(hosted(building.telemetry("csharp"), client), building.client_output())

    def test_the_analyzers_have_no_warning(self):
        corners = harness.translated("csharp", CORNERS).glob("corners/src/*.cs")
        self.assertEqual(findings_in([*building.tour("csharp").rglob("*.cs"), *corners]), [])

    def test_the_corners(self):
        self.assertEqual(printed(CORNERS, "csharp", "corners"), CORNERS.with_suffix(".txt").read_text())
