// For `matches`: the tests and the bindings that the patterns of one match stand for.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/patterns.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest::detail {

/// Joins conditions from the left, or as a balanced tree if they are many.
template <class Junction>
ref joined_by(factory& make, std::span<ref const> conditions) {
  constexpr std::size_t short_chain = 8;
  if (conditions.size() == 1) return conditions.front();
  std::size_t const cut = conditions.size() > short_chain ? conditions.size() / 2 : conditions.size() - 1;
  ref const left = joined_by<Junction>(make, conditions.first(cut));
  return make(Junction{left, joined_by<Junction>(make, conditions.subspan(cut))}, type::boolean);
}

/// What a pattern matches is immutable, so a part of the subject is read again wherever it is wanted.
class pattern_reader {
 public:
  struct binding {
    symbol variable;
    ref value;
    bool is_helper = false;  ///< Whether it only names a deep part for those after it.
  };

  /// `subject` is an atom, or a `new_` of atoms.
  pattern_reader(factory& make, sum_cases& cases, symbol_map<word> const& reads, ref subject)
      : make_(make), ir_(make.ir), cases_(cases), reads_(reads), subject_(subject) {}

  /// The condition under which the subject fits, given that the arms so far did not take it; none if it must. Unless
  /// the arm `is_guarded`, later arms rely on it.
  ref condition_for(ref pattern, bool is_guarded) {
    std::vector<ref> conditions;
    choices_.clear();
    is_impossible_ = false;
    add_tests(pattern, {subject_, root}, conditions);
    if (is_impossible_) return make_.boolean(false);
    if (conditions.empty()) return ref::none;
    if (!is_guarded && conditions.size() == 1) rule_out(conditions.front());
    return joined_by<and_>(make_, conditions);
  }

  /// For a subject that fits. It leaves out the variables that nothing reads.
  std::vector<binding> bindings_of(ref pattern) {
    std::vector<binding> found;
    add_bindings(pattern, {subject_, root}, found);
    return found;
  }

 private:
  static constexpr word root = 1;
  /// A deeper part gets a name, which keeps the output linear in the depth of a pattern.
  static constexpr word max_height = 8;

  /// A part of the subject. Equal parts have equal paths.
  struct part {
    ref value;
    word path;
  };

  /// A test for one of the few forms that a part can have.
  struct choice {
    word path, form;
  };

  part step(part whole, word edge, ref value) {
    word& path = paths_(whole.path, edge);
    if (path == 0) path = ++last_path_;
    return {value, path};
  }

  /// Calls `visit(ref pattern, part)` for each pattern within `pattern`, for a part that has its form.
  template <class Visit>
  void for_parts(ref pattern, part whole, Visit&& visit) {
    type const matched = ir_.type_of(whole.value);
    if (ir_.is<record_pattern>(pattern)) return for_fields(pattern, whole, visit);
    word index = 0;
    for_subpatterns(ir_, pattern, matched, [&](ref inner, type of) {
      if (ir_.is<some_pattern>(pattern)) return visit(inner, step(whole, 0, make_(non_null{whole.value}, of)));
      if (!ir_.is<list_pattern>(pattern)) return visit(inner, whole);
      ref const at = make_.int32(static_cast<std::int32_t>(index));
      bool const is_rest = index == ir_[ir_.as<list_pattern>(pattern).items].size();
      if (!is_rest) return visit(inner, step(whole, index++, make_.apply(op::list_get, {whole.value, at}, of)));
      visit(inner,
            {index == 0 ? whole.value : make_.apply(op::list_slice, {whole.value, at, length_of(whole)}, of), 0});
    });
  }

  template <class Visit>
  void for_fields(ref pattern, part whole, Visit&& visit) {
    symbol const record = ir_.as<record_pattern>(pattern).record;
    type const matched = ir_.type_of(whole.value), instance = record_instance(ir_, record, matched);
    ref const object = instance == matched ? whole.value : make_(downcast{whole.value}, instance);
    std::vector<symbol> const fields = fields_of(ir_, record);
    std::size_t index = 0;
    for_subpatterns(ir_, pattern, matched, [&](ref inner, type of) {
      ref const value = ir_.is<new_>(object) ? ir_[ir_.as<new_>(object).arguments][index]
                                             : make_(get_field{object, fields[index]}, of);
      visit(inner, step(whole, index_of(fields[index++]), value));
    });
  }

  ref length_of(part items) { return make_.apply(op::list_length, {items.value}, type::int32); }

  bool is_deep(ref pattern, part at) const {
    return ir_.height_of(at.value) > max_height && ir_.is<record_pattern, list_pattern, some_pattern>(pattern);
  }

  // Tests.

  void add_tests(ref pattern, part at, std::vector<ref>& conditions) {
    if (is_deep(pattern, at)) return add_deep_tests(pattern, at, conditions);
    if (ir_.is<either_pattern>(pattern)) return add_alternatives(pattern, at, conditions);
    add_own_test(pattern, at, conditions);
    for_parts(pattern, at, [&](ref inner, part within) { add_tests(inner, within, conditions); });
  }

  void add_deep_tests(ref pattern, part at, std::vector<ref>& conditions) {
    symbol const held = make_.fresh("part", ir_.type_of(at.value));
    std::vector<ref> inner;
    add_tests(pattern, {make_.read(held), at.path}, inner);
    if (inner.empty()) return;
    ref const naming = make_.bind(held, at.value);
    conditions.push_back(make_(block{ir_.sequence({naming}), joined_by<and_>(make_, inner)}, type::boolean));
  }

  void add_alternatives(ref pattern, part at, std::vector<ref>& conditions) {
    bool const was_impossible = is_impossible_;
    bool is_certain = false;
    std::vector<ref> choices;
    ir_.for_children(pattern, [&](ref alternative) {
      std::vector<ref> inner;
      is_impossible_ = false;
      add_tests(alternative, at, inner);
      if (is_impossible_) return;
      if (inner.empty()) {
        is_certain = true;
      } else {
        choices.push_back(joined_by<and_>(make_, inner));
      }
    });
    is_impossible_ = was_impossible || (choices.empty() && !is_certain);
    if (!is_certain && !choices.empty()) conditions.push_back(joined_by<or_>(make_, choices));
  }

  void rule_out(ref failed) {
    if (ir_.is<or_>(failed)) return ir_.for_children(failed, [this](ref side) { rule_out(side); });
    auto const found = choices_.find(failed);
    if (found == choices_.end()) return;
    auto const [path, form] = found->second;
    if (!std::exchange(ruled_out_(path, form), true)) ++ruled_out_counts_(path, 0);
  }

  /// Leaves out a test that earlier arms have settled, which strict checkers would call needless.
  void add_choice(part at, word form, std::size_t form_count, ref condition, std::vector<ref>& conditions) {
    if (ruled_out_.at(at.path, form)) {
      is_impossible_ = true;
    } else if (ruled_out_counts_.at(at.path, 0) + 1 < form_count) {
      choices_.emplace(conditions.emplace_back(condition), choice{at.path, form});
    }
  }

  void add_own_test(ref pattern, part at, std::vector<ref>& conditions) {
    type const matched = ir_.type_of(at.value);
    auto const add_either_way = [&](bool wanted, ref condition) {
      add_choice(at, wanted ? 1 : 0, 2, wanted ? condition : make_.negate(condition), conditions);
    };
    if (ir_.is<record_pattern>(pattern)) {
      symbol const record = ir_.as<record_pattern>(pattern).record, sum = sum_of(ir_, record);
      if (!present(sum)) return;
      ref const test = make_(is_type{at.value, record_instance(ir_, record, matched)}, type::boolean);
      add_choice(at, index_of(record), cases_.of(sum).size(), test, conditions);
    } else if (ir_.is<list_pattern>(pattern)) {
      auto const [items, rest] = ir_.as<list_pattern>(pattern);
      auto const count = static_cast<std::int32_t>(ir_[items].size());
      if (count == (present(rest) ? 1 : 0))
        return add_either_way(count == 0, make_.apply(op::list_is_empty, {at.value}, type::boolean));
      if (count == 0) return;
      conditions.push_back(
          make_.apply(present(rest) ? op::int32_ge : op::int32_eq, {length_of(at), make_.int32(count)}, type::boolean));
    } else if (ir_.is<null_literal, some_pattern>(pattern)) {
      add_either_way(ir_.is<null_literal>(pattern), make_(is_null{at.value}, type::boolean));
    } else if (ir_.is<boolean_literal>(pattern)) {
      add_either_way(is_boolean(ir_, pattern, true), at.value);
    } else if (is_constant(ir_, pattern)) {
      op const equals = ir_.is<int32_literal>(pattern)     ? op::int32_eq
                        : ir_.is<int64_literal>(pattern)   ? op::int64_eq
                        : ir_.is<float64_literal>(pattern) ? op::float64_eq
                                                           : op::string_eq;
      conditions.push_back(make_.apply(equals, {at.value, pattern}, type::boolean));
    }
  }

  // Bindings.

  void add_bindings(ref pattern, part at, std::vector<binding>& found) {
    std::size_t const before = found.size();
    bool const is_named = is_deep(pattern, at);
    if (is_named) {
      found.push_back({make_.fresh("part", ir_.type_of(at.value)), at.value, true});
      at.value = make_.read(found.back().variable);
    }
    symbol const variable = ir_.is<bind_pattern>(pattern) ? ir_.as<bind_pattern>(pattern).variable : symbol::none;
    if (reads_.at(variable) != 0) found.push_back({variable, at.value});
    for_parts(pattern, at, [&](ref inner, part within) { add_bindings(inner, within, found); });
    if (is_named && found.size() == before + 1) found.pop_back();
  }

  factory& make_;
  store& ir_;
  sum_cases& cases_;
  symbol_map<word> const& reads_;
  ref subject_;
  pair_map<word> paths_;
  word last_path_ = root;
  pair_map<bool> ruled_out_;                 ///< By path and form.
  pair_map<word> ruled_out_counts_;          ///< By path.
  std::unordered_map<ref, choice> choices_;  ///< Among the conditions of the latest arm.
  bool is_impossible_ = false;
};

}  // namespace tempest::detail
