// For a target that lacks Bytes, or the bits of floats: each operation becomes a call of a function that does it with
// lists and arithmetic. A module gets its own copy of those, from `ir/supplied/code/`.
//
//     let first(data: Bytes): Int32 { bytes_get32(data, 0, true) }
//  => let first(data: List<Int32>): Int32 { bytesGet32(data, 0, true) }
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/supplied_code.hpp>
#include <tempest/passes/rewriting/type_replacement.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// The file has a function with the name of each operation of the group.
inline void call_supplied_functions(store& ir, op_group group, std::string_view file) {
  std::unordered_map<symbol, std::unordered_map<op, symbol>> functions;
  std::vector<symbol> users;
  for_declarations(ir, [&](symbol owner) {
    walk(ir, ir.definition_of(owner).body, search::for_optional_operations(), [&](ref node) {
      if (!ir.is<operation>(node) || group_of(ir.as<operation>(node).id) != group) return;
      if (functions.try_emplace(ir.enclosing(owner, role::module)).second)
        users.push_back(ir.enclosing(owner, role::module));
    });
  });
  for (symbol const module : users) {
    std::size_t const first = ir.definition_of(module).members.size();
    add_supplied_code(ir, module, file);
    for (symbol const added : std::span(ir.definition_of(module).members).subspan(first)) {
      ir[added].flags = ir[added].flags | flags::synthetic;
      if (std::optional<op> const id = op_named(ir.name_of(added))) functions[module][*id] = added;
    }
  }
  node_factory make(ir);
  rewrite_operations(make, group, [&](symbol module, operation node, ref whole) {
    return make(call{functions[module].at(node.id), node.operands}, ir.type_of(whole));
  });
}

}  // namespace detail

struct absent_bytes : pass {
  static constexpr std::string_view tag = "absent_bytes";
  using forbids = set<named>;
  using adds = set<for_range>;

  static bool has_work(store const& ir, target_rules const& rules) {
    return may_have_types(ir, bytes_kinds & ~rules.own.types);
  }

  static void run(lowering<absent_bytes>& make) {
    store& ir = make.ir;
    detail::call_supplied_functions(ir, op_group::bytes, "bytes.tmpl");
    auto const on_type = [&](type old, type rebuilt) {
      if (old != type::bytes && old != type::bytes_builder) return rebuilt;
      return ir.types.core(old == type::bytes ? type_kind::list : type_kind::list_builder, {type::int32});
    };
    type_replacement(make, on_type, [](ref /*old*/, ref node) { return node; }).run();
  }
};

struct absent_float_bits : pass {
  static constexpr std::string_view tag = "absent_float_bits";
  using forbids = set<named>;

  static bool has_work(store const& ir, target_rules const& rules) {
    return !rules.own.float_bits && ir.may_have(op_group::float_bits);
  }

  static void run(lowering<absent_float_bits>& make) {
    detail::call_supplied_functions(make.ir, op_group::float_bits, "floats.tmpl");
  }
};

}  // namespace tempest
