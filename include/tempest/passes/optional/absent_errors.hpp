// For a target that has only bubbles: an error waits in a variable of std while its bubble rises.
//
//     throw e                       a catch (e) { ... }
//  => setError(e); bubble()         { takeError(); a } orelse { let e = takeError(); ... }
//
// Any other handler that an error may reach takes it too, so that a later plain bubble is not mistaken for it. Host
// code calls `takeError` after a call has failed. There is one variable, so such a target runs one thread at a time.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/ir/errors_module.hpp>
#include <tempest/passes/rewriting/statements.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class error_slot_writer {
 public:
  explicit error_slot_writer(store& ir) : ir_(ir), make_(ir), errors_(make_) {}

  void run(std::string_view tag) {
    errors_.start(tag);
    find_throwers();
    declare_slot();
    search const relevant = search::for_effects(effects::bubbles | effects::closes) | search::for_kinds<or_else>() |
                            search::for_optional_operations();
    rewrite_bodies(ir_, relevant, [&](symbol owner, ref body) {
      errors_.user = ir_.enclosing(owner, role::module);
      return visit(body, relevant);
    });
    for (symbol const each : errors_.error_types()) ir_[each].flags = ir_[each].flags - flags::error;
    for_declarations(ir_, [&](symbol each) { ir_.definition_of(each).throws = type::none; });
  }

 private:
  /// The function or constructor that a failure comes straight from, or none.
  symbol callee_of(ref source) const {
    symbol const callee = ir_.is<call, new_>(source) ? first_symbol(ir_, source) : symbol::none;
    return ir_.is<block>(ir_.definition_of(callee).body) ? callee : symbol::none;
  }

  bool may_throw(ref source) const {
    return present(callee_of(source)) ? throwers_.contains(callee_of(source))
                                      : is_throw(ir_, source) || !is_plain_failure(ir_, source);
  }

  void find_throwers() {
    std::unordered_map<symbol, std::vector<symbol>> callers;
    std::vector<symbol> found;
    for_declarations(ir_, [&](symbol each) {
      for_bubble_sources(ir_, ir_.definition_of(each).body, [&](ref source) {
        if (present(callee_of(source))) return callers[callee_of(source)].push_back(each);
        if (may_throw(source)) found.push_back(each);
      });
    });
    while (!found.empty()) {
      symbol const thrower = found.back();
      found.pop_back();
      if (throwers_.insert(thrower)) found.insert(found.end(), callers[thrower].begin(), callers[thrower].end());
    }
  }

  void declare_slot() {
    make_.at = position::none;
    type const held = ir_.types.nullable(errors_.root);
    symbol const slot = ir_.declare({role::variable, flags::mutable_, ir_.names.intern("rising"), held, errors_.id});
    std::vector<ref> steps{make_.bind(slot, make_.null(held))};
    append_flat(ir_, steps, ir_.definition_of(errors_.id).body);
    ir_.definition_of(errors_.id).body = make_.statements(steps);

    symbol const given = make_.parameter("error", errors_.root);
    symbol const setter =
        make_.declare_member(role::function, errors_.id, "setError", {given}, type::void_, flags::exported);
    ir_.definition_of(setter).doc = ir_.names.intern("Says why the bubble that comes next is happening.");
    ir_.definition_of(setter).body = make_.statements({make_.write(slot, make_(some{make_.read(given)}, held))});

    symbol const taker = make_.declare_member(role::function, errors_.id, "takeError", {}, held, flags::exported);
    ir_.definition_of(taker).doc =
        ir_.names.intern("Why the last call failed, or null if it gave no reason. Call it after each failure.");
    steps.clear();
    ref const taken = make_.held(make_.read(slot), steps, "error");
    steps.push_back(make_.write(slot, make_.null(held)));
    ir_.definition_of(taker).body = make_.after(steps, make_.give(taken));
  }

  ref take_error() { return errors_.call_of("takeError", {}); }

  ref visit(ref old, search relevant) {
    if (!relevant.may_match(ir_, old)) return old;
    ref const node = map_children(ir_, old, [&](ref part) { return visit(part, relevant); });
    make_.at = ir_.position_of(node);
    if (ir_.is<or_else, try_>(node)) return visit_handler(old, node);
    if (is_throw(ir_, node)) {
      ref const error = make_.as_type(ir_.as<bubble>(node).error, errors_.root);
      return make_.statements({errors_.call_of("setError", {error}), make_(bubble{}, type::never)});
    }
    if (!is_operation(ir_, node, op::caught)) return node;
    if (ir_.type_of(node) == type::any) return make_(upcast{take_error()}, type::any);
    return make_.as_type(make_(non_null{take_error()}, errors_.root), ir_.type_of(node));
  }

  ref visit_handler(ref old, ref node) {
    bool const looks = looks_at_error(ir_, handler_of(ir_, old));
    bool is_reached = false;
    for_bubble_sources(ir_, field<"body", or_else, try_>(ir_, old),
                       [&](ref source) { is_reached = is_reached || may_throw(source); });
    if (!looks && !is_reached) return node;
    bool is_body = true;
    return map_children(ir_, node, [&](ref part) {
      return std::exchange(is_body, false) == looks ? make_.starting_with(take_error(), part) : part;
    });
  }

  store& ir_;
  coder make_;
  errors_module errors_;
  id_marks<symbol> throwers_;
};

}  // namespace detail

struct absent_errors : pass {
  static constexpr std::string_view tag = "absent_errors";
  using forbids = set<named>;

  static bool has_work(store const& ir, target_rules const& rules) {
    return !rules.own.errors && detail::errors_module::awaits(ir, tag);
  }

  static void run(lowering<absent_errors>& make) { detail::error_slot_writer(make.ir).run(tag); }
};

}  // namespace tempest
