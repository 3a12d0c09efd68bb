// Warnings about attributes that name a target by anything but its id, and that would silently be ignored.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include <tempest/ir/messages.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

namespace detail {

struct stock_target_id {
  std::string_view id;
  std::string_view other_names;  ///< In lower case, with blanks between.
};

inline constexpr stock_target_id stock_target_ids[] = {
    {"c", "c99 c11"},
    {"cpp", "c++ cxx cc"},
    {"csharp", "c# cs dotnet"},
    {"fsharp", "f# fs"},
    {"go", "golang"},
    {"java", "jvm"},
    {"js", "javascript node nodejs mjs"},
    {"llvm", "ll llvm-ir"},
    {"lua", "luajit"},
    {"py", "python python3 py3"},
    {"rust", "rs"},
    {"ts", "typescript"},
};

/// The id of the stock target that goes by this name, or nothing.
inline std::string_view stock_id_for(std::string_view written) {
  std::string lower(written);
  std::transform(lower.begin(), lower.end(), lower.begin(), ascii::to_lower);
  for (auto const& [id, other_names] : stock_target_ids) {
    if (lower == id || is_listed(other_names, lower)) return id;
  }
  return {};
}

/// Calls `visit(symbol, std::string_view)` once for each target that a declaration's attributes name.
template <class Visit>
void for_named_targets(store const& ir, Visit const& visit) {
  for_declarations(ir, [&](symbol id) {
    std::string seen;
    auto const visit_once = [&](std::string_view target) {
      if (is_listed(seen, target)) return;
      seen.append(target) += ' ';
      visit(id, target);
    };
    for (attribute const fact : ir.definition_of(id).attributes) {
      std::string_view const key = ir[fact.key];
      std::size_t const dot = key.find('.');
      if (key == "connected") {
        for_words(ir[fact.value], visit_once);
      } else if (key.starts_with("call.") || key.starts_with("type.") || key.starts_with("import.")) {
        visit_once(key.substr(dot + 1));
      } else if (ir[id].role == role::library && (key.ends_with(".name") || key.ends_with(".dependency"))) {
        visit_once(key.substr(0, dot));
      }
    }
  });
}

inline void warn_of_target(store& ir, symbol id, std::string_view target, std::string help) {
  ir.problems.warn(
      "UnknownTarget", {ir[id].at},
      message_text(ir, "an attribute of `{}` names the target `{}`, and there is none with that id", {id, target}),
      std::move(help));
}

}  // namespace detail

/// Warns of a stock target under another name, such as `python`. Any other id may be that of the embedder's back end.
inline void warn_of_misspelt_targets(store& ir) {
  detail::for_named_targets(ir, [&ir](symbol id, std::string_view target) {
    std::string_view const meant = detail::stock_id_for(target);
    if (!meant.empty() && meant != target) detail::warn_of_target(ir, id, target, "write `" + std::string(meant) + '`');
  });
}

/// Warns of the other ids, for a caller that knows all the back ends that there are besides the stock ones.
inline void warn_of_unknown_targets(store& ir, std::span<std::string_view const> known) {
  detail::for_named_targets(ir, [&](symbol id, std::string_view target) {
    if (!detail::stock_id_for(target).empty() || std::find(known.begin(), known.end(), target) != known.end()) return;
    detail::warn_of_target(ir, id, target, "`tempest pipelines` lists the targets");
  });
}

}  // namespace tempest
