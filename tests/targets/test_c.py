"""C output, in both styles, is free of warnings, undefined behaviour and leaks, and serves a C client."""

import functools
import re
import shutil
import unittest

import harness
from targets import native

FLAT = ("--c-style", "flat")

ENDS = """
export let pick(n: Int): Int {
  if (n == 0) { if (n + 1 == 1) { return 1; } else { return 2; } } else if (n == 1) { return 3; } else { return 4; }
}

export let search(text: String): Int {
  let words = text.split(" ");
  var at = 0;
  while (true) {
    if (words[at] == "") { return at; }
    at += 1;
  }
}
"""

CHAINS = """
export interface Part {}
export class Link(public next: Link?) {}
export class Nest(public inner: List<Part>, public again: fn (): Part?) extends Part {}

export let links(count: Int): Link {
  var head = new Link(null);
  for (var i = 0; i < count; i += 1) { head = new Link(head); }
  head
}

export let nests(count: Int): Nest {
  var nest = new Nest([], fn (): Part? { null });
  for (var i = 0; i < count; i += 1) {
    let inner = nest;
    nest = new Nest([inner], fn (): Part? { inner });
  }
  nest
}
"""

CHAINS_CLIENT = """
#include <stdio.h>
#include "chains/chains.h"

int main(void) {
    if (!chains_init()) return 1;
    temper_release(chains_links(1000000));
    temper_release(chains_nests(100000));
    puts("freed");
}
"""

BUNDLE_CLIENT = """
#include <stdio.h>
#include "orders/orders.h"

int main(void) {
    static temper_string name = TEMPER_STRING("tea");
    temper_string *json;
    if (!orders_init() || !orders_to_json(depot_Item_new(&name, 250, NULL), &json)) return 1;
    puts(json->bytes);
}
"""


def gcc():
    return harness.tool("gcc")


def clang():
    return harness.tool("clang-19")


@functools.cache
def structured():
    return native.Archive(native.everything("c"), gcc(), *native.STRICT, *native.SANITIZERS)


@functools.cache
def flat():
    return native.Archive(native.everything("c", *FLAT), clang(), *native.STRICT, *native.SANITIZERS)


def cmake(folder, *options):
    harness.check(harness.tool("cmake"), "-S", folder, "-B", folder / "built", "-G", "Ninja", *options)
    harness.check(harness.tool("cmake"), "--build", folder / "built")
    return folder / "built"


def cmake_client(source, output, *libraries):
    """What a new project prints, which links these libraries."""
    lists = "cmake_minimum_required(VERSION 3.21)\nproject(client C)\nadd_executable(client client.c)\n"
    for name in libraries:
        lists += f'add_subdirectory("{output / name}" {name})\ntarget_link_libraries(client {name}::{name})\n'
    return harness.check(
        cmake(harness.write(harness.scratch(), {"CMakeLists.txt": lists, "client.c": source})) / "client"
    )


class Checkers(unittest.TestCase):
    """Each style runs under one compiler's sanitizers, and is also shown to the other."""

    def test_programs(self):
        structured().check_programs(self)
        flat().check_programs(self)

    def test_libraries(self):
        structured().check_libraries(self)
        flat().check_libraries(self)

    def test_the_other_compiler(self):
        for output, compiler in ((native.everything("c"), clang()), (native.everything("c", *FLAT), gcc())):
            files = [*native.sources(output), *output.glob("*/tests.c")]
            harness.check(compiler, *native.STRICT, *native.includes(output), "-fsyntax-only", *files)

    def test_the_warnings_that_need_the_optimiser(self):
        output = native.everything("c")
        files = [*output.glob("temper-core/*.c"), output / "std/src/std.c"]
        harness.check(gcc(), *native.STRICT, *native.includes(output), "-O2", "-S", *files, cwd=harness.scratch())

    def test_nothing_follows_a_function_s_last_jump(self):
        output = harness.translated("c", harness.library("ends", ENDS), *FLAT)
        self.assertNotRegex((output / "ends/src/ends.c").read_text(), r"(?m)^    (goto|return)\b.*\n    ")
        harness.check(gcc(), *native.STRICT, *native.includes(output), "-c", "ends/src/ends.c", cwd=output)

    def test_the_flat_style_is_normalised(self):
        text = (native.everything("c", *FLAT) / "std/src/std.c").read_text()
        bodies = re.findall(r"\) \{\n(.*?)^\}$", re.sub(r'"(\\.|[^"\\])*"', '""', text), re.DOTALL | re.MULTILINE)
        self.assertGreater(len(bodies), 300)
        for body in bodies:
            self.assertNotRegex(body, r"\b(while|for|do|switch|else|break|continue)\b|&&|\|\||\?|\) \{")
            self.assertNotRegex(body, r"\w\([^;()]*\w\(", "a call is an operand")
            kinds = "".join("d" if re.match(r"\w+ \*?\w+ = ", line.strip()) else "s" for line in body.split(";"))
            self.assertNotIn("sd", kinds, body)


class Packages(unittest.TestCase):
    def test_a_client_leaks_nothing(self):
        self.assertEqual(structured().run(native.CLIENT), "ok\n")
        self.assertEqual(flat().run(native.CLIENT), "ok\n")

    def test_the_sanitizer_would_see_a_leak(self):
        source = native.CLIENT.read_text().replace("temper_release(names);", "")
        with self.assertRaisesRegex(AssertionError, "LeakSanitizer"):
            structured().run(harness.write(harness.scratch(), {"client.c": source}) / "client.c")

    def test_cmake_builds_a_client(self):
        self.assertEqual(cmake_client(native.CLIENT.read_text(), native.everything("c"), "orders", "hosted"), "ok\n")

    def test_cmake_runs_the_tests(self):
        output = harness.translated("c", harness.work_root(harness.TESTS / "goldens/sources/shapes"))
        self.assertIn("0 tests failed out of 1", harness.check(harness.tool("ctest"), cwd=cmake(output / "shapes")))

    def test_bundled_libraries_need_only_each_other(self):
        root = harness.work_root(harness.PACKAGES / "depot", harness.PACKAGES / "orders")
        output, alone = harness.translated("c", root, "--bundle-runtime"), harness.scratch()
        for name in ("depot", "orders"):
            shutil.copytree(output / name, alone / name)
        self.assertEqual(cmake_client(BUNDLE_CLIENT, alone, "orders"), '{"tea":250}\n')

    def test_host_code_or_the_temper_bodies(self):
        root = harness.work_root(harness.PACKAGES / "hosted") / "hosted"
        harness.write(root, {"zz.temper": 'console.log("${echo("ab")} ${tallyOf([1])}");\n'})
        self.assertEqual(harness.succeeded(harness.tempest("run", "-b", "c", cwd=root)), "abab 101\n")
        done = harness.tempest("run", "-b", "c", "--no-connected", cwd=root)
        self.assertEqual(harness.succeeded(done), "no host code -1\n")
        harness.succeeded(harness.tempest("compile", "-o", "program", cwd=root, env={"CFLAGS": "-O0"}))
        self.assertEqual(harness.check(root / "program"), "abab 101\n")

    def test_a_description_stays_a_comment(self):
        header = (native.everything("c") / "depot/include/depot/depot.h").read_text()
        self.assertIn(' * depot: Stock that "counts" \\ <keeps> & lists * / ]]\n', header)

    def test_names_of_the_runtime_and_of_c_stay_theirs(self):
        source = 'export let retain(temperRelease: String, temperLog: Int): String { "${temperRelease}${temperLog}" }\n'
        source += 'export let init(sqrt: Float64): Float64 { sqrt.sqrt() }\nconsole.log(retain("${init(4.0)}", 1));\n'
        done = harness.tempest("run", "-b", "c", cwd=harness.library("temper", source))
        self.assertEqual(harness.succeeded(done), "2.01\n")
        self.assertIn("`temper_retain` is taken in C, so this is called `temper_retain2`", done.stderr)

    def test_a_library_may_be_named_as_a_family_of_the_runtimes_names(self):
        source = 'export let add(n: Int): Int { n + 1 }\nconsole.log("${add(1)}");\n'
        done = harness.tempest("run", "-b", "c", cwd=harness.library("temper-int32", source))
        self.assertEqual(harness.succeeded(done), "2\n")
        self.assertIn("this is called `libtemper_int32_add2`", done.stderr)

    def test_long_chains_are_freed_on_a_small_stack(self):
        output = harness.translated("c", harness.library("chains", CHAINS))
        harness.write(output, {"client.c": CHAINS_CLIENT})
        files = ("client.c", "chains/src/chains.c", structured().folder / "all.a")
        harness.check(gcc(), *native.SANITIZERS, *native.includes(output), *files, "-lm", cwd=output)
        self.assertEqual(harness.check("sh", "-c", "ulimit -s 256 && ./a.out", cwd=output), "freed\n")

    def test_an_embedder_spells_a_host_function(self):
        native.check_host_calls(self, "c")


class Compile(unittest.TestCase):
    def test_it_makes_a_program_and_keeps_the_source(self):
        self.assertIn("while (", native.check_compile(self, ".c"))
        self.assertIn("goto L1;", native.check_compile(self, ".c", *FLAT))

    def test_a_compiler_that_fails_is_shown_with_the_path(self):
        folder, done = native.compiled('console.log("hi");', CC=gcc(), CFLAGS="-fno-such-option")
        self.assertEqual(done.returncode, 1)
        self.assertIn("-fno-such-option", done.stderr)
        self.assertIn("`gcc` failed on hello.generated.c\n", done.stderr)
        self.assertTrue((folder / "hello.generated.c").exists())

    def test_an_error_in_the_source_makes_nothing(self):
        folder, done = native.compiled("console.log(missing);")
        self.assertEqual((done.returncode, [path.name for path in folder.iterdir()]), (1, ["hello.temper"]))

    def test_it_does_not_write_over_a_source(self):
        folder = harness.write(harness.scratch(), {"hello.temper": "// Mine.\n"})
        done = harness.tempest("compile", "hello.temper", "-o", "hello.temper", cwd=folder)
        self.assertEqual((done.returncode, harness.read(folder)), (2, {"hello.temper": b"// Mine.\n"}))
