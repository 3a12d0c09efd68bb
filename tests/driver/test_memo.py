"""`run` and `test` translate again whenever that could give something else, and only then."""

import shutil

import harness
from driver.probe import PROBE, ProbeTest

PASSING = 'echo \'<testsuite><testcase name="one"/></testsuite>\' > "$1"\n'


class Memo(ProbeTest):
    def setUp(self):
        super().setUp()
        self.env["PROBE_TRACE"] = "pure"
        self.memo = self.run_folder / ".tempest/memo"
        self.write({"main.sh": "echo first"})
        self.assert_translates_once("first\n")

    def outcome(self, *words):
        done = self.probe("run", *words)
        return done.stdout, done.stderr

    def assert_translates_once(self, printed, *words):
        self.assertEqual([self.outcome(*words), self.outcome(*words)], [(printed, "translating\n"), (printed, "")])

    def test_each_change_to_the_sources_counts(self):
        for files in (
            {"main.sh": "echo other"},
            {"main.temper": "let a = 1;"},
            {"main.temper": "let a = 2;"},
            {"sub/new.temper": ""},
            {"config.temper.md": harness.config("bil")},
        ):
            with self.subTest(files):
                self.write(files)
                self.assert_translates_once("other\n")
        (self.root / "sub").rename(self.root / "bus")
        self.assert_translates_once("other\n")

    def test_options_and_another_std_count(self):
        self.assert_translates_once("first\n", "--no-connected")
        std = harness.write(harness.scratch(), {"config.temper.md": harness.config("std")})
        for text in ("let a = 1;", "let a = 2;"):
            harness.write(std, {"json/json.temper": text})
            self.assert_translates_once("first\n", "--std", std)

    def test_another_build_of_the_command_counts(self):
        command = shutil.copy(PROBE, harness.scratch())

        def says():
            return harness.run(command, "run", "-b", "probe", cwd=self.root, env=self.env).stderr

        self.assertEqual([says(), says()], ["translating\n", ""])
        shutil.copy2(PROBE, command)
        self.assertEqual([says(), says()], ["translating\n", ""])

    def test_a_target_must_say_that_it_is_pure(self):
        self.env["PROBE_TRACE"] = "impure"
        self.assertEqual([self.outcome(), self.outcome()], [("first\n", "translating\n")] * 2)

    def test_edited_or_deleted_output_is_repaired(self):
        (self.run_folder / "lib/main.sh").write_text("echo wrong")
        self.assertEqual(self.outcome(), ("first\n", ""))
        shutil.rmtree(self.run_folder / "lib")
        self.assertEqual(self.outcome(), ("first\n", ""))

    def test_a_damaged_memo_is_not_believed(self):
        whole = self.memo.read_bytes()
        for damaged in (b"wrong".join(whole.rsplit(b"first", 1)), whole[:-9], b"", b"99999999999999999999:"):
            self.memo.write_bytes(damaged)
            self.assert_translates_once("first\n")
        self.memo.unlink()
        self.memo.mkdir()
        self.assertEqual(self.outcome(), ("first\n", "translating\n"))

    def test_diagnostics_are_shown_each_time(self):
        for source, label, status in (("let a = 99999999999;", "warn:", 0), ("let a = b;", "error:", 1)):
            self.write({"main.temper": source})
            for _ in range(2):
                self.assertIn(label, self.probe("run", status=status).stderr)

    def test_tests_are_run_and_counted_each_time(self):
        self.write({"main.temper": 'test("one") {}\ntest("two") {}', "main.sh": 'echo >> "$ROOT/runs"; ' + PASSING})
        first, second = (self.probe("test", status=1) for _ in range(2))
        self.assertEqual(first.stdout, "Test not run (probe): two\nTests passed: 1 of 2 (1 not run)\n")
        self.assertEqual((second.stdout, "translating\n" + second.stderr), (first.stdout, first.stderr))
        self.assertEqual((self.root / "runs").read_text(), "\n\n")
