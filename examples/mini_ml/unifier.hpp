// Makes types, solves equations between them, and generalises them by levels.
#pragma once

#include <algorithm>
#include <deque>
#include <map>

#include "tree.hpp"

namespace mini_ml {

class unifier {
 public:
  int level = 0;

  ml_type* variable(demand limit = demand::none) {
    return &types_.emplace_back(ml_type{.level = level, .limit = limit});
  }
  ml_type* applied(data_type& head, std::vector<ml_type*> arguments = {}) {
    return &types_.emplace_back(ml_type{&head, std::move(arguments)});
  }

  std::vector<ml_type*> variables(std::size_t count) {
    std::vector<ml_type*> made;
    while (made.size() < count) made.push_back(variable());
    return made;
  }

  /// `type` with each of `from` replaced by the one beside it in `to`.
  ml_type* substituted(ml_type* type, std::vector<ml_type*> const& from, std::vector<ml_type*> const& to) {
    type = solved(type);
    if (auto const found = std::ranges::find(from, type); found != from.end()) return to.begin()[found - from.begin()];
    if (type->arguments.empty() || from.empty()) return type;
    std::vector<ml_type*> arguments;
    for (ml_type* const argument : type->arguments) arguments.push_back(substituted(argument, from, to));
    return applied(*type->head, std::move(arguments));
  }

  /// Adds the variables that nothing outside the `let` just ended mentions. One that an overloaded operator limits
  /// stays as it is, for a later use to settle.
  void add_generics(ml_type* type, std::vector<ml_type*>& generics) const {
    type = solved(type);
    for (ml_type* const argument : type->arguments) add_generics(argument, generics);
    bool const is_free = type->head == nullptr && type->level > level && type->limit == demand::none;
    if (is_free && std::ranges::count(generics, type) == 0) generics.push_back(type);
  }

  static void unify(position at, ml_type* have, ml_type* want) {
    if (solve(have, want)) return;
    std::map<ml_type*, std::string> names;
    std::string const first = text_of(have, names);
    throw failure(at, "this has the type `" + first + "`, where `" + text_of(want, names) + "` is wanted");
  }

 private:
  static bool solve(ml_type* left, ml_type* right) {
    left = solved(left);
    right = solved(right);
    if (left == right) return true;
    if (left->head != nullptr && right->head != nullptr) {
      return left->head == right->head && std::ranges::equal(left->arguments, right->arguments, solve);
    }
    if (left->head != nullptr) std::swap(left, right);
    if (!meets(right, left->limit) || !can_solve(left, right)) return false;
    right->limit = std::max(right->limit, left->limit);
    left->solution = right;
    return true;
  }

  static bool meets(ml_type const* type, demand limit) {
    if (limit == demand::none || type->head == nullptr) return true;
    std::string const& name = type->head->name;
    return type->head->variants.empty() &&
           (name == "int" || name == "float" || (name == "string" && limit == demand::ordered));
  }

  /// A type cannot hold itself. The variables in `type` come to be as far out as `unknown` is.
  static bool can_solve(ml_type* unknown, ml_type* type) {
    type = solved(type);
    type->level = std::min(type->level, unknown->level);
    return type != unknown &&
           std::ranges::all_of(type->arguments, [&](ml_type* part) { return can_solve(unknown, part); });
  }

  static std::string text_of(ml_type* type, std::map<ml_type*, std::string>& names, bool is_inner = false) {
    type = solved(type);
    if (type->head == nullptr) {
      if (type->limit != demand::none)
        return type->limit == demand::number ? "(int or float)" : "(int, float or string)";
      return names.try_emplace(type, std::string{'\'', static_cast<char>('a' + names.size() % 26)}).first->second;
    }
    std::string const& name = type->head->name;
    bool const is_infix = name == "->" || name == "*";
    std::string text;
    for (ml_type* const argument : type->arguments) {
      text += (text.empty() ? "" : is_infix ? ' ' + name + ' ' : ", ") + text_of(argument, names, true);
    }
    if (is_infix) return is_inner ? '(' + text + ')' : text;
    return text.empty() ? name : (type->arguments.size() > 1 ? '(' + text + ')' : text) + ' ' + name;
  }

  std::deque<ml_type> types_;
};

}  // namespace mini_ml
