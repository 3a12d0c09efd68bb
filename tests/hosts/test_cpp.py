"""A C++ programmer installs the packages with CMake, and uses them by the language's own habits."""

import functools
import shutil
import unittest

import harness
from hosts import cmake

STRICT = "-Wall -Wextra -Wpedantic -Werror -Wshadow -Wconversion -Wnull-dereference"
OPTIONS = ("-DCMAKE_CXX_STANDARD=14", f"-DCMAKE_CXX_FLAGS={STRICT}")
# It saves compiling the runtime for each module.
AS_ONE_UNIT = "-DCMAKE_UNITY_BUILD=ON"
CLIENT = cmake.CLIENTS / "client.cpp"

DATES = """
let { Date } = import("std/temporal");
export let day(): String { (new Date(2024, 1, 2) orelse panic()).toString() }
"""


@functools.cache
def prefix():
    """Where the libraries, the runtime and std are installed. Their sources are gone."""
    output = harness.translated("cpp", harness.work_root(*harness.PUBLISHED_LIBRARIES, cmake.KINDS))
    folder = harness.scratch()
    both = cmake.project(
        "CXX", "\n".join(f'add_subdirectory("{output / name}" {name})' for name in ("rollout", "kinds")), "", {}
    )
    cmake.install(both, folder, *OPTIONS, AS_ONE_UNIT)
    shutil.rmtree(output)
    return folder


@functools.cache
def clients():
    programs = {"client.cpp": CLIENT.read_text(), "opening.cpp": harness.opening_client("cpp.md")[0]}
    finding = "find_package(flags 1.2 REQUIRED)\nfind_package(rollout 0.3 REQUIRED)\nfind_package(kinds REQUIRED)"
    source = cmake.project("CXX", finding, "rollout::rollout kinds::kinds temper::std", programs)
    return cmake.build(source, f"-DCMAKE_PREFIX_PATH={prefix()}", *OPTIONS)


class Installed(unittest.TestCase):
    def test_a_natural_client(self):
        self.assertEqual(harness.check(clients() / "client"), "ok\n")

    def test_the_page_s_client(self):
        self.assertEqual(harness.check(clients() / "opening"), harness.opening_client("cpp.md")[1])

    def test_clang_s_one_complaint_is_of_a_case_that_is_left_out(self):
        flags = ("-std=c++14", *STRICT.split(), "-fsyntax-only", "-I", prefix() / "include", "-DLEAVE_OUT_A_CASE")
        done = harness.run(harness.tool("clang++-19"), *flags, CLIENT)
        errors = [line for line in done.stderr.splitlines() if "error:" in line]
        self.assertEqual(len(errors), 1, done.stderr)
        self.assertIn("has no handler for a case", errors[0])
        self.assertIn("Handling<flags::Everyone", done.stderr)

    def test_a_header_has_doxygen_s_tags_and_nothing_of_the_tests(self):
        header = (prefix() / "include/flags/init.hpp").read_text()
        self.assertIn("@throws UnknownFlag if no flag has that name", header)
        self.assertRegex(header, r"@param minor changes with each release\n\s+\*/\n\s+static .* make\(")
        self.assertNotIn("testing", header)


class Bundles(unittest.TestCase):
    def test_each_has_only_what_it_uses_and_two_make_one_program(self):
        small, other = (
            harness.translated("cpp", harness.library(name, text), "--bundle-runtime") / name
            for name, text in (("small", "export let one(): Int { 1 }\n"), ("dates", DATES))
        )
        held = {path.name for path in small.rglob("*")}
        self.assertIn("core.hpp", held)
        self.assertEqual(held & {"net.hpp", "bytes.hpp", "process.hpp", "json.hpp", "temporal.hpp"}, set())
        self.assertNotIn(b"tempest:", b"".join(harness.read(other).values()))
        client = "#include <dates/init.hpp>\n#include <small/init.hpp>\n#include <iostream>\n"
        client += "int main() { std::cout << small::one() << ' ' << dates::day(); }\n"
        finding = f'add_subdirectory("{small}" small)\nadd_subdirectory("{other}" dates)'
        built = cmake.build(
            cmake.project("CXX", finding, "small::small dates::dates", {"both.cpp": client}), AS_ONE_UNIT
        )
        self.assertEqual(harness.check(built / "both"), "1 2024-01-02")

    def test_cmake_takes_one_whose_std_is_only_net(self):
        source = 'let { NetRequest } = import("std/net");\nexport let ask(): NetRequest { new NetRequest("x") }\n'
        project = harness.translated("cpp", harness.library("asker", source), "--bundle-runtime") / "asker"
        harness.check(harness.tool("cmake"), "-S", project, "-B", harness.scratch())
