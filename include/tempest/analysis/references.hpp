// What a module needs from other modules and from the runtime, and what a library needs from other libraries.
#pragma once

#include <algorithm>
#include <bitset>
#include <span>
#include <unordered_set>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/module_parts.hpp>

namespace tempest {

/// Whether the module has a test, or a declaration that only tests use.
inline bool has_tests_part(store const& ir, symbol module) {
  return std::ranges::any_of(ir.definition_of(module).members,
                             [&](symbol member) { return part_of(ir, member) == module_part::tests; });
}

struct module_references {
  /// The functions, variables and types of other modules, in order of first use. A member counts as its type.
  std::vector<symbol> foreign;
  std::vector<symbol> modules;  ///< The owners of those.
  std::vector<symbol> own;      ///< For the tests, what they use of the same module's product.
  std::bitset<op_count> ops;
  std::bitset<index_of(type_kind::parameter) + 1> type_kinds;
  kind_mask kinds;

  bool uses(op id) const { return ops[index_of(id)]; }
  bool uses(type_kind kind) const { return type_kinds[index_of(kind)]; }
};

/// Both in the order of `store::libraries`. They hold what is used or imported directly.
struct library_references {
  std::vector<symbol> product;
  std::vector<symbol> only_tests;
};

/// Keep one for a whole program: then each answer costs one walk of what it is about.
class reference_finder {
 public:
  explicit reference_finder(store const& ir) : ir_(ir) {}

  /// The type of every node counts, whether or not the translator writes it.
  module_references of_module(symbol module, module_part part) {
    found_ = {};
    module_ = module;
    part_ = part;
    symbols_.clear();
    types_.clear();
    definition const& defined = ir_.definition_of(module);
    for (symbol const member : defined.members) {
      if (part_of(ir_, member) != part) continue;
      for_declarations(ir_, member, [&](symbol id) {
        note_signature(id);
        note_tree(ir_.definition_of(id).body);
      });
    }
    if (present(defined.body)) {
      ir_.for_children(defined.body, [&](ref statement) {
        if (part_of(ir_, statement) == part) note_tree(statement);
      });
    }
    return std::move(found_);
  }

  /// The product also needs what its modules import, unless only tests use that library.
  library_references of_library(symbol library) {
    std::span<symbol const> const earlier(ir_.libraries.begin(), std::ranges::find(ir_.libraries, library));
    auto const& modules = ir_.definition_of(library).members;
    std::unordered_set<symbol> imported;
    for (symbol const module : modules) {
      for (symbol const other : ir_.definition_of(module).imports) imported.insert(ir_[other].owner);
    }
    // Whether the product uses a library that it imports matters only if the tests use that library too.
    std::unordered_set<symbol> const tested =
        libraries_used(library, module_part::tests, {earlier.begin(), earlier.end()});
    std::unordered_set<symbol> in_doubt;
    for (symbol const other : earlier) {
      if (tested.contains(other) || !imported.contains(other)) in_doubt.insert(other);
    }
    std::unordered_set<symbol> const used = libraries_used(library, module_part::product, std::move(in_doubt));
    library_references needs;
    for (symbol const other : earlier) {
      if (tested.contains(other) && !used.contains(other)) {
        needs.only_tests.push_back(other);
      } else if (used.contains(other) || imported.contains(other)) {
        needs.product.push_back(other);
      }
    }
    return needs;
  }

 private:
  /// Those of `wanted` that this part of a library uses. It reads no further once it has found them all.
  std::unordered_set<symbol> libraries_used(symbol library, module_part part, std::unordered_set<symbol> wanted) {
    std::unordered_set<symbol> found;
    for (symbol const module : ir_.definition_of(library).members) {
      if (wanted.empty()) break;
      for (symbol const other : of_module(module, part).modules) {
        if (wanted.erase(ir_[other].owner) != 0) found.insert(ir_[other].owner);
      }
    }
    return found;
  }

  void note(symbol id) {
    symbol const owner = ir_[id].owner;
    if (!present(owner) || ir_[id].role == role::type_parameter || !symbols_.insert(id)) return;
    if (ir_[owner].role != role::module) {
      note(owner);
    } else if (owner != module_) {
      found_.foreign.push_back(id);
      if (symbols_.insert(owner)) found_.modules.push_back(owner);
    } else if (part_ == module_part::tests && part_of(ir_, id) == module_part::product) {
      found_.own.push_back(id);
    }
  }

  void note(type whole) {
    for_new_types(ir_, whole, types_, [&](type_shape const& shape) {
      found_.type_kinds[index_of(shape.kind)] = true;
      if (shape.kind == type_kind::nominal) note(shape.declared);
    });
  }

  void note_signature(symbol id) {
    for_signature_types(ir_, id, [&](type written) { note(written); });
  }

  void note_tree(ref root) {
    walk(ir_, root, search::everything(), [&](ref node) {
      found_.kinds[ir_.kind_id(node)] = true;
      if (ir_.is<operation>(node)) found_.ops[index_of(ir_.as<operation>(node).id)] = true;
      bool const binds = ir_.kind_of(node).binds;
      for_mentions(
          ir_, node, [&](symbol id) { binds ? note_signature(id) : note(id); }, [&](type whole) { note(whole); });
    });
  }

  store const& ir_;
  id_marks<symbol> symbols_;
  id_marks<type> types_;
  module_references found_;
  symbol module_ = symbol::none;
  module_part part_ = module_part::product;
};

}  // namespace tempest
