// Which functions might free or replace a value that their caller has lent them.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/ir/subjects.hpp>
#include <tempest/pipeline/ownership_rules.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// A function disturbs if it, or what it calls, stores anything but a number in a field or a cell, changes a
/// collection, or runs code that cannot be seen. It reads the whole program once.
class disturbance {
 public:
  disturbance(store const& ir, ownership_rules const& rules) : ir_(ir), rules_(rules) {
    for_declarations(ir, [&](symbol id) {
      if (!is_callable_member(ir[id].role)) return;
      ref const body = ir.definition_of(id).body;
      if (!present(body) || (is_instance_member(ir[id].role) && ir[ir[id].owner].role == role::interface)) {
        return pending_.push_back(id);
      }
      walk(ir, body, search::for_effects(effects::writes), [&](ref node) { note(node, id); });
    });
    std::sort(calls_.begin(), calls_.end());
    while (!pending_.empty()) {
      symbol const callee = pending_.back();
      pending_.pop_back();
      if (!disturbing_.insert(callee)) continue;
      auto call = std::lower_bound(calls_.begin(), calls_.end(), std::pair(callee, symbol::none));
      for (; call != calls_.end() && call->first == callee; ++call) pending_.push_back(call->second);
    }
  }

  bool disturbs(symbol callee) const { return disturbing_.contains(callee); }

 private:
  static bool is_quiet(op id) {
    return !any(about(id).does, effects::writes) || id == op::log || id == op::console_log ||
           is_string_builder_operation(id);
  }

  void note(ref node, symbol caller) {
    if (ir_.is<call, new_>(node)) calls_.emplace_back(first_symbol(ir_, node), caller);
    if (ir_.is<call_method>(node)) calls_.emplace_back(ir_.as<call_method>(node).member, caller);
    if (ir_.is<call_value>(node) || (ir_.is<operation>(node) && !is_quiet(ir_.as<operation>(node).id)) ||
        (ir_.is<set_field>(node) && !rules_.is_copied(ir_, ir_[ir_.as<set_field>(node).field].type))) {
      pending_.push_back(caller);
    }
  }

  store const& ir_;
  ownership_rules const& rules_;
  std::vector<std::pair<symbol, symbol>> calls_;  ///< Callee, caller.
  std::vector<symbol> pending_;
  id_marks<symbol> disturbing_;
};

}  // namespace tempest
