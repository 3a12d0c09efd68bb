"""Programs that grow in one way, each with its number of parts as its argument."""

from languages import TEMPER


def one_file(text: str) -> dict[str, str]:
    return {**TEMPER.extra_files, "main.temper": text}


def clashing_names(count: int) -> dict[str, str]:
    """Locals whose names differ only in case, so that a target with one style for locals must tell them apart."""
    names = ["a" + "".join("bB"[number >> bit & 1] for bit in range(18)) for number in range(count)]
    body = "".join(f"  let {name} = n + 1;\n  sum += {name};\n" for name in names)
    return one_file(f"export let f(n: Int): Int {{\n  var sum = 0;\n{body}  sum\n}}\n")


def wide_class(count: int) -> dict[str, str]:
    """One class with many fields and inherited methods, and a function in which as many strings are alive at once."""

    def each(line: str) -> str:
        return "".join(f"  {line.replace('#', str(number))}\n" for number in range(count))

    methods, fields = each("public m#(): Int { # }"), each('public var f#: String = "#";')
    body = each('let s# = "#${n}";') + each("console.log(s#);")
    text = f"export interface I {{\n{each('m#(): Int;')}}}\nexport class C extends I {{\n{methods}{fields}}}\n"
    return one_file(f"{text}export let f(n: Int): Void {{\n{body}}}\n")


def extensions(count: int) -> dict[str, str]:
    """Classes that each have an extension of the same name, and a call of each."""
    return one_file(
        "".join(
            f"export class C{n}(public n: Int) {{}}\n"
            f'@extension("go") let go{n}(c: C{n}): Int {{ c.n + {n} }}\n'
            f"export let use{n}(c: C{n}): Int {{ c.go() }}\n"
            for n in range(count)
        )
    )


def null_guards(count: int) -> dict[str, str]:
    """One function that returns early at each of its steps."""
    body = "".join(
        f"  let v{n} = find({n});\n  if (v{n} == null) {{ return {n}; }}\n  sum += v{n};\n" for n in range(count)
    )
    return one_file(f"export let f(find: fn (Int): Int?): Int {{\n  var sum = 0;\n{body}  sum\n}}\n")


def interface_chain(count: int) -> dict[str, str]:
    """Interfaces that each extend the one before and add a default method. A type has at most 1,000 supertypes."""
    chain = "".join(
        f"export interface I{n} extends I{n - 1} {{\n  public m{n}(): Int {{ m{n - 1}() + 1 }}\n}}\n"
        for n in range(1, count)
    )
    first = "export interface I0 {\n  public m0(): Int { 0 }\n}\n"
    return one_file(f"{first}{chain}export class C extends I{count - 1} {{}}\n")


def local_functions(count: int) -> dict[str, str]:
    """Recursive local functions that each assign a variable of their own and call the one before."""
    body = "".join(
        f"  var v{n} = 0;\n"
        f"  let f{n}(k: Int): Int {{\n"
        f"    v{n} += 1;\n"
        f"    if (k > 0) {{ f{n}(k - 1) }} else {{ v{n} + {f'f{n - 1}(0)' if n else 'start'} }}\n"
        "  }\n"
        for n in range(count)
    )
    return one_file(f"export let f(start: Int): Int {{\n{body}  f{count - 1}(1)\n}}\n")
