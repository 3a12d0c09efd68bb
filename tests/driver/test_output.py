"""A build never loses a file, and never leaves one wrong for the next."""

import functools
import os
import resource
import subprocess
import time

import harness
from driver.probe import PROBE, ProbeTest, wait_until


def version(letter, folders):
    return {
        f"m{folder}/{name}": text
        for folder in folders
        for name, text in {"a.temper": "", **{f"{n}.sh": letter * 3000 for n in range(20)}}.items()
    }


def packaged(files):
    return {name: text.encode() for name, text in files.items() if name.endswith(".sh")}


def fill_the_disk():
    """A limit on the size of files fails a write halfway, as a full disk does."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


class Output(ProbeTest):
    def test_only_changed_files_are_touched(self):
        self.write({"same.sh": "same", "edited.sh": "one"})
        self.probe("build")
        before = {path.name: path.stat() for path in self.package.iterdir()}
        self.write({"edited.sh": "two"})
        self.assertEqual(self.probe("build", "-v").stderr, "wrote temper.out/probe/lib/edited.sh\n")
        same = (self.package / "same.sh").stat()
        self.assertEqual((same.st_ino, same.st_mtime_ns), (before["same.sh"].st_ino, before["same.sh"].st_mtime_ns))
        self.assertEqual((self.package / "edited.sh").read_text(), "two")

    def test_a_damaged_or_deleted_file_is_restored(self):
        self.write({"a.sh": "aaa", "b.sh": "bbb"})
        self.probe("build")
        (self.package / "a.sh").write_text("xxx")
        (self.package / "b.sh").unlink()
        self.probe("build")
        self.assertEqual(harness.read(self.package), {"a.sh": b"aaa", "b.sh": b"bbb"})

    def test_only_our_own_stale_files_are_removed(self):
        self.write({"keep.sh": "k", "edited.sh": "e", "sub/a.temper": "", "sub/stale.sh": "s"})
        self.probe("build")
        harness.write(self.package, {"notes.txt": "mine", "edited.sh": "mine too"})
        for name in ("edited.sh", "sub/stale.sh"):
            (self.root / name).unlink()
        self.probe("build")
        self.assertEqual(harness.read(self.package), {"keep.sh": b"k", "notes.txt": b"mine", "edited.sh": b"mine too"})
        self.assertFalse((self.package / "sub").exists())

    def test_building_one_library_leaves_the_others(self):
        self.write({"a.sh": "a", "b/config.temper.md": harness.config("other"), "b/b.temper": "", "b/b.sh": "b"})
        self.probe("build")
        self.probe("build", "--library", "lib")
        self.assertTrue((self.package.parent / "other/b.sh").exists())
        self.write({"b/config.temper.md": harness.config("renamed")})
        self.probe("build")
        self.assertEqual(sorted(path.name for path in self.package.parent.glob("[a-z]*")), ["lib", "renamed"])

    def test_run_and_test_leave_what_build_wrote(self):
        self.write({"main.sh": "echo built", "gone.sh": "", "main.temper": 'test("t") {}'})
        self.probe("build")
        built = harness.read(self.package.parent)
        (self.root / "gone.sh").unlink()
        self.write({"main.sh": "echo edited"})
        self.assertEqual(self.probe("run", "--no-optimise").stdout, "edited\n")
        self.probe("test", "--bundle-runtime", status=1)
        self.write({"main.temper": "let a = absent;"})
        self.assertEqual(self.probe("run", status=1).stdout, "edited\n")
        self.assertEqual(harness.read(self.package.parent), built)

    def test_a_build_with_errors_leaves_the_last_good_output(self):
        self.write({"a.sh": "good"})
        self.probe("build")
        good = harness.read(self.package.parent)
        for broken in (
            {"main.temper": b"// caf\xe9\n"},
            {"main.temper": "let a = absent;"},
            {"main.temper": "", "config.temper.md": harness.config("lib").encode("utf-16-le")},
            {"config.temper.md": harness.config("lib") + '    export let version = "1";\n'},
        ):
            with self.subTest(broken):
                self.write({"a.sh": "newer", **broken})
                self.assertIn("--allow-errors", self.probe("build", status=1).stderr)
                self.assertEqual(harness.read(self.package.parent), good)
        self.probe("build", "--allow-errors", status=1)
        self.assertEqual(harness.read(self.package), {"a.sh": b"newer"})

    def test_someone_elses_file_is_never_replaced(self):
        theirs = {"readme": b"r", "probe/lib/a.sh": b"theirs"}
        out = harness.write(harness.scratch(), theirs)
        self.write({"a.sh": "ours", "0.sh": "ours"})
        for _ in range(2):
            self.assertIn("which tempest did not write", self.probe("build", "-o", out, status=1).stderr)
            self.assertEqual(harness.read(out), theirs)

    def test_no_link_leads_a_write_outside(self):
        self.write({"a.sh": "ours", "b.sh": "ours"})
        for link in ("temper.out", "temper.out/probe", "temper.out/probe/lib"):
            with self.subTest(link):
                outside, path = harness.scratch(), self.root / link
                path.parent.mkdir(parents=True, exist_ok=True)
                path.symlink_to(outside)
                self.assertIn("symbolic link", self.probe("build", status=1).stderr)
                self.assertEqual(list(outside.iterdir()), [])
                path.unlink()
        self.probe("build")
        outside = harness.write(harness.scratch(), {"precious": "p"})
        for path in (self.package / "a.sh", self.package.parent / ".tempest-draft"):
            path.unlink(missing_ok=True)
            path.symlink_to(outside / "precious")
        self.probe("build")
        self.assertEqual(harness.read(outside), {"precious": b"p"})
        self.assertEqual(harness.read(self.package), {"a.sh": b"ours", "b.sh": b"ours"})

    def test_no_link_or_manifest_line_leads_a_removal_outside(self):
        self.write({"sub/a.temper": "", "sub/a.sh": "text"})
        self.probe("build")
        outside = (self.package / "sub").rename(self.root / ".moved")
        (self.package / "sub").symlink_to(outside)
        manifest = self.package.parent / ".tempest-manifest"
        mark = manifest.read_text().split()[0]
        manifest.write_text(f"{manifest.read_text()}{mark} ../../.moved/a.sh\n{mark} {outside}/a.sh\n")
        (self.root / "sub/a.sh").unlink()
        self.probe("build")
        self.assertEqual(harness.read(outside), {"a.sh": b"text"})

    def test_no_library_name_leads_outside(self):
        self.write({"a.sh": "a"})
        for name in ("../../escaped", str(self.root / "escaped"), ".."):
            with self.subTest(name):
                self.write({"config.temper.md": harness.config(name)})
                self.probe("build", status=1)
                self.assertEqual(
                    [path for path in self.root.rglob("a.sh") if self.package.parent not in path.parents],
                    [self.root / "a.sh"],
                )

    def test_a_write_that_fails_loses_nothing(self):
        self.write({"a.sh": "old a", "b.sh": "old b"})
        self.probe("build")
        self.write({"a.sh": "new a", "b.sh": "b" * 100_000})
        full = self.start("build", "-b", "probe", stderr=subprocess.PIPE, preexec_fn=fill_the_disk)
        self.assertIn(b"error: cannot write temper.out/probe/lib/b.sh", full.stderr.read())
        self.assertEqual(full.wait(), 1)
        self.assertEqual(harness.read(self.package), {"a.sh": b"new a", "b.sh": b"old b"})
        self.probe("build")
        self.assertEqual(harness.read(self.package), {"a.sh": b"new a", "b.sh": b"b" * 100_000})

    def test_a_new_package_appears_whole_or_not_at_all(self):
        self.write({"a.sh": "a", "b.sh": "b" * 100_000})
        full = self.start("build", "-b", "probe", stderr=subprocess.PIPE, preexec_fn=fill_the_disk)
        self.assertIn(b"error: cannot write temper.out/probe/lib/b.sh", full.stderr.read())
        self.assertEqual(full.wait(), 1)
        self.assertEqual(os.listdir(self.package.parent), [".tempest-manifest"])
        # What a killed build leaves, met first by a folder and then by a file.
        for text in ("a", "edited"):
            harness.write(self.package.parent, {".tempest-draft/sub/left.sh": "left"})
            self.write({"a.sh": text})
            self.probe("build")
            self.assertEqual(harness.read(self.package), {"a.sh": text.encode(), "b.sh": b"b" * 100_000})
            self.assertEqual(sorted(os.listdir(self.package.parent)), [".tempest-manifest", "lib"])

    def alternatives(self):
        """Two work roots whose outputs partly overlap, and what each must give."""
        versions = [version("a", range(15)), version("b", range(7, 22))]
        config = {"config.temper.md": harness.config("lib")}
        return [(harness.write(harness.scratch(), files | config), packaged(files)) for files in versions]

    def test_a_killed_build_leaves_whole_files_and_the_next_is_right(self):
        (old_root, old), (new_root, new) = self.alternatives()
        manifest = self.package.parent / ".tempest-manifest"
        self.probe("build", "-w", old_root, "-o", "temper.out")
        interrupted = 0
        for attempt in range(16):
            before = manifest.stat().st_size
            build = self.start("build", "-b", "probe", "-w", new_root, "-o", "temper.out")
            while manifest.stat().st_size == before and build.poll() is None:
                pass
            time.sleep(attempt * 0.001)
            build.kill()
            build.wait()
            left = harness.read(self.package)
            interrupted += left not in (old, new)
            self.assertEqual([name for name, text in left.items() if text not in (old.get(name), new.get(name))], [])
            self.probe("build", "-w", old_root, "-o", "temper.out")
            self.assertEqual(harness.read(self.package), old)
            self.assertFalse((self.package / "m21").exists())
        self.assertGreater(interrupted, 0)

    def test_builds_at_once_take_turns(self):
        alternatives = self.alternatives()
        builds = [self.start("build", "-b", "probe", "-w", root, "-o", "temper.out") for root, _ in alternatives * 4]
        self.assertEqual([build.wait() for build in builds], [0] * 8)
        self.assertIn(harness.read(self.package), [files for _, files in alternatives])

    def assert_rebuilds_exactly_when_an_input_changes(self, tool, files):
        names = ["odd $name #1/a.temper", "a|b;c/d'e&f.temper", 'g=h%(i):*/j"k\\l\t.temper']
        self.write(dict.fromkeys(names, ""))
        build = harness.write(harness.scratch(), files)

        def rebuilds():
            time.sleep(0.05)
            return "depfile" in harness.check(harness.tool(tool), cwd=build, env=self.env | {"PROBE": PROBE})

        self.assertEqual([rebuilds(), rebuilds()], [True, False])
        for path in (self.root / name for name in names):
            for change in (
                functools.partial(path.write_text, "// edited"),
                path.with_name("new.temper").touch,
                path.unlink,
            ):
                change()
                self.assertEqual([rebuilds(), rebuilds()], [True, False], change)

    def test_ninja_rebuilds_exactly_when_an_input_changes(self):
        rule = 'rule temper\n  command = "$$PROBE" build -b probe -w "$$ROOT" -o out --depfile d --stamp $out\n'
        self.assert_rebuilds_exactly_when_an_input_changes(
            "ninja", {"build.ninja": rule + "  depfile = d\nbuild stamp: temper\n"}
        )

    def test_make_rebuilds_exactly_when_an_input_changes(self):
        rule = 'out/probe/.tempest-manifest:\n\t"$$PROBE" build -b probe -w "$$ROOT" -o out --depfile d\n'
        self.assert_rebuilds_exactly_when_an_input_changes("make", {"Makefile": rule + "-include d\n"})

    def test_watch_follows_edits_new_files_and_errors(self):
        log = harness.scratch() / "log"
        self.write({"a.sh": "one"})
        with log.open("wb") as stream:
            self.start("watch", "-b", "probe", stderr=stream)
        for files, outcome in [
            ({}, "ok"),
            ({"a.sh": "two"}, "ok"),
            ({"bad.temper": "let = ;"}, "failed"),
            ({"bad.temper": ""}, "ok"),
        ]:
            rounds = log.read_text().count("watching") if files else 0
            harness.write(self.root / ".draft", files)
            for name in files:
                (self.root / ".draft" / name).rename(self.root / name)
            wait_until(lambda rounds=rounds: log.read_text().count("watching") > rounds)
            self.assertTrue(log.read_text().endswith(f"{outcome}; watching for changes\n"))
        self.assertEqual((self.package / "a.sh").read_text(), "two")
        time.sleep(1)
        self.assertEqual(log.read_text().count("watching"), 4)

    def test_watch_outlasts_a_file_that_is_missing_for_a_while(self):
        log = harness.scratch() / "log"
        with log.open("wb") as stream:
            self.start("watch", "-t", "main.temper", stdout=stream, stderr=stream)
        wait_until(lambda: "Tests passed: 0 of 0" in log.read_text())
        (self.root / "main.temper").unlink()
        wait_until(lambda: "does not exist" in log.read_text())
        self.write({"main.temper": 'test("back") {}'})
        wait_until(lambda: "Tests passed: 1 of 1" in log.read_text())
