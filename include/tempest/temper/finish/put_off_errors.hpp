// Makes each failure that the checker has put off keep its error. See `check/flow/put_off_exits.hpp`.
//
//     var exit = 0;                  ... orelse do { exit = 1; ... }           if (exit == 1) { bubble() }
//  => var kept: Error; var exit = 0; ... catch (e) { kept = e; exit = 1; ... } if (exit == 1) { throw kept }
//
// Any module may throw what another passes on, so only the whole program says whether this is needed.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/ir/coder.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/temper/finish/error_erasure.hpp>

namespace tempest::temper::detail {

class put_off_errors {
 public:
  put_off_errors(store& ir, error_notes const& notes) : ir_(ir), make_(ir), codes_(notes.failure_codes) {}

  void run() {
    if (codes_.empty()) return;
    search const wanted = search::for_effects(effects::assigns | effects::bubbles | effects::closes);
    rewrite_bodies(ir_, wanted, [&](symbol owner, ref body) {
      ref const changed = rewrite(ir_, body, wanted, [this](ref node) { return with_error_kept(node); });
      if (changed != body) add_import(ir_, ir_.enclosing(owner, role::module), ir_[root_].owner);
      return changed;
    });
  }

 private:
  /// The variable that holds the error, beside the one that holds the code.
  symbol failure_beside(symbol exit_code) {
    symbol& failure = failures_[exit_code];
    if (!present(failure)) failure = make_.fresh("failure", ir_[root_].type, flags::mutable_);
    return failure;
  }

  bool is_failure_code(symbol variable, ref value) const {
    auto const found = codes_.find(variable);
    return found != codes_.end() && ir_.is<int32_literal>(value) && ir_.as<int32_literal>(value).value == found->second;
  }

  ref with_error_kept(ref node) {
    make_.at = ir_.position_of(node);
    if (ir_.is<block>(node)) return with_more_statements(node);
    if (!ir_.is<if_>(node) || !is_operation(ir_, ir_.as<if_>(node).condition, op::int32_eq)) return node;
    ref const test = ir_.as<if_>(node).condition;
    auto const operands = ir_[ir_.as<operation>(test).operands];
    symbol const exit_code = variable_read_by(ir_, operands[0]);
    if (!is_failure_code(exit_code, operands[1])) return node;
    ref const throwing = make_(bubble{make_.read(failure_beside(exit_code))}, type::never);
    return make_.branch(test, make_.statements({throwing}));
  }

  ref with_more_statements(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> items;
    for (ref const each : ir_[statements]) {
      symbol const variable = ir_.is<let, assign>(each) ? first_symbol(ir_, each) : symbol::none;
      if (ir_.is<let>(each) && codes_.contains(variable)) {
        items.push_back(make_.bind(failure_beside(variable)));
      } else if (ir_.is<assign>(each) && is_failure_code(variable, ir_.as<assign>(each).value)) {
        items.push_back(make_.write(failure_beside(variable), make_.apply(op::caught, {}, ir_[root_].type)));
      }
      items.push_back(each);
    }
    return items.size() == ir_[statements].size() ? node : make_.rebuild(node, block{ir_.sequence(items), value});
  }

  store& ir_;
  factory make_;
  std::unordered_map<symbol, std::int32_t> const& codes_;
  symbol root_ = find_error_root(ir_);
  std::unordered_map<symbol, symbol> failures_;
};

}  // namespace tempest::temper::detail
