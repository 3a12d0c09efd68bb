// The nodes and declarations that several native passes build.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/native_values.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::native {

using tempest::detail::statements_of;

/// A node of type Never would not complete, and a variable of that type is never read.
inline ref zero_for(factory& make, type of) { return make(zero{}, of == type::never ? type::invalid : of); }

/// `value` as the type `wanted`, by at most one conversion where that will do.
inline ref converted(factory& make, ref value, type wanted) {
  store const& ir = make.ir;
  if (ir.type_of(value) == wanted) return value;
  if (ir.is<zero>(value) && !is_scalar(ir, wanted) && !is_scalar(ir, ir.type_of(value))) return make(zero{}, wanted);
  if (ir.is<convert>(value)) {
    ref const inner = ir.as<convert>(value).value;
    if (ir.type_of(inner) == wanted) return inner;
    if (!is_scalar(ir, ir.type_of(inner)) || !is_scalar(ir, wanted)) value = inner;
  }
  return make(convert{value}, wanted);
}

/// Declares a function, method or constructor that a pass makes, without its body.
inline symbol declare_callable(factory& make, role kind, symbol owner, std::string_view called,
                               std::span<symbol const> parameters, type result, bool bubbles) {
  store& ir = make.ir;
  std::vector<type> wanted;
  for (symbol const parameter : parameters) wanted.push_back(ir[parameter].type);
  type const signature = ir.types.function(ir.types.sequence(wanted), result, bubbles);
  symbol const made = ir.declare({kind, flags::synthetic, ir.names.intern(called), signature, owner, make.at});
  ir.definition_of(made).parameters = ir.sequence(parameters);
  return made;
}

inline void declare_tables(factory& make, symbol class_symbol, std::span<ref const> tables) {
  symbol const holder = declare_callable(make, role::function, class_symbol, tables_name, {}, type::void_, false);
  make.ir[holder].flags = make.ir[holder].flags | flags::private_;
  make.ir.definition_of(holder).body = make.statements(tables);
}

inline std::vector<symbol> copies_of(factory& make, symbols parameters) {
  std::vector<symbol> copies;
  for (symbol const original : make.ir[parameters]) {
    copies.push_back(make.fresh(make.ir.name_of(original), make.ir[original].type, flags::none, role::parameter));
  }
  return copies;
}

/// A block with one more statement, if control can reach its end.
inline ref ending_with(factory& make, ref body, ref last) {
  if (make.ir.type_of(body) == type::never || !can_complete(make.ir, body)) return body;
  auto const before = statements_of(make.ir, body);
  std::vector<ref> all(before.begin(), before.end());
  all.push_back(last);
  return make.statements(all);
}

}  // namespace tempest::native
