// For `prune`: drops what a body declares and never reads, and lists the declarations that the rest of it uses.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/remaking.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::detail {

/// A declaration of a module or type that some code uses.
struct symbol_mention {
  symbol id;
  bool assigns = false;
};

class body_tidier {
 public:
  explicit body_tidier(node_factory& make) : make_(make), ir_(make.ir) {}

  /// `body` is the whole body of `owner`. With `afresh`, reads take up the present flags of what they read.
  ref tidy(symbol owner, ref body, bool afresh = false) {
    count_uses(owner, body);
    frozen_.clear();
    bool is_untidy = afresh;
    for (symbol const id : declared_) {
      usage const used = usages_[id];
      is_untidy = is_untidy || is_unread(id);
      if (ir_[id].is(flags::mutable_) && used.assignments == 0 && !used.lacks_value) frozen_.push_back(id);
    }
    if (!present(body)) frozen_.clear();
    for (symbol const id : frozen_) ir_[id].flags = ir_[id].flags - flags::mutable_;
    if (present(body) && (is_untidy || !frozen_.empty())) body = clean(body);
    list_mentions();
    return body;
  }

  /// Finds what `root`, a body of `owner` or a part of one, mentions.
  void survey(symbol owner, ref root) {
    count_uses(owner, root);
    list_mentions();
  }

  // About the last body or part.
  std::span<symbol_mention const> mentions() const { return mentions_; }
  bool uses_outer_locals() const { return uses_outer_locals_; }
  /// The locals that `tidy` made immutable.
  std::span<symbol const> frozen() const { return frozen_; }

 private:
  struct usage {
    std::int32_t reads = 0, assignments = 0;
    bool is_declared = false, is_outer = false;  ///< Whether it is in `declared_`, or in `outer_`.
    bool is_droppable = false, lacks_value = false;
  };

  /// Only code with one of these can hold a statement to drop or a read to make again.
  static constexpr effects cleanable = effects::statement | effects::closes | effects::reads | effects::reads_var;

  bool is_unread(symbol id) const { return usages_.at(id).is_droppable && usages_.at(id).reads == 0; }

  void count_uses(symbol owner, ref root) {
    for (symbol const id : declared_) usages_[id] = {};
    for (symbol const id : outer_) usages_[id] = {};
    for (type const whole : types_) type_counts_[whole] = 0;
    declared_.clear();
    outer_.clear();
    types_.clear();
    uses_outer_locals_ = false;
    for (symbol const parameter : ir_[ir_.definition_of(owner).parameters]) declare(parameter, false, false);
    for_signature_types(ir_, owner, [&](type written) { tally(written, 1); });
    if (present(root)) count(root, false);
  }

  void list_mentions() {
    mentions_.clear();
    listed_.clear();
    listed_types_.clear();
    for (symbol const id : outer_) {
      if (usages_[id].reads != 0 && listed_.insert(id)) mentions_.push_back({id});
      if (usages_[id].assignments != 0) mentions_.push_back({id, true});
    }
    for (type const whole : types_) {
      if (type_counts_[whole] == 0) continue;
      for_new_types(ir_, whole, listed_types_, [&](type_shape const& shape) {
        if (shape.kind == type_kind::nominal && listed_.insert(shape.declared)) mentions_.push_back({shape.declared});
      });
    }
  }

  void declare(symbol id, bool is_droppable, bool lacks_value) {
    if (usages_[id].is_declared) return;
    usages_[id] = {.is_declared = true, .is_droppable = is_droppable, .lacks_value = lacks_value};
    declared_.push_back(id);
  }

  // A step is 1 for code that is found, and -1 for code that is dropped.

  void tally(type whole, std::int32_t step) {
    if (!is_basic(whole) && std::exchange(type_counts_[whole], type_counts_[whole] + step) == 0)
      types_.push_back(whole);
  }

  void tally(symbol id, bool assigns, std::int32_t step) {
    usage& used = usages_[id];
    if (!used.is_declared && !used.is_outer) {
      if (!present(ir_[id].owner)) {
        uses_outer_locals_ = true;
        return;
      }
      used.is_outer = true;
      outer_.push_back(id);
    }
    // A local keeps its `let` even if only a dropped lambda assigned it.
    if (assigns && step < 0 && used.is_declared) return;
    (assigns ? used.assignments : used.reads) += step;
  }

  /// Counts the symbols and types that the node names by itself, leaving its children aside.
  void tally(ref node, std::int32_t step) {
    auto const on_type = [&](type whole) { tally(whole, step); };
    auto const on_symbol = [&](symbol id) {
      if (!ir_.kind_of(node).binds) return tally(id, ir_.is<assign, set_field>(node), step);
      if (ir_[id].role != role::variable) for_signature_types(ir_, id, on_type);
    };
    for_mentions(ir_, node, on_symbol, on_type);
    // A pointer may assign the variable or field that it stands for.
    if (!is_operation(ir_, node, op::address_of)) return;
    for_symbols(ir_, ir_[ir_.as<operation>(node).operands].front(), [&](symbol place) { tally(place, true, step); });
  }

  void count(ref node, bool is_in_block) {
    bool const is_block = ir_.is<block>(node);
    if (is_block && ir_.has(node, effects::closes)) {
      for (ref const step : ir_[ir_.as<block>(node).statements]) {
        if (ir_.is<local_function>(step)) declare(first_symbol(ir_, step), true, false);
      }
    } else if (ir_.kind_of(node).binds) {
      bool const is_let = ir_.is<let>(node), lacks_value = is_let && !present(ir_.as<let>(node).value);
      for_symbols(ir_, node, [&](symbol id) {
        if (ir_[id].role != role::variable) declare(id, is_let && is_in_block, lacks_value);
      });
    }
    tally(node, 1);
    ir_.for_children(node, [&](ref child) {
      if (is_basic_read(ir_, child)) return tally(ir_.as<get>(child).variable, false, 1);
      if (!is_common_literal(ir_, child)) count(child, is_block);
    });
  }

  /// Takes a dropped subtree out of the counts.
  void forget(ref root) {
    walk(ir_, root, search::everything(), [&](ref node) { tally(node, -1); });
  }

  /// What must still run of a value that nothing reads, or none.
  ref remains_of(ref value) {
    if (!is_harmless(ir_.effects_of(value))) {
      while (ir_.is<upcast, downcast, some, non_null>(value)) {
        tally(value, -1);
        value = converted_value(ir_, value);
      }
      return clean(value);
    }
    forget(value);
    return ref::none;
  }

  /// The statement without what nothing reads, or none if nothing is left of it.
  ref clean_statement(ref step) {
    if (!ir_.is<let, local_function, assign>(step)) return clean(step);
    symbol const id = first_symbol(ir_, step);
    if (!is_unread(id)) return clean_children(step);
    if (ir_.is<assign>(step)) {
      --usages_[id].assignments;
    } else if (usages_[id].assignments != 0) {
      return clean_children(step);
    } else {
      tally(step, -1);
    }
    return remains_of(field<"value", let, local_function, assign>(ir_, step));
  }

  /// Goes backwards, so that dropping one local can leave an earlier one unread.
  ref clean_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    ref const last = present(value) ? clean(value) : value;
    auto const before = ir_[statements];
    std::size_t const first = steps_.size();
    for (auto at = before.rbegin(); at != before.rend(); ++at) {
      if (ref const step = clean_statement(*at); present(step)) steps_.push_back(step);
    }
    auto const after = std::span(steps_).subspan(first);
    std::reverse(after.begin(), after.end());
    if (last != value || !std::ranges::equal(after, before))
      node = make_.rebuild(node, block{ir_.sequence(after), last});
    steps_.resize(first);
    return node;
  }

  ref clean_children(ref node) {
    return map_children_with(ir_, node, cleanable, [&](ref child) { return clean(child); });
  }

  ref clean(ref node) {
    if (ir_.is<block>(node)) return clean_block(node);
    if (ir_.is<assign>(node)) {
      ref const rest = clean_statement(node);
      if (ir_.is<assign>(rest)) return rest;
      make_.at = ir_.position_of(node);
      return make_(block{present(rest) ? ir_.sequence({rest}) : list::none}, type::void_);
    }
    node = clean_children(node);
    if (!ir_.is<get, get_field>(node) || !ir_.has(node, effects::reads | effects::reads_var)) return node;
    symbol const place = ir_.is<get>(node) ? ir_.as<get>(node).variable : ir_.as<get_field>(node).field;
    return ir_[place].is(flags::mutable_) ? node : remade(ir_, node);
  }

  node_factory& make_;
  store& ir_;
  symbol_map<usage> usages_;
  std::vector<symbol> declared_, outer_, frozen_;
  id_map<type, std::int32_t> type_counts_;
  std::vector<type> types_;  ///< Those that have been counted.
  std::vector<symbol_mention> mentions_;
  id_marks<symbol> listed_;
  id_marks<type> listed_types_;
  std::vector<ref> steps_;  ///< A stack, for the blocks being cleaned.
  bool uses_outer_locals_ = false;
};

}  // namespace tempest::detail
