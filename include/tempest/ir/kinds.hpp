// The node kinds. A kind is a plain struct of ids, with its children in evaluation order.
//
// Every node also has a type and a position. `does` lists the effects of the node itself, `shuts_in` those of its
// children that go no further, and `binds` says that the symbols among its fields are declared here.
#pragma once

#include <bit>
#include <string_view>

#include <boost/mp11/list.hpp>

#include <tempest/ir/effects.hpp>
#include <tempest/ir/ids.hpp>
#include <tempest/ir/op_families.hpp>

namespace tempest {

namespace mp = boost::mp11;

template <class... Members>
using set = mp::mp_list<Members...>;

/// A 64-bit field, in two words.
template <class Value>
struct wide {
  word low = 0, high = 0;

  constexpr wide() = default;
  constexpr wide(Value value)  // NOLINT(google-explicit-constructor)
      : low(static_cast<word>(std::bit_cast<std::uint64_t>(value))),
        high(static_cast<word>(std::bit_cast<std::uint64_t>(value) >> 32U)) {}
  constexpr Value get() const { return std::bit_cast<Value>(std::uint64_t{high} << 32U | low); }
};

/// A Boolean field.
enum class truth : word { no, yes };

// Literals.

struct boolean_literal {
  static constexpr std::string_view tag = "boolean";
  truth value;
};

struct int32_literal {
  static constexpr std::string_view tag = "int32";
  std::int32_t value;
};

struct int64_literal {
  static constexpr std::string_view tag = "int64";
  wide<std::int64_t> value;
};

struct float64_literal {
  static constexpr std::string_view tag = "float64";
  wide<double> value;
};

struct string_literal {
  static constexpr std::string_view tag = "string";
  name value;
};

/// Its type is the nullable type wanted.
struct null_literal {
  static constexpr std::string_view tag = "null";
};

/// A List of the items.
struct list_literal {
  static constexpr std::string_view tag = "list";
  list items;
};

/// Joins strings.
struct concat {
  static constexpr std::string_view tag = "concat";
  list parts;
};

// Places.

/// Declares a local for the rest of its block, afresh each time it runs, or initialises a module variable.
/// Without a value the local is mutable, and is assigned before it is read.
struct let {
  static constexpr std::string_view tag = "let";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol variable;
  ref value = ref::none;
};

/// Reads a local, parameter, receiver or module variable.
struct get {
  static constexpr std::string_view tag = "get";
  symbol variable;
};

/// Its type is Void.
struct assign {
  static constexpr std::string_view tag = "assign";
  static constexpr effects does = effects::statement;
  symbol variable;
  ref value;
};

/// Reads a field of a class.
struct get_field {
  static constexpr std::string_view tag = "get_field";
  ref object;
  symbol field;
};

/// Assigns a mutable field. Its type is Void.
struct set_field {
  static constexpr std::string_view tag = "set_field";
  static constexpr effects does = effects::statement | effects::writes;
  ref object;
  symbol field;
  ref value;
};

// Calls. Each passes every argument, at its parameter's type.

/// Applies one of the operations.
struct operation {
  static constexpr std::string_view tag = "op";
  op id;
  list operands = list::none;
};

/// Calls a function or a local function.
struct call {
  static constexpr std::string_view tag = "call";
  static constexpr effects does = effects::unknown;
  symbol callee;
  list arguments = list::none;
  types type_arguments = types::none;
};

/// Calls a method, getter or setter of the receiver's type or of a supertype, dispatching on its class.
/// The receiver is not converted, and may have a bounded type parameter as its type.
struct call_method {
  static constexpr std::string_view tag = "call_method";
  static constexpr effects does = effects::unknown;
  ref receiver;
  symbol member;
  list arguments = list::none;
  types type_arguments = types::none;
};

/// Calls a value of a function type.
struct call_value {
  static constexpr std::string_view tag = "call_value";
  static constexpr effects does = effects::unknown;
  ref callee;
  list arguments = list::none;
};

/// The node's type gives the class's type arguments.
struct new_ {
  static constexpr std::string_view tag = "new";
  static constexpr effects does = effects::unknown;
  symbol constructor;
  list arguments = list::none;
};

/// Creates the object from a value for each field of its class, in their order. It stands once in each constructor,
/// directly in the body's block, with no `return_` and no use of the receiver before it.
struct construct {
  static constexpr std::string_view tag = "construct";
  static constexpr effects does = effects::statement | effects::writes;
  list values = list::none;
};

// Functions as values.

/// Captures variables by reference. Its type is its function type; its body is a function's body.
struct lambda {
  static constexpr std::string_view tag = "lambda";
  static constexpr effects does = effects::closes, shuts_in = effects::all;
  static constexpr bool binds = true;
  symbols parameters;
  ref body;
};

/// Names a `lambda` for the rest of its block. Neighbouring ones may call each other, and each may call itself.
/// The symbol's definition has its type parameters and doc comment.
struct local_function {
  static constexpr std::string_view tag = "local_function";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol function;
  ref value;
};

/// A function or a local function, as a value of exactly its own type.
struct function_ref {
  static constexpr std::string_view tag = "function_ref";
  symbol function;
  types type_arguments = types::none;
};

// Conversions. None is implicit; the node's type is the target.

/// To a supertype or to AnyValue, or between two nullable types so related. A type parameter goes to its bound.
struct upcast {
  static constexpr std::string_view tag = "upcast";
  ref value;
};

/// From a type that is not nullable to a subtype that the value is known to have.
struct downcast {
  static constexpr std::string_view tag = "downcast";
  ref value;
};

/// From `T` to `T?`.
struct some {
  static constexpr std::string_view tag = "some";
  ref value;
};

/// From `T?` to `T`, for a value known not to be null.
struct non_null {
  static constexpr std::string_view tag = "non_null";
  ref value;
};

/// The value's type is nullable, a type parameter or AnyValue.
struct is_null {
  static constexpr std::string_view tag = "is_null";
  ref value;
};

/// Tests the class of a value whose type is not nullable. Type arguments follow from that type and are not tested.
struct is_type {
  static constexpr std::string_view tag = "is";
  ref value;
  type target;
};

// Control.

/// Runs `right` only if `left` is true.
struct and_ {
  static constexpr std::string_view tag = "and";
  ref left, right;
};

/// Runs `right` only if `left` is false.
struct or_ {
  static constexpr std::string_view tag = "or";
  ref left, right;
};

/// The nullable `value` unless it is null, else `fallback`. Its type is the fallback's: `T` or `T?` for a `T?` value.
struct coalesce {
  static constexpr std::string_view tag = "coalesce";
  ref value, fallback;
};

/// Runs the statements, dropping their values, then gives `value`. Without one its type is Void or Never.
struct block {
  static constexpr std::string_view tag = "block";
  static constexpr effects does = effects::statement;
  list statements = list::none;
  ref value = ref::none;
};

/// A statement if its type is Void or Never, and then `otherwise` may be absent and the branches' values are dropped.
struct if_ {
  static constexpr std::string_view tag = "if";
  ref condition, then;
  ref otherwise = ref::none;
};

/// Runs the one `case_` that lists the Int32, Int64 or String subject, else `otherwise`. Typed like `if_`.
struct switch_ {
  static constexpr std::string_view tag = "switch";
  static constexpr effects does = effects::statement;
  ref subject;
  list cases;
  ref otherwise = ref::none;
};

/// Its values are literals, none repeated in the switch. Its type is the switch's.
struct case_ {
  static constexpr std::string_view tag = "case";
  list values;
  ref body;
};

// A loop is a statement. Its label may be absent if nothing jumps to it, and jumps stand only in its body.

/// Tests before each turn.
struct while_ {
  static constexpr std::string_view tag = "while";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label;
  ref condition, body;
};

/// Tests after each turn.
struct do_while {
  static constexpr std::string_view tag = "do_while";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label;
  ref body, condition;
};

/// `start`, a `let` or absent, declares one variable for all turns. The `steps` run after the body or a `continue_`.
struct for_ {
  static constexpr std::string_view tag = "for";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label;
  ref start, condition, body;
  list steps;
};

/// Counts an immutable Int32, fresh each turn, up by one from `from` while it is below `limit`, which is evaluated
/// once.
struct for_range {
  static constexpr std::string_view tag = "for_range";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label, variable;
  ref from, limit, body;
};

/// Walks a List's items or a String's code points with an immutable variable, fresh each turn. A pass may also make
/// it walk a generator's values; see `drains`.
struct for_each {
  static constexpr std::string_view tag = "for_each";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label, variable;
  ref sequence, body;
};

// Jumps.

/// A statement that a `break_` can leave.
struct labelled {
  static constexpr std::string_view tag = "labelled";
  static constexpr effects does = effects::statement | effects::jumps;
  static constexpr bool binds = true;
  symbol label;
  ref body;
};

/// Leaves the loop or the `labelled` that has this label.
struct break_ {
  static constexpr std::string_view tag = "break";
  static constexpr effects does = effects::statement | effects::jumps;
  symbol label;
};

/// Ends this turn of the loop that has this label.
struct continue_ {
  static constexpr std::string_view tag = "continue";
  static constexpr effects does = effects::statement | effects::jumps;
  symbol label;
};

/// The only way to give a function's result. It has no value in a Void function, a constructor or a coroutine.
struct return_ {
  static constexpr std::string_view tag = "return";
  static constexpr effects does = effects::statement | effects::returns;
  ref value = ref::none;
};

// Failure.

/// Fails, up to the nearest `or_else` or out of the function. It throws `error`, a value of an error type, if present.
struct bubble {
  static constexpr std::string_view tag = "bubble";
  static constexpr effects does = effects::statement | effects::bubbles;
  ref error = ref::none;
};

/// Nothing catches it.
struct panic {
  static constexpr std::string_view tag = "panic";
  static constexpr effects does = effects::statement | effects::panics;
  name message = name::none;
};

/// The value of `body`, or of `fallback` if `body` bubbles. Typed like `if_`.
struct or_else {
  static constexpr std::string_view tag = "or_else";
  static constexpr effects does = effects::statement;
  ref body, fallback;
};

/// The value of `body`. The statement `cleanup` runs however that is left, except by a panic or by closing a
/// generator, and may not itself leave or pause. Validation ends by writing it out in other kinds, so no pass meets it.
struct finally_ {
  static constexpr std::string_view tag = "finally";
  static constexpr effects does = effects::statement;
  ref body, cleanup;
};

/// Stands for code with a compile error, and panics. It takes any type.
struct error {
  static constexpr std::string_view tag = "error";
  static constexpr effects does = effects::statement | effects::panics;
  name message;
};

/// A well-formed value where another type, the node's, is wanted. Dynamically typed targets use it as it is.
struct ill_typed {
  static constexpr std::string_view tag = "ill_typed";
  static constexpr effects does = effects::panics;
  ref value;
  name message;
};

// Pausing.

/// The whole body of a function or lambda that gives a Generator or SafeGenerator, which is also this node's type.
/// `body`, a statement, runs only as the generator is stepped, and may bubble only for a Generator.
struct coroutine {
  static constexpr std::string_view tag = "coroutine";
  static constexpr effects does = effects::statement;
  ref body;
};

/// Its type is Void.
struct yield {
  static constexpr std::string_view tag = "yield";
  static constexpr effects does = effects::statement | effects::pauses | effects::unknown;
  ref value;
};

/// In a coroutine over Empty: `promise_wait`, a yield, then `promise_result`.
struct await {
  static constexpr std::string_view tag = "await";
  static constexpr effects does = effects::statement | effects::pauses | effects::unknown | effects::bubbles;
  ref promise;
};

// For functional languages.

/// Runs the first arm that takes the subject. The arms without guards cover every value. Typed like `if_`.
struct match_ {
  static constexpr std::string_view tag = "match";
  static constexpr effects does = effects::statement;
  ref subject;
  list arms;
};

/// Takes a value that fits `pattern`, if `guard` is then true or is absent. Its type is its body's.
struct match_arm {
  static constexpr std::string_view tag = "arm";
  static constexpr bool binds = true;
  ref pattern, guard, body;
};

// A pattern is one of these, whose type is Void, or a literal, which fits the values that equal it.

/// Fits every value.
struct any_pattern {
  static constexpr std::string_view tag = "any";
};

/// Declares an immutable local for the rest of its arm. It fits what `pattern` does, or anything.
struct bind_pattern {
  static constexpr std::string_view tag = "bind";
  static constexpr bool binds = true;
  symbol variable;
  ref pattern = ref::none;
};

/// Fits a record, or one case of a sum, whose fields fit these in their order.
struct record_pattern {
  static constexpr std::string_view tag = "of";
  symbol record;
  list fields = list::none;
};

/// Fits a List of just these items. With `rest`, a wildcard or a plain binding, it fits a List that starts with them.
struct list_pattern {
  static constexpr std::string_view tag = "items";
  list items = list::none;
  ref rest = ref::none;
};

/// Fits a nullable value that is not null and fits `pattern`.
struct some_pattern {
  static constexpr std::string_view tag = "not_null";
  ref pattern;
};

/// Fits what any of its alternatives does. They bind nothing.
struct either_pattern {
  static constexpr std::string_view tag = "either";
  list alternatives;
};

// Currying and tail calls.

/// Gives a function or a local function fewer arguments than it has parameters. The result takes the others one at
/// a time, by `call_value`, and the last of those runs the function.
struct partial_call {
  static constexpr std::string_view tag = "partial";
  symbol callee;
  list arguments = list::none;
  types type_arguments = types::none;
};

/// A `return_` whose recursive calls in tail position use no stack; docs/functional.md says which those are.
/// In a Void function its value is a statement.
struct tail_return {
  static constexpr std::string_view tag = "tail_return";
  static constexpr effects does = effects::statement | effects::returns;
  ref value;
};

// Only lowerings make these.

/// An `or_else` whose sides are statements.
struct try_ {
  static constexpr std::string_view tag = "try";
  static constexpr effects does = effects::statement;
  ref body, handler;
};

/// Jumps forward to a `landing` in an enclosing block, past no `let` of that block.
struct goto_ {
  static constexpr std::string_view tag = "goto";
  static constexpr effects does = effects::statement | effects::jumps;
  symbol label;
};

/// Where a `goto_` arrives.
struct landing {
  static constexpr std::string_view tag = "landing";
  static constexpr effects does = effects::statement;
  static constexpr bool binds = true;
  symbol label;
};

// A binding test declares an immutable local for the rest of its block, to be read only where the test has held.

/// Whether the value has the variable's type, which is the value's own or narrower. If so, the variable has the value.
struct is_as {
  static constexpr std::string_view tag = "is_as";
  static constexpr bool binds = true;
  symbol variable;
  ref value;
};

/// Whether the value can be had without a bubble. If so, the variable has it.
struct succeeds {
  static constexpr std::string_view tag = "succeeds";
  static constexpr effects shuts_in = effects::bubbles;
  static constexpr bool binds = true;
  symbol variable;
  ref value;
};

/// The operand of a `non_null` or a `downcast` that the target's own checker has worked out. It gives its value.
struct evident {
  static constexpr std::string_view tag = "evident";
  ref value;
};

// Only `ownership` makes these.

/// A `get` of a local that owns its value, and is not read again until it is assigned. The reader may take the value.
struct move_ {
  static constexpr std::string_view tag = "move";
  symbol variable;
};

/// A `lambda`, with a `get` of each local that it uses from outside itself. A bare `lambda` then uses none.
struct capturing {
  static constexpr std::string_view tag = "capturing";
  list captured;
  ref function;
  /// Whether it is the step of a generator that is returned as soon as it is made. Nothing else can call such a
  /// closure, so it may own and change the confined locals that it captures.
  truth is_step = truth::no;
  symbols driven = symbols::none;  ///< The captured generators that a step only resumes, tests and closes.
};

/// Stands first in a module's body, and does nothing. No value of these core types that the module holds gets to
/// another thread, or to another module.
struct thread_bound {
  static constexpr std::string_view tag = "thread_bound";
  static constexpr effects does = effects::statement;
  types bound;
};

using ownership_kinds = set<move_, capturing, thread_bound>;

/// What a profile has unless it says otherwise.
using plain_kinds =
    set<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal, list_literal,
        concat, let, get, assign, get_field, set_field, operation, call, call_method, call_value, new_, construct,
        lambda, function_ref, upcast, downcast, some, non_null, is_null, is_type, and_, or_, coalesce, block, if_,
        while_, for_each, break_, continue_, return_, bubble, panic>;

/// The plain kinds that a target may do without. Any pass may make the others.
using dispensable_kinds = set<coalesce, continue_>;

/// What a front end may also use.
using rich_kinds = set<local_function, switch_, case_, do_while, for_, for_range, labelled, or_else, error, ill_typed,
                       coroutine, yield, await>;

/// What passes make of the flow of values through tests.
using flow_kinds = set<is_as, succeeds, evident>;

using lowered_kinds = mp::mp_append<set<try_, goto_, landing>, flow_kinds>;

using match_kinds =
    set<match_, match_arm, any_pattern, bind_pattern, record_pattern, list_pattern, some_pattern, either_pattern>;

/// What the front end of a functional language may use besides.
using functional_kinds = mp::mp_push_back<match_kinds, partial_call, tail_return>;

using builtin_kinds =
    mp::mp_append<plain_kinds, rich_kinds, lowered_kinds, functional_kinds, ownership_kinds, set<finally_>>;

}  // namespace tempest
