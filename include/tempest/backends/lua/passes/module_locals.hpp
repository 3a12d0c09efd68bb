// Chooses where each file keeps the declarations of its module: in a local, in a table, or both.
//
//     let helper();  export let run();  export class Point
//  => `helper` is `kept_local`, `run` is `published`, and `Point` is both
//
// Types and private names are locals, as far as Lua's limits allow. Inlined host code sees every declaration that can
// be one. What the tests use of a module is published to them.
#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/host_calls.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

// A function has at most 200 locals, and on 5.1 and LuaJIT 60 upvalues. These are the shares of a module's declarations
// and imports. The profile's `limits` has those of a function's variables.
inline constexpr word max_module_locals = 72, max_module_upvalues = 28;

class local_chooser {
 public:
  local_chooser(store& ir, target_rules const& rules) : ir_(ir), rules_(rules), references_(ir) {}

  void choose_for_module(symbol module) {
    module_ = module;
    std::vector<symbol> imports = ir_.definition_of(module).imports;
    if (!has_tests_part(ir_, module)) return choose_for_file(module_part::product, imports);
    module_references const tested = references_.of_module(module, module_part::tests);
    for (symbol const id : tested.own) ir_[id].traits.insert(published);
    choose_for_file(module_part::product, imports);
    imports.push_back(module);
    imports.insert(imports.end(), tested.modules.begin(), tested.modules.end());
    choose_for_file(module_part::tests, imports);
  }

 private:
  void choose_for_file(module_part part, std::span<symbol const> imports) {
    part_ = part;
    std::vector<symbol> members = ir_.definition_of(module_).members;
    std::erase_if(members, [&](symbol id) { return part_of(ir_, id) != part || is_written_in_line(ir_, id); });
    bool const has_host = std::ranges::any_of(members, [&](symbol id) {
      return ir_[id].is(flags::connected) && ir_[id].role != role::variable && host_pattern(ir_, id, rules_.id).empty();
    });

    std::vector<symbol> locals = bind_imports(imports);
    for (symbol const id : members) {
      if (ir_[id].is(flags::exported)) ir_[id].traits.insert(published);
      if (!suits_local(id, has_host)) continue;
      ir_[id].traits.insert(kept_local);
      locals.push_back(id);
    }
    if (locals.size() > max_module_upvalues) thin_out(locals, members);
  }

  /// Gives the imported modules that are locals: all of them or none.
  std::vector<symbol> bind_imports(std::span<symbol const> imports) {
    std::vector<symbol> distinct;
    bound_imports_.clear();
    for (symbol const other : imports) {
      if (bound_imports_.insert(other)) distinct.push_back(other);
    }
    if (distinct.size() <= max_module_upvalues) return distinct;
    ir_[module_].traits.insert(has_import_table(part_));
    bound_imports_.clear();
    return {};
  }

  bool suits_local(symbol id, bool has_host) const {
    declaration const& declared = ir_[id];
    if (declared.role == role::test || is_listed(rules_.naming.reserved.local, ir_.spelling(id))) return false;
    if (declared.is(published) && declared.is(flags::mutable_)) return false;  // Other files must see it change.
    if (has_host) return true;
    return !declared.is(flags::keep) &&
           (!declared.is(published) || is_nominal(declared.role) || declared.is(trait::unguarded));
  }

  /// Keeps within the limits for the file, and for each of its functions.
  void thin_out(std::vector<symbol>& locals, std::span<symbol const> members) {
    std::vector<std::vector<symbol>> by_function;
    for (symbol const member : members) {
      for_declarations(ir_, member, [&](symbol id) { by_function.push_back(survey(id, ir_.definition_of(id).body)); });
    }
    for (ref const step : tempest::detail::statements_of(ir_, ir_.definition_of(module_).body)) {
      if (ir_.has(step, effects::closes) && part_of(ir_, step) == part_)
        by_function.push_back(survey(symbol::none, step));
    }
    keep_best(locals, max_module_locals);
    for (std::vector<symbol>& used : by_function) keep_best(used, max_module_upvalues);
  }

  /// Lists the locals that a declaration or a top-level statement uses, and counts its mentions of them.
  std::vector<symbol> survey(symbol owner, ref body) {
    std::vector<symbol> used;
    listed_.clear();
    auto const note = [&](symbol id) {
      symbol const local = local_for(id);
      if (!present(local)) return;
      ++mentions_[local];
      if (listed_.insert(local)) used.push_back(local);
    };
    note(owner);
    walk(ir_, body, search::everything(), [&](ref node) {
      if (ir_.is<get, assign, call, function_ref, new_>(node)) note(first_symbol(ir_, node));
      if (ir_.is<call_method>(node) && may_skip_index(ir_, ir_.as<call_method>(node).member)) {
        note(ir_.as<call_method>(node).member);
      }
      if (is_operation(ir_, node, op::enum_case)) note(ir_[ir_.type_of(node)].declared);
      if (ir_.is<is_type>(node)) note(ir_[ir_.as<is_type>(node).target].declared);
    });
    return used;
  }

  /// The local through which the file reaches a symbol, or none.
  symbol local_for(symbol id) const {
    if (!present(ir_[id].owner)) return symbol::none;
    if (is_nominal(ir_[ir_[id].owner].role)) id = ir_[id].owner;
    symbol const home = ir_[id].owner;
    if (home == module_ && part_of(ir_, id) == part_) return ir_[id].is(kept_local) ? id : symbol::none;
    return bound_imports_.contains(home) ? home : symbol::none;
  }

  /// Leaves at most `count` of the group as locals: imports, then what host code needs, then what is mentioned most.
  void keep_best(std::vector<symbol>& group, word count) {
    auto const is_import = [&](symbol id) { return ir_[id].role == role::module; };
    std::erase_if(group, [&](symbol id) { return !is_import(id) && !ir_[id].is(kept_local); });
    if (group.size() <= count) return;
    auto const rank = [&](symbol id) {
      return std::tuple(is_import(id), ir_[id].is(flags::keep), mentions_.at(id), id);
    };
    std::ranges::sort(group, [&](symbol left, symbol right) { return rank(right) < rank(left); });
    for (symbol const id : std::span(group).subspan(count)) ir_[id].traits.erase(kept_local);
  }

  store& ir_;
  target_rules const& rules_;
  reference_finder references_;
  symbol module_ = symbol::none;
  module_part part_ = module_part::product;
  id_marks<symbol> bound_imports_, listed_;
  symbol_map<word> mentions_;
};

struct module_locals : pass {
  static constexpr std::string_view tag = "lua_module_locals";
  using needs = set<named, statement_form>;

  static void run(lowering<module_locals>& make) {
    local_chooser chooser(make.ir, make.rules);
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) chooser.choose_for_module(module);
    }
  }
};

}  // namespace tempest::lua
