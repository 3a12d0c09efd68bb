// The commands that run and test Lua output.
#pragma once

#include <tempest/backends/lua/package/paths.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::lua {

/// A package's `entry` lists the modules to load, and its `test_entry` those with tests, with blanks between.
inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made;
  made.tools = {{.id = "lua",
                 .setting = "TEMPEST_LUA",
                 .programs = {"lua5.4", "lua", "lua5.3", "luajit", "lua5.1"},
                 .install = "Lua 5.1 or later (Debian: lua5.4)"}};
  package const& target = request.target();
  package const& first = request.packages.front();
  std::string const home = first.name != runtime_package ? first.folder + '/' + std::string(bundle_folder) + '/' : "";
  made.main = {.command = {found("lua"), "-e", "package.path = '?.lua;?/init.lua;' .. package.path",
                           home + "temper-core/runner.lua"},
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
