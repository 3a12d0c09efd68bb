// The dialects that C is printed from, and the passes that lead to them.
#pragma once

#include <tempest/backends/c/passes/host_views.hpp>
#include <tempest/backends/c/passes/late_gotos.hpp>
#include <tempest/backends/c/passes/qualifying.hpp>
#include <tempest/backends/c/passes/self_comparisons.hpp>
#include <tempest/backends/c/passes/unread_arrays.hpp>
#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/backends/c/tables/optional_forms.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/native/closures.hpp>
#include <tempest/passes/native/each_loops.hpp>
#include <tempest/passes/native/flatten.hpp>
#include <tempest/passes/native/places.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::c {

constexpr target_rules rules_for(std::string_view id, own_forms const& forms) {
  return {
      .id = id,
      .switches_on_string = false,
      .unordered_operands = true,
      // C11 promises 127 nested blocks and 63 nested brackets.
      .max_expression_depth = 30,
      .limits = {.depth = 100, .else_ifs = 200, .items = 250},
      .host_extensions = ".c .h",
      .naming = names,
      .own = forms,
  };
}

/// Machine values and explicit calls.
struct machine_kinds {
  using members =
      set<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, let, get, assign, get_field,
          set_field, operation, construct, is_null, block, return_, bubble, panic, native::zero, native::initialize,
          native::convert, native::method_table, native::only_instance, native::argument, native::direct_call,
          native::runtime_call, native::address, native::array, native::descriptor>;
};

/// What both styles of C and LLVM IR have in common: all but their control.
struct low_level
    : with<machine_kinds, native::counted, named, qualified, function_identities, connections, foreign_switches, split,
           invariants, unchecked, run_before<currying, native::places>,
           run_after<prune, host_protocols, host_views, native::initializers>, run_before<hoist, native::each_loops>,
           run_after<split, native::private_cells, native::generics, native::closures, native::temporaries,
                     native::results, native::counts, native::calls>,
           run_after<naming, qualifying>> {};

struct three_address
    : with<low_level, native::place, native::jump, native::flat_form, run_after<unchecked, native::flatten>> {};

/// Adds structs, and what keeps C's compilers from warning of unused variables and of comparisons such as `n == n`.
template <class Dialect>
using only_for_c = with<Dialect, run_before<prune, native::structs>, self_comparison,
                        run_before<naming, self_comparisons>, local_uses, run_after<local_uses, unread_arrays>>;

struct profile : with<only_for_c<low_level>, and_, or_, if_, switch_, case_, while_, do_while, for_, break_, continue_,
                      goto_, landing, run_after<unchecked, late_gotos>> {
  static constexpr target_rules rules = rules_for("c", own);
};

struct flat_profile : only_for_c<three_address> {
  static constexpr target_rules rules = rules_for("c", own);
};

}  // namespace tempest::c
