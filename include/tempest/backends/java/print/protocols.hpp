// `equals`, `hashCode`, `compareTo` and `toString`, by which Java's collections and debuggers know a value.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include <tempest/backends/java/print/members.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::java {

class protocol_writer : member_writer {
 public:
  protocol_writer(translator& to, class_plan const& plan) : member_writer(to), plan_(plan) {}

  /// For a class or an interface. `modifier` starts a public method of it.
  void write(std::string_view modifier) {
    if (plan_.is_class && present(plan_.equality) && takes_own_class(operand_type(ir_, plan_, plan_.equality))) {
      write_equals([&] { write_call_of_equality(); });
      write_hash_code("`Objects`.hash", plan_.hashed);
    }
    if (needs_compare_to()) write_compare_to(modifier);
    // An exception's own text has its message, which lists its properties.
    if (plan_.has_debug_form && !present(plan_.to_string) && !ir_[plan_.nominal].is(flags::error)) {
      write_to_string(plan_.shown);
    }
  }

  /// For a record, whose own methods would take an array for its address.
  void write_for_arrays() {
    write_equals([&] { write_comparison_of_fields(); });
    write_hash_code("`Contents`.hash", plan_.fields);
    write_to_string(plan_.fields);
  }

 private:
  /// An object must equal itself, so an `==` that takes only another type is no `equals`.
  bool takes_own_class(type operand) const {
    return operand == type::any || present(view_as(ir_, plan_.self, type_kind::nominal, ir_[operand].declared));
  }

  void start_override() {
    to_.out.blank_lines();
    write_override();
  }

  template <class Test>
  void write_equals(Test const& write_test) {
    start_override();
    to_.fill("public boolean equals(`Object` other)");
    write_short_body([&] {
      to_.put("return ", mark::open_chain);
      write_test();
      to_.put(mark::close);
    });
  }

  /// Tests `other`, and calls it `that`.
  void write_pattern(type wanted) {
    to_.put("other instanceof ", ir_[wanted].declared);
    std::size_t const count = ir_.types.arguments(wanted).size();
    if (count != 0) to_.separated("<", count, ">", [&](std::size_t /*index*/) { to_.put('?'); });
    to_.put(" that");
  }

  void write_call_of_equality() {
    type const operand = operand_type(ir_, plan_, plan_.equality);
    std::string_view const method = member_name(ir_, plan_.equality, role::method);
    if (operand == type::any) return to_.put("other != null && ", method, "(other)");
    write_pattern(operand);
    to_.put(mark::gap, "&& ");
    if (!present(ir_[operand].arguments)) return to_.put(method, "(that)");
    to_.fill("`Equality`.holds(() -> ");
    to_.put(method);
    to_.fill("(`Core`.cast(that)))");
  }

  void write_comparison_of_fields() {
    write_pattern(plan_.self);
    for (symbol const field : plan_.fields) {
      std::string_view const name = member_name(ir_, field, role::field);
      to_.put(mark::gap, "&& ");
      to_.fill("`Contents`.equal");
      to_.put("(this.", name, ", that.", name, ')');
    }
  }

  void write_hash_code(std::string_view function, std::span<symbol const> fields) {
    start_override();
    to_.put("public int hashCode()");
    write_short_body([&] {
      to_.put("return ");
      if (fields.empty()) return to_.put('0');
      to_.fill(function);
      to_.separated("(", fields.size(), ")", [&](std::size_t index) { write_property(fields[index]); });
    });
  }

  /// One base passes its `compareTo` on. Those of two would conflict.
  bool needs_compare_to() const {
    return ir_[plan_.nominal].is(is_comparable) && count_bases_with(ir_, plan_, is_comparable) != 1 &&
           present(natural_ordering(ir_, plan_)) && ir_.spelling(natural_ordering(ir_, plan_)) != compare_to;
  }

  void write_compare_to(std::string_view modifier) {
    symbol const ordering = natural_ordering(ir_, plan_);
    start_override();
    to_.put(modifier, "int ", compare_to, '(');
    to_.write_type(operand_type(ir_, plan_, ordering), general_slot);
    to_.put(" other)");
    write_short_body([&] { to_.put("return ", member_name(ir_, ordering, role::method), "(other)"); });
  }

  void write_to_string(std::span<symbol const> properties) {
    // More might not fit in a method.
    std::size_t const count = std::min<std::size_t>(properties.size(), profile::rules.limits.items);
    start_override();
    to_.fill("public `String` toString()");
    write_short_body([&] {
      to_.fill("return `Description`.of");
      to_.separated("(", count + 1, ")", [&](std::size_t index) {
        if (index == 0) return to_.put("this");
        to_.string(ir_.name_of(properties[index - 1]));
        to_.put(", ");
        write_property(properties[index - 1]);
      });
    });
  }

  void write_property(symbol member) {
    role const kind = ir_[member].role;
    to_.put(member_name(ir_, member, kind), kind == role::field ? "" : "()");
  }

  class_plan const& plan_;
};

}  // namespace tempest::java
