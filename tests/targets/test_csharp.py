"""C# output passes the compiler's and the analyzers' checks, packs with `dotnet pack`, and suits host code."""

import re
import shutil
import unittest

import harness
from targets.dotnet_sdk import HOSTILE, SETTINGS, dotnet, feed, framework, manifest, only_from, sdk_part

CLIENT = harness.PACKAGES / "clients/Client.cs"
TOUR = harness.TESTS / "functional/tour.tmpl"
# What the `Recommended` level, which is stricter than a project's default, says of the source's names and declarations.
ADVICE = {"CA1036", "CA1707", "CA1708", "CA1710", "CA1711", "CA1716", "CA1720", "CA1805", "CA1822", "CA1859", "CA2211"}

APPLICATION = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework><OutputType>Exe</OutputType>
    <Nullable>enable</Nullable><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
  <ItemGroup>
    <PackageReference Include="Orders" Version="0.4.0" /><PackageReference Include="Hosted" Version="0.1.0" />
  </ItemGroup>
</Project>
"""

HOST_FACING = """
export let sum(items: Listed<Int>, from: Int = 0): Int { items.reduceFrom(from) { (a: Int, b: Int): Int => a + b } }
export let size<T>(names: Mapped<String, T>): Int { names.length }
export let orElse<T>(value: T?, fallback: T): T { value ?? fallback }
export let half(n: Int): Int throws Bubble { if (n % 2 == 0) { n / 2 } else { bubble() } }
export let halfOrZero(n: Int): Int { half(n) orelse 0 }
export let guarded(f: fn (): Int throws Bubble): Int { f() orelse -1 }
export let at(items: List<Int>, index: Int): Int { items[index] }
export let truncated(x: Float64): String { "${x.toInt32Unsafe()} ${x.toInt64Unsafe()}" }
export let folded(): Int { 2000000000 * 3 % 7 }
export let braced(text: String): String { "{${text}}\\"" }
export let greet(): Void { console.log("hello"); }

let start<T>(make: fn (): SafeGenerator<T>): SafeGenerator<T> { make() }
export let letters(words: List<String>): SafeGenerator<Int> {
  start { (): GeneratorResult<Int> extends GeneratorFn =>
    for (let word of words) { for (let letter of word) { yield letter; } }
  }
}
export let doomed(): SafeGenerator<Int> { start { (): GeneratorResult<Int> extends GeneratorFn => panic(); } }

export var wide: Int64 = 0i64;
export var real: Float64 = 0.0;
export let count(): Void { wide += 1i64; real += 1.0; }
"""

HOST = """
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using TemperLang.Core;
using static Facing.FacingGlobal;

List<int> list = [1, 2];
int[] array = [3];
Dictionary<string, bool> map = new() { ["a"] = true };
Say(Sum(list), Sum((IList<int>)list, 10), Sum(array), Sum(list.AsReadOnly().AsListed()));
Say(Size(map), Size<bool>((IDictionary<string, bool>)map));
Say(OrElse<int>(default, 7), OrElse<int>(0, 7), OrElse<string>(null, "none"));
Say(Half(4), Thrown(() => Half(3)), HalfOrZero(3), Guarded(Core.Bubble<int>));
Say(Thrown(() => Guarded(() => At(Lists.Of([1]), 1))));
Say(Truncated(double.NaN), Truncated(-1e30), Braced("a"), Folded());
IEnumerable<int> letters = Letters(["a", "😀b"]), doomed = Doomed();
Say(letters.First(), string.Join(',', letters), letters.Count(), Thrown(() => doomed.Count()));
Parallel.For(0, 400_000, _ => Count());
Say(Wide, Real);
Facing.Support.Logging.Init(new Consoles());
Greet();

static void Say(params object[] parts) => Console.WriteLine(string.Join(' ', parts));

static string Thrown(Func<int> action)
{
    try { return $"only {action()}"; } catch (Exception thrown) { return thrown.GetType().Name; }
}

sealed class Consoles(string prefix = "") : ILoggingConsoleFactory, ILoggingConsole
{
    public ILoggingConsole CreateConsole(string name) => new Consoles(name);
    public void Log(string message) => Console.WriteLine($"{prefix}: {message}");
}
"""


def csc(folder, sources, *options):
    """What the compiler reports, having made `folder/all.dll`."""
    words = [f'-r:"{path}"' for path in framework()]
    harness.write(folder, {"all.rsp": "\n".join([*words, *(f'"{path}"' for path in sources)])})
    strict = ["-nologo", "-noconfig", "-nullable:enable", "-warn:9999", "-out:all.dll"]
    return dotnet(sdk_part("sdk/*/Roslyn/bincore/csc.dll"), *strict, *options, "@all.rsp", cwd=folder)


def printed(root, *options, env=()):
    return harness.succeeded(harness.tempest("run", "-b", "csharp", "-w", ".", *options, cwd=root, env=dict(env)))


def hosted(output, program):
    """What a C# program prints, compiled together with the libraries."""
    folder = harness.write(harness.scratch(), {"Host.cs": program, "all.runtimeconfig.json": SETTINGS})
    sources = [*output.glob("temper-core/*.cs"), *output.glob("*/src/**/*.cs")]
    csc(folder, ["Host.cs", *sources], "-warnaserror", "-optimize")
    return dotnet("all.dll", cwd=folder)


def client_output(packages):
    folder = only_from(harness.write(harness.scratch(), {"client.csproj": APPLICATION}), packages)
    shutil.copy(CLIENT, folder)
    dotnet("build", "--output", "bin", cwd=folder)
    return dotnet("bin/client.dll", cwd=folder)


def findings_in(sources):
    """What the compiler and the analyzers say of a library, but for ADVICE."""
    analyzers = sdk_part("sdk/*/Sdks/Microsoft.NET.Sdk/analyzers")
    options = [f"-analyzer:{analyzers}/Microsoft.CodeAnalysis.{part}NetAnalyzers.dll" for part in ("", "CSharp.")]
    options.append(f"-analyzerconfig:{analyzers}/build/config/analysislevel_8_recommended.globalconfig")
    folder = harness.write(harness.scratch(), {"About.cs": '[assembly: System.Reflection.AssemblyVersion("1.0")]'})
    findings = csc(folder, [*sources, "About.cs"], "-target:library", *options).splitlines()
    if not any("CA1716" in line for line in findings):
        return ["the analyzers did not run", *findings]
    return [line for line in findings if not ADVICE & set(re.findall(r"warning (\w+):", line))]


class Checkers(unittest.TestCase):
    def test_the_compiler_and_the_analyzers(self):
        sources = [*harness.built("csharp").rglob("*.cs"), *harness.translated("csharp", TOUR).glob("*/src/*.cs")]
        self.assertEqual(findings_in(sources), [])

    def test_code_that_cannot_run_leaves_no_warning(self):
        source = """
            var seen = false;
            export let early(): Boolean {
              let text = "unused";
              var later: Int;
              let helper(): Int { 1 }
              if (true) { return seen; }
              seen = true;
              later = helper();
              text.isEmpty && later > 0
            }
        """
        output = harness.translated("csharp", harness.library("dead", source))
        self.assertEqual(hosted(output, "System.Console.Write(Dead.DeadGlobal.Early());"), "False")


class Packages(unittest.TestCase):
    def test_a_client_uses_packed_libraries(self):
        self.assertEqual(client_output(feed("csharp")), "ok\n")

    def test_bundled_libraries_need_no_runtime(self):
        packages = feed("csharp", "--bundle-runtime")
        self.assertEqual(
            sorted(path.name.partition(".")[0] for path in packages.iterdir()), ["Depot", "Hosted", "Orders"]
        )
        self.assertEqual(client_output(packages), "ok\n")

    def test_metadata_comes_from_the_config(self):
        depot = manifest("csharp", "Depot")
        self.assertEqual(depot.findtext("{*}description"), 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot.findtext("{*}version"), depot.findtext("{*}license")), ("1.2.3", "MIT"))
        needs = {
            each.get("id"): each.get("version") for each in manifest("csharp", "Orders").iterfind(".//{*}dependency")
        }
        self.assertEqual(sorted(needs), ["Depot", "TemperLang.Core", "TemperLang.Std"])
        self.assertEqual(needs["Depot"], "[1.2.3]")

    def test_config_values_stay_text(self):
        self.assertEqual(
            [manifest("csharp", "Hosted").findtext(key) for key in ("{*}description", "{*}copyright")], [HOSTILE] * 2
        )

    def test_the_test_project_runs_by_itself(self):
        output = only_from(harness.translated("csharp", harness.work_root(harness.TESTS / "goldens/sources/shapes")))
        self.assertEqual(dotnet("run", "--project", "shapes/tests", cwd=output), "Tests passed: 1 of 1\n")


class Behaviour(unittest.TestCase):
    def test_what_host_code_sees(self):
        self.assertEqual(
            hosted(harness.translated("csharp", harness.library("facing", HOST_FACING)), HOST).splitlines(),
            [
                "3 13 3 3",
                "1 1",
                "7 0 none",
                "2 BubbleException 0 -1",
                "PanicException",
                '0 0 -2147483648 -9223372036854775808 {a}" 4',
                "97 128512,98 0 PanicException",
                "400000 400000",
                "Facing: hello",
            ],
        )

    def test_a_function_value_may_have_more_parameters_than_func(self):
        types, values = ", ".join(["Int"] * 17), ", ".join(map(str, range(17)))
        parameters = ", ".join(f"p{index}: Int" for index in range(17))
        source = f"""
            let last({parameters}): Int {{ p16 }}
            let use(f: fn ({types}): Int, g: fn ({types}): Void): Void {{
              g({values});
              console.log("${{f({values})}}");
            }}
            use(last) {{ ({parameters}): Void => console.log("${{p15}}"); }}
        """
        self.assertEqual(printed(harness.library("wide", source)), "15\n16\n")

    def test_data_is_records(self):
        program = """
            using Main;
            ITree<int> tree = new Node<int>(new Leaf<int>(), 4, new Leaf<int>());
            var moved = new Point(1, 2) with { Y = 3 };
            System.Console.Write($"{moved} {moved == new Point(1, 3)} {tree is Node<int>(Leaf<int>, 4, _)}");
        """
        self.assertEqual(hosted(harness.translated("csharp", TOUR), program), "Point { X = 1, Y = 3 } True True")

    def test_the_culture_changes_nothing(self):
        names = ["astral-strings", "float-printing", "int64-precision", "number-text"]
        files = {
            f"{name}/main.temper": (harness.TESTS / "programs" / name / "main.temper").read_text() for name in names
        }
        files["main.temper"] = "@connected let minus(): String;\nconsole.log(minus());"
        files["SwedishConnected.cs"] = (
            "namespace Swedish; static class SwedishConnected {\n"
            "internal static string Minus() => System.Globalization.NumberFormatInfo.CurrentInfo.NegativeSign; }"
        )
        expected = "".join((harness.TESTS / "programs" / name / "expected.txt").read_bytes().decode() for name in names)
        self.assertEqual(
            printed(harness.library("swedish", files), env={"LC_ALL": "sv_SE.UTF-8"}), "\u2212\n" + expected
        )

    def test_no_connected_uses_the_bodies(self):
        root = harness.work_root(harness.PACKAGES / "hosted")
        harness.write(root, {"hosted/show.temper": 'console.log("${echo("ab")} ${tallyOf([1])}");'})
        self.assertEqual(printed(root), "abab 101\n")
        self.assertEqual(printed(root, "--no-connected"), "no host code -1\n")
