"""What every target must do. TEMPEST_BACKEND names the target.

    tests/programs/NAME/          a library that must print its expected.txt, on the interpreter and every target
    tests/libraries/NAME/         a library whose own tests must all pass
    tests/goldens/sources/NAME/   a library whose package must be tests/goldens/BACKEND/NAME/;
                                  TEMPEST_UPDATE_GOLDENS=1 rewrites that

A target's strict checkers and installation tests are in test_BACKEND.py, beside this file.
"""

import os
import re
import shutil
import unittest
from pathlib import Path

import harness

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")
MARK = "@@ next program: "
MARKER_LIBRARY = {
    "batch-marker/config.temper.md": harness.config("batch-marker"),
    "batch-marker/mark.temper": (
        f'export let batchMark(name: String, count: Int): Int {{ console.log("{MARK}${{name}}"); count + 1 }}\n'
    ),
}


def joins_a_batch(program: Path) -> bool:
    """Whether all that it prints comes from one module's top level, before the next library starts."""
    sources = list(program.rglob("*.temper*"))
    return all(path.parent == program and not re.search(rb"\basync\b", path.read_bytes()) for path in sources)


def run_batch(programs: list[Path]) -> dict[str, str]:
    """What each program prints, from one run of the toolchain: each imports the one before, and prints a mark first.
    If the batch fails, the program that was running and those after it are left out."""
    root = harness.write(harness.work_root(*programs), MARKER_LIBRARY)
    link = "let batchBefore = 0;"
    for program in programs:
        (root / program.name / "0-batch.temper").write_text(
            f'let {{ batchMark }} = import("batch-marker");\n{link}\n'
            f'export let batchCount = batchMark("{program.name}", batchBefore);\n'
        )
        link = f'let {{ batchCount as batchBefore }} = import("{program.name}");'
    done = harness.tempest("run", "-b", BACKEND, "-w", ".", "--library", programs[-1].name, cwd=root)
    parts = re.split(f"^{MARK}(.*)\n", done.stdout, flags=re.MULTILINE)
    outputs = list(zip(parts[1::2], parts[2::2], strict=True))
    if done.returncode == 0 and len(outputs) == len(programs):
        return dict(outputs)
    raise BatchFailed(dict(outputs[:-1]), done.stderr[-4000:])


class BatchFailed(Exception):
    def __init__(self, finished: dict[str, str], errors: str) -> None:
        super().__init__(errors)
        self.finished = finished


class Agreement(unittest.TestCase):
    maxDiff = 4000

    def test_programs_print_what_is_expected(self):
        programs = harness.folders("programs")
        outputs = {}
        if BACKEND != "interp":
            try:
                outputs = run_batch([program for program in programs if joins_a_batch(program)])
            except BatchFailed as failure:
                outputs = failure.finished
                with self.subTest("the batch"):
                    self.fail(failure)
        for program in programs:
            with self.subTest(program.name):
                if program.name not in outputs:
                    done = harness.tempest("run", "-b", BACKEND, "-w", ".", cwd=harness.work_root(program))
                    outputs[program.name] = harness.succeeded(done)
                self.assertEqual(outputs[program.name], (program / "expected.txt").read_bytes().decode())

    def test_libraries_pass_their_tests(self):
        root = harness.work_root(*harness.folders("libraries"))
        report = harness.succeeded(harness.tempest("test", "-b", BACKEND, "-w", ".", cwd=root))
        self.assertRegex(report, r"\ATests passed: ([1-9]\d*) of \1\n\Z")

    def test_a_failing_test_is_reported_by_name_with_its_message(self):
        source = (
            'test("fine") { assert(true); }\n'
            'test("a <bad> one") { assert(1 + 1 == 3) { "sums & \\"quotes\\" é" } }\n'
            'test("fine too") { assert(true); }\n'
        )
        root = harness.write(harness.scratch(), {"config.temper.md": harness.config("mixed"), "main.temper": source})
        done = harness.tempest("test", "-b", BACKEND, "-w", ".", cwd=root)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(f'Test failed ({BACKEND}): a <bad> one - sums & "quotes" é\n', done.stdout)
        self.assertIn("Tests passed: 2 of 3\n", done.stdout)

    def test_a_second_run_sees_an_edit(self):
        root = harness.write(harness.scratch(), {"config.temper.md": harness.config("edited")})
        for word in ("one", "two"):
            harness.write(root, {"main.temper": f'console.log("{word}");\n'})
            self.assertEqual(harness.succeeded(harness.tempest("run", "-b", BACKEND, "-w", ".", cwd=root)), word + "\n")

    if BACKEND != "interp":

        def test_the_same_input_gives_the_same_bytes_from_any_folder(self):
            libraries = harness.folders("libraries") + harness.folders("goldens/sources")
            first, second = harness.work_root(*libraries), harness.work_root(*libraries)
            harness.succeeded(harness.tempest("build", "-b", BACKEND, "-w", ".", cwd=first))
            harness.succeeded(harness.tempest("build", "-b", BACKEND, "-w", second, cwd=harness.scratch()))
            self.assertEqual(harness.read(first), harness.read(second))

        @harness.about_optimised_output
        def test_optimisation_can_be_turned_off(self):
            root = harness.work_root(*harness.folders("libraries"))
            outputs = []
            for options in [], ["--no-optimise"]:
                harness.succeeded(harness.tempest("build", "-b", BACKEND, "-w", ".", *options, cwd=root))
                outputs.append(harness.read(root / "temper.out"))
            fast, plain = outputs
            self.assertEqual(list(fast), list(plain))
            self.assertNotEqual(fast, plain)

        @harness.about_optimised_output
        def test_goldens(self):
            for source in harness.folders("goldens/sources"):
                with self.subTest(source.name):
                    root = harness.work_root(source)
                    harness.succeeded(harness.tempest("build", "-b", BACKEND, "-w", source.name, "-o", "out", cwd=root))
                    package, golden = (
                        root / "out" / BACKEND / source.name,
                        harness.TESTS / "goldens" / BACKEND / source.name,
                    )
                    if os.environ.get("TEMPEST_UPDATE_GOLDENS"):
                        shutil.rmtree(golden, ignore_errors=True)
                        shutil.copytree(package, golden)
                    made, expected = harness.read(package), harness.read(golden)
                    self.assertEqual(list(made), list(expected))
                    for name, text in made.items():
                        self.assertEqual(text.decode(), expected[name].decode(), name)
