// Turns written types into the IR's, and checks type arguments against their bounds.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Aliases and inference can double a type's size with each line. The limits leave the IR room for one substitution.
inline bool checker::is_too_large(type of, span where) {
  if (of <= type::http_reply) return false;
  type_measures::measure const found = measure_(ir, of);
  if (found.size <= max_nesting * 2) return false;
  report("TypeTooLarge", where, "this type has more than " + std::to_string(max_nesting * 2) + " parts");
  return true;
}

/// A type where a value's is needed, so not Void.
inline type checker::value_annotation(id written) {
  type const found = annotation(written);
  if (found != type::void_) return found;
  report("VoidValue", at(written).where, "`Void` is only a result type", "use `Empty` for a value that holds nothing");
  return type::invalid;
}

inline type checker::annotation(id written) {
  phrase const& whole = at(written);
  switch (whole.kind) {
    case form::nullable_type: return ir.types.nullable(value_annotation(whole.child(0)));
    case form::function_type: return function_annotation(parts_of(written));
    case form::instantiate: return apply_type(type_named(whole.child(0)), at(whole.list(1)), whole.where);
    case form::throws_type:
      report("BadType", whole.where, "only a function's result can have `throws`");
      return annotation(whole.child(0));
    default: return apply_type(type_named(written), {}, whole.where);
  }
}

inline result_type checker::result_annotation(id written) {
  bool const bubbles = at(written).kind == form::throws_type;
  if (bubbles) written = at(written).child(0);
  phrase const& whole = at(written);
  bool const has_arguments = whole.kind == form::instantiate;
  if (whole.kind == form::name || has_arguments) {
    meaning const head = denotation(has_arguments ? whole.child(0) : written, false);
    if (head == builtin::never) return {annotation(written), bubbles, true};
  }
  return {annotation(written), bubbles};
}

inline type checker::function_annotation(declared const& parts) {
  if (present(parts.type_parameters) || !present(parts.type)) {
    report("BadType", parts.where,
           present(parts.type) ? "a function type cannot be generic" : "this function type needs a result type");
    return type::invalid;
  }
  type_list parameters;
  for (id const each : at(parts.parameters)) {
    declared const& input = parts_of(each);
    if (!present(input.type))
      report("MissingType", input.where, "the parameter " + shown(input.text) + " needs a type");
    type const of = present(input.type) ? value_annotation(input.type) : type::invalid;
    parameters.push_back(present(input.value) ? ir.types.nullable(of) : of);
  }
  result_type const result = result_annotation(parts.type);
  type const whole = ir.types.function(ir.types.sequence(parameters), result.value, result.bubbles);
  return is_too_large(whole, parts.where) ? type::invalid : whole;
}

/// A type that may yet take arguments, `Never`, or `broken`.
inline meaning checker::type_named(id written) {
  phrase const& whole = at(written);
  meaning const found = denotation(written, false);
  if (is_type(found) || found == builtin::never) {
    if (present(found.declared())) note_use(found.declared());
    if (found.is == sense::applied) note_type(type{found.id});
    return found;
  }
  id const first = whole.kind == form::member ? whole.child(0) : written;
  if (at(first).kind == form::name && lookup(at(first).text(0), false).is == sense::none) {
    undeclared(at(first).text(0), at(first).where);
  } else if (found.is != sense::broken && whole.kind != form::error) {
    report("NotAType", whole.where, ticked(source_text(whole.where)) + " is not a type that a value can have",
           found == builtin::void_ ? "write `Void`" : "");
  }
  return {sense::broken, 0};
}

inline std::span<symbol const> checker::parameters_of(meaning head) {
  if (head.is == sense::core) return std::span(store::op_parameters).first(about(type_kind{head.id}).arity);
  return ir[ir.definition_of(head.declared()).type_parameters];
}

/// The type over its own parameters.
inline type checker::generic_form(meaning head) {
  if (head.is == sense::applied) return type{head.id};
  if (head.is == sense::core) {
    type_list arguments;
    for (symbol const each : parameters_of(head)) arguments.push_back(ir[each].type);
    return arguments.empty() ? type{head.id} : ir.types.core(type_kind{head.id}, ir.types.sequence(arguments));
  }
  if (head.is != sense::symbol) return type::invalid;
  if (facts(head.declared()).is_fun) resolve_function_interface(head.declared());
  return ir[head.declared()].type;
}

/// The class, interface or core type, without its arguments.
inline meaning checker::head_of(meaning means) const {
  type const whole = means.is == sense::applied ? type{means.id} : ir[means.declared()].type;
  if (whole == type::invalid) return {sense::broken, 0};
  if (present(whole) && is_core(kind_of(whole))) return kind_of(whole);
  return kind_of(whole) == type_kind::nominal ? meaning(ir[whole].declared) : means;
}

inline type checker::apply_type(meaning head, std::span<id const> written, span where) {
  if (head == builtin::never) return written.empty() ? type::void_ : annotation(written[0]);
  type_list arguments;
  for (id const each : written) arguments.push_back(value_annotation(each));
  type const generic = generic_form(head);
  if (generic == type::invalid || std::ranges::count(arguments, type::invalid) != 0) return type::invalid;
  if (ir[head.declared()].role == role::type_parameter && is_captured_by_class(head.declared(), where))
    return type::invalid;
  auto const parameters = parameters_of(head);
  if (parameters.size() != arguments.size()) {
    report("TypeArgumentCount", where,
           shown(generic) + " takes " + counted(parameters.size(), "type argument") + ", not " +
               std::to_string(arguments.size()));
    return type::invalid;
  }
  if (arguments.empty()) return generic;
  type const applied = substitute(ir, generic, parameters, arguments);
  if (is_too_large(applied, where)) return type::invalid;
  if (!resolving_headers_) return meets_bounds(applied, where) ? applied : type::invalid;
  unchecked_bounds_.emplace_back(applied, where);
  return applied;
}

inline void checker::declare_type_parameters(symbol generic, declared const& parts) {
  small_list<symbol> parameters;
  for (id const each : at(parts.type_parameters)) {
    symbol const made = declare(role::type_parameter, parts_of(each), type::none, generic);
    facts(made).source = each;
    facts(made).level = static_cast<std::uint16_t>(is_nominal(ir[generic].role) ? 0 : frame_.level + 1);
    facts(made).is_imu = present(decorator_named(parts_of(each), "imu"));
    parameters.push_back(made);
  }
  if (!parameters.empty()) ir.set_type_parameters(generic, parameters);
}

inline void checker::bind_type_parameters(symbol generic) {
  for (symbol const each : parameters_of(generic)) bind(ir[each].name, each);
}

inline void checker::check_pending_bounds() {
  if (resolving_headers_) return;
  for (auto const& [applied, where] : std::exchange(unchecked_bounds_, {})) meets_bounds(applied, where);
}

/// Whether a variable's annotation leaves type arguments for its value to supply.
inline bool checker::is_partial(id written) {
  phrase const& whole = at(written);
  if (whole.kind != form::name && whole.kind != form::instantiate) return false;
  meaning const head = denotation(whole.kind == form::name ? written : whole.child(0), false);
  return is_type(head) && parameters_of(head).size() > (whole.kind == form::name ? 0 : at(whole.list(1)).size());
}

/// Bounds may mention one another, so what they themselves must meet waits for `check_pending_bounds`.
inline void checker::resolve_bounds(symbol generic) {
  temporarily const waiting(resolving_headers_, true);
  for (symbol const parameter : parameters_of(generic)) {
    type_list bounds;
    for (id const written : at(parts_of(parameter).supertypes)) {
      meaning const head = denotation(at(written).kind == form::instantiate ? at(written).child(0) : written, false);
      if (head == builtin::map_key || head == builtin::equatable) {
        facts(parameter).is_equatable = true;
        if (head == builtin::map_key) facts(parameter).is_key = true, ir.add_attribute(parameter, "key", "true");
        continue;
      }
      type const bound = value_annotation(written);
      if (kind_of(bound) >= type_kind::nullable && kind_of(bound) <= type_kind::function) {
        report("BadBound", at(written).where, "a bound must be a class, an interface or a type parameter");
      } else if (present(view_as(ir, bound, type_kind::parameter, parameter))) {
        report("BadBound", at(written).where, shown(ir[parameter].name) + " cannot be its own bound");
      } else if (bound != type::any && bound != type::invalid) {
        bounds.push_back(bound);
      }
    }
    ir.definition_of(parameter).supertypes = ir.types.sequence(bounds);
  }
}

inline bool checker::meets_bounds(std::span<symbol const> parameters, std::span<type const> arguments, span where) {
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    type const given = arguments[index];
    symbol_facts const wanted = facts(parameters[index]), &known = facts(ir[given].declared);
    bool const is_key = given == type::int32 || given == type::string || known.is_key;
    bool const is_equatable = is_key || known.is_equatable || (given >= type::boolean && given <= type::float64) ||
                              (given >= type::string_index && given <= type::string_index_option);
    std::string missed;
    if (wanted.is_equatable && !is_equatable) missed = "`Equatable`";
    if (wanted.is_key && !is_key) missed = "`MapKey`";
    if (wanted.is_imu && !is_immutable(given, false)) missed = "`@imu`";
    for (type const bound : ir[ir.definition_of(parameters[index]).supertypes]) {
      type const applied = substitute(ir, bound, parameters, arguments);
      if (!meets_bound(ir, given, applied)) missed = shown(applied);
    }
    if (missed.empty() || mentions(given, type::invalid)) continue;
    report("BoundNotMet", where,
           shown(given) + " does not meet the bound " + missed + " of " + shown(ir[parameters[index]].name));
    return false;
  }
  return true;
}

inline bool checker::meets_bounds(type applied, span where) {
  type_kind const kind = kind_of(applied);
  if (kind == type_kind::nominal)
    return meets_bounds(parameters_of(ir[applied].declared), ir.types.arguments(applied), where);
  if (kind != type_kind::map && kind != type_kind::mapped && kind != type_kind::map_builder) return true;
  type const key = ir.types.argument(applied);
  if (key == type::int32 || key == type::string || key == type::invalid || facts(ir[key].declared).is_key) return true;
  report("BoundNotMet", where, shown(key) + " cannot be a map's key",
         "a key is an `Int`, a `String` or a type parameter that extends `MapKey`");
  return false;
}

inline bool checker::is_immutable(type of, bool assuming_parameters) {
  type_kind const kind = kind_of(of);
  if (kind == type_kind::parameter && assuming_parameters) return true;
  if (kind == type_kind::function || kind == type_kind::any || (is_core(kind) && about(kind).is_mutable)) return false;
  auto const holds_immutables = [&](type whole) {
    return std::ranges::all_of(ir.types.arguments(whole),
                               [&](type each) { return is_immutable(each, assuming_parameters); });
  };
  if (kind != type_kind::nominal && kind != type_kind::parameter) return holds_immutables(of);
  return std::ranges::any_of(ancestry(ir, of), [&](type above) {
    symbol_facts const& known = facts(ir[above].declared);
    return known.is_imu || (known.is_partial_imu && holds_immutables(above));
  });
}

}  // namespace tempest::temper::detail
