"""The rules for include/tempest."""

import functools
import os
import re
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

import harness

INCLUDE = harness.ROOT / "include"
GENERATED = harness.BUILD / "include"
HEADERS = sorted(
    str(path.relative_to(INCLUDE))
    for path in INCLUDE.rglob("*.hpp")
    if "runtime" not in path.relative_to(INCLUDE).parts
)
STRICT = ["-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fno-rtti"]
FLAGS = [*STRICT, f"-I{INCLUDE}", f"-I{GENERATED}"]
INCLUDE_LINE = re.compile(r'^#\s*include\s*[<"]([^>"]+)[>"]', flags=re.MULTILINE)

# A folder includes itself and those before it, less the exceptions.
LAYERS = ["support", "ir", "pipeline", "analysis", "passes", "emit", "backends", "interp", "temper"]
EXCEPTIONS = {"interp": {"backends"}, "temper": {"passes", "backends"}}
SHARED_BY_BACKENDS = {
    "csharp": "dotnet",
    "fsharp": "dotnet",
    "js": "scripted",
    "llvm": "c",
    "lua": "scripted",
    "python": "scripted",
    "typescript": "js",
}
TOOLKIT = set(LAYERS) - {"backends", "temper"}
UNWANTED = re.compile(r"(iostream|fstream|filesystem|regex|range/.*|unistd\.h|sys/.*)")


@functools.cache
def includes(header):
    path = INCLUDE / header
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return INCLUDE_LINE.findall(text)


def may_include(header, other):
    (_, folder, *rest), (_, other_folder, *other_rest) = header.split("/"), other.split("/")
    if not rest:
        return other_folder in TOOLKIT or not other_rest
    if folder == other_folder:
        return folder != "backends" or other_rest[0] in (rest[0], SHARED_BY_BACKENDS.get(rest[0]))
    return other_folder in set(LAYERS[: LAYERS.index(folder)]) - EXCEPTIONS.get(folder, set())


def compile_each_alone(headers):
    """Has clang read the headers, given by name and text, in one run in which each sees only what it includes.

    Each is a submodule. So is a stand-in for each header from outside, which is then read once and not for each user.
    """
    outside = {name for text in headers.values() for name in INCLUDE_LINE.findall(text)} - set(headers)

    def redirected(found):
        return f"#include <outside/{found[1]}>" if found[1] in outside else found[0]

    files = {f"outside/{name}": f"#include <{name}>\n" for name in sorted(outside)}
    files |= {name: f'#line 1 "{name}"\n{INCLUDE_LINE.sub(redirected, text)}' for name, text in headers.items()}
    submodules = "".join(f'module m{number} {{ header "{name}" export * }}\n' for number, name in enumerate(files))
    unit = "".join(f"#include <{name}>\n" for name in files)
    files |= {"all.modulemap": f"module all {{\n{submodules}}}\n", "all.cpp": unit}
    folder = harness.write(harness.scratch(), files)
    modules = ["-fmodules", "-fno-implicit-modules", "-fno-implicit-module-maps", "-fmodule-map-file=all.modulemap"]
    modules += ["-fmodule-name=all", "-Xclang", "-fmodules-local-submodule-visibility"]
    return harness.run(harness.tool("clang++-19"), *STRICT, *modules, "-I.", "-fsyntax-only", "all.cpp", cwd=folder)


class Headers(unittest.TestCase):
    def test_folders_include_only_those_above_them(self):
        pairs = [(header, other) for header in HEADERS for other in includes(header) if other.startswith("tempest/")]
        self.assertGreater(len(pairs), 50)
        self.assertEqual([pair for pair in pairs if not may_include(*pair)], [])

    def test_no_header_includes_input_output_or_a_slow_library(self):
        self.assertEqual(
            [(name, other) for name in HEADERS for other in includes(name) if UNWANTED.fullmatch(other)], []
        )

    def test_each_compiles_alone_with_clang(self):
        paths = {name: INCLUDE / name for name in HEADERS}
        paths |= {str(path.relative_to(GENERATED)): path for path in sorted(GENERATED.rglob("*.hpp"))}
        harness.succeeded(compile_each_alone({name: path.read_text(encoding="utf-8") for name, path in paths.items()}))

    def test_what_only_an_earlier_header_includes_is_found_missing(self):
        first = (
            "#pragma once\n#include <cassert>\n#include <vector>\nstruct whole {};\ninline int one() { return 1; }\n"
        )
        uses = {
            "whole copy;": "first.hpp",
            "struct whole; inline auto size = sizeof(whole);": "first.hpp",
            "template <class T> int two() { return one() + 1; }": "first.hpp",
            "std::vector<int> numbers;": "vector",
            "inline void check() { assert(true); }": "cassert",
        }
        for use, needed in uses.items():
            with self.subTest(use):
                harness.succeeded(compile_each_alone({"first.hpp": first, "last.hpp": f"#include <{needed}>\n{use}"}))
                done = compile_each_alone({"first.hpp": first, "last.hpp": use})
                self.assertRegex(done.stderr, r"last\.hpp:1:\d+: error: ")

    # Both compilers read the same standard library, so one finds every missing include. g++ needs a run for each.
    if os.environ.get("TEMPEST_THOROUGH"):

        def test_each_compiles_alone_with_gcc(self):
            def compile_alone(header):
                folder = harness.write(harness.scratch(), {"alone.cpp": f"#include <{header}>\n"})
                return harness.run(harness.tool("g++"), *FLAGS, "-fsyntax-only", "alone.cpp", cwd=folder)

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                for header, done in zip(HEADERS, pool.map(compile_alone, HEADERS), strict=True):
                    with self.subTest(header):
                        harness.succeeded(done)

    def test_two_units_that_include_everything_link(self):
        everything = "".join(f"#include <{header}>\n" for header in HEADERS)
        folder = harness.write(harness.scratch(), {"first.cpp": everything, "main.cpp": "int main() {}\n"})
        harness.check(harness.tool("g++"), *FLAGS, "-c", "first.cpp", cwd=folder)
        shutil.copy(folder / "first.o", folder / "second.o")
        harness.check(harness.tool("g++"), "first.o", "second.o", "main.cpp", cwd=folder)
