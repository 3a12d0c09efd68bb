// The commands that run and test JavaScript and TypeScript output.
#pragma once

#include <string>

#include <tempest/backends/js/package/paths.hpp>
#include <tempest/emit/source_map.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::js {

/// `built` is where a package's runnable files are within its folder: nothing, or `dist/`.
inline tooling::plan plan_for(tooling::request const& request, std::string const& built = "") {
  using namespace tooling;
  plan made;
  made.tools = {
      {.id = "node", .setting = "TEMPEST_NODE", .programs = {"node", "nodejs"}, .install = "Node.js 20 or later"}};
  step fetch{.command = {found("npm"), "install", "--silent", "--no-audit", "--no-fund", "--no-save", "--prefix",
                         output() / ".deps", "--"},
             .label = "fetching"};
  std::size_t const options = fetch.command.size();
  for (package const& each : request.packages)
    fetch.command.insert(fetch.command.end(), each.dependencies.begin(), each.dependencies.end());
  if (fetch.command.size() != options) {
    made.tools.push_back(
        {.id = "npm", .setting = "TEMPEST_NPM", .programs = {"npm"}, .install = "npm, which comes with Node.js"});
    made.steps.push_back(std::move(fetch));
  }
  package const& target = request.target();
  package const& first = request.packages.front();
  bool const is_bundled = first.name != runtime_package;
  std::string const runtime = "./" + url_of(is_bundled ? first.folder + '/' + built + std::string(bundled_runtime)
                                                       : std::string(runtime_package));
  made.main.command = {found("node"), "--enable-source-maps"};
  if (request.action == action::run) {
    made.main.command.insert(made.main.command.end(),
                             {"--import", runtime + "/program.js", output() / target.folder / target.entry});
    return made;
  }
  made.report = scratch() / "result.xml";
  // Under another `node --test`, this would send the report to that.
  made.main.environment = {{"NODE_TEST_CONTEXT", ""}};
  made.main.command.insert(made.main.command.end(),
                           {"--test-reporter", runtime + "/junit.js", "--test-reporter-destination", made.report,
                            output() / target.folder / (target.test_entry.empty() ? target.entry : target.test_entry)});
  return made;
}

/// For TypeScript. What the checker objects to in the source's own logic should not keep it from running, so nothing
/// is checked.
inline tooling::plan compiling_plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made = plan_for(request, "dist/");
  made.tools.push_back({.id = "tsc",
                        .setting = "TEMPEST_TSC",
                        .programs = {"tsc"},
                        .install = "TypeScript 5.6 or later (npm install --global typescript)"});
  made.steps.push_back(
      {.command = {found("tsc"), "--build", "--noCheck", output() / request.target().folder}, .label = "compiling"});
  return made;
}

}  // namespace tempest::js
