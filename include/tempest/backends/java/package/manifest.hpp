// Maven's `pom.xml`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/java/package/identity.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

namespace tempest::java {

/// Makes JUnit run test classes by their `@Order`.
inline constexpr std::string_view class_order_setting =
    "junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$OrderAnnotation";

struct project {
  coordinates id{};
  package_metadata metadata{};
  std::vector<coordinates> dependencies{}, test_dependencies{};
  std::vector<std::string> mains{};  ///< Their full names, the library's own first.
};

namespace detail {

/// What a public repository asks for, under `mvn -P release deploy`.
struct release_plugin {
  std::string_view name, version, goal;
};

inline constexpr release_plugin release_plugins[] = {
    {"source", "3.3.0", "jar-no-fork"}, {"javadoc", "3.5.0", "jar"}, {"gpg", "3.1.0", "sign"}};

/// A user's text as an element's. Maven would put a property's value in place of `${name}`.
inline std::string pom_text(std::string_view text) {
  static constexpr replacement properties[] = {{"${", "$ {"}};
  return xml_text(defused(text, properties));
}

inline std::string pom_identity(coordinates const& id, std::string_view indent) {
  auto const element = [&](std::string_view tag, std::string_view text) {
    return text.empty() ? "" : fmt::format("{0}<{1}>{2}</{1}>\n", indent, tag, pom_text(text));
  };
  return element("groupId", id.group) + element("artifactId", id.artifact) + element("version", id.version);
}

inline std::string pom_repository(std::string_view address) {
  std::string text = format_if_any("    <url>{}</url>\n", pom_text(address));
  if (address.ends_with(".git")) text += fmt::format("    <connection>scm:git:{}</connection>\n", pom_text(address));
  return format_if_any("  <scm>\n{}  </scm>\n", text);
}

inline std::string pom_metadata(package_metadata const& about) {
  std::string text = format_if_any("  <name>{}</name>\n", pom_text(about.name));
  text += format_if_any("  <description>{}</description>\n", pom_text(about.description));
  text += format_if_any("  <url>{}</url>\n", pom_text(about.homepage.empty() ? about.repository : about.homepage));
  text += format_if_any(R"(  <licenses>
    <license>
      <name>{}</name>
    </license>
  </licenses>
)",
                        pom_text(about.license));
  text += format_if_any(R"(  <developers>
    <developer>
      <name>{}</name>
    </developer>
  </developers>
)",
                        pom_text(about.authors));
  return text + pom_repository(about.repository);
}

inline std::string pom_dependencies(project const& about) {
  std::string text;
  auto const add = [&](coordinates const& id, std::string_view scope) {
    text += fmt::format("    <dependency>\n{}{}    </dependency>\n", pom_identity(id, "      "),
                        format_if_any("      <scope>{}</scope>\n", scope));
  };
  for (coordinates const& id : about.dependencies) add(id, "");
  for (coordinates const& id : about.test_dependencies) add(id, "test");
  return format_if_any("  <dependencies>\n{}  </dependencies>\n", text);
}

/// The plugins that run the main classes, if there are any.
inline std::string pom_runners(std::vector<std::string> const& mains) {
  if (mains.empty()) return "";
  auto const execution = [](std::string const& main) {
    return fmt::format(R"(          <execution>
            <id>{0}</id>
            <configuration>
              <mainClass>{0}</mainClass>
            </configuration>
          </execution>
)",
                       pom_text(main));
  };
  return fmt::format(R"(      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.3.0</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>{}</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
{}        </executions>
      </plugin>
)",
                     pom_text(mains.front()), join_spelled(mains, "", execution));
}

inline std::string pom_release_plugin(release_plugin const& plugin) {
  return fmt::format(R"(          <plugin>
            <groupId>org.apache.maven.plugins</groupId>
            <artifactId>maven-{}-plugin</artifactId>
            <version>{}</version>
            <executions>
              <execution>
                <goals>
                  <goal>{}</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
)",
                     plugin.name, plugin.version, plugin.goal);
}

}  // namespace detail

inline std::string pom(project const& about) {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
{identity}{metadata}  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
{dependencies}  <build>
    <plugins>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
      <plugin>
        <groupId>org.apache.maven.plugins</groupId>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.1.2</version>
      </plugin>
{runners}    </plugins>
  </build>
  <profiles>
    <profile>
      <id>release</id>
      <properties>
        <doclint>all,-missing</doclint>
      </properties>
      <build>
        <plugins>
{release}        </plugins>
      </build>
    </profile>
    <profile>
      <id>central</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.8.0</version>
            <extensions>true</extensions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
)",
                     fmt::arg("identity", detail::pom_identity(about.id, "  ")),
                     fmt::arg("metadata", detail::pom_metadata(about.metadata)),
                     fmt::arg("dependencies", detail::pom_dependencies(about)),
                     fmt::arg("runners", detail::pom_runners(about.mains)),
                     fmt::arg("release", join_spelled(detail::release_plugins, "", detail::pom_release_plugin)));
}

}  // namespace tempest::java
