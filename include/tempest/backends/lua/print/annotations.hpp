// LuaCATS annotations, from which an editor knows a library's public types.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/backends/lua/tables.hpp>
#include <tempest/backends/lua/tables/imports.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::lua {

class annotator {
 public:
  annotator(store const& ir, layout& out) : ir_(ir), out_(out) {}

  bool is_silent = false;  ///< For a module's twin, whose annotations would declare everything again.

  /// `my_lib.a.b.Shape`.
  std::string qualified(symbol nominal) {
    std::string other = std::exchange(text_, {});
    append_qualified(nominal);
    return std::exchange(text_, std::move(other));
  }

  /// The lines for the parameters and result of a function or constructor.
  void signature(symbol id) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    for (symbol const parameter : parameters) {
      annotated_.insert(parameter);
      ((text_ = "---@param ") += ir_.spelling(parameter)) += ir_[parameter].is(flags::optional) ? "? " : " ";
      finish(ir_[parameter].type);
    }
    type const result = ir_[id].role == role::constructor ? ir_[ir_[id].owner].type : ir_[ir_[id].type].result;
    if (result == type::void_ || result == type::never) return;
    text_ = "---@return ";
    finish(result);
  }

  /// The class of a type's instances.
  void instances(class_plan const& plan) {
    text_ = "---@class ";
    append_qualified(plan.nominal);
    std::string_view separator = ": ";
    for (type const above : plan.supertypes) {
      std::string const base = qualified(ir_[above].declared);
      if (text_.size() + separator.size() + base.size() <= width) (text_ += std::exchange(separator, ", ")) += base;
    }
    flush();
    for (member_slot const& slot : plan.slots) write_field(plan, slot);
  }

  // A checker infers a local's type from its first value, and does not follow Temper's narrowing.

  /// Takes a declaration's whole body.
  void start(ref body) {
    body_ = body;
    has_casts_ = false;
  }

  void before_binding(symbol variable, ref value) {
    if (!present(value) || !is_interface(ir_[variable].type) || !ir_[variable].is(flags::mutable_)) return;
    if (!ir_.is<upcast>(ir_.is<some>(value) ? ir_.as<some>(value).value : value)) return;
    text_ = "---@type ";
    finish(ir_[variable].type);
  }

  /// Adds the types that the body narrows a variable to.
  void after_binding(symbol variable) {
    if (!is_interface(ir_[variable].type) || (ir_[variable].role == role::parameter && !annotated_.contains(variable)))
      return;
    if (!std::exchange(has_casts_, true)) find_casts();
    auto at = std::lower_bound(casts_.begin(), casts_.end(), std::pair(variable, symbol::none));
    for (; at != casts_.end() && at->first == variable; ++at) {
      std::string const name = qualified(at->second);
      if (text_.size() + name.size() + 3 > width) flush();
      text_ += text_.empty() ? "---@cast " + std::string(ir_.spelling(variable)) : ",";
      (text_ += " +") += name;
    }
    if (!text_.empty()) flush();
  }

 private:
  static constexpr std::size_t width = 120;  ///< An annotation cannot be broken, so a longer type becomes `any`.

  bool is_interface(type of) const { return ir_[ir_[ir_.types.non_null(of)].declared].role == role::interface; }

  void find_casts() {
    casts_.clear();
    walk(ir_, body_, search::for_kinds<downcast>(), [&](ref node) {
      if (!ir_.is<downcast>(node) || ir_[ir_.type_of(node)].kind != type_kind::nominal) return;
      ref const value = unconverted(ir_, node);
      if (ir_.is<get>(value)) casts_.emplace_back(first_symbol(ir_, value), ir_[ir_.type_of(node)].declared);
    });
    std::sort(casts_.begin(), casts_.end());
    casts_.erase(std::unique(casts_.begin(), casts_.end()), casts_.end());
  }

  void flush() {
    if (!is_silent) out_.write_lines(text_);
    text_.clear();
  }

  void finish(type of) {
    std::size_t const start = text_.size();
    append(of);
    if (text_.size() > width) text_.replace(start, std::string::npos, "any");
    flush();
  }

  void write_field(class_plan const& plan, member_slot const& slot) {
    symbol const member = slot.first_part();
    declaration const& declared = ir_[member];
    ((text_ = declared.is(flags::private_) ? "---@field package " : "---@field ") += ir_.spelling(member)) += ' ';
    // A field that is named like a visibility needs one.
    if (is_listed("package private protected public", ir_.spelling(member))) text_.insert(10, "public ");
    if (!present(slot.method)) return finish(property_type(ir_, plan, slot));
    std::size_t const start = text_.size();
    text_ += "fun(self";
    for (symbol const parameter : ir_[ir_.definition_of(member).parameters]) {
      ((text_ += ", ") += ir_.spelling(parameter)) += ir_[parameter].is(flags::optional) ? "?: " : ": ";
      append_part(ir_[parameter].type);
    }
    append_result(declared.type);
    if (text_.size() > width) text_.replace(start, std::string::npos, "function");
    flush();
  }

  void append_qualified(symbol nominal) {
    symbol const module = ir_[nominal].owner;
    if (prefixes_[module].empty()) prefixes_[module] = annotation_prefix(ir_, module);
    (text_ += prefixes_[module]) += ir_.spelling(nominal);
  }

  void append_result(type function) {
    text_ += ')';
    if (ir_[function].result == type::void_ || ir_[function].result == type::never) return;
    text_ += ": ";
    append_part(ir_[function].result);
  }

  void append_part(type of) {
    bool const is_compound = ir_[of].kind == type_kind::function || ir_[of].kind == type_kind::nullable;
    if (is_compound) text_ += '(';
    append(of);
    if (is_compound) text_ += ')';
  }

  void append(type of) {
    if (text_.size() > width) return;
    type_shape const& shape = ir_[of];
    switch (shape.kind) {
      case type_kind::nominal: return append_qualified(shape.declared);
      case type_kind::nullable:
        append_part(ir_.types.argument(of));
        text_ += "|temper.Null";
        return;
      case type_kind::list:
      case type_kind::listed:
      case type_kind::list_builder:
        append_part(ir_.types.argument(of));
        text_ += "[]";
        return;
      case type_kind::function:
        text_ += "fun(";
        for (word index = 0; index < count_of(ir_[shape.arguments]); ++index) {
          ((text_ += index == 0 ? "" : ", ") += static_cast<char>('a' + index % 26)) += ": ";
          append_part(ir_.types.argument(of, index));
        }
        return append_result(of);
      default: text_ += name_of_core(shape.kind);
    }
  }

  static constexpr std::string_view name_of_core(type_kind kind) {
    switch (kind) {
      case type_kind::boolean: return "boolean";
      case type_kind::int32:
      case type_kind::string_index:
      case type_kind::no_string_index:
      case type_kind::string_index_option: return "integer";
      case type_kind::int64: return "temper.Int64";
      case type_kind::float64: return "number";
      case type_kind::string: return "string";
      case type_kind::string_builder: return "string[]";
      case type_kind::bit_vector: return "temper.BitVector";
      case type_kind::date: return "temper.Date";
      case type_kind::map:
      case type_kind::mapped:
      case type_kind::map_builder: return "temper.Map";
      case type_kind::pair: return "temper.Pair";
      case type_kind::queue: return "temper.Queue";
      case type_kind::promise: return "temper.Promise";
      case type_kind::promise_builder: return "temper.PromiseBuilder";
      case type_kind::generator:
      case type_kind::safe_generator: return "temper.Generator";
      case type_kind::generator_result:
      case type_kind::value_result:
      case type_kind::done_result: return "temper.GeneratorResult";
      default: return "any";
    }
  }

  store const& ir_;
  layout& out_;
  std::string text_;
  id_marks<symbol> annotated_;  ///< Parameters.
  ref body_ = ref::none;
  std::vector<std::pair<symbol, symbol>> casts_;  ///< Each variable of the body, and a type that it is narrowed to.
  bool has_casts_ = false;
  std::unordered_map<symbol, std::string> prefixes_;
};

}  // namespace tempest::lua
