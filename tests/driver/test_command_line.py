"""Commands, exit codes, and which files are read and how."""

import json
import re

import harness
from driver.probe import ProbeTest

LITERATE = """# Title

twice doubles a number.

    export let twice(n: Int): Int {

A function may span blocks.

      n * 2
    }

```temper
console.log("é ${twice(21)}");
```

```js
console.log("not Temper");
```

> Quoted:
>
>     console.log("quoted");

- In a list:

      console.log("listed");

The end.

    console.log("last");
"""


def says(word):
    return f'console.log("{word}");\n'


class Commands(ProbeTest):
    def test_usage_errors_are_exit_code_two(self):
        for words in (
            [],
            ["bild"],
            ["build", "-b", "cobol"],
            ["build", "-b", "interp"],
            ["test", "--fuel", "-1"],
            ["run", "--timeout", "soon"],
            ["run", "-b", "interp", "-b", "probe"],
            ["run", "absent.temper"],
            ["test", "-w", ".", "."],
            ["check", "-w", "absent"],
            ["ir", "--after", "absent"],
        ):
            with self.subTest(words):
                done = self.tempest(*words, status=2)
                self.assertEqual(done.stdout, "")
                self.assertNotEqual(done.stderr, "")

    def test_version_and_help(self):
        self.assertRegex(self.tempest("--version").stdout, r"\Atempest \d+\.\d+\.\d+( \(\w+(, modified)?\))?\n\Z")
        self.assertIn("--depfile", self.tempest("help", "build").stdout)
        self.assertIn("pipelines", self.tempest("-h").stdout)

    def test_init_makes_a_library_that_runs_and_passes(self):
        folder = harness.scratch() / "My coolLib"
        self.tempest("init", "-o", folder)
        made = harness.read(folder)
        self.assertEqual(list(made), ["src/config.temper.md", "src/my-cool-lib.temper.md"])
        self.assertEqual(self.tempest("run", "-w", folder, "--library", "my-cool-lib").stdout, "Hello, world!\n")
        self.assertEqual(self.tempest("test", folder).stdout, "Tests passed: 1 of 1\n")
        self.assertIn("already exists", self.tempest("init", "-o", folder, status=1).stderr)
        self.assertIn("already exists", self.tempest("init", status=1).stderr)
        self.assertEqual(harness.read(folder), made)

    def test_check_writes_nothing_and_places_errors_from_the_current_folder(self):
        self.write({"sub/a.temper": "\nlet a = absent;\n"})
        self.assertRegex(self.probe("check", status=1).stderr, r"\Asub/a.temper:2:9: error: ")
        self.assertRegex(self.tempest("check", cwd="sub", status=1).stderr, r"\Aa.temper:2:9: error: ")
        self.assertFalse((self.root / "temper.out").exists())

    def test_an_error_is_shown_once(self):
        self.write({"main.temper": "let a = absent;\n"})
        self.assertEqual(self.probe("build", status=1).stderr.count("error:"), 1)

    def test_an_import_from_outside_the_work_root_names_the_setting(self):
        root = harness.write(
            harness.scratch(),
            {f"{name}/config.temper.md": harness.config(name) for name in "ab"} | {"a/a.temper": "export let n = 1;"},
        )
        for path, is_outside in ("a", True), ("../a", True), ("./absent", False), ("std/absent", False):
            with self.subTest(path):
                harness.write(root, {"b/b.temper": f'let {{ n }} = import("{path}");'})
                self.assertEqual("`libraryPaths`" in self.tempest("check", cwd=root / "b", status=1).stderr, is_outside)
                self.tempest("check", "-w", "..", cwd=root / "b", status=0 if is_outside else 1)

    def test_a_test_that_bubbles_shows_where(self):
        source = [
            "let parse(text: String): Int throws Bubble {",
            "  text.toInt32()",
            "}",
            'test("bubbles") {',
            '  assert((parse("handled") orelse 0) == 0);',
            '  assert(parse("not handled") == 0);',
            "}",
            'test("fails") { assert((parse("handled") orelse 0) == 1) { "why" } }',
        ]
        self.write({"main.temper": "\n".join(source)})
        self.assertRegex(
            self.tempest("test", status=1).stdout,
            r"\ATest failed \(interp\): bubbles - Bubble\n"
            r"  at parse \(main.temper:2:\d+\)\n  at .* \(main.temper:6:\d+\)\n"
            r"Test failed \(interp\): fails - why\n  at the test \(main.temper:8:1\)\nTests passed: 0 of 2\n\Z",
        )

    def test_run_needs_one_library(self):
        self.write({"b/config.temper.md": harness.config("other"), "b/b.temper": says("other")})
        self.assertIn("--library", self.tempest("run", status=2).stderr)
        self.assertIn("absent", self.tempest("run", "--library", "absent", status=1).stderr)
        self.assertEqual(self.tempest("run", "--library=other").stdout, "other\n")

    def test_json_log(self):
        self.write({"main.temper": '// 😀\nlet f(): Int { absent }\ntest("t") { assert(false) { "why" } }\n'})
        done = self.tempest("test", "--logformat", "json", status=1)
        self.assertEqual(done.stdout, "")
        problem, failure, summary, last = map(json.loads, done.stderr.splitlines())
        self.assertEqual((problem["level"], problem["template"]), ("error", "UndeclaredName"))
        self.assertEqual(problem["pos"], {"loc": "main.temper", "left": 21, "right": 27, "line": 2, "column": 16})
        self.assertEqual((failure["template"], failure["values"]), ("TestFailed", ["interp", "t", "why"]))
        self.assertEqual((summary["template"], summary["values"]), ("TestSummaryAllRun", [0, 1]))
        self.assertEqual(last, {"task": "Test", "ok": False})

    def test_a_panic_shows_its_line(self):
        self.write({"main.temper": "let items = [1];\nconsole.log(items[3].toString());\n"})
        self.assertIn("main.temper:2", self.tempest("run", status=1).stderr)

    def test_printed_ir_runs(self):
        self.write({"main.temper": says("hello")})
        self.write({"hello.tmpl": self.tempest("ir").stdout})
        self.assertEqual(self.tempest("run", "hello.tmpl").stdout, "hello\n")
        self.write({"hello.tmpl": "(nonsense"})
        self.assertRegex(self.tempest("run", "hello.tmpl", status=1).stderr, r"\Ahello.tmpl:1:\d+: error: ")

    def test_ir_can_be_printed_after_each_pass(self):
        self.write({"main.temper": says("hello")})
        lines = self.tempest("pipelines").stdout.splitlines()
        self.assertEqual(lines[-1], "probe:")
        for line in lines:
            backend, passes = line.split(":")
            for name in passes.split():
                self.assertIn('"hello"', self.tempest("ir", "-b", backend, "--after", name).stdout)


class Inputs(ProbeTest):
    def test_variants_of_a_file_give_the_same_program(self):
        variants = {
            "clean": LITERATE,
            "CRLF": LITERATE.replace("\n", "\r\n"),
            "CR": LITERATE.replace("\n", "\r"),
            "byte-order mark": "\ufeff" + LITERATE,
            "byte-order mark before code": "\ufeff    let unused = 1;\n\n" + LITERATE,
            "tabs": LITERATE.replace("\n    ", "\n\t"),
            "no final newline": LITERATE.rstrip("\n"),
        }
        for name, text in variants.items():
            with self.subTest(name):
                root = harness.scratch() / "a é"
                config = harness.config("lib").replace("\n", "\r\n" if name == "CRLF" else "\n")
                harness.write(root, {"config.temper.md": config, "b ü.temper.md": text})
                for words in (["-w", root, "--library", "lib"], [root / "b ü.temper.md"]):
                    done = self.tempest("run", *words)
                    self.assertEqual((done.stdout, done.stderr), ("é 42\nlisted\nlast\n", ""))

    def test_invalid_utf8_names_its_file(self):
        for name in ("bad.temper", "bad.temper.md", "bad.tmpl"):
            with self.subTest(name):
                self.write({name: b'"caf\xe9"\n'})
                self.assertRegex(self.tempest("check", name, status=1).stderr, rf"\A{name}:.*UTF-8")

    def test_utf16_and_utf32_are_refused_with_or_without_a_mark(self):
        for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            for name, text in {"a.temper.md": "上\n\n    " + says("a"), "a.temper": says("a")}.items():
                with self.subTest(f"{name} in {encoding}"):
                    self.write({name: text.encode(encoding)})
                    self.assertRegex(self.tempest("run", name, status=1).stderr, rf"\A{name}:1:1: error: .*UTF-16")

    def test_an_ending_in_capitals_is_not_passed_over(self):
        self.write({"sub/a.temper.MD": "    " + says("a")})
        for words in ([], ["sub/a.temper.MD"]):
            self.assertIn("rename sub/a.temper.MD", self.tempest("run", *words, status=1).stderr)

    def test_a_long_flat_sum_runs(self):
        self.write({"main.temper": f"var one = 1;\nconsole.log(({' + '.join(['one'] * 20_000)}).toString());\n"})
        self.assertEqual(self.tempest("run").stdout, "20000\n")

    def test_endless_nesting_is_refused_briefly_under_a_memory_cap(self):
        for opening in ("(", "[", "{", "-", "f(", "if (true) {", '"${', "fn () {"):
            with self.subTest(opening):
                self.write({"main.temper": "let a = " + f"{opening} " * 200_000})
                done = harness.run("sh", "-c", 'ulimit -v 2097152; exec "$0" check', harness.TEMPEST, cwd=self.root)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, r"\Amain.temper:1:\d+: error: ")
                self.assertLess(len(done.stderr), 20_000)

    def test_the_work_root_is_the_nearest_with_output_or_else_the_farthest_with_a_config(self):
        self.write(
            {
                "main.temper": 'test("outer") {}',
                "in/config.temper.md": harness.config("inner"),
                "in/deep/a.temper": 'test("inner") {}',
            }
        )
        self.assertEqual(self.tempest("test", cwd="in/deep").stdout, "Tests passed: 2 of 2\n")
        (self.root / "in/temper.out").mkdir()
        self.assertEqual(self.tempest("test", cwd="in/deep").stdout, "Tests passed: 1 of 1\n")
        self.assertEqual(self.tempest("test", "in/deep").stdout, "Tests passed: 1 of 1\n")
        self.assertIn("tempest init", self.tempest("test", "-w", "in/deep", status=1).stderr)

    def test_ignore_files_and_their_precedence(self):
        names = [
            "by-repository",
            "by-git",
            "restored",
            "by-user",
            "restored-by-user",
            "plain",
            ".hidden/a",
            "temper.keep/a",
        ]
        self.write({f"work/{name}.temper": says(name) for name in names})
        self.write(
            {
                ".git/HEAD": "",
                ".gitignore": "/work/by-repository.temper\n",
                "work/config.temper.md": harness.config("work"),
                "work/.gitignore": "by-git.*\r\nrestored*\r\n",
                "work/.temperignore": "!restored.temper\n",
                "extra": "work/by-user.temper\n!restored-by-user.temper\n",
            }
        )
        self.assertEqual(self.tempest("run", "-w", "work").stdout.split(), ["by-user", "plain", "restored"])
        self.assertEqual(
            self.tempest("run", "-w", "work", "-ign", "extra").stdout.split(), ["plain", "restored-by-user", "restored"]
        )

    def test_what_git_ignores_is_not_read(self):
        git, home = harness.tool("git"), harness.scratch()
        self.env |= {"HOME": home, "XDG_CONFIG_HOME": home / "settings", "GIT_CONFIG_NOSYSTEM": "1"}
        names = ["a", "b/a", "b/c/a", "b/c/d", "b\\/e", "stars/x/y", "stars-too", "kept/a"]
        names += ["excluded", "restored", "own", "other"]
        sources = {f"{name}.temper": f'test("{index}") {{}}' for index, name in enumerate(names)}
        sources[".gitignore"] = "***/a.temper\n!/kept/****\nstars/***\n!restored.temper\nb\\\\  \n"
        harness.check(git, "init", "--quiet", cwd=self.root, env=self.env)
        self.write(sources | {".git/info/exclude": "/excluded.temper\nrestored.temper\n"})
        harness.write(home, {"settings/git/ignore": "own.*\n", "my list": "other.*\n"})

        def assert_reads(folder, *wanted):
            listed = harness.check(git, "ls-files", "-z", "--others", "--exclude-standard", cwd=folder, env=self.env)
            by_git = {path.removesuffix(".temper") for path in listed.split("\0")} & set(names)
            passed = re.findall(r"Test passed \(interp\): (\d+)", self.tempest("test", "-v", "-w", folder).stdout)
            self.assertEqual({names[int(index)] for index in passed}, by_git)
            self.assertEqual(by_git, {"b/c/d", "stars-too", "restored", "kept/a", *wanted})

        assert_reads(self.root, "other")
        harness.write(home, {".gitconfig": '[user]\nname = n\nemail = e\n[Core]\n\texcludesFile = "~/my list" # why\n'})
        assert_reads(self.root, "own")
        linked = harness.scratch() / "linked"
        for words in (["add", "config.temper.md"], ["commit", "--message=m"], ["worktree", "add", linked]):
            harness.check(git, *words, cwd=self.root, env=self.env)
        assert_reads(harness.write(linked, sources), "own")

    def test_links_bring_in_outside_folders_once_and_never_loop(self):
        outside = harness.write(harness.scratch(), {"a.temper": 'test("outside") {}'})
        self.write({"main.temper": 'test("inside") {}'})
        for link, target in {
            self.root / "loop": self.root,
            self.root / "one": outside,
            self.root / "two": outside,
            outside / "back": self.root,
            self.root / ".#main.temper": "nowhere",
        }.items():
            link.symlink_to(target)
        self.assertEqual(self.tempest("test").stdout, "Tests passed: 2 of 2\n")

    def test_a_regex_literal_is_built_once(self):
        loop = 'var n = 0; for (var i = 0; i < 2000; ++i) { if (/^a|[b-y]+(z|\\d){2,3}$/.found("a")) { n += 1; } }'
        self.write({"main.temper": loop + "console.log(n.toString());"})
        self.assertEqual(self.tempest("run", "--fuel", "300000").stdout, "2000\n")

    def test_a_regex_takes_steps_in_proportion_to_the_text(self):
        source = r"""
            let { repeat } = import("tempest/strings");
            let text = "a".repeat(10000);
            console.log("${/(?key=\w+)\d/.found(text)} ${/a.*?\d/.found(text)} ${/a*\d|a/.split(text).length}");
        """
        self.write({"main.temper": source})
        self.assertEqual(self.tempest("run", "--fuel", "50000000").stdout, "false false 10001\n")

    def test_a_regex_literal_needs_only_its_own_nodes_from_a_replaced_std(self):
        nodes = "export class CodePoints(public value: String) { public compiled(): String { value } }"
        std = harness.write(harness.scratch(), {"config.temper.md": harness.config("std"), "regex/r.temper": nodes})
        self.write({"main.temper": "console.log(/abc/);"})
        self.assertEqual(self.tempest("run", "--std", std).stdout, "abc\n")

    def test_std_can_be_replaced(self):
        std = harness.write(
            harness.scratch(), {"config.temper.md": harness.config("std"), "x/x.temper": "export let x = 7;"}
        )
        self.write({"main.temper": 'let { x } = import("std/x");\nconsole.log(x.toString());'})
        self.assertEqual(self.tempest("run", "--std", std).stdout, "7\n")
