"""F# packages are published under their author's names, and suit an F# programmer."""

import unittest

import harness
from hosts.dotnet_packages import client_output, packed_file

STRICT = "<WarningLevel>5</WarningLevel><WarnOn>1182,3390</WarnOn>"
SOURCES = '<Compile Include="Client.fs" /><Compile Include="Program.fs" />'


class Published(unittest.TestCase):
    def test_the_clients_run_on_installed_packages(self):
        opening, printed = harness.opening_client("fsharp.md")
        self.assertEqual(client_output("fsharp", "fs", opening + "Client.run ()\n", STRICT, SOURCES), printed + "ok\n")

    def test_packages_have_doc_tags(self):
        members = packed_file("fsharp", "Flags", "lib/net8.0/Flags.xml").iterfind(".//member")
        (is_on,) = (each for each in members if ".IsOn(" in each.get("name"))
        self.assertEqual(is_on.findtext("param[@name='flagName']"), "as it was registered")
