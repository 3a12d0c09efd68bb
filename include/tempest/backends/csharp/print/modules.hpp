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
      bool const is_variable = ir_.is<let>(step) && ir_[first_symbol(ir_, step)].role == role::variable;
      if (is_variable && (write_field(ir_.as<let>(step)) || !present(ir_.as<let>(step).value))) continue;
      steps.push_back(step);
      if (is_variable) initialising = steps.size();
    }
    if (!steps.empty() || !imports.empty()) {
      to_.out.blank_lines();
      to_.put("static ", own, "()");
      to_.open_brace();
      for (symbol const other : imports) write_load(other);
      write_top_level(steps, initialising);
      to_.close_brace();
    }
    for (symbol const id : contents_.functions) {
      start_member(to_, id);
      to_.put(access_to(id), object_hiding(ir_, id));
      to_.function(id);
      to_.overloads(id, access_to(id));
    }
    for (symbol const id : contents_.tests) {
      to_.out.blank_lines();
      write_comment(to_.out, ir_.name_of(id), summary_style);
      to_.put("internal static ");
      to_.function(id);
    }
    to_.close_brace();
  }

 private:
  std::string_view access_to(symbol id) const {
    return ir_[id].is(flags::exported) && ir_[id].owner == module_ ? "public static " : "internal static ";
  }

  void write_load(symbol other) {
    to_.fill("`Core`.Load(typeof(");
    to_.module_class(other, module_part::product);
    to_.line("));");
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

  /// Returns whether the field is given its value where it is declared.
  bool write_field(let binding) {
    declaration const& declared = ir_[binding.variable];
    bool const is_own = declared.owner == module_, is_mutable = declared.is(flags::mutable_);
    holding const form = to_.nulls.of(declared.type);
    bool const is_wide = declared.type == type::int64 || declared.type == type::float64;
    bool const is_word = form == holding::reference || form == holding::nullable_reference ||
                         declared.type == type::boolean || declared.type == type::int32 ||
                         dotnet::is_index(ir_[declared.type].kind);
    auto const named = [&](std::string_view after) {
      to_.storage_name(binding.variable);
      to_.put(after);
    };
    bool const is_guarded = is_mutable && !is_wide && !is_word;
    if (is_guarded) {
      to_.out.blank_lines();
      to_.fill("private static readonly `Guarded`<");
      to_.put(declared.type, "> ");
      named("_Guarded = new();");
      to_.line();
    }
    start_member(to_, is_own ? binding.variable : symbol::none);
    to_.put(access_to(binding.variable), is_own ? object_hiding(ir_, binding.variable) : "",
            !is_mutable ? "readonly "
            : is_word   ? "volatile "
                        : "",
            declared.type, ' ');
    if (is_guarded) {
      named(" { get => ");
      named("_Guarded.Value; set => ");
      named("_Guarded.Value = value; }");
      to_.line();
      return false;
    }
    bool const is_literal = is_constant(ir_, binding.value);
    named("");
    if (!present(binding.value) && form == holding::reference) {
      // C# cannot see that it is assigned before it is read.
      to_.line(" = null!;");
      return false;
    }
    if (is_literal && !(is_default_value(binding.value) && declared.is(trait::assigned))) {
      to_.put(" = ", binding.value);
    }
    to_.line(';');
    return is_literal;
  }

  /// Only the first `initialising` steps need to be in the constructor itself.
  void write_top_level(std::span<ref const> steps, std::size_t initialising) {
    auto const rest = steps.subspan(initialising);
    auto const may_be_long = [&](ref step) {
      bool found = false;
      walk(ir_, step, search::everything(), [&](ref node) {
        found = found || is_loop(ir_, node) || ir_.is<call, call_method, call_value, new_, lambda>(node);
      });
      return found;
    };
    bool const postpones = std::ranges::any_of(rest, may_be_long);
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
