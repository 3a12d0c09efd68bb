// Makes a run of statements into a function of its own, a part, and moves parts out of deep nests.
#pragma once

#include <span>
#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest::detail {

/// Wraps one run in a lambda and calls it. The lambda's result says which jump, if any, left the run.
class part_maker {
 public:
  /// `result` is what the function round the run returns.
  part_maker(factory& make, type result) : make_(make), ir_(make.ir), result_(result) {}

  symbol part = symbol::none;  ///< The variable that holds the lambda.

  /// Appends what stands for `run`, a block.
  void outline(ref run, std::vector<ref>& statements) {
    make_.at = ir_.position_of(run);
    bool const completes = can_complete(ir_, run);
    find_exits(run);
    bool const only_returns = !completes && exits_.size() == 1 && ir_.is<return_>(exits_.front());
    if (only_returns || exits_.empty()) {
      type const gives = only_returns ? result_ : type::void_;
      ref const entry = declare_and_call(run, gives, statements);
      if (gives != type::void_) return statements.push_back(make_.give(entry));
      statements.push_back(entry);
      if (!completes) statements.push_back(only_returns ? make_.give() : make_(panic{}, type::never));
      return;
    }
    std::vector<ref> coded;
    append_flat(ir_, coded, replace_statements(make_, run, leaving, [&](ref node) { return as_code(node); }));
    if (completes) coded.push_back(make_.give(make_.int32(0)));
    if (present(returned_)) statements.push_back(make_.bind(returned_));
    symbol const code = make_.fresh("exit", type::int32);
    ref const entry = declare_and_call(make_.statements(coded), type::int32, statements);
    statements.push_back(!completes && exits_.size() == 1 ? entry : make_.bind(code, entry));
    for (std::size_t index = 0; index < exits_.size(); ++index) {
      ref const jump =
          ir_.is<return_>(exits_[index]) && present(returned_) ? make_.give(make_.read(returned_)) : exits_[index];
      ref const is_taken = make_.apply(op::int32_eq, {make_.read(code), code_of(index)}, type::boolean);
      bool const is_sure = !completes && index + 1 == exits_.size();
      statements.push_back(is_sure ? jump : make_.branch(is_taken, make_.statements({jump})));
    }
  }

 private:
  static constexpr effects leaving = effects::jumps | effects::returns;

  ref code_of(std::size_t exit) { return make_.int32(static_cast<std::int32_t>(exit + 1)); }

  std::size_t index_of_exit(ref node) const {
    auto const is_same = [&](ref exit) {
      return ir_.kind_id(exit) == ir_.kind_id(node) &&
             (ir_.is<return_>(node) || first_symbol(ir_, exit) == first_symbol(ir_, node));
    };
    return static_cast<std::size_t>(std::find_if(exits_.begin(), exits_.end(), is_same) - exits_.begin());
  }

  void find_exits(ref node) {
    if (!ir_.has(node, leaving)) return;
    if (ir_.is<return_, break_, continue_>(node)) {
      bool const stays =
          !ir_.is<return_>(node) && std::count(labels_.begin(), labels_.end(), first_symbol(ir_, node)) != 0;
      if (!stays && index_of_exit(node) == exits_.size()) exits_.push_back(node);
      return;
    }
    bool const is_target = is_loop(ir_, node) || ir_.is<labelled>(node);
    if (is_target) labels_.push_back(first_symbol(ir_, node));
    ir_.for_children(node, [&](ref child) { find_exits(child); });
    if (is_target) labels_.pop_back();
  }

  ref as_code(ref node) {
    if (!ir_.is<return_, break_, continue_>(node) || index_of_exit(node) == exits_.size()) return node;
    ref const leave = make_.give(code_of(index_of_exit(node)));
    if (!ir_.is<return_>(node) || !present(ir_.as<return_>(node).value)) return leave;
    if (!present(returned_)) returned_ = make_.fresh("result", result_, flags::mutable_);
    return make_.statements({make_.write(returned_, ir_.as<return_>(node).value), leave});
  }

  ref declare_and_call(ref body, type gives, std::vector<ref>& statements) {
    part = make_.fresh("part", ir_.types.function(types::none, gives, ir_.has(body, effects::bubbles)));
    statements.push_back(make_.bind(part, make_(lambda{symbols::none, body}, ir_[part].type)));
    return make_(call_value{make_.read(part)}, gives);
  }

  factory& make_;
  store& ir_;
  type result_;
  std::vector<ref> exits_;  ///< One of each jump that leaves the run.
  std::vector<symbol> labels_;
  symbol returned_ = symbol::none;
};

/// Moves chosen parts to the outermost block of a body. What they use from deeper down, all constant by now, becomes
/// their parameters.
class part_raiser {
 public:
  explicit part_raiser(factory& make) : make_(make), ir_(make.ir) {}

  void choose(symbol part) {
    facts_[part].is_chosen = true;
    has_work_ = true;
  }

  ref raise(ref body) { return std::exchange(has_work_, false) ? raise_in_body(body) : body; }

 private:
  static constexpr std::size_t most_parameters = 32;  ///< What a function value may take on every target.

  struct local_facts {
    bool is_chosen = false, is_deep = false;
    list arguments = list::none;      ///< Of a raised part.
    symbol parameter = symbol::none;  ///< What stands for it in the part being raised.
  };

  ref raise_in_body(ref body) {
    if (ir_.is<coroutine>(body)) return map_children(ir_, body, [&](ref inner) { return raise_in_body(inner); });
    std::vector<ref> statements;
    auto const items = statements_of(ir_, body);
    for (auto first = items.begin(); first != items.end();) {
      // Neighbouring functions stay neighbours, so their parts go before them all, and are passed the ones they call.
      auto const is_function = [&](ref item) { return ir_.is<local_function>(item); };
      std::span<ref const> const group(
          first, is_function(*first) ? std::find_if_not(first, items.end(), is_function) : first + 1);
      set_deep(group, true);
      std::vector<ref> lowered;
      for (ref const item : group) lowered.push_back(lower(item, true));
      set_deep(group, false);
      statements.insert(statements.end(), raised_.begin(), raised_.end());
      statements.insert(statements.end(), lowered.begin(), lowered.end());
      raised_.clear();
      first += static_cast<std::ptrdiff_t>(group.size());
    }
    return make_.statements(statements);
  }

  bool is_generic(symbol local) const { return present(ir_.definition_of(local).type_parameters); }

  void set_deep(std::span<ref const> nodes, bool is_deep) {
    for (ref const node : nodes) for_bindings(ir_, node, [&](symbol local) { facts_[local].is_deep = is_deep; });
  }

  /// `is_outermost` is true for a statement of the outermost block.
  ref lower(ref node, bool is_outermost) {
    set_deep(ir_.is<block>(node) ? statements_of(ir_, node) : std::span(&node, 1), true);
    word const generics = ir_.is<local_function>(node) && is_generic(first_symbol(ir_, node)) ? 1 : 0;
    generic_depth_ += generics;
    node = map_statements(make_, node, [&](ref part) { return lower(part, false); });
    generic_depth_ -= generics;
    make_.at = ir_.position_of(node);
    if (ir_.is<let>(node) && !is_outermost && facts_.at(first_symbol(ir_, node)).is_chosen) return raise_part(node);
    if (!ir_.is<call_value>(node) || !ir_.is<get>(ir_.as<call_value>(node).callee)) return node;
    symbol const callee = first_symbol(ir_, ir_.as<call_value>(node).callee);
    list const arguments = facts_.at(callee).arguments;
    return present(arguments) ? make_.rebuild(node, call_value{make_.read(callee), arguments}) : node;
  }

  ref raise_part(ref declaration) {
    auto const [part, function] = ir_.as<let>(declaration);
    std::vector<symbol> needed = free_locals(ir_, function), parameters;
    std::erase_if(needed, [&](symbol local) { return !facts_.at(local).is_deep; });
    auto const cannot_pass = [&](symbol local) { return is_generic(local); };
    if (generic_depth_ != 0 || needed.size() > most_parameters ||
        std::any_of(needed.begin(), needed.end(), cannot_pass))
      return declaration;
    std::vector<type> signature;
    std::vector<ref> arguments;
    for (symbol const local : needed) {
      type const of = signature.emplace_back(ir_[local].type);
      facts_[local].parameter =
          parameters.emplace_back(make_.fresh(ir_.name_of(local), of, flags::none, role::parameter));
      arguments.push_back(ir_[local].role == role::local_function ? make_(function_ref{local}, of) : make_.read(local));
    }
    ref const body = rewrite(ir_, ir_.as<lambda>(function).body, search::everything(), [&](ref node) {
      symbol const parameter = facts_.at(local_used_by(ir_, node)).parameter;
      if (!present(parameter)) return node;
      if (!ir_.is<call>(node)) return make_.read(parameter);
      return make_(call_value{make_.read(parameter), ir_.as<call>(node).arguments}, ir_.type_of(node));
    });
    for (symbol const local : needed) facts_[local].parameter = symbol::none;
    type_shape const before = ir_[ir_[part].type];
    ir_[part].type = ir_.types.function(ir_.types.sequence(signature), before.result, before.bubbles != 0);
    facts_[part] = {false, false, ir_.sequence(arguments)};
    raised_.push_back(make_.bind(part, make_(lambda{ir_.sequence(parameters), body}, ir_[part].type)));
    return make_.statements({});
  }

  factory& make_;
  store& ir_;
  symbol_map<local_facts> facts_;
  std::vector<ref> raised_;
  word generic_depth_ = 0;  ///< A part cannot leave a function whose type parameters it may mention.
  bool has_work_ = false;
};

}  // namespace tempest::detail
