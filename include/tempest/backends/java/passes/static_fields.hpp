// Decides which of a module's variables get their values where their fields are declared: those before any other code.
//
//     let limit = 10; show(limit); let rest = limit - 1;
//  => static final int limit = 10; static final int rest; static { show(limit); rest = limit - 1; }
#pragma once

#include <array>
#include <string_view>

#include <tempest/backends/java/passes/constants.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

struct static_fields : pass {
  static constexpr std::string_view tag = "java_static_fields";
  using needs = set<statement_form>;
  using keeps = set<form>;

  static void run(lowering<static_fields>& make) {
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) mark_top_level(make.ir, module);
    }
  }

 private:
  static void mark_top_level(store& ir, symbol module) {
    ref const body = ir.definition_of(module).body;
    if (!can_complete(ir, body)) ir[module].traits.insert(never_completes);
    // The product and the tests each have a class.
    std::array<bool, 2> has_other_code{};
    for (ref const step : tempest::detail::statements_of(ir, body)) {
      bool& is_too_late = has_other_code[index_of(part_of(ir, step))];
      is_too_late = is_too_late || !can_stand_in_place(ir, step);
      if (is_too_late) continue;
      auto const [variable, value] = ir.as<let>(step);
      ir[variable].traits.insert(is_initialised_in_place);
      if (is_primitive(ir[variable].type) && !may_be_zero(ir, value)) ir[variable].traits.insert(is_nonzero);
    }
  }

  /// `javac` joins constant strings, so only those may be constants that are too short to make one that is too long.
  static bool can_stand_in_place(store const& ir, ref step) {
    constexpr std::size_t longest_inlined = 64;
    if (!ir.is<let>(step)) return false;
    auto const [variable, value] = ir.as<let>(step);
    if (ir[variable].role != role::variable || !present(value)) return false;
    if (ir.is<string_literal>(value)) return ir[ir.as<string_literal>(value).value].size() <= longest_inlined;
    return ir[variable].type != type::string || !may_be_constant(ir, value);
  }
};

}  // namespace tempest::java
