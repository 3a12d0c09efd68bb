// What the Lua translator accepts.
#pragma once

#include <tempest/backends/lua/passes/number_model.hpp>
#include <tempest/backends/lua/tables/naming.hpp>
#include <tempest/passes/optimise/late_wraps.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::lua {

// A function has at most 200 locals, and on 5.1 and LuaJIT 60 upvalues. These are the shares of a module's own
// declarations, and `limits` has those of a function's variables.
inline constexpr word max_module_locals = 72, max_module_upvalues = 28;

/// An Int64 is a plain integer from Lua 5.3 on, and before that every other number is a float.
inline constexpr core_kinds lookalikes[] = {int32_and_indices[0] |
                                            core_kinds_of({type_kind::int64, type_kind::float64})};

struct profile : with<without<plain, continue_>, local_function, for_range, do_while, or_else, try_, decidable_tests,
                      identified_functions, connections_resolved, cheap_failures, pruned, statement_form, lone_attempts,
                      within_limits, named, wide_signatures, fill_loops, hot_code,
                      run_before<tempest::naming, wide_integers<numbers>, late_wraps<late::one_step>>> {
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
  };
};

}  // namespace tempest::lua
