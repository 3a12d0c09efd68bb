"""What every target must do. TEMPEST_BACKEND names the target.

    tests/programs/NAME/          a library that must print its expected.txt, on the interpreter and every target
    tests/libraries/NAME/         a library whose own tests must all pass
    tests/bundles/NAME/           libraries that must share one runtime and std when they are bundled
    tests/load-order/             libraries that note when their modules run, and tests that depend on their order
    tests/goldens/sources/NAME/   a library whose package must be tests/goldens/BACKEND/NAME/;
                                  TEMPEST_UPDATE_GOLDENS=1 rewrites that

A target's strict checkers and installation tests are in test_BACKEND.py, beside this file.
"""

import collections
import os
import re
import shutil
import unittest
from pathlib import Path

import harness
from targets import network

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
        programs = harness.programs(BACKEND)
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
            'test("fine") { console.log("a line"); assert(true); }\n'
            'test("a <bad> one") { assert(1 + 1 == 3) { "sums & \\"quotes\\" é" } }\n'
            'test("fine too") { assert(true); }\n'
        )
        root = harness.library("mixed", source)
        settings = {"RUST_TEST_NOCAPTURE": "1", "NODE_TEST_CONTEXT": "child-v8"}
        done = harness.tempest("test", "-b", BACKEND, "-w", ".", cwd=root, env=settings)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(f'Test failed ({BACKEND}): a <bad> one - sums & "quotes" é\n', done.stdout)
        self.assertIn("Tests passed: 2 of 3\n", done.stdout)

    def test_an_error_fails_its_test_with_its_message_cause_and_place(self):
        source = (
            "class Late(public days: Int) extends Error {}\n"
            "let due(text: String): Int throws Late { text.toInt32() orelse throw new Late(2) }\n"
            'test("thrown") { assert(false) { "soft" }; due("x"); }\n'
            'test("hard") { test.assertHard(false) { "only this" }; }\n'
        )
        done = harness.tempest("test", "-b", BACKEND, "-w", ".", cwd=harness.library("late", source))
        report = r"thrown - soft, late \(days: 2\)\s+caused by: parse error \(input: x, .*\s+at main.temper:2:64\n"
        self.assertRegex(done.stdout, report)
        self.assertIn("hard - only this\n", done.stdout)

    def test_modules_and_tests_run_in_one_order(self):
        root = harness.work_root(*harness.folders("load-order"))
        options = ("-b", BACKEND, "-w", ".", "--library", "app")
        imported = "journal journal/unimported left left/wanted right/inner right right/demo"
        self.assertEqual(
            harness.succeeded(harness.tempest("run", *options, cwd=root)), f"{imported} app/steps 1 app 2 app/end\n"
        )
        self.assertIn("Tests passed: 6 of 6\n", harness.succeeded(harness.tempest("test", *options, cwd=root)))

    def test_a_local_that_a_stored_function_reads_too_soon_is_a_panic(self):
        source = (
            "let early(n: Int): Int {\n"
            "  let actions = [get];\n"
            "  let first = actions[0]();\n"
            "  let late = n;\n"
            "  let get(): Int { late }\n"
            "  first\n"
            "}\n"
            'console.log("before");\n'
            'console.log("${early(1)}");\n'
        )
        root = harness.library("early", source)
        done = harness.tempest("run", "-b", BACKEND, "-w", ".", cwd=root)
        self.assertEqual((done.returncode, done.stdout), (1, "before\n"))
        self.assertIn(" is read before it is set", done.stderr)

    def test_a_second_run_sees_an_edit_under_a_path_that_the_locale_cannot_spell(self):
        root = harness.write(harness.scratch() / "é 中 #'(&=$)[{!`^~@", {"config.temper.md": harness.config("edited")})
        for word in ("one", "two"):
            harness.write(root, {"main.temper": f'console.log("{word}");\n'})
            done = harness.tempest("run", "-b", BACKEND, "-w", ".", cwd=root, env={"LC_ALL": "C"})
            self.assertEqual(harness.succeeded(done), word + "\n")

    if BACKEND in ("cpp", "go", "rust"):

        def test_a_builder_that_cannot_enter_erased_code_is_an_error_at_its_place(self):
            source = (
                "let fill<T>(into: ListBuilder<T>, item: T, left: Int): Void {\n"
                "  into.add(item);\n"
                "  if (left > 0) { fill(new ListBuilder<List<T>>(), [item], left - 1); }\n"
                "}\n"
                "let numbers = new ListBuilder<Int>();\n"
                "fill(numbers, 1, 2);\n"
            )
            root = harness.library("fill", source)
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=root)
            self.assertEqual(done.returncode, 1)
            self.assertIn(f"main.temper:6:6: error: for `{BACKEND}`, a `ListBuilder<Int32>` cannot pass", done.stderr)

    if BACKEND != "interp":

        def test_the_same_input_gives_the_same_bytes_from_any_folder(self):
            libraries = harness.folders("libraries") + harness.folders("goldens/sources")
            first, second = harness.work_root(*libraries), harness.work_root(*libraries)
            harness.translated(BACKEND, first)
            harness.succeeded(harness.tempest("build", "-b", BACKEND, "-w", second, cwd=harness.scratch()))
            self.assertEqual(harness.read(first), harness.read(second))

        @harness.about_optimised_output
        def test_optimisation_can_be_turned_off(self):
            root = harness.work_root(*harness.folders("libraries"))
            outputs = []
            for options in [], ["--no-optimise"]:
                harness.translated(BACKEND, root, *options)
                outputs.append(harness.read(root / "temper.out"))
            fast, plain = outputs
            self.assertEqual([name for name in fast if not name.endswith("+lua53.lua")], list(plain))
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


@unittest.skipIf(BACKEND == "interp", "it writes no packages")
class Packaging(unittest.TestCase):
    def bundled(self, root, *options):
        return harness.read(harness.translated(BACKEND, root, "--bundle-runtime", *options))

    def test_bundled_libraries_pass_their_tests_under_a_path_of_separators(self):
        root = harness.work_root(*harness.folders("bundles")).rename(harness.scratch() / 'a:b;c,d"e\\f😀*%')
        done = harness.tempest("test", "-b", BACKEND, "-w", ".", "--bundle-runtime", cwd=root)
        self.assertEqual(harness.succeeded(done), "Tests passed: 2 of 2\n")

    def test_libraries_that_meet_have_one_copy_of_the_runtime_and_std(self):
        files = self.bundled(harness.work_root(*harness.folders("bundles")))
        sizes = collections.Counter()
        for path, text in files.items():
            if not path.endswith(".cmake"):
                sizes[path.partition("/")[0]] += len(text)
        self.assertGreater(sizes["base"], 100_000)
        self.assertLess(sizes["codec"] + sizes["middle"] + sizes["top"], 50_000)

    def test_building_one_library_again_changes_no_package(self):
        root = harness.work_root(*harness.folders("bundles"), harness.PACKAGES / "depot")
        whole = self.bundled(root)
        links = sorted(root.glob("temper.out/*/node_modules/*"))
        for name in ("base", "codec"):
            self.assertEqual(self.bundled(root, "--library", name), whole)
            self.assertEqual(sorted(root.glob("temper.out/*/node_modules/*")), links)

    if BACKEND in ("js", "lua", "py"):

        def test_run_and_test_leave_a_bundle_as_it_is(self):
            root = harness.work_root(*harness.folders("bundles"))
            built = self.bundled(root)
            for words in (["test"], ["run", "--library", "top", "--no-optimise"]):
                harness.succeeded(harness.tempest(*words, "-b", BACKEND, "-w", ".", cwd=root))
                self.assertEqual(harness.read(root / "temper.out" / BACKEND), built)

    if BACKEND in ("js", "py"):

        def test_a_test_that_panics_shows_where(self):
            source = [
                "export let fourth(items: List<Int>): Int {",
                '  console.log("looking");',
                "  return items[3];",
                "}",
                'test("panics") {',
                "  let found = fourth([1]);",
                "  assert(found == 1);",
                "}",
            ]
            files = {"lib/config.temper.md": harness.config("lib"), "lib/é a.temper": "\n".join(source)}
            done = harness.tempest("test", "-b", BACKEND, "-w", ".", cwd=harness.write(harness.scratch(), files))
            self.assertRegex(
                done.stdout,
                r"length 1\n  at fourth \(lib/é a.temper:3:\d+\)\n  at .* \(lib/é a.temper:6:\d+\)\n",
            )


class Network(unittest.TestCase):
    def test_requests_go_as_the_fetch_standard_says(self):
        seen = network.check_cases(self, BACKEND)
        self.assertEqual(seen.count("/given/a-loop"), 21)
        self.assertEqual(seen.count("/given/no-reply-to-a-POST"), 1)

    def test_a_late_reply_breaks_the_promise(self):
        network.check_time_limit(self, BACKEND)

    if BACKEND == "interp":

        def test_the_text_form_may_leave_out_the_time_limit(self):
            url = f"http://{network.serve(self, {}).authority}/a"
            program = f"""(tempest 1)
                (body
                  (let reply (op http_send "{url}" "PUT" (some "tea") (some "a/b")))
                  (op async_start
                    (lambda [] -> SafeGenerator<Empty>
                      (coroutine
                        (or_else (op log (op int32_to_string (op http_status (await reply)))) (op log "no"))))))
            """
            folder = harness.write(harness.scratch(), {"a.tmpl": program})
            done = harness.tempest("run", "a.tmpl", cwd=folder, env=network.DIRECT)
            self.assertEqual(harness.succeeded(done), "200\n")
