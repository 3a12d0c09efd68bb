// The class `Builder`, which gives a constructor its arguments by name.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/java/print/members.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::java {

class builder_writer : member_writer {
 public:
  builder_writer(translator& to, class_plan const& plan) : member_writer(to), plan_(plan) {}

  bool is_wanted() const {
    return present(plan_.constructor) && is_public(ir_, plan_.constructor) &&
           ir_[ir_.definition_of(plan_.constructor).parameters].size() >= 2;
  }

  /// A nested class may not have the name of the class round it.
  std::string_view builder_name() const { return ir_.spelling(plan_.nominal) == "Builder" ? "Builder_" : "Builder"; }

  void write() {
    auto const parameters = ir_[ir_.definition_of(plan_.constructor).parameters];
    auto const is_required = [&](symbol parameter) { return !ir_[parameter].is(flags::optional); };
    auto const required = static_cast<std::size_t>(std::ranges::count_if(parameters, is_required));
    to_.out.blank_lines();
    to_.line("/** Gives the constructor its arguments by name. */");
    to_.put("public static final class ", builder_name());
    to_.write_type_parameters(plan_.nominal);
    to_.put(" {");
    to_.out.open_block();
    to_.fill("private final `Set`<`String`> $$missing = `Core`.required");
    to_.separated("(", required, ")", [&](std::size_t index) { to_.string(ir_.name_of(parameters[index])); });
    to_.line(';');
    for (symbol const parameter : parameters) to_.line("private ", ir_[parameter].type, ' ', parameter, ';');
    for (symbol const parameter : parameters) write_setter(parameter);
    to_.out.blank_lines();
    to_.put("public ", plan_.self, " build()");
    write_short_body([&] {
      to_.fill("`Core`.checkComplete($$missing);");
      to_.line();
      to_.put("return new ", plan_.self);
      write_forwarded_arguments(plan_.constructor, parameters.size());
    });
    to_.out.close_block();
    to_.line('}');
  }

 private:
  void write_setter(symbol parameter) {
    to_.out.blank_lines();
    to_.put("public ", builder_name());
    to_.write_type_arguments(ir_[plan_.self].arguments);
    to_.put(' ', parameter, is_listed(reserved_members, ir_.spelling(parameter)) ? "_(" : "(");
    to_.write_annotated_type(ir_[parameter].type, ir_[parameter].type);
    to_.put(' ', parameter, ')');
    write_short_body([&] {
      to_.line("this.", parameter, " = ", parameter, ';');
      if (!ir_[parameter].is(flags::optional)) {
        to_.put("$missing.remove(");
        to_.string(ir_.name_of(parameter));
        to_.line(");");
      }
      to_.put("return this");
    });
  }

  class_plan const& plan_;
};

}  // namespace tempest::java
