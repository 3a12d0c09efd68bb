// The names under which a work root publishes its runtime and std. Any of its configs may give them, for all.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/support/spelling.hpp>
#include <tempest/temper/messages.hpp>

namespace tempest::temper::detail {

/// `key` is as in `py.runtimeName`.
constexpr bool is_shared_name(std::string_view key) {
  return key.ends_with(".runtimeName") || key.ends_with(".stdName");
}

struct shared_name {
  std::string key, value;
  span where;

  std::string target() const { return key.substr(0, key.find('.')); }
};

class shared_names {
 public:
  void add(shared_name const& given, std::string_view library, diagnostics& problems) {
    for (auto const& [earlier, giver] : names_) {
      if (earlier.key == given.key && earlier.value == given.value) return;
      if (earlier.key == given.key) {
        return problems.error("BadConfig", given.where,
                              formatted("{} has set {} to {}", ticked(giver), ticked(given.key), ticked(earlier.value)),
                              "libraries that are built together share one runtime and std; name each in one config");
      }
      if (earlier.target() == given.target() && is_same_package(earlier.value, given.value)) {
        return problems.error("BadConfig", given.where, "the runtime and std are two packages, and need two names");
      }
    }
    names_.emplace_back(given, library);
  }

  /// Reports each name that this library's package has too.
  void refuse_namesake(std::string_view library, std::span<std::pair<std::string, std::string> const> attributes,
                       diagnostics& problems) const {
    if (library == "std") return;
    auto const setting = [&](std::string const& key, std::string_view fallback) {
      auto const found = std::ranges::find(attributes, key, &std::pair<std::string, std::string>::first);
      return std::string(found == attributes.end() ? fallback : found->second);
    };
    for (auto const& [each, giver] : names_) {
      std::string const target = each.target();
      char const* const naming_key = target == "csharp" ? ".rootNamespace" : target == "go" ? ".module" : ".name";
      std::string own = setting(target + naming_key, library);
      if (target == "java")
        own = setting("java.group", setting("java.package", own)) + ':' + setting("java.artifact", own);
      if (!is_same_package(own, each.value)) continue;
      problems.error("BadConfig", each.where, formatted("the library {} has this name", ticked(library)));
    }
  }

  bool names_std() const {
    return std::ranges::any_of(names_, [](auto const& entry) { return entry.first.key.ends_with(".stdName"); });
  }

  void give_to(store& ir, symbol library) const {
    for (auto const& [each, giver] : names_) ir.add_attribute(library, each.key, each.value);
  }

 private:
  /// Some registries ignore case and tell no separators apart, and so do the import names that are made of these.
  static bool is_same_package(std::string_view one, std::string_view other) {
    return to_identifier(one, letter_case::snake) == to_identifier(other, letter_case::snake);
  }

  std::vector<std::pair<shared_name, std::string>> names_;  ///< Each with the library that gave it.
};

}  // namespace tempest::temper::detail
