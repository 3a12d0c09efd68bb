// Handles failures without raising them, for targets in which that costs hundreds of calls.
//
//     let parse(s): Int throws Bubble { if (s.isEmpty) bubble(); 1 }      parse(line) orelse 0
//  => let parseOrNull(s): Int? { if (s.isEmpty) return null; 1 }          parseOrNull(line) ?? 0
//     let parse(s): Int throws Bubble { parseOrNull(s) ?? bubble() }
//
// A handler goes only if each failure under it is a `bubble`, an operation, which gets a handler of its own for `hoist`
// or the translator to make a test of, or a call of a function of the same module of which that holds too. The twin of
// a Void function gives whether it succeeded. `prune` drops an original that nothing calls any more.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/passes/lower/connections.hpp>
#include <tempest/passes/lower/hoist/handlers.hpp>
#include <tempest/passes/optimise/null_failures/fact.hpp>
#include <tempest/passes/optimise/null_failures/twins.hpp>
#include <tempest/passes/rewriting/caught.hpp>
#include <tempest/passes/rewriting/transplant.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class handler_remover {
 public:
  explicit handler_remover(factory& make) : make_(make), ir_(make.ir), twins_(make.ir) {}

  void run() {
    rewrite_bodies(ir_, search::for_kinds<or_else>(), [&](symbol owner, ref body) {
      user_ = owner;
      bool const is_test = ir_[owner].role == role::test || ir_[owner].is(flags::test_only);
      return is_test ? body : lower(body);
    });
    // NOLINTNEXTLINE(modernize-loop-convert): a twin may want more.
    for (std::size_t index = 0; index < twins_.wanted.size(); ++index) move_body(twins_.wanted[index]);
    twins_.put_in_order();
  }

 private:
  ref lower(ref node) {
    if (!search::for_kinds<or_else>().may_match(ir_, node)) return node;
    ref const inner = ir_.is<return_>(node) ? unwrapped(ir_, ir_.as<return_>(node).value) : node;
    auto const lower_parts = [&](ref parent) {
      return map_children(ir_, parent, [&](ref part) { return lower(part); });
    };
    if (!ir_.is<or_else>(inner) || !should_go(ir_.as<or_else>(inner))) return lower_parts(node);
    auto const [body, fallback] = ir_.as<or_else>(lower_parts(leaning_right(inner)));
    or_else const handled{unwrapped(ir_, body), unwrapped(ir_, fallback)};
    make_.at = ir_.position_of(inner);
    if (ref const direct = as_coalesce(handled, ir_.type_of(inner)); present(direct)) {
      return inner == node ? direct : make_.give(direct);
    }
    if (inner != node) return with_jumps({returned(handled.body), returned(handled.fallback)}, type::never);
    if (ir_.type_of(handled.fallback) == type::never && !is_valueless(ir_.type_of(node)) && may_move(handled)) {
      return escaping(handled.body, handled.fallback);
    }
    if (is_valueless(ir_.type_of(node))) return with_jumps(handled, ir_.type_of(node));
    symbol const value = make_.fresh("value", ir_.type_of(node), flags::mutable_);
    ref const steps = with_jumps({assigned(value, handled.body), assigned(value, handled.fallback)}, type::void_);
    return make_(block{ir_.sequence({make_.bind(value), steps}), make_.read(value)}, ir_.type_of(node));
  }

  /// `(a orelse b) orelse c` as `a orelse (b orelse c)`, which needs no jumps.
  ref leaning_right(ref node) {
    for (;;) {
      auto const [body, last] = ir_.as<or_else>(node);
      ref const left = unwrapped(ir_, body);
      if (!ir_.is<or_else>(left) || ir_.type_of(left) != ir_.type_of(node) || !should_go(ir_.as<or_else>(left)))
        return node;
      auto const [first, second] = ir_.as<or_else>(left);
      node = make_.rebuild(node, or_else{first, make_.rebuild(node, or_else{second, last})});
    }
  }

  ref returned(ref value) { return ir_.type_of(value) == type::never ? value : make_.give(value); }
  ref assigned(symbol variable, ref value) {
    return ir_.type_of(value) == type::never ? value : make_.write(variable, value);
  }

  /// A handler that panics is not meant to be reached, and one over operations alone is as good as it gets.
  bool should_go(or_else handled) const {
    bool is_testable = true, gains = false;
    for_bubble_sources(ir_, handled.body, [&](ref failure) {
      is_testable = is_testable && twins_.is_testable(user_, failure);
      gains = gains || !ir_.is<operation>(failure);
    });
    return is_testable && gains && !looks_at_error(ir_, handled.fallback) &&
           !ir_.is<panic>(sole_part(ir_, handled.fallback));
  }

  /// Whether the fallback can stand at each failure: it is tiny and declares nothing, or there is only one.
  bool may_move(or_else handled) const {
    ref only = sole_part(ir_, handled.fallback);
    if (ir_.is<return_, assign>(only))
      only = ir_.is<assign>(only) ? ir_.as<assign>(only).value : ir_.as<return_>(only).value;
    if (!present(only) || is_simple(ir_, only) || ir_.is<break_, continue_>(only)) return true;
    word count = 0;
    for_bubble_sources(ir_, handled.body, [&](ref /*failure*/) { ++count; });
    return count == 1;
  }

  /// None unless the body is one call with a value.
  ref as_coalesce(or_else handled, type result) {
    ref const attempt = ir_.is<some>(handled.body) ? ir_.as<some>(handled.body).value : handled.body;
    if (is_valueless(result) || !present(twins_.callee_of(attempt)) || !is_lone_attempt(ir_, attempt) ||
        ir_.type_of(attempt) != ir_.types.non_null(result)) {
      return ref::none;
    }
    ref const tried = twin_call(attempt);
    return ir_.is<null_literal>(handled.fallback) ? tried : make_(coalesce{tried, handled.fallback}, result);
  }

  /// For a statement.
  ref with_jumps(or_else handled, type result) {
    bool const falls_out = ir_.type_of(handled.fallback) != type::never;
    bool const moves = may_move(handled);
    symbol const done = make_.label("done"), failed = make_.label("failed");
    auto const finishing = [&](ref part) {
      return ir_.type_of(part) == type::never ? part : make_.statements({part, make_.leave(done)});
    };
    ref whole = escaping(handled.body, moves ? finishing(handled.fallback) : make_.leave(failed));
    if (!moves) whole = make_.statements({make_(labelled{failed, finishing(whole)}, type::void_), handled.fallback});
    if (moves ? falls_out : ir_.type_of(handled.body) != type::never) whole = make_(labelled{done, whole}, type::void_);
    return make_(block{ir_.sequence({whole})}, result);
  }

  /// `node`, running `escape`, which never completes, where it would have bubbled.
  ref escaping(ref node, ref escape) {
    if (!ir_.has(node, effects::bubbles)) return node;
    if (is_throw(ir_, node))
      return make_.statements({escaping(unseen_error(make_, ir_.as<bubble>(node).error), escape), escape});
    if (ir_.is<bubble>(node)) return escape;
    if (ir_.is<or_else>(node)) {
      auto const [body, fallback] = ir_.as<or_else>(node);
      return make_.rebuild(node, or_else{body, escaping(fallback, escape)});
    }
    node = map_children(ir_, node, [&](ref part) { return escaping(part, escape); });
    if (!is_fallible(ir_, node)) return node;
    make_.at = ir_.position_of(node);
    type const result = ir_.type_of(node);
    return ir_.is<operation>(node) ? guarded(node, escape) : tested(twin_call(node), escape, result);
  }

  /// An operation under its own handler, which can only become a test if the operands are worked out beforehand.
  ref guarded(ref attempt, ref escape) {
    std::vector<ref> steps;
    list const operands = ir_.as<operation>(attempt).operands;
    bool const ends =
        std::ranges::any_of(ir_[operands], [&](ref operand) { return ir_.type_of(operand) == type::never; });
    if (!ends && !is_harmless(ir_.effects_of(operands))) {
      attempt = map_children(ir_, attempt, [&](ref operand) {
        if (ir_.effects_of(operand) == effects::none) return operand;
        symbol const held = make_.fresh("operand", ir_.type_of(operand));
        steps.push_back(make_.bind(held, operand));
        return make_.read(held);
      });
    }
    ref const handled = make_(or_else{attempt, escape}, ir_.type_of(attempt));
    return steps.empty() ? handled : make_(block{ir_.sequence(steps), handled}, ir_.type_of(attempt));
  }

  ref tested(ref tried, ref escape, type result) {
    if (result == type::never) return make_.statements({tried, escape});
    return result == type::void_ ? make_.branch(make_.negate(tried), escape) : make_(coalesce{tried, escape}, result);
  }

  ref twin_call(ref node) {
    symbol const twin = twins_.twin_of(twins_.callee_of(node));
    type const result =
        is_valueless(ir_.type_of(node)) ? ir_[ir_[twin].type].result : ir_.types.nullable(ir_.type_of(node));
    if (ir_.is<call>(node)) return make_(call{twin, ir_.as<call>(node).arguments}, result);
    return make_(call_method{ir_.as<call_method>(node).receiver, twin, ir_.as<call_method>(node).arguments}, result);
  }

  /// `body`, giving what a twin with this result does when it succeeds, wherever it returns but by `failed`.
  ref succeeding(ref body, type result, ref failed) {
    if (result == type::void_) return body;
    body = rewrite(ir_, body, search::for_effects(effects::returns), [&](ref node) {
      if (!ir_.is<return_>(node) || node == failed) return node;
      make_.at = ir_.position_of(node);
      ref const value = ir_.as<return_>(node).value;
      if (!present(value)) return make_.give(make_.boolean(true));
      if (ir_.type_of(value) == type::never) return node;
      bool const passes_on = ir_.is<coalesce>(value) && ir_.as<coalesce>(value).fallback == failed;
      return make_.give(passes_on ? ir_.as<coalesce>(value).value : make_(some{value}, result));
    });
    return result == type::boolean ? make_.statements({body, make_.give(make_.boolean(true))}) : body;
  }

  /// The twin takes the body with its parameters, and the original calls it. One that throws keeps a body of its own.
  void move_body(symbol original) {
    symbol const twin = twins_.twin_of(original);
    type const result = ir_[ir_[twin].type].result;
    definition &from = ir_.definition_of(original), &to = ir_.definition_of(twin);
    make_.at = ir_[original].at;
    ref const failed = make_.give(result == type::void_     ? ref::none
                                  : result == type::boolean ? make_.boolean(false)
                                                            : make_.null(result));
    to.doc = from.doc;
    if (twins_.throws(original)) {
      copy_code(ir_, from, to);
      to.body = succeeding(escaping(to.body, failed), result, failed);
      return;
    }
    to.body = succeeding(escaping(from.body, failed), result, failed);
    to.parameters = from.parameters;
    to.receiver = from.receiver;

    make_.at = ir_[original].at;
    std::vector<symbol> parameters;
    std::vector<ref> arguments;
    for (symbol const parameter : ir_[from.parameters]) {
      declaration copy = ir_[parameter];
      copy.flags = copy.flags - flags::mutable_;
      parameters.push_back(ir_.declare(copy));
      arguments.push_back(make_.read(parameters.back()));
    }
    from.parameters = ir_.sequence(parameters);
    if (present(from.receiver)) from.receiver = ir_.declare(ir_[from.receiver]);
    list const values = ir_.sequence(arguments);
    ref const tried = present(from.receiver) ? make_(call_method{make_.read(from.receiver), twin, values}, result)
                                             : make_(call{twin, values}, result);
    type const wanted = ir_[ir_[original].type].result;
    ref const outcome = tested(tried, make_(bubble{}, type::never), wanted);
    from.body = make_.statements({is_valueless(wanted) ? outcome : make_.give(outcome)});
  }

  factory& make_;
  store& ir_;
  failure_twins twins_;
  symbol user_ = symbol::none;
};

}  // namespace detail

struct null_failures : pass {
  static constexpr std::string_view tag = "null_failures";
  using needs = set<connections_resolved>;
  using forbids = set<named, error, ill_typed, try_, tail_return>;
  using adds = set<coalesce, labelled, or_else, cheap_failures>;
  static constexpr bool only_optimises = true;

  static void run(lowering<null_failures>& make) {
    // First, because dropping a handler that only bubbles again changes which failures leave a function.
    rewrite_bodies(make.ir, search::for_kinds<or_else>(),
                   [&](symbol /*owner*/, ref body) { return detail::handler_tests(make).simplify(body); });
    detail::handler_remover(make).run();
  }
};

}  // namespace tempest
