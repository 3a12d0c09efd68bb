// For `lifting`: which local functions of a body must leave it, and what each then has to be given.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/references.hpp>

namespace tempest::detail {

class lifting_plan {
 public:
  struct function {
    symbol id;
    ref value;
    std::vector<symbol> visible;  ///< The type parameters of what encloses it.
    bool is_for_tests = false;
    bool is_lifted = false;
    bool is_value = false;  ///< Whether anything does more than call it. Only known in a crowded body.
    /// The variables and type parameters from outside that it uses, by itself or through lifted functions.
    std::vector<symbol> needs{};
    std::vector<word> users{};  ///< The local functions that capture it.
  };

  lifting_plan(store const& ir, bool lifts_generators) : ir_(ir), captures_(ir), lifts_generators_(lifts_generators) {}

  /// Gives false, and no complete `needs`, if the body is crowded: a lifted function would be given too much.
  bool make_unless_crowded(symbol owner, ref body) {
    most_needs_ = crowd;
    is_crowded_ = false;
    make(owner, body);
    most_needs_ = std::numeric_limits<std::size_t>::max();
    if (is_crowded_) find_values(body);
    return !is_crowded_;
  }

  /// In a body that was found crowded, every function that is only called is lifted, so that none has to be passed on.
  void make(symbol owner, ref body) {
    functions_.clear();
    uses_private_members_ = false;
    visible_.clear();
    for (symbol const generic : {ir_[owner].owner, owner}) show_type_parameters(generic);
    captures_.analyse(body);
    if (ir_[owner].role == role::module) {
      ir_.for_children(body, [&](ref step) { gather(step, part_of(ir_, step) == module_part::tests); });
    } else {
      gather(body, part_of(ir_, owner) == module_part::tests);
    }
    link();
    if (is_crowded_) {
      find_values(body);
      for (function& local : functions_) local.is_lifted = local.is_lifted || !local.is_value;
    }
    spread(true);
    for (function& local : functions_) {
      bool const must_go = lifts_generators_ && ir_.is<coroutine>(ir_.as<lambda>(local.value).body);
      local.is_lifted = local.is_lifted || must_go || local.needs.empty();
    }
    spread(false);
    if (is_nominal(ir_[ir_[owner].owner].role)) find_private_members();
  }

  /// In the order of their declarations.
  std::vector<function> const& functions() const { return functions_; }
  word index_of_function(symbol id) const { return indices_.at(id); }
  std::span<symbol const> captured_by(function const& local) const { return captures_.of(local.value); }
  bool is_assigned(symbol variable) const { return captures_.is_assigned(variable); }
  /// Whether a lifted function must stay within the type.
  bool uses_private_members() const { return uses_private_members_; }

 private:
  static constexpr std::size_t crowd = 24;

  void find_values(ref body) {
    walk(ir_, body, search::for_kinds<function_ref>(), [&](ref node) {
      if (!ir_.is<function_ref>(node) || ir_[first_symbol(ir_, node)].role != role::local_function) return;
      functions_[indices_.at(first_symbol(ir_, node))].is_value = true;
    });
  }

  void show_type_parameters(symbol generic) {
    for (symbol const parameter : ir_[ir_.definition_of(generic).type_parameters]) visible_.push_back(parameter);
  }

  void gather(ref node, bool is_for_tests) {
    if (!search::for_kinds<local_function>().may_match(ir_, node)) return;
    std::size_t const outer = visible_.size();
    if (ir_.is<local_function>(node)) {
      auto const [id, value] = ir_.as<local_function>(node);
      indices_[id] = count_of(functions_);
      functions_.push_back({id, value, visible_, is_for_tests, present(ir_.definition_of(id).type_parameters)});
      show_type_parameters(id);
    }
    ir_.for_children(node, [&](ref child) { gather(child, is_for_tests); });
    visible_.resize(outer);
  }

  /// A `let` cannot be used by itself or before itself, not even through other functions.
  void link() {
    std::vector<word> looking_ahead;
    for (word user = 0; user < count_of(functions_); ++user) {
      for (symbol const id : captures_.of(functions_[user].value)) {
        if (ir_[id].role != role::local_function) continue;
        function& used = functions_[indices_.at(id)];
        used.users.push_back(user);
        if (indices_.at(id) >= user) used.is_lifted = functions_[user].is_lifted = true;
        if (indices_.at(id) > user) looking_ahead.push_back(user);
      }
    }
    std::vector<bool> is_seen(functions_.size());
    for (std::size_t next = 0; next < looking_ahead.size(); ++next) {
      word const index = looking_ahead[next];
      if (is_seen[index]) continue;
      is_seen[index] = functions_[index].is_lifted = true;
      looking_ahead.insert(looking_ahead.end(), functions_[index].users.begin(), functions_[index].users.end());
    }
  }

  template <class Visit>
  void for_type_parameters_used(function const& local, Visit&& visit) {
    if (local.visible.empty()) return;
    types_.clear();
    std::vector<type> pending;
    auto const note = [&](type whole) {
      for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
        if (std::count(local.visible.begin(), local.visible.end(), shape.declared) == 0) return;
        visit(shape.declared);
        for (type const bound : ir_[ir_.definition_of(shape.declared).supertypes]) pending.push_back(bound);
      });
    };
    for_signature_types(ir_, local.id, note);
    walk(ir_, local.value, search::everything(), [&](ref node) {
      auto const note_symbol = [&](symbol id) {
        if (!present(ir_[id].owner)) for_signature_types(ir_, id, note);
      };
      for_mentions(ir_, node, note_symbol, note);
    });
    for (std::size_t index = 0; index < pending.size(); ++index) note(pending[index]);
  }

  /// Works out `needs`. What a lifted function needs, so do its users. With `as_if_all_lifted`, it finds only the first
  /// variable that each needs.
  void spread(bool as_if_all_lifted) {
    pair_map<bool> known;
    std::vector<std::pair<word, symbol>> added;
    auto const add = [&](word index, symbol id) {
      bool const is_variable = ir_[id].role == role::local || ir_[id].role == role::parameter;
      if (as_if_all_lifted && (!is_variable || !functions_[index].needs.empty())) return;
      if (std::exchange(known(index, index_of(id)), true)) return;
      functions_[index].needs.push_back(id);
      added.emplace_back(index, id);
    };
    for (word index = 0; index < count_of(functions_); ++index) {
      functions_[index].needs.clear();
      for (symbol const id : captures_.of(functions_[index].value)) {
        bool const is_function = ir_[id].role == role::local_function;
        if (!is_function || !(as_if_all_lifted || functions_[indices_.at(id)].is_lifted)) add(index, id);
      }
      if (!as_if_all_lifted) for_type_parameters_used(functions_[index], [&](symbol id) { add(index, id); });
    }
    for (std::size_t next = 0; next < added.size(); ++next) {
      auto const [index, id] = added[next];
      if (!as_if_all_lifted && !functions_[index].is_lifted) continue;
      if (functions_[index].needs.size() > most_needs_) {
        is_crowded_ = true;
        return;
      }
      for (word const user : functions_[index].users) add(user, id);
    }
  }

  void find_private_members() {
    for (function const& local : functions_) {
      if (!local.is_lifted) continue;
      walk(ir_, local.value, search::everything(), [&](ref node) {
        for_symbols(ir_, node, [&](symbol id) {
          uses_private_members_ = uses_private_members_ || ir_[id].is(flags::private_ | flags::protected_);
        });
      });
    }
  }

  store const& ir_;
  captures captures_;
  bool lifts_generators_;  ///< Even one that could stay a lambda.
  std::vector<function> functions_;
  std::vector<symbol> visible_;
  symbol_map<word> indices_;
  id_marks<type> types_;
  std::size_t most_needs_ = crowd;
  bool uses_private_members_ = false, is_crowded_ = false;
};

}  // namespace tempest::detail
