// Drops what nothing reaches or reads, and marks what only tests reach, so that strict linters see nothing unused.
//
//     let unused() { ... }  export let area(r: Float64): Float64 { let seen = log(r); var two = 2.0; two * r }
//  => export let area(r: Float64): Float64 { log(r); let two = 2.0; two * r }
//
// The roots are exports, `keep`, the effects of top levels, and tests. A variable goes with the tests only if its
// initialiser could run at any time; its `let` stays in the module's body, for the translator to sort by `part_of`.
// With the tests known, it completes the modules' imports, so that they give the order of `analysis/load_order.hpp`.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/ir/skippable.hpp>
#include <tempest/passes/optimise/prune/fact.hpp>
#include <tempest/passes/optimise/prune/reach.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class pruner {
 public:
  explicit pruner(node_factory& make) : make_(make), ir_(make.ir), tidier_(make), reached_(make.ir, tidier_) {}

  /// Returns whether it dropped code that kept something alive.
  bool run() {
    for_declarations(ir_, [&](symbol id) { set_flags(id); });
    for_declarations(ir_, [&](symbol id) {
      if (reached_.is_live(id)) mend_body(id);
    });
    for_declarations(ir_, [&](symbol id) {
      if (ir_[id].role == role::library) return;
      std::erase_if(ir_.definition_of(id).members, [&](symbol member) { return !reached_.is_live(member); });
    });
    return dropped_uses_;
  }

 private:
  void set_flags(symbol id) {
    declaration& declared = ir_[id];
    if (declared.role == role::library || declared.role == role::module || !reached_.is_live(id)) return;
    declared.flags = reached_.is_in_product(id) ? declared.flags - flags::test_only : declared.flags | flags::test_only;
    if (declared.is(flags::mutable_) && !reached_.may_change(id)) {
      declared.flags = declared.flags - flags::mutable_;
      frozen_.insert(id);
    }
  }

  bool is_dead_field(symbol id) const { return ir_[id].role == role::field && !reached_.is_live(id); }

  void mend_body(symbol owner) {
    ref& body = ir_.definition_of(owner).body;
    if (!present(body)) return;
    bool const is_module = ir_[owner].role == role::module;
    ref const before = body;
    if (is_module) body = without_dead_variables(body);
    auto const used = reached_.mentions_of(owner);
    auto const& siblings = ir_.definition_of(ir_[owner].owner).members;
    bool const stores_dead_field =
        is_module || std::any_of(used.begin(), used.end(), [&](symbol_mention one) { return is_dead_field(one.id); }) ||
        (ir_[owner].role == role::constructor &&
         std::any_of(siblings.begin(), siblings.end(), [&](symbol id) { return is_dead_field(id); }));
    if (stores_dead_field) {
      body = rewrite(ir_, body, search::for_effects(effects::writes | effects::closes),
                     [&](ref node) { return without_dead_fields(node, owner); });
    }
    bool const reads_frozen = is_module || std::any_of(used.begin(), used.end(),
                                                       [&](symbol_mention one) { return frozen_.contains(one.id); });
    if (body == before && !reads_frozen) return;
    body = tidier_.tidy(owner, body, true);
    auto const is_read = [&](symbol_mention one) { return !is_dead_field(one.id); };
    dropped_uses_ = dropped_uses_ ||
                    (is_module ? lost_module_code(before, body)
                               : std::count_if(used.begin(), used.end(), is_read) > std::ssize(tidier_.mentions()));
  }

  /// Whether a local of the top level went, after the variables that read it.
  bool lost_module_code(ref before, ref after) const {
    auto const count_locals = [&](ref body) {
      auto const steps = ir_[ir_.as<block>(body).statements];
      return std::count_if(steps.begin(), steps.end(), [&](ref step) {
        return ir_.is<let, local_function>(step) && ir_[first_symbol(ir_, step)].role != role::variable;
      });
    };
    return count_locals(after) < count_locals(before);
  }

  ref without_dead_variables(ref body) {
    std::vector<ref> kept;
    ir_.for_children(body, [&](ref step) {
      symbol const id = ir_.is<let>(step) ? first_symbol(ir_, step) : symbol::none;
      if (ir_[id].role != role::variable || reached_.is_live(id)) return kept.push_back(step);
      if (is_marked_skippable(ir_, id)) return;
      if (ref const value = ir_.as<let>(step).value; !is_harmless(ir_.effects_of(value))) kept.push_back(value);
    });
    return make_.rebuild(body, block{ir_.sequence(kept)});
  }

  ref without_dead_fields(ref node, symbol owner) {
    std::vector<ref> kept;
    if (ir_.is<construct>(node)) {
      auto const values = ir_[ir_.as<construct>(node).values];
      std::size_t index = 0;
      for (symbol const field : fields_of(ir_, ir_[owner].owner)) {
        if (reached_.is_live(field)) kept.push_back(values[index]);
        ++index;
      }
      return make_.rebuild(node, construct{ir_.sequence(kept)});
    }
    if (ir_.is<block>(node)) {
      auto const [statements, value] = ir_.as<block>(node);
      bool splices = false;
      for (ref const step : ir_[statements]) {
        bool const is_remnant = std::binary_search(remnants_.begin(), remnants_.end(), step);
        if (is_remnant) {
          ir_.for_children(step, [&](ref part) { kept.push_back(part); });
        } else {
          kept.push_back(step);
        }
        splices = splices || is_remnant;
      }
      return splices ? make_.rebuild(node, block{ir_.sequence(kept), value}) : node;
    }
    if (!ir_.is<set_field>(node) || !is_dead_field(ir_.as<set_field>(node).field)) return node;
    ir_.for_children(node, [&](ref part) {
      if (!is_harmless(ir_.effects_of(part))) kept.push_back(part);
    });
    make_.at = ir_.position_of(node);
    remnants_.push_back(make_(block{ir_.sequence(kept)}, type::void_));
    return remnants_.back();
  }

  node_factory& make_;
  store& ir_;
  body_tidier tidier_;
  reach reached_;
  id_marks<symbol> frozen_;    ///< What is no longer mutable.
  std::vector<ref> remnants_;  ///< In ascending order, the blocks that stand for dropped stores.
  bool dropped_uses_ = false;
};

}  // namespace detail

struct prune : pass {
  static constexpr std::string_view tag = "prune";
  using adds = set<pruned>;

  /// Dropping a field can leave more unused. The rounds are few, so that time stays linear.
  static void run(lowering<prune>& make) {
    constexpr int max_rounds = 3;
    for (int round = 0; round < max_rounds; ++round) {
      bool const may_drop_more = detail::pruner(make).run();
      if (!may_drop_more) break;
    }
    for (symbol const library : make.ir.libraries)
      spell_out_load_order(make.ir, library, imported_libraries(make.ir, library));
  }
};

}  // namespace tempest
