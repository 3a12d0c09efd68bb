// What the Lua translator accepts.
#pragma once

#include <tempest/backends/lua/naming.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::lua {

// A function has at most 200 locals, and on 5.1 and LuaJIT 60 upvalues. These are the shares of a module's own
// declarations, and `limits` has those of a function's variables.
inline constexpr word max_module_locals = 72, max_module_upvalues = 28;

struct profile : with<plain, local_function, for_range, do_while, or_else, try_, connections_resolved, cheap_failures,
                      pruned, statement_form, lone_attempts, within_limits, named> {
  static constexpr target_rules rules{
      .id = "lua",
      .runs_type_errors = true,
      .has_continue = false,
      // Blocks, brackets and `require`s nest 200 deep in all, and LuaJIT's jumps reach 32,767 instructions.
      .max_expression_depth = 32,
      .limits = {.nodes = 12000, .locals = 100, .captures = 24, .depth = 24, .else_ifs = 200, .items = 1000},
      .host_extensions = ".lua",
      .naming = lua::naming,
  };
};

}  // namespace tempest::lua
