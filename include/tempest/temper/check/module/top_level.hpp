// Checks the code of a module: its top-level statements, then its functions, types and tests.
#pragma once

#include <numeric>
#include <span>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/classes/class_bodies.hpp>
#include <tempest/temper/check/classes/constructors.hpp>
#include <tempest/temper/check/derivations/json_derivation.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/functions/functions.hpp>
#include <tempest/temper/check/module/load_order.hpp>
#include <tempest/temper/check/module/tests.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>

namespace tempest::temper::detail {

struct needs_of_top_level {
  frame& frame_;
  flow& flow_;
  unit_table& units_;
  load_order& load_order_;
  blocks& blocks_;
  frames& frames_;
  unset_variables& unset_variables_;
  variables& variables_;
  local_variables& locals_;
  functions& functions_;
  constructors& constructors_;
  class_bodies& class_bodies_;
  json_derivation& json_derivation_;
  tests& tests_;
  dispatcher& dispatcher_;
};

class top_level : checker_part, needs_of_top_level {
 public:
  top_level(program_tables& tables, needs_of_top_level const& needs)
      : checker_part(tables), needs_of_top_level(needs) {}

  /// Checks the statements and statics in source order, apart from those that inference has needed already.
  void check_statements() {
    std::vector<word> in_source_order(units_.leader_count());
    std::iota(in_source_order.begin(), in_source_order.end(), word{0});
    for (word const index : units_.with_statics(in_source_order)) {
      if (units_.is_test(index)) continue;
      auto const current = units_.enter(index);
      word const mark = flow_.mark();
      check_unit(index);
      if (flow_.narrows_since(mark)) load_order_.note_narrowing();
    }
    flow_.forget(0);
  }

  void check_bodies() {
    for (word index = 0; index < units_.leader_count(); ++index) {
      auto const current = units_.enter(index);
      symbol const made = units_[index].declared;
      if (units_.is_test(index)) {
        tests_.check(at(units_[index].source));
      } else if (is_nominal(ir[made].role)) {
        class_bodies_.check(made);
      } else if (ir[made].role == role::function && ir[made].is(flags::connected)) {
        functions_.check_connected(made);
      } else if (ir[made].role == role::function) {
        functions_.check_function(made);
      }
    }
    for (symbol const adapter : json_derivation_.take_adapters()) {
      auto const current = units_.enter(facts(adapter).unit - 1);
      class_bodies_.check(adapter);
    }
  }

  /// The module's body: `first`, then the code of all its units, each after those that it needs.
  ref assemble_body(std::span<ref const> first) {
    schedule const order = load_order_.make_schedule();
    if (order.has_cycle) unset_variables_.note_unordered_variable();
    std::vector<ref> code(first.begin(), first.end());
    bool repairs = false;
    for (word const index : order.units) {
      code.insert(code.end(), units_[index].code.begin(), units_[index].code.end());
      repairs = variables_.settle_late_type(units_[index].declared) || repairs;
    }
    make.at = code.empty() ? position::none : ir.position_of(code[0]);
    ref const body = make.statements(code);
    return blocks_.check_depth(repairs ? variables_.repair_assignments(body) : body);
  }

  /// Checks the code that gives a variable or field its type, whatever was being checked.
  void infer_type_of(symbol value) {
    symbol const owner = ir[value].owner;
    if (ir[value].role == role::field && facts(owner).level == 0) {
      frames_.at_top_level(facts(owner).unit - 1, [&] { constructors_.check(owner); });
    } else if (facts(value).unit != 0) {
      word const index = facts(value).unit - 1;
      frames_.at_top_level(index, [&] { check_unit(index); });
    }
  }

 private:
  void check_unit(word index) {
    if (units_[index].state != progress::waiting) return;
    units_[index].state = progress::started;
    id const source = units_[index].source;
    symbol const first = units_[index].declared;
    temporarily const place(make.at, at(source).where.begin);
    sequence code;
    if (at(source).kind == form::pattern) {
      small_vector<symbol> variables;
      for (id const each : at(parts_of(source).parameters)) {
        if (present(at(each).text(0))) variables.push_back(symbol{index_of(first) + count_of(variables)});
      }
      locals_.check_pattern(code, source, variables);
    } else if (present(first)) {
      temporarily const inside(frame_,
                               is_nominal(ir[ir[first].owner].role) ? frames_.for_type(ir[first].owner) : frame_);
      locals_.check_static(first, code);
    } else if (at(source).kind != form::variable) {
      blocks_.append(code, dispatcher_.check(source, type::void_));
    }
    units_.add_code(index, code);
    units_[index].state = progress::done;
  }
};

}  // namespace tempest::temper::detail
