// For `jumps` and `gotos`: replaces a labelled statement by nesting, or by a flag.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/passes/rewriting/statements.hpp>

namespace tempest::detail {

/// Rewrites one labelled statement so that each way out of it is to run off its end.
class label_remover {
 public:
  label_remover(factory& make, symbol label) : make_(make), ir_(make.ir), label_(label) {}

  /// A block to stand in its place.
  ref remove(ref body) {
    std::vector<ref> statements;
    if (count_jumps<break_>(ir_, body, label_) > most_jumps) {
      append_flat(ir_, statements, body);
      if (ir_.type_of(body) != type::never) statements.push_back(make_.leave(label_));
      return make_.statements({make_(while_{label_, make_.boolean(true), make_.statements(statements)}, type::void_)});
    }
    body = restructure(statements_of(ir_, body), false);
    if (!present(flag_)) return body;
    statements.push_back(make_.bind(flag_, make_.boolean(false)));
    append_flat(ir_, statements, body);
    return make_.statements(statements);
  }

  /// The same, or none if that would take a flag.
  ref remove_by_nesting(ref body) {
    if (count_jumps<break_>(ir_, body, label_) > most_jumps || !is_left_by_branches(body)) return ref::none;
    body = restructure(statements_of(ir_, body), false);
    return present(flag_) ? ref::none : body;
  }

 private:
  /// Each jump nests what follows it, so a statement with more than this becomes a loop that runs once.
  static constexpr word most_jumps = 8;

  bool leaves(ref node) const { return count_jumps<break_>(ir_, node, label_) != 0; }

  bool is_left_by_branches(ref node) const {
    if (!ir_.is<block, if_, try_>(node)) return ir_.is<break_>(node) || !leaves(node);
    bool holds = true;
    ir_.for_children(node, [&](ref part) { holds = holds && is_left_by_branches(part); });
    return holds;
  }

  symbol flag() {
    if (!present(flag_)) flag_ = make_.fresh("skip", type::boolean, flags::mutable_);
    return flag_;
  }

  /// How many branches of a chain can run off their end.
  word open_ends(ref side) const {
    if (ir_.is<if_>(side)) return open_ends(ir_.as<if_>(side).then) + open_ends(ir_.as<if_>(side).otherwise);
    return present(side) && ir_.type_of(side) == type::never ? 0 : 1;
  }

  ref followed_by(ref side, std::span<ref const> rest) {
    if (present(side) && ir_.type_of(side) == type::never) return side;
    if (ir_.is<if_>(side)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(side);
      ref const first = followed_by(then, rest);
      return make_.branch(condition, first, followed_by(otherwise, rest));
    }
    std::vector<ref> statements;
    if (present(side)) append_flat(ir_, statements, side);
    statements.insert(statements.end(), rest.begin(), rest.end());
    return make_.statements(statements);
  }

  /// `signals` says whether later code is guarded by the flag.
  ref restructure(std::span<ref const> items, bool signals) {
    auto const found = std::find_if(items.begin(), items.end(), [&](ref item) { return leaves(item); });
    std::vector<ref> statements(items.begin(), found);
    if (found == items.end()) return make_.statements(statements);
    std::span<ref const> const rest(found + 1, items.end());
    if (ir_.is<break_>(*found)) {
      if (signals) statements.push_back(make_.write(flag(), make_.boolean(true)));
    } else if (rest.empty()) {
      statements.push_back(restructure_last(*found, signals));
    } else if (ir_.is<if_>(*found) && open_ends(*found) == 1) {
      statements.push_back(restructure_last(followed_by(*found, rest), signals));
    } else {
      statements.push_back(restructure_last(*found, true));
      statements.push_back(make_.branch(make_.negate(make_.read(flag())), restructure(rest, signals)));
    }
    return make_.statements(statements);
  }

  /// For a statement, or a side of one, that nothing follows.
  ref restructure_last(ref node, bool signals) {
    if (!leaves(node)) return node;
    make_.at = ir_.position_of(node);
    if (ir_.is<block>(node)) return restructure(statements_of(ir_, node), signals);
    if (ir_.is<if_>(node)) {
      if_ choice = ir_.as<if_>(node);
      choice.then = restructure_last(choice.then, signals);
      choice.otherwise = restructure_last(choice.otherwise, signals);
      choice = tidied(make_, choice);
      return make_.branch(choice.condition, choice.then, choice.otherwise);
    }
    if (ir_.is<try_>(node)) {
      ref const body = restructure_last(ir_.as<try_>(node).body, signals);
      return make_(try_{body, restructure_last(ir_.as<try_>(node).handler, signals)}, type::void_);
    }
    symbol const loop = present(first_symbol(ir_, node)) ? first_symbol(ir_, node) : make_.label("loop");
    ref const body = replace_statements(make_, body_of_loop(ir_, node), effects::jumps, [&](ref part) {
      if (!ir_.is<break_>(part) || first_symbol(ir_, part) != label_) return part;
      return signals ? make_.statements({make_.write(flag(), make_.boolean(true)), make_.leave(loop)})
                     : make_.leave(loop);
    });
    return rebuild_loop(ir_, node, loop, body);
  }

  factory& make_;
  store& ir_;
  symbol label_, flag_ = symbol::none;
};

}  // namespace tempest::detail
