"""Projects outside the checkout can use an installed Tempest, or have it as a Meson subproject."""

import os
import shlex
import shutil
import unittest

import harness

CONSUMER = """
#include <cstdio>
#include <tempest/backends/lua/runtime_files.hpp>
#include <tempest/temper/std_files.hpp>
#include <tempest/tempest.hpp>

using namespace tempest;
static_assert(holds<pipeline<errors, coroutines, naming>::check<>>);

int main() {
  store ir;
  symbol const library = ir.declare({role::library, flags::none, ir.names.intern("outside")});
  std::printf("%s %d\\n", std::string(ir.name_of(library)).c_str(), std::size(temper::std_files) > 0);
}
"""
CMAKE = """
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)
find_package(tempest 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer tempest::tempest)
add_executable(custom custom.cpp)
target_link_libraries(custom tempest::driver)
add_custom_command(TARGET consumer POST_BUILD COMMAND tempest::command version)
"""
MESON = """
project('consumer', 'cpp', default_options: ['cpp_std=c++20', 'buildtype=plain'])
executable('consumer', 'consumer.cpp', dependencies: dependency('tempest', fallback: 'tempest'))
"""
FILES = {
    "consumer.cpp": CONSUMER,
    "custom.cpp": (harness.TESTS / "driver/probe_driver.cpp").read_text(),
    "CMakeLists.txt": CMAKE,
    "meson.build": MESON,
}


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        staged = harness.scratch()
        harness.check(harness.tool("meson"), "install", "--no-rebuild", "-C", harness.BUILD, "--destdir", staged)
        [cls.command] = staged.rglob("bin/tempest")
        [package] = staged.rglob("tempest.pc")
        cls.prefix, cls.pkgconfig = cls.command.parents[1], package.parent

    def setUp(self):
        self.folder = harness.write(harness.scratch(), FILES)

    def check_consumer(self, program):
        self.assertEqual(harness.check(self.folder / program), "outside 1\n")

    def check_custom_driver(self, program):
        self.assertIn("probe:\n", harness.check(self.folder / program, "pipelines"))

    def test_the_command_runs_a_library(self):
        output = harness.check(self.command, "run", "-w", harness.ROOT / "examples/word-count", cwd=self.folder)
        self.assertEqual(output, "to: 2\nbe: 2\nor: 1\nnot: 1\n")

    def test_only_headers_are_among_the_headers(self):
        self.assertEqual([name for name in harness.read(self.prefix / "include") if not name.endswith(".hpp")], [])

    def test_pkg_config(self):
        def build(name, package):
            flags = harness.check(
                harness.tool("pkg-config"),
                f"--define-variable=prefix={self.prefix}",
                "--cflags",
                "--libs",
                package,
                env={"PKG_CONFIG_PATH": f"{self.pkgconfig}:{os.environ.get('PKG_CONFIG_PATH', '')}"},
            )
            harness.check(
                harness.tool("c++"), "-std=c++20", f"{name}.cpp", "-o", name, *shlex.split(flags), cwd=self.folder
            )
            return name

        self.check_consumer(build("consumer", "tempest"))
        self.check_custom_driver(build("custom", "tempest-driver"))

    def test_cmake(self):
        cmake = harness.tool("cmake")
        harness.check(cmake, "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=self.folder)
        self.assertIn("tempest 0.", harness.check(cmake, "--build", "build", cwd=self.folder))
        self.check_consumer("build/consumer")
        self.check_custom_driver("build/custom")

    def copy_of_checkout(self):
        """A repository with the working tree as its one commit."""
        copy = harness.scratch() / "tempest"
        shutil.copytree(
            harness.ROOT,
            copy,
            ignore=lambda folder, names: [
                name for name in names if folder == str(harness.ROOT) and name.startswith((".git", "build"))
            ],
        )
        for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
            harness.check(
                harness.tool("git"),
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.com",
                "-c",
                "commit.gpgsign=false",
                *words,
                cwd=copy,
            )
        return copy

    def build_with_meson(self):
        harness.check(harness.tool("meson"), "setup", "build", "--force-fallback-for=tempest", cwd=self.folder)
        harness.check(harness.tool("meson"), "compile", "-C", "build", cwd=self.folder)
        self.check_consumer("build/consumer")

    def test_a_meson_wrap_of_a_repository(self):
        wrap = f"[wrap-git]\nurl = {self.copy_of_checkout().as_uri()}\nrevision = head\n"
        harness.write(self.folder, {"subprojects/tempest.wrap": wrap})
        self.build_with_meson()

    def test_the_dist_archive_as_a_subproject(self):
        copy, meson = self.copy_of_checkout(), harness.tool("meson")
        harness.check(meson, "setup", "build", "-Ddriver=disabled", cwd=copy)
        harness.check(meson, "dist", "-C", "build", "--no-tests", "--formats", "gztar", cwd=copy)
        [archive] = (copy / "build/meson-dist").glob("*.tar.gz")
        shutil.unpack_archive(archive, self.folder / "subprojects")
        [unpacked] = (self.folder / "subprojects").iterdir()
        unpacked.rename(unpacked.with_name("tempest"))
        self.build_with_meson()
