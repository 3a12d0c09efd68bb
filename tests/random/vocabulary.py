"""The literals, names and operations that random programs are made of.

An operation is a line `RESULT: TEMPLATE`, with `!` after the result if it may bubble. In a template, `TYPE` between
backticks stands for an expression of exactly that type, `=TYPE` for one that may rely on that type being expected, and
`#TYPE` for a literal. TAG is a number that tells printed lines apart.
The names that templates declare are not among NAMES, so no hole sees them.

No operation panics, no list that a loop walks is longer than four items, and no operation doubles a string, so every
program ends soon.
"""

# Starts a line that says whose output follows.
MARK = "@@ seed "

PRELUDE = """\
let resumed<T>(mark: String, value: T): T { console.log(mark); value }
let applied<T, U>(value: T, change: fn (T): U): U { change(value) }
let twice<T>(change: fn (T): T): fn (T): T { fn (value: T): T { change(change(value)) } }
let either<T>(first: T?, second: T): T { first ?? second }
let noted<T>(tag: Int, value: T): T { console.log("#${tag}"); value }
let shown(value: Int): Int { console.log(value.toString()); value }
let maybe<T>(wanted: Boolean, value: T): T? { if (wanted) { value } else { null } }
let checked<T>(fine: Boolean, value: T): T throws Bubble { if (fine) { value } else { bubble() } }
let same<T>(one: T, other: T): Boolean { one == other }
let scattered(count: Int, start: Int): List<Int> {
  let numbers = new ListBuilder<Int>();
  for (var turn = 0; turn < count; ++turn) { numbers.add((start + turn * (turn + 37)) % 101); }
  numbers.toList()
}
let clipped(text: String): String { text.slice(String.begin, text.step(String.begin, 3)) }
let started<T>(make: fn (): SafeGenerator<T>): SafeGenerator<T> { make() }
let startedRisky<T>(make: fn (): Generator<T>): Generator<T> { make() }
let yielded<T>(result: GeneratorResult<T>, otherwise: T): T {
  if (result is ValueResult<T>) { result.value } else { otherwise }
}
interface Store<T> {
  public var held: T;
  public exchange(next: T): T { let old = held; held = next; old }
}
class Holder<T>(public var held: T) extends Store<T> {
  public changed(change: fn (T): T): Holder<T> { new Holder<T>(change(held)) }
}
interface Ranked {
  public get rank(): Int;
  public outranks(other: Ranked): Boolean { rank > other.rank }
  public toString(): String { "rank ${rank}" }
}
interface Labelled { public label(): String; }
interface Rival<T> { public stronger(other: T): T; }
class Card(public rank: Int) extends Ranked & Labelled & Rival<Card> {
  public label(): String { "card" }
  public stronger(other: Card): Card { if (outranks(other)) { this } else { other } }
}
"""

LITERALS = {
    "Int": "0 1 2 3 4 5 7 10 -1 -2 -7 0 1 2 3 31 32 33 63 64 255 46341 65536 "
    "1073741824 2147483647 -2147483647 0x80000000",
    "Int64": "0i64 1i64 2i64 3i64 -1i64 -10i64 2147483648i64 -2147483649i64 4294967295i64 4294967296i64 3037000500i64 "
    "9007199254740991i64 9007199254740993i64 -9007199254740992i64 9223372036854775807i64 0x8000000000000000i64",
    "Float64": "0.0 -0.0 1.0 -1.0 0.5 -0.5 2.5 -1.5 0.1 3.0 0.49999999999999994 1e7 9.99e-4 1e21 2147483647.5 "
    "-2147483649.0 9007199254740992.0 1e19 5e-324 1.7976931348623157e308 NaN Infinity -Infinity "
    "1.00000762939453125 2.98023223876953125e-8",
    "Boolean": "true false",
    "String": r'"" "a" "b" "ab" "a,b" "," "0" "-12" "1.5" "2147483648" "1e3" "é" "😀" "a😀é" "\u{FFFD}" "%s{}" "\"\\" '
    r'"\n" "\0" "??/"',
}
SCALARS = list(LITERALS)

# Keywords and well-known names of the targets, likely names of temporaries, and names that differ only in style.
NAMES = """
    a b i x x1 x2 x_1 x_2 t t1 tmp temp value value2 result left it item index state step frame cell ok error e done
    fooBar foo_bar FooBar foobar FOO_BAR _x __x x_ é 名
    def lambda None True self pass from global nonlocal not and or with del len range int str list print
    end then local nil function goto repeat until math string table pcall
    type match impl mut ref loop move use mod crate Some Ok Err Self Box Vec dyn
    long double switch default try catch package instance Object Math System java temper equals hashCode
    arguments eval undefined delete typeof prototype Array Number
    auto template namespace operator struct union std errno NULL main stdin
    base params out object lock event val member rec begin to open
"""

# For modules and libraries: the targets' own, and the names of files and folders that their packages have.
MODULE_NAMES = """
    list math json string os system io time random types collections typing re sys table utf8 package coroutine debug
    java util lang object path fs http process array vector memory errno stdio stdlib alloc option result fmt
    microsoft runtime exception int float main lib mod init index support internal program global logging src then
"""

# For exported classes, functions and variables. None is a name that the prelude or a template uses.
EXPORT_NAMES = """
    then default length name constructor prototype toString valueOf exports require module arguments eval undefined
    Object Array Number Math Map Set Promise Error Symbol Function BigInt JSON Date
    list dict str int float len range print type object isinstance Exception Optional Callable Any Sequence
    string table math pairs error pcall select tostring setmetatable
    System Integer Long Double Override Runnable Thread Class Iterable RuntimeException ArrayList Objects Supplier
    Console Type Task Action Func Nullable Dictionary Program Global Logging Equals ToString Seq Unit ResizeArray
    Option Result Vec Box Some None Ok Err Clone Default Arc Rc Self Send Iterator drop clone init main
    std size_t int32_t abs exit free malloc printf time index log pow signal errno stdout NULL EOF FILE
"""

NUMBER = """
    N: `N` + `N`
    N: `N` - `N`
    N: `N` * `N`
    N: -`N`
    N: `N`.min(`N`)
    N: `N`.max(`N`)
    N!: `N` / `N`
    N!: `N` % `N`
"""

INTEGER = """
    N: `N` & `N`
    N: `N` | `N`
    N: `N` ^ `N`
    N: ~`N`
    N: `N` << `Int`
    N: `N` >> `Int`
    N: `N` >>> `Int`
    N: (`N` & `#N`) * `#N` + `#N`
    N: (`N` >>> `#Int`) - `N`.min(`#N`).max(`#N`)
    N: do { let n = `N`; if (n > `#N`) { n - `#N` } else { n + `#N` } }
    N: do { let n = `N`; if (n >= `#N` && n <= `#N`) { n * `#N` } else { -n } }
    N!: do { let n = `N`; if (n < `#N`) { `N` / n } else { n % `#N` } }
    String: `N`.toString(16)
"""

SCALAR = """
    Boolean: `T` == `T`
    Boolean: `T` != `T`
    Boolean: `T` < `T`
    Boolean: `T` <= `T`
    Boolean: `T` > `T`
    Boolean: `T` >= `T`
    Boolean: `T?` == `T?`
    Int: `T` <=> `T`
    String: "${`T`};${`Int`}"
    String: "${`T?`}"
"""

FIXED = """
    Int: shown(`Int`)
    Int: shown(`Int`)
    Int: shown(`Int`)
    Int: `Int` + 1
    Int: `Int` / 2
    Int: `Int` / -1
    Int: `Int` % 3
    Int: `Int` & 255
    Int: `Int` >>> 1
    Int: `Int`.signum
    Int: `Int64`.toInt32Unsafe()
    Int: `Float64`.toInt32Unsafe()
    Int!: `Int64`.toInt32()
    Int!: `Float64`.toInt32()
    Int!: `String`.toInt32()
    Int: do { let text = `String`; text.countBetween(text.step(String.begin, `Int`), text.end) }
    Int: do { let text = `String`; if (text.isEmpty) { `Int` } else { text[text.prev(text.end)] } }
    Int: do { let cells = [`Int`, `Int`].toListBuilder(); cells[`Int` & 1] += `Int`; cells[0] - cells[1] }
    Int64: `Int64` / 3i64
    Int64: `Int64` % 10i64
    Int64: `Int`.toInt64()
    Int64: `Float64`.toInt64Unsafe()
    Int64!: `Float64`.toInt64()
    Int64!: `String`.toInt64()
    Float64: `Int`.toFloat64()
    Float64: `Int64`.toFloat64Unsafe()
    Float64: `Float64`.abs()
    Float64: `Float64`.floor()
    Float64: `Float64`.ceil()
    Float64: `Float64`.round()
    Float64: `Float64`.sign()
    Float64: `Float64`.sqrt()
    Float64!: `Int64`.toFloat64()
    Float64!: `String`.toFloat64()
    Boolean: !`Boolean`
    Boolean: !`Boolean`
    Boolean: `Boolean` && `Boolean`
    Boolean: `Boolean` && `Boolean`
    Boolean: `Boolean` && `Boolean`
    Boolean: `Boolean` || `Boolean`
    Boolean: `Boolean` || `Boolean`
    Boolean: `Boolean` || `Boolean`
    Boolean: `Int` & 1 == 0
    Boolean: `Int` < `Int`
    Boolean: `String`.isEmpty
    Boolean: `String`.indexOf(`String`) is StringIndex
    String: clipped(`String`)
    String: do { let text = `String`; text.slice(text.step(text.end, `Int`), text.end) }
    String: do { let sum = new StringBuilder(); sum.append(`String`); sum.append(clipped(`String`)); sum.toString() }
    String!: String.fromCodePoint(`Int`)
"""

# For every type of a program.
ANY = """
    T: noted<T>(TAG, `=T`)
    T!: checked<T>(`Boolean`, `=T`)
    T: new Pair<Int, T>(`Int`, `=T`).value
"""

NULLABLE = """
    T: `T?` ?? `T`
    T!: `T?` as T
    T: either<T>(`=T?`, `=T`)
    T?: maybe<T>(`Boolean`, `=T`)
    T?: `T?` ?? `T?`
    Boolean: `T?` == null
    Boolean: `T?` != null
"""

# Families of operations on the containers of some type T, by the container's type.
CONTAINERS = {
    "List<T>": """
        T: `List<T>`.getOr(`Int`, `=T`)
        T: do { let items = `List<T>`; if (items.isEmpty) { `T` } else { items[items.length - 1] } }
        Int: `List<T>`.length
        Int: `List<T>`.reduceFrom<Int>(`Int`, `=(fn (Int, T): Int)`)
        List<T>: List.of<T>(`=T`, `=T`, `=T`)
        List<T>: `List<T>`.slice(`Int`, `Int`)
        List<T>: `List<T>`.filter(`=(fn (T): Boolean)`)
        List<T>: `List<T>`.map<T>(`=(fn (T): T)`)
        List<T>: applied<T, List<T>>(`=T`, fn (only: T): List<T> { [only, only] })
        T: twice<T>(`=(fn (T): T)`)(`=T`)
    """,
    "ListBuilder<T>": """
        T: `ListBuilder<T>`.getOr(`Int`, `=T`)
        T: do { let items = `ListBuilder<T>`; if (items.isEmpty) { `T` } else { items.removeLast() } }
        Int: `ListBuilder<T>`.length
        Void: `ListBuilder<T>`.add(`=T`)
        Void: `ListBuilder<T>`.add(`=T`, 0)
        Void: `ListBuilder<T>`.addAll(List.of<T>(`=T`, `=T`))
        Void: `ListBuilder<T>`.reverse()
        Int: `ListBuilder<T>`.splice(`Int`, `Int`, [`=T`]).length
    """,
    "MapBuilder<String, T>": """
        T: `MapBuilder<String, T>`.getOr(`String`, `=T`)
        T!: `MapBuilder<String, T>`[`String`]
        T!: `MapBuilder<String, T>`.remove(`String`)
        Boolean: `MapBuilder<String, T>`.has(`String`)
        Void: `MapBuilder<String, T>`[`String`] = `=T`
        Void: `MapBuilder<String, T>`.set(`String`, `=T`)
    """,
    "MapBuilder<Int, T>": """
        T!: `MapBuilder<Int, T>`[`Int` & 1]
        Int: `MapBuilder<Int, T>`.keys().getOr(0, `Int`)
        Void: `MapBuilder<Int, T>`[`Int` & 3] = `=T`
    """,
    "Holder<T>": """
        T: `Holder<T>`.held
        T: `Holder<T>`.exchange(`=T`)
        Holder<T>: `Holder<T>`.changed(`=(fn (T): T)`)
    """,
    "Store<T>": """
        T: `Store<T>`.held
        T: `Store<T>`.exchange(`=T`)
    """,
    "Deque<T>": """
        T: do { let queue = `Deque<T>`; if (queue.isEmpty) { `T` } else { queue.removeFirst() } }
        Void: `Deque<T>`.add(`=T`)
    """,
    "PromiseBuilder<T>": """
        Void: `PromiseBuilder<T>`.complete(`=T`)
        Void: `PromiseBuilder<T>`.complete(`=T`)
        Void: `PromiseBuilder<T>`.breakPromise()
    """,
    "SafeGenerator<T>": """
        T: yielded<T>(`SafeGenerator<T>`.nextSafe(), `=T`)
        T: yielded<T>(`SafeGenerator<T>`.nextSafe(), `=T`)
    """,
    "Generator<T>": """
        T!: yielded<T>(`Generator<T>`.next(), `=T`)
        T!: yielded<T>(`Generator<T>`.next(), `=T`)
    """,
}

# How to make each container that needs no function body.
MAKERS = {
    "List<T>": "List.of<T>(`=T`, `=T`)",
    "ListBuilder<T>": "new ListBuilder<T>()",
    "MapBuilder<String, T>": "new MapBuilder<String, T>()",
    "MapBuilder<Int, T>": "new MapBuilder<Int, T>()",
    "Holder<T>": "new Holder<T>(`=T`)",
    "Store<T>": "noted<Store<T>>(TAG, new Holder<T>(`=T`))",
    "Deque<T>": "new Deque<T>()",
    "PromiseBuilder<T>": "new PromiseBuilder<T>()",
}

# For each bound of the type parameter `A`, the types that meet it and the operations that it gives.
BOUNDS = {
    "Ranked": (["Card", "Ranked"], "Int: `T`.rank \n Boolean: `T`.outranks(`T`) \n String: `T`.toString()"),
    "Ranked & Labelled": (["Card"], "Int: `T`.rank \n String: `T`.label()"),
    "Rival<A>": (["Card"], "T: `T`.stronger(`T`)"),
    "Equatable<A>": (SCALARS, "Boolean: `T` == `T` \n Boolean: `T` != `T`"),
    "MapKey<A>": (
        ["Int", "String"],
        "Boolean: do { let keyed = new MapBuilder<T, Int>(); keyed[`T`] = 1; keyed.has(`T`) }",
    ),
}

# For contests of order. Each operand has one kind of effect, so that no other kind hides a wrong order.
CONTEST_STATE = [
    "var own = `#Int`;",
    "var shared = `#Int`;",
    "let box = new Holder<Int>(`#Int`);",
    "let zero = `Int` & 1;",
    "let bump(): Int { shared += 1; shared }",
    "let peek(): Int { shared }",
]
CONTESTANTS = [
    *["own", "(own += 2)", "own++", "shared", "shared", "(shared += 2)", "bump()", "bump()", "peek()"],
    *["box.held", "(box.held += 3)", "box.exchange(`#Int`)", "shown(`#Int`)"],
    *["(7 / zero)", "(7 / zero)", "(7 % zero orelse own++)", *["(if (zero == 0) { break contest } else { 2 })"] * 2],
]
CONTESTS = [
    "{} - {}",
    "{} - {} * {}",
    "own -= {}",
    "shared -= {}",
    "box.held -= {}",
    "[{}, {}, {}][zero]",
    "either<Int>({}, {})",
    "{}.min({})",
    '"${{{}}};${{{}}}"',
    "{} < {} || {} > 2",
]
