// Declares the locals that JavaScript needs for some loops, for handlers and for generators.
//
//     for (i in 0..size()) ...        =>   const end = size(); for (i in 0..end) ...
//     for (c of text) ...             =>   for (let at = 0; at < text.length; ) { const c = text[at]; step_past; ... }
//     try ... catch { ... }           =>   try ... catch { let error; ... }
//     fn { coroutine { this.n } }     =>   const self = this; ... fn { coroutine { self.n } }
//     get items() coroutine { ... }   =>   get items() { const steps = fn { coroutine { ... } }; return steps() }
//
// A `for` evaluates its limit at each turn, `for...of` would make a string of each character, a `function*` has a
// `this` of its own, and a getter cannot be a generator.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

namespace detail {

class temporary_maker {
 public:
  static constexpr search wanted = search::for_kinds<for_range, for_each, try_, coroutine>();

  explicit temporary_maker(factory& make) : make_(make), ir_(make.ir) {}

  ref rewrite_body(symbol owner, ref body) {
    receiver_ = ir_.definition_of(owner).receiver;
    self_ = symbol::none;
    if (ir_[owner].role == role::getter && ir_.is<coroutine>(body)) body = call_as_local_function(body);
    body = visit(body, false);
    return present(self_) ? declare_self(body) : body;
  }

 private:
  /// `lacks_this` says that the node is in a generator's lambda, within a member.
  ref visit(ref node, bool lacks_this) {
    if (!lacks_this && !wanted.may_match(ir_, node)) return node;
    if (ir_.is<lambda>(node) && ir_.is<coroutine>(ir_.as<lambda>(node).body)) lacks_this = present(receiver_);
    node = tempest::detail::map_statements(make_, node, [&](ref part) { return visit(part, lacks_this); });
    make_.at = ir_.position_of(node);
    if (is_read_of(ir_, node, receiver_)) return read_self();
    if (ir_.is<try_>(node)) return declare_error(node);
    if (ir_.is<for_range>(node)) return keep_limit(node);
    bool const walks_string = ir_.is<for_each>(node) && ir_.type_of(ir_.as<for_each>(node).sequence) == type::string;
    return walks_string ? walk_by_index(ir_.as<for_each>(node)) : node;
  }

  /// Adds a constant for the value to `steps`, and gives a read of it.
  ref keep(std::string_view hint, ref value, std::vector<ref>& steps) {
    symbol const kept = make_.fresh(hint, ir_.type_of(value));
    steps.push_back(make_.bind(kept, value));
    return make_.read(kept);
  }

  ref starting_with(std::vector<ref> steps, ref body) {
    tempest::detail::append_flat(ir_, steps, body);
    return make_.rebuild(body, block{ir_.sequence(steps)});
  }

  ref keep_limit(ref node) {
    for_range loop = ir_.as<for_range>(node);
    effects const of_limit = ir_.effects_of(loop.limit);
    if (of_limit == effects::none || (of_limit == effects::reads && !ir_.has(loop.body, effects::writes))) return node;
    std::vector<ref> steps;
    if (ir_.effects_of(loop.from) != effects::none) loop.from = keep("start", loop.from, steps);
    loop.limit = keep("end", loop.limit, steps);
    steps.push_back(make_.rebuild(node, loop));
    return make_.statements(steps);
  }

  ref walk_by_index(for_each loop) {
    std::vector<ref> steps;
    bool const is_steady = ir_.is<get>(loop.sequence) && ir_.effects_of(loop.sequence) == effects::none;
    ref const text = is_steady ? loop.sequence : keep("text", loop.sequence, steps);
    symbol const index = make_.fresh("at", type::string_index, flags::mutable_);
    ref const start = make_.bind(index, make_.apply(op::string_begin, {}, type::string_index));
    ref const has_more = make_.apply(op::string_has_index, {text, make_.read(index)}, type::boolean);
    ref const read = make_.bind(loop.variable, make_.apply(op::string_get, {text, make_.read(index)}, type::int32));
    ref const step = make_(step_past{index, text, make_.read(loop.variable)}, type::void_);
    ref const body = starting_with({read, step}, loop.body);
    steps.push_back(make_(for_{loop.label, start, has_more, body, list::none}, type::void_));
    return make_.statements(steps);
  }

  ref declare_error(ref node) {
    auto const [body, handler] = ir_.as<try_>(node);
    if (present(caught_variable(ir_, handler))) return node;
    symbol const thrown = make_.fresh("error", type::any, flags::mutable_);
    ir_[thrown].traits.insert(caught);
    return make_.rebuild(node, try_{body, starting_with({make_.bind(thrown)}, handler)});
  }

  ref call_as_local_function(ref generator) {
    make_.at = ir_.position_of(generator);
    type const result = ir_.type_of(generator), callable = ir_.types.function(types::none, result, false);
    symbol const steps = make_.fresh("steps", callable, flags::none, role::local_function);
    ref const declared = make_(local_function{steps, make_(lambda{symbols::none, generator}, callable)}, type::void_);
    return make_.statements({declared, make_.give(make_(call{steps}, result))});
  }

  ref read_self() {
    if (!present(self_)) self_ = make_.fresh("self", ir_[receiver_].type);
    return make_.read(self_);
  }

  /// It goes first, or in a constructor as soon as there is a receiver.
  ref declare_self(ref body) {
    if (ir_.is<coroutine>(body)) return map_children(ir_, body, [&](ref inner) { return declare_self(inner); });
    std::vector<ref> steps;
    tempest::detail::append_flat(ir_, steps, body);
    auto const constructing = std::ranges::find_if(steps, [&](ref step) { return ir_.is<construct>(step); });
    make_.at = ir_.position_of(body);
    steps.insert(constructing == steps.end() ? steps.begin() : constructing + 1,
                 make_.bind(self_, make_.read(receiver_)));
    return make_.rebuild(body, block{ir_.sequence(steps)});
  }

  factory& make_;
  store& ir_;
  symbol receiver_ = symbol::none, self_ = symbol::none;
};

}  // namespace detail

struct temporaries : pass {
  static constexpr std::string_view tag = "js_temporaries";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<for_, local_function, step_past>;
  using keeps = set<form>;

  static void run(lowering<temporaries>& make) {
    detail::temporary_maker maker(make);
    rewrite_bodies(make.ir, detail::temporary_maker::wanted,
                   [&](symbol owner, ref body) { return maker.rewrite_body(owner, body); });
  }
};

}  // namespace tempest::js
