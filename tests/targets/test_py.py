"""Python output passes its strict checkers, and installs with pip."""

import functools
import json
import os
import sys
import tomllib
import unittest

import harness

PACKAGES = harness.TESTS / "packages"
CLIENT = PACKAGES / "clients/client.py"


@functools.cache
def packages(*options):
    root = harness.work_root(PACKAGES / "depot", PACKAGES / "orders", PACKAGES / "hosted")
    harness.succeeded(harness.tempest("build", "-b", "py", "-w", ".", *options, cwd=root))
    return root / "temper.out/py"


def projects():
    found = {path.name: path for output in (packages(), harness.built("py")) for path in sorted(output.iterdir())}
    return [path for path in found.values() if (path / "pyproject.toml").exists()]


def import_packages():
    return [marker.parent for project in projects() for marker in project.glob("*/py.typed")]


def installed(*folders):
    """The interpreter of a new environment that has only these projects."""
    environment = harness.scratch()
    harness.check(sys.executable, "-m", "venv", environment)
    python, wheels = environment / "bin/python", harness.scratch()
    harness.check(python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", wheels, *folders)
    harness.check(python, "-m", "pip", "install", "--quiet", "--no-index", *sorted(wheels.glob("*.whl")))
    return python


def run_client(python):
    harness.check(python, "-I", CLIENT, cwd=harness.scratch())


class Checkers(unittest.TestCase):
    def test_mypy(self):
        path = os.pathsep.join(map(str, projects()))
        command = [harness.tool("mypy"), "--strict", "--config-file=", "--python-version=3.11"]
        harness.check(*command, *import_packages(), CLIENT, cwd=harness.scratch(), env={"MYPYPATH": path})

    def test_pyright(self):
        settings = {"typeCheckingMode": "strict", "pythonVersion": "3.11", "extraPaths": list(map(str, projects()))}
        folder = harness.write(harness.scratch(), {"pyrightconfig.json": json.dumps(settings)})
        harness.check(harness.tool("pyright"), "--warnings", "--project", folder, *import_packages(), CLIENT)

    def test_ruff(self):
        harness.check(harness.tool("ruff"), "check", "--no-cache", "--output-format=concise", *projects())


class Packages(unittest.TestCase):
    def test_a_client_uses_installed_libraries(self):
        run_client(installed(*(project.parent for project in packages().glob("*/pyproject.toml"))))

    def test_bundled_libraries_need_no_runtime(self):
        output = packages("--bundle-runtime")
        self.assertEqual([path.parent.name for path in sorted(output.glob("*/pyproject.toml"))], ["depot", "hosted", "orders"])
        run_client(installed(output / "depot", output / "hosted", output / "orders"))

    def test_metadata_comes_from_the_config(self):
        depot, orders = (tomllib.loads((packages() / name / "pyproject.toml").read_text())["project"] for name in ("depot", "orders"))
        self.assertEqual(depot["description"], 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot["version"], depot["license"]), ("1.2.3", "MIT"))
        names = [requirement.partition("==")[0] for requirement in orders["dependencies"]]
        self.assertEqual(sorted(names), ["depot", "temper-core", "temper-std"])
        self.assertIn("depot==1.2.3", orders["dependencies"])
