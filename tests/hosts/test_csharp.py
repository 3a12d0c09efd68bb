"""C# packages are published under their author's names, and suit a C# programmer."""

import unittest

import harness
from hosts.dotnet_packages import client_output, feed, packed_file


class Published(unittest.TestCase):
    def test_the_clients_run_on_installed_packages(self):
        opening, printed = harness.opening_client("csharp.md")
        strict = "<Nullable>enable</Nullable><ImplicitUsings>enable</ImplicitUsings>"
        self.assertEqual(client_output("csharp", "cs", opening + "Client.Run();\n", strict), printed + "ok\n")

    def test_the_runtime_and_std_have_the_configs_names(self):
        rollout = packed_file("csharp", "Rollout", "Rollout.nuspec")
        needs = sorted(each.get("id") for each in rollout.iterfind(".//{*}dependency"))
        self.assertEqual(needs, ["Acme.Runtime", "Acme.Std", "Flags"])
        self.assertEqual(list(feed("csharp").glob("TemperLang*")), [])
        for name in ("Acme.Runtime", "Acme.Std"):
            manifest = packed_file("csharp", name, f"{name}.nuspec")
            self.assertEqual(manifest.findtext(".//{*}license"), "MIT")
            self.assertIn("Temper libraries", manifest.findtext(".//{*}description"))

    def test_packages_have_doc_tags(self):
        members = packed_file("csharp", "Flags", "lib/net8.0/Flags.xml").iterfind(".//member")
        (is_on,) = (each for each in members if ".IsOn(" in each.get("name"))
        self.assertEqual(is_on.findtext("param[@name='flagName']"), "as it was registered")
        self.assertEqual(is_on.findtext("returns"), "true if the flag's rule admits the user")
        self.assertEqual(is_on.find("exception").get("cref"), "T:Flags.UnknownFlag")
        corners = packed_file("csharp", "Corners", "lib/net8.0/Corners.xml")
        self.assertEqual(corners.findtext(".//param"), 'is "text" </param>')


class Bundles(unittest.TestCase):
    def test_a_bundle_lacks_what_it_does_not_use(self):
        root = harness.library("small", 'console.log("${0xcc9e2d51}");')
        output = harness.translated("csharp", root, "--bundle-runtime")
        self.assertEqual([path.name for path in output.rglob("bundled/**/*.csproj")], ["TemperLang.Core.csproj"])
        self.assertEqual([*output.rglob("Http.cs"), *output.rglob("ByteArrays.cs")], [])
        done = harness.tempest("run", "-b", "csharp", "-w", ".", "--bundle-runtime", cwd=root)
        self.assertEqual(harness.succeeded(done), "-862048943\n")
