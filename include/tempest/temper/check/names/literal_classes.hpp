// Finds the class that an object literal stands for, from the names of its properties.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_literal_classes {
  reporter& reporter_;
  type_heads& heads_;
  member_table& members_;
  scopes& scopes_;
};

class literal_classes : checker_part, needs_of_literal_classes {
 public:
  literal_classes(program_tables& tables, needs_of_literal_classes const& needs)
      : checker_part(tables), needs_of_literal_classes(needs) {}

  /// Makes a class one that object literals may stand for.
  void offer(symbol nominal) {
    if (ir[nominal].role != role::class_ || !visible_classes_.insert(nominal).second) return;
    classes_by_key_[name::none].push_back(nominal);
    for (name const key : keys_of(nominal)) classes_by_key_[key].push_back(nominal);
  }

  meaning find_class(phrase const& whole, type want) {
    auto const properties = at(whole.list(0));
    auto const takes_keys = [&](meaning head) {
      small_vector<name> const keys = keys_of(head);
      return std::ranges::all_of(properties,
                                 [&](id each) { return std::ranges::find(keys, at(each).text(0)) != keys.end(); });
    };
    want = ir.types.non_null(want);
    role const wanted_role = kind_of(want) == type_kind::nominal ? ir[ir[want].declared].role : role::none;
    if (wanted_role == role::class_ || ((kind_of(want) == type_kind::pair || want == type::date) && takes_keys(want)))
      return heads_.head_of(want);

    std::vector<symbol> const* rarest = &classes_by_key_[name::none];
    for (id const each : properties) {
      std::vector<symbol> const& takers = classes_by_key_[at(each).text(0)];
      if (takers.size() < rarest->size()) rarest = &takers;
    }
    std::vector<symbol> fitting;
    for (symbol const each : *rarest) {
      bool const is_visible = facts(each).level == 0 || scopes_.meaning_of(ir[each].name, false) == each;
      bool const is_wanted =
          wanted_role != role::interface || present(view_as(ir, ir[each].type, type_kind::nominal, ir[want].declared));
      if (is_visible && is_wanted && takes_keys(each)) fitting.push_back(each);
    }
    if (fitting.size() == 1) return fitting[0];
    if (fitting.empty() && !properties.empty() && takes_keys(type_kind::pair)) return type_kind::pair;
    reporter_.report("ObjectLiteral", whole.where,
                     fitting.empty() ? "no class in sight has a constructor that takes these properties"
                                     : formatted("this could be a {} or a {}", shown(ir[fitting[0]].name),
                                                 shown(ir[fitting[1]].name)),
                     "name the class first, as in `{ class: C, ... }`");
    return {sense::broken, 0};
  }

  /// The names of the constructor's parameters.
  small_vector<name> keys_of(meaning head) {
    if (heads_.head_of(head) == type_kind::pair) return {named("key"), named("value")};
    small_vector<name> keys;
    symbol const constructor =
        members_.declared_in(members_.owner_of(heads_.generic_form_of(head)), named("constructor")).main;
    for (symbol const each : ir[ir.definition_of(constructor).parameters]) keys.push_back(ir[each].name);
    return keys;
  }

  void finish_module() {
    classes_by_key_ = {};
    visible_classes_ = {};
  }

 private:
  std::unordered_set<symbol> visible_classes_;
  std::unordered_map<name, std::vector<symbol>> classes_by_key_;  ///< By constructor parameter, and all under no name.
};

}  // namespace tempest::temper::detail
