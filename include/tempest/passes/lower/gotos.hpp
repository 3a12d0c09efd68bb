// Spells with `goto` the jumps that a plain `break` or `continue` cannot make.
//
//     outer: while (a) { while (b) { if (c) break outer; } }
//  => while (a) { while (b) { if (c) goto after_outer; } } after_outer:
//
// A `break` in a switch would leave only the switch, so it too becomes a `goto`. C++ cannot jump past an
// initialisation, so statements that have one after a `goto` get a block of their own, which ends before the landing.
// A labelled statement that nesting alone can replace, as `jumps` does it, needs no `goto`.
#pragma once

#include <string>
#include <vector>

#include <tempest/passes/lower/jumps.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class goto_maker {
 public:
  explicit goto_maker(factory& make) : make_(make), ir_(make.ir) {}

  /// May give a block of several statements for one.
  ref lower(ref node) {
    if (!ir_.has(node, effects::jumps)) return node;
    if (ir_.is<break_, continue_>(node)) return lower_jump(node);
    if (is_loop(ir_, node)) return lower_loop(node);
    if (ir_.is<labelled>(node)) {
      auto const [label, body] = ir_.as<labelled>(node);
      open_.push_back({label, form::labelled, label});
      ref const lowered = lower(body);
      open_.pop_back();
      return ending_at(lowered, label);
    }
    if (ir_.is<switch_>(node)) open_.push_back({symbol::none, form::choice});
    ref const lowered = map_statements(make_, node, [&](ref part) { return lower(part); });
    if (ir_.is<switch_>(node)) open_.pop_back();
    return lowered;
  }

 private:
  enum class form : std::uint8_t { loop, choice, labelled };

  struct construct {
    symbol label;
    form is;
    symbol after = symbol::none, next = symbol::none;  ///< Its landings, once something goes to them.
    bool is_used = false;
  };

  ref lower_jump(ref node) {
    bool const repeats = ir_.is<continue_>(node);
    bool is_direct = true;
    auto target = open_.rbegin();
    for (; target->label != first_symbol(ir_, node); ++target) {
      if (target->is == form::loop || (target->is == form::choice && !repeats)) is_direct = false;
    }
    if (is_direct && target->is == form::loop) {
      target->is_used = true;
      return node;
    }
    make_.at = ir_.position_of(node);
    symbol& place = repeats ? target->next : target->after;
    if (!present(place)) place = make_.label((repeats ? "next_" : "after_") + std::string(ir_.name_of(target->label)));
    return make_(goto_{place}, type::never);
  }

  ref lower_loop(ref node) {
    open_.push_back({first_symbol(ir_, node), form::loop});
    ref body = lower(body_of_loop(ir_, node));
    construct const loop = open_.back();
    open_.pop_back();
    if (present(loop.next)) body = ending_at(body, loop.next);
    ref const lowered = rebuild_loop(ir_, node, loop.is_used ? loop.label : symbol::none, body);
    return present(loop.after) ? ending_at(make_.statements({lowered}), loop.after) : lowered;
  }

  /// A block of the statements of `body`, then the landing.
  ref ending_at(ref body, symbol label) {
    auto const items = statements_of(ir_, body);
    auto const first =
        std::find_if(items.begin(), items.end(), [&](ref item) { return count_jumps<goto_>(ir_, item, label) != 0; });
    bool const passes_one =
        std::any_of(first, items.end(), [&](ref item) { return ir_.is<let, local_function>(item); });
    std::vector<ref> statements;
    if (passes_one) {
      statements.push_back(body);
    } else {
      append_flat(ir_, statements, body);
    }
    make_.at = ir_.position_of(body);
    statements.push_back(make_(landing{label}, type::void_));
    return make_.statements(statements);
  }

  factory& make_;
  store& ir_;
  std::vector<construct> open_;
};

}  // namespace detail

struct gotos : pass {
  static constexpr std::string_view tag = "gotos";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using removes = set<labelled>;
  using adds = set<goto_, landing>;

  static void run(lowering<gotos>& make) {
    detail::goto_maker maker(make);
    auto const nested = [&](ref node) {
      if (!make.ir.is<labelled>(node)) return node;
      auto const [label, body] = make.ir.as<labelled>(node);
      make.at = make.ir.position_of(node);
      ref const plain = detail::label_remover(make, label).remove_by_nesting(body);
      return present(plain) ? plain : node;
    };
    detail::rewrite_functions(make.ir, effects::jumps, [&](ref body) {
      return maker.lower(detail::replace_statements(make, body, effects::jumps, nested));
    });
  }
};

}  // namespace tempest
