// Counts references. Arguments are borrowed; results, fields and variables own.
//
//     let text = read(); let first = items[0]; if (c) { return first; } this.name = text;
//  => let text = read(); let first = items[0];
//     if (c) { release(text); return retain(first); }
//     replace(&this.name, text);
//
// A local is released after the last statement of its block that needs it, and by each jump out from before there. If
// that statement only stores it, it moves instead. A constant that borrows from something that lasts has no count of
// its own, and keeps that alive. Without this pass a program is still right, and leaks.
#pragma once

#include <algorithm>
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include <tempest/passes/native/counts/fact.hpp>
#include <tempest/passes/native/counts/lifetimes.hpp>
#include <tempest/passes/native/results.hpp>

namespace tempest::native {

namespace detail {

class counter {
 public:
  explicit counter(factory& make) : make_(make), ir_(make.ir), lives_(make.ir), completes_(make.ir) {}

  ref lower(symbol owner, ref body) {
    receiver_ = ir_.definition_of(owner).receiver;
    is_constructed_ = false;
    set_since_.clear();
    lives_.analyse(body);
    return lower_block(body);
  }

 private:
  /// A loop or `labelled`, and how many locals were declared before it.
  struct target {
    symbol label;
    word outside;
  };

  /// The last statement that needs a local, and the local's number. The greatest is the next to be released.
  struct expiry {
    word statement, number;
    bool operator<(expiry other) const {
      return std::pair(other.statement, number) < std::pair(statement, other.number);
    }
  };

  struct open_block {
    word statement = 0;  ///< The current one.
    std::priority_queue<expiry> expiries{};
  };

  ref lower_block(ref node) {
    std::size_t const start = out_.size();
    word const outside = declared_;
    blocks_.emplace_back();
    auto const items = statements_of(ir_, node);
    for (ref const& statement : items) {
      lower_statement(statement);
      bool const has_owners = !blocks_.back().expiries.empty();
      if (has_owners && (&statement != &items.back() || completes_(statement))) release_finished();
      ++blocks_.back().statement;
    }
    blocks_.pop_back();
    live_.erase(live_.lower_bound(outside), live_.end());
    std::span<ref const> const made = std::span(out_).subspan(start);
    make_.at = ir_.position_of(node);
    ref const lowered = std::ranges::equal(made, items) ? node : make_.statements(made);
    out_.resize(start);
    return lowered;
  }

  void lower_statement(ref node) {
    make_.at = ir_.position_of(node);
    switch (ir_.kind_id(node)) {
      case id_of<let>: return lower_let(node);
      case id_of<assign>: return lower_assign(node);
      case id_of<set_field>: {
        auto const [object, field, value] = ir_.as<set_field>(node);
        if (!is_counted(ir_, ir_[field].type)) break;
        return emit_replace(make_(get_field{object, field}, ir_[field].type), value);
      }
      case id_of<construct>: is_constructed_ = true; [[fallthrough]];
      case id_of<initialize>: return emit(map_children(ir_, node, [&](ref value) { return take_value(value); }));
      case id_of<return_>: return lower_return(node);
      case id_of<bubble>:
        release_from(0);
        if (is_constructed_) emit_release(make_.read(receiver_));
        break;
      case id_of<break_>:
      case id_of<continue_>: {
        auto const goes_there = [&](target const& open) { return open.label == first_symbol(ir_, node); };
        release_from(std::find_if(targets_.rbegin(), targets_.rend(), goes_there)->outside);
        break;
      }
      case id_of<if_>:
      case id_of<switch_>: return emit(lower_choice(node));
      case id_of<labelled>:
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>: {
        targets_.push_back({first_symbol(ir_, node), declared_});
        emit(map_children(ir_, node, [&](ref part) { return ir_.is<block>(part) ? lower_block(part) : part; }));
        return targets_.pop_back();
      }
      default:
        if (tenure_of(ir_, node).is == tenure::kind::owned) return emit_release(node);
    }
    emit(node);
  }

  void emit(ref statement) { out_.push_back(statement); }

  // Whether a local may hold something yet. Until it does, it needs no release.

  void mark_set(symbol variable) {
    if (present(variable) && !std::exchange(is_set_[variable], 1)) set_since_.push_back(variable);
  }

  /// Lowers each side as if the others had not run, and then counts them all.
  ref lower_choice(ref node) {
    std::vector<symbol> set_by_sides;
    ref const lowered = lower_sides(node, set_by_sides);
    for (symbol const variable : set_by_sides) mark_set(variable);
    return lowered;
  }

  ref lower_sides(ref node, std::vector<symbol>& set_by_sides) {
    auto const lower_side = [&](ref side, symbol filled) {
      std::size_t const mark = set_since_.size();
      mark_set(filled);
      if (present(side)) side = ir_.is<block>(side) ? lower_block(side) : lower_sides(side, set_by_sides);
      for (; set_since_.size() > mark; set_since_.pop_back()) {
        is_set_[set_since_.back()] = 0;
        set_by_sides.push_back(set_since_.back());
      }
      return side;
    };
    if (!ir_.is<if_>(node)) {
      return map_children(ir_, node,
                          [&](ref part) { return ir_.is<block, case_>(part) ? lower_side(part, symbol::none) : part; });
    }
    if_ const choice = ir_.as<if_>(node);
    bool const is_negated = is_operation(ir_, choice.condition, op::boolean_not);
    symbol const filled = filled_by(ir_, is_negated ? make_.negate(choice.condition) : choice.condition);
    ref const then = lower_side(choice.then, is_negated ? symbol::none : filled);
    ref const otherwise = lower_side(choice.otherwise, is_negated ? filled : symbol::none);
    return then == choice.then && otherwise == choice.otherwise
               ? node
               : make_.rebuild(node, if_{choice.condition, then, otherwise});
  }

  // Releasing.

  void emit_release(ref value) { emit(call_runtime(make_, "release", {value}, type::void_)); }

  void release_local(symbol variable) {
    if (is_set_.at(variable) != 0) emit_release(make_.read(variable));
  }

  void release_from(word first, symbol except = symbol::none) {
    for (auto at = live_.rbegin(); at != live_.rend() && at->first >= first; ++at) {
      if (at->second != except) release_local(at->second);
    }
  }

  void release_finished() {
    auto& [statement, expiries] = blocks_.back();
    for (; !expiries.empty() && expiries.top().statement <= statement; expiries.pop()) {
      if (auto const finished = live_.extract(expiries.top().number)) release_local(finished.mapped());
    }
  }

  // Storing.

  /// The local, if the value is just one that owns.
  symbol owner_read_by(ref value) const {
    value = uncast(ir_, value);
    symbol const variable = ir_.is<get>(value) ? first_symbol(ir_, value) : symbol::none;
    return lives_.owner_of(variable) == variable ? variable : symbol::none;
  }

  /// The value with a count for whoever stores it.
  ref take_value(ref value) {
    symbol const owner = owner_read_by(value);
    if (!present(owner)) return retain_value(value);
    lifetimes::lifetime const life = lives_.of(owner);
    if (life.depth + 1 != blocks_.size() || life.last != blocks_.back().statement || life.mentions != 1) {
      return retain_value(value);
    }
    live_.erase(numbers_.at(owner));
    return value;
  }

  ref retain_value(ref value) {
    tenure::kind const held = tenure_of(ir_, value).is;
    if (held == tenure::kind::free) return value;
    if (held != tenure::kind::owned) return call_runtime(make_, "retain", {uncast(ir_, value)}, ir_.type_of(value));
    if (!ir_.is<if_, convert>(value)) return value;
    return map_children(ir_, value, [&](ref side) { return retain_value(side); });
  }

  void emit_replace(ref place, ref value) {
    emit(call_runtime(make_, "replace", {make_(address{place}, type::any), take_value(value)}, type::void_));
  }

  void lower_let(ref node) {
    auto const [variable, value] = ir_.as<let>(node);
    if (lives_.owner_of(variable) != variable) return emit(node);
    emit(make_.bind(variable, present(value) ? take_value(value) : make_(zero{}, ir_[variable].type)));
    blocks_.back().expiries.push({lives_.of(variable).last, declared_});
    numbers_[variable] = declared_;
    live_.emplace_hint(live_.end(), declared_++, variable);
    if ((present(value) && !ir_.is<zero>(value)) || lives_.of(variable).is_assigned_in_loop) mark_set(variable);
  }

  void lower_assign(ref node) {
    auto const [variable, value] = ir_.as<assign>(node);
    if (!is_counted(ir_, ir_[variable].type)) return emit(node);
    if (ir_[variable].role == role::variable || is_set_.at(variable) != 0)
      return emit_replace(make_.read(variable), value);
    emit(make_.write(variable, take_value(value)));
    mark_set(variable);
  }

  void lower_return(ref node) {
    ref value = ir_.as<return_>(node).value;
    symbol const moved = present(value) ? owner_read_by(value) : symbol::none;
    if (present(value) && !present(moved)) {
      bool needs_a_local = false;
      walk(ir_, value, search::everything(), [&](ref part) {
        needs_a_local = needs_a_local || (ir_.is<get>(part) && present(lives_.owner_of(first_symbol(ir_, part))));
      });
      value = retain_value(value);
      if (needs_a_local) {
        symbol const result = make_.fresh("result", ir_.type_of(value));
        emit(make_.bind(result, value));
        value = make_.read(result);
      }
    }
    release_from(0, moved);
    emit(value == ir_.as<return_>(node).value ? node : make_.give(value));
  }

  factory& make_;
  store& ir_;
  lifetimes lives_;
  completion completes_;
  std::vector<ref> out_;
  std::vector<open_block> blocks_;
  std::map<word, symbol> live_;  ///< The owners in scope that are not yet released, by number.
  symbol_map<word> numbers_;     ///< In the order of their declarations.
  word declared_ = 0;
  std::vector<target> targets_;
  symbol_map<std::uint8_t> is_set_;
  std::vector<symbol> set_since_;  ///< In order, so that a branch can be undone.
  symbol receiver_ = symbol::none;
  bool is_constructed_ = false;  ///< Whether this is a constructor, past its `construct`.
};

}  // namespace detail

struct counts : pass {
  static constexpr std::string_view tag = "counts";
  using needs = set<named_temporaries, explicit_failures, statement_form>;
  using forbids = set<named, goto_>;
  using adds = set<counted, runtime_call, address>;

  static void run(lowering<counts>& make) {
    detail::counter lowerer(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) {
      return make.ir[owner].role == role::module ? body : lowerer.lower(owner, body);
    });
  }
};

}  // namespace tempest::native
