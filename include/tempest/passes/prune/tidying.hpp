// For `prune`: drops what a body declares and never reads, and lists the declarations that the rest of it uses.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/mentions.hpp>
#include <tempest/analysis/shapes.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::detail {

/// A declaration of a module or type that some code uses.
struct symbol_mention {
  symbol id;
  bool assigns = false;
};

class body_tidier {
 public:
  explicit body_tidier(factory& make) : make_(make), ir_(make.ir) {}

  /// `body` is the whole body of `owner`. With `afresh`, reads take up the present flags of what they read.
  ref tidy(symbol owner, ref body, bool afresh = false) {
    survey(owner, body);
    if (!present(body)) return body;
    bool is_untidy = afresh;
    for (symbol const id : declared_) {
      usage const used = usages_[id];
      is_untidy = is_untidy || is_unread(id);
      if (ir_[id].is(flags::mutable_) && used.assignments == 0 && !used.lacks_value) {
        ir_[id].flags = ir_[id].flags - flags::mutable_;
        is_untidy = true;
      }
    }
    if (!is_untidy) return body;
    body = clean(body);
    survey(owner, body);
    return body;
  }

  /// Finds what `root`, a body of `owner` or a part of one, mentions.
  void survey(symbol owner, ref root) {
    declared_.clear();
    mentions_.clear();
    inside_.clear();
    read_.clear();
    assigned_.clear();
    types_.clear();
    uses_outer_locals_ = false;
    for (symbol const parameter : ir_[ir_.definition_of(owner).parameters]) declare(parameter, false, false);
    for_signature_types(ir_, owner, [&](type written) { note(written); });
    if (present(root)) count(root, false);
  }

  // About the last body or part.
  std::vector<symbol_mention> const& mentions() const { return mentions_; }
  bool uses_outer_locals() const { return uses_outer_locals_; }

 private:
  struct usage {
    word reads = 0, assignments = 0;
    bool is_droppable = false, lacks_value = false;
  };

  bool is_unread(symbol id) const { return usages_.at(id).is_droppable && usages_.at(id).reads == 0; }

  void declare(symbol id, bool is_droppable, bool lacks_value) {
    if (!inside_.insert(id)) return;
    usages_[id] = {0, 0, is_droppable, lacks_value};
    declared_.push_back(id);
  }

  void note(type whole) {
    for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
      if (shape.kind == type_kind::nominal && read_.insert(shape.declared)) mentions_.push_back({shape.declared});
    });
  }

  void note(symbol id, bool assigns) {
    if (present(ir_[id].owner)) {
      if ((assigns ? assigned_ : read_).insert(id)) mentions_.push_back({id, assigns});
    } else if (inside_.contains(id)) {
      ++(assigns ? usages_[id].assignments : usages_[id].reads);
    } else {
      uses_outer_locals_ = true;
    }
  }

  void count(ref node, bool is_in_block) {
    bool const binds = ir_.kind_of(node).binds, is_block = ir_.is<block>(node);
    if (is_block && ir_.has(node, effects::closes)) {
      for (ref const step : ir_[ir_.as<block>(node).statements]) {
        if (ir_.is<local_function>(step)) declare(first_symbol(ir_, step), true, false);
      }
    }
    auto const note_type = [&](type whole) { note(whole); };
    auto const note_symbol = [&](symbol id) {
      if (!binds) return note(id, ir_.is<assign, set_field>(node));
      if (ir_[id].role == role::variable) return;
      bool const is_let = ir_.is<let>(node);
      declare(id, is_let && is_in_block, is_let && !present(ir_.as<let>(node).value));
      for_signature_types(ir_, id, note_type);
    };
    for_mentions(ir_, node, note_symbol, note_type);
    ir_.for_children(node, [&](ref child) { count(child, is_block); });
  }

  /// Takes a dropped subtree out of the counts.
  void forget(ref root) {
    walk(ir_, root, search::everything(), [&](ref node) {
      if (symbol const id = local_used_by(ir_, node); inside_.contains(id) && !ir_.is<assign>(node))
        --usages_[id].reads;
    });
  }

  /// What must still run of a value that nothing reads, or none.
  ref remains_of(ref value) {
    if (!is_harmless(ir_.effects_of(value))) {
      while (ir_.is<upcast, downcast, some, non_null>(value)) value = ref{ir_.word_at(value, 0)};
      return clean(value);
    }
    forget(value);
    return ref::none;
  }

  /// None if nothing is left of it.
  ref clean_statement(ref step) {
    if (!ir_.is<let, local_function, assign>(step)) return clean(step);
    symbol const id = first_symbol(ir_, step);
    if (!inside_.contains(id) || !is_unread(id)) return clean_children(step);
    if (ir_.is<assign>(step)) {
      --usages_[id].assignments;
    } else if (usages_[id].assignments != 0) {
      return clean_children(step);
    }
    return remains_of(ref{ir_.word_at(step, 1)});
  }

  /// Goes backwards, so that dropping one local can leave an earlier one unread.
  ref clean_block(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    ref const last = present(value) ? clean(value) : value;
    auto const before = ir_[statements];
    std::vector<ref> after;
    for (auto at = before.rbegin(); at != before.rend(); ++at) {
      if (ref const step = clean_statement(*at); present(step)) after.push_back(step);
    }
    std::reverse(after.begin(), after.end());
    if (last == value && std::equal(after.begin(), after.end(), before.begin(), before.end())) return node;
    return make_.rebuild(node, block{ir_.sequence(after), last});
  }

  ref clean_children(ref node) {
    return map_children(ir_, node, [&](ref child) { return clean(child); });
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
    if (ir_[ir_.is<get>(node) ? ir_.as<get>(node).variable : ir_.as<get_field>(node).field].is(flags::mutable_))
      return node;
    return ir_.add(ir_.kind_of(node), ir_.words_of(node), ir_.type_of(node), ir_.position_of(node));
  }

  factory& make_;
  store& ir_;
  symbol_map<usage> usages_;
  std::vector<symbol> declared_;
  std::vector<symbol_mention> mentions_;
  id_marks<symbol> inside_, read_, assigned_;
  id_marks<type> types_;
  bool uses_outer_locals_ = false;
};

}  // namespace tempest::detail
