"""Projects outside the checkout can use an installed Tempest, or have it as a Meson subproject."""

import os
import re
import shlex
import shutil
import unittest

import harness
from project.test_docs import blocks
from project.test_examples import TARGETS

# The tutorial's own build files, so that this tries what a reader would.
[CMAKE], [MESON], [PYTHON] = (blocks("tutorial.md", language) for language in ("cmake", "meson", "python"))
CUSTOM_COMMAND = """
add_executable(custom custom.cpp)
target_link_libraries(custom tempest::driver)
add_custom_command(TARGET squares POST_BUILD COMMAND tempest::command version)
"""
FILES = {
    "squares.cpp": (harness.ROOT / "examples/squares.cpp").read_text(),
    "custom.cpp": (harness.TESTS / "driver/probe_driver.cpp").read_text(),
    "CMakeLists.txt": CMAKE + CUSTOM_COMMAND,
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
        self.assertEqual(harness.check(self.folder / program)[-len(PYTHON) :], PYTHON)

    def check_custom_driver(self, program):
        self.assertIn("probe:\n", harness.check(self.folder / program, "pipelines"))

    def test_the_command_runs_a_library(self):
        root = harness.work_root(harness.ROOT / "examples/word-count")
        harness.check(self.command, "build", "-w", ".", cwd=root)
        self.assertEqual(sorted(path.parent.name for path in root.glob("temper.out/*/word-count")), TARGETS)
        for target in ["interp", *{"py"}.intersection(TARGETS)]:
            output = harness.check(self.command, "run", "-b", target, "-w", ".", cwd=root)
            self.assertEqual(output, "to: 2\nbe: 2\nor: 1\nnot: 1\n")

    def test_it_has_every_header_that_is_included_and_nothing_else(self):
        files = harness.read(self.prefix / "include")
        self.assertEqual([name for name in files if not name.endswith(".hpp")], [])
        included = re.findall(rb"^#include <(tempest/.*)>$", b"\n".join(files.values()), flags=re.MULTILINE)
        self.assertGreater(len(included), 100)
        self.assertEqual({name.decode() for name in included} - set(files), set())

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

        self.check_consumer(build("squares", "tempest"))
        self.check_custom_driver(build("custom", "tempest-driver"))

    def test_cmake(self):
        cmake = harness.tool("cmake")
        harness.check(cmake, "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=self.folder)
        self.assertIn("tempest 0.", harness.check(cmake, "--build", "build", cwd=self.folder))
        self.check_consumer("build/squares")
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
        harness.check(
            harness.tool("meson"),
            "setup",
            "build",
            "--force-fallback-for=tempest",
            "--buildtype=plain",
            cwd=self.folder,
        )
        harness.check(harness.tool("meson"), "compile", "-C", "build", cwd=self.folder)
        self.check_consumer("build/squares")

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
