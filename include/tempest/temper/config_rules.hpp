// What each ecosystem asks of a config's values, so that no package manager or compiler is the first to object.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/support/spelling.hpp>
#include <tempest/temper/messages.hpp>

namespace tempest::temper::detail {

struct objection {
  std::string message, help;
};

/// The pieces between separators, empty ones included.
inline std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t begin = 0; begin <= text.size();) {
    std::size_t const end = std::min(text.find_first_of(separators, begin), text.size());
    pieces.push_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return pieces;
}

inline bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, ascii::is_digit); }

inline std::string_view without_leading_zeros(std::string_view number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

/// `mark`, then the runs of letters, digits and `-` in the text with dots between. Empty if there are none.
inline std::string version_suffix(char mark, std::string_view text) {
  std::string dotted(text), suffix;
  std::ranges::replace_if(dotted, [](char letter) { return !ascii::is_alphanumeric(letter) && letter != '-'; }, '.');
  for (std::string_view const part : pieces_of(dotted, ".")) {
    if (part.empty()) continue;
    suffix += suffix.empty() ? mark : '.';
    suffix += mark == '-' && is_number(part) ? without_leading_zeros(part) : part;
  }
  return suffix;
}

/// The nearest version that SemVer 2.0 allows, which is the text itself if it allows that.
inline std::string nearest_version(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  std::size_t const plus = std::min(text.find('+'), text.size());
  std::size_t const numbers_end = std::min(text.find_first_not_of("0123456789."), text.size());
  std::vector<std::string_view> numbers = pieces_of(text.substr(0, numbers_end), ".");
  std::erase(numbers, "");
  if (numbers.empty()) return "0.1.0";
  numbers.resize(std::max<std::size_t>(numbers.size(), 3), "0");
  std::string release, build;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    (index < 3 ? release : build).append(index == 0 ? "" : ".").append(without_leading_zeros(numbers[index]));
  }
  std::string_view stage = text.substr(numbers_end, plus - numbers_end);
  if (stage.starts_with('-')) stage.remove_prefix(1);
  return release + version_suffix('-', stage) + version_suffix('+', build.append(text.substr(plus)));
}

inline std::optional<objection> check_version(std::string_view version) {
  if (std::string const nearest = nearest_version(version); nearest != version) {
    return objection{"a version is three numbers without leading zeros, and perhaps `-pre.release` and `+build`",
                     formatted("write `\"{}\"`", nearest)};
  }
  constexpr std::string_view largest = "2147483647";
  for (std::string_view const number : pieces_of(version.substr(0, version.find_first_of("-+")), ".")) {
    if (number.size() < largest.size() || (number.size() == largest.size() && number <= largest)) continue;
    return objection{"NuGet takes no number over 2147483647 in a version",
                     formatted("move it to the build part, as in `\"1.0.0+{}\"`", number)};
  }
  constexpr std::size_t longest = 255;
  if (version.size() > longest) return objection{"npm takes no version of over 255 characters", "shorten it"};
  return std::nullopt;
}

/// What is wrong with a dotted name whose parts must be identifiers of `language`.
inline std::optional<objection> check_dotted_name(std::string_view dotted, std::string_view language,
                                                  std::string_view keywords) {
  std::string mended, fault;
  for (std::string_view const part : pieces_of(dotted, ".")) {
    if (part.empty()) {
      fault = "this name has an empty part";
      continue;
    }
    std::string spelled(part);
    if (is_listed(keywords, part)) {
      fault = formatted("`{}` is a keyword in {}", spelled, language);
      spelled += '_';
    } else if (language == "Java" && ascii::is_digit(part.front())) {
      fault = "no part of a Java package can start with a digit";
      spelled.insert(0, "_");
    }
    mended.append(mended.empty() ? "" : ".").append(spelled);
  }
  if (fault.empty()) return std::nullopt;
  return objection{fault, formatted("write `\"{}\"`", mended)};
}

inline std::optional<objection> check_java_package(std::string_view package) {
  // Words such as `record` and `module` are keywords only in their own places, and may name a package.
  constexpr std::string_view everywhere =
      "_ true false null boolean byte char short int long float double void class interface enum extends implements "
      "package import abstract final native private protected public static strictfp synchronized transient volatile "
      "assert break case catch const continue default do else finally for goto if instanceof new return super switch "
      "this throw throws try while";
  std::string const within = std::string(package) + '.';
  if (within.starts_with("java.") || within.starts_with("temper.core.")) {
    return objection{"the packages in `java` are the JVM's, and those in `temper.core` are the runtime's",
                     "start with a domain of your own, as in `\"com.example.geo\"`"};
  }
  return check_dotted_name(package, "Java", everywhere);
}

inline std::optional<objection> check_csharp_namespace(std::string_view dotted) {
  constexpr std::string_view everywhere =
      "true false null bool byte sbyte char short ushort int uint long ulong float double decimal object string void "
      "class struct interface enum delegate event namespace using operator explicit implicit abstract const extern "
      "internal override private protected public readonly sealed static unsafe virtual volatile in out params ref as "
      "base break case catch checked continue default do else finally fixed for foreach goto if is lock new return "
      "sizeof stackalloc switch this throw try typeof unchecked while";
  return check_dotted_name(dotted, "C#", everywhere);
}

/// Whether it has the form `name` or `@scope/name`.
inline bool is_npm_name(std::string_view name) {
  if (!name.starts_with('@')) return name.find_first_of("@/+^~") == std::string_view::npos && !name.starts_with('_');
  std::vector<std::string_view> const parts = pieces_of(name.substr(1), "/");
  return parts.size() == 2 && std::ranges::none_of(parts, [](std::string_view part) {
           return part.empty() || part.starts_with('.') || part.find_first_of("@+^~") != std::string_view::npos;
         });
}

inline std::optional<objection> check_npm_name(std::string_view name) {
  if (!is_npm_name(name)) {
    return objection{"npm does not take this name", R"(write `"name"` or `"@scope/name"`, with no `_` first)"};
  }
  if (std::ranges::none_of(name, ascii::is_upper)) return std::nullopt;
  return objection{"npm publishes no name with a capital letter", formatted("write `\"{}\"`", fold_case(name))};
}

inline std::optional<objection> check_maven_name(std::string_view name) {
  std::vector<std::string_view> const parts = pieces_of(name, ":");
  if (parts.size() == 2 && !parts.back().empty()) return std::nullopt;
  return objection{"Maven names a package by its group and its artifact", R"(write it as `"com.example:artifact"`)"};
}

inline bool is_go_module_path(std::string_view path) {
  std::vector<std::string_view> const parts = pieces_of(path, "/");
  auto const is_fit = [](std::string_view part) {
    return !part.empty() && !part.starts_with('.') && !part.ends_with('.') && part.find('+') == std::string_view::npos;
  };
  return std::ranges::all_of(parts, is_fit) && ascii::is_alphanumeric(path.front()) &&
         parts.front().find('.') != std::string_view::npos;
}

/// The part of a dependency that says which package it is, without the version.
inline std::string_view package_in(std::string_view target, std::string_view dependency) {
  if (target == "java") return dependency.substr(0, dependency.rfind(':'));
  return dependency.substr(0, dependency.find_first_of("@:=!", 1));
}

/// Whether the text is `1`, `1.2` or a whole version.
inline bool is_cargo_version(std::string_view version) {
  std::string const text(version), nearest = nearest_version(version);
  return nearest == text || nearest == text + ".0" || nearest == text + ".0.0";
}

inline bool is_well_formed_dependency(std::string_view target, std::string_view dependency) {
  std::string_view const name = package_in(target, dependency), rest = dependency.substr(name.size());
  auto const lacks = [](std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) == std::string_view::npos;
  };
  auto const is_version_after = [&](std::string_view mark) {
    if (rest.size() <= mark.size() || !rest.starts_with(mark)) return false;
    std::string_view const version = rest.substr(mark.size());
    return ascii::is_digit(version.front()) && ascii::is_alphanumeric(version.back()) && lacks(version, ":=");
  };
  if (target == "java") {
    std::vector<std::string_view> const parts = pieces_of(dependency, ":");
    return parts.size() == 3 && std::ranges::count(parts, "") == 0 && lacks(name, "+");
  }
  if (target == "js") return is_npm_name(name) && rest != "@" && lacks(rest.substr(rest.empty() ? 0 : 1), "@/");
  if (target == "go") {
    return is_go_module_path(name) && rest.starts_with("@v") && nearest_version(rest.substr(2)) == rest.substr(2);
  }
  if (target == "rust") return lacks(name, ".+@") && (rest.empty() || is_cargo_version(rest.substr(1)));
  if (!lacks(name, "+") || !ascii::is_alphanumeric(name.back())) return false;
  if (target == "csharp") return is_version_after(":");
  return rest.empty() || is_version_after("==") || is_version_after("===") || is_version_after("!=");
}

/// How to spell one of the target's dependencies.
inline std::string dependency_help(std::string_view target) {
  std::string_view const form = target == "java"     ? "group:artifact:1.2.3"
                                : target == "csharp" ? "Name:1.2.3"
                                : target == "go"     ? "example.com/name@v1.2.3"
                                : target == "py"     ? "name==1.2.3"
                                                     : "name@1.2.3";
  return formatted("write it as `\"{}\"`", form);
}

/// What is wrong with a value that has only the characters that its setting allows. `key` is as in `java.package`.
inline std::optional<objection> check_setting(std::string_view key, std::string_view value) {
  if (key == "java.package") return check_java_package(value);
  if (is_listed("java.runtimeName java.stdName", key)) return check_maven_name(value);
  if (is_listed("csharp.rootNamespace csharp.runtimeName csharp.stdName", key)) return check_csharp_namespace(value);
  if (is_listed("js.name js.runtimeName js.stdName", key)) return check_npm_name(value);
  if (is_listed("go.module go.runtimeName go.stdName", key) && !is_go_module_path(value)) {
    return objection{"Go does not take this module path", R"(start with a domain, as in `"example.com/geo"`)"};
  }
  std::string_view const target = key.substr(0, key.find('.'));
  if (!key.ends_with(".dependencies") || is_well_formed_dependency(target, value)) return std::nullopt;
  return objection{formatted("`{}` does not name a package and its version", value), dependency_help(target)};
}

}  // namespace tempest::temper::detail
