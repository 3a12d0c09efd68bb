// Reports the uses of variables that have no values yet. Where only running can tell, the IR has the read panic.
//
// The search is costly, so it runs only in a module where something has been noted that could lead to such a use.
#pragma once

#include <string>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/flow/early_use_finder.hpp>
#include <tempest/temper/check/flow/flow.hpp>

namespace tempest::temper::detail {

struct needs_of_unset_variables {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
};

class unset_variables : checker_part, needs_of_unset_variables {
 public:
  unset_variables(program_tables& tables, needs_of_unset_variables const& needs)
      : checker_part(tables), needs_of_unset_variables(needs) {}

  /// The code at hand reads or assigns the variable.
  void note_access(symbol variable) {
    captures_unset_locals_ = captures_unset_locals_ || is_unset_outer_local(variable, frame_.level);
  }

  /// Some function is made before a local that it uses has a value.
  void note_early_function() { captures_unset_locals_ = true; }

  /// The order of the top level does not ensure that one of its variables is set.
  void note_unordered_variable() { may_use_variables_early_ = true; }

  /// Whether the function literal, which has just been checked, uses a local that may have no value yet.
  bool captures_unset_local(ref literal) {
    if (!captures_unset_locals_) return false;
    bool found = false;
    walk(ir, literal, search::everything(), [&](ref node) {
      found = found || (ir.is<get, assign>(node) && is_unset_outer_local(first_symbol(ir, node), frame_.level + 1));
    });
    return found;
  }

  /// Reports the module's early uses. All its bodies must be whole.
  void check_module() {
    if (!captures_unset_locals_ && !may_use_variables_early_) return;
    for_declarations(ir, parsed().declared, [this](symbol owner) {
      ref const body = ir.definition_of(owner).body;
      bool const is_top_level = owner == parsed().declared;
      if (!present(body) || !(is_top_level || (captures_unset_locals_ && ir.has(body, effects::closes)))) return;
      early_use_map const uses = finder_.find_in(owner, first_own_symbol());
      for (auto const& [node, use] : uses) report_early_use(node, use);
      if (!uses.empty()) ir.definition_of(owner).body = refuse_early_uses(body, uses);
    });
    captures_unset_locals_ = may_use_variables_early_ = false;
  }

 private:
  bool is_set_once(symbol variable) {
    if (!ir[variable].is(flags::mutable_)) return true;
    symbol_facts const& known = facts(variable);
    return !ir[variable].is(flags::synthetic) && !(known.deferred ? known.rewritten : known.written);
  }

  /// Whether it is a local, outside the function at `level`, that may have no value where that function is made.
  bool is_unset_outer_local(symbol variable, word level) {
    symbol_facts const& known = facts(variable);
    return known.deferred && known.level != 0 && known.level < level && !flow_.is_assigned(variable);
  }

  void report_early_use(ref node, early_use use) {
    if (use.how == risk::unknown) return;
    symbol const variable = first_symbol(ir, node);
    std::string const subject = shown(ir[variable].name);
    span const where{ir.position_of(node)};
    if (ir[variable].role != role::variable) {
      reporter_.report("ReadBeforeAssignment", {ir.position_of(use.cause)},
                       formatted("this may read {} before it has a value", subject),
                       formatted("give {} its value first", subject));
    } else if (use.cause == node && facts(variable).deferred) {
      reporter_.report("ReadBeforeAssignment", where, formatted("{} may not have been assigned", subject));
    } else if (use.cause == node || use.how == risk::certain) {
      reporter_.report(
          "ReadBeforeAssignment", where, formatted("{} is used before it has a value", subject),
          facts(variable).deferred ? "assign it before the call that leads here" : "its value depends on this code");
    } else {
      ir.problems.warn("ReadBeforeAssignment", where, formatted("{} may be used before it has a value", subject),
                       facts(variable).deferred ? "assign it on every path before the call that can lead here"
                                                : "its value depends on a call that can lead here");
    }
  }

  /// The body with an `error` for each use of a module's variable that is sure to come too early.
  ref refuse_early_uses(ref body, early_use_map const& uses) {
    return rewrite(ir, body, search::everything(), [&](ref node) {
      auto const found = uses.find(node);
      if (found == uses.end() || found->second.cause != node || found->second.how == risk::unknown) return node;
      declaration const& variable = ir[first_symbol(ir, node)];
      if (variable.role != role::variable) return node;
      name const message = named(formatted("{} is used before it has a value", shown(variable.name)));
      return ir.add(error{message}, ir.type_of(node), ir.position_of(node));
    });
  }

  early_use_finder finder_{ir, [this](symbol variable) { return is_set_once(variable); }};
  bool captures_unset_locals_ = false, may_use_variables_early_ = false;
};

}  // namespace tempest::temper::detail
