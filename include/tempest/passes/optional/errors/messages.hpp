// The `message` of an error class that has none: its name in words, and then its public fields.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/ir/enums.hpp>
#include <tempest/ir/errors_module.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest::detail {

/// The value as a String, or none if its type has no text. It may be evaluated more than once.
inline ref shown_value(coder& make, ref value) {
  store& ir = make.ir;
  type const of = ir.type_of(value);
  if (of == type::string) return value;
  if (of == type::boolean) return make.apply(op::boolean_to_string, {value});
  if (is_number(of)) return make.apply(op::number_to_string, {value});
  if (is_enum(ir, of)) return make.apply(op::enum_name, {value});
  if (ir.types.is_nullable(of)) {
    ref const content = shown_value(make, make(non_null{value}, ir.types.non_null(of)));
    return present(content) ? make.select(make(is_null{value}, type::boolean), make.string("null"), content) : content;
  }
  if (ir[of].kind != type_kind::nominal) return ref::none;
  type const plain = ir.types.function(types::none, type::string);
  for (type const above : ancestry(ir, of)) {
    symbol const method = own_member(ir, ir[above].declared, role::method, ir.names.intern("toString"));
    if (ir[method].type == plain && !ir[method].is(flags::private_))
      return make(call_method{value, method}, type::string);
  }
  return ref::none;
}

inline void add_default_message(coder& make, symbol error_class, symbol root) {
  store& ir = make.ir;
  auto const is_unwritten = [&](inherited_member const& each) {
    return ir[each.implementation].owner == root && ir.name_of(each.member) == "message";
  };
  if (std::ranges::none_of(inherited_members(ir, error_class), is_unwritten)) return;
  make.at = ir[error_class].at;
  std::vector<symbol> const fields = fields_of(ir, error_class);
  symbol const getter = make.declare_member(role::getter, error_class, "message", {}, type::string, flags::none);
  std::string text = to_case(ir.name_of(error_class), letter_case::snake);
  std::ranges::replace(text, '_', ' ');
  std::vector<ref> parts;
  for (symbol const field : fields) {
    if (ir[field].is(flags::private_ | flags::protected_)) continue;
    ref const shown = shown_value(make, make.field_of(make.read(ir.definition_of(getter).receiver), field));
    if (!present(shown)) continue;
    text += (parts.empty() ? " (" : ", ") + std::string(ir.name_of(field)) + ": ";
    parts.push_back(make.string(std::exchange(text, {})));
    parts.push_back(shown);
  }
  parts.push_back(make.string(parts.empty() ? text : ")"));
  ir.definition_of(getter).body = make.statements({make.give(parts.size() == 1 ? parts.front() : make.join(parts))});
}

}  // namespace tempest::detail
