// The static class that holds a module's functions and variables, or its tests, and whose constructor is its top level.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <tempest/backends/csharp/print/declarations.hpp>
#include <tempest/emit/module_plan.hpp>

namespace tempest::csharp {

class module_writer {
 public:
  module_writer(translator& to, module_contents const& contents)
      : to_(to), ir_(to.ir), module_(contents.module), contents_(contents) {}

  void write() {
    std::vector<symbol> const imports = without_std(ir_, contents_.imports);
    to_.scope = module_;
    for (auto const* const group : {&contents_.functions, &contents_.variables, &contents_.tests}) {
      for (symbol const id : *group) to_.file.add_member(ir_.spelling(id));
    }
    std::string_view const own = to_.file.class_of(module_, to_.part);
    if (to_.part == module_part::product) start_member(to_, module_);
    to_.put(to_.part == module_part::product ? "public" : "internal", " static class ", own);
    to_.open_brace();
    std::vector<ref> steps;
    std::size_t initialising = 0;
    for (ref const step : contents_.top_level) {
      bool const is_variable = declares_variable(ir_, step);
      if (is_variable) write_field(ir_.as<let>(step));
      if (is_variable && !is_set_by_constructor(ir_, ir_.as<let>(step))) continue;
      steps.push_back(step);
      if (is_variable) initialising = steps.size();
    }
    if (!steps.empty() || !imports.empty()) {
      to_.out.blank_lines();
      to_.put("static ", own, "()");
      to_.open_brace();
      for (symbol const other : imports) to_.write_load(other);
      write_top_level(steps, initialising);
      to_.close_brace();
    }
    for (symbol const id : contents_.functions) {
      start_member(to_, id);
      to_.put(access_to(id), object_hiding(ir_, id));
      to_.write_function(id);
      to_.write_overloads(id, access_to(id));
    }
    for (symbol const id : contents_.tests) {
      to_.out.blank_lines();
      write_comment(to_.out, ir_.name_of(id), summary_style);
      to_.put("internal static ");
      to_.write_function(id);
    }
    to_.close_brace();
  }

 private:
  std::string_view access_to(symbol id) const {
    return ir_[id].is(flags::exported) && ir_[id].owner == module_ ? "public static " : "internal static ";
  }

  /// Whether a constant is what a field holds before it is assigned. Negative zero is not.
  bool is_default_value(ref constant) const {
    switch (ir_.kind_id(constant)) {
      case id_of<boolean_literal>: return is_boolean(ir_, constant, false);
      case id_of<int32_literal>: return ir_.as<int32_literal>(constant).value == 0;
      case id_of<int64_literal>: return std::bit_cast<std::uint64_t>(ir_.as<int64_literal>(constant).value) == 0;
      case id_of<float64_literal>: return std::bit_cast<std::uint64_t>(ir_.as<float64_literal>(constant).value) == 0;
      default: return ir_.is<null_literal>(constant);
    }
  }

  void write_field(let binding) {
    auto const [variable, value] = binding;
    bool const is_own = ir_[variable].owner == module_;
    field_form const form = field_form_of(ir_, variable);
    if (form == field_form::guarded) write_guard(variable);
    start_member(to_, is_own ? variable : symbol::none);
    to_.put(access_to(variable), is_own ? object_hiding(ir_, variable) : "");
    if (form == field_form::readonly) to_.put("readonly ");
    if (form == field_form::volatile_) to_.put("volatile ");
    to_.put(ir_[variable].type, ' ');
    to_.write_storage_name(variable);
    if (form == field_form::guarded) return write_guarded_accessors(variable);
    // C# cannot see that it is assigned before it is read.
    if (!present(value) && holding_of(ir_, ir_[variable].type) == holding::reference) {
      to_.put(is_host_type(ir_, ir_[variable].type) ? " = default!" : " = null!");
    }
    if (is_constant(ir_, value) && !(is_default_value(value) && ir_[variable].is(trait::assigned))) {
      to_.put(" = ", value);
    }
    to_.line(';');
  }

  void write_guard(symbol variable) {
    to_.out.blank_lines();
    to_.write_generic("private static readonly `Guarded`", {}, ir_[variable].type);
    to_.put(' ');
    to_.write_storage_name(variable);
    to_.line("_Guarded = new();");
  }

  void write_guarded_accessors(symbol variable) {
    to_.put(" { get => ");
    to_.write_storage_name(variable);
    to_.put("_Guarded.Value; set => ");
    to_.write_storage_name(variable);
    to_.line("_Guarded.Value = value; }");
  }

  /// Only the first `initialising` steps need to be in the constructor itself.
  void write_top_level(std::span<ref const> steps, std::size_t initialising) {
    auto const rest = steps.subspan(initialising);
    bool const postpones = contents_.is_product() && ir_[module_].is(has_long_top_level);
    for (ref const step : postpones ? steps.first(initialising) : steps) to_.statement(step);
    if (!postpones) return;
    to_.fill("`Core`.TopLevel(() =>");
    to_.open_brace();
    for (ref const step : rest) to_.statement(step);
    to_.close_brace(");");
  }

  translator& to_;
  store const& ir_;
  symbol module_;
  module_contents const& contents_;
};

}  // namespace tempest::csharp
