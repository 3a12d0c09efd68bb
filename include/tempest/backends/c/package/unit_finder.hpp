// Plans a compiled file. It gets whatever its roots reach, so that no compiler finds anything unused.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <tempest/backends/c/package/texts.hpp>
#include <tempest/backends/c/package/unit.hpp>
#include <tempest/backends/c/passes/kinds.hpp>
#include <tempest/ir/accessors.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::c {

class unit_finder {
 public:
  /// It stays within `library`, unless that is none.
  unit_finder(store const& ir, symbol library) : ir_(ir), library_(library) {}

  void add_root(symbol root) {
    reach(root, defined);
    while (!pending_.empty()) {
      symbol const next = pending_.back();
      pending_.pop_back();
      if (is_nominal(ir_[next].role)) {
        visit_type(next);
      } else {
        visit_function(next);
      }
    }
  }

  void add_linked(symbol library) {
    for_declarations(ir_, library, [&](symbol id) {
      if (ir_[id].is(linked)) add_root(id);
    });
  }

  /// What has been reached since the last call. A later unit continues the earlier ones, and repeats none of their
  /// texts.
  unit take_unit() {
    unit found;
    auto const collect = [&](symbol id) {
      auto const fresh = static_cast<std::uint8_t>(uses_.at(id) & ~taken_.at(id));
      if (fresh == 0) return;
      taken_[id] = uses_.at(id);
      if ((fresh & laid_out) != 0) found.layouts.push_back(id);
      if ((fresh & instanced) != 0) found.instances.push_back(id);
      if ((fresh & defined) == 0) return;
      role const kind = ir_[id].role;
      if (is_nominal(kind)) return found.descriptors.push_back(id);
      if (kind == role::variable) return found.variables.push_back(id);
      bool const is_hosted = !present(ir_.definition_of(id).body) && !native::is_slot(ir_, id);
      if (!is_hosted) found.functions.push_back(id);
    };
    if (present(library_)) {
      for_declarations(ir_, library_, collect);
    } else {
      for_declarations(ir_, collect);
    }
    for (symbol const function : found.functions) {
      auto const [first, count] = literals_of_.at(function);
      for (name const text : std::span(literals_).subspan(first, count)) {
        if (named_texts_.insert(text)) found.texts.push_back({text, text_namer_.name_text(ir_[text])});
      }
    }
    return found;
  }

 private:
  /// A part of `literals_`.
  struct literal_run {
    word first = 0, count = 0;
  };

  static constexpr std::uint8_t defined = 1, laid_out = 2, instanced = 4;

  void reach(symbol id, std::uint8_t use) {
    if ((uses_.at(id) & use) != 0 || (present(library_) && ir_.enclosing(id, role::library) != library_)) return;
    if (is_enum(ir_, id) || is_enum_case(ir_, id)) return;
    uses_[id] |= use;
    if (use == defined) pending_.push_back(id);
  }

  void reach_descriptor(type of) {
    if (ir_.types.kind(of) == type_kind::nominal) reach(ir_[of].declared, defined);
  }

  void visit_type(symbol nominal) {
    reach(nominal, laid_out);
    for (ref const table : native::tables_of(ir_, nominal)) {
      auto const [interface, functions] = ir_.as<native::method_table>(table);
      reach_descriptor(interface);
      for (symbol const function : ir_[functions]) reach(function, defined);
    }
  }

  void visit_function(symbol function) {
    if (native::is_slot(ir_, function)) reach(ir_[function].owner, defined);
    word const first_literal = count_of(literals_);
    walk(ir_, ir_.definition_of(function).body, search::everything(), [&](ref node) {
      switch (ir_.kind_id(node)) {
        case id_of<string_literal>: return literals_.push_back(ir_.as<string_literal>(node).value);
        case id_of<get>:
        case id_of<assign>:
        case id_of<native::initialize>:
        case id_of<native::direct_call>:
          if (symbol const used = first_symbol(ir_, node); !is_local_value(ir_[used].role)) reach(used, defined);
          return;
        case id_of<get_field>:
        case id_of<set_field>: return reach(ir_[field<"field", get_field, set_field>(ir_, node)].owner, laid_out);
        case id_of<construct>:
          return reach(ir_[function].owner, ir_[ir_[function].owner].is(native::as_struct) ? laid_out : defined);
        case id_of<native::convert>:
          if (type const from = ir_.type_of(ir_.as<native::convert>(node).value); native::is_boxed_by_copy(ir_, from))
            reach_descriptor(from);
          return;
        case id_of<native::descriptor>: return reach_descriptor(ir_.as<native::descriptor>(node).of);
        case id_of<native::only_instance>:
          reach(ir_[ir_.type_of(node)].declared, instanced);
          return reach_descriptor(ir_.type_of(node));
        default: return;
      }
    });
    literals_of_[function] = {first_literal, count_of(literals_) - first_literal};
  }

  store const& ir_;
  symbol library_;
  symbol_map<std::uint8_t> uses_, taken_;
  std::vector<symbol> pending_;
  std::vector<name> literals_;  ///< The string literals of the functions that have been visited.
  symbol_map<literal_run> literals_of_;
  id_marks<name> named_texts_;
  text_namer text_namer_;
};

}  // namespace tempest::c
