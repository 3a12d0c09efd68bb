// Cuts a top level into F#'s module-level `let`s and `do`s, whose locals end with them.
//
//     let a = f(); static b = g(a); log(a);      =>      static a = f(); static b = g(a); log(a);
#pragma once

#include <span>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/fsharp/tables/variables.hpp>
#include <tempest/ir/remaking.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::fsharp {

/// For each step that declares a local, the index of the last that mentions it; for any other, its own.
inline std::vector<word> last_mentions(store const& ir, std::span<ref const> steps) {
  std::vector<word> last;
  pair_map<word> declared_at;
  for (ref const step : steps) {
    word const here = count_of(last);
    last.push_back(here);
    walk(ir, step, search::everything(), [&](ref node) {
      symbol const used = local_used_by(ir, node);
      if (word const place = present(used) ? declared_at.at(index_of(used), 0) : 0; place != 0) last[place - 1] = here;
    });
    if (ir.is<let, local_function>(step)) declared_at(index_of(first_symbol(ir, step)), 0) = here + 1;
  }
  return last;
}

/// Runs of steps that share no local. Each is one variable's `let` after the locals that it needs, or has none.
inline std::vector<std::span<ref const>> stanzas_of(store const& ir, std::span<ref const> steps) {
  std::vector<word> const last = last_mentions(ir, steps);
  std::vector<std::span<ref const>> stanzas;
  bool may_join = false;
  for (word start = 0, end = 0; start < count_of(steps); start = end) {
    for (word reach = start; end <= reach; ++end) reach = std::max(reach, last[end]);
    bool const is_plain = !present(variable_set_by(ir, steps[end - 1]));
    if (std::exchange(may_join, is_plain) && is_plain) {
      stanzas.back() = {stanzas.back().data(), steps.data() + end};
    } else {
      stanzas.push_back(steps.subspan(start, end - start));
    }
  }
  return stanzas;
}

/// Makes a variable of each local of a top level that is used beyond the next variable's `let`.
struct top_levels : pass {
  static constexpr std::string_view tag = "fsharp_top_levels";
  using needs = set<statement_form>;
  using forbids = set<named, local_function>;

  static void run(lowering<top_levels>& make) {
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) promote_in(make.ir, module);
    }
  }

 private:
  static void promote_in(store& ir, symbol module) {
    definition& defined = ir.definition_of(module);
    auto const steps = tempest::detail::statements_of(ir, defined.body);
    std::vector<word> const last = last_mentions(ir, steps);
    std::size_t const before = defined.members.size();
    for (word index = count_of(steps), next_variable = index; index-- > 0;) {
      if (last[index] > next_variable) {
        symbol const local = first_symbol(ir, steps[index]);
        ir[local].role = role::variable;
        ir[local].owner = module;
        defined.members.push_back(local);
      }
      if (present(variable_set_by(ir, steps[index]))) next_variable = index;
    }
    if (defined.members.size() == before) return;
    // Effects depend on the variable's role.
    defined.body = rewrite(ir, defined.body, search::everything(),
                           [&](ref node) { return ir.is<get, assign, let>(node) ? remade(ir, node) : node; });
  }
};

}  // namespace tempest::fsharp
