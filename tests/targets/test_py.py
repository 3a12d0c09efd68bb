"""Python output passes its strict checkers, and installs with pip."""

import functools
import json
import os
import sys
import tomllib
import unittest

import harness
from functional import compiling
from targets import scripted

CLIENT = harness.PACKAGES / "clients/client.py"

# A Python call has no type arguments, and checkers do not infer a nullable `T` from a `T?`.
NEEDS_TYPE_ARGUMENTS = {"nested-nullables"}


@functools.cache
def narrowing():
    """Code of which a checker knows more, or less, than Temper does."""
    source = (harness.TESTS / "targets/python/narrowing.temper").read_text()
    return harness.translated("py", harness.library("narrowing", source))


@functools.cache
def projects():
    found = {
        path.name: path for output in (harness.packages("py"), harness.built("py")) for path in sorted(output.iterdir())
    }
    return [
        path
        for path in [
            *found.values(),
            harness.translated("py", compiling.TOUR) / "main",
            narrowing() / "narrowing",
            scripted.hot_paths("py") / "hot-paths",
        ]
        if (path / "pyproject.toml").exists() and path.name not in NEEDS_TYPE_ARGUMENTS
    ]


def import_packages(folders):
    return [marker.parent for project in folders for marker in project.glob("*/py.typed")]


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


def check_with_mypy(folders, *clients):
    path = os.pathsep.join(map(str, folders))
    command = [harness.tool("mypy"), "--strict", "--config-file=", "--python-version=3.11"]
    harness.check(*command, *import_packages(folders), *clients, cwd=harness.scratch(), env={"MYPYPATH": path})


def check_with_pyright(folders, *clients):
    settings = {"typeCheckingMode": "strict", "pythonVersion": "3.11", "extraPaths": list(map(str, folders))}
    folder = harness.write(harness.scratch(), {"pyrightconfig.json": json.dumps(settings)})
    harness.check(harness.tool("pyright"), "--warnings", "--project", folder, *import_packages(folders), *clients)


def check_with_ruff(folders, *_clients):
    harness.check(harness.tool("ruff"), "check", "--no-cache", "--output-format=concise", *folders)


class Checkers(unittest.TestCase):
    def test_mypy(self):
        check_with_mypy(projects(), CLIENT)

    def test_pyright(self):
        check_with_pyright(projects(), CLIENT)

    def test_ruff(self):
        check_with_ruff(projects(), CLIENT)


class Packages(unittest.TestCase):
    def test_a_client_uses_installed_libraries(self):
        run_client(installed(*(project.parent for project in harness.packages("py").glob("*/pyproject.toml"))))

    def test_unittest_runs_the_tests_in_source_order(self):
        output = harness.translated("py", harness.work_root(*harness.folders("load-order")))
        path = os.pathsep.join(map(str, sorted(output.glob("*/"))))
        for names, count in ([], 6), (["tests.test_steps"], 2):
            done = harness.run(
                sys.executable, "-B", "-m", "unittest", *names, cwd=output / "app", env={"PYTHONPATH": path}
            )
            harness.succeeded(done)
            self.assertIn(f"Ran {count} tests", done.stderr)

    def test_bundled_libraries_need_no_runtime(self):
        output = harness.packages("py", "--bundle-runtime")
        self.assertEqual(
            [path.parent.name for path in sorted(output.glob("*/pyproject.toml"))], ["depot", "hosted", "orders"]
        )
        run_client(installed(output / "depot", output / "hosted", output / "orders"))

    def test_a_shared_bundle_does_not_run_its_carrier(self):
        output = harness.translated("py", harness.work_root(*harness.folders("bundles")), "--bundle-runtime")
        path = os.pathsep.join(map(str, output.glob("*/")))
        script = "import sys, middle, codec; print(middle.twice(codec.Setting(4)), 'base' in sys.modules)"
        self.assertEqual(harness.check(sys.executable, "-c", script, env={"PYTHONPATH": path}), "8 False\n")

    def test_metadata_comes_from_the_config(self):
        depot, orders = (
            tomllib.loads((harness.packages("py") / name / "pyproject.toml").read_text())["project"]
            for name in ("depot", "orders")
        )
        self.assertEqual(depot["description"], 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot["version"], depot["license"]), ("1.2.3", "MIT"))
        names = [requirement.partition("==")[0] for requirement in orders["dependencies"]]
        self.assertEqual(sorted(names), ["depot", "temper-core", "temper-std"])
        self.assertIn("depot==1.2.3", orders["dependencies"])


def printed(root, script):
    path = os.pathsep.join(map(str, sorted(harness.translated("py", root).glob("*/"))))
    return harness.check(sys.executable, "-B", "-c", script, cwd=root, env={"PYTHONPATH": path})


class Behaviour(unittest.TestCase):
    def test_hot_paths_give_the_same_answers(self):
        scripted.assert_hot_paths_agree(self, "py")

    def test_a_pair_cannot_change(self):
        script = """if True:
            import copy, contextlib, temper_core
            pair = temper_core.Pair("a", [1])
            with contextlib.suppress(AttributeError):
                pair.key = "b"
            with contextlib.suppress(AttributeError):
                del pair.value
            print(copy.deepcopy(pair), temper_core.Pair[str, int](key="c", value=2))
        """
        printed = harness.check(
            sys.executable, "-c", script, env={"PYTHONPATH": harness.packages("py") / "temper-core"}
        )
        self.assertEqual(printed, "Pair('a', [1]) Pair('c', 2)\n")

    def test_code_that_is_shaped_for_checkers_keeps_its_meaning(self):
        done = harness.tempest("run", "-b", "py", "-w", ".", cwd=narrowing().parents[1])
        self.assertEqual(harness.succeeded(done).splitlines(), ["4 a! b 0", "41 7 9 3", "5 b a none 2", "ba 3"])

    def test_a_literal_index_is_a_call_outside_loops(self):
        text = (narrowing() / "narrowing/narrowing/narrowing.py").read_text()
        self.assertIn("return _temper.list_get(items, 0)\n", text)

    def test_a_comprehension_tests_its_index_and_spares_its_functions_locals(self):
        source = """
            export let shift(items: List<Int>, at: Int): String {
              let moved = items.map { (n): Int => items[n * 2 - 2] };
              "${moved[0]} ${moved[1]} ${at}"
            }
        """
        root = harness.library("shifts", source)
        text = (harness.translated("py", root) / "shifts/shifts/shifts.py").read_text()
        self.assertIn("(at2 := n * 2 - 2) < len(items)", text)
        self.assertEqual(printed(root, "import shifts; print(shifts.shift((2, 1, 1), 7))"), "1 2 7\n")

    def test_orelse_catches_only_a_bubble(self):
        source = """
            export let guarded(f: fn (): Int throws Bubble): Int { f() orelse -1 }
            export let endless(n: Int): Int throws Bubble { if (n < 0) { bubble() } else { endless(n + 1) + 1 } }
            export let at(items: List<Int>, index: Int): Int { items[index] }
        """
        script = (
            "import guards, temper_core, unittest\n"
            "raises = unittest.TestCase().assertRaises\n"
            "raises(RecursionError, guards.guarded, lambda: guards.endless(0))\n"
            "raises(temper_core.Panic, guards.guarded, lambda: guards.at((1, 2), -1))\n"
            "raises(ValueError, guards.guarded, lambda: int('x'))\n"
            "print(guards.guarded(temper_core.bubble))"
        )
        self.assertEqual(printed(harness.library("guards", source), script), "-1\n")

    def test_a_package_runs_after_the_modules_that_it_imports(self):
        files = {
            "a/b/b.temper": 'console.log("a/b"); export var count = 1; export let bump(): Void { count += 1; }',
            "c/d/d.temper": 'let { bump } = import("../../a/b"); console.log("c/d"); bump(); export let two = 2;',
            "a/a.temper": 'let { two } = import("../c/d"); console.log("a"); export let b = two + 1;',
            "c/c.temper": 'let { b } = import("../a"); let m = import("../a/b"); console.log("c ${b} ${m.count}");',
            "main.temper": 'import("./c"); export let nested(): Int { 7 }',
        }
        root = harness.library("nested", files)
        self.assertEqual(
            harness.succeeded(harness.tempest("run", "-b", "py", "-w", ".", cwd=root)), "a/b\nc/d\na\nc 3 2\n"
        )
        self.assertEqual(printed(root, "import nested; print(nested.nested(), nested.a.b)"), "7 3\n")

    def test_doc_comments_stay_text(self):
        texts = ['"""; raise SystemExit(3); """', 'ends in a "quote"', "a \\N{backslash} \\", '""""']
        source = "".join(f"/** {text} */\nexport let f{index}(): Void {{}}\n" for index, text in enumerate(texts))
        script = "import docs\nfor name in docs.__all__: print(getattr(docs, name).__doc__.strip())"
        self.assertEqual(printed(harness.library("docs", source), script).splitlines(), texts)

    def test_constructor_keywords_may_hide_builtins(self):
        source = """
            export class Span(public len: List<Int>, public max: Int, public from: Int = 0) {
              public size: Int = len.length.max(max);
            }
        """
        script = "import spans; print(spans.Span(len=(1, 2, 3), max=2, from_=1).size)"
        self.assertEqual(printed(harness.library("spans", source), script), "3\n")

    def test_a_block_starts_after_the_call_that_queued_it(self):
        source = """
            export let start(say: fn (String): Void): Void {
              async { (): GeneratorResult<Empty> extends GeneratorFn => say("block"); }
              say("call");
            }
        """
        script = (
            "import time, turns\ndef say(text): time.sleep(0.2 if text == 'call' else 0); print(text)\nturns.start(say)"
        )
        self.assertEqual(printed(harness.library("turns", source), script), "call\nblock\n")

    def test_tests_reach_private_code_and_have_their_own_constants(self):
        source = """
            var calls = 0;
            let next(): Int { calls += 1; calls }
            export let use(): Int { next() }
            let twice(n: Int): Int { n * 2 }
            let samples = [1, 2].map { (n): Int => let more = twice(n); more + more };
            let chosen = do { let first = samples[0]; if (first > 0) { twice(first) } else { 0 } };
            test("private") { calls = 10; assert(next() == 11); assert(chosen == 8); }
        """
        done = harness.tempest("test", "-b", "py", "-w", ".", cwd=harness.library("inside", source))
        self.assertEqual(harness.succeeded(done), "Tests passed: 1 of 1\n")
