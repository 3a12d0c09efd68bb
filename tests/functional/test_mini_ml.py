"""What mini_ml refuses, and how the lowering of matches scales."""

import re
import unittest

import harness
from functional.compiling import compiled, mini_ml, printed
from functional.shapes import Shapes


def source_file(text):
    return harness.write(harness.scratch(), {"main.ml": text}) / "main.ml"


def refusal(text):
    done = mini_ml("main.ml", cwd=source_file(text).parent)
    if (done.returncode, done.stdout) != (1, ""):
        raise AssertionError(f"exit code {done.returncode}: {done.stderr}")
    return done.stderr


class Mistakes(unittest.TestCase):
    def test_each_is_reported_at_its_place(self):
        for text, message in [
            ('let x = 1 + "a"', "1:13: error: this has the type `string`, where `int` is wanted"),
            ("let x = true + true", "1:9: error: this has the type `bool`, where `(int or float)` is wanted"),
            ("let f x = x x", "1:13: error: this has the type `'a -> 'b`, where `'a` is wanted"),
            ('let f g = g 1; g "a"', "1:18: error: this has the type `string`, where `int` is wanted"),
            ('let b = buffer_of []\nlet () = buffer_add b 1; buffer_add b "a"', "2:39: error: this has the type"),
            ("let x = not true 1", "1:18: error: this is one argument too many"),
            ("let x = y", "1:9: error: there is nothing called `y`"),
            ("let f x = match x with Some 1 -> 0 | None -> 1", "1:11: error: this `match` does not cover `Some(_)`"),
            ("let f (a, a) = a", "1:11: error: this pattern already binds `a`"),
            ("let x = Some", "1:9: error: `Some` has 1 fields"),
            ("type t = { a : int; b : int } let x = { a = 1 }", "1:39: error: this must give the field `b` once"),
            ("type t = A of 'a", "1:15: error: there is no type variable called `'a`"),
            ("let rec x = 1", "1:9: error: `let rec` defines only functions"),
            ("let x = 2147483648", "1:9: error: this number is out of range"),
            ("let x = (1", "1:11: error: expected `)`"),
            ("let x = 1 (* (* *)", "1:11: error: this comment has no end"),
            ("let x = " + "(" * 5000, "error: this is nested too deeply"),
        ]:
            with self.subTest(text[:60]):
                self.assertIn(message, refusal(text).split("\n")[0])

    def test_a_missing_file(self):
        done = mini_ml("absent.ml", cwd=harness.scratch())
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot read absent.ml", done.stderr)

    def test_a_match_is_refused_just_if_some_value_fits_no_arm(self):
        lines, incomplete, matches = [], set(), 0
        for seed in range(150):
            shapes = Shapes(seed)
            over = shapes.any_type()
            patterns = shapes.partition(over, 2)
            if shapes.chance(0.7):
                patterns[shapes.dice.randrange(len(patterns))] = shapes.pattern(over, 2)
            values = shapes.examples(over, 2)
            lines += [*shapes.lines, "let f x = match x with " + " | ".join(f"{one.text} -> 0" for one in patterns)]
            matches += 1
            if any(all(one.fits(value) is None for one in patterns) for value in values):
                incomplete.add(len(lines))
        reports = re.findall(r"^main.ml:(\d+):\d+: error: (.*)", refusal("\n".join(lines)), re.MULTILINE)
        self.assertEqual({int(line) for line, _ in reports}, incomplete)
        self.assertTrue(all("does not cover" in message for _, message in reports))
        self.assertTrue(matches / 5 < len(incomplete) < matches * 4 / 5)


class Scale(unittest.TestCase):
    def lowered_size(self, text, expected):
        program = compiled(source_file(text))
        self.assertEqual(printed(program), expected)
        backend = re.search(r"--backend TEXT:\{(?:interp,)?(\w+)", harness.check(harness.TEMPEST, "ir", "--help"))
        if not backend:
            self.skipTest("no back end is built")
        lowered = harness.tempest("ir", "-b", backend[1], "--after", "matches", program, cwd=program.parent)
        return len(harness.succeeded(lowered).split())

    def check_linear(self, make):
        small, medium, large = (self.lowered_size(*make(count)) for count in (100, 200, 400))
        self.assertLess(large - medium, 2.1 * (medium - small))

    def test_many_arms_that_overlap(self):
        def make(count):
            cases = " | ".join(f"C{index} of int" for index in range(count))
            arms = "".join(f" | C{n} a, _ when a > 0 -> a + {n} | _, C{n} 1 -> {n}" for n in range(count))
            calls = f"[f (C7 2) (C8 1); f (C9 0) (C{count - 1} 1); f (C0 0) (C0 0)]"
            text = f"type t = {cases}\nlet f x y = match x, y with{arms} | _ -> -1\n"
            return text + f"let () = iter (fun n -> print (string_of_int n)) {calls}", f"9\n{count - 1}\n-1\n"

        self.check_linear(make)

    def test_a_deep_pattern(self):
        def make(count):
            pattern = "".join(f"S (v{index}, " for index in range(count // 2)) + "_" + ")" * (count // 2)
            total = " + ".join(f"v{index}" for index in range(count // 2))
            text = "type t = Z | S of int * t\nlet rec ones n = if n = 0 then Z else S (1, ones (n - 1))\n"
            text += f"let f x = match x with {pattern} when {total} > 0 -> {total} | _ -> 0\n"
            return text + f"let () = print (string_of_int (f (ones {count}) + f (ones 9)))", f"{count // 2}\n"

        self.check_linear(make)
