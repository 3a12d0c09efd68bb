"""The project's own sources pass their linters."""

import json
import os
import re
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harness
from project.test_headers import FLAGS, HEADERS


def sources(*patterns, folders=("include", "tools", "tests", "examples", "bench")):
    found = [path for folder in folders for pattern in patterns for path in (harness.ROOT / folder).rglob(pattern)]
    return sorted(path for path in found if not {"goldens", "temper.out"} & set(path.relative_to(harness.ROOT).parts))


def everything():
    """One unit with every header, test, example and benchmark, since clang-tidy's time goes into reading headers.
    Each file gets a namespace of its own, after all that it includes."""
    entries = json.loads((harness.BUILD / "compile_commands.json").read_text())
    compiled = {Path(entry["directory"], entry["file"]).resolve() for entry in entries}
    includes, bodies = [f"<{name}>" for name in HEADERS], []
    for number, unit in enumerate(sources("*.cpp", folders=["tests", "examples", "bench"])):
        text = unit.read_text()
        if unit not in compiled or unit.stem == "doctest_main":
            continue
        for name in re.findall(r'^#include [<"](.*)[>"]', text, flags=re.MULTILINE):
            includes.append(f'"{unit.parent / name}"' if (unit.parent / name).exists() else f"<{name}>")
        body = f'#include "{unit}"'
        bodies.append(f"#define LLVMFuzzerTestOneInput entry{number}")
        bodies.append(
            body if re.search(r"\nnamespace (tempest|compiling)", text) else f"namespace unit{number} {{\n{body}\n}}"
        )
        bodies.append("#undef LLVMFuzzerTestOneInput")
    text = "\n".join([*(f"#include {name}" for name in dict.fromkeys(includes)), *bodies, ""])
    return harness.write(harness.scratch(), {"all.cpp": text}) / "all.cpp"


class Lint(unittest.TestCase):
    def test_clang_format(self):
        harness.check(harness.tool("clang-format-19"), "--dry-run", "-Werror", *sources("*.hpp", "*.cpp"))

    def test_clang_tidy(self):
        tidy = [harness.tool("clang-tidy-19"), "--quiet", f"--config-file={harness.ROOT}/.clang-tidy"]
        folders = [f"-I{harness.ROOT / name}" for name in ("tools", "tools/driver/include", "tests/unit", "examples")]
        # In a namespace, `main` is a function like any other, which must return.
        commands = [
            [*tidy, "--checks=-bugprone-suspicious-include", everything(), "--", *FLAGS, "-Wno-return-type", *folders]
        ]
        # The driver's units that only instantiate the headers are left out.
        for unit in sources("*.cpp", folders=["tools"]):
            if unit.stem not in ("front_end", "interpreter", "text_form", "shared_passes", "main"):
                commands.append([*tidy, "--header-filter=tools/driver/", "-p", harness.BUILD, unit])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for done in pool.map(lambda command: harness.run(*command), commands):
                with self.subTest(done.args[3:6]):
                    harness.succeeded(done)

    def test_shellcheck(self):
        harness.check(harness.tool("shellcheck"), "-x", ".ci/run", "tools/demo", "tools/test", *sources("*.sh"))

    def test_markdown(self):
        pages = [*harness.ROOT.glob("*.md"), *sources("*.md", folders=["docs"]), *sources("README.md")]
        harness.check(harness.tool("pymarkdown"), "--config", ".pymarkdown.json", "scan", *pages)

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
