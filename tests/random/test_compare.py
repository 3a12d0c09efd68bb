"""The model gives the language's answers. The comparison finds the faults that are planted, and names their seeds."""

import contextlib
import io
import re
import unittest
from unittest import mock

import harness
import model
from compare import Run, case_of, compare, faults, files_of, on_target
from suspects import seeds_blamed_by
from vocabulary import MARK

CASES = [case_of(seed) for seed in range(20, 28)]


def printed_by(source):
    return model.output_of({"one/main.temper": source}, "one")


class Model(unittest.TestCase):
    def test_effects_in_initialisers_and_constructors(self):
        source = """
            class Square {
              public var errors: Int = 0;
              public port: Int = "x".toInt32() orelse do { errors += 1; 80 };
              public width: Int;
              public height: Int;
              public constructor(size: Int) { this.height = this.width = size; }
            }
            let square = new Square(3);
            console.log("${square.errors} ${square.port} ${square.width} ${square.height}");
        """
        self.assertEqual(printed_by(source), "1 80 3 3\n")

    def test_a_private_member_is_not_overridden(self):
        source = """
            interface Base { private check(): Int { 1 } public run(): Int { check() } }
            class Leaf extends Base { public check(): Int { 2 } }
            console.log("${new Leaf().run()} ${new Leaf().check()}");
        """
        self.assertEqual(printed_by(source), "1 2\n")

    def test_a_comparison_of_two_signs_sorts_stably(self):
        for otherwise in ("0", "-1"):
            compare = f"if (a % 10 > b % 10) {{ 1 }} else {{ {otherwise} }}"
            source = f'console.log([25, 13, 15, 3].sorted {{ a, b => {compare} }}.join(",") {{ each => "${{each}}" }});'
            self.assertEqual(printed_by(source), "13,3,25,15\n")

    def test_numbers(self):
        source = 'console.log("${0x80000000 / -1} ${-5 % 3} ${-1i64 >>> 127} ${(-0.5).round()} ${1e7} ${NaN == NaN}");'
        self.assertEqual(printed_by(source), "-2147483648 -2 1 -0.0 1.0e+7 true\n")

    def test_what_it_does_not_know_is_an_error(self):
        self.assertRaises(KeyError, printed_by, "console.log(1.0.cos().toString());")


class WrongInterpreter(unittest.TestCase):
    def report(self):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            is_right = compare(range(43, 49), 6, {"interp": on_target("interp")}, most_faults=1)
        return is_right, printed.getvalue()

    def test_one_that_mistakes_an_operator_is_caught(self):
        real = harness.tempest

        def mistaken(*words, cwd):
            for path in cwd.rglob("seed*.temper"):
                path.write_text(path.read_text().replace(" - ", " + "))
            return real(*words, cwd=cwd)

        is_right, report = self.report()
        self.assertTrue(is_right, report)
        with mock.patch("harness.tempest", mistaken):
            is_right, report = self.report()
        self.assertFalse(is_right)
        self.assertRegex(report, r"\Aseed 4\d differs on interp: line \d+ is '.*', and must be '.*'\n")


class Faults(unittest.TestCase):
    def faults_with(self, spoil):
        """`spoil` turns a right output into a run."""
        self.runs = 0

        def runner(root):
            self.runs += 1
            present = [case for case in CASES if (root / f"sample/seed{case.seed}.temper").exists()]
            return [spoil("".join(f"{MARK}{case.seed}\n{case.output}" for case in present))]

        return list(faults(CASES, runner))

    def test_a_program_depends_on_its_seed_alone(self):
        self.assertLessEqual(case_of(23).files.items(), files_of(CASES).items())

    def test_other_output(self):
        found = self.faults_with(lambda output: Run("mock", output.replace(f"{MARK}22\n", f"{MARK}22\nextra\n")))
        first_line = CASES[2].output.split("\n")[0]
        self.assertEqual(found, [f"seed 22 differs on mock: line 1 is 'extra', and must be {first_line!r}"])

    def test_output_that_stops_early(self):
        def crash(output):
            before, mark, _ = output.partition(f"{MARK}25\n")
            return Run("mock", before + mark, "crashed" if mark else "")

        self.assertEqual(self.faults_with(crash), ["seed 25 fails on mock: crashed"])
        self.assertEqual(self.runs, 3)

    def refusing(self, message):
        return self.faults_with(lambda output: Run("mock", "", message) if f"{MARK}26\n" in output else Run("", output))

    def test_an_error_without_a_position(self):
        self.assertEqual(self.refusing("refused"), ["seed 26 fails on mock: refused"])

    def test_an_error_with_a_position_needs_no_search(self):
        message = "sample/seed26.temper:1:1: error: refused"
        self.assertEqual(self.refusing(message), [f"seed 26 fails on mock: {message}"])
        self.assertEqual(self.runs, 3)

    def test_positions_in_generated_code(self):
        code = "fn main_of7() {\n}\nfn run_a_of_8() {\n  wrong\n}\nfn main_of9() {\n}\n"
        root = harness.write(harness.scratch(), {"out/sample/mod.rs": code, "out/ThingOf5.cs": "\n"})
        errors = "error: no\n --> ./sample/mod.rs:4:3\nwarning: hm\n --> ./sample/mod.rs:2:1\nThingOf5.cs(1,1): error"
        self.assertEqual(seeds_blamed_by(errors, root), {5, 8})

    def test_a_limit_that_only_a_batch_meets(self):
        found = self.faults_with(
            lambda output: Run("mock", output, "too large" if len(re.findall(MARK, output)) == len(CASES) else "")
        )
        self.assertEqual(found, ["seeds 20 to 27 fail only together, on mock: too large"])


if __name__ == "__main__":
    unittest.main()
