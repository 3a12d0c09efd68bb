"""How Temper, Haxe and Fusion spell the parts of a generated program. Expressions are the same in all three."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    path: str
    """Of a module's file."""
    parts: Mapping[str, str]
    """Patterns for the `%` operator. What a line opens with `{`, a later `}` closes."""
    extra_files: Mapping[str, str]


SHARED = {
    "comment": "// %(text)s",
    "assign": "%(name)s %(operator)s %(value)s;",
    "if": "if (%(test)s) {",
    "else if": "} else if (%(test)s) {",
    "else": "} else {",
    "while": "while (%(test)s) {",
    "return": "return %(value)s;",
    "break": "if (%(test)s) { break; }",
    "end": "}",
    "method call": "%(name)s.%(method)s(%(value)s)",
    "own field": "this.%(name)s",
}

TEMPER = Language(
    "m%(module)s/m%(module)s.temper",
    SHARED
    | {
        "head": "",
        "import": 'let { %(names)s } = import("../m%(module)s");',
        "doc": "/** %(text)s */",
        "interface": "export interface %(name)s {\n  %(method)s(amount: Int): Int;\n}",
        "class": (
            "export class %(name)s(\n  public var count: Int,\n  public var weight: Float64,\n"
            "  public label: String,\n) extends %(base)s {"
        ),
        "override": "public %(name)s(amount: Int): Int {",
        "method": "public %(name)s(amount: Int): Int {",
        "functions": "",
        "end functions": "",
        "function": "export let %(name)s(first: Int, second: Int, text: String): Int {",
        "call": "%(name)s(%(arguments)s)",
        "int": "var %(name)s = %(value)s;",
        "float": "var %(name)s = %(value)s;",
        "bool": "let %(name)s = %(value)s;",
        "string": 'let %(name)s = "%(text)s ${%(value)s} and ${%(other)s}";',
        "to float": "(%(value)s).toFloat64()",
        "for": "for (var %(name)s = 0; %(name)s < %(count)s; ++%(name)s) {",
        "switch": "when (%(value)s) {",
        "case": "%(value)s -> do {",
        "default": "else -> do {",
        "end case": "};",
        "list": "let %(name)s = new ListBuilder<Int>();",
        "add": "%(name)s.add(%(value)s);",
        "length": "%(name)s.length",
        "each": "for (let %(name)s of %(list)s.toList()) {",
        "map": "let %(name)s = new MapBuilder<String, Int>();",
        "put": "%(name)s[%(key)s] = %(value)s;",
        "has": "%(name)s.has(%(key)s)",
        "new": "let %(name)s: %(base)s = new %(type)s(%(arguments)s);",
    },
    {"config.temper.md": '# Twin\n\n    export let name = "twin";\n'},
)

HAXE = Language(
    "twin/M%(module)s.hx",
    SHARED
    | {
        "head": "package twin;",
        "import": "import twin.M%(module)s;",
        "doc": "/** %(text)s */",
        "interface": "interface %(name)s {\n  function %(method)s(amount:Int):Int;\n}",
        "class": (
            "class %(name)s implements %(base)s {\n  public var count:Int;\n  public var weight:Float;\n"
            "  public final label:String;\n  public function new(count:Int, weight:Float, label:String) "
            "{ this.count = count; this.weight = weight; this.label = label; }"
        ),
        "override": "public function %(name)s(amount:Int):Int {",
        "method": "public function %(name)s(amount:Int):Int {",
        "functions": "class M%(module)s {",
        "end functions": "}",
        "function": "public static function %(name)s(first:Int, second:Int, text:String):Int {",
        "call": "M%(module)s.%(name)s(%(arguments)s)",
        "int": "var %(name)s = %(value)s;",
        "float": "var %(name)s = %(value)s;",
        "bool": "final %(name)s = %(value)s;",
        "string": "final %(name)s = '%(text)s ${%(value)s} and ${%(other)s}';",
        "to float": "(%(value)s)",
        "for": "for (%(name)s in 0...%(count)s) {",
        "switch": "switch (%(value)s) {",
        "case": "case %(value)s: {",
        "default": "default: {",
        "end case": "}",
        "list": "final %(name)s = new Array<Int>();",
        "add": "%(name)s.push(%(value)s);",
        "length": "%(name)s.length",
        "each": "for (%(name)s in %(list)s) {",
        "map": "final %(name)s = new Map<String, Int>();",
        "put": "%(name)s[%(key)s] = %(value)s;",
        "has": "%(name)s.exists(%(key)s)",
        "new": "final %(name)s:%(base)s = new %(type)s(%(arguments)s);",
    },
    {},
)

FUSION = Language(
    "m%(module)s.fu",
    SHARED
    | {
        "head": "",
        "import": "",
        "doc": "/// %(text)s",
        "interface": "public abstract class %(name)s {\n  public abstract int %(method)s!(int amount);\n}",
        "class": (
            "public class %(name)s : %(base)s {\n  internal int count;\n  internal double weight;\n"
            "  internal string() label;\n  public static %(name)s# make(int count, double weight, string label) "
            "=> new %(name)s { count = count, weight = weight, label = label };"
        ),
        "override": "public override int %(name)s!(int amount) {",
        "method": "public int %(name)s!(int amount) {",
        "functions": "public static class M%(module)s {",
        "end functions": "}",
        "function": "public static int %(name)s(int first, int second, string text) {",
        "call": "M%(module)s.%(name)s(%(arguments)s)",
        "int": "int %(name)s = %(value)s;",
        "float": "double %(name)s = %(value)s;",
        "bool": "bool %(name)s = %(value)s;",
        "string": 'string() %(name)s = $"%(text)s {%(value)s} and {%(other)s}";',
        "to float": "(%(value)s)",
        "for": "for (int %(name)s = 0; %(name)s < %(count)s; %(name)s++) {",
        "switch": "switch (%(value)s) {",
        "case": "case %(value)s: {",
        "default": "default: {",
        "end case": "} break;",
        "list": "List<int>() %(name)s;",
        "add": "%(name)s.Add(%(value)s);",
        "length": "%(name)s.Count",
        "each": "foreach (int %(name)s in %(list)s) {",
        "map": "Dictionary<string(), int>() %(name)s;",
        "put": "%(name)s[%(key)s] = %(value)s;",
        "has": "%(name)s.ContainsKey(%(key)s)",
        "new": "%(base)s# %(name)s = %(type)s.make(%(arguments)s);",
    },
    {},
)
