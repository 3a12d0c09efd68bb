// What the libraries that share a bundle use of std and of the runtime.
//
// std goes by whole modules, since host code may need any export of one: a JSON producer, say, to call an encoder.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/emit/library_plan.hpp>

namespace tempest {

namespace detail {

inline void add_runtime_parts(runtime_parts& parts, module_references const& used) {
  auto const add_for_types = [&](runtime_part part, std::initializer_list<type_kind> kinds) {
    if (std::ranges::any_of(kinds, [&](type_kind kind) { return used.uses(kind); })) parts.add(part);
  };
  add_for_types(runtime_part::async, {type_kind::promise, type_kind::promise_builder});
  add_for_types(runtime_part::bytes, {type_kind::bytes, type_kind::bytes_builder});
  add_for_types(runtime_part::dates, {type_kind::date});
  add_for_types(runtime_part::generators, {type_kind::generator, type_kind::safe_generator, type_kind::generator_result,
                                           type_kind::value_result, type_kind::done_result});
  add_for_types(runtime_part::net, {type_kind::http_reply});
  for (word index = 0; index < source_op_count; ++index) {
    op const id{index};
    if (!used.uses(id)) continue;
    if (is_on_promises(id)) parts.add(runtime_part::async);
    if (group_of(id) == op_group::float_bits) parts.add(runtime_part::float_bits);
    if (group_of(id) == op_group::process) parts.add(runtime_part::process);
  }
}

}  // namespace detail

/// A library with host code gets the whole runtime, as that code may use any of it.
inline bundle_contents contents_of_bundle(store const& ir, reference_finder& references, bundle_site const& site) {
  bundle_contents found;
  std::vector<symbol> pending;
  id_marks<symbol> reached;
  auto const reach = [&](std::vector<symbol> const& modules) {
    for (symbol const module : modules) {
      if (reached.insert(module)) pending.push_back(module);
    }
  };
  auto const add_uses = [&](symbol module, module_part part) {
    module_references const used = references.of_module(module, part);
    detail::add_runtime_parts(found.parts, used);
    reach(used.modules);
  };
  for (symbol const library : site.sharers) reach(ir.definition_of(library).members);
  while (!pending.empty()) {
    symbol const module = pending.back();
    pending.pop_back();
    reach(ir.definition_of(module).imports);
    add_uses(module, module_part::product);
    if (is_std(ir, ir[module].owner)) continue;
    if (!host_files_of(ir, module, "").empty()) found.parts = runtime_parts::all();
    if (!has_tests_part(ir, module)) continue;
    found.parts.add(runtime_part::tests);
    add_uses(module, module_part::tests);
  }
  for (symbol const module : ir.definition_of(site.std_library).members) {
    if (reached.contains(module)) found.std_modules.push_back(module);
  }
  return found;
}

}  // namespace tempest
