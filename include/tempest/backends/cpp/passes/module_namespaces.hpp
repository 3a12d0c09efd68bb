// Names each module's own namespace, and the exports that have a shorter name there than in their library's.
//
//     export let parse(...)      (in the modules `json` and `text/csv`)
//  => the namespaces `json` and `text csv`, in which `json_parse` and `text_csv_parse` are both `parse`
//
// A namespace that would meet another name of its library, or hide one from outside, gains `_`.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <unordered_set>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/tables/imports.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::cpp {

namespace detail {

class namespace_namer {
 public:
  namespace_namer(store& ir, symbol library) : ir_(ir) {
    taken_.emplace(ir.spelling(library));
    for (symbol const seen : libraries_seen_by(ir, library)) taken_.emplace(ir.spelling(seen));
    for (symbol const module : ir.definition_of(library).members) {
      std::vector<std::string> words;
      module_words(ir, module, words);
      taken_.insert(words.begin(), words.end());
      for (symbol const id : ir.definition_of(module).members) add_declaration(id);
    }
  }

  void name_module(symbol module) {
    std::string source_path, spelled_path;
    for (std::string_view const segment : path_of(ir_, module)) {
      std::string const parent = spelled_path;
      auto const [known, is_new] = paths_.try_emplace((source_path += '/') += segment);
      if (is_new) known->second = free_path(parent.empty() ? parent : parent + ' ', segment);
      spelled_path = known->second;
    }
    if (!spelled_path.empty()) ir_.add_attribute(module, namespace_key, spelled_path);
  }

 private:
  static bool is_reserved(std::string_view text) {
    return is_listed(keywords, text) || is_listed(macros_and_runtime_names, text);
  }

  void add_declaration(symbol id) {
    std::string own(ir_.name_of(id));
    std::string const spelling(ir_.spelling(id));
    taken_.insert(spelling);
    if (ir_[id].role == role::variable) taken_.insert(derived_spelling(ir_, names, value_name, id));
    if (!is_public(ir_, id) || spelling.find('_' + own) == std::string::npos) return;
    auto const has_name = [&](symbol other) { return other != id && ir_.name_of(other) == own; };
    while (is_reserved(own) ||
           (own.ends_with('_') && std::ranges::any_of(ir_.definition_of(ir_[id].owner).members, has_name))) {
      own += '_';
    }
    taken_.insert(own);
    ir_.add_attribute(id, short_name_key, own);
  }

  std::string free_path(std::string const& start, std::string_view segment) {
    std::string text = to_identifier(segment, letter_case::snake);
    while (text.empty() || is_reserved(text) || taken_.contains(text) || !spelled_paths_.insert(start + text).second) {
      text += '_';
    }
    return start + text;
  }

  store& ir_;
  std::unordered_set<std::string> taken_, spelled_paths_;
  std::map<std::string, std::string> paths_;  ///< From the source's to the namespaces'.
};

}  // namespace detail

struct module_namespaces : pass {
  static constexpr std::string_view tag = "cpp_module_namespaces";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<module_namespaces>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      auto const& modules = ir.definition_of(library).members;
      if (std::ranges::none_of(modules, [&](symbol module) { return present(ir[module].name); })) continue;
      detail::namespace_namer namer(ir, library);
      for (symbol const module : modules) namer.name_module(module);
    }
  }
};

}  // namespace tempest::cpp
