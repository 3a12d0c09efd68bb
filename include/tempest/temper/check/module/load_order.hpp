// Records what each top-level statement needs, puts the statements in order, and refuses reads that come too early.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/module/init_order.hpp>
#include <tempest/temper/check/module/unit_table.hpp>

namespace tempest::temper::detail {

/// The order in which a module's units run.
struct schedule {
  std::vector<word> units;
  bool has_cycle;  ///< Whether some variable may be used before it is set, in spite of the order.
};

struct needs_of_load_order {
  reporter& reporter_;
  unit_table& units_;
};

class load_order : checker_part, needs_of_load_order {
 public:
  load_order(program_tables& tables, needs_of_load_order const& needs)
      : checker_part(tables), needs_of_load_order(needs) {}

  void start_module() {
    order_ = init_order(units_.leader_count());
    last_narrowing_unit_ = 0;
    top_level_reads_.clear();
  }

  /// The current unit, or a function in it, uses what unit `index` declares.
  void note_need(word index) { order_.reads(units_.current_leader(), units_[index].leader); }

  /// The current unit, or a function in it, assigns what unit `index` declares.
  void note_assignment(word index) { order_.assigns(units_.current_leader(), index); }

  /// The current unit itself reads the module's variable.
  void note_top_level_read(symbol variable, span where) {
    top_level_reads_.push_back({units_.current(), variable, where});
  }

  /// The current unit relies on what earlier units found out about the types of variables.
  void note_narrowed_read() {
    if (last_narrowing_unit_ != 0) order_.follows(units_.current_leader(), last_narrowing_unit_ - 1);
  }

  /// The current unit narrows the type of a variable for those after it.
  void note_narrowing() {
    note_narrowed_read();
    last_narrowing_unit_ = units_.current_leader() + 1;
  }

  schedule make_schedule() {
    std::vector<word> order = units_.with_statics(order_.solve());
    std::vector<word> turns(units_.size());
    for (word index = 0; index < order.size(); ++index) turns[order[index]] = index;
    for (top_level_read const& read : top_level_reads_) {
      if (turns[facts(read.variable).unit - 1] >= turns[read.reader])
        refuse_early_read(read.reader, read.variable, read.where);
    }
    return {std::move(order), has_cycle(turns)};
  }

 private:
  struct top_level_read {
    word reader;
    symbol variable;
    span where;
  };

  /// The unit fails instead of running, though its variables keep their `let`s.
  void refuse_early_read(word index, symbol variable, span where) {
    ref const failure = reporter_.fail("ReadBeforeAssignment", where,
                                       formatted("{} is used before it has a value", shown(ir[variable].name)),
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
  bool has_cycle(std::span<word const> turns) {
    std::vector<bool> has_variable(units_.size());
    for (word index = 0; index < units_.size(); ++index) {
      unit const& each = units_[index];
      if (ir[each.declared].role == role::variable) has_variable[each.leader] = true;
    }
    return order_.any_read([&](word reader, word declaration) {
      return reader == declaration ? has_variable[declaration] : turns[declaration] > turns[reader];
    });
  }

  init_order order_;
  std::vector<top_level_read> top_level_reads_;
  word last_narrowing_unit_ = 0;  ///< One more than the last unit that narrowed a variable for later ones.
};

}  // namespace tempest::temper::detail
