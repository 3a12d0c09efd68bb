// Which parameters and locals need a value of their own, and which can borrow one.
#pragma once

#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/backends/rust/print/representation.hpp>
#include <tempest/backends/rust/tables/operations.hpp>

namespace tempest::rust {

enum class passing : std::uint8_t {
  by_value,
  borrowed,     ///< `&T`, or `&str`.
  convertible,  ///< `impl ToArcString`, `impl ToList<T>` or `impl ToListed<T>`, perhaps in an `Option`.
};

/// A value is kept if some use of it needs an owned one, directly or in a callee. It reads the whole program once.
class ownership {
 public:
  ownership(store const& ir, exposure const& exposed) : ir_(ir) {
    for_declarations(ir, [&](symbol id) { classify_parameters(id, exposed.has(id)); });
    for_declarations(ir, [&](symbol id) {
      if (ref const body = ir.definition_of(id).body; present(body)) visit(body, always);
    });
    std::vector<symbol> pending{always};
    while (!pending.empty()) {
      symbol const id = pending.back();
      pending.pop_back();
      if (std::exchange(facts_[id].is_kept, true)) continue;
      for (word link = facts_[id].first_link; link != 0; link = links_[link - 1].second)
        pending.push_back(links_[link - 1].first);
    }
  }

  bool is_kept(symbol id) const { return facts_.at(id).is_kept; }

  passing passing_of(symbol parameter) const {
    facts const known = facts_.at(parameter);
    return known.how == passing::borrowed && known.is_kept ? passing::by_value : known.how;
  }

  /// Whether it is borrowed as one operand while a later one may assign it, so that it must be copied instead.
  bool is_contested(symbol local) const { return facts_.at(local).is_contested; }

  bool is_instantiated(symbol class_symbol) const { return facts_.at(class_symbol).is_instantiated; }

 private:
  /// Stands for "in any case" where a symbol says "if that is kept"; none says "never".
  static constexpr symbol always = store::op_parameters[0];

  struct facts {
    word first_link = 0;      ///< One more than an index into `links_`: what is kept if this is.
    std::uint16_t depth = 0;  ///< How many stored closures surround its declaration.
    passing how = passing::by_value;
    bool is_kept = false, is_contested = false, is_instantiated = false;
  };

  void keep(symbol id, symbol reason) {
    if (!present(reason)) return;
    links_.emplace_back(id, facts_[reason].first_link);
    facts_[reason].first_link = count_of(links_);
  }

  void classify_parameters(symbol id, bool is_exposed) {
    bool const is_dispatched = is_instance_member(ir_[id].role) && ir_[ir_[id].owner].role == role::interface;
    bool const is_hosts = !present(ir_.definition_of(id).body);
    for (symbol const parameter : ir_[ir_.definition_of(id).parameters]) {
      type const held = ir_[parameter].type;
      type_kind const kind = ir_[ir_.types.non_null(held)].kind;
      bool const converts = kind == type_kind::string || kind == type_kind::list || kind == type_kind::listed;
      bool const may_borrow =
          ir_.optimise && !is_copy(ir_, held) && !ir_.types.is_nullable(held) && !ir_[parameter].is(flags::mutable_);
      passing const how = is_dispatched ? passing::by_value
                          : is_exposed  ? (converts ? passing::convertible : passing::by_value)
                                        : (may_borrow ? passing::borrowed : passing::by_value);
      facts_[parameter].how = how;
      if (is_hosts || !may_borrow || how == passing::by_value || (is_exposed && held != type::string))
        keep(parameter, always);
    }
  }

  void visit_arguments(symbol callee, list arguments) {
    auto const parameters = ir_[ir_.definition_of(callee).parameters];
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      ref const argument = ir_[arguments][index];
      bool const is_generic_text = ir_.type_of(argument) == type::string && ir_[parameters[index]].type != type::string;
      visit(argument, is_generic_text ? always : parameters[index]);
    }
  }

  void visit_operation(operation applied) {
    auto const operands = ir_[applied.operands];
    for (std::size_t index = 0; index < operands.size(); ++index) {
      char const letter = operand_letters[index_of(applied.id)][index];
      bool const is_callback = letter == 'f' || letter == 'g';
      if (is_callback && ir_.is<lambda>(operands[index])) {
        visit_closure(ir_.as<lambda>(operands[index]));
      } else {
        visit(operands[index], letter == '\0' || letter == 't' || letter == 'e' || is_callback ? always : symbol::none);
      }
    }
  }

  void visit_closure(lambda closure) {
    for (symbol const parameter : ir_[closure.parameters]) facts_[parameter].depth = depth_;
    visit(closure.body, always);
  }

  void note_contest(ref node) {
    ir_.for_children(node, [&](ref operand) {
      while (!ir_.is<get>(operand) && ir_.is<get_field, non_null, downcast, operation>(operand)) {
        ref inner = ref::none;
        ir_.for_children(operand, [&](ref part) { inner = present(inner) ? inner : part; });
        operand = inner;
      }
      if (ir_.is<get>(operand) && ir_.has(operand, effects::reads_var))
        facts_[first_symbol(ir_, operand)].is_contested = true;
    });
  }

  /// The node's value is needed owned if `reason` is kept.
  void visit(ref node, symbol reason) {
    auto const children = [&](symbol why) { ir_.for_children(node, [&](ref child) { visit(child, why); }); };
    if (ir_.has(node, effects::assigns) && ir_.is<call, call_method, call_value, new_, operation, set_field>(node))
      note_contest(node);
    switch (ir_.kind_id(node)) {
      case id_of<get>: {
        symbol const variable = ir_.as<get>(node).variable;
        return keep(variable, facts_.at(variable).depth == depth_ ? reason : always);
      }
      case id_of<let>: {
        symbol const variable = ir_.as<let>(node).variable;
        facts_[variable].depth = depth_;
        bool const may_borrow = ir_.optimise && ir_[variable].role == role::local && !ir_[variable].is(flags::mutable_);
        if (!may_borrow) keep(variable, always);
        return children(variable);
      }
      case id_of<for_each>:
        facts_[ir_.as<for_each>(node).variable].depth = depth_;
        visit(ir_.as<for_each>(node).sequence, symbol::none);
        return visit(ir_.as<for_each>(node).body, always);
      case id_of<lambda>:
        ++depth_;
        visit_closure(ir_.as<lambda>(node));
        --depth_;
        return;
      case id_of<operation>: return visit_operation(ir_.as<operation>(node));
      case id_of<call>: return visit_arguments(ir_.as<call>(node).callee, ir_.as<call>(node).arguments);
      case id_of<new_>:
        facts_[ir_[ir_.as<new_>(node).constructor].owner].is_instantiated = true;
        return visit_arguments(ir_.as<new_>(node).constructor, ir_.as<new_>(node).arguments);
      case id_of<call_method>:
        visit(ir_.as<call_method>(node).receiver, symbol::none);
        return visit_arguments(ir_.as<call_method>(node).member, ir_.as<call_method>(node).arguments);
      case id_of<call_value>:
      case id_of<set_field>:
      case id_of<switch_>: {
        symbol why = symbol::none;
        return ir_.for_children(node, [&](ref child) { visit(child, std::exchange(why, always)); });
      }
      case id_of<non_null>: return children(reason);
      case id_of<downcast>:
        return children(is_object(ir_, ir_.type_of(ir_.as<downcast>(node).value)) ? symbol::none : always);
      case id_of<concat>: return children(ir_.has(node, effects::assigns) ? always : symbol::none);
      case id_of<get_field>:
      case id_of<is_null>:
      case id_of<is_type>: return children(symbol::none);
      default: return children(always);
    }
  }

  store const& ir_;
  symbol_map<facts> facts_;
  std::vector<std::pair<symbol, word>> links_;
  std::uint16_t depth_ = 0;
};

}  // namespace tempest::rust
