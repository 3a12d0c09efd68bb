// LuaCATS annotations, from which an editor knows a library's public types.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/backends/lua/print/text.hpp>
#include <tempest/backends/lua/tables/imports.hpp>
#include <tempest/backends/lua/tables/types.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/layout.hpp>
#include <tempest/passes/boundary/kinds.hpp>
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

  /// The lines for a callable's parameters, result and failure, each with its text from the doc comment.
  void write_signature(symbol id) {
    doc_comment const doc = doc_of(ir_, id);
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      auto const found = std::ranges::find(doc.parameters, parameter, &std::pair<symbol, std::string>::first);
      write_parameter(parameter, is_guarded(ir_, parameter), found == doc.parameters.end() ? "" : found->second);
    }
    write_result(id, doc.result);
    write_throws(id);
  }

  /// For a constructor without its guards, whose unread parameters have no names.
  void write_bypass_signature(symbol constructor) {
    for (symbol const parameter : ir_[ir_.definition_of(constructor).parameters]) {
      if (ir_[parameter].is(trait::read)) write_parameter(parameter, false, "");
    }
    write_result(constructor, "");
  }

  /// How a function or member fails, if it declares an error type or host code can call it.
  void write_throws(symbol id) {
    type const thrown = ir_.definition_of(id).throws;
    std::string const failure = doc_of(ir_, id).failure;
    if (!present(thrown) && failure.empty()) return;
    append("---@throws ");
    if (present(thrown)) return end_line_with(thrown, failure);
    append("temper.Bubble");
    end_line_with_text(failure);
  }

  /// Keeps a checker from inferring the type of what the next line assigns.
  void write_unknown_type() {
    append("---@type any");
    end_line();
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

  void end_line_with(type of, std::string_view about = "") {
    std::size_t const start = text_.size();
    append_type(of);
    if (text_.size() > width) text_.replace(start, std::string::npos, "any");
    end_line_with_text(about);
  }

  /// What does not fit of the user's text goes on lines of its own.
  void end_line_with_text(std::string_view about) {
    constexpr std::string_view lead = " # ";
    std::string const text = defused(replace_all(about, "\n", " "), {});
    bool const fits = text_.size() + lead.size() + text.size() <= width;
    if (fits && !text.empty()) append(lead, text);
    end_line();
    if (!fits && !is_silent) write_doc(out_, text);
  }

  void write_parameter(symbol parameter, bool takes_tables, std::string_view about) {
    append("---@param ", ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? "? " : " ");
    takes_tables_ = takes_tables;
    end_line_with(ir_[parameter].type, about);
    takes_tables_ = false;
  }

  void write_result(symbol id, std::string_view about) {
    type const result = ir_[id].role == role::constructor ? ir_[ir_[id].owner].type : ir_[ir_[id].type].result;
    if (result == type::void_ || result == type::never) return;
    append("---@return ");
    end_line_with(result, about);
  }

  /// For a field or an abstract member, which has no function to bear its doc comment.
  void write_member_doc(symbol member) {
    static constexpr doc_tags tags{.parameters{"`{0}`: {1}"}, .result{"Returns: {1}"}, .failure{"Fails: {1}"}};
    if (is_silent || present(ir_.definition_of(member).body) || !present(ir_.definition_of(member).doc)) return;
    write_doc(out_, tagged_text(ir_, doc_of(ir_, member), tags, {}, ""));
  }

  void write_field(class_plan const& plan, member_slot const& slot) {
    symbol const member = slot.first_part();
    // A field that is named like a visibility needs one.
    bool const is_ambiguous = is_listed("package private protected public", ir_.spelling(member));
    std::string_view const visibility = ir_[member].is(flags::private_) ? "package " : is_ambiguous ? "public " : "";
    bool const is_internal = ir_[member].is(trait::unguarded) || ir_[member].is(behind_accessors);
    std::string_view const about = is_internal ? "For generated code" : "";
    if (ir_[member].is(tries_storage)) {
      append("---@field ", storage_prefix, ir_.spelling(member), "? any");
      end_line_with_text("For generated code");
    }
    write_member_doc(member);
    append("---@field ", visibility, ir_.spelling(member), ' ');
    if (!present(slot.method)) {
      takes_tables_ = present(slot.setter) && ir_[slot.setter].role == role::setter;
      end_line_with(property_type(ir_, plan, slot), about);
      takes_tables_ = false;
      return;
    }
    std::size_t const start = text_.size();
    append("fun(self");
    for (symbol const parameter : ir_[ir_.definition_of(member).parameters]) {
      append(", ", ir_.spelling(parameter), ir_[parameter].is(flags::optional) ? "?: " : ": ");
      takes_tables_ = !is_internal && !ir_[member].is(flags::private_);
      append_inner_type(ir_[parameter].type);
    }
    takes_tables_ = false;
    append_result(ir_[member].type);
    if (text_.size() > width) text_.replace(start, std::string::npos, "function");
    end_line_with_text(text_.size() + about.size() < width - 3 ? about : "");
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

  void append_map(type of) {
    if (!takes_tables_) return append(annotation_of(type_kind::map));
    append("(temper.Map|table<");
    append_inner_type(ir_.types.argument(of, 0));
    append(", ");
    append_inner_type(ir_.types.argument(of, 1));
    append(">)");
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
      case type_kind::map:
      case type_kind::mapped: return append_map(of);
      case type_kind::function:
        takes_tables_ = false;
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
  std::string text_;           ///< The line so far.
  bool takes_tables_ = false;  ///< Whether the type in hand is of a guarded value, where a plain table may be a map.
  std::unordered_map<symbol, std::string> prefixes_;  ///< By module.
};

}  // namespace tempest::lua
