"""F# output compiles without a warning, packs with `dotnet pack`, and suits host code."""

import re
import shutil
import unittest

import harness
from functional.compiling import CASTS, TOUR
from targets.dotnet_sdk import HOSTILE, dotnet, feed, framework, manifest, only_from, sdk_part

APPLICATION = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework><OutputType>Exe</OutputType>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="Client.fs" />
    <PackageReference Include="Orders" Version="0.4.0" /><PackageReference Include="Hosted" Version="0.1.0" />
  </ItemGroup>
</Project>
"""

# Modules whose names the generated code also uses, within a library and from another.
NESTED = {
    "base/config.temper.md": harness.config("base"),
    "base/main.temper": "export class Lists(public size: Int) {}\nexport let one = new Lists([1].length);",
    "base/logging/main.temper": 'export let two(): Int { console.log("two"); 2 }',
    "base/math/main.temper": "export let three(): Int { 3.max(2) }",
    "base/math/option/main.temper": "export let four<T>(value: T): T? { value }",
    "user/config.temper.md": harness.config("user"),
    "user/main.temper": """
        let { one } = import("base");
        let { two } = import("base/logging");
        let { three } = import("base/math");
        let { four } = import("base/math/option");
        export let all = [one.size, two(), three().min(3), four(4) ?? 0];
    """,
}

DATA_CLIENT = """module Client
open Main
let depth (tree: Tree<int>) = match tree with Leaf -> 0 | Node(left, _, _) -> size left
let moved = { { X = 1; Y = 2 } with Y = 3 } = { X = 1; Y = 3 }
"""


def sources_of(project):
    """In the order that they compile in."""
    return [project.parent / path for path in re.findall(r'Compile Include="(.*?)"', project.read_text())]


def library_projects(output):
    """With std first."""
    return sorted(output.glob("*/src/*.fsproj"), key=lambda path: path.parts[-3] != "std")


def strict_fsc(folder, output, sources, *options):
    """What the compiler reports at its highest level. The runtime of `output` becomes `folder/core.dll`."""
    references = [f"-r:{path}" for path in framework()]
    runtime = ["-noconfig", "-nullable:enable", "-target:library", "-out:core.dll", *output.glob("temper-core/*.cs")]
    dotnet(sdk_part("sdk/*/Roslyn/bincore/csc.dll"), *references, *runtime, cwd=folder)
    references += ["-r:core.dll", f"-r:{sdk_part('sdk/*/FSharp/FSharp.Core.dll')}"]
    strict = ["--warn:5", "--warnon:1182", "--warnon:3390", "--warnaserror+", "--nologo", "--optimize-"]
    words = ["--noframework", "--targetprofile:netcore", *strict, *options, *references, *sources]
    return dotnet(sdk_part("sdk/*/FSharp/fsc.dll"), *words, cwd=folder)


class Checkers(unittest.TestCase):
    def test_the_compiler_finds_nothing_at_its_highest_level(self):
        output, folder = harness.built("fsharp"), harness.write(harness.scratch(), {"Client.fs": DATA_CLIENT})
        projects = [*library_projects(output), *output.glob("*/tests/*.fsproj")]
        for source in (TOUR, CASTS, harness.write(harness.scratch(), NESTED)):
            projects += sorted(harness.translated("fsharp", source).glob("*/src/*.fsproj"))
        sources = [path for project in projects for path in sources_of(project) if path.name != "Program.fs"]
        self.assertEqual(strict_fsc(folder, output, [*sources, "Client.fs"], "-a"), "")


class Idioms(unittest.TestCase):
    def test_sums_are_matched_and_tail_calls_stay_calls(self):
        tour = (harness.translated("fsharp", TOUR) / "main/src/Library.fs").read_text()
        self.assertIn("    match tree with\n    | Leaf -> 0\n    | Node(left, _, right) -> size", tour)
        self.assertIn("let rec internal gcd", tour)


class Packages(unittest.TestCase):
    def test_a_client_uses_packed_libraries(self):
        folder = only_from(harness.write(harness.scratch(), {"client.fsproj": APPLICATION}), feed("fsharp"))
        shutil.copy(harness.PACKAGES / "clients/Client.fs", folder)
        dotnet("build", "--output", "bin", cwd=folder)
        self.assertEqual(dotnet("bin/client.dll", cwd=folder), "ok\n")

    def test_config_values_stay_text(self):
        hosted = manifest("fsharp", "Hosted")
        self.assertEqual([hosted.findtext(key) for key in ("{*}description", "{*}copyright")], [HOSTILE] * 2)

    def test_a_bundled_program_runs_the_top_levels_in_order(self):
        files = {
            "inner/inner.temper": 'console.log("inner");\nexport let start = [1].length;',
            "main.temper": """
                let { start } = import("./inner");
                var count = start;
                async { (): GeneratorResult<Empty> extends GeneratorFn => console.log("later"); }
                console.log("outer");
                count += 1;
                console.log("${count}");
            """,
        }
        output = only_from(harness.translated("fsharp", harness.library("starting", files), "--bundle-runtime"))
        self.assertEqual([path.name for path in output.iterdir() if path.is_dir()], ["starting"])
        self.assertEqual(dotnet("run", "--project", "starting/program", cwd=output), "inner\nouter\n2\nlater\n")


class Behaviour(unittest.TestCase):
    def test_no_connected_uses_the_bodies(self):
        root = harness.work_root(harness.PACKAGES / "hosted")
        harness.write(root, {"hosted/show.temper": 'console.log("${echo("ab")} ${tallyOf([1])}");'})
        done = harness.tempest("run", "-b", "fsharp", "-w", ".", "--no-connected", cwd=root)
        self.assertEqual(harness.succeeded(done), "no host code -1\n")

    def test_a_type_that_host_code_needs_cannot_need_host_code(self):
        source = """
            export class Box { public size(): Int { measure(this) } }
            @connected let measure(box: Box): Int;
        """
        root = harness.library("circular", {"main.temper": source, "_connected.fs": "let measure (_: Box) = 1\n"})
        done = harness.tempest("build", "-b", "fsharp", "-w", ".", cwd=root)
        self.assertEqual(done.returncode, 1)
        self.assertIn("a type that host code is given cannot itself use host code", done.stderr)
