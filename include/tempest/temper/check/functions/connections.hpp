// Reads `@connected`, which marks the functions and classes that host code supplies.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/sources.hpp>

namespace tempest::temper::detail {

struct needs_of_connections {
  options const& settings_;
  reporter& reporter_;
  decorators& decorators_;
  dispatcher& dispatcher_;
};

class connections : checker_part, needs_of_connections {
 public:
  connections(program_tables& tables, needs_of_connections const& needs)
      : checker_part(tables), needs_of_connections(needs) {}

  /// Gives the declaration `flags::connected` if host code is to supply it.
  void apply_decorator(symbol declared_as) {
    id const decorator = decorators_.find(parts_of(declared_as), "connected");
    if (!present(decorator)) return;
    bool const can_run = has_all_bodies(declared_as);
    std::string targets;
    if (present(at(decorator).list(1))) {
      targets = read_targets(decorator, can_run);
      if (targets.empty() && can_run) return;
    }
    if (settings_.no_connected && can_run) return;
    ir[declared_as].flags = ir[declared_as].flags | flags::connected;
    if (settings_.no_connected) ir.add_attribute(declared_as, "host", "optional");
    if (!targets.empty()) ir.add_attribute(declared_as, "connected", targets);
  }

 private:
  bool has_all_bodies(symbol declared_as) {
    id const body = parts_of(declared_as).value;
    if (ir[declared_as].role != role::class_) return present(body);
    return std::ranges::all_of(at(at(body).list(0)), [this](id member) {
      return at(member).kind != form::function || present(parts_of(member).value);
    });
  }

  /// The targets that the decorator lists, with blanks between them. Empty if it has reported an error.
  std::string read_targets(id decorator, bool can_run) {
    constexpr std::string_view known[] = {"c",  "cpp",  "csharp", "fsharp", "go",   "java",
                                          "js", "llvm", "lua",    "py",     "rust", "ts"};
    auto const arguments = at(at(decorator).list(1));
    bool valid = arguments.size() == 1 && at(arguments[0]).kind == form::list;
    std::string targets;
    for (id const each : at(valid ? at(arguments[0]).list(0) : list_id::none)) {
      ref const value = dispatcher_.check(each, type::string);
      std::string_view const target = ir.is<string_literal>(value) ? ir[ir.as<string_literal>(value).value] : "";
      valid = valid && std::ranges::find(known, target) != std::end(known);
      targets.append(targets.empty() ? "" : " ").append(target);
    }
    if (valid && can_run) return targets;
    if (valid) {
      reporter_.report("BadDecorator", at(decorator).where, "the targets that are not listed need a body");
    } else {
      reporter_.report("BadDecorator", at(decorator).where, "`@connected` takes nothing, or a list of targets",
                       "the targets are c, cpp, csharp, fsharp, go, java, js, llvm, lua, py, rust and ts");
    }
    return {};
  }
};

}  // namespace tempest::temper::detail
