// The guards with which a function starts, and the copies that it gives out. `passes/boundary/guards.hpp` decides them.
//
//     count = temper.SMALL_INTS[count] or temper.admit_int(count, "count")
//     rows = temper.own(rows, "rows", "List<List<String?>>")
//     return temper.copy(namesUnchecked(count, rows), "List<String>")
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/lua/print/translator.hpp>
#include <tempest/backends/scripted/print/guards.hpp>

namespace tempest::lua {

/// Whether a parameter's guard gives it a new value, which is `temper.null` in place of `nil`.
inline bool is_replaced_by_guard(store const& ir, symbol parameter) {
  return is_guarded(ir, parameter) && ir[parameter].is(trait::read);
}

/// What the runtime is told to expect of a parameter. A plain table's keys are checked even if its values are not.
inline std::string expectation_of(store const& ir, symbol parameter) {
  type const declared = ir[parameter].type;
  if (ir[parameter].is(trait::copied) || ir[parameter].is(trait::items_checked)) {
    return scripted::expectation(ir, declared);
  }
  std::string outline = scripted::expectation(ir, declared, false);
  if (!outline.starts_with("Map")) return outline;
  return replace_all(outline, "<Any,",
                     '<' + scripted::expectation(ir, ir.types.argument(ir.types.non_null(declared))) + ',');
}

inline void translator::write_guard(symbol parameter) {
  std::string const expected = expectation_of(ir, parameter);
  type const held = ir.types.non_null(ir[parameter].type);
  bool const is_replaced = is_replaced_by_guard(ir, parameter);
  if (expected == "Object" || expected == "Function") {
    // After `== nil`, an editor's checker would take the parameter to be nullable.
    fill("if `temper`.NULLS[");
    put(parameter, " or temper.null] then");
    return write_guard_branch(parameter, expected, false);
  }
  if (held == type::boolean || held == type::string || held == type::bytes) {
    put("if type(", parameter, held == type::boolean ? R"() ~= "boolean" then)" : R"() ~= "string" then)");
    return write_guard_branch(parameter, expected, is_replaced);
  }
  if (is_replaced) put(parameter, " = ");
  put(mark::open_chain);
  if (is_replaced && held == type::int32) {
    fill("`temper`.SMALL_INTS[");
    put(parameter, ']', mark::gap, "or ");
  } else if (is_replaced && held == type::float64) {
    put("type(", parameter, R"() == "number")", mark::gap, "and ", parameter, " * 1.0", mark::gap, "or ");
  }
  write_guard_call(parameter, expected);
  line(mark::close);
}

/// After the `then` of a quick test that is true of every wrong value.
inline void translator::write_guard_branch(symbol parameter, std::string const& expected, bool is_replaced) {
  out.open_block();
  if (is_replaced) put(parameter, " = ");
  write_guard_call(parameter, expected);
  line();
  out.close_block();
  line("end");
}

inline void translator::write_guard_call(symbol parameter, std::string const& expected) {
  bool const is_int = expected == "Int", is_copied = ir[parameter].is(trait::copied);
  fill(is_int ? "`temper`.admit_int$(" : is_copied ? "`temper`.own$(" : "`temper`.admit$(");
  put(parameter, ',', mark::gap);
  string(ir.spelling(parameter));
  if (!is_int) {
    fill("$,");
    string(expected);
  }
  fill("$)");
}

inline void translator::write(checked_item node, ref at, prec /*needed*/) {
  fill("`temper`.admit$($0$,", node.value);
  string("an item of " + std::string(ir[node.parameter]));
  fill("$,");
  string(scripted::expectation(ir, ir.type_of(at)));
  fill("$)");
}

inline void translator::write_copy(ref value, type of) {
  fill("`temper`.copy$($0$,", value);
  string(scripted::expectation(ir, of));
  fill("$)");
}

}  // namespace tempest::lua
