// Which functions and lists an `any_eq` may meet. A program that compares none pays nothing for their equality.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/actual_types.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// Whether `any_eq` may look into a value of this kind, and compare what it holds.
constexpr bool is_compared_by_contents(type_kind kind) {
  using enum type_kind;
  return std::ranges::count(std::array{nullable, list, listed, map, mapped, pair, generator_result, value_result},
                            kind) != 0;
}

class compared_types {
 public:
  explicit compared_types(store const& ir) : ir_(ir) {
    for_declarations(ir, [&](symbol id) {
      walk(ir, ir.definition_of(id).body, search::for_identity_tests(), [&](ref node) { note(node); });
    });
    while (!pending_.empty()) {
      type const next = pending_.back();
      pending_.pop_back();
      if (reached_.insert(next)) reach(next);
    }
  }

  bool has_lists() const { return has_lists_; }
  bool has_functions() const { return !functions_.empty(); }

  /// Whether a value of this type is a function that may be compared.
  bool has_function(type of) const {
    if (ir_[of].kind != type_kind::function) return false;
    if (reached_.contains(of)) return true;
    auto const found = functions_.find(ir_.types.arguments(of).size());
    return found != functions_.end() && (found->second.is_any_open || ir_[of].is_open != 0);
  }

  /// Whether the program has a `function_alias`.
  bool has_aliases() const { return !aliases_.empty(); }

 private:
  /// About the compared function types that have one number of parameters. One that mentions a type parameter may
  /// stand for any of the others.
  struct function_group {
    bool is_any_open = false;
  };

  struct alias {
    type own, original;
  };

  void note(ref node) {
    if (!is_operation(ir_, node, op::any_eq) && !is_operation(ir_, node, op::function_alias)) return;
    auto const [id, operands] = ir_.as<operation>(node);
    type const first = ir_.type_of(ir_[operands][0]);
    if (id == op::any_eq) {
      pending_.push_back(first);
    } else {
      type const original = ir_.type_of(unconverted(ir_, ir_[operands][1]));
      aliases_[ir_.types.arguments(first).size()].push_back({first, original});
    }
  }

  void reach(type of) {
    type_kind const kind = ir_[of].kind;
    if (kind == type_kind::any || kind == type_kind::parameter) reach_behind(of);
    if (kind == type_kind::function) reach_function(of);
    if (!is_compared_by_contents(kind)) return;
    has_lists_ = has_lists_ || kind == type_kind::list || kind == type_kind::listed;
    for (type const part : ir_.types.arguments(of)) pending_.push_back(part);
  }

  void reach_behind(type open) {
    if (!actual_) actual_.emplace(ir_);
    for (type const each : actual_->behind(open)) pending_.push_back(each);
  }

  /// An alias is compared as the function that it stands for, so that one is reached too.
  void reach_function(type of) {
    std::size_t const arity = ir_.types.arguments(of).size();
    functions_[arity].is_any_open |= ir_[of].is_open != 0;
    auto const found = aliases_.find(arity);
    if (found == aliases_.end()) return;
    std::erase_if(found->second, [&](alias const& each) {
      if (!has_function(each.own)) return false;
      pending_.push_back(each.original);
      return true;
    });
  }

  store const& ir_;
  std::optional<actual_types> actual_;
  std::vector<type> pending_;
  id_marks<type> reached_;
  bool has_lists_ = false;
  // By their number of parameters.
  std::unordered_map<std::size_t, function_group> functions_;
  std::unordered_map<std::size_t, std::vector<alias>> aliases_;
};

}  // namespace tempest
