// The guards with which a function or a setter starts, and the mark by which Temper's own collections pass them.
//
//     if (typeof label !== "string") temper.checkString(label, "label");
//     rows = temper.own(rows, "rows", "List<List<String?>>");
//
// Temper code pays for the tests of single values too. In line they cost little, and a call of the runtime for each
// would add a third to the time of a small method.
#pragma once

#include <string>

#include <tempest/backends/js/print/types.hpp>
#include <tempest/backends/scripted/print/guards.hpp>

namespace tempest::js {

/// A test that is true of a wrong value, in which `@` stands for the variable. Without one, the runtime is always
/// asked.
inline std::string_view quick_refusal(store const& ir, type held) {
  switch (ir[held].kind) {
    case type_kind::boolean: return R"(typeof @ !== "boolean")";
    case type_kind::float64: return R"(typeof @ !== "number")";
    case type_kind::string: return R"(typeof @ !== "string")";
    case type_kind::function: return R"(typeof @ !== "function")";
    default: return is_number(held) || held == type::bytes || is_read_only_collection(ir[held].kind) ? "" : "@ == null";
  }
}

/// A call of the runtime that gives what `write_value()` writes, which has this type and is not null.
template <class WriteValue>
void translator::write_check(type held, std::string_view called, WriteValue const& write_value) {
  type_kind const outer = ir[held].kind;
  bool const is_map = outer == type_kind::map || outer == type_kind::mapped;
  std::string const expected = scripted::expectation(ir, held);
  fill("`temper`.check");
  if (is_read_only_collection(outer)) {
    put(is_map ? "Map" : "List");
  } else {
    put(expected);
  }
  separated("(", is_map ? 3 : 2, ")", [&](std::size_t index) {
    if (index == 0) return write_value();
    string(index == 1 ? called : expected);
  });
}

/// The same for a value that may be null, or whose items are checked too. `function` is `admit` or `own`.
template <class WriteValue>
void translator::write_full_check(std::string_view function, type declared, std::string_view called, bool is_trusting,
                                  WriteValue const& write_value) {
  fill("`temper`.");
  put(function);
  separated("(", is_trusting ? 4 : 3, ")", [&](std::size_t index) {
    if (index == 0) return write_value();
    if (index == 3) return put("true");
    string(index == 1 ? std::string(called) : scripted::expectation(ir, declared));
  });
}

/// A guard that looks at no items.
inline void translator::write_shallow_guard(symbol guarded, std::string_view variable) {
  type const declared = ir[guarded].type, held = ir.types.non_null(declared);
  auto const write_call = [&] { write_check(held, ir.spelling(guarded), [&] { put(variable); }); };
  std::string test(held == declared ? "" : "@ != null");
  if (std::string_view const refusal = quick_refusal(ir, held); !refusal.empty()) {
    test.append(test.empty() ? "" : " && ").append(refusal);
  }
  if (!test.empty()) put("if (", replace_all(test, "@", variable), ") ");
  if (held == type::int32 || is_read_only_collection(ir[held].kind)) put(variable, " = ");
  if (held != type::int32) return write_call();
  put(mark::open_chain, replace_all(R"(typeof @ === "number" && (@ | 0) === @)", "@", variable));
  // This makes 0 of -0.
  put(mark::gap, "? ", variable, " | 0", mark::gap, ": ");
  write_call();
  put(mark::close);
}

inline void translator::write_guard(symbol guarded, std::string_view variable, bool is_trusting) {
  type const declared = ir[guarded].type, held = ir.types.non_null(declared);
  if (!is_guarded(ir, guarded) || held == type::void_ || held == type::never) return;
  if (is_walked(ir, guarded)) {
    put(variable, " = ");
    std::string_view const function = ir[guarded].is(trait::copied) ? "own" : "admit";
    write_full_check(function, declared, ir.spelling(guarded), is_trusting, [&] { put(variable); });
  } else {
    write_shallow_guard(guarded, variable);
  }
  line(';');
}

inline void translator::write(checked_item node, ref at, prec /*needed*/) {
  type const declared = ir.type_of(at);
  std::string const called = "an item of " + std::string(ir[node.parameter]);
  auto const write_item = [&] { put(node.value); };
  if (ir.types.is_nullable(declared) || is_read_only_collection(ir[declared].kind)) {
    return write_full_check("admit", declared, called, false, write_item);
  }
  write_check(declared, called, write_item);
}

/// Tests call as host code does.
inline void translator::argument(ref node, symbol parameter) {
  bool const is_marked =
      ir[parameter].is(takes_trusted) && file->part() == module_part::product && !ir.is<null_literal>(node);
  if (is_marked) return fill("`temper`.trusted($0)", node);
  expression(node);
}

inline void translator::write(set_field node, ref at, prec needed) {
  bool const calls_setter = ir[node.field].is(hashed) && ir[node.field].owner != nominal;
  if (!calls_setter || !ir[node.field].is(takes_trusted)) return base::write(node, at, needed);
  assigned_field(node, at);
  put(" = ");
  argument(node.value, node.field);
}

}  // namespace tempest::js
