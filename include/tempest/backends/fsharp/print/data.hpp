// Which of the IR's data types have a form of their own in F#.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/ir/data.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::fsharp {

enum class data_form : std::uint8_t { object, union_, case_, record, tuple };

inline data_form form_of(store const& ir, symbol nominal) {
  if (!is_data(ir, nominal) || ir[nominal].is(flags::connected)) return data_form::object;
  if (is_sum(ir, nominal)) return data_form::union_;
  if (present(sum_of(ir, nominal))) return data_form::case_;
  definition const& defined = ir.definition_of(nominal);
  if (present(defined.supertypes) || !present(own_member(ir, nominal, role::field))) return data_form::object;
  return ir[nominal].is(flags::tuple) ? data_form::tuple : data_form::record;
}

inline data_form form_of(store const& ir, type of) {
  return ir[of].kind == type_kind::nominal ? form_of(ir, ir[of].declared) : data_form::object;
}

/// A case is no type in F#, so its union stands for it.
inline symbol type_holding(store const& ir, symbol nominal) {
  return form_of(ir, nominal) == data_form::case_ ? sum_of(ir, nominal) : nominal;
}

/// What F# can derive for a record or union. At its highest level, it warns unless told of what it cannot.
enum class derivable : std::uint8_t { nothing, equality, comparison };

/// `seen` has the types that are counted already.
inline derivable derivable_for(store const& ir, sum_cases& cases, type of, id_marks<type>& seen) {
  type_shape const& shape = ir[of];
  bool const is_primitive =
      of == type::boolean || of == type::int32 || of == type::int64 || of == type::float64 || of == type::string;
  if (!seen.insert(of) || is_primitive || shape.kind == type_kind::parameter) return derivable::comparison;
  if (shape.kind == type_kind::function) return derivable::nothing;
  data_form const form = form_of(ir, of);
  if (form == data_form::object && shape.kind != type_kind::nullable) return derivable::equality;
  derivable least = derivable::comparison;
  auto const add = [&](type part) { least = std::min(least, derivable_for(ir, cases, part, seen)); };
  for (type const argument : ir[shape.arguments]) add(argument);
  if (form == data_form::object) return least;
  symbol const holder = type_holding(ir, shape.declared);
  for (symbol const record : is_sum(ir, holder) ? cases.of(holder) : std::span(&holder, 1)) {
    for (symbol const field : fields_of(ir, record)) add(ir[field].type);
  }
  return least;
}

}  // namespace tempest::fsharp
