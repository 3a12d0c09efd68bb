// Rewrites binding tests as assignments, and checks that no variable is read where its test has not held.
//
//     if (is_as circle shape) { area(circle) }
//  => var circle, held = false;
//     if (let value = shape; held = value is Circle; if (held) { circle = value as Circle }; held) {
//       area(held ? circle : panic)
//     }
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest::interp::detail {

class flow_kind_replacer {
 public:
  explicit flow_kind_replacer(store& ir) : ir_(ir), make_(ir) {}

  ref replace_in(ref node) {
    if (ir_.is<block>(node)) return replace_in_block(node);
    node = map_children(ir_, node, [&](ref child) { return replace_in(child); });
    make_.at = ir_.position_of(node);
    if (ir_.is<is_as, succeeds>(node)) return replace_test(node);
    bool const reads_bound = ir_.is<get>(node) && present(flags_.at(ir_.as<get>(node).variable));
    return reads_bound ? checked_read(ir_.as<get>(node).variable) : unmarked(ir_, node);
  }

 private:
  ref replace_in_block(ref node) {
    std::vector<ref> outer = std::exchange(declarations_, {});
    node = map_children(ir_, node, [&](ref child) { return replace_in(child); });
    std::vector<ref> steps = std::exchange(declarations_, std::move(outer));
    if (steps.empty()) return node;
    auto const [statements, value] = ir_.as<block>(node);
    steps.insert(steps.end(), ir_[statements].begin(), ir_[statements].end());
    return make_.rebuild(node, block{ir_.sequence(steps), value});
  }

  ref replace_test(ref test) {
    symbol const variable = field<"variable", is_as, succeeds>(ir_, test);
    ref const value = field<"value", is_as, succeeds>(ir_, test);
    symbol const flag = make_.fresh("held", type::boolean, flags::mutable_);
    flags_[variable] = flag;
    ir_[variable].flags = ir_[variable].flags | flags::mutable_;
    declarations_.push_back(make_.bind(variable));
    declarations_.push_back(make_.bind(flag, make_.boolean(false)));
    ref const attempt = ir_.is<is_as>(test) ? bind_if_of_type(variable, value) : bind_on_success(variable, value);
    ref const reset = make_.write(flag, make_.boolean(false));
    return make_(block{ir_.sequence({reset, attempt}), make_.read(flag)}, type::boolean);
  }

  ref bind(symbol variable, ref value) {
    return make_.statements({make_.write(variable, value), make_.write(flags_.at(variable), make_.boolean(true))});
  }

  ref bind_on_success(symbol variable, ref value) {
    return make_(try_{bind(variable, value), make_.statements({})}, type::void_);
  }

  ref bind_if_of_type(symbol variable, ref value) {
    type const wanted = ir_[variable].type, given = ir_.type_of(value), definite = ir_.types.non_null(given);
    if (wanted == given) return bind(variable, value);
    symbol const tested = make_.fresh("value", given);
    ref const whole = make_.read(tested), inner = given == definite ? whole : make_(non_null{whole}, definite);
    ref step = bind(variable, wanted == definite ? inner : make_(downcast{inner}, wanted));
    if (wanted != definite) step = make_.branch(make_(is_type{inner, wanted}, type::boolean), step);
    if (given != definite) step = make_.branch(make_.negate(make_(is_null{whole}, type::boolean)), step);
    return make_.statements({make_.bind(tested, value), step});
  }

  ref checked_read(symbol variable) {
    std::string const fault = '`' + std::string(ir_.name_of(variable)) + "` is read where its test has not held";
    ref const stop = make_(panic{ir_.names.intern(fault)}, type::never);
    return make_(if_{make_.read(flags_.at(variable)), make_.read(variable), stop}, ir_[variable].type);
  }

  store& ir_;
  factory make_;
  symbol_map<symbol> flags_;       ///< For a test's variable, the local that says whether it has a value.
  std::vector<ref> declarations_;  ///< What the innermost block must start with.
};

inline void replace_flow_kinds(store& ir) {
  flow_kind_replacer replacer(ir);
  rewrite_bodies(ir, search::for_kinds(flow_kinds{}),
                 [&](symbol /*owner*/, ref body) { return replacer.replace_in(body); });
}

}  // namespace tempest::interp::detail
