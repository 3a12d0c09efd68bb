// The commands that run and test C++ output.
//
// A program is compiled as one unit, after a precompiled runtime. Each module of std is compiled once for the machine.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/cpp/package/manifest.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::cpp {

/// A package's `entry` lists the generated sources of its program, with blanks between, and this before its own.
inline constexpr std::string_view own_sources_mark = "|";

namespace detail {

inline tooling::step compilation(std::string_view optimisation) {
  return {.command = {tooling::found("cxx"), "-std=c++14", optimisation, "-ffp-contract=off", "-pthread", "-w"},
          .label = "compiling"};
}

inline void add_words(tooling::step& to, std::initializer_list<tooling::argument> words) {
  to.command.insert(to.command.end(), words.begin(), words.end());
}

inline tooling::tool curl_headers() {
  return {.id = "curl",
          .setting = "TEMPEST_CURL_HEADER",
          .paths = {"/usr/include/curl/curl.h", "/usr/include/*/curl/curl.h", "/usr/local/include/curl/curl.h",
                    "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/curl/curl.h"},
          .install = "libcurl's headers (Debian: libcurl4-openssl-dev)"};
}

}  // namespace detail

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  using detail::add_words;
  bool const tests = request.action == action::test;
  std::string const& own = request.target().folder;
  std::string const runtime(runtime_package);
  package const& first = request.packages.front();
  std::string const shared = first.name != runtime ? first.folder + '/' + std::string(bundle_folder) + '/' : "";
  std::string_view const optimisation = tests ? "-O0" : "-O1";

  plan made;
  made.tools = {{.id = "cxx",
                 .setting = "TEMPEST_CXX",
                 .programs = {"c++", "g++", "clang++"},
                 .install = "a C++ compiler (Debian: g++)"}};
  step precompile = detail::compilation(optimisation);
  precompile.inputs = {{cached(runtime) / "runtime.hpp", "#include \"" + shared + runtime + "/core.hpp\"\n"}};
  add_words(precompile,
            {"-x", "c++-header", cached(runtime) / "runtime.hpp", "-o", cached(runtime) / "runtime.hpp.gch"});
  step guard = detail::compilation(optimisation);
  add_words(guard, {"-c", shared + runtime + "/stack_guard.cpp", "-o", "stack_guard.o"});
  made.products.push_back({runtime, {shared + runtime}, {std::move(precompile), std::move(guard)}});

  step compile = detail::compilation(optimisation);
  add_words(compile, {"-include", cached(runtime) / "runtime.hpp", "-I.", "-I./" + shared, "-o", scratch() / "program",
                      scratch() / "all.cpp", cached(runtime) / "stack_guard.o"});
  std::string const& sources = tests ? request.target().test_entry : request.target().entry;
  std::string unit;
  bool is_own = false;
  for_words(sources, [&](std::string_view word) {
    std::string const path(word);
    if (word == own_sources_mark) {
      is_own = true;
      if (tests) unit += "#define TEMPER_TESTS\n";
      return;
    }
    if (path == "std/net.cpp") made.tools.push_back(detail::curl_headers());
    if (is_own || !path.starts_with("std/")) return static_cast<void>(unit += "#include <" + path + ">\n");
    std::string const id = "std-" + path_segment(path.substr(4));
    step module = detail::compilation("-O1");
    add_words(module, {"-DTEMPER_NET_CURL", "-I./" + shared, "-c", shared + path, "-o", "module.o"});
    made.products.push_back({id, {shared + runtime, shared + "std"}, {std::move(module)}});
    add_words(compile, {cached(id) / "module.o"});
  });
  for (package const& each : request.packages) {
    for (std::string const& path : each.dependencies) add_words(compile, {"./" + path});
  }
  if (made.tools.size() > 1) add_words(compile, {"-DTEMPER_NET_CURL", "-lcurl"});
  compile.inputs = {{scratch() / "all.cpp", unit + "#include <" + own + (tests ? "/test.cpp>\n" : "/main.cpp>\n")}};
  made.steps.push_back(std::move(compile));

  made.main = {.command = {scratch() / "program"}, .limit_memory = true};
  if (tests) made.main.command.push_back(made.report = scratch() / "report.xml");
  return made;
}

}  // namespace tempest::cpp
