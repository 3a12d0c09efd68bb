// Which of the IR's data types have a form of their own in F#.
#pragma once

#include <cstdint>

#include <tempest/ir/plain_values.hpp>

namespace tempest::fsharp {

enum class data_form : std::uint8_t { object, union_, case_, record, tuple };

inline data_form form_of(store const& ir, symbol nominal) {
  if (!is_data(ir, nominal) || ir[nominal].is(flags::connected | flags::error)) return data_form::object;
  if (is_sum(ir, nominal)) return data_form::union_;
  if (present(sum_of(ir, nominal))) return data_form::case_;
  definition const& defined = ir.definition_of(nominal);
  if (present(defined.supertypes) || !present(own_member(ir, nominal, role::field))) return data_form::object;
  return ir[nominal].is(flags::tuple) ? data_form::tuple : data_form::record;
}

inline data_form form_of(store const& ir, type of) {
  return ir[of].kind == type_kind::nominal ? form_of(ir, ir[of].declared) : data_form::object;
}

/// F# compares a record by its parts, and any other class by its identity.
inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [&](symbol record) { return form_of(ir, record) == data_form::record; });
}

/// A case is no type in F#, so its union stands for it.
inline symbol type_holding(store const& ir, symbol nominal) {
  return form_of(ir, nominal) == data_form::case_ ? sum_of(ir, nominal) : nominal;
}

}  // namespace tempest::fsharp
