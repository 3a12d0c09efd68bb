// Marks the modules whose paths are also namespaces, which in F# no module may be.
//
//     the modules ``, `shapes`, `shapes/round` and `text`   =>   `` and `shapes` have the trait `is_namespace`
#pragma once

#include <string_view>
#include <unordered_set>

#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::fsharp {

struct namespaces : pass {
  static constexpr std::string_view tag = "fsharp_namespaces";
  using keeps = set<form>;

  static void run(lowering<namespaces>& make) {
    for (symbol const library : make.ir.libraries) mark_modules(make.ir, library);
  }

 private:
  static void mark_modules(store& ir, symbol library) {
    std::unordered_set<std::string_view> parents{""};
    for (symbol const module : ir.definition_of(library).members) {
      std::string_view const path = ir.name_of(module);
      for (std::size_t end = path.find('/'); end != std::string_view::npos; end = path.find('/', end + 1)) {
        parents.insert(path.substr(0, end));
      }
    }
    for (symbol const module : ir.definition_of(library).members) {
      if (parents.contains(ir.name_of(module))) ir[module].traits.insert(is_namespace);
    }
  }
};

}  // namespace tempest::fsharp
