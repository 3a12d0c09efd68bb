// Resolves what a function's header says: its parameters, its result and its decorators.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/type_heads.hpp>
#include <tempest/temper/check/types/type_parameters.hpp>

namespace tempest::temper::detail {

struct needs_of_signatures {
  frame& frame_;
  reporter& reporter_;
  decorators& decorators_;
  type_heads& heads_;
  bounds& bounds_;
  scopes& scopes_;
  declarer& declarer_;
  annotations& annotations_;
  type_parameters& type_parameters_;
  extensions& extensions_;
};

class signatures : checker_part, needs_of_signatures {
 public:
  signatures(program_tables& tables, needs_of_signatures const& needs)
      : checker_part(tables), needs_of_signatures(needs) {}

  /// Without `applies_defaults`, every parameter is required.
  void resolve(symbol function, bool applies_defaults = true) {
    declared const& parts = parts_of(function);
    role const kind = ir[function].role;
    bool const is_header = at(facts(function).source).kind == form::class_;
    auto const inner = scopes_.open();
    if (!is_header && present(parts.type_parameters)) {
      type_parameters_.declare(function, parts);
      type_parameters_.bind(function);
      type_parameters_.resolve_bounds(function);
      bounds_.check_pending();
    }
    small_vector<symbol> parameters;
    type const inputs = resolve_parameters(parts, parameters, type::none, applies_defaults);
    result_type result{type::void_};
    if (present(parts.type)) {
      result = annotations_.resolve_result(parts.type);
    } else if (kind != role::constructor && kind != role::setter) {
      reporter_.report("MissingType", parts.where, formatted("{} needs a result type", shown(parts.text)),
                       "write `: Void` if it gives nothing");
      result.value = type::invalid;
    }
    if ((kind == role::constructor || kind == role::setter) && result.value != type::void_) {
      reporter_.report("BadType", parts.where, "the result of a constructor or setter is `Void`");
      result.value = type::void_;
    }
    symbol_facts& known = facts(function);
    known.never_returns = result.never;
    known.is_coroutine = !is_header && annotations_.apply_coroutine_marker(parts, result);
    known.required = static_cast<word>(
        std::ranges::count_if(parameters, [this](symbol each) { return !ir[each].is(flags::optional); }));
    ir[function].type = ir.types.function(ir[inputs].arguments, result.value, result.bubbles, result.thrown);
    ir.definition_of(function).parameters = ir.sequence(parameters);
    if (!present(result.thrown) && !present(parts.type_parameters)) return;
    if (present(result.thrown)) all_tables().errors.are_in_signatures = true;
    if (is_error_type(ir, result.thrown)) ir.definition_of(function).throws = result.thrown;
    type_parameters_.drop_those_only_thrown(function);
  }

  /// Gives a function type with those parameters. Unwritten types come from the function type `expected`, if any.
  type resolve_parameters(declared const& parts, small_vector<symbol>& parameters, type expected,
                          bool applies_defaults) {
    type_list inputs;
    bool after_optional = false;
    for (id const each : at(parts.parameters)) {
      declared const& input = parts_of(each);
      type of = present(input.type) ? annotations_.resolve_value_type(input.type)
                : present(expected) ? ir.types.argument(expected, count_of(inputs))
                                    : type::none;
      if (!present(of)) {
        reporter_.report("MissingType", input.where, formatted("the parameter {} needs a type", shown(input.text)));
        of = type::invalid;
      }
      bool const is_optional = present(input.value) && applies_defaults;
      if (after_optional && !is_optional) {
        reporter_.report("RequiredAfterOptional", input.where,
                         formatted("the required parameter {} cannot follow an optional one", shown(input.text)));
      }
      after_optional = after_optional || is_optional;
      symbol const made =
          declarer_.declare_parameter(role::parameter, input, after_optional ? ir.types.nullable(of) : of);
      facts(made).source = each;
      facts(made).level = static_cast<std::uint16_t>(frame_.level + 1);
      if (after_optional) ir[made].flags = ir[made].flags | flags::optional;
      if (after_optional && !is_optional) tree().declaration(each).value = tree().add(phrase{});
      if (has_default(made)) ir[made].flags = ir[made].flags - flags::mutable_;
      parameters.push_back(made);
      inputs.push_back(ir[made].type);
    }
    return ir.types.function(ir.types.sequence(inputs), type::void_);
  }

  /// Whether the function's body replaces a null for this parameter with something else.
  bool has_default(symbol parameter) {
    if (!ir[parameter].is(flags::optional)) return false;
    phrase const& value = at(parts_of(parameter).value);
    return value.kind != form::name || ir[value.text(0)] != "null" ||
           at(parts_of(parameter).type).kind != form::nullable_type;
  }

  /// Reports a missing body, and puts an error in its place.
  void require_body(symbol function) {
    declared& parts = tree().declaration(facts(function).source);
    if (present(parts.value) || facts(function).operation != 0) return;
    reporter_.report("MissingBody", parts.where, formatted("{} needs a body", shown(parts.text)),
                     "its `{` must be on the same line as its header");
    parts.value = tree().add(phrase{});
  }

  void apply_decorators(symbol function) {
    declared const& parts = parts_of(function);
    for (id const each : at(parts.decorators)) {
      std::string_view const text = ir[at(each).text(0)];
      auto const dotted = [&](word index) {
        return named('.' + std::string(ir[decorators_.read_text_argument(each, index)]));
      };
      if (text == "extension" && facts(function).required == 0) {
        reporter_.report("BadDecorator", at(each).where, "an extension needs a required first parameter");
      } else if (text == "extension") {
        extensions_.declare(function, dotted(0));
      } else if (text == "staticExtension") {
        name const key = dotted(1);
        auto const arguments = at(at(each).list(1));
        if (!arguments.empty())
          extensions_.declare(function, key,
                              heads_.head_of(annotations_.resolve_head(annotations_.without_arguments(arguments[0]))));
      } else if (text == "overload") {
        reporter_.report("BadDecorator", at(each).where, "only a method can be an `@overload`");
      } else if (text == "op" && parsed().is_std) {
        auto const code = op_named(ir[decorators_.read_text_argument(each, 0)]);
        if (!code) reporter_.report("BadDecorator", at(each).where, "there is no such operation");
        facts(function).operation = static_cast<std::uint16_t>(code ? index_of(*code) + 1 : 0);
      } else if (text == "connected" && ir[function].role != role::function) {
        reporter_.report("BadDecorator", at(each).where, "only a top-level function or a class can be `@connected`");
      }
    }
  }
};

}  // namespace tempest::temper::detail
