"""The project's own sources pass their linters."""

import os
import unittest
from concurrent.futures import ThreadPoolExecutor

import harness
from project.test_headers import FLAGS, HEADERS


def sources(*patterns, folders=("include", "tools", "tests", "examples", "bench")):
    found = [path for folder in folders for pattern in patterns for path in (harness.ROOT / folder).rglob(pattern)]
    return sorted(path for path in found if not {"goldens", "temper.out"} & set(path.relative_to(harness.ROOT).parts))


class Lint(unittest.TestCase):
    def test_clang_format(self):
        harness.check(harness.tool("clang-format-19"), "--dry-run", "-Werror", *sources("*.hpp", "*.cpp"))

    def test_clang_tidy(self):
        tidy = [harness.tool("clang-tidy-19"), "--quiet", f"--config-file={harness.ROOT}/.clang-tidy"]
        # One unit covers every header, so the driver's units that only instantiate them are left out.
        everything = harness.write(harness.scratch(), {"all.cpp": "".join(f"#include <{name}>\n" for name in HEADERS)})
        commands = [[*tidy, everything / "all.cpp", "--", *FLAGS]]
        for unit in sources("*.cpp", folders=["tools"]):
            if unit.stem not in ("front_end", "interpreter", "text_form", "shared_passes", "main"):
                commands.append([*tidy, "--header-filter=tools/driver/", "-p", harness.BUILD, unit])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done in pool.map(lambda command: harness.run(*command), commands):
                with self.subTest(done.args[3:6]):
                    harness.succeeded(done)

    def test_shellcheck(self):
        harness.check(harness.tool("shellcheck"), "-x", ".ci/run", "tools/demo", "tools/test", *sources("*.sh"))

    def test_ruff(self):
        harness.check(
            harness.tool("ruff"), "check", "--no-cache", "tools", "tests", *sources("*.py", folders=["bench"])
        )

    def test_mypy(self):
        mypy = [harness.tool("mypy"), "--cache-dir", harness.BUILD / "mypy"]
        support = [
            path
            for path in sources("*.py", folders=["tests/random", "tests/functional"])
            if not path.name.startswith("test_")
        ]
        harness.check(
            *mypy,
            *sources("*.py", folders=["tools"]),
            *sources("harness.py", "probe.py", "run.py"),
            *support,
            "bench/chart.py",
        )
        # Each folder of scripts imports its own files by their bare names. The workloads' other Python files import
        # generated packages.
        for folder in harness.folders("../bench"):
            if scripts := [*folder.glob("*.py"), *folder.glob("*/build.py"), *folder.glob("*/hand.py")]:
                harness.check(*mypy, *scripts, env={"MYPYPATH": folder})
