"""The project's own sources pass their linters."""

import json
import re
import shlex
import unittest
from pathlib import Path

import harness
from project.test_headers import FLAGS, HEADERS


def sources(*patterns, folders=("include", "tools", "tests", "examples", "bench")):
    found = [path for folder in folders for pattern in patterns for path in (harness.ROOT / folder).rglob(pattern)]
    return sorted(path for path in found if not {"goldens", "temper.out"} & set(path.relative_to(harness.ROOT).parts))


def compile_commands():
    """The build's command for each file that it compiles."""
    entries = json.loads((harness.BUILD / "compile_commands.json").read_text())
    return {Path(entry["directory"], entry["file"]).resolve(): shlex.split(entry["command"]) for entry in entries}


def compiled_files():
    """Those that the build compiles, by themselves or as parts of a merged unit."""
    files = set(compile_commands())
    for merged in [path for path in files if re.search(r"-unity\d+$", path.stem)]:
        files |= {(harness.BUILD / name).resolve() for name in re.findall(r"<(.*)>", merged.read_text())}
    return files


def everything():
    """One unit with every header, test, example and benchmark, since clang-tidy's time goes into reading headers.
    Each file gets a namespace of its own, after all that it includes."""
    compiled = compiled_files()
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


def tidy(unit, *options, flags):
    command = [harness.tool("clang-tidy-19"), "--quiet", f"--config-file={harness.ROOT}/.clang-tidy", *options]
    return harness.run(*command, unit, "--", *FLAGS, *flags, cwd=harness.BUILD)


def tidy_as_one(units, flags):
    """Runs clang-tidy on the files' text joined, since some checks pass over a file that is only included. The report
    names each file's own lines."""
    lines = [
        (f"{unit}:{number}:", line) for unit in units for number, line in enumerate(unit.read_text().split("\n"), 1)
    ]
    joined = harness.write(harness.scratch(), {"joined.cpp": "\n".join(line for _, line in lines)}) / "joined.cpp"
    done = tidy(joined, "--header-filter=tools/driver/", flags=flags)
    done.stdout = re.sub(rf"{re.escape(str(joined))}:(\d+):", lambda found: lines[int(found[1]) - 1][0], done.stdout)
    return done


class Lint(unittest.TestCase):
    def test_clang_format(self):
        harness.check(harness.tool("clang-format-19"), "--dry-run", "-Werror", *sources("*.hpp", "*.cpp"))

    def test_clang_tidy_on_the_headers_tests_and_examples(self):
        folders = [f"-I{harness.ROOT / name}" for name in ("tools", "tools/driver/include", "tests/unit", "examples")]
        # In a namespace, `main` is a function like any other, which must return.
        flags = ["-Wno-return-type", *folders]
        harness.succeeded(tidy(everything(), "--checks=-bugprone-suspicious-include", flags=flags))

    def test_clang_tidy_on_the_driver(self):
        # The units that only instantiate the headers are left out.
        left_out = ("front_end", "interpreter", "text_form", "shared_passes", "main")
        units = [unit for unit in sources("*.cpp", folders=["tools/driver"]) if unit.stem not in left_out]
        command = compile_commands()[harness.ROOT / "tools/driver/job.cpp"]
        flags = [word for word in command if word.startswith(("-D", "-I", "-isystem"))]
        harness.succeeded(tidy_as_one(units, [*flags, "-frtti"]))

    def test_clang_tidy_on_the_generator_of_the_reference(self):
        unit = harness.ROOT / "tools/reference/reference.cpp"
        harness.succeeded(tidy(unit, "--header-filter=tools/reference/", flags=[]))

    def test_a_finding_in_joined_files_names_its_own_place(self):
        files = {"a.cpp": "namespace a { int one(); }\n", "b.cpp": "\nusing a::one;\n"}
        folder = harness.write(harness.scratch(), files)
        done = tidy_as_one([folder / name for name in files], [])
        self.assertNotEqual(done.returncode, 0)
        self.assertIn(f"{folder}/b.cpp:2:10: error: using decl 'one' is unused", done.stdout)

    def test_shellcheck(self):
        harness.check(harness.tool("shellcheck"), "-x", ".ci/run", "tools/demo", "tools/test", *sources("*.sh"))

    def test_actionlint(self):
        harness.check(harness.tool("actionlint"), "examples/publish.yml")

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
                harness.check(*mypy, *scripts, env={"MYPYPATH": f"{folder}:{folder.parent / 'output'}"})
