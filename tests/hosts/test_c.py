"""A C programmer installs the packages with CMake, and uses them by the language's own habits."""

import functools
import shutil
import unittest

import harness
from hosts import cmake

STRICT = "-Wall -Wextra -Wpedantic -Werror"
OPTIONS = (f"-DCMAKE_C_FLAGS={STRICT} -fsanitize=address,undefined -fno-sanitize-recover=all",)
CLIENT = cmake.CLIENTS / "client.c"


@functools.cache
def prefix():
    """Where the libraries, the runtime and std are installed. Their sources are gone."""
    output = harness.translated("c", harness.work_root(*harness.PUBLISHED_LIBRARIES, cmake.KINDS))
    folder = harness.scratch()
    cmake.install(output / "rollout", folder, *OPTIONS)
    for installed in ("temper-core", "std"):
        shutil.rmtree(output / installed)
    cmake.install(output / "kinds", folder, *OPTIONS)
    shutil.rmtree(output)
    return folder


@functools.cache
def clients():
    programs = {"client.c": CLIENT.read_text(), "opening.c": harness.opening_client("c.md")[0]}
    finding = "find_package(flags 1.2 REQUIRED)\nfind_package(rollout 0.3 REQUIRED)\nfind_package(kinds REQUIRED)"
    source = cmake.project("C", finding, "rollout::rollout kinds::kinds", programs)
    return cmake.build(source, f"-DCMAKE_PREFIX_PATH={prefix()}", *OPTIONS)


class Installed(unittest.TestCase):
    def test_a_natural_client_leaks_nothing(self):
        self.assertEqual(harness.check(clients() / "client"), "ok\n")

    def test_the_page_s_client(self):
        self.assertEqual(harness.check(clients() / "opening"), harness.opening_client("c.md")[1])

    def test_clang_s_one_complaint_is_of_a_case_that_is_left_out(self):
        flags = ("-std=c11", *STRICT.split(), "-fsyntax-only", "-I", prefix() / "include", "-DLEAVE_OUT_A_CASE")
        done = harness.run(harness.tool("clang-19"), *flags, CLIENT)
        errors = [line for line in done.stderr.splitlines() if "error:" in line]
        self.assertEqual(len(errors), 1, done.stderr)
        self.assertIn("'flags_Rule_EVERYONE' not handled", errors[0])

    def test_a_header_has_doxygen_s_tags(self):
        header = (prefix() / "include/flags/flags.h").read_text()
        self.assertIn("@param flag_name as it was registered", header)
        self.assertIn("@param[out] out true if the flag's rule admits the user", header)
        self.assertRegex(header, r"@retval false .*if no flag has that name")
