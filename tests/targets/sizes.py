"""Programs that are too large to keep as files. TEMPEST_BACKEND names the target."""

import os
import sys
import unittest
from collections.abc import Callable

import harness

sys.path.append(str(harness.ROOT / "bench/translation"))
import shapes

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")

Case = tuple[str, str]
"""Source, and the line that it prints."""


def each(count: int, text: str, between: str = "\n", start: int = 0) -> str:
    """`text` for each number, with that for `#`, and the one before for `^`."""
    return between.join(text.replace("#", str(n)).replace("^", str(n - 1)) for n in range(start, count))


def extensions() -> Case:
    classes = each(20, 'class E# extends Marked {}\n@extension("go") let go#(e: E#): Int { # }')
    lists = each(3, '@extension("go") let goAll#(es: Listed<E#>): Int { 10# }')
    source = f"""interface Marked {{}}\nclass Plain extends Marked {{}}\n{classes}\n{lists}
        @extension("go") let goMarked(e: Marked): Int {{ -1 }}
        @extension("go") let goText(e: String?): Int {{ -2 }}
        let goThrough<T extends Marked>(e: T): Int {{ e.go() }}
        let noText: String? = null;
        let found = [new E17().go(), new Plain().go(), [new E2()].go(), goThrough(new E3()), noText.go()];
        console.log(found.join(" ") {{ n => n.toString() }});"""
    return source, "17 -1 102 -1 -2"


def guards() -> Case:
    steps = each(250, "let v# = find(#); if (v# == null) { return -sum; } sum += v#;")
    skips = each(150, "if (i == #) { continue; } sum += 1;")
    source = f"""let guarded(find: fn (Int): Int?): Int {{ var sum = 0;\n{steps}\nsum + v0 }}
        let below(limit: Int): Int {{ guarded(fn (n: Int): Int? {{ if (n < limit) {{ n + 1 }} else {{ null }} }}) }}
        let skipping(): Int {{ var sum = 0; for (var i = 0; i < 152; ++i) {{\n{skips}\n}} sum }}
        console.log("${{below(3)}} ${{below(240)}} ${{below(999)}} ${{skipping()}}");"""
    return source, f"-6 -{sum(range(241))} {sum(range(251)) + 1} {sum(range(150)) + 300}"


def interfaces() -> Case:
    plain = each(24, "interface I# extends I^ { public m#(): Int { m^() + 1 } }", start=1)
    overriding = each(20, "interface J# extends J^ { public level(): Int { # } }", start=1)
    source = f"""interface I0 {{ public m0(): Int {{ 0 }} }}\n{plain}
        class Last extends I23 {{ public m0(): Int {{ 100 }} }}
        interface J0 {{ public level(): Int {{ 0 }} }}\n{overriding}
        class Top extends J19 {{}}
        let chained(deep: I23, top: J19): String {{
          let shallow: I2 = deep;
          let root: J0 = top;
          "${{deep.m23()}} ${{deep.m5()}} ${{shallow.m2()}} ${{(shallow as I20).m20() orelse -1}} ${{root.level()}}"
        }}
        console.log(chained(new Last(), new Top()));"""
    return source, "123 105 102 120 19"


def local_functions() -> Case:
    chain = each(
        300, "var v# = 0; let f#(k: Int): Int { v# += 1; if (k > 0) { f#(k - 1) } else { v# + f^(0) } }", start=1
    )
    ring = each(
        40, 'var s# = "#"; let g#(k: Int): String { s# = "${s#}."; if (k > 0) { g^(k - 1) } else { s# } }', start=1
    )
    source = f"""let chain(start: Int): Int {{ let f0(k: Int): Int {{ start + k }}\n{chain}\nf299(1) + v299 }}
        let ring<T>(item: T, show: fn (T): String): String {{
          let g0(k: Int): String {{ "${{show(item)}}${{g39(k)}}" }}\n{ring}
          [41, 2].join("/") {{ k => g39(k) }}
        }}
        console.log("${{chain(1000)}} ${{ring(7) {{ n => n.toString() }}}}");"""
    return source, "1302 737../37..."


def parameters() -> Case:
    source = f"""let wide<T>(
          item: T, pick: fn (T): Int, var {each(300, "p#: Int", ", ")}, last: String = "!"
        ): String {{
          p0 += 1000;
          "${{pick(item) + p0 + {each(300, "p#", " + ", 1)}}}${{last}}"
        }}
        class Wide({each(210, "public f#: Float64", ", ")}) {{
          public plus({each(260, "q#: Int", ", ")}): Float64 {{ f209 + ({each(260, "q#", " + ")}).toFloat64() }}
        }}
        var turn = 0;
        let next(): Int {{ turn += 1; turn }}
        let made = new Wide({each(210, "#.5", ", ")});
        let widely(): String {{ wide(5, fn (n: Int): Int {{ n * 2 }}, next(), turn, {each(298, "next()", ", ")}) }}
        console.log("${{widely()}} ${{made.plus({each(260, "#", ", ")})}}");"""
    return source, f"{1011 + sum(range(300))}! {209.5 + sum(range(260))}"


def nested_pauses() -> Case:
    loops = each(25, "for (var i# = 0; i# < turns; ++i#) {")
    source = f"""let drain(make: fn (): SafeGenerator<Empty>): Int {{
          let steps = make();
          var pauses = 0;
          while (steps.nextSafe() is ValueResult<Empty>) {{ pauses += 1; }}
          pauses
        }}
        var count = 0, turns = 1;
        let inLoops = drain {{ (): GeneratorResult<Empty> extends GeneratorFn =>\n{loops} yield; yield; {"}" * 25} }};
        let inTests = drain {{ (): GeneratorResult<Empty> extends GeneratorFn =>
          {each(110, "if (count <= #) { count += 1; yield;")} {"}" * 110}
        }};
        console.log("${{inLoops}} ${{inTests}}");"""
    return source, "2 110"


def large_expression() -> Case:
    def tree(depth: int) -> str:
        return f"new Tree({tree(depth - 1)}, {tree(depth - 1)}, number())" if depth else "null"

    source = f"""class Tree(public left: Tree?, public right: Tree?, public order: Int) {{}}
        var numbered = 0;
        let number(): Int {{ numbered += 1; numbered }}
        let grow(): Tree {{ {tree(13 if BACKEND == "java" else 9)} }}
        let tree = grow();
        console.log("${{tree.order}} ${{tree.left?.order ?? 0}}");"""
    return source, "8191 4095" if BACKEND == "java" else "511 255"


def many_literals() -> Case:
    source = f"""let table = new Map([{each(20000, 'new Pair("k#", "v#")', ", ")}]);
        class Numbers {{ public all(): List<Float64> {{ [{each(33000, "#.25", ", ")}] }} }}
        console.log("${{table.length}} ${{table.getOr("k19999", "")}} ${{new Numbers().all()[32999]}}");"""
    return source, "20000 v19999 32999.25"


def many_functions() -> Case:
    source = f"""{each(23000, "let h#(): Int { 1 }")}
        export let callAll(): Int {{ var sum = 0;\n{each(23000, "sum += h#();")}\nsum }}
        console.log("${{callAll()}}");"""
    return source, "23000"


class Sizes(unittest.TestCase):
    def check_run(self, *makers: Callable[[], Case]):
        sources, lines = zip(*(make() for make in makers), strict=True)
        done = harness.tempest("run", "-b", BACKEND, "-w", ".", cwd=harness.library("large", "\n".join(sources)))
        self.assertEqual(harness.succeeded(done).splitlines(), list(lines))

    def test_large_programs_run(self):
        self.check_run(extensions, guards, interfaces, local_functions, parameters, nested_pauses, large_expression)

    if BACKEND != "interp":

        def test_output_grows_as_the_input_does(self):
            def size_for(files: dict[str, str]) -> int:
                output = harness.translated(BACKEND, harness.library("large", files["main.temper"]))
                return sum(map(len, harness.read(output / "large").values()))

            # Linear growth gives 2.5 times the size, and quadratic 6.25. Splitting a long function adds a step.
            for shape in shapes.extensions, shapes.null_guards, shapes.interface_chain, shapes.local_functions:
                with self.subTest(shape.__name__):
                    self.assertLess(size_for(shape(1000)), 4 * size_for(shape(400)))

    if BACKEND == "java":

        def test_constants_may_exceed_one_class(self):
            self.check_run(many_literals, many_functions)

        def test_a_module_that_exports_too_much_is_an_error(self):
            root = harness.library("large", each(62000, "export let e#(): Void {}"))
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=root)
            self.assertRegex(done.stderr, r"main.temper:1:\d+: error: this module declares and uses too much")

    if BACKEND in ("java", "lua", "csharp"):

        def test_a_function_value_with_too_many_parameters_is_an_error(self):
            source = f"\nexport let make(): AnyValue {{ fn ({each(260, 'p#: Int', ', ')}): Int {{ p0 }} }}"
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=harness.library("large", source))
            self.assertRegex(done.stderr, r"main.temper:2:\d+: error: .* parameters")

    if BACKEND in ("java", "lua"):

        def test_an_interface_method_with_too_many_parameters_is_an_error(self):
            source = f"export interface Wide {{\n  sum({each(260, 'p#: Int', ', ')}): Int;\n}}"
            done = harness.tempest("check", "-b", BACKEND, "-w", ".", cwd=harness.library("large", source))
            self.assertRegex(done.stderr, r"main.temper:2:3: error: `sum` has too many parameters")
