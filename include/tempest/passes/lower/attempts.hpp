// Makes each handler guard one call or operation, for a target that can only try a call, as Lua's `pcall` does.
//
//     try { if (text.isEmpty) bubble(); return half(parse(text)); } catch { return 0; }
//  => if (text.isEmpty) return 0;
//     var value; try { value = parse(text); } catch { return 0; }
//     var result; try { result = half(value); } catch { return 0; }
//     return result;
//
// So no body becomes a closure, no jump has to leave one, and a `bubble` that is handled on the spot is only a jump.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/analysis/sizes.hpp>
#include <tempest/ir/coder.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/passes/lower/attempts/fact.hpp>
#include <tempest/passes/lower/hoist.hpp>
#include <tempest/passes/rewriting/caught.hpp>

namespace tempest {

namespace detail {

/// Gives a `let` to each guarded source of bubbles that is only a part of its statement. `hoist` then takes those out.
inline ref with_named_attempts(factory& make, ref node, bool is_guarded, bool is_whole) {
  store& ir = make.ir;
  if (!(is_guarded && ir.has(node, effects::bubbles)) && !search::for_kinds<try_>().may_match(ir, node)) return node;
  bool const has_whole_parts = ir.is<block>(node) || (is_whole && ir.is<let, assign>(node));
  bool const passes_on = is_guarded && !ir.is<lambda, or_else>(node);
  bool guards = ir.is<try_>(node);
  node = map_children(ir, node, [&](ref part) {
    return with_named_attempts(make, part, std::exchange(guards, false) || passes_on, has_whole_parts);
  });
  if (!is_guarded || is_whole || !is_fallible(ir, node)) return node;
  make.at = ir.position_of(node);
  symbol const result = make.fresh(is_call(ir, node) ? "result" : "value", ir.type_of(node));
  return make(block{ir.sequence({make.bind(result, node)}), make.read(result)}, ir.type_of(node));
}

/// Rewrites one `try_`, after those within it.
class attempt_separator {
 public:
  /// `unset` is a variable that has no value yet, or none.
  attempt_separator(factory& make, try_ handled, symbol unset)
      : make_(make), ir_(make.ir), body_(handled.body), handler_(handled.handler), unset_(unset) {
    count_failures(body_);
    word assignments = 0;
    walk(ir_, body_, search::for_effects(effects::assigns),
         [&](ref node) { assignments += ir_.is<assign>(node) && first_symbol(ir_, node) == unset ? 1U : 0U; });
    if (assignments != 1) unset_ = symbol::none;
  }

  /// A block to stand in its place.
  ref separate() {
    std::vector<ref> statements;
    caught_ = find_caught(ir_, handler_);
    // The handler of a lone call can stay as it is. Any other is reached by a jump, and finds its error in a local.
    if (present(caught_) && (failures_ != 1 || calls_ != 1)) {
      held_ = make_.fresh("failure", ir_.type_of(caught_), flags::mutable_);
      statements.push_back(make_.bind(held_));
      handler_ = replace_caught(ir_, handler_, make_.read(held_));
    }
    handles_in_place_ = failures_ <= 1 || can_copy(handler_);
    leaves_ = !handles_in_place_ || can_complete(ir_, handler_);
    if (leaves_) label_ = make_.label("attempt");
    if (!handles_in_place_ && can_complete(ir_, body_)) flag_ = make_.fresh("failed", type::boolean, flags::mutable_);
    ref const body = guard(body_, false);
    if (!leaves_) {
      append_flat(ir_, statements, body);
      return make_.statements(statements);
    }
    if (present(flag_)) statements.push_back(make_.bind(flag_, make_.boolean(false)));
    statements.push_back(make_(labelled{label_, body}, type::void_));
    if (present(flag_)) statements.push_back(make_.branch(make_.read(flag_), handler_));
    if (!present(flag_) && !handles_in_place_) append_flat(ir_, statements, handler_);
    return make_.statements(statements);
  }

 private:
  static constexpr word largest_copy = 8;  ///< In nodes.
  static constexpr word most_nested = 8;   ///< With more failures than this, what follows one does not nest in it.

  void count_failures(ref node) {
    if (!ir_.has(node, effects::bubbles)) return;
    if (ir_.is<try_>(node)) return count_failures(ir_.as<try_>(node).handler);
    if (ir_.is<bubble>(node) || is_fallible(ir_, node)) ++failures_;
    if (is_fallible(ir_, node) && !is_plain_failure(ir_, node)) ++calls_;
    ir_.for_children(node, [&](ref part) { count_failures(part); });
  }

  bool can_copy(ref handler) const {
    if (ir_.has(handler, effects::bubbles | effects::closes) || count_nodes(ir_, handler) > largest_copy) return false;
    bool declares = false;
    walk(ir_, handler, search::everything(), [&](ref node) { declares = declares || ir_.kind_of(node).binds; });
    return !declares;
  }

  /// Leaves an error for the handler. For none, it leaves a value that is no error, as a plain bubble is not.
  ref hold(ref error) {
    if (!present(error)) error = make_.apply(op::empty, {}, type::empty);
    return make_.write(held_, coder(ir_).as_type(error, ir_[held_].type));
  }

  /// What a `bubble` that becomes a jump leaves for the handler, or does of its error if the handler does not look.
  void keep_error(ref thrown, std::vector<ref>& statements) {
    ref const error = ir_.as<bubble>(thrown).error;
    if (present(held_)) {
      statements.push_back(hold(error));
    } else if (present(error) && !is_harmless(ir_.effects_of(error))) {
      statements.push_back(make_.bind(make_.fresh("unseen", ir_.type_of(error)), error));
    }
  }

  /// What runs where something fails: in the statement `tried`, or for none at a `bubble`.
  ref failure(ref tried) {
    std::vector<ref> statements;
    if (present(tried) && present(held_)) {
      bool may_throw = false;
      for_bubble_sources(ir_, tried, [&](ref source) { may_throw = may_throw || !is_plain_failure(ir_, source); });
      statements.push_back(hold(may_throw ? caught_ : ref::none));
    }
    if (handles_in_place_) append_flat(ir_, statements, handler_);
    if (present(flag_)) statements.push_back(make_.write(flag_, make_.boolean(true)));
    if (leaves_) statements.push_back(make_.leave(label_));
    return make_.statements(statements);
  }

  ref guard(ref node, bool in_loop) {
    if (!ir_.has(node, effects::bubbles)) return node;
    if (ir_.is<block>(node)) return guard_all(statements_of(ir_, node), in_loop);
    if (ir_.is<try_>(node)) {
      auto const [body, handler] = ir_.as<try_>(node);
      return make_.rebuild(node, try_{body, guard(handler, in_loop)});
    }
    return map_children(ir_, node, [&](ref part) { return guard(part, in_loop || is_loop(ir_, node)); });
  }

  ref guard_all(std::span<ref const> items, bool in_loop) {
    std::vector<ref> statements;
    for (std::size_t index = 0; index < items.size(); ++index) {
      ref const item = items[index];
      make_.at = ir_.position_of(item);
      if (ir_.is<bubble>(item)) {
        keep_error(item, statements);
        append_flat(ir_, statements, failure(ref::none));
      } else if (!(ir_.is<let, assign>(item) && ir_.has(item, effects::bubbles)) && !is_fallible(ir_, item)) {
        statements.push_back(guard(item, in_loop));
      } else {
        // Nesting the rest saves a flag, where leaving would take one.
        bool const nests = leaves_ && !in_loop && failures_ <= most_nested;
        std::vector<ref> tried = attempt(item, in_loop, statements);
        if (nests) append_flat(ir_, tried, guard_all(items.subspan(index + 1), in_loop));
        ref const body = make_.statements(tried), handler = failure(item);
        bool const ends = ir_.type_of(body) == type::never && ir_.type_of(handler) == type::never;
        statements.push_back(make_(try_{body, handler}, ends ? type::never : type::void_));
        if (nests) break;
      }
    }
    return make_.statements(statements);
  }

  /// The start of a `try_`'s body. What that needs declared goes to `before`.
  std::vector<ref> attempt(ref item, bool in_loop, std::vector<ref>& before) {
    if (!ir_.is<let, assign>(item)) return {item};
    symbol const variable = first_symbol(ir_, item);
    ref const value = field<"value", let, assign>(ir_, item);
    if (ir_.is<assign>(item) && variable == unset_ && !in_loop) return {item};
    symbol const result = ir_.is<let>(item) ? variable : make_.fresh("result", ir_.type_of(value));
    ir_[result].flags = ir_[result].flags | flags::mutable_;
    before.push_back(make_.bind(result));
    if (result == variable) return {make_.write(result, value)};
    return {make_.write(result, value), make_.write(variable, make_.read(result))};
  }

  factory& make_;
  store& ir_;
  ref body_, handler_, caught_ = ref::none;
  symbol held_ = symbol::none;  ///< Has the error, if the handler looks at that.
  symbol unset_, label_ = symbol::none, flag_ = symbol::none;
  word failures_ = 0;
  word calls_ = 0;  ///< How many of the failures come from other code, which may throw an error.
  bool handles_in_place_ = false, leaves_ = false;
};

/// Rewrites each `try_`. `unset` is what the statement before declares without a value.
inline ref with_lone_attempts(factory& make, ref node, symbol unset) {
  store& ir = make.ir;
  if (!search::for_kinds<try_>().may_match(ir, node)) return node;
  symbol declared = symbol::none;
  node = map_statements(make, node, [&](ref part) {
    bool const lacks_value = ir.is<let>(part) && !present(ir.as<let>(part).value);
    return with_lone_attempts(make, part, std::exchange(declared, lacks_value ? first_symbol(ir, part) : symbol::none));
  });
  make.at = ir.position_of(node);
  return ir.is<try_>(node) ? attempt_separator(make, ir.as<try_>(node), unset).separate() : node;
}

}  // namespace detail

struct attempts : pass {
  static constexpr std::string_view tag = "attempts";
  using needs = set<statement_form>;
  using forbids = set<named, goto_, for_>;
  using adds = set<lone_attempts, try_, labelled>;

  static void run(lowering<attempts>& make) {
    store& ir = make.ir;
    detail::hoister hoisting(make, make.rules, {.or_else = true});
    rewrite_bodies(ir, search::for_kinds<try_>(), [&](symbol owner, ref body) {
      if (ref const opened = detail::with_named_attempts(make, body, false, false); opened != body) {
        hoisting.prepare(opened);
        body = hoisting.lower(opened, ir[owner].role == role::module);
      }
      ref const separate = detail::with_lone_attempts(make, body, symbol::none);
      return separate == body ? body : refresh_reads(ir, separate);
    });
  }
};

}  // namespace tempest
