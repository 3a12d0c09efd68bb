// Python's types, names, type tests and casts.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/python/print/translator.hpp>
#include <tempest/backends/python/tables/types.hpp>

namespace tempest::python {

/// Python has one bound, which may mention no type variable. None if it has no bound.
inline type bound_of(store const& ir, symbol parameter) {
  auto const bounds = ir[ir.definition_of(parameter).supertypes];
  if (bounds.empty()) return type::none;
  type_shape first = ir[bounds.front()];
  if (first.is_open != 0) {
    first.arguments = ir.types.sequence(std::vector(ir[first.arguments].size(), type::invalid));
    if (present(first.result)) first.result = type::invalid;
  }
  return ir.types.intern(first);
}

/// What is written for a type parameter that needs no variable. None for any other symbol.
inline type stand_in_for(store const& ir, symbol parameter) {
  if (!ir[parameter].is(written_as_bound)) return ir[parameter].is(written_as_any) ? type::invalid : type::none;
  type const first = bound_of(ir, parameter);
  return present(first) ? first : type::any;
}

inline void translator::use(std::string_view text) {
  if (text == "''") return put(quote_, quote_);
  if (file->use(text)) return put('_', text);
  bool const is_hidden = std::ranges::count(hiding_builtins, text) != 0 || file->submodules.contains(text);
  if (is_hidden) fill("`builtins`.");
  put(text);
}

inline void translator::hide_builtins(std::span<symbol const> declared) {
  for (symbol const id : declared) {
    if (is_listed(naming.reserved.local, ir.spelling(id))) hiding_builtins.push_back(ir.spelling(id));
  }
}

inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::type_parameter) return write_type_variable(id);
  if (!present(declared.owner)) return put(ir.spelling(id));
  if (ir[declared.owner].role == role::module) return file->write(out, id);
  if (declared.role == role::variable && declared.is(flags::private_)) return put(file->private_static(id));
  write_class(declared.owner);
  put('.', ir.spelling(id));
}

/// Checkers object to a variable that only the result of `new_unchecked` mentions.
inline void translator::write_type_variable(symbol parameter) {
  bool const is_second = present(bypassed) && ir[parameter].owner == ir[bypassed].owner;
  auto const settles = [&](type taken) { return detail::count_mentions(ir, taken, ir[parameter].type) != 0; };
  if (is_second && std::ranges::none_of(ir.types.arguments(ir[bypassed].type), settles)) return use("Any");
  put(file->type_variable(parameter, is_second));
}

inline void translator::write_class(symbol declared) {
  if (ir[declared].is(is_union) && file->declares(declared)) return put(file->base_class(declared));
  put(declared);
}

inline void translator::write_types(std::span<type const> all) {
  for (type const& each : all) put(&each == all.data() ? "" : ", ", each);
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (shape.kind == type_kind::nullable) return put(inner.front(), " | None");
  if (type const other = stand_in_for(ir, shape.declared); present(other)) return write_type(other);
  if (shape.kind == type_kind::function) {
    fill("`Callable`[[");
    write_types(inner);
    return put("], ", shape.result, ']');
  }
  if (is_core(shape.kind)) {
    fill(type_rows[index_of(shape.kind)].annotation);
  } else {
    write_type_name(shape.declared);
  }
  if (inner.empty()) return;
  put('[');
  write_types(inner);
  put(ir.types.is_generator(of) ? ", None, None]" : "]");
}

inline void translator::write_runtime_class(type of) {
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::function) return fill("`Callable`");
  // Checkers refuse to test for a generic alias.
  if (is_sum(ir, shape.declared) || (ir[shape.declared].is(is_union) && present(shape.arguments))) {
    auto const cases = classes.cases.of(shape.declared);
    return separated("(", cases.size(), ")", [&](std::size_t index) {
      if (ir[cases[index]].is(is_union)) return write_runtime_class(ir[cases[index]].type);
      put(cases[index]);
    });
  }
  if (!is_core(shape.kind)) return write_type_name(shape.declared);
  type_row const& row = type_rows[index_of(shape.kind)];
  fill(row.tested_as.empty() ? row.annotation : row.tested_as);
}

inline void translator::write_type_name(symbol declared) {
  if (ir[declared].is(flags::tuple)) return use("tuple");
  if (!inline_type(ir[declared].type)) put(declared);
}

/// Notes that the file tests or casts a value, if checkers see that as a union.
inline void translator::note_narrowing(ref value) const {
  for (ref const each : {value, unconverted(ir, value)}) {
    if (ir[ir[ir.types.non_null(ir.type_of(each))].declared].is(is_union)) file->narrows_unions = true;
  }
}

/// Takes an `is_type` or an `is_instance`.
inline void translator::write_type_test(ref test, bool is_negated, prec needed) {
  ref const value = field<"value", is_type, is_instance>(ir, test);
  auto const all = ir[ir.is<is_instance>(test) ? ir.as<is_instance>(test).classes : types::none];
  type const target = all.empty() ? ir.as<is_type>(test).target : all.front();
  if (target == type::string_index || target == type::no_string_index) {
    auto const guard = bracket(prec::comparison, needed);
    return fill((target == type::string_index) != is_negated ? "$<0 >= 0" : "$<0 < 0", value);
  }
  note_narrowing(value);
  type_shape const& shape = ir[target];
  bool const is_final = shape.kind == type_kind::nominal && ir[shape.declared].role == role::class_ &&
                        !present(shape.arguments) && !ir[shape.declared].is(flags::connected) && all.size() <= 1;
  if (target == type::int32 || target == type::int64 || (is_final && classes.has_slow_test(shape.declared))) {
    auto const guard = bracket(prec::comparison, needed);
    fill(is_negated ? "`type`($0) is not " : "`type`($0) is ", value);
    return write_runtime_class(target);
  }
  auto const guard = bracket(is_negated ? prec::word_not : prec::primary, needed);
  fill(is_negated ? "not `isinstance`($0, " : "`isinstance`($0, ", value);
  if (all.size() > 1) return separated("(", all.size(), "))", [&](std::size_t at) { write_runtime_class(all[at]); });
  write_runtime_class(target);
  put(')');
}

inline void translator::write_cast(ref value, type to) {
  note_narrowing(value);
  fill("`cast`(");
  write_quoted_type(to);
  put(", ", value, ')');
}

/// Checkers object to a cast that they do not need. A test tells them the class, but not its type arguments.
inline void translator::write(downcast node, ref at, prec needed) {
  type const to = ir.type_of(at), from = ir.type_of(node.value);
  bool const loses_arguments = present(ir[to].arguments) && !present(ir[from].arguments);
  bool const is_known = ir.is<evident>(node.value) && !loses_arguments;
  bool const has_one_spelling = from == type::string_index_option || present(stand_in_for(ir, ir[to].declared));
  if (is_known || has_one_spelling) return expression(node.value, needed);
  write_cast(node.value, to);
}

inline void translator::write(non_null node, ref /*at*/, prec needed) {
  if (ir.is<evident>(node.value)) return expression(node.value, needed);
  fill("`temper`.non_null($0)", node.value);
}

}  // namespace tempest::python
