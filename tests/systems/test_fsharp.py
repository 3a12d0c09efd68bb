"""F#'s optional forms compile without a warning, and a client uses them."""

import shutil
import unittest

import harness
from functional.compiling import printed
from systems import building
from targets.dotnet_sdk import SETTINGS, dotnet, sdk_part
from targets.test_fsharp import library_projects, sources_of, strict_fsc

CORNERS = building.HERE / "dotnet_corners.tmpl"


class FSharp(unittest.TestCase):
    def test_the_compiler_has_no_warning_and_a_client_decodes_and_catches_errors(self):
        """One program has all the libraries, since the compiler is slow to start."""
        tour = building.tour("fsharp")
        projects = library_projects(tour)
        projects += harness.translated("fsharp", CORNERS).glob("corners/src/*.fsproj")
        projects += building.telemetry("fsharp").glob("telemetry/src/*.fsproj")
        sources = [path for project in projects for path in sources_of(project)]
        folder = harness.write(harness.scratch(), {"client.runtimeconfig.json": SETTINGS})
        self.assertEqual(strict_fsc(folder, tour, [*sources, building.CLIENTS / "Client.fs"], "-o:client.dll"), "")
        shutil.copy(sdk_part("sdk/*/FSharp/FSharp.Core.dll"), folder)
        self.assertEqual(dotnet("client.dll", cwd=folder), building.client_output())

    def test_the_corners(self):
        self.assertEqual(printed(CORNERS, "fsharp", "corners"), CORNERS.with_suffix(".txt").read_text())
