// Python's variables, stores, and the first lines of its compound statements.
#pragma once

#include <array>
#include <vector>

#include <tempest/backends/python/print/expressions.hpp>
#include <tempest/backends/python/print/functions.hpp>
#include <tempest/backends/python/print/lists.hpp>
#include <tempest/backends/python/print/operations.hpp>
#include <tempest/backends/python/print/packed.hpp>
#include <tempest/backends/python/print/types.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>
#include <tempest/ir/parameter_defaults.hpp>

namespace tempest::python {

inline void translator::clause(ref node) {
  bare_ = ir.is<assign, set_field>(node) ? field<"value", assign, set_field>(ir, node) : node;
  // Linters take a bare quotient for a slip.
  put(is_operation(ir, node, op::float64_div) ? "_ = " : "", node);
}

inline void translator::header(std::string_view text, ref condition) {
  put(text.substr(0, text.find('$')));
  write_condition(condition, prec::lowest);
  put(':');
}

/// Only its truth matters, so a collection stands for the test that it is not empty.
inline void translator::write_condition(ref condition, prec needed) {
  if (ir.is<and_>(condition)) {
    auto const write_side = [&](ref side) { write_condition(side, prec::word_not); };
    return scripted::write_junction<and_>(ir, out, condition, "and ", write_side);
  }
  bool const denies = is_operation(ir, condition, op::boolean_not);
  ref const collection = denies ? tested_for_empty(ir, ir[ir.as<operation>(condition).operands][0]) : ref::none;
  expression(present(collection) ? collection : condition, needed);
}

inline void translator::range_header(for_range node) {
  bool const starts_at_zero = is_int32_literal(ir, node.from, 0);
  put("for ", node.variable);
  fill(starts_at_zero ? " in `range`$($1$):" : " in `range`$($0$,$1$):", std::array{node.from, node.limit});
}

inline void translator::each_header(for_each node) {
  type const walked = ir.type_of(node.sequence);
  put("for ", node.variable);
  if (ir.types.is_generator(walked)) return fill(" in `temper`.values_of($0):", node.sequence);
  fill(walked == type::string ? " in `map`(`ord`, $0):" : " in $0:", node.sequence);
}

inline void translator::catch_header(symbol variable) {
  put("except ");
  if (ir[variable].type == type::any) {
    fill("`temper`.bubbles()");
  } else {
    write_runtime_class(ir[variable].type);
  }
  put(" as ", variable, ':');
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (auto const given = reused_parameter(ir, node)) {
    put("if ", given->parameter, " is None:");
    return write_one_line_block(given->parameter, " = ", given->fallback);
  }
  declaration const& declared = ir[node.variable];
  // A public static is declared in its class.
  bool const is_global =
      declared.role == role::variable && (file->declares(node.variable) || declared.is(flags::private_));
  bool const shows_type = is_global || declared.is(annotated);
  if (!shows_type && !declared.is(starts_unset) && !present(node.value)) return;
  put(node.variable);
  if (shows_type) {
    file->use("annotations");
    put(": ", declared.type);
  }
  if (declared.is(starts_unset)) {
    fill(" = `temper`.UNSET");
  } else if (declared.is(wrapped_by_test)) {
    put(" = ", wrapped_value(ir, node.value));
  } else if (present(node.value)) {
    bare_ = declared.is(opaque) ? ref::none : node.value;
    fill(declared.is(opaque) ? " = `temper`.opaque($0)" : " = $0", node.value);
  }
  line();
  if (is_global) write_doc(node.variable);
}

inline void translator::write(assign node, ref at, prec needed) {
  if (!try_update(at)) base::write(node, at, needed);
}

inline void translator::write(set_field node, ref at, prec needed) {
  if (!try_update(at)) base::write(node, at, needed);
}

/// Writes a store and returns true, if it wraps its place or steps it through a string.
inline bool translator::try_update(ref assignment) {
  ref const value = field<"value", assign, set_field>(ir, assignment);
  if (is_wrap_in_place(assignment)) {
    write_wrap_in_place(value);
    return true;
  }
  if (!is_operation(ir, value, op::string_next_within)) return false;
  ref const index = ir[ir.as<operation>(value).operands][1];
  if (!reads_assigned_place(ir, assignment, index, place_match::loose)) return false;
  put(unconverted(ir, index), " += 1");
  return true;
}

/// Whether it is `place = wrap(place)`.
inline bool translator::is_wrap_in_place(ref node) const {
  return ir.is<assign, set_field>(node) && present(wrapped_value(ir, field<"value", assign, set_field>(ir, node))) &&
         is_update(ir, node, place_match::loose);
}

/// A test of the value costs less than a call.
inline void translator::write_wrap_in_place(ref wrap) {
  ref const place = unconverted(ir, wrapped_value(ir, wrap));
  bool const is_wide = ir.type_of(wrap) == type::int64;
  // CPython compares integers of at most 30 bits fastest, and a needless wrap does no harm.
  std::string_view const test = is_wide                                  ? ".bit_length() > 63:"
                                : has_claim(ir, wrap, claims::not_below) ? " > 0x3FFFFFFF:"
                                : has_claim(ir, wrap, claims::not_above) ? " < -0x3FFFFFFF:"
                                                                         : ".bit_length() > 31:";
  put("if ", place, test);
  write_one_line_block(place, " = ((", place,
                       is_wide ? " + 2**63) & 0xFFFFFFFFFFFFFFFF) - 2**63" : " + 2**31) & 0xFFFFFFFF) - 2**31");
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, nominal);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    line("self.", classes.storage_of(fields[index]), " = ", ir[node.values][index]);
  }
}

}  // namespace tempest::python
