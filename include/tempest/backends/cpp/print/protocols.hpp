// What lets C++'s own operators, containers and streams work on a type: `==`, `<`, a hash, a debug form and its cases.
//
// No other name starts with `_`, so the parameters here hide no field.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/backends/cpp/print/declarations.hpp>
#include <tempest/emit/self_operands.hpp>

namespace tempest::cpp {

/// `temper_hash` of a class, where it `overrides`, or of a value record.
inline void define_hash(translator& to, std::span<symbol const> fields, bool overrides) {
  to.put("uint32_t temper_hash() const", overrides ? " override" : "", " { return core::hash_all");
  to.separated("(", fields.size(), "); }", [&](std::size_t index) { to.put(to.ir.spelling(fields[index])); });
  to.line();
}

/// `temper_show`, likewise. A value record has no identity, and so lies on no cycle of its own.
inline void define_debug_form(translator& to, symbol nominal, std::span<symbol const> properties, bool overrides) {
  to.put("void temper_show(core::Shown& _out) const", overrides ? " override" : "");
  to.write_braced([&] {
    to.put("if (!_out.open(", overrides ? "this, " : "nullptr, ");
    to.write_quoted(to.ir.name_of(nominal));
    to.line(")) return;");
    for (symbol const property : properties) {
      to.put("_out.field(");
      to.write_quoted(to.ir.name_of(property));
      to.put(", ");
      to.write_own_name(property);
      to.line(to.ir[property].role == role::getter ? "());" : ");");
    }
    to.line("_out.close();");
  });
}

/// The members of a class or an interface that do this.
class protocol_writer {
 public:
  protocol_writer(translator& to, class_plan const& plan) : to_(to), ir_(to.ir), plan_(plan) {}

  bool needs_owner_of_operand() const {
    return ir_[plan_.nominal].is(keeps_operands) && (has_operators(plan_.equality) || has_operators(plan_.ordering));
  }

  void write() {
    bool const is_ordered = has_operators(plan_.ordering), is_equatable = has_operators(plan_.equality);
    std::vector<type> const cases = visited_cases();
    if (!is_ordered && !is_equatable && cases.empty() && plan_.hashed.empty() && !plan_.has_debug_form) return;
    to_.out.blank_lines();
    if (!cases.empty()) write_cases(cases);
    if (is_equatable) {
      define_by_method("==", plan_.equality, "");
      define_operator("!=", [&] { to_.put("!(_left == _right)"); });
    }
    if (is_ordered) {
      define_by_method("<", plan_.ordering, " < 0");
      define_by_method("<=", plan_.ordering, " <= 0");
      define_by_method(">", plan_.ordering, " > 0");
      define_by_method(">=", plan_.ordering, " >= 0");
    }
    if (!plan_.hashed.empty()) define_hash(to_, plan_.hashed, true);
    if (!plan_.has_debug_form) return;
    define_debug_form(to_, plan_.nominal, plan_.shown, true);
    if (present(plan_.to_string) && !present(ir_.definition_of(plan_.to_string).type_parameters)) define_display();
  }

 private:
  /// It needs none where the operand is an interface above it that has them.
  bool has_operators(symbol method) const {
    if (!ir_[plan_.nominal].is(in_header) || !compares_with_itself(ir_, plan_, method)) return false;
    symbol const operand = ir_[compared_type(ir_, plan_, method)].declared;
    return std::ranges::none_of(plan_.slot_of(method).inherited, [&](inherited_member const& entry) {
      declaration const& above = ir_[entry.member];
      return above.owner == operand && above.is(flags::equality | flags::ordering) &&
             ir_.types.non_null(ir_.types.argument(above.type)) == ir_[operand].type;
    });
  }

  template <class Result>
  void define_operator(std::string_view sign, Result const& write_result) {
    std::string_view const self = ir_.spelling(plan_.nominal);
    to_.put("friend bool operator", sign, "(const ", self, "& _left, const ", self, "& _right)");
    to_.write_braced([&] {
      to_.put("return ");
      write_result();
      to_.line(';');
    });
  }

  void define_by_method(std::string_view sign, symbol method, std::string_view test) {
    define_operator(sign, [&] {
      to_.put(ir_[method].is(const_member) ? "_left." : "core::writable(&_left)->", ir_.spelling(method),
              "(core::operand(_right))", test);
    });
  }

  void define_display() {
    to_.put("void temper_print(core::Shown& _out) const override");
    to_.write_braced([&] {
      to_.line("_out.text += ", ir_[plan_.to_string].is(const_member) ? "" : "core::writable(this)->",
               ir_.spelling(plan_.to_string), "().str();");
    });
  }

  /// Its cases, with the type arguments that its own give them. Nothing if those do not settle some case's.
  std::vector<type> visited_cases() const {
    std::vector<type> cases;
    if (!ir_[plan_.nominal].is(in_header)) return cases;
    for (symbol const below : plan_.cases) {
      if (part_of(ir_, below) == module_part::tests) continue;
      if (ir_[below].is(flags::connected) || !is_object(ir_, ir_[below].type)) return {};
      auto const is_settled = [&](symbol parameter) { return present(argument_for(below, parameter)); };
      if (!std::ranges::all_of(ir_[ir_.definition_of(below).type_parameters], is_settled)) return {};
      cases.push_back(ir_[below].type);
    }
    return cases;
  }

  /// Which of its own type parameters a case's stands for, or none.
  type argument_for(symbol below, symbol parameter) const {
    for (type const above : ir_[ir_.definition_of(below).supertypes]) {
      if (ir_[above].declared != plan_.nominal) continue;
      auto const given = ir_.types.arguments(above);
      for (std::size_t index = 0; index < given.size(); ++index) {
        if (given[index] == ir_[parameter].type) return ir_.types.arguments(plan_.self)[index];
      }
    }
    return type::none;
  }

  void write_cases(std::span<type const> cases) {
    to_.put("using temper_cases = core::Cases");
    auto const write_case = [&](std::size_t index) {
      if (index == 0) return to_.put(ir_.spelling(plan_.nominal));
      symbol const below = ir_[cases[index - 1]].declared;
      auto const parameters = ir_[ir_.definition_of(below).type_parameters];
      to_.put(below);
      for (symbol const& each : parameters) to_.put(&each == parameters.data() ? "<" : ", ", argument_for(below, each));
      if (!parameters.empty()) to_.put('>');
    };
    to_.separated("<", cases.size() + 1, ">;", write_case, mark::fill);
    to_.line();
  }

  translator& to_;
  store const& ir_;
  class_plan const& plan_;
};

/// Within the namespace `std`.
inline void specialize_hash(translator& to, symbol nominal) {
  store const& ir = to.ir;
  std::size_t const count = ir[ir.definition_of(nominal).type_parameters].size();
  auto const write_parameters = [&](std::string_view lead) {
    to.separated("<", count, ">", [&](std::size_t index) { to.put(lead, 'T', std::to_string(index + 1)); });
  };
  to.put("template ");
  write_parameters("class ");
  to.put(" struct hash<::", ir.spelling(ir.enclosing(nominal, role::library)), "::", ir.spelling(nominal));
  if (count != 0) write_parameters("");
  to.line("> : ::temper::core::Hash {};");
}

}  // namespace tempest::cpp
