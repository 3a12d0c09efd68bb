// The commands that run and test Python output.
#pragma once

#include <string>
#include <utility>

#include <tempest/backends/python/package/paths.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::python {

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made;
  made.tools = {{.id = "python",
                 .setting = "TEMPEST_PYTHON",
                 .programs = {"python3", "python"},
                 .install = "Python 3.11 or later (Debian: python3)"}};
  package const& target = request.target();
  argument path = output() / target.folder;
  step fetch{.command = {found("python"), "-m", "pip", "install", "--quiet", "--upgrade", "--target",
                         output() / ".deps", "--"},
             .label = "fetching"};
  std::size_t const options = fetch.command.size();
  for (package const& each : request.packages) {
    if (&each != &target) path = std::move(path) + ":" + output() / each.folder;
    fetch.command.insert(fetch.command.end(), each.dependencies.begin(), each.dependencies.end());
  }
  if (fetch.command.size() != options) {
    path = std::move(path) + ":" + output() / ".deps";
    made.steps.push_back(std::move(fetch));
  }
  std::string runtime = runtime_import_package(request.packages.front().chosen_name);
  for (std::string const& file : request.files_in(request.packages.front().folder, "/__main__.py")) {
    std::string const folder = file.substr(0, file.rfind('/')), parent = folder.substr(0, folder.rfind('/'));
    if (!parent.ends_with('/' + std::string(bundle_package))) continue;
    runtime = folder.substr(parent.size() + 1);
    path = std::move(path) + ":" + output() / parent;
  }
  // Python trusts a `.pyc` by its source's size and whole seconds, so `-B` writes none.
  made.main = {.command = {found("python"), "-B", "-P", "-X", "utf8", "-m"},
               .environment = {{"PYTHONPATH", path}},
               .folder = output() / target.folder,
               .limit_memory = true};
  if (request.action == action::run) {
    made.main.command.insert(made.main.command.end(), {runtime, target.entry});
  } else {
    made.report = scratch() / "result.xml";
    made.main.command.insert(made.main.command.end(), {runtime + ".testing", made.report});
  }
  return made;
}

}  // namespace tempest::python
