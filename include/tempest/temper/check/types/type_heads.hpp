// The heads of types. A head is a class, an interface or a core type, without its arguments.
#pragma once

#include <functional>
#include <span>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>

namespace tempest::temper::detail {

struct needs_of_type_heads {
  /// Gives a `@fun` interface its function type, on first use.
  std::function<void(symbol)> resolve_function_interface_;
};

class type_heads : checker_part, needs_of_type_heads {
 public:
  type_heads(program_tables& tables, needs_of_type_heads needs)
      : checker_part(tables), needs_of_type_heads(std::move(needs)) {}

  /// The type parameters of a head or of a function.
  std::span<symbol const> parameters_of(meaning head) {
    if (head.is == sense::core) return std::span(store::op_parameters).first(about(type_kind{head.id}).arity);
    return ir[ir.definition_of(head.declared()).type_parameters];
  }

  /// The head applied to its own type parameters.
  type generic_form_of(meaning head) {
    if (head.is == sense::applied) return type{head.id};
    if (head.is == sense::core) {
      type_list arguments;
      for (symbol const each : parameters_of(head)) arguments.push_back(ir[each].type);
      return arguments.empty() ? type{head.id} : ir.types.core(type_kind{head.id}, ir.types.sequence(arguments));
    }
    if (head.is != sense::symbol) return type::invalid;
    resolve_if_function_interface(head.declared());
    return ir[head.declared()].type;
  }

  void resolve_if_function_interface(symbol nominal) {
    if (facts(nominal).is_fun && facts(nominal).state != progress::done) resolve_function_interface_(nominal);
  }

  /// The class, interface or core type, without its arguments.
  meaning head_of(meaning means) const {
    type const whole = means.is == sense::applied ? type{means.id} : ir[means.declared()].type;
    if (whole == type::invalid) return {sense::broken, 0};
    if (present(whole) && is_core(kind_of(whole))) return kind_of(whole);
    return kind_of(whole) == type_kind::nominal ? meaning(ir[whole].declared) : means;
  }

  /// The symbol that a name stands for, or for a whole type its class or interface.
  symbol symbol_behind(meaning means) const {
    return means.is == sense::applied ? head_of(means).declared() : means.declared();
  }
};

}  // namespace tempest::temper::detail
