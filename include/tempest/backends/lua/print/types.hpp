// LuaCATS annotations, from which an editor knows a library's public types.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/backends/lua/tables/imports.hpp>
#include <tempest/backends/lua/tables/types.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/layout.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

class annotator {
 public:
  annotator(store const& ir, layout& out) : ir_(ir), out_(out) {}

  bool is_silent = false;  ///< For a module's twin, whose annotations would declare everything again.

  /// `my_lib.a.b.Shape`.
  std::string qualified_name(symbol nominal) {
    std::string& prefix = prefixes_[ir_[nominal].owner];
    if (prefix.empty()) prefix = annotation_prefix(ir_, ir_[nominal].owner);
    return prefix + std::string(ir_.spelling(nominal));
  }

  /// The lines for the parameters and result of a function or constructor.
  void write_signature(symbol id) {
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      append("---@param ", ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? "? " : " ");
      end_line_with(ir_[parameter].type);
    }
    type const result = ir_[id].role == role::constructor ? ir_[ir_[id].owner].type : ir_[ir_[id].type].result;
    if (result != type::void_ && result != type::never) {
      append("---@return ");
      end_line_with(result);
    }
    write_throws(id);
  }

  /// The error type that a function or member declares, if it does.
  void write_throws(symbol id) {
    if (!present(ir_.definition_of(id).throws)) return;
    append("---@throws ");
    end_line_with(ir_.definition_of(id).throws);
  }

  /// Keeps a checker from inferring a function's result.
  void write_unknown_result(symbol id) {
    if (ir_[ir_[id].type].result == type::void_) return;
    append("---@return any");
    end_line();
  }

  void write_enum(symbol id) {
    append("---@enum ", qualified_name(id));
    end_line();
  }

  /// The class of a type's instances.
  void write_class(class_plan const& plan) {
    append("---@class ", qualified_name(plan.nominal));
    std::string_view separator = ": ";
    for (type const above : plan.supertypes) {
      std::string const base = qualified_name(ir_[above].declared);
      if (text_.size() + separator.size() + base.size() <= width) append(std::exchange(separator, ", "), base);
    }
    end_line();
    for (member_slot const& slot : plan.slots) write_field(plan, slot);
  }

  /// A checker infers a local's type from its first value, which is too narrow if that has been widened.
  void write_variable_type(let binding) {
    declaration const& declared = ir_[binding.variable];
    if (!declared.is(flags::mutable_) || !is_of_interface(ir_, declared.type)) return;
    if (!ir_.is<upcast>(ir_.is<some>(binding.value) ? ir_.as<some>(binding.value).value : binding.value)) return;
    append("---@type ");
    end_line_with(declared.type);
  }

  void write_casts(cast_note note) {
    for (type const target : ir_[note.targets]) {
      std::string const added = " +" + qualified_name(ir_[target].declared);
      if (!text_.empty()) {
        if (text_.size() + added.size() < width) {
          append(",", added);
          continue;
        }
        end_line();
      }
      append("---@cast ", ir_.spelling(note.variable), added);
    }
    end_line();
  }

 private:
  static constexpr std::size_t width = 120;  ///< An annotation cannot be broken, so a longer type becomes `any`.

  template <class... Texts>
  void append(Texts const&... texts) {
    (text_ += ... += texts);
  }

  void end_line() {
    if (!is_silent) out_.write_lines(text_);
    text_.clear();
  }

  void end_line_with(type of) {
    std::size_t const start = text_.size();
    append_type(of);
    if (text_.size() > width) text_.replace(start, std::string::npos, "any");
    end_line();
  }

  void write_field(class_plan const& plan, member_slot const& slot) {
    symbol const member = slot.first_part();
    // A field that is named like a visibility needs one.
    bool const is_ambiguous = is_listed("package private protected public", ir_.spelling(member));
    std::string_view const visibility = ir_[member].is(flags::private_) ? "package " : is_ambiguous ? "public " : "";
    append("---@field ", visibility, ir_.spelling(member), ' ');
    if (!present(slot.method)) return end_line_with(property_type(ir_, plan, slot));
    std::size_t const start = text_.size();
    append("fun(self");
    for (symbol const parameter : ir_[ir_.definition_of(member).parameters]) {
      append(", ", ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? "?: " : ": ");
      append_inner_type(ir_[parameter].type);
    }
    append_result(ir_[member].type);
    if (text_.size() > width) text_.replace(start, std::string::npos, "function");
    end_line();
  }

  /// From the bracket that closes a function's parameters.
  void append_result(type function) {
    append(')');
    if (ir_[function].result == type::void_ || ir_[function].result == type::never) return;
    append(": ");
    append_inner_type(ir_[function].result);
  }

  void append_inner_type(type of) {
    bool const is_compound = ir_[of].kind == type_kind::function || ir_[of].kind == type_kind::nullable;
    if (is_compound) append('(');
    append_type(of);
    if (is_compound) append(')');
  }

  void append_type(type of) {
    if (text_.size() > width) return;
    type_shape const& shape = ir_[of];
    switch (shape.kind) {
      case type_kind::nominal:
        if (is_written_in_line(ir_, shape.declared)) return append(host_type_name(ir_, shape.declared, "lua"));
        return append(qualified_name(shape.declared));
      case type_kind::nullable: append_inner_type(ir_.types.argument(of)); return append("|temper.Null");
      case type_kind::list:
      case type_kind::listed:
      case type_kind::list_builder: append_inner_type(ir_.types.argument(of)); return append("[]");
      case type_kind::function:
        append("fun(");
        for (word index = 0; index < count_of(ir_[shape.arguments]); ++index) {
          append(index == 0 ? "" : ", ", static_cast<char>('a' + index % 26), ": ");
          append_inner_type(ir_.types.argument(of, index));
        }
        return append_result(of);
      default: append(annotation_of(shape.kind));
    }
  }

  store const& ir_;
  layout& out_;
  std::string text_;                                  ///< The line so far.
  std::unordered_map<symbol, std::string> prefixes_;  ///< By module.
};

}  // namespace tempest::lua
