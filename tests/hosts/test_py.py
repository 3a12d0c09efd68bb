"""Python packages feel native, and can be published."""

import functools
import os
import sys
import unittest

import harness
from targets import test_py

HERE = harness.TESTS / "hosts"
CLIENT, KINDS_CLIENT = HERE / "clients/client.py", HERE / "clients/kinds_client.py"


def projects():
    return sorted(harness.published("py").glob("*/"))


@functools.cache
def bundle():
    source = (HERE / "python/kinds.temper").read_text()
    return harness.translated("py", harness.library("kinds", source), "--bundle-runtime") / "kinds"


@functools.cache
def distributions():
    dist = harness.scratch()
    build = [harness.tool("pyproject-build"), "--no-isolation", "--sdist", "--wheel", "--outdir", dist]
    for project in projects():
        harness.check(*build, project)
    return dist


@functools.cache
def clean_python():
    """The interpreter of a new environment that has `rollout`, and whatever pip finds that this needs."""
    environment = harness.scratch()
    harness.check(sys.executable, "-m", "venv", "--without-pip", environment)
    python = environment / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    harness.check(*pip, "install", "--quiet", "--no-index", "--find-links", distributions(), "rollout")
    return python


def run_with(folders, *arguments):
    return harness.check(sys.executable, "-B", *arguments, env={"PYTHONPATH": os.pathsep.join(map(str, folders))})


class Published(unittest.TestCase):
    def test_twine_accepts_each_package_under_its_chosen_name(self):
        files = sorted(distributions().iterdir())
        self.assertEqual({each.name.split("-")[0] for each in files}, {"acme_runtime", "acme_std", "flags", "rollout"})
        harness.check(harness.tool("twine"), "check", "--strict", *files)

    def test_a_natural_client_runs_on_the_installed_packages(self):
        harness.check(clean_python(), "-I", CLIENT, cwd=harness.scratch())

    def test_the_client_that_opens_the_page(self):
        client, printed = harness.opening_client("python.md")
        self.assertEqual(harness.check(clean_python(), "-I", "-c", client, cwd=harness.scratch()), printed)

    def test_the_command_finds_a_named_runtime(self):
        for options in ([], ["--bundle-runtime"]):
            done = harness.tempest(
                "test", "-b", "py", "-w", ".", *options, cwd=harness.work_root(harness.PACKAGES / "flags")
            )
            self.assertEqual(harness.succeeded(done), "Tests passed: 1 of 1\n")


class Bundled(unittest.TestCase):
    def test_a_bundle_lacks_what_it_does_not_use_and_runs(self):
        files = {path.stem for path in (bundle() / "kinds/_bundled").rglob("*.py")}
        self.assertIn("_guards", files)
        self.assertEqual(files & {"_bytes", "_dates", "_generators", "_http", "_process", "_turns", "testing"}, set())
        run_with([bundle()], KINDS_CLIENT)

    def test_orelse_catches_a_bubble_of_another_runtime(self):
        script = "import flags, kinds._bundled.temper_core as other; print(flags.attempt(other.bubble, 7))"
        self.assertEqual(run_with([*projects(), bundle()], "-c", script), "7\n")


class Generated(unittest.TestCase):
    def test_temper_code_uses_the_slot_behind_a_guarded_setter(self):
        self.assertIn("return tally.count_unchecked\n", (bundle() / "kinds/kinds.py").read_text())

    def test_a_record_that_holds_a_map_has_a_hash(self):
        text = "(tempest 1) (class Row :exported :record (field cells Map<String Int32>) (field number Int32))"
        output = harness.translated("py", harness.write(harness.scratch(), {"rows.tmpl": text}) / "rows.tmpl")
        script = "from main import Row; print(len({Row({'a': 1}, 1), Row({'a': 1}, 1), Row({'a': 2}, 1)}))"
        self.assertEqual(run_with(output.glob("*/"), "-c", script), "2\n")


class Checkers(unittest.TestCase):
    def test_the_packages_and_clients_pass(self):
        for check in (test_py.check_with_mypy, test_py.check_with_pyright, test_py.check_with_ruff):
            with self.subTest(check.__name__):
                check([*projects(), bundle()], CLIENT, KINDS_CLIENT)
