// For `naming`: spells libraries, and the paths of their modules.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::detail {

/// Spellings are compared without their case, because they become files, and some file systems ignore it.
class path_namer {
 public:
  path_namer(store& ir, path_rules const& rules) : ir_(ir), rules_(rules) {}

  void name_libraries() {
    // No user can rename std, so it goes first and is never the one blamed.
    for (bool const wants_std : {true, false}) {
      for (symbol const library : ir_.libraries) {
        if ((ir_.name_of(library) == "std") == wants_std) name_library(library);
      }
    }
  }

  /// The last segments of the paths that are directly below a module's.
  std::vector<std::string> const& segments_below(symbol module) { return segments_below_[module]; }

 private:
  /// A module, or a path that only has modules below it.
  struct folder {
    symbol module = symbol::none;
    symbol place = symbol::none;  ///< The module, or else one below it.
    std::set<std::string_view> children;
    std::string spelling;
  };

  static std::string_view parent_of(std::string_view path) {
    std::size_t const slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
  }

  static std::string_view last_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

  void name_library(symbol library) {
    if (rules_.segment != nullptr) name_modules(library);
    if (rules_.library == nullptr) return;
    std::string const spelling = rules_.library(ir_, library);
    ir_.respell(library, ir_.names.intern(spelling));
    if (!claim(spellings_, spelling, library) || !claim(source_names_, ir_.name_of(library), library)) return;
    if (!rules_.is_dotted) return;
    for (symbol const module : ir_.definition_of(library).members) {
      if (!present(ir_[module].name)) continue;
      std::string dotted = spelling + '.' + std::string(ir_.spelling(module));
      std::ranges::replace(dotted, '/', '.');
      claim(spellings_, dotted, module);
    }
  }

  /// A library is published alone, so its spelling never yields to another's. Gives false after reporting that.
  bool claim(std::unordered_map<std::string, symbol>& holders, std::string_view spelling, symbol id) {
    auto const [held, is_new] = holders.try_emplace(fold_case(spelling), id);
    if (is_new) return true;
    ir_.problems.error("NameClash", {ir_[id].at},
                       described(id) + " clashes with " + described(held->second) +
                           " in the target language, where it is `" + std::string(spelling) + '`',
                       "rename one of them");
    return false;
  }

  std::string described(symbol id) const {
    std::string const quoted = '`' + std::string(ir_.name_of(id)) + '`';
    if (ir_[id].role == role::library) return "the library " + quoted;
    return "the module " + quoted + " of `" + std::string(ir_.name_of(ir_[id].owner)) + '`';
  }

  void name_modules(symbol library) {
    folders_.clear();
    for (symbol const module : ir_.definition_of(library).members) {
      std::string_view path = ir_.name_of(module);
      folders_[path].module = module;
      folders_[path].place = module;
      while (!path.empty() && folders_[parent_of(path)].children.insert(path).second) {
        path = parent_of(path);
        if (!present(folders_[path].place)) folders_[path].place = module;
      }
    }
    // A path sorts before those below it, so each is spelled by the time that its children need that.
    for (auto const& [path, each] : folders_) {
      if (present(each.module) && !path.empty()) ir_.respell(each.module, ir_.names.intern(each.spelling));
      name_children(library, each);
    }
  }

  /// One that the target leaves unchanged keeps its name first.
  void name_children(symbol library, folder const& parent) {
    std::map<std::string_view, std::string> segments;
    for (std::string_view const path : parent.children) {
      segments[path] = rules_.segment(ir_, {library, parent.spelling, last_of(path), present(folders_[path].module)});
    }
    std::unordered_map<std::string, std::string_view> holders;
    for (bool const wants_unchanged : {true, false}) {
      for (auto const& [path, segment] : segments) {
        if ((segment == last_of(path)) == wants_unchanged) holders.try_emplace(fold_case(segment), path);
      }
    }
    for (auto& [path, segment] : segments) {
      if (std::string_view const rival = holders[fold_case(segment)]; rival != path) {
        unsigned number = 2;
        while (!holders.try_emplace(fold_case(numbered(segment, number)), path).second) ++number;
        segment = numbered(segment, number);
        warn_of_number(path, rival, segment);
      }
      folders_[path].spelling = parent.spelling.empty() ? segment : parent.spelling + '/' + segment;
      if (present(parent.module)) segments_below_[parent.module].push_back(segment);
    }
  }

  void warn_of_number(std::string_view path, std::string_view rival, std::string const& segment) {
    ir_.problems.warn("NameClash", {ir_[folders_[path].place].at},
                      "the folder `" + std::string(path) + "` clashes with `" + std::string(rival) +
                          "` in the target language, so it becomes `" + segment + '`',
                      "rename one of them");
  }

  store& ir_;
  path_rules const& rules_;
  std::unordered_map<std::string, symbol> spellings_, source_names_;
  std::map<std::string_view, folder> folders_;  ///< Of one library, by their paths in the source.
  std::unordered_map<symbol, std::vector<std::string>> segments_below_;
};

}  // namespace tempest::detail
