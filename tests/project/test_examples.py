"""Each example does what the docs say, and the builder's programs run alike on every target."""

import unittest

import harness
from project.test_docs import blocks

EXAMPLES = harness.ROOT / "examples"
PROGRAMS = harness.BUILD / "examples"
FORMULAS = harness.BUILD / "tests/unit/embedding/sanitized-formulas"
SEVEN = ["cpp", "csharp", "java", "js", "lua", "py", "rust"]
TARGETS = [name for name in SEVEN if f"{name}:" in harness.check(harness.TEMPEST, "pipelines").split()]


def output_of(*words, cwd):
    return harness.succeeded(harness.tempest(*words, cwd=cwd))


class Builder(unittest.TestCase):
    def test_custom_node(self):
        _, built, lowered = harness.check(PROGRAMS / "custom-node").split("(tempest 1)")
        self.assertIn("(repeat 2", built)
        self.assertIn("(for_range _ (turn :synthetic) 0 2", lowered)
        self.assertTrue(lowered.endswith(")\nhip\nhip\nhooray\n"), lowered)

    def test_the_whole_builder_on_every_target(self):
        text = harness.check(harness.BUILD / "tests/unit/embedding/builder-sample")
        root = harness.write(harness.scratch(), {"sample.tmpl": text})
        expected = (harness.TESTS / "unit/embedding/sample.txt").read_text()
        for target in ["interp", *TARGETS]:
            with self.subTest(target):
                place = SEVEN.index(target) + 1 if target in SEVEN else 0
                output = output_of("run", "-b", target, "--library", "sample", "sample.tmpl", cwd=root)
                self.assertEqual(output, expected.replace("target 0", f"target {place}"))
        self.assertEqual(harness.tempest("test", "sample.tmpl", cwd=root).returncode, 0)

    def test_a_host_call_names_only_its_own_parameters(self):
        text = '(tempest 1)\n(function f [(n Int32)] :exported :connected :attribute "call.py" "print($0, $1)")'
        root = harness.write(harness.scratch(), {"f.tmpl": text})
        done = harness.run(PROGRAMS / "traced-tempest", "check", "-b", "py", "f.tmpl", cwd=root)
        self.assertEqual(done.returncode, 1)
        self.assertIn("f.tmpl:2:1: error: `f` has no parameter `$1`", done.stderr)


class Formulas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = harness.work_root(EXAMPLES / "formulas") / "formulas"
        harness.check(FORMULAS, "geometry.formulas", "out", cwd=cls.root)

    def compile(self, text):
        root = harness.write(harness.scratch(), {"bad.formulas": text})
        return harness.run(FORMULAS, "bad.formulas", "out", cwd=root)

    def test_it_writes_the_packages_that_the_driver_runs(self):
        self.assertEqual(sorted(path.name for path in (self.root / "out").iterdir() if path.is_dir()), SEVEN)
        self.assertEqual(output_of("run", "out/geometry.tmpl", cwd=self.root), "5.0\n78.125\n")
        for target in TARGETS:
            with self.subTest(target):
                output = output_of("run", "-b", target, "-o", "ran", "out/geometry.tmpl", cwd=self.root)
                self.assertEqual(output, "5.0\n78.125\n")
                output_of("build", "-b", target, "-o", "built", "out/geometry.tmpl", cwd=self.root)
                ours, drivers = (harness.read(self.root / folder / target) for folder in ("out", "built"))
                # A source map has the source's text, which the text form leaves out.
                differing = [name for name, text in ours.items() if text != drivers.get(name)]
                self.assertEqual([name for name in differing if not name.endswith(".map")], [])

    def test_python_imports_it_as_the_tutorial_says(self):
        [commands] = [block for block in blocks("tutorial.md", "sh") if "PYTHONPATH" in block]
        self.assertEqual(harness.check("sh", "-c", commands.splitlines()[-1], cwd=self.root), "12.5\n")

    def test_names_and_comments_reach_each_target(self):
        for target in SEVEN:
            with self.subTest(target):
                text = b"".join(harness.read(self.root / "out" / target / "geometry").values()).decode()
                self.assertRegex(text, r"\b(circle_area|[cC]ircleArea)\b")
                self.assertIn("The area of a circle, roughly.", text)

    def test_places_reach_a_source_map(self):
        maps = [text for name, text in harness.read(self.root / "out/js").items() if name.endswith(".map")]
        self.assertIn(b"geometry.formulas", b"".join(maps))

    def test_the_validator_reports_at_the_compilers_places(self):
        [report] = [block for block in blocks("tutorial.md", "text") if "error" in block]
        done = self.compile("= 3 hypot\n")
        self.assertEqual((done.returncode, done.stderr), (1, report))

    def test_the_compilers_own_reports(self):
        done = self.compile("= 1\nf x = x wide +\n")
        self.assertEqual(done.returncode, 1)
        self.assertIn(
            "bad.formulas:2:9: error: `wide` is not defined\n  2 | f x = x wide +\n    |         ^~~~\n", done.stderr
        )

    def test_nesting_on_an_ordinary_stack(self):
        def nested(depth):
            return self.compile("f x = " + "x " * (depth + 1) + "- " * depth + "\n")

        harness.succeeded(nested(1000))
        self.assertIn("error: this is nested more than 6000 deep", nested(6100).stderr)


class CustomPipeline(unittest.TestCase):
    def traced(self, *words):
        source = (
            "let spare(): Int { 1 }\nexport let addOne(n: Int): Int { n + 1 }\nconsole.log(addOne(1).toString());\n"
        )
        root = harness.write(harness.scratch(), {"a.temper": source})
        return harness.run(PROGRAMS / "traced-tempest", *words, cwd=root), root

    def test_its_passes_run(self):
        done, root = self.traced("run", "-b", "py", "a.temper")
        self.assertEqual(harness.succeeded(done), "addOne\n2\n")
        self.assertRegex(done.stderr, r"a\.temper:1:\d+: warn: nothing uses `spare`")
        self.assertIn(b"def addOne(", b"".join(harness.read(root / "temper.out/.run-py").values()))

    def test_its_profile_has_no_generators(self):
        program, out = harness.TESTS / "programs/generator-with-recovery", harness.scratch()
        done = harness.run(PROGRAMS / "traced-tempest", "run", "-b", "py", "-w", program, "-o", out)
        self.assertEqual(harness.succeeded(done), (program / "expected.txt").read_text())
        code = b"".join(harness.read(out / ".run-py" / program.name).values())
        self.assertIn(b"def ", code)
        self.assertNotRegex(code, rb"(?m)^\s*yield\b")

    def test_the_tools_show_its_passes(self):
        passes = harness.succeeded(self.traced("pipelines", "-b", "py")[0]).split()
        self.assertEqual(passes[passes.index("errors") + 1], "tracing")
        self.assertEqual([name for name in passes if "prune" in name], ["loud_prune"])
        for after, count in (("errors", 0), ("tracing", 1)):
            text = harness.succeeded(self.traced("ir", "-b", "py", "--after", after, "a.temper")[0])
            self.assertEqual(text.count('(op log "addOne")'), count)


class Perl(unittest.TestCase):
    def perl(self, *words):
        harness.tool("perl")
        return harness.run(PROGRAMS / "perl-tempest", *words, "-b", "perl", "-o", harness.scratch())

    def test_it_is_short(self):
        self.assertLess(sum(path.read_text().count("\n") for path in (EXAMPLES / "perl").glob("*.[ch]pp")), 400)

    def test_the_sample_prints_what_the_interpreter_does(self):
        sample = EXAMPLES / "perl/sample.temper"
        done = self.perl("run", sample)
        self.assertEqual((harness.succeeded(done), done.stderr), (output_of("run", sample, cwd=harness.scratch()), ""))
        self.assertIn("square of 4\ndot of 0\n8, 16, 111\n", done.stdout)

    def test_its_profile_gains_the_shared_optimisations(self):
        def script(*options):
            output = harness.scratch()
            sample = EXAMPLES / "perl/sample.temper"
            harness.check(PROGRAMS / "perl-tempest", "build", "-b", "perl", sample, "-o", output, *options)
            return next(output.rglob("main.pl")).read_text()

        self.assertIn("$shapes->[$i]", script())
        self.assertIn("item($shapes, $i)", script("--no-optimise"))

    def test_each_program_is_right_or_refused(self):
        ran = 0
        for program in harness.folders("programs"):
            with self.subTest(program.name):
                done = self.perl("run", "-w", program)
                if done.returncode == 0:
                    self.assertEqual(done.stdout, (program / "expected.txt").read_bytes().decode())
                    ran += 1
                else:
                    self.assertRegex(done.stderr, "error: (the Perl back end cannot|this target has no spelling)")
                    self.assertEqual(done.stdout, "")
        self.assertGreater(ran, 5)
