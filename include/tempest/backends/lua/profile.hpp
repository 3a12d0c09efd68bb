// What the Lua translator accepts.
#pragma once

#include <tempest/backends/lua/passes/adjusted_spellings.hpp>
#include <tempest/backends/lua/passes/binding_marks.hpp>
#include <tempest/backends/lua/passes/cast_notes.hpp>
#include <tempest/backends/lua/passes/dispatch_marks.hpp>
#include <tempest/backends/lua/passes/exported_copies.hpp>
#include <tempest/backends/lua/passes/expression_shapes.hpp>
#include <tempest/backends/lua/passes/field_accessors.hpp>
#include <tempest/backends/lua/passes/hot_shortcuts.hpp>
#include <tempest/backends/lua/passes/module_locals.hpp>
#include <tempest/backends/lua/passes/number_model.hpp>
#include <tempest/backends/lua/passes/recursive_accessors.hpp>
#include <tempest/backends/lua/passes/statement_shapes.hpp>
#include <tempest/backends/lua/tables/naming.hpp>
#include <tempest/backends/lua/tables/optional_forms.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/late_wraps.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::lua {

/// An Int64 is a plain integer from Lua 5.3 on, and before that every other number is a float.
inline constexpr core_kinds lookalikes[] = {int32_and_indices[0] |
                                            core_kinds_of({type_kind::int64, type_kind::float64})};

inline constexpr guard_rules guarding{
    .checks_values = true, .twins = twinning::always, .copies_results = true, .has_plain_lists = true};

using boundary_passes =
    run_after<prune, host_protocols, field_accessors, guards<guarding>, exported_copies, dispatch_marks>;
using passes_before_naming =
    run_before<tempest::naming, wide_integers<numbers>, late_wraps<late::one_step>, statement_shapes, hot_shortcuts>;
using passes_after_naming = run_after<local_uses, adjusted_spellings, module_locals, recursive_accessors, binding_marks,
                                      cast_notes, expression_shapes>;

struct profile
    : with<without<plain, continue_>, local_function, for_range, do_while, or_else, try_, held, low_bits, scanned_step,
           cast_note, checked_item, decidable_tests, identified_functions, connections_resolved, cheap_failures, pruned,
           statement_form, lone_attempts, within_limits, named, wide_signatures, defaults, inlining, scalars,
           invariants, fill_loops, hot_code, local_uses, boundary_passes, passes_before_naming, passes_after_naming> {
  static constexpr target_rules rules{
      .id = "lua",
      .runs_type_errors = true,
      // Blocks, brackets and `require`s nest 200 deep in all, and LuaJIT's jumps reach 32,767 instructions.
      .max_expression_depth = 32,
      // A function's parameters and the arguments of a call within it share 250 registers.
      .limits = {.nodes = 12000,
                 .locals = 100,
                 .captures = 24,
                 .depth = 24,
                 .else_ifs = 200,
                 .items = 1000,
                 .parameters = 120},
      .host_extensions = ".lua",
      .naming = lua::naming,
      .functions_are_objects = true,
      .lookalikes = lua::lookalikes,
      .own = lua::own,
  };
};

}  // namespace tempest::lua
