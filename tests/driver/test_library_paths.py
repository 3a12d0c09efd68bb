"""A config's `libraryPaths`: libraries outside the work root."""

import json
import unittest

import harness


def config(name, *paths):
    return harness.config(name) + f"    export let libraryPaths = {json.dumps(paths)};\n"


def family(**changes):
    """The work root `app`, which imports `geo`, which imports `units`."""
    files = {
        "app/src/config.temper.md": config("app", "../../far away/geo", "../../unused"),
        "app/src/main.temper": 'let { area } = import("geo/shapes"); console.log("${area(2)}"); test("own") { }',
        "far away/geo/config.temper.md": config("geo", "../units", "../../app/src"),
        "far away/geo/shapes/a.temper": 'let { scale } = import("units");\n'
        'export let area(side: Int): Int { side * side * scale }\ntest("theirs") { assert(false); }',
        "far away/units/config.temper.md": config("units", "../geo/"),
        "far away/units/a.temper": "export let scale = 10;",
        "unused/config.temper.md": config("unused"),
        "unused/a.temper": "this is broken",
    }
    return harness.write(harness.scratch(), files | changes) / "app"


class LibraryPaths(unittest.TestCase):
    def test_only_the_work_root_is_run_and_tested(self):
        root = family()
        self.assertEqual(harness.succeeded(harness.tempest("run", "-w", ".", cwd=root)), "40\n")
        self.assertEqual(harness.succeeded(harness.tempest("run", "-w", "app", cwd=root.parent)), "40\n")
        done = harness.tempest("test", "-w", ".", cwd=root)
        self.assertIn("Tests passed: 1 of 1", done.stdout + done.stderr)
        done = harness.tempest("test", "-w", ".", "--library", "geo", cwd=root)
        self.assertIn("Tests passed: 0 of 1", done.stdout + done.stderr)

    def test_every_target_writes_the_packages_that_are_imported(self):
        root = family()
        targets = [word[:-1] for word in harness.check(harness.TEMPEST, "pipelines").split() if word.endswith(":")]
        before = harness.read(root.parent)
        harness.succeeded(harness.tempest("build", "-w", ".", "-b", ",".join(targets), "--depfile", "d", cwd=root))
        for target in targets:
            packages = {path.name for path in (root / "temper.out" / target).iterdir()}
            self.assertEqual(packages & {"app", "geo", "units", "unused"}, {"app", "geo", "units"}, target)
        self.assertEqual({path.split("/")[0] for path in harness.read(root.parent).keys() - before.keys()}, {"app"})
        self.assertIn("units/a.temper", (root / "d").read_text())

    def test_a_change_out_there_is_seen(self):
        root = family()
        self.assertEqual(harness.succeeded(harness.tempest("run", "-w", ".", "-b", "py", cwd=root)), "40\n")
        harness.write(root.parent, {"far away/units/a.temper": "export let scale = 100;"})
        self.assertEqual(harness.succeeded(harness.tempest("run", "-w", ".", "-b", "py", cwd=root)), "400\n")

    def test_a_fault_has_its_place(self):
        faults = {
            "far away/units/a.temper": ("export let scale = nope;", "../far away/units/a.temper:1:20: error"),
            "far away/units/config.temper.md": (config("units", "../gone"), ":4:32: error: there is no library at"),
            "unused/config.temper.md": (config("unused", 3), "../unused/config.temper.md:4:32: error: `libraryPaths`"),
        }
        for path, (text, message) in faults.items():
            with self.subTest(path):
                done = harness.tempest("check", "-w", ".", cwd=family(**{path: text}))
                self.assertIn(message, done.stderr)
                self.assertEqual(done.returncode, 1)
