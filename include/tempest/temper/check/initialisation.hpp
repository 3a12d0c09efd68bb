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
  find_reads_through_calls(order, turns);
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

/// Only a cycle can lead to such a read. It is an error if nothing on the way could skip it, and otherwise a warning.
inline void checker::find_reads_through_calls(std::span<word const> order, std::span<word const> turns) {
  std::vector<word> last_value(units_.size());
  for (word index = 0; index < units_.size(); ++index) {
    if (ir[units_[index].declared].role == role::variable) last_value[units_[index].leader] = turns[index] + 1;
  }
  if (!order_.any_read([&](word reader, word declaration) { return last_value[declaration] > turns[reader]; })) return;
  std::unordered_set<symbol> entered;
  for (word const index : order) {
    std::vector<std::pair<ref, bool>> pending;
    for (ref const each : units_[index].code) pending.emplace_back(each, true);
    while (!pending.empty()) {
      ref const node = pending.back().first;
      bool is_sure = pending.back().second;
      pending.pop_back();
      if (!present(node) || ir.is<lambda, coroutine>(node)) continue;
      symbol const used = ir.is<get, call, new_>(node) ? symbol{ir.word_at(node, 0)}
                          : ir.is<call_method>(node)   ? ir.as<call_method>(node).member
                                                       : symbol::none;
      if (index_of(used) >= first_symbol_ && !ir.is<get>(node) && entered.insert(used).second) {
        pending.emplace_back(ir.definition_of(used).body, is_sure && ir[ir[used].owner].role != role::interface);
      } else if (index_of(used) >= first_symbol_ && ir.is<get>(node) && facts(used).unit != 0 &&
                 turns[facts(used).unit - 1] >= turns[index]) {
        span const where{ir.position_of(node)};
        if (is_sure) {
          refuse_early_read(index, used, where);
          break;
        }
        ir.problems.warn("ReadBeforeAssignment", where, shown(ir[used].name) + " may be used before it has a value",
                         "its value depends on a call that can lead here");
      }
      bool const chooses = ir.is<if_, switch_, and_, or_, coalesce, or_else, while_, for_, for_range, for_each>(node);
      ir.for_children(node, [&](ref child) {
        pending.emplace_back(child, is_sure);
        is_sure = is_sure && !chooses && !ir.has(child, effects::returns | effects::jumps | effects::bubbles);
      });
    }
  }
}

}  // namespace tempest::temper::detail
