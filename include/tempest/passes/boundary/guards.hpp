// Decides what each callable that host code can reach must do about its arguments, and keeps that off Temper's calls.
//
//     export let scale(sizes: List<Int>, by: Int) { ... }   export let double(sizes: List<Int>) { scale(sizes, 2) }
//  => export let scale(checked sizes, checked by) { scaleUnchecked(sizes, by) }   let scaleUnchecked(sizes, by) { ... }
//     export let double(checked sizes) { doubleUnchecked(sizes) }   let doubleUnchecked(sizes) { scaleUnchecked(sizes,
//     2) }
//
// The decisions are traits (`ir/traits.hpp`), and a printer writes the guards at the start of the body. A callable has
// a twin if its library's product calls it, unless it only tests for null, which costs too little for a second
// function. A package must not depend on what imports it, so other libraries call only the twins that are always
// there: std's, and those of guards whose cost grows with a collection.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/passes/boundary/guards/families.hpp>
#include <tempest/passes/boundary/guards/needs.hpp>
#include <tempest/passes/boundary/guards/twins.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest {

namespace detail {

class guard_placer {
 public:
  guard_placer(factory& make, guard_rules rules)
      : make_(make),
        ir_(make.ir),
        rules_(rules),
        exposed_(ir_),
        reached_(ir_, exposed_),
        families_(ir_, exposed_),
        needs_(ir_, rules, families_),
        twins_(make) {}

  void run() {
    // What a function keeps is worked out from the calls as they were written.
    for_declarations(ir_, [&](symbol id) { weigh(id); });
    for (symbol const library : ir_.libraries) guard_library(library);
  }

 private:
  enum class cost : std::uint8_t { none, null_tests, constant, linear };

  struct facts {
    trait_set needs{};           ///< Of a parameter.
    cost guarding = cost::none;  ///< Of a callable.
    bool is_twinned_for_all = false;
  };

  bool is_reached(symbol id) const {
    symbol const owner = ir_[id].owner;
    if (part_of(ir_, id) == module_part::tests || ir_[id].is(flags::connected)) return false;
    if (!is_nominal(ir_[owner].role)) return exposed_.has(id);
    if (ir_[owner].is(flags::connected | flags::record) || ir_[id].is(flags::private_)) return false;
    if (is_overridable(ir_[id].role) || ir_[id].role == role::field) return reached_.has(owner);
    return ir_[owner].is(flags::exported | flags::keep);
  }

  void weigh(symbol id) {
    declaration& declared = ir_[id];
    if ((declared.role != role::field && !is_callable_member(declared.role)) || !is_reached(id)) return;
    if (declared.role == role::field) {
      if (declared.is(flags::mutable_)) give(id, needs_.of(id, symbol::none));
      if (needs_.copies_result(declared.type)) declared.traits.insert(trait::result_copied);
      return;
    }
    if (!present(ir_.definition_of(id).body)) return;
    cost total = cost::none;
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      trait_set const needs = facts_[parameter].needs = needs_.of(parameter, id);
      bool const is_linear = needs.contains(trait::copied) || needs.contains(trait::items_checked);
      cost const testing = needs_.is_only_tested_for_null(parameter) ? cost::null_tests : cost::constant;
      if (!needs.empty()) total = std::max(total, is_linear ? cost::linear : testing);
    }
    if (needs_.copies_result(ir_[declared.type].result)) total = cost::linear;
    facts_[id].guarding = total;
    if (total != cost::none) guarded_.push_back(id);
  }

  void give(symbol value, trait_set needs) {
    for (trait const each : {trait::checked, trait::items_checked, trait::copied}) {
      if (needs.contains(each)) ir_[value].traits.insert(each);
    }
  }

  void guard_library(symbol library) {
    library_ = library;
    std::vector<symbol> own;
    std::ranges::copy_if(guarded_, std::back_inserter(own),
                         [&](symbol id) { return ir_.enclosing(id, role::library) == library; });
    bool const is_std = ir_.name_of(library) == "std";
    for (symbol const id : own) settle_family(id);
    for (symbol const id : own) {
      // A generator's body starts only when it is first asked for a value, which is too late for a guard.
      if (ir_.is<coroutine>(ir_.definition_of(id).body)) twin_for(id);
      if (rules_.exports_twins && (is_std || facts_.at(id).guarding == cost::linear)) twin_for_all(id);
      if (rules_.has_plain_lists && facts_.at(id).guarding == cost::linear && is_dispatched(ir_, id)) twin_for(id);
    }
    if (rules_.twins != twinning::never && !guarded_.empty()) redirect_calls();
    for (symbol const entry : twins_.entries) twins_.split(entry, checks_as_it_reads(entry));
    for (symbol const id : own) mark_entry(id);
    twins_.put_in_order();
  }

  /// A call through an interface costs what the dearest override does.
  void settle_family(symbol id) {
    auto const family = families_.closed(id);
    if (family.empty() || !settled_.insert(family.front())) return;
    cost dearest = cost::none;
    for (symbol const member : family) dearest = std::max(dearest, facts_.at(member).guarding);
    for (symbol const member : family) facts_[member].guarding = dearest;
  }

  bool is_worth_twin(symbol callee) const {
    cost const guarding = facts_.at(callee).guarding;
    if (guarding <= cost::null_tests || rules_.twins == twinning::never) return false;
    if (is_dispatched(ir_, callee) && families_.closed(callee).empty()) return false;
    return rules_.twins == twinning::always || guarding == cost::linear;
  }

  symbol twin_for(symbol entry) {
    auto const family = families_.closed(entry);
    if (!present(twins_.of(entry))) {
      for (symbol const member : family) {
        symbol const twin = twins_.declare(member);
        if (!ir_[member].is(flags::private_)) twins_.share(twin);
      }
    }
    return twins_.declare(entry);
  }

  void twin_for_all(symbol entry) {
    if (!is_worth_twin(entry)) return;
    if (ir_[entry].role == role::constructor) return ir_[entry].traits.insert(trait::bypassed_by_all);
    auto const family = families_.closed(entry);
    if (facts_.at(entry).is_twinned_for_all || (ir_[ir_[entry].owner].role == role::module && !is_public(ir_, entry)))
      return;
    twins_.share(twin_for(entry));
    for (symbol const member : family.empty() ? std::span<symbol const>(&entry, 1) : family) {
      facts_[member].is_twinned_for_all = true;
    }
  }

  /// What `user` calls in place of `callee`.
  symbol redirected(symbol callee, symbol user) {
    if (facts_.at(callee).guarding == cost::none) return callee;
    if (facts_.at(callee).is_twinned_for_all) return twins_.of(callee);
    if (ir_.enclosing(callee, role::library) != library_ || !is_worth_twin(callee)) return callee;
    if (ir_[callee].role == role::constructor) {
      ir_[callee].traits.insert(trait::bypassed);
      return callee;
    }
    symbol const twin = twin_for(callee), home = ir_[callee].owner;
    if (ir_.enclosing(user, ir_[home].role) != home) twins_.share(twin);
    return twin;
  }

  /// Tests call the entries, as host code does.
  void redirect_calls() {
    std::vector<symbol> users;
    for_declarations(ir_, library_, [&](symbol id) {
      if (part_of(ir_, id) == module_part::product) users.push_back(id);
    });
    for (symbol const user : users) {
      auto const redirect = [&](ref node) { return redirect_call(node, user); };
      auto const redirect_all = [&](ref code) {
        return rewrite(ir_, code, search::for_effects(effects::calls | effects::closes), redirect);
      };
      ref const body = ir_.definition_of(user).body;
      if (!present(body)) continue;
      ir_.definition_of(user).body =
          ir_[user].role != role::module ? redirect_all(body) : map_children(ir_, body, [&](ref step) {
            return part_of(ir_, step) == module_part::product ? redirect_all(step) : step;
          });
    }
  }

  ref redirect_call(ref node, symbol user) {
    switch (ir_.kind_id(node)) {
      case id_of<call>: return with_field<"callee", call>(ir_, node, redirected(ir_.as<call>(node).callee, user));
      case id_of<call_method>:
        return with_field<"member", call_method>(ir_, node, redirected(ir_.as<call_method>(node).member, user));
      case id_of<new_>: redirected(ir_.as<new_>(node).constructor, user); return node;
      case id_of<operation>:
        if (!takes_callback(ir_.as<operation>(node).id)) return node;
        return map_children(ir_, node, [&](ref operand) {
          if (!ir_.is<function_ref>(operand) || operand != ir_[ir_.as<operation>(node).operands].back()) return operand;
          symbol const function = redirected(ir_.as<function_ref>(operand).function, user);
          return with_field<"function", function_ref>(ir_, operand, function);
        });
      default: return node;
    }
  }

  /// The parameters as they were written, which a twin has taken over.
  std::span<symbol const> first_parameters(symbol entry) const {
    symbol const twin = twins_.of(entry);
    bool const has_moved = present(twin) && present(ir_.definition_of(twin).parameters);
    return ir_[ir_.definition_of(has_moved ? twin : entry).parameters];
  }

  bool checks_as_it_reads(symbol entry) const {
    return std::ranges::any_of(first_parameters(entry), [&](symbol parameter) {
      if (!needs_.is_checked_as_read(parameter, facts_.at(parameter).needs)) return false;
      bool reads_item = false;
      walk(ir_, ir_.definition_of(entry).body, search::everything(),
           [&](ref node) { reads_item = reads_item || variable_under(ir_, node, reads_one_item) == parameter; });
      return reads_item;
    });
  }

  void mark_entry(symbol entry) {
    definition& defined = ir_.definition_of(entry);
    auto const written = first_parameters(entry), own = ir_[defined.parameters];
    for (std::size_t index = 0; index < own.size(); ++index) {
      trait_set const needs = facts_.at(written[index]).needs;
      give(own[index], needs);
      if (needs_.is_checked_as_read(written[index], needs)) defined.body = with_checked_reads(defined.body, own[index]);
      if (!rules_.marks_assigned || !needs.contains(trait::copied)) continue;
      ir_[own[index]].flags = ir_[own[index]].flags | flags::mutable_;
      defined.body = refresh_reads(ir_, defined.body);
    }
    if (needs_.copies_result(ir_[ir_[entry].type].result)) ir_[entry].traits.insert(trait::result_copied);
    if (families_.of(entry) != nullptr && families_.of(entry)->is_open) ir_[entry].traits.insert(trait::trusts_own);
  }

  ref with_checked_reads(ref body, symbol parameter) {
    return rewrite(ir_, body, search::everything(), [&](ref node) {
      // The check goes round a handler, so that a later pass can still make a test of that.
      ref const attempt = ir_.is<or_else>(node) ? ir_.as<or_else>(node).body : ref::none;
      if (ir_.is<checked_item>(attempt) && ir_.type_of(attempt) == ir_.type_of(node)) {
        ref const handled = with_field<"body", or_else>(ir_, node, ir_.as<checked_item>(attempt).value);
        return with_field<"value", checked_item>(ir_, attempt, handled);
      }
      if (variable_under(ir_, node, reads_one_item) != parameter) return node;
      return ir_.add(checked_item{node, ir_[parameter].name}, ir_.type_of(node), ir_.position_of(node));
    });
  }

  factory& make_;
  store& ir_;
  guard_rules rules_;
  exposure exposed_;
  reached_types reached_;
  member_families families_;
  guard_needs needs_;
  twin_maker twins_;
  symbol_map<facts> facts_;
  std::vector<symbol> guarded_;  ///< The callables that have a guard.
  id_marks<symbol> settled_;     ///< The first member of each family whose cost is known.
  symbol library_ = symbol::none;
};

}  // namespace detail

/// Run it after `prune`, and after `host_protocols`.
template <guard_rules Rules>
struct guards : pass {
  static constexpr std::string_view tag = "guards";
  using forbids = set<named>;
  using adds = mp::mp_if_c<Rules.checks_values, set<checked_item>, set<>>;

  static void run(lowering<guards>& make) { detail::guard_placer(make, Rules).run(); }
};

}  // namespace tempest
