// Gives each module the word that the names of its own functions end in, as in `global_init_shapes`.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include <tempest/passes/naming/naming.hpp>

namespace tempest::cpp {

/// Its last segment, after a number if an earlier module has that too. `module_tags` must have run.
inline std::string tag_of(store const& ir, symbol module) { return std::string(ir.attribute_of(module, "cpp.tag")); }

struct module_tags : pass {
  static constexpr std::string_view tag = "cpp_module_tags";
  using forbids = set<named>;
  using keeps = set<form>;

  static void run(lowering<module_tags>& make) {
    for (symbol const library : make.ir.libraries) {
      std::unordered_map<std::string, word> counts{{"init", 1}};
      for (symbol const module : make.ir.definition_of(library).members) {
        std::string_view const path = make.ir.name_of(module);
        std::string text(path.substr(path.rfind('/') + 1));
        std::ranges::replace_if(text, [](char letter) { return !ascii::is_alphanumeric(letter); }, '_');
        if (word const count = ++counts[text]; count > 1) text.insert(0, std::to_string(count) + '_');
        std::erase_if(make.ir.definition_of(module).attributes,
                      [&](attribute const& given) { return make.ir[given.key] == "cpp.tag"; });
        make.ir.add_attribute(module, "cpp.tag", path.empty() ? "init" : text);
      }
    }
  }
};

}  // namespace tempest::cpp
