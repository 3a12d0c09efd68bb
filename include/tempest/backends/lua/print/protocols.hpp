// What follows a type's members, to give it Lua's own operators and a debug form.
#pragma once

#include <algorithm>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/backends/lua/print/expressions.hpp>

namespace tempest::lua {

inline void translator::write_protocols(class_plan const& plan) {
  symbol const id = plan.nominal;
  auto const write_names = [&](std::span<symbol const> members) {
    write_table(members.size(), [&](std::size_t index) { string(ir.spelling(members[index])); }, mark::fill);
  };
  out.blank_lines();
  if (is_record(ir, id) && is_public(ir, id)) {
    fill("`temper`.define_record(");
    put(id, ", ");
    write_names(plan.fields);
    line(')');
  } else if (plan.has_debug_form) {
    put(id, ".__shown = ");
    write_names(plan.shown);
    line();
  }
  if (part_of(ir, id) == module_part::tests) return;
  write_comparison("`temper`.define_equality$(", plan.equality);
  write_comparison("`temper`.define_ordering$(", plan.ordering);
  write_twin_list(plan);
}

/// The type that the method takes goes in a function, as it may be declared later.
inline void translator::write_comparison(std::string_view opening, symbol method) {
  if (!present(method)) return;
  symbol const owner = ir[method].owner;
  type const taken = ir.types.non_null(ir.types.argument(ir[method].type));
  type_shape const& shape = ir[taken];
  bool const is_object = shape.kind == type_kind::nominal && !ir[shape.declared].is(flags::connected | flags::enum_);
  if (!is_object && taken != type::any && shape.kind != type_kind::parameter) return;
  fill(opening);
  put(owner, ',', mark::gap);
  string(ir.spelling(method));
  if (shape.kind == type_kind::parameter) {
    fill("$,getmetatable");
  } else if (taken == type::any) {
    fill("$,function() return `temper`.AnyValue end");
  } else if (shape.declared != owner) {
    put(',', mark::gap, "function() return ", shape.declared, " end");
  }
  fill("$)");
  line();
}

/// A twin is the next member of its kind after its entry.
inline void translator::write_twin_list(class_plan const& plan) {
  symbol entry = symbol::none;
  for (symbol const member : plan.members) {
    if (ir[member].is(lists_twin)) entry = member;
    if (!present(entry) || !ir[member].is(trait::unguarded)) continue;
    fill("`temper`.unchecked[");
    put(plan.nominal, table_of_members(ir[entry].role), '.', ir.spelling(entry), "] =", mark::open, mark::gap);
    line(plan.nominal, ".methods.", ir.spelling(member), mark::close);
    entry = symbol::none;
  }
}

/// Once all the cases are declared.
inline void translator::write_cases(symbol id) {
  if (!ir[id].is(flags::sealed | flags::sum) || !is_public(ir, id) || ir[id].is(flags::connected)) return;
  std::vector<symbol> cases;
  std::ranges::copy_if(plans_.cases.of(id), std::back_inserter(cases),
                       [&](symbol each) { return file_.declares(each) && !ir[each].is(flags::connected); });
  if (cases.empty()) return;
  out.blank_lines();
  put(id, ".__cases = ");
  write_table(cases.size(), [&](std::size_t index) { put(cases[index]); }, mark::fill);
  line();
}

}  // namespace tempest::lua
