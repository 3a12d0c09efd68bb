// Finds what written types and qualified names stand for.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

/// A function's result, as it is written.
struct result_type {
  type value = type::none;
  bool bubbles = false, never = false;
  type thrown = type::none;  ///< None for any error.
};

struct needs_of_annotations {
  reporter& reporter_;
  type_heads& heads_;
  bounds& bounds_;
  scopes& scopes_;
  declarer& declarer_;
  suggestions& suggestions_;
  uses& uses_;
};

class annotations : checker_part, needs_of_annotations {
 public:
  annotations(program_tables& tables, needs_of_annotations const& needs)
      : checker_part(tables), needs_of_annotations(needs) {}

  /// What a name, a namespace's member or a written type stands for. None for any other phrase, and for an unknown
  /// name.
  meaning denotation_of(id phrase_at, bool with_members = true) {
    phrase const& whole = at(phrase_at);
    switch (whole.kind) {
      case form::name: return scopes_.meaning_of(whole.text(0), with_members);
      case form::member: {
        meaning const space = at(whole.child(0)).kind == form::name
                                  ? scopes_.meaning_of(at(whole.child(0)).text(0), with_members)
                                  : meaning();
        if (space.is != sense::space) return space.is == sense::broken ? space : meaning();
        if (meaning const found = scopes_.find_export(space, whole.text(1)); found.is != sense::none) return found;
        reporter_.report(
            "NotExported", whole.where,
            formatted("{} does not export {}", shown(at(whole.child(0)).text(0)), shown(whole.text(1))),
            space.id == core_space ? "" : suggestions_.suggest_name(whole.text(1), scopes_.face_of(space).names));
        return {sense::broken, 0};
      }
      case form::instantiate:
      case form::nullable_type:
        return names_type(denotation_of(whole.child(0), with_members)) ? meaning(resolve_type(phrase_at)) : meaning();
      case form::function_type: return resolve_type(phrase_at);
      default: return {};
    }
  }

  type resolve_type(id written) {
    phrase const& whole = at(written);
    switch (whole.kind) {
      case form::nullable_type: return ir.types.nullable(resolve_value_type(whole.child(0)));
      case form::function_type: return resolve_function_type(parts_of(written));
      case form::instantiate: return apply_arguments(resolve_head(whole.child(0)), at(whole.list(1)), whole.where);
      case form::throws_type:
        reporter_.report("BadType", whole.where, "only a function's result can have `throws`");
        return resolve_type(whole.child(0));
      default: return apply_arguments(resolve_head(written), {}, whole.where);
    }
  }

  /// Resolves the type of a value, and reports Void.
  type resolve_value_type(id written) {
    type const found = resolve_type(written);
    if (found != type::void_) return found;
    reporter_.report("VoidValue", at(written).where, "`Void` is only a result type",
                     "use `Empty` for a value that holds nothing");
    return type::invalid;
  }

  result_type resolve_result(id written) {
    bool const bubbles = at(written).kind == form::throws_type;
    type const thrown = resolve_thrown_type(written);
    if (bubbles) written = at(written).child(0);
    phrase const& whole = at(written);
    bool const has_arguments = whole.kind == form::instantiate;
    if (whole.kind == form::name || has_arguments) {
      meaning const head = denotation_of(has_arguments ? whole.child(0) : written, false);
      if (head == builtin::never) return {resolve_type(written), bubbles, true, thrown};
    }
    return {resolve_type(written), bubbles, false, thrown};
  }

  /// The error type that a written result names after `throws`. None if it names none, or takes any error.
  type resolve_thrown_type(id result) {
    id const written = at(result).kind == form::throws_type ? at(result).child(1) : id::none;
    if (!present(written)) return type::none;
    type const thrown = resolve_type(written);
    return bounds_.check_thrown_type(thrown, at(written).where) ? as_thrown(ir, thrown) : type::none;
  }

  type resolve_function_type(declared const& parts) {
    if (present(parts.type_parameters) || !present(parts.type)) {
      reporter_.report(
          "BadType", parts.where,
          present(parts.type) ? "a function type cannot be generic" : "this function type needs a result type");
      return type::invalid;
    }
    type_list parameters;
    for (id const each : at(parts.parameters)) {
      declared const& input = parts_of(each);
      if (!present(input.type))
        reporter_.report("MissingType", input.where, formatted("the parameter {} needs a type", shown(input.text)));
      type const of = present(input.type) ? resolve_value_type(input.type) : type::invalid;
      parameters.push_back(present(input.value) ? ir.types.nullable(of) : of);
    }
    result_type const result = resolve_result(parts.type);
    type const whole = noted_function_type(
        ir.types.function(ir.types.sequence(parameters), result.value, result.bubbles, result.thrown));
    return bounds_.report_if_too_large(whole, parts.where) ? type::invalid : whole;
  }

  /// What a written type without arguments names: a type that may yet take some, `Never`, or after an error `broken`.
  meaning resolve_head(id written) {
    phrase const& whole = at(written);
    meaning const found = denotation_of(written, false);
    if (names_type(found) || found == builtin::never) {
      if (present(found.declared())) uses_.note(found.declared());
      if (found.is == sense::applied) uses_.note_type(type{found.id});
      return found;
    }
    id const first = whole.kind == form::member ? whole.child(0) : written;
    if (at(first).kind == form::name && scopes_.meaning_of(at(first).text(0), false).is == sense::none) {
      suggestions_.report_undeclared(at(first).text(0), at(first).where);
    } else if (found.is != sense::broken && whole.kind != form::error) {
      reporter_.report("NotAType", whole.where,
                       formatted("{} is not a type that a value can have", ticked(source_text(whole.where))),
                       found == builtin::void_ ? "write `Void`" : "");
    }
    return {sense::broken, 0};
  }

  /// The part of a written type before its arguments.
  id without_arguments(id written) const {
    return at(written).kind == form::instantiate ? at(written).child(0) : written;
  }

  /// Whether a variable's annotation leaves type arguments for its value to supply.
  bool is_partial(id written) {
    phrase const& whole = at(written);
    if (whole.kind != form::name && whole.kind != form::instantiate) return false;
    meaning const head = denotation_of(whole.kind == form::name ? written : whole.child(0), false);
    return names_type(head) &&
           heads_.parameters_of(head).size() > (whole.kind == form::name ? 0 : at(whole.list(1)).size());
  }

  /// If the function extends `GeneratorFn`, turns its written result into the generator that a call gives, and says so.
  bool apply_coroutine_marker(declared const& parts, result_type& result) {
    if (!present(parts.supertypes)) return false;
    id const marker = at(parts.supertypes)[0];
    if (at(parts.supertypes).size() != 1 || denotation_of(marker, false) != builtin::generator_fn) {
      reporter_.report("BadType", at(marker).where, "a function can only extend `GeneratorFn`");
      return false;
    }
    type_kind const kind = kind_of(result.value);
    if (kind != type_kind::generator_result && kind != type_kind::generator && kind != type_kind::safe_generator) {
      if (result.value != type::invalid)
        reporter_.report("BadType", parts.where,
                         "a function that extends `GeneratorFn` needs the result type `GeneratorResult<T>`");
      result.value = ir.types.core(type_kind::generator_result, {type::empty});
    }
    result = {
        ir.types.core(result.bubbles || kind == type_kind::generator ? type_kind::generator : type_kind::safe_generator,
                      ir[result.value].arguments)};
    return true;
  }

 private:
  type apply_arguments(meaning head, std::span<id const> written, span where) {
    if (head == builtin::never) return written.empty() ? type::void_ : resolve_type(written[0]);
    type_list arguments;
    for (id const each : written) arguments.push_back(resolve_value_type(each));
    type const generic = heads_.generic_form_of(head);
    if (generic == type::invalid || std::ranges::count(arguments, type::invalid) != 0) return type::invalid;
    if (ir[head.declared()].role == role::type_parameter &&
        declarer_.report_if_captured_by_class(head.declared(), where))
      return type::invalid;
    auto const parameters = heads_.parameters_of(head);
    if (parameters.size() != arguments.size()) {
      reporter_.report("TypeArgumentCount", where,
                       formatted("{} takes {}, not {}", shown(generic), counted(parameters.size(), "type argument"),
                                 arguments.size()));
      return type::invalid;
    }
    if (arguments.empty()) return generic;
    type const applied = substitute(ir, generic, parameters, arguments);
    if (bounds_.report_if_too_large(applied, where)) return type::invalid;
    return bounds_.check_applied_type(applied, where);
  }
};

}  // namespace tempest::temper::detail
