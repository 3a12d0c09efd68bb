"""Child processes end with the driver, and their failures are never passes."""

import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path

import harness
from driver.probe import ProbeTest, wait_until

# A child and a grandchild that ignore polite requests to stop.
HANG = 'trap "" INT TERM HUP; sleep 600 & echo $$ $! > "$ROOT/.new"; mv "$ROOT/.new" "$ROOT/pids"; wait\n'
TWO_TESTS = 'test("first") { assert(true); }\ntest("second") { assert(true); }\n'
PASSES = '<testcase name="first"/><testcase name="second"/>'


def report(cases, status=0):
    return f"echo 'runner speaking'; echo '<testsuite>{cases}</testsuite>' > \"$1\"; exit {status}\n"


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Lifetimes(ProbeTest):
    def assert_all_gone(self):
        pids = (self.root / "pids").read_text().split()
        self.assertEqual(len(pids), 2)
        wait_until(lambda: not any(map(running, pids)), 10)

    def test_a_hung_test_times_out(self):
        self.write({"main.sh": "echo started; " + HANG, "main.temper": TWO_TESTS})
        done = self.probe("test", "--timeout", "1.5", status=1)
        self.assertIn("started\n", done.stderr)
        self.assertIn("timed out after 1.5 s", done.stderr)
        self.assertIn("Tests passed: 0 of 2 (2 not run)", done.stdout)
        self.assert_all_gone()

    def test_the_timeout_comes_from_the_environment(self):
        self.write({"step.sh": HANG, "main.sh": ""})
        self.env["TEMPEST_TIMEOUT"] = "2"
        self.assertIn("timed out after 2 s", self.probe("run", status=1).stderr)
        self.assert_all_gone()

    def test_children_die_with_the_driver(self):
        self.write({"main.sh": HANG})
        for cause in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            with self.subTest(cause.name):
                (self.root / "pids").unlink(missing_ok=True)
                driver = self.start("run", "-b", "probe", preexec_fn=restore_signals)
                wait_until((self.root / "pids").exists)
                driver.send_signal(cause)
                self.assertEqual(driver.wait(30), -cause)
                self.assert_all_gone()
        self.write({"main.sh": ""})
        self.probe("run")
        self.assertEqual(list((self.run_folder / ".tempest/scratch").iterdir()), [])

    def test_what_a_program_leaves_running_is_killed(self):
        self.write({"main.sh": HANG.replace("; wait", "")})
        self.probe("run")
        self.assert_all_gone()

    def test_endless_allocation_is_stopped(self):
        self.write({"main.sh": f'exec "{sys.executable}" -c "kept = [bytes(1 << 20) for _ in range(2000)]"\n'})
        self.env["TEMPEST_MEMORY_LIMIT"] = "200"
        self.assertIn("MemoryError", self.probe("run", status=1).stderr)

    def test_endless_allocation_on_the_interpreter_is_stopped(self):
        self.write(
            {
                "main.temper": 'var text = "x";\nlet all = new ListBuilder<String>();\n'
                'for (var i = 0; i < 16; ++i) { text = "${text}${text}"; }\n'
                'for (var i = 0; i < 40000; ++i) { all.add("${text}${i}"); }\n'
            }
        )
        self.env["TEMPEST_MEMORY_LIMIT"] = "200"
        self.assertIn("out of memory", self.tempest("run", status=1).stderr)

    def test_the_interpreter_obeys_fuel_and_timeout(self):
        self.write({"main.temper": 'console.log("started");\nwhile (true) {}\n'})
        self.assertIn("ran out of steps", self.tempest("run", "--fuel", "10_000", status=1).stderr)
        done = self.tempest("run", "--timeout", "2", status=1)
        self.assertEqual(done.stdout, "started\n")
        self.assertIn("timed out after 2 s", done.stderr)

    def test_a_test_that_runs_out_of_fuel_does_not_stop_the_others(self):
        self.write({"main.temper": 'test("spins") { while (true) {} }\n' + TWO_TESTS})
        done = self.tempest("test", "--fuel", "100,000", status=1)
        self.assertIn("Test failed (interp): spins - ran out of steps (each test may take 100000)", done.stdout)
        self.assertIn("Tests passed: 2 of 3\n", done.stdout)

    def test_a_running_program_does_not_block_a_build(self):
        self.write({"main.sh": HANG})
        self.start("run", "-b", "probe")
        wait_until((self.root / "pids").exists)
        self.probe("build", "--library", "lib")


def restore_signals():
    for cause in (signal.SIGINT, signal.SIGHUP):
        signal.signal(cause, signal.SIG_DFL)


class Results(ProbeTest):
    def setUp(self):
        super().setUp()
        self.write({"main.temper": TWO_TESTS})

    def test_standard_output_is_the_programs_alone(self):
        self.write({"step.sh": "echo compiling", "main.sh": "echo out; echo err >&2"})
        done = self.probe("run")
        self.assertEqual((done.stdout, done.stderr), ("out\n", "err\n"))
        self.assertEqual(self.probe("run", "-v").stdout, "out\n")

    def test_a_programs_failure_is_exit_code_one(self):
        self.write({"main.sh": "exit 101"})
        self.probe("run", status=1)
        self.write({"main.sh": "kill -KILL $$"})
        self.assertIn("stopped by a signal", self.probe("run", status=1).stderr)

    def test_each_target_has_a_summary_line(self):
        self.write({"main.sh": report(PASSES)})
        self.assertEqual(
            self.probe("test", "-b", "interp").stdout,
            "probe: Tests passed: 2 of 2\ninterp: Tests passed: 2 of 2\nTests passed: 4 of 4\n",
        )

    def test_a_failure_has_its_message(self):
        self.write(
            {"main.sh": report('<testcase name="first"/><testcase name="second"><failure message="no"/></testcase>', 1)}
        )
        done = self.probe("test", status=1)
        self.assertEqual((done.stdout, done.stderr), ("Test failed (probe): second - no\nTests passed: 1 of 2\n", ""))

    def test_what_did_not_run_fails_and_shows_the_runners_output(self):
        self.write({"main.sh": report(PASSES)})
        self.probe("test")
        for script, summary in {
            "echo runner speaking": "0 of 2 (2 not run)",
            "echo runner speaking; echo '<a' > \"$1\"": "0 of 2 (2 not run)",
            report('<testcase name="first"/><testcase name="first"/>'): "1 of 2 (1 not run)",
            report('<testcase name="first"/><testcase name="second"><skipped/></testcase>'): "1 of 2 (1 not run)",
            report(PASSES, status=3): "2 of 2",
        }.items():
            with self.subTest(script):
                self.write({"main.sh": script})
                done = self.probe("test", status=1)
                self.assertIn("runner speaking", done.stderr)
                self.assertTrue(done.stdout.endswith(f"Tests passed: {summary}\n"), done.stdout)

    def test_a_failed_step_stops_the_plan(self):
        self.write({"step.sh": "echo no such type; exit 4", "main.sh": report(PASSES)})
        done = self.probe("test", status=1)
        self.assertEqual(done.stderr, "no such type\nerror: probe: `sh` failed with exit status 4\n")
        self.assertEqual(done.stdout, "Tests passed: 0 of 2 (2 not run)\n")

    def test_a_missing_tool_says_what_to_install(self):
        self.write({"main.sh": ""})
        self.env["PATH"] = self.root
        self.assertEqual(
            self.probe("run", status=1).stderr,
            "error: `sh` was not found; install a POSIX shell, or set TEMPEST_PROBE_SHELL to its path\n",
        )
        self.env["TEMPEST_PROBE_SHELL"] = "/bin/sh"
        self.probe("run")

    def test_no_shell_reads_a_path(self):
        self.write({"main.sh": "echo ran"})
        self.assertEqual(self.probe("run", "-o", "a b; touch x $(touch y) 'é").stdout, "ran\n")
        self.assertEqual(list(self.root.rglob("[xy]")), [])

    def test_only_a_terminal_gets_colour_and_progress(self):
        self.write({"step.sh": "sleep 2; exit 1", "main.sh": ""})
        self.env.update(TERM="xterm", NO_COLOR="")
        self.assertNotIn("\x1b", self.probe("run", status=1).stderr)
        ours, theirs = pty.openpty()
        self.start("run", "-b", "probe", stderr=theirs).wait(60)
        os.write(theirs, b"<end>")
        shown = b""
        while b"<end>" not in shown:
            shown += os.read(ours, 4096)
        os.close(ours)
        os.close(theirs)
        self.assertRegex(shown, rb"probe: stepping \(\d+ s\)\r\x1b\[K\x1b\[1;31merror")


class Cache(ProbeTest):
    def setUp(self):
        super().setUp()
        self.write({"main.sh": 'cat "$2/made"', "cached.sh": self.builder("one")})

    def builder(self, word):
        return f'echo built >> "$ROOT/builds"; sleep 0.3; echo {word} >> made; test ! -e "$ROOT/broken"\n'

    def builds(self):
        return len((self.root / "builds").read_text().split())

    def test_runs_at_once_build_it_once(self):
        runs = [self.start("run", "-b", "probe", "-o", f"out{n}", stdout=subprocess.PIPE) for n in range(4)]
        self.assertEqual([(run.stdout.read(), run.wait()) for run in runs], [(b"one\n", 0)] * 4)
        self.assertEqual(self.builds(), 1)

    def test_it_is_keyed_by_content(self):
        for word in ("one", "two", "one"):
            self.write({"cached.sh": self.builder(word)})
            self.assertEqual(self.probe("run").stdout, word + "\n")
        self.assertEqual(self.builds(), 2)

    def test_a_failed_build_is_done_again_from_nothing(self):
        self.write({"broken": ""})
        self.probe("run", status=1)
        (self.root / "broken").unlink()
        self.assertEqual(self.probe("run").stdout, "one\n")

    def test_what_is_long_unused_is_removed(self):
        self.probe("run")
        [key] = Path(self.env["TEMPEST_CACHE"]).rglob(".tempest-key")
        os.utime(key, (0, time.time() - 40 * 24 * 3600))
        self.write({"cached.sh": self.builder("two")})
        self.probe("run")
        self.assertFalse(key.parent.exists())

    def test_a_run_needs_no_cache(self):
        self.env["TEMPEST_CACHE"] = harness.write(harness.scratch(), {"file": ""}) / "file/cache"
        self.assertEqual(self.probe("run").stdout, "one\n")
