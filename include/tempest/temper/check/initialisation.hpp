// Puts a module's top level in order, and finds variables that are read before they have values.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline ref checker::ordered_top_level() {
  std::vector<word> const order = units_in(order_.solve());
  std::vector<word> turns(units_.size());
  for (word index = 0; index < order.size(); ++index) turns[order[index]] = index;
  for (early_read const& read : early_reads_) {
    if (turns[facts(read.variable).unit - 1] >= turns[read.reader])
      refuse_early_read(read.reader, read.variable, read.where);
  }
  may_use_variables_early_ = may_use_variables_early_ || has_cycle(turns);
  std::vector<ref> statements;
  bool repairs = false;
  for (word const index : order) {
    statements.insert(statements.end(), units_[index].code.begin(), units_[index].code.end());
    repairs = settle_late_type(units_[index].declared) || repairs;
  }
  make.at = statements.empty() ? position::none : ir.position_of(statements[0]);
  return repairs ? repair_assignments(make.statements(statements)) : make.statements(statements);
}

/// The unit fails instead of running, though its variables keep their `let`s.
inline void checker::refuse_early_read(word index, symbol variable, span where) {
  ref const failure = fail("ReadBeforeAssignment", where, shown(ir[variable].name) + " is used before it has a value",
                           "its value depends on this code");
  std::vector<ref> code;
  for (ref const each : units_[index].code) {
    if (!ir.is<let>(each) || ir[ir.as<let>(each).variable].role != role::variable) continue;
    code.push_back(make.rebuild(each, let{ir.as<let>(each).variable, failure}));
  }
  if (code.empty()) code.push_back(failure);
  units_[index].code = std::move(code);
}

/// Whether a statement needs one that runs after it, or needs its own variable.
inline bool checker::has_cycle(std::span<word const> turns) {
  std::vector<bool> has_variable(units_.size());
  for (unit const& each : units_) {
    if (ir[each.declared].role == role::variable) has_variable[each.leader] = true;
  }
  return order_.any_read([&](word reader, word declaration) {
    return reader == declaration ? has_variable[declaration] : turns[declaration] > turns[reader];
  });
}

}  // namespace tempest::temper::detail
