// Maven's `pom.xml`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::java {

inline constexpr std::string_view main_sources = "src/main/java", test_sources = "src/test/java";

/// Makes JUnit run test classes by their `@Order`.
inline constexpr std::string_view class_order_setting =
    "junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$OrderAnnotation";

struct coordinates {
  std::string group, artifact, version;
};

inline coordinates runtime_coordinates() {
  return {"dev.temperlang", std::string(runtime_package), std::string(runtime_version)};
}

inline coordinates coordinates_of(store const& ir, symbol library) {
  std::string_view const group = ir.attribute_of(library, "java.group"),
                         chosen = ir.attribute_of(library, "java.artifact");
  std::string artifact(chosen.empty() ? library_name(ir, library) : chosen);
  for (char& letter : artifact) {
    if (!ascii::is_alphanumeric(letter) && letter != '.' && letter != '_') letter = '-';
  }
  return {group.empty() ? package_of(ir, library) : std::string(group), artifact,
          std::string(metadata_of(ir, library).version_or_default())};
}

/// From `group:artifact:version`.
inline coordinates parse_coordinates(std::string const& text) {
  std::size_t const first = text.find(':'), last = text.rfind(':');
  return {text.substr(0, first), text.substr(first + 1, last - first - 1), text.substr(last + 1)};
}

struct project {
  coordinates id{};
  package_metadata metadata{};
  std::vector<coordinates> dependencies{}, test_dependencies{};
  std::vector<std::string> mains{};  ///< Their full names, the library's own first.
};

namespace detail {

class pom_writer {
 public:
  std::string write(project const& about) {
    out_.write_lines(R"(<?xml version="1.0" encoding="UTF-8"?>)");
    out_.write(R"(<project xmlns="http://maven.apache.org/POM/4.0.0">)");
    out_.open_block();
    leaf("modelVersion", "4.0.0");
    identify(about.id);
    describe(about.metadata);
    within("properties", [&] {
      leaf("project.build.sourceEncoding", "UTF-8");
      leaf("maven.compiler.release", "17");
    });
    dependencies(about);
    within("build", [&] { within("plugins", [&] { plugins(about.mains); }); });
    within("profiles", [&] { within("profile", [&] { release_profile(); }); });
    out_.close_block();
    out_.write("</project>");
    return out_.take();
  }

 private:
  /// Maven would put a property's value in place of `${name}`.
  void leaf(std::string_view tag, std::string_view text) {
    static constexpr replacement properties[] = {{"${", "$ {"}};
    if (text.empty()) return;
    out_.write_lines('<' + std::string(tag) + '>' + xml_text(defused(text, properties)) + "</" + std::string(tag) +
                     '>');
  }

  template <class Content>
  void within(std::string_view tag, Content const& content) {
    out_.write('<' + std::string(tag) + '>');
    out_.open_block();
    content();
    out_.close_block();
    out_.write_lines("</" + std::string(tag) + '>');
  }

  void nested(std::string_view outer, std::string_view inner, std::string_view tag, std::string_view text) {
    if (!text.empty()) within(outer, [&] { within(inner, [&] { leaf(tag, text); }); });
  }

  void identify(coordinates const& id) {
    leaf("groupId", id.group);
    leaf("artifactId", id.artifact);
    leaf("version", id.version);
  }

  void describe(package_metadata const& about) {
    leaf("name", about.name);
    leaf("description", about.description);
    leaf("url", about.homepage);
    nested("licenses", "license", "name", about.license);
    nested("developers", "developer", "name", about.authors);
    if (!about.repository.empty()) within("scm", [&] { leaf("url", about.repository); });
  }

  void dependencies(project const& about) {
    if (about.dependencies.empty() && about.test_dependencies.empty()) return;
    within("dependencies", [&] {
      for (coordinates const& id : about.dependencies) within("dependency", [&] { identify(id); });
      for (coordinates const& id : about.test_dependencies)
        within("dependency", [&] { identify(id), leaf("scope", "test"); });
    });
  }

  template <class Content>
  void plugin(std::string_view name, std::string version, Content const& content) {
    within("plugin", [&] {
      bool const is_exec = name == "exec";
      identify({is_exec ? "org.codehaus.mojo" : "org.apache.maven.plugins",
                is_exec ? "exec-maven-plugin" : "maven-" + std::string(name) + "-plugin", std::move(version)});
      content();
    });
  }

  void plugins(std::vector<std::string> const& mains) {
    plugin("compiler", "3.11.0", [] {});
    plugin("surefire", "3.1.2", [] {});
    if (mains.empty()) return;
    plugin("jar", "3.3.0",
           [&] { within("configuration", [&] { nested("archive", "manifest", "mainClass", mains.front()); }); });
    plugin("exec", "3.1.0", [&] {
      within("executions", [&] {
        for (std::string const& main : mains) execution(main);
      });
    });
  }

  void execution(std::string const& main) {
    within("execution", [&] {
      leaf("id", main);
      within("configuration", [&] { leaf("mainClass", main); });
    });
  }

  /// What a public repository asks for, under `mvn -P release deploy`.
  void release_profile() {
    auto const running = [&](std::string_view goal) {
      return [this, goal] { within("executions", [&] { nested("execution", "goals", "goal", goal); }); };
    };
    leaf("id", "release");
    within("build", [&] {
      within("plugins", [&] {
        plugin("source", "3.3.0", running("jar-no-fork"));
        plugin("javadoc", "3.5.0", running("jar"));
        plugin("gpg", "3.1.0", running("sign"));
      });
    });
  }

  layout out_{layout_style{.indent = 2}};
};

}  // namespace detail

inline std::string pom(project const& about) { return detail::pom_writer().write(about); }

}  // namespace tempest::java
