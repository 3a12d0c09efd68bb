// Which objects and builders another thread may get at. The rest need no lock and no atomic count.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest {

/// It judges types, not values, so that what flows from one place to another has one form. A type is shared in a module
/// if some value of it there may get to another thread, or must have the form that other modules know. What it holds
/// is then shared too.
///
/// Give it each module's declarations and nodes, one module at a time.
class thread_sharing {
 public:
  thread_sharing(store const& ir, ownership_rules const& rules, exposure const& exposed)
      : ir_(ir), rules_(rules), exposed_(exposed), captures_(ir) {}

  void note_declaration(symbol id) {
    declaration const declared = ir_[id];
    if (declared.role == role::module) {
      module_ = id;
      seen_.clear();
    }
    body_ = ir_.definition_of(id).body;
    for_signature_types(ir_, id, [&](type written) { note_type(written); });
    bool const is_hosts = ir_[declared.owner].is(flags::connected);
    if (exposed_.has(id) || is_hosts || declared.role == role::variable) share(declared.type);
    if (is_nominal(declared.role)) note_nominal(id);
  }

  /// Parents come before their children.
  void note(ref node) {
    type const of = ir_.type_of(node);
    note_type(of);
    switch (ir_.kind_id(node)) {
      case id_of<get>:
      case id_of<assign>:
      case id_of<let>: return note_variable(first_symbol(ir_, node));
      case id_of<get_field>: return agree(ir_.as<get_field>(node).field, of);
      case id_of<set_field>: return agree(ir_.as<set_field>(node).field, ir_.type_of(ir_.as<set_field>(node).value));
      case id_of<call>: {
        auto const [callee, arguments, type_arguments] = ir_.as<call>(node);
        return note_call(callee, arguments, type_arguments, of);
      }
      case id_of<call_method>: {
        auto const [object, member, arguments, type_arguments] = ir_.as<call_method>(node);
        return note_call(member, arguments, type_arguments, of);
      }
      case id_of<new_>:
        return note_call(first_symbol(ir_, node), ir_.as<new_>(node).arguments, types::none, type::void_);
      case id_of<upcast>:
      case id_of<downcast>: return note_cast(ir_.type_of(converted_value(ir_, node)), of);
      case id_of<is_type>: return note_cast(ir_.type_of(ir_.as<is_type>(node).value), ir_.as<is_type>(node).target);
      case id_of<operation>: return note_operation(ir_.as<operation>(node));
      case id_of<lambda>: return note_closure(node);
      default: return;
    }
  }

  bool stays_on_one_thread(symbol class_symbol) const { return !shared_classes_.contains(class_symbol); }

  /// The core types that the module uses, that have a form for one thread, and that may take it there.
  std::vector<type> types_on_one_thread(symbol module) const {
    auto const found = candidates_.find(module);
    if (found == candidates_.end()) return {};
    std::vector<type> bound = found->second;
    std::erase_if(bound, [&](type of) { return shared_.at(index_of(module), index_of(of)); });
    return bound;
  }

 private:
  /// Whether it has one form, and holds nothing.
  bool is_plain_value(type of) const { return is_basic(of) && !rules_.has_one_thread_form(ir_[of].kind); }

  static constexpr bool is_asynchronous(type_kind kind) {
    using enum type_kind;
    return kind == promise || kind == promise_builder || kind == generator || kind == safe_generator ||
           kind == generator_result || kind == value_result || kind == done_result;
  }

  void share(type of) { share(of, module_); }

  void share(types all) {
    for (type const each : ir_[all]) share(each);
  }

  void share(type whole, symbol module) {
    if (is_plain_value(whole)) return;
    pending_.assign(1, {whole, module});
    while (!pending_.empty()) {
      auto const [of, within] = pending_.back();
      pending_.pop_back();
      if (is_plain_value(of) || std::exchange(shared_(index_of(within), index_of(of)), true)) continue;
      type_shape const& shape = ir_[of];
      for (type const part : ir_[shape.arguments]) pending_.emplace_back(part, within);
      pending_.emplace_back(shape.result, within);
      for (auto [twin, end] = twins_.equal_range(key(of, within)); twin != end; ++twin)
        pending_.emplace_back(twin->second, within);
      if (shape.kind != type_kind::nominal || !shared_classes_.insert(shape.declared)) continue;
      symbol const home = ir_.enclosing(shape.declared, role::module);
      for (symbol const member : ir_.definition_of(shape.declared).members) {
        if (ir_[member].role == role::field) pending_.emplace_back(ir_[member].type, home);
      }
    }
  }

  static std::uint64_t key(type of, symbol module) { return std::uint64_t{index_of(module)} << 32U | index_of(of); }

  /// A type in a generic declaration, and what it is at one use, are shared together.
  void pair_up(type declared, type actual) {
    declared = ir_.types.non_null(declared);
    actual = ir_.types.non_null(actual);
    type_shape const &general = ir_[declared], &special = ir_[actual];
    if (declared == actual || general.kind != special.kind || general.kind == type_kind::nominal) return;
    if (std::exchange(paired_(index_of(declared), index_of(actual)), module_) == module_) return;
    for (auto const& [one, other] : {std::pair(declared, actual), std::pair(actual, declared)}) {
      twins_.emplace(key(one, module_), other);
      if (shared_.at(index_of(module_), index_of(one))) share(other);
    }
    for (word index = 0; index < ir_[general.arguments].size(); ++index)
      pair_up(ir_.types.argument(declared, index), ir_.types.argument(actual, index));
    pair_up(general.result, special.result);
  }

  /// Keeps the type of a member in the form that its own module has.
  void note_use(symbol member) {
    if (users_.at(member) == module_) return;
    users_[member] = module_;
    symbol const home = ir_.enclosing(member, role::module);
    if (!present(home) || home == module_) return;
    share(ir_[member].type);
    share(ir_[member].type, home);
  }

  void agree(symbol member, type actual) {
    if (is_plain_value(actual)) return;
    note_use(member);
    pair_up(ir_[member].type, actual);
  }

  void note_variable(symbol variable) {
    note_type(ir_[variable].type);
    if (ir_[variable].role == role::variable) share(ir_[variable].type);
  }

  void note_call(symbol callee, list arguments, types type_arguments, type result) {
    type const signature = ir_[callee].type;
    note_use(callee);
    share(type_arguments);
    if (ir_[signature].is_open == 0) return;
    for (word index = 0; index < ir_[arguments].size(); ++index)
      pair_up(ir_.types.argument(signature, index), ir_.type_of(ir_[arguments][index]));
    pair_up(ir_[signature].result, result);
  }

  /// A view of a list or a map asks nothing of the items.
  void note_cast(type from, type to) {
    type_kind const source = ir_[from].kind, target = ir_[to].kind;
    if (source == type_kind::list && target == type_kind::listed) return;
    if (source == type_kind::map && target == type_kind::mapped) return;
    note_type(to);
    share(from);
    share(to);
  }

  void note_operation(operation applied) {
    auto const operands = ir_[applied.operands];
    if (applied.id == op::any_eq) share(ir_.type_of(operands.front()));
    if (takes_callback(applied.id) && ir_.is<lambda>(operands.back())) ++callbacks_[operands.back()];
  }

  /// Any closure but an operation's callback may get to another thread.
  void note_closure(ref node) {
    if (auto const found = callbacks_.find(node); found != callbacks_.end()) {
      if (--found->second == 0) callbacks_.erase(found);
      return;
    }
    if (std::exchange(analysed_, body_) != body_) captures_.analyse(body_);
    for (symbol const captured : captures_.of(node)) share(ir_[captured].type);
  }

  void note_type(type whole) {
    if (is_plain_value(whole)) return;
    for_new_types(ir_, whole, seen_, [&](type_shape const& shape) {
      if (is_asynchronous(shape.kind) || shape.kind == type_kind::nominal) share(shape.arguments);
      if (rules_.has_one_thread_form(shape.kind))
        candidates_[module_].push_back(ir_.types.core(shape.kind, shape.arguments));
    });
  }

  /// Any interface's value may get to another thread, and each is implemented with the types that it was declared with.
  void note_nominal(symbol nominal) {
    definition const& defined = ir_.definition_of(nominal);
    bool const has_traits = ir_[nominal].role == role::interface || present(defined.supertypes);
    if (has_traits || !present(own_member(ir_, nominal, role::field))) share(ir_[nominal].type);
    if (!has_traits) return;
    bool const follows_neighbour =
        is_deep_link(ir_, nominal) && ir_[ir_[ir_[defined.supertypes].front()].declared].owner == ir_[nominal].owner;
    for (type const above : follows_neighbour ? std::vector{ir_[nominal].type} : ancestry(ir_, ir_[nominal].type)) {
      for (symbol const member : ir_.definition_of(ir_[above].declared).members) {
        if (is_instance_member(ir_[member].role)) share(ir_[member].type);
      }
    }
  }

  store const& ir_;
  ownership_rules const& rules_;
  exposure const& exposed_;
  captures captures_;
  symbol module_ = symbol::none;
  ref body_ = ref::none, analysed_ = ref::none;
  pair_map<bool> shared_;     ///< By module and type.
  pair_map<symbol> paired_;   ///< The last module to pair two types up.
  symbol_map<symbol> users_;  ///< The last module to use a member.
  id_marks<symbol> shared_classes_;
  id_marks<type> seen_;
  std::unordered_map<symbol, std::vector<type>> candidates_;  ///< By module.
  std::unordered_multimap<std::uint64_t, type> twins_;
  std::unordered_map<ref, word> callbacks_;  ///< How often each is still to be met as one.
  std::vector<std::pair<type, symbol>> pending_;
};

}  // namespace tempest
