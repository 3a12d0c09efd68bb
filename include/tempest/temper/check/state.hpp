// What the checker keeps about names, symbols, functions and calls.
#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/temper/check/core.hpp>
#include <tempest/temper/check/flow.hpp>
#include <tempest/temper/check/small_list.hpp>
#include <tempest/temper/syntax/tree.hpp>

namespace tempest::temper::detail {

enum class sense : word {
  none,
  broken,   ///< Its declaration has an error that has been reported.
  symbol,   ///< A value, a function, a type parameter, or a class or interface without its arguments.
  core,     ///< A core type, without its arguments.
  applied,  ///< A whole type.
  space,    ///< A module's exports.
  builtin,
  pending,  ///< A top-level `let` that may be an alias. Its id is its unit.
  member,   ///< A member of `this`.
};

/// What a name stands for.
struct meaning {
  sense is = sense::none;
  word id = 0;

  meaning() = default;
  meaning(sense kind, word which) : is(kind), id(which) {}
  meaning(symbol declared) : meaning(sense::symbol, index_of(declared)) {}  // NOLINT(google-explicit-constructor)
  meaning(type whole) : meaning(sense::applied, index_of(whole)) {}         // NOLINT(google-explicit-constructor)
  meaning(type_kind core) : meaning(sense::core, index_of(core)) {}         // NOLINT(google-explicit-constructor)
  meaning(builtin special) : meaning(sense::builtin, index_of(special)) {}  // NOLINT(google-explicit-constructor)

  /// None unless it is a symbol.
  symbol declared() const { return is == sense::symbol ? symbol{id} : symbol::none; }
  bool operator==(meaning const&) const = default;
};

/// The id of the namespace that `import("core")` gives.
inline constexpr word core_space = ~word{0};

enum class progress : std::uint8_t { waiting, started, done };

/// What the IR does not record about a symbol.
struct symbol_facts {
  phrase_id source = phrase_id::none;
  word unit = 0;                ///< One more than the index of the top-level unit that declares it.
  word last_user = 0;           ///< The stamp of the unit, or other module, that last used it.
  ref constant = ref::none;     ///< The value of a variable that is known while compiling.
  word required = 0;            ///< How many arguments a call needs.
  std::uint16_t level = 0;      ///< How many functions are around it, the top level included. 0 for members.
  std::uint16_t operation = 0;  ///< One more than the `op` that a call of it is.
  progress state = progress::waiting;
  bool fixed : 1 = false;     ///< A variable that is not `var`, even if it is assigned late.
  bool deferred : 1 = false;  ///< Declared without a value.
  bool untyped : 1 = false;   ///< Takes its type from its first assignments.
  bool widened : 1 = false;   ///< One of those was made before the type settled.
  bool read : 1 = false;
  bool written : 1 = false;
  bool rewritten : 1 = false;
  bool used_early : 1 = false;  ///< A local function that is used before its declaration.
  bool never_returns : 1 = false;
  bool is_coroutine : 1 = false;
  bool is_narrower : 1 = false;     ///< An override whose written signature is not the IR's.
  bool takes_receiver : 1 = false;  ///< A function that is a method or getter of a built-in class.
  bool is_getter : 1 = false;
  bool is_fun : 1 = false;  ///< An interface that names a function type, which is its `type` once it is done.
  bool is_key : 1 = false, is_equatable : 1 = false;
  bool is_imu : 1 = false, is_partial_imu : 1 = false;
  bool refuses_downcast : 1 = false, allows_downcast : 1 = false;
  bool derives_equality : 1 = false, derives_json : 1 = false;
};

/// A top-level statement, or a static property of one.
struct unit {
  phrase_id source;
  word leader;  ///< Itself, or for a static its class. A leader's units run together.
  symbol declared = symbol::none;
  progress state = progress::waiting;
  std::vector<ref> code = {};
};

/// A module's checked exports.
struct module_face {
  symbol declared = symbol::none;
  std::vector<name> names;
  std::unordered_map<name, meaning> exports;
};

/// A parsed module, whose imports have been checked.
struct parsed_module {
  symbol declared = symbol::none;
  bool is_std = false;
  position start = position::none;  ///< Of its first file.
  syntax_tree tree;
  std::vector<phrase_id> statements, tests;
  std::unordered_map<phrase_id, meaning> imports;  ///< What each import statement names: a space, or `broken`.
  meaning testing, regex, json;                    ///< The std modules that it uses without asking.
};

/// Statements being gathered into a block.
struct sequence {
  small_list<ref> items;
  bool ended = false;  ///< Control does not reach its end, so it takes no more.
};

/// A constructor up to the point where its object exists.
struct construction {
  std::vector<symbol> fields;
  std::unordered_map<symbol, symbol> stand_ins;  ///< The local that holds each field meanwhile.
  sequence const* code = nullptr;                ///< The constructor's own statements.
  word level = 0;
  word unset_from = 0;         ///< The fields before this one are set.
  symbol exit = symbol::none;  ///< Where an early `return` goes.
  bool finished = false;
  std::unordered_map<symbol, symbol> captured = {};  ///< The field of each `var` stand-in that a function uses.
  symbol object = symbol::none;                      ///< For those functions: null, and then the object.
};

/// The function being checked.
struct frame {
  type result = type::void_;    ///< None while it is being inferred.
  type yields = type::none;     ///< Of a coroutine.
  symbol owner = symbol::none;  ///< The class or interface around it.
  symbol self = symbol::none;
  symbol test = symbol::none;  ///< What `assert` reports to.
  construction* building = nullptr;
  word first_target = 0;
  word member_scope = 0;  ///< How many bindings lie outside the owner's members.
  word level = 1;
  word owner_level = 0;  ///< Locals of this level or below are outside the owner, which cannot capture them.
  bool may_bubble = true;
  bool is_top = true;  ///< It runs as the module loads.
};

/// A loop or labelled block that is being checked.
struct jump_target {
  name called;
  bool is_loop;
  word mark;
  word first_symbol;  ///< Symbols from this one on are declared inside it.
  symbol label = symbol::none;
  junction exits = {}, repeats = {};
};

/// A Boolean, and what follows from each of its values.
struct outcome {
  ref value;
  findings yes = {}, no = {};
  symbol tested = symbol::none;  ///< For `x is T` and `x == null`, with `target` the type or Never?.
  type target = type::none;
};

struct argument {
  phrase_id source = phrase_id::none;
  ref value = ref::none;  ///< Once it has been checked.
  span where = {};
  word slot = 0;
};

using argument_list = small_list<argument, 4>;

/// What is known of one type parameter in one call, strongest first.
struct unknown {
  type exact = type::none, expected = type::none, joined = type::none, last_resort = type::none;
};

/// Something that can be called.
struct callee {
  enum class kind : std::uint8_t { function, method, value, constructor, core };
  kind how = kind::function;
  symbol target = symbol::none;
  core_member const* row = nullptr;
  ref receiver = ref::none;     ///< Or the function, for a value.
  bool takes_receiver = false;  ///< As its first parameter.
  type signature = type::none;
  word required = 0;
  word own_from = 0;  ///< The generics before this are those of the receiver's type.
  small_list<symbol, 3> generics = {};
  small_list<unknown, 3> unknowns = {};
};

/// A call's place and context.
struct call_site {
  span where;
  name called = name::none;
  list_id type_arguments = list_id::none;
  type want = type::none;
  bool by_name = false;  ///< The arguments have their slots already.
};

struct result_type {
  type value = type::none;
  bool bubbles = false, never = false;
};

/// Gives a variable another value until the end of a scope.
template <class Value>
class [[nodiscard]] temporarily {
 public:
  temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  temporarily(temporarily const&) = delete;
  temporarily& operator=(temporarily const&) = delete;
  ~temporarily() { variable_ = std::move(before_); }

 private:
  Value& variable_;
  Value before_;
};

}  // namespace tempest::temper::detail
