// The special methods by which Python's `==`, `hash`, `<`, `str` and `repr` reach a class's own.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/backends/python/print/statements.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::python {

class protocol_writer {
 public:
  protocol_writer(translator& to, class_plan const& plan) : to_(to), ir_(to.ir), plan_(plan) {}

  void write() {
    if (needs_own_operator(plan_.equality)) {
      write_operator("__eq__", plan_.equality, "");
      write_hash();
    }
    if (needs_own_operator(plan_.ordering)) {
      for (auto const& [special, test] : orderings) write_operator(special, plan_.ordering, test);
    }
    if (present(plan_.to_string) && ir_[plan_.to_string].owner == plan_.nominal) {
      write_str(std::string(ir_.spelling(plan_.to_string)) + "()");
    } else if (is_error_root(ir_, plan_)) {
      write_str("message");
    }
    if (plan_.has_debug_form) write_repr();
  }

 private:
  static constexpr std::pair<std::string_view, std::string_view> orderings[] = {
      {"__lt__", " < 0"}, {"__le__", " <= 0"}, {"__gt__", " > 0"}, {"__ge__", " >= 0"}};

  bool is_type_parameter(type of) const { return ir_[of].kind == type_kind::parameter; }

  /// What the method compares the object with, as the planned type sees it.
  type operand_of(symbol method) const {
    return ir_.types.non_null(ir_.types.argument(signature_in(ir_, plan_, method)));
  }

  /// An inherited operator serves, unless this type is the one that says what its operand is.
  bool needs_own_operator(symbol method) const {
    if (!present(method)) return false;
    symbol const owner = ir_[method].owner;
    if (owner == plan_.nominal) return true;
    bool const extends_owner =
        std::ranges::any_of(plan_.supertypes, [&](type above) { return ir_[above].declared == owner; });
    return extends_owner && is_type_parameter(ir_.types.non_null(ir_.types.argument(ir_[method].type))) &&
           !is_type_parameter(operand_of(method));
  }

  /// `test` follows the call of the method.
  void write_operator(std::string_view special, symbol method, std::string_view test) {
    type const other = operand_of(method);
    to_.out.blank_lines();
    to_.put("def ", special);
    to_.fill("(self, other: `object`, /) -> bool:");
    to_.out.open_block();
    if (other != type::any) write_refusal(other);
    to_.put("return self.", ir_.spelling(method), '(');
    if (is_type_parameter(other) || present(ir_[other].arguments)) {
      to_.fill("`cast`(");
      to_.write_quoted_type(other);
      to_.put(", other)");
    } else {
      to_.put("other");
    }
    to_.line(')', test);
    to_.out.close_block();
  }

  void write_refusal(type operand) {
    to_.fill("if not `isinstance`(other, ");
    if (is_type_parameter(operand)) {
      to_.fill("`type`(self)");
    } else {
      to_.write_runtime_class(operand);
    }
    to_.put("):");
    to_.write_one_line_block("return NotImplemented");
  }

  void write_hash() {
    to_.out.blank_lines();
    to_.put("def __hash__(self) -> int:");
    if (plan_.hashed.empty()) return to_.write_one_line_block("return 0");
    to_.out.open_block();
    to_.fill("return `hash`(");
    bool const is_tuple = plan_.hashed.size() > 1;
    to_.separated(is_tuple ? "(" : "", plan_.hashed.size(), is_tuple ? ")" : "", [&](std::size_t index) {
      symbol const field = plan_.hashed[index];
      bool const is_float = about_number(ir_.types.non_null(ir_[field].type)).is_float;
      if (is_float) to_.fill("`temper`.float_key(");
      to_.put("self.", to_.classes.storage_of(field), is_float ? ")" : "");
    });
    to_.line(')');
    to_.out.close_block();
  }

  void write_str(std::string_view text_member) {
    to_.out.blank_lines();
    to_.put("def __str__(self) -> str:");
    to_.write_one_line_block("return self.", text_member);
  }

  void write_repr() {
    to_.out.blank_lines();
    to_.put("def __repr__(self) -> str:");
    to_.out.open_block();
    to_.fill("return `temper`.describe");
    to_.separated("(", plan_.shown.size() + 1, ")", [&](std::size_t index) {
      if (index == 0) return to_.put("self");
      to_.string(ir_.spelling(plan_.shown[index - 1]));
    });
    to_.line();
    to_.out.close_block();
  }

  translator& to_;
  store const& ir_;
  class_plan const& plan_;
};

}  // namespace tempest::python
