"""The rules for include/tempest."""

import functools
import os
import re
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import harness

INCLUDE = harness.ROOT / "include"
GENERATED = harness.BUILD / "include"
HEADERS = sorted(
    str(path.relative_to(INCLUDE))
    for path in INCLUDE.rglob("*.hpp")
    if "runtime" not in path.relative_to(INCLUDE).parts
)
# Embedders include only a back end's backend.hpp and profile.hpp. Its other parts take most of the time.
PART_OF_A_BACKEND = re.compile(r"tempest/backends/\w+/(?!backend\.hpp|profile\.hpp).*")
ALONE = [name for name in HEADERS if os.environ.get("TEMPEST_THOROUGH") or not PART_OF_A_BACKEND.fullmatch(name)]
FLAGS = ["-std=c++20", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fno-rtti", f"-I{INCLUDE}", f"-I{GENERATED}"]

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
    return re.findall(r'^#\s*include\s*[<"]([^>"]+)', text, flags=re.MULTILINE)


@functools.cache
def closure(header):
    direct = [name for name in includes(header) if name in HEADERS]
    return frozenset(direct).union(*map(closure, direct))


def may_include(header, other):
    (_, folder, *rest), (_, other_folder, *other_rest) = header.split("/"), other.split("/")
    if not rest:
        return other_folder in TOOLKIT or not other_rest
    if folder == other_folder:
        return folder != "backends" or other_rest[0] in (rest[0], SHARED_BY_BACKENDS.get(rest[0]))
    return other_folder in set(LAYERS[: LAYERS.index(folder)]) - EXCEPTIONS.get(folder, set())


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
        self.compile_each(harness.tool("clang++-19"))

    # Both compilers read the same standard library, so one finds every missing include. g++ takes twice as long.
    if os.environ.get("TEMPEST_THOROUGH"):

        def test_each_compiles_alone_with_gcc(self):
            self.compile_each(harness.tool("g++"))

    def test_two_units_that_include_everything_link(self):
        everything = "".join(f"#include <{header}>\n" for header in HEADERS)
        folder = harness.write(harness.scratch(), {"a.cpp": everything, "b.cpp": everything + "int main() {}\n"})
        harness.check(harness.tool("g++"), *FLAGS, "a.cpp", "b.cpp", cwd=folder)

    def compile_each(self, compiler):
        # Precompiling a header that another includes anyway hides nothing, and saves most of the time.
        folder = harness.scratch()
        users = Counter(other for header in HEADERS for other in closure(header))

        def base_of(header, candidates):
            return max(sorted(closure(header) & candidates), key=lambda other: len(closure(other)), default=None)

        shared = {header for header in HEADERS if users[header] >= 8 and len(closure(header)) >= 8}
        chosen = Counter(base_of(header, shared) for header in ALONE)
        bases = {base for base, count in chosen.items() if base and count >= 4}

        def unit(header, suffix):
            return harness.write(folder, {header + suffix: f"#include <{header}>\n"}) / (header + suffix)

        def precompile(base):
            return harness.run(compiler, *FLAGS, "-xc++-header", unit(base, ".h"), "-o", folder / f"{base}.h.gch")

        def compile_alone(header):
            base = base_of(header, bases)
            preamble = ["-include", folder / f"{base}.h"] if base else []
            return harness.run(compiler, *FLAGS, *preamble, "-fsyntax-only", unit(header, ".cpp"))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done in pool.map(precompile, bases):
                harness.succeeded(done)
            for header, done in zip(ALONE, pool.map(compile_alone, ALONE), strict=True):
                with self.subTest(header):
                    harness.succeeded(done)
