"""Names that a target has a use of its own for, given to everything that has a name. TEMPEST_BACKEND names the target.

Each name stands for a number, and the program adds the numbers up, so a name that reaches the wrong thing shows.
TEMPEST_NAMES gives other names to try, with blanks between them.
"""

import os
import re
import unittest
from pathlib import Path

import harness

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")

GENERATED = "main init index test tests lib mod src program core temper Global Library support _bundled"
NATIVE = "int auto math time errno signal string stdio size_t int32 clock NULL EOF FILE linux free exit header type"
DOTNET = (
    "system System Math list List Random Task option Option Seq Array string object Microsoft TemperLang Logging "
    "Equals ToString GetType Dispose Item Value value namespace base Some Ok Error Result Async Core Tuple Unchecked "
    "file"
)
NODE = (
    "then fs node_modules dist package constructor prototype __proto__ name length toString valueOf toJSON string "
    "number any never unknown object symbol bigint boolean undefined Object Array Symbol Promise Record readonly "
    "keyof infer type arguments eval default exports require globalThis"
)
TARGETS_OWN = {
    "interp": "",
    "c": NATIVE,
    "llvm": NATIVE,
    "cpp": NATIVE + " std vector list memory namespace template final make all install Str Shared self",
    "csharp": DOTNET,
    "fsharp": DOTNET,
    "go": "func go range type map len min max nil error string any int32 iota err got ok math testing internal vendor "
    "testdata v2 con String Error Load TemperIs NewHolder0 Equal previous",
    "java": "java javax sun org int package record Object Math Integer Override Builder Test wait toString Core length",
    "js": NODE,
    "ts": NODE,
    "lua": "end nil string table math os _G _ENV require self get set methods constructor __index exports type",
    "py": "uu len json math typing os lambda None list str self cls __init__ __main__ __all__ __slots__ mro "
    "annotations Exception ValueError temper_core setUp run _abc_impl",
    "rust": "std alloc crate self Self fn type i32 str bool Option Some Ok Vec Box Clone Result Send build deps "
    "examples drop clone new builders root_module temper_core list fmt",
}
WORDS = (os.environ.get("TEMPEST_NAMES") or f"{GENERATED} {TARGETS_OWN[BACKEND]} é 名前").split()
ONLY_PATHS = ["2d", "a b", "a.b", "it's", "temper-std"]

# Temper keeps these for itself, or the programs below need them.
NOT_DECLARED = {"constructor", "final", "fn", "get", "new", "set", "List", "test"}
IDENTIFIERS = [word for word in WORDS if word not in NOT_DECLARED]

# Gives `n`, by way of much that the targets have their own names for.
WORK = """
  let items = new ListBuilder<Int>();
  items.add((n * n).toFloat64().sqrt().toInt32() orelse 0);
  let text = new StringBuilder();
  text.append("${items.toList().map { (each: Int): Int => each + 1 }[0]}");
  (text.toString().toInt32() orelse 0) - 1
"""


MEETING = {
    **{f"{name}/config.temper.md": harness.config(name) for name in ("aaa", "bare", "geo", "math", "point", "user")},
    "aaa/main.temper": "export class geo {}\nexport let root(Math: Int, List: Int): Int { Math + List }",
    "math/main.temper": """
        export interface Named { get label(): String; run(): Int; Size(): Int { 4 } }
        export class Point { public static origin(): Int { 7 } }
        export class Box<T>(public item: T) {}
    """,
    "point/main.temper": "export let one = 1;",
    "bare/list/main.temper": "export let none = 0;",
    "geo/main.temper": """
        let { half } = import("./util");
        export class Point { public static origin(): Int { 3 } }
        export let root(x: Float64): Float64 { x.sqrt() }
        export let count(all: List<Point>): Int { half(all.length) }
        export let twice(all: List<Point>): Int { count(all) * 2 }
    """,
    "geo/util/main.temper": "export let half(n: Int): Int { n / 2 }",
    "user/json/main.temper": 'export class Reader {}\nexport let parse(text: String): String { "json ${text}" }',
    "user/csv/main.temper": 'export class Reader {}\nexport let parse(text: String): String { "csv ${text}" }',
    "user/util/main.temper": """
        let { none } = import("./property");
        class Tally(private all: List<Int>) { public get size(): Int { all.length + none } }
        export let count(all: List<Int>): Int { new Tally(all).size }
    """,
    "user/util/property/main.temper": 'let { none as zero } = import("bare/list");\nexport let none = zero;',
    "user/util/len/main.temper": "export let two = 2;",
    "user/main.temper": """
        let { Named, Box, Point as Other } = import("math");
        let { Point, root } = import("geo");
        let { half } = import("geo/util");
        let { one } = import("point");
        let { count } = import("./util");
        let { two } = import("./util/len");
        let json = import("./json");
        let csv = import("./csv");

        export class Label(public label: String) extends Named { public run(): Int { 1 } }
        export class Run(public label: String) extends Named { public run(): Int { 2 } }
        export class Size(public label: String) extends Named {
          public run(): Int { 3 }
          public Size(): Int { 5 }
        }
        console.log("${new Label("x").label} ${new Run("y").run()} ${new Size("z").Size()}");

        export let parse(text: String): String { "root ${text}" }
        console.log("${json.parse("a")} ${csv.parse("b")} ${parse("c")}");

        export class Place(public geo: Int) {
          public far(math: Int): Int { geo + math + Point.origin() + Other.origin() }
        }
        export let user = count([1, 2]) + half(two);
        console.log("${Point.origin()} ${Other.origin()} ${new Place(one).far(0)} ${user} ${root(4.0)}");

        export let then(n: Int): Int { console.log("then ran"); n }
        export class Chain(public n: Int) {
          public then(more: Int): Int { console.log("the method ran"); n + more }
        }
        export class Lazy {
          public get then(): Int { console.log("the getter ran"); 0 }
        }
        let chain = new PromiseBuilder<Chain>();
        chain.complete(new Chain(new Box(3).item));
        new PromiseBuilder<Lazy>().complete(new Lazy());
        async { (): GeneratorResult<Empty> extends GeneratorFn =>
          console.log("${(await chain.promise).n}") orelse panic();
        }
    """,
}

SUMS = """(tempest 1)
(interface Colour :exported :sealed :sum)
(class Unknown :exported :record :extends [Colour])
(class Red :exported :record :extends [Colour])
(interface Size :exported :sealed :sum)
(class Unknown#2 :exported :record :extends [Size])
(class ping :exported :record :extends [Size])
(function colour [(it Colour)] -> String :exported
  (return (match it (arm (of Unknown) _ "no colour") (arm (of Red) _ "red"))))
(function size [(it Size)] -> String :exported
  (return (match it (arm (of Unknown#2) _ "no size") (arm (of ping) _ "ping"))))
(body
  (op log (call colour (upcast (new Unknown) : Colour)))
  (op log (call colour (upcast (new Red) : Colour)))
  (op log (call size (upcast (new Unknown#2) : Size)))
  (op log (call size (upcast (new ping) : Size))))
"""
TYPE_DECLARATIONS = {"java": b"record Ping(", "py": b"class Ping", "rust": b"    Unknown,\n    Ping,\n"}


def apart(words: list[str]) -> list[str]:
    """Without those that differ from an earlier one only by case or punctuation."""
    return list({re.sub(r"[\W_]", "", word).lower(): word for word in reversed(words)}.values())


def total(count: int) -> int:
    return count * (count + 1) // 2


def sum_of(terms: list[str]) -> str:
    return "var sum0 = 0;\n" + "".join(f"sum0 += {term};\n" for term in terms)


def declarations() -> dict[str, str]:
    """For each kind of declaration, a module whose `check0()` gives the total of the names' numbers."""
    named = list(enumerate(IDENTIFIERS, 1))

    def each(pattern: str) -> list[str]:
        return [pattern.replace("@", word).replace("#", str(number)) for number, word in named]

    def module(declared: list[str], term: str, setup: str = "") -> str:
        check = f"export let check0(): Int {{\n{setup}\n{sum_of(each(term))}work0(sum0)\n}}\n"
        return "\n".join(declared) + f"\nlet work0(n: Int): Int {{{WORK}}}\n" + check

    def in_class(heading: str, members: list[str]) -> list[str]:
        return [f"export class Holder0{heading} {{", *members, f"public work1(n: Int): Int {{{WORK}}}", "}"]

    held = "let held0 = new Holder0();"
    return {
        "classes": module(each("export class @(public n0: Int) { public static of0(): @ { new @(#) } }"), "@.of0().n0"),
        "interfaces": module(
            each("export interface @ { n0(): Int { # } }\nclass Of#() extends @ {}\nlet use#(it: @): Int { it.n0() }"),
            "use#(new Of#())",
        ),
        "functions": module(each("export let @(): Int { work0(#) }"), "@()"),
        "variables": module(each("export let @ = work0(#);"), "@"),
        "methods": module(in_class("", each("public @(): Int { work1(#) }")), "held0.@()", held),
        "overrides": module(
            ["export interface Above0 {", *each("@(): Int { 0 }"), "}"]
            + in_class(" extends Above0", each("public @(): Int { work1(#) }")),
            "held0.@()",
            "let held0: Above0 = new Holder0();",
        ),
        "arguments": module(each("export class Of#(public var @: Int, public more0: Int) {}"), "new Of#(#, 0).@"),
        "getters": module(in_class("", each("public get @(): Int { work1(#) }")), "held0.@", held),
        "fields": module(in_class("", each("public var @: Int = #;")), "held0.@", held),
        "statics": module(in_class("", each("public static @: Int = work0(#);")), "Holder0.@"),
        "factories": module(in_class("", each("public static @(): Int { # }")), "Holder0.@()"),
        "generics": module(
            each("export let first#<@>(all: List<@>, n: Int): @ { all[n.toFloat64().sqrt().toInt32() orelse 0] }"),
            "first#([0, #], 1)",
        ),
        "parameters": module(each(f"export let take#(@: Int): Int {{ let n = @;{WORK}}}"), "take#(#)"),
        "locals": module([], "@", "\n".join(each("let @ = work0(#);"))),
    }


def importing(sources: list[str], function: str) -> str:
    """A module that prints what a function of each source gives."""
    return "".join(
        f'let {{ {function} as from{number} }} = import("{source}");\nconsole.log("${{from{number}()}}");\n'
        for number, source in enumerate(sources)
    )


def numbered_module(number: int) -> str:
    return (
        f"export class Box0<T>(public item: T) {{}}\nlet work0(n: Int): Int {{{WORK}}}\n"
        f"export let number0(): Int {{ work0(new Box0({number}).item) }}\n"
    )


def run(root: Path, *words: str) -> list[str]:
    return harness.succeeded(harness.tempest(*words, "-b", BACKEND, "-w", ".", cwd=root)).splitlines()


class Names(unittest.TestCase):
    maxDiff = 4000

    def test_declarations(self):
        modules = declarations()
        files = {f"{kind}/main.temper": source for kind, source in modules.items()}
        files["main.temper"] = importing([f"./{kind}" for kind in modules], "check0")
        root = harness.library("declared", files)
        self.assertEqual(run(root, "run"), [str(total(len(IDENTIFIERS)))] * len(modules))

    def test_modules_and_tests(self):
        names = [*dict.fromkeys(WORDS), *ONLY_PATHS, "a-b", "a_b", "aB", "AB", "nested"]
        below = [f"nested/{name}" for name in ("nested", "main", "init", "index", "mod", "len", "Global", "System")]
        paths = names + below + ["a/b", "only/below", "nested-global", "support/logging"]
        files = {}
        for number, path in enumerate(paths):
            own_test = f'test("{path}") {{ assert(number0() == {number}); }}\n'
            files[f"{path}/code.temper"] = numbered_module(number) + own_test
        imports = [f'let {{ number0 as from{number} }} = import("./{path}");\n' for number, path in enumerate(paths)]
        asserts = [f"assert(from{number}() == {number});\n" for number in range(len(paths))]
        checks = "".join([*imports, 'test("from outside") {\n', *asserts, "}\n"])
        classes = "".join(f"export class {word} {{}}\n" for word in IDENTIFIERS)
        files["code.temper"] = checks + classes
        root = harness.library("nested", files)
        self.assertEqual(run(root, "test"), [f"Tests passed: {len(paths) + 1} of {len(paths) + 1}"])

    def test_libraries(self):
        names = [name for name in apart(WORDS + ONLY_PATHS[:-1]) if name not in ("std", "core")]
        user = importing(names, "number0") + numbered_module(0)
        files = {"user/config.temper.md": harness.config("user"), "user/main.temper": user}
        for number, name in enumerate(names):
            files[f"{number}/config.temper.md"] = harness.config(name)
            files[f"{number}/main.temper"] = numbered_module(number)
        root = harness.write(harness.scratch(), files)
        self.assertEqual(run(root, "run", "--library", "user"), [str(number) for number in range(len(names))])

    def test_names_that_meet_across_libraries(self):
        root = harness.write(harness.scratch(), MEETING)
        self.assertEqual(run(root, "run", "--library", "user"), ["x 2 5", "json a csv b root c", "3 7 11 3 2.0", "3"])

    def test_sums_share_a_name_for_their_cases(self):
        root = harness.write(harness.scratch(), {"sums.tmpl": SUMS})
        printed = harness.succeeded(harness.tempest("run", "-b", BACKEND, "sums.tmpl", cwd=root))
        self.assertEqual(printed.splitlines(), ["no colour", "red", "no size", "ping"])

    def test_the_name_core_is_taken(self):
        root = harness.library("core", "")
        done = harness.tempest("check", "-w", ".", cwd=root)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"config.temper.md:3:\d+: error: the library name `core` is taken")

    if BACKEND != "interp":

        def test_a_library_is_written_alike_whatever_is_built_with_it(self):
            together = harness.write(harness.scratch(), MEETING)
            alone = harness.write(harness.scratch(), {path: MEETING[path] for path in MEETING if path[:4] == "geo/"})
            packages = []
            for root in alone, together:
                run(root, "build")
                packages.append(harness.read(root / "temper.out" / BACKEND / "geo"))
            self.assertTrue(packages[0])
            self.assertEqual(packages[0], packages[1])

        @unittest.skipUnless(BACKEND in TYPE_DECLARATIONS, "it keeps a type's name as written")
        def test_a_type_starts_with_a_capital(self):
            root = harness.write(harness.scratch(), {"sums.tmpl": SUMS})
            harness.succeeded(harness.tempest("build", "-b", BACKEND, "-o", "out", "sums.tmpl", cwd=root))
            self.assertIn(TYPE_DECLARATIONS[BACKEND], b"".join(harness.read(root / "out").values()))

        def test_libraries_that_are_spelled_alike_are_an_error_at_one_of_them(self):
            files = {}
            for folder, name in ("first", "my-lib"), ("second", "My-Lib"):
                files[f"{folder}/config.temper.md"] = harness.config(name)
                files[f"{folder}/main.temper"] = "export let n = 1;"
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=harness.write(harness.scratch(), files))
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, r"config.temper.md:3:\d+: error: the library `My-Lib` clashes with")

    if BACKEND in ("c", "llvm"):

        def test_two_libraries_cannot_link_by_one_name(self):
            files = {
                "a/config.temper.md": harness.config("a"),
                "a/main.temper": "export let bParse(): Int { 1 }",
                "a-b/config.temper.md": harness.config("a-b"),
                "a-b/main.temper": "export let parse(): Int { 2 }",
            }
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=harness.write(harness.scratch(), files))
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, r"main.temper:1:12: error: in C this needs the name `a_b_parse`")
