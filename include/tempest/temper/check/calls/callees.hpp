// Describes functions, methods, constructors and core's members in the one form that a call needs.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_callees {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  member_table& members_;
  core_library& core_;
  uses& uses_;
  conversions& conversions_;
};

class callees : checker_part, needs_of_callees {
 public:
  callees(program_tables& tables, needs_of_callees const& needs) : checker_part(tables), needs_of_callees(needs) {}

  /// A function takes `receiver`, if there is one, as its first argument.
  callee of_symbol(symbol target, ref receiver = ref::none) {
    declaration const& declared_as = ir[target];
    callee made{.solver = {ir, subtyping_},
                .target = target,
                .receiver = receiver,
                .signature = members_.written_signature_of(target),
                .required = facts(target).required};
    if (is_instance_member(declared_as.role)) {
      made.how = callee::kind::method;
      auto const parameters = heads_.parameters_of(declared_as.owner);
      auto const known = ir.types.arguments(view_as(ir, ir.type_of(receiver), type_kind::nominal, declared_as.owner));
      for (std::size_t index = 0; index < parameters.size(); ++index)
        made.solver.add_parameter(parameters[index], index < known.size() ? known[index] : type::none);
      made.own_from = count_of(parameters);
    } else {
      made.takes_receiver = present(receiver);
      symbol const builtin_class =
          facts(target).takes_receiver ? members_.owner_of(ir.types.argument(made.signature)) : symbol::none;
      for (symbol const each : heads_.parameters_of(builtin_class)) made.solver.add_parameter(each);
    }
    for (symbol const each : heads_.parameters_of(target)) made.solver.add_parameter(each);
    return made;
  }

  callee of_core(core_member const& row, ref receiver = ref::none) {
    type const signature = core_.signature_of(row);
    if (present(receiver) && kind_of(ir.type_of(receiver)) == type_kind::parameter) {
      receiver = conversions_.convert(receiver, view_as(ir, ir.type_of(receiver), row.owner));
    }
    callee made{.solver = {ir, subtyping_},
                .how = callee::kind::core,
                .row = &row,
                .receiver = receiver,
                .takes_receiver = present(receiver),
                .signature = signature,
                .required = count_of(ir.types.arguments(signature)) - optional_count(row.how)};
    for (symbol const each : store::op_parameters) {
      if (ir[signature].is_open != 0 && subtyping_.mentions(signature, ir[each].type)) made.solver.add_parameter(each);
    }
    return made;
  }

  callee of_value(ref function) {
    type const signature = ir.type_of(function);
    return {.solver = {ir, subtyping_},
            .how = callee::kind::value,
            .receiver = function,
            .signature = signature,
            .required = count_of(ir.types.arguments(signature))};
  }

  /// Gives nothing, and reports why, if the type has no constructor.
  std::optional<callee> find_constructor(meaning head, span where) {
    type const whole = heads_.generic_form_of(head);
    if (whole == type::invalid) return std::nullopt;
    meaning const bare = heads_.head_of(head);
    name const key = named("constructor");
    std::optional<callee> made;
    if (symbol const target = members_.declared_in(members_.owner_of(whole), key).main; present(target)) {
      type_shape const& shape = ir[ir[target].type];
      made = callee{.solver = {ir, subtyping_},
                    .how = callee::kind::constructor,
                    .target = target,
                    .signature = ir.types.function(shape.arguments, heads_.generic_form_of(bare), shape.bubbles != 0,
                                                   shape.thrown),
                    .required = facts(target).required};
      for (symbol const each : heads_.parameters_of(bare)) made->solver.add_parameter(each);
      uses_.note(members_.owner_of(whole));
    } else if (core_member const* const row = core_.find_member(whole, key, true)) {
      made = of_core(*row);
    } else {
      reporter_.report("NoConstructor", where, formatted("{} has no constructor", shown(whole)));
      return std::nullopt;
    }
    if (head.is == sense::applied) made->solver.learn(ir[made->signature].result, whole, evidence::exact);
    return made;
  }

  /// Adds the methods that are marked `@overload(text)`, or the statics if there is no receiver.
  void add_overloads(std::vector<callee>& options, type of, ref receiver, name text) {
    for (type const above : ancestry(ir, of)) {
      for (symbol method : members_.overloads_in(ir[above].declared, text)) {
        if (present(receiver) != (ir[method].role == role::method) || (!present(receiver) && above != of)) continue;
        if (symbol const nearest = members_.find(of, ir[method].name);
            present(receiver) && ir[nearest].role == role::method)
          method = nearest;
        if (std::ranges::find(options, method, &callee::target) == options.end())
          options.push_back(of_symbol(method, receiver));
      }
    }
  }
};

}  // namespace tempest::temper::detail
