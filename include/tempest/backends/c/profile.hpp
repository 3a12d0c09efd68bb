// The dialects that C is printed from, and the passes that lead to them.
#pragma once

#include <tempest/backends/c/tables/naming.hpp>
#include <tempest/passes/native/closures.hpp>
#include <tempest/passes/native/each_loops.hpp>
#include <tempest/passes/native/flatten.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::c {

constexpr target_rules rules_for(std::string_view id) {
  return {
      .id = id,
      .switches_on_string = false,
      .unordered_operands = true,
      // C11 promises 127 nested blocks and 63 nested brackets.
      .max_expression_depth = 30,
      .limits = {.depth = 100, .else_ifs = 200, .items = 250},
      .host_extensions = ".c .h",
      .naming = names,
  };
}

/// Where the standard passes stop.
struct high_level
    : with<without<plain, coalesce>, switch_, case_, do_while, for_, labelled, try_, identified_functions,
           connections_resolved, pruned, captures_in_cells, native_switches, statement_form, short_functions> {};

template <class... Last>
using lowered_by = mp::mp_push_back<
    insert_before<insert_after<pipeline_for<high_level>, prune, native::initializers>, hoist, native::each_loops>,
    native::private_cells, native::generics, native::closures, native::temporaries, native::results, native::counts,
    native::calls, unchecked, Last..., naming, qualifying>;

using structured_passes = lowered_by<gotos>;
using flat_passes = lowered_by<native::flatten>;

struct low_level {
  using members =
      set<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, let, get, assign, get_field,
          set_field, operation, construct, is_null, block, return_, bubble, panic, native::zero, native::initialize,
          native::convert, native::method_table, native::only_instance, native::argument, native::direct_call,
          native::runtime_call, native::address, native::array, native::descriptor, native::counted, qualified>;
};

struct profile
    : with<low_level, and_, or_, if_, switch_, case_, while_, do_while, for_, break_, continue_, goto_, landing> {
  static constexpr target_rules rules = rules_for("c");
};

struct flat_profile : with<low_level, native::place, native::jump, native::flat_form> {
  static constexpr target_rules rules = rules_for("c");
};

}  // namespace tempest::c
