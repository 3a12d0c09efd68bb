// The commands that run and test Lua output.
#pragma once

#include <string>

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/emit/toolchain.hpp>
#include <tempest/support/format.hpp>

namespace tempest::lua {

/// `holder` is the runtime's package, or the one that bundles it.
inline std::string runner_in(tooling::package const& holder) {
  if (holder.name != runtime_package)
    return fmt::format("{}/{}/{}/runner.lua", holder.folder, bundle_folder, runtime_package);
  return fmt::format("{}/{}runner.lua", holder.folder, format_if_any("{}/", named_home(holder.chosen_name)));
}

/// A package's `entry` lists the modules to load, and its `test_entry` those with tests, with blanks between.
inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made;
  made.tools = {{.id = "lua",
                 .setting = "TEMPEST_LUA",
                 .programs = {"lua5.4", "lua", "lua5.3", "luajit", "lua5.1"},
                 .install = "Lua 5.1 or later (Debian: lua5.4)"}};
  package const& target = request.target();
  std::string search = "?.lua;?/init.lua;";
  for (package const& each : request.packages) {
    if (!each.chosen_name.empty()) search += fmt::format("{0}/?.lua;{0}/?/init.lua;", each.folder);
  }
  made.main = {.command = {found("lua"), "-e", fmt::format("package.path = '{}' .. package.path", search),
                           runner_in(request.packages.front())},
               .limit_memory = true};
  auto const add = [&](std::string_view module) { made.main.command.emplace_back(module); };
  for_words(target.entry, add);
  if (request.action == action::test) {
    made.report = scratch() / "result.xml";
    made.main.command.insert(made.main.command.end(), {"--report", made.report});
    for_words(target.test_entry, add);
  } else {
    add("--");  // The program's own arguments may follow.
  }
  return made;
}

}  // namespace tempest::lua
