// Declares each generator once, for a target in which making a generator's closure is slow. In JavaScript each
// `function*` that is evaluated gets a prototype of its own, which also defeats the caches of the code that steps it.
//
//     let upTo(n: Int): SafeGenerator<Int> { start { yield n; } }
//  => let upTo(n: Int): SafeGenerator<Int> { start { upToSteps(n) } }
//     let upToSteps(n: Int): SafeGenerator<Int> { yield n; }
//
// An async block stays where it is, and so does everything at a top level, which runs once.
#pragma once

#include <string>

#include <tempest/passes/lower/lifting.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest {

struct generator_functions : pass {
  static constexpr std::string_view tag = "generator_functions";
  using forbids = set<named, partial_call, statement_form>;
  using adds = set<local_function>;
  static constexpr bool only_optimises = true;

  static void run(lowering<generator_functions>& make) {
    store& ir = make.ir;
    detail::lifter lift(make, true);
    search const wanted = search::for_kinds<coroutine>();
    rewrite_bodies(ir, wanted, [&](symbol owner, ref body) {
      if (ir[owner].role == role::module || ir[owner].role == role::test) return body;
      std::string const hint =
          std::string(ir[owner].role == role::constructor ? "initial" : ir.name_of(owner)) + "Steps";
      bool has_any = false;
      body = rewrite(ir, body, wanted, [&](ref parent) {
        return map_children(ir, parent, [&](ref node) {
          if (!is_generator(ir, node)) return node;
          has_any = true;
          if (ir.is<local_function>(parent)) return node;
          make.at = ir.position_of(node);
          type const shape = ir.type_of(node);
          symbol const steps = make.fresh(hint, shape, flags::none, role::local_function);
          ref const declared = make(local_function{steps, node}, type::void_);
          return make(block{ir.sequence({declared}), make(function_ref{steps}, shape)}, shape);
        });
      });
      return has_any ? lift.lift_from(owner, body) : body;
    });
  }

 private:
  static bool is_generator(store const& ir, ref node) {
    ref const body = ir.is<lambda>(node) ? ir.as<lambda>(node).body : ref::none;
    return ir.is<coroutine>(body) && ir.types.argument(ir.type_of(body)) != type::empty;
  }
};

}  // namespace tempest
