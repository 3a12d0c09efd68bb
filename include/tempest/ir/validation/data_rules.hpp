// What the flags `sum`, `record`, `tuple` and `wrapper` promise to back ends.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// Whether all that the constructor does is to give each field the parameter in its place.
inline bool takes_each_field(store const& ir, symbol constructor, std::span<symbol const> fields) {
  definition const& parts = ir.definition_of(constructor);
  if (!ir.is<block>(parts.body) || ir[ir[constructor].type].bubbles != 0) return false;
  auto const steps = ir[ir.as<block>(parts.body).statements];
  if (steps.size() != 1 || !ir.is<construct>(steps.front())) return false;
  auto const values = ir[ir.as<construct>(steps.front()).values];
  auto const parameters = ir[parts.parameters];
  return parameters.size() == fields.size() &&
         std::equal(values.begin(), values.end(), parameters.begin(), parameters.end(), [&ir](ref value, symbol given) {
           return is_read_of(ir, value, given) && !ir[given].is(flags::optional);
         });
}

/// The rule that a record breaks, or null.
inline char const* broken_record_rule(store const& ir, symbol record) {
  definition const& parts = ir.definition_of(record);
  std::vector<symbol> const fields = fields_of(ir, record);
  auto const is_plain = [&ir](symbol member) {
    return (ir[member].role == role::field || ir[member].role == role::constructor) &&
           !ir[member].is(flags::mutable_ | flags::private_ | flags::protected_);
  };
  if (!std::all_of(parts.members.begin(), parts.members.end(), is_plain)) {
    return "a record has only immutable fields and a constructor, all public";
  }
  if (!takes_each_field(ir, own_member(ir, record, role::constructor), fields)) {
    return "a record's constructor only takes each field, in order";
  }
  if (ir[record].is(flags::value) && present(parts.supertypes)) return "a case of a sum is not a value record";
  auto const is_array = [&ir](symbol field) { return ir.types.kind(ir[field].type) == type_kind::array; };
  if (std::ranges::any_of(fields, is_array)) return "an array can change, so a record holds none";
  if (ir[record].is(flags::wrapper) && (fields.size() != 1 || ir[record].is(flags::tuple))) {
    return "a wrapper has one field, and is no tuple";
  }
  auto const parameters = ir[parts.type_parameters];
  auto const is_typed_by = [&ir](symbol field, symbol parameter) { return ir[field].type == ir[parameter].type; };
  if (ir[record].is(flags::tuple) && (fields.size() < 2 || !std::equal(fields.begin(), fields.end(), parameters.begin(),
                                                                       parameters.end(), is_typed_by))) {
    return "a tuple has two or more fields, whose types are its type parameters in order";
  }
  if (!present(parts.supertypes)) return nullptr;
  symbol const sum = sum_of(ir, record);
  if (ir[parts.supertypes].size() != 1 || !present(sum) || ir[record].is(flags::tuple | flags::wrapper)) {
    return "a record extends at most one sum, and a tuple or wrapper none";
  }
  if (ir[ir[parts.supertypes].front()].arguments != ir[ir[record].type].arguments) {
    return "a case gives its sum its own type parameters, in order";
  }
  return ir[record].is(flags::exported) == ir[sum].is(flags::exported) ? nullptr
                                                                       : "a case is exported just if its sum is";
}

/// Whether a value record is among the value records, nullable or not, that it holds by way of each other.
inline bool holds_itself(context& check, symbol record) {
  store const& ir = check.ir;
  std::vector<symbol> pending{record};
  while (!pending.empty()) {
    std::vector<symbol> const fields = fields_of(ir, pending.back());
    pending.pop_back();
    for (symbol const field : fields) {
      if (check[field].is_broken) continue;
      symbol const held = ir[ir.types.non_null(ir[field].type)].declared;
      if (held == record) return true;
      bool const is_new = ir[held].is(flags::value) && std::exchange(check[held].holder, record) != record;
      if (is_new) pending.push_back(held);
    }
  }
  return false;
}

/// The rule that a declaration breaks, or null.
inline char const* broken_data_rule(context& check, symbol declared) {
  store const& ir = check.ir;
  definition const& parts = ir.definition_of(declared);
  if (!is_data(ir, declared) || ir[declared].is(flags::connected)) {
    return "only an interface is a sum, only a class is a record, and neither is connected";
  }
  if (is_record(ir, declared)) {
    if (ir[declared].is(flags::value) && (present(parts.type_parameters) || holds_itself(check, declared))) {
      return "a value record is not generic, and holds one of its own type only within a collection or a class";
    }
    return ir[declared].is(flags::sum) ? "a record is not a sum" : broken_record_rule(ir, declared);
  }
  bool const is_bare = parts.members.empty() && !present(parts.supertypes) && ir[declared].is(flags::sealed) &&
                       !ir[declared].is(flags::record | flags::tuple | flags::wrapper | flags::value);
  if (!is_bare) return "a sum is a sealed interface with no members and no supertypes";
  return check.cases.of(declared).empty() ? "a sum has at least one case" : nullptr;
}

/// Every declaration has been checked by itself. Patterns over a type that this leaves broken are not checked.
inline void check_data(context& check, symbol declared) {
  store const& ir = check.ir;
  char const* rule = nullptr;
  if (ir[declared].is(flags::sum | flags::record | flags::tuple | flags::wrapper | flags::value)) {
    rule = broken_data_rule(check, declared);
    for (symbol const member : ir.definition_of(declared).members) {
      check[declared].is_broken = check[declared].is_broken || check[member].is_broken;
    }
  } else if (is_nominal(ir[declared].role)) {
    for (type const above : ir[ir.definition_of(declared).supertypes]) {
      if (is_sum(ir, ir[above].declared)) rule = "only a record can be a case of a sum";
    }
  }
  if (rule == nullptr) return;
  check.enter(declared);
  check.report("InvalidData", "`{}` breaks a rule: {}", {declared, rule});
  check[declared].is_broken = true;
}

}  // namespace tempest::detail::validation
