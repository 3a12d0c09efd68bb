// The commands that run and test Java output.
#pragma once

#include <tempest/backends/java/package/manifest.hpp>
#include <tempest/backends/java/package/paths.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::java {

namespace detail {

/// The JVM reads file names in the locale's encoding, which no option overrides.
inline std::pair<std::string, tooling::argument> utf8_locale() { return {"LC_ALL", "C.UTF-8"}; }

/// `javac` does not run for long enough to gain from an optimising compiler or a parallel collector.
inline tooling::step compilation(tooling::argument const& classes, tooling::argument const& class_path) {
  return {.command = {tooling::found("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                      "-J-Xss256m", "-J-Xlog:disable", "-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn",
                      "-proc:none", "-d", classes, "-cp", class_path},
          .environment = {utf8_locale()},
          .label = "compiling"};
}

inline void add_sources(tooling::step& compile, tooling::request const& request, std::string const& folder) {
  for (std::string const& path : request.files_in(folder, ".java")) compile.command.emplace_back("./" + path);
}

/// Of two versions of one artifact, that of the library nearest to the one being run counts, as in Maven.
inline std::vector<coordinates> third_party_dependencies(tooling::request const& request) {
  std::vector<coordinates> all;
  for (tooling::package const& each : request.packages) {
    for (std::string const& text : each.dependencies) {
      coordinates wanted = parse_coordinates(text);
      std::erase_if(all,
                    [&](coordinates const& id) { return id.group == wanted.group && id.artifact == wanted.artifact; });
      all.push_back(std::move(wanted));
    }
  }
  return all;
}

/// Has Maven resolve these, with all that they need, and copy them to `jars` in the scratch folder.
inline tooling::step fetching(std::vector<coordinates> wanted) {
  using namespace tooling;
  return {
      .command = {found("mvn"), "--batch-mode", "--quiet",
                  "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies", "-DincludeScope=runtime",
                  "-Dmdep.prependGroupId=true", "-DoutputDirectory=jars"},
      .environment = {utf8_locale()},
      .folder = scratch(),
      .inputs = {{scratch() / "pom.xml", pom({.id = {"tempest", "fetching", "0"}, .dependencies = std::move(wanted)})}},
      .label = "fetching"};
}

}  // namespace detail

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  std::string const jdk = "a JDK, 17 or later (Debian: default-jdk-headless)";
  bool const tests = request.action == action::test;
  plan made;
  made.tools = {{.id = "javac", .setting = "TEMPEST_JAVAC", .programs = {"javac"}, .install = jdk},
                {.id = "java", .setting = "TEMPEST_JAVA", .paths = {"java"}, .beside = "javac", .install = jdk}};
  argument path = scratch() / "classes";
  argument shared = scratch() / "none";
  std::vector<std::string> folders;
  for (package const& each : request.packages) {
    std::string const sources = each.folder + '/' + std::string(main_sources);
    bool const is_runtime = each.name == runtime_package;
    if (is_runtime || (each.name == "std" && &each != &request.target())) {
      step compile =
          detail::compilation(cached(each.name) / "classes", cached(std::string(runtime_package)) / "classes");
      // An archive of its own classes lets `javac` start sooner from then on.
      if (is_runtime) shared = cached(each.name) / "javac.jsa";
      compile.command.push_back((is_runtime ? "-J-XX:ArchiveClassesAtExit=" : "-J-XX:SharedArchiveFile=") + shared);
      detail::add_sources(compile, request, sources);
      made.products.push_back({each.name, {sources}, {std::move(compile)}});
      path = std::move(path) + ":" + cached(each.name) / "classes";
    } else {
      folders.push_back(sources);
    }
  }
  if (std::vector<coordinates> wanted = detail::third_party_dependencies(request); !wanted.empty()) {
    made.steps.push_back(detail::fetching(std::move(wanted)));
    made.tools.push_back(
        {.id = "mvn", .setting = "TEMPEST_MAVEN", .programs = {"mvn"}, .install = "Maven (Debian: maven)"});
    path = std::move(path) + ":" + scratch() / "jars/*";
  }
  if (tests) {
    made.tools.push_back({.id = "junit",
                          .setting = "TEMPEST_JUNIT",
                          .paths = {"/usr/share/java/junit-platform-console-standalone.jar"},
                          .install = "JUnit 5's standalone console launcher (Debian: junit5)"});
    path = std::move(path) + ":" + found("junit");
    folders.push_back(request.target().folder + '/' + std::string(test_sources));
  }
  step compile = detail::compilation(scratch() / "classes", path);
  if (!made.products.empty()) compile.command.push_back("-J-XX:SharedArchiveFile=" + shared);
  for (std::string const& folder : folders) detail::add_sources(compile, request, folder);
  made.steps.push_back(std::move(compile));
  made.main.environment = {detail::utf8_locale()};
  made.main.command = {found("java"), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-cp", path};
  if (tests) {
    made.report = scratch() / "reports";
    made.main.command.emplace_back("-D" + std::string(class_order_setting));
    made.main.command.insert(
        made.main.command.end(),
        {"org.junit.platform.console.ConsoleLauncher", "--disable-banner", "--details=none",
         "--include-engine=junit-jupiter", "--scan-classpath", scratch() / "classes", "--reports-dir", made.report});
  } else {
    made.main.command.emplace_back(request.target().entry);
  }
  return made;
}

}  // namespace tempest::java
