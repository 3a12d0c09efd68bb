"""Go's output passes gofmt and go vet, and a client installs it and passes the race detector."""

import json
import re
import unittest
import zipfile
from pathlib import Path

import harness

# `tempest run` also trims paths, so that both share what Go has cached.
SETTINGS = {"GOFLAGS": "-trimpath -buildvcs=false -modcacherw", "GOTOOLCHAIN": "local", "GOPROXY": "off"}
CLIENT_MANIFEST = "module example.com/client\n\ngo 1.23\n"

CORNERS = '''
/**
 * Text that gofmt would take for more.
 *
 * A Heading
 *
 *     indented ``code''
 *  - an item
 *
 * [link]: https://example.com
 * +build ignore
 */
export let spaced(a: Int, b: Int, all: List<Int>, x: Float64?): Int {
  let half = 1.0 / (x ?? 2.0) orelse 0.0;
  (a + b * a - -b).max(a - b) + all[a + b] * (a - (b + 1)) + ((a + b) & ~b) + (half * half + half).toInt32Unsafe()
}
let wrapped(): Int { 2147483647 + 1 }
let start(make: fn (): SafeGenerator<Int>): SafeGenerator<Int> { make() }
export let upTo(limit: Int): SafeGenerator<Int> {
  start { (): GeneratorResult<Int> extends GeneratorFn => for (var n = 1; n <= limit; ++n) { yield n; } }
}
export let firstOf<T>(items: List<T>): T? { if (items.isEmpty) { null } else { items[0] } }
export interface Sized { get size(): Int; }
export let isSized(value: AnyValue): Boolean { value is Sized }
class Unrelated(public size: Int) {}
test("constants wrap") { assert(wrapped() < 0); }
test("a class has only the interfaces that it extends") { assert(!isSized(new Unrelated(1))); }
test("this one fails") { assert(false) { "as it must" } }
'''
CORNERS_CLIENT = """package main

import (
	"fmt"
	"slices"

	"temper.local/corners"
)

type box struct{}

func (box) Size() int32 { return 1 }

func main() {
	first := corners.FirstOf[*string]([]string{"a"})
	fmt.Println(slices.Collect(corners.UpTo(3).Values()), *first, corners.IsSized(box{}))
}
"""


def go(*words: harness.Word, cwd: Path, **settings: harness.Word) -> str:
    return harness.check(harness.tool("go", "TEMPEST_GO"), *words, cwd=cwd, env=SETTINGS | settings)


def modules_in(output: Path) -> dict[str, Path]:
    """The folder of each module, by its path."""
    return {manifest.read_text().split()[1]: manifest.parent for manifest in sorted(output.glob("*/go.mod"))}


def workspace(output: Path, program: str = "package main\n\nfunc main() {}\n") -> Path:
    """A folder with a program that can import each module."""
    folder = harness.write(harness.scratch(), {"go.mod": CLIENT_MANIFEST, "main.go": program})
    go("work", "init", ".", *modules_in(output).values(), cwd=folder)
    return folder


def check_output(test: unittest.TestCase, output: Path) -> None:
    gofmt = Path(go("env", "GOROOT", cwd=output).strip(), "bin/gofmt")
    test.assertEqual(harness.run(gofmt if gofmt.exists() else "gofmt", "-d", output).stdout[:4000], "")
    go("vet", *(f"{path}/..." for path in modules_in(output)), cwd=workspace(output))


def proxy_for(output: Path) -> Path:
    """A folder from which Go can install the modules, at the versions that they require of each other."""
    proxy, modules = harness.scratch(), modules_in(output)
    manifests = "".join((folder / "go.mod").read_text() for folder in modules.values())
    versions = dict(re.findall(r"^\t(\S+) (v\S+)$", manifests, flags=re.MULTILINE))
    for path, folder in modules.items():
        version = versions.get(path, "v0.1.0")
        files = {"list": version, f"{version}.info": json.dumps({"Version": version})}
        shelf = harness.write(proxy / path / "@v", files | {f"{version}.mod": (folder / "go.mod").read_text()})
        with zipfile.ZipFile(shelf / f"{version}.zip", "w") as archive:
            for name, text in harness.read(folder).items():
                archive.writestr(f"{path}@{version}/{name}", text)
    return proxy


class Checkers(unittest.TestCase):
    maxDiff = None

    def test_the_programs_std_and_the_runtime(self):
        check_output(self, harness.built("go"))


class Clients(unittest.TestCase):
    maxDiff = None

    def test_installed_modules_under_the_race_detector(self):
        output = harness.translated("go", harness.work_root(*harness.PUBLISHED_LIBRARIES, *harness.CLIENT_LIBRARIES))
        opening, printed = harness.opening_client("go.md")
        client = (harness.PACKAGES / "clients/client_test.go").read_text()
        files = {"go.mod": CLIENT_MANIFEST, "client_test.go": client, "opening/main.go": opening}
        folder = harness.write(harness.scratch(), files)
        settings = {"GOPROXY": proxy_for(output).as_uri(), "GOSUMDB": "off", "GOMODCACHE": harness.scratch()}
        go("mod", "tidy", cwd=folder, **settings)
        self.assertRegex(go("test", "-race", ".", cwd=folder, CGO_ENABLED="1", CC="cc", **settings), "^ok")
        self.assertEqual(go("run", "./opening", cwd=folder, **settings), printed)

    def test_a_bundle_has_only_what_it_uses_and_go_test_runs_its_tests(self):
        output = harness.translated("go", harness.library("corners", CORNERS), "--bundle-runtime")
        self.assertEqual([path.name for path in output.iterdir() if not path.name.startswith(".")], ["corners"])
        self.assertFalse({"bytes.go", "dates.go", "temperweb"} & {path.name for path in output.rglob("*")})
        check_output(self, output)
        self.assertEqual(go("run", ".", cwd=workspace(output, CORNERS_CLIENT)), "[1 2 3] a true\n")
        done = harness.run(harness.tool("go", "TEMPEST_GO"), "test", "-v", ".", cwd=output / "corners", env=SETTINGS)
        self.assertEqual(re.findall(r"^--- (\w+)", done.stdout, flags=re.MULTILINE), ["PASS", "PASS", "FAIL"])
        self.assertIn("as it must", done.stdout)

    def test_a_constant_stays_one_in_a_top_level_that_is_cut(self):
        source = "".join(f"export let size{n} = [{n}, {n}, {n}].length + {n};\n" for n in range(600))
        output = harness.translated("go", harness.library("sizes", source))
        program = 'package main\n\nimport ("fmt"; "temper.local/sizes")\n\nfunc main() { fmt.Print(sizes.Size599) }\n'
        self.assertEqual(go("run", ".", cwd=workspace(output, program)), "602")

    def test_the_config_names_a_module_and_its_dependencies(self):
        settings = 'export let go: GoConfig = { module: "example.com/geo", dependencies: ["example.com/x@v1.2.3"] };'
        config = harness.config("geo") + f'    export let version = "2.1.0";\n    {settings}\n'
        root = harness.library("geo", {"config.temper.md": config, "main.temper": "export let n = 1;"})
        manifest = (harness.translated("go", root) / "geo/go.mod").read_text()
        self.assertRegex(manifest, r"(?s)^module example.com/geo/v2\n.*\texample.com/x v1.2.3\n")
        harness.write(root, {"config.temper.md": config.replace("example.com/geo", "geo")})
        self.assertIn("Go does not take this module path", harness.tempest("check", "-w", ".", cwd=root).stderr)
