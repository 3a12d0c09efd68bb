// How Java spells names, packages and the classes that stand for a module.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::java {

inline constexpr std::string_view keywords =
    "_ abstract assert boolean break byte case catch char class const continue default do double else enum exports "
    "extends false final finally float for goto if implements import instanceof int interface long module native new "
    "null open opens package permits private protected provides public record requires return sealed short static "
    "strictfp super switch synchronized this throw throws to transient transitive true try uses var void volatile "
    "while with yield";

/// The methods of `Object` that a Temper function may not stand in for, and the packages that a field may not hide.
inline constexpr std::string_view reserved_members =
    "clone equals finalize getClass hashCode java notify notifyAll temper toStringDefault wait";

/// The methods of the runtime's `Generator`, which hide others of those names within one.
inline constexpr std::string_view generator_methods =
    "advance close current currentDouble currentInt currentLong forEach give giveDouble giveInt giveLong isDone "
    "iterator next of relay spliterator step";

inline std::string package_segment(std::string_view text) {
  std::string segment = to_identifier(text, letter_case::snake);
  if (segment.empty()) segment = "_";
  return is_listed(keywords, segment) ? segment + '_' : segment;
}

/// The library's name in Java's ecosystem.
inline std::string_view library_name(store const& ir, symbol library) {
  std::string_view const chosen = ir.attribute_of(library, "java.name");
  return chosen.empty() ? ir.name_of(library) : chosen;
}

/// Of a library or a module.
inline std::string package_of(store const& ir, symbol id) {
  if (ir[id].role == role::module) {
    std::string package = package_of(ir, ir[id].owner);
    for (std::string_view const segment : path_of(ir, id)) (package += '.') += segment;
    return package;
  }
  if (std::string_view const chosen = ir.attribute_of(id, "java.package"); !chosen.empty()) return std::string(chosen);
  std::string const package = package_segment(library_name(ir, id));
  // The JDK and the runtime have these.
  return is_listed("java javax jdk temper", package) ? package + '_' : package;
}

/// Some of the JDK's packages start with names that are fair for a library, but no other code may add to them.
inline std::string module_segment(store const& ir, path_part const& part) {
  constexpr std::string_view jdk_packages =
      "com.sun org.ietf org.w3c org.xml sun.awt sun.font sun.instrument sun.invoke sun.io sun.java2d sun.launcher "
      "sun.management sun.misc sun.net sun.nio sun.print sun.reflect sun.rmi sun.security sun.swing sun.text sun.tools "
      "sun.util";
  std::string const segment = package_segment(part.text);
  bool const is_taken = part.parent.empty() && is_listed(jdk_packages, package_of(ir, part.library) + '.' + segment);
  return is_taken ? segment + '_' : segment;
}

/// `MyLibGlobal`, `MyLibMain` and the like, for the package `my_lib`.
inline std::string module_class(std::string_view package, std::string_view suffix) {
  return to_identifier(package.substr(package.rfind('.') + 1), letter_case::pascal) + std::string(suffix);
}

inline void module_words(store const& ir, symbol module, std::vector<std::string>& words) {
  std::string const package = package_of(ir, module);
  for (std::string_view const suffix : {"Global", "Main", "Test"}) words.push_back(module_class(package, suffix));
}

inline constexpr naming_rules naming{
    .class_ = {letter_case::type_name},
    .interface = {letter_case::type_name},
    .type_parameter = {letter_case::type_name},
    .test = {letter_case::pascal, "test"},
    .enum_case = {letter_case::upper_snake},
    .error_suffix = "Exception",
    .characters = {.unicode = true},
    .keywords = keywords,
    .reserved{.module = "clone equals finalize getClass hashCode java notify notifyAll temper toString wait",
              .local = "java temper",
              .parameter = "java temper",
              .member = reserved_members,
              .error_member =
                  "addSuppressed fillInStackTrace getLocalizedMessage getStackTrace getSuppressed initCause "
                  "localizedMessage printStackTrace serialVersionUID setStackTrace stackTrace suppressed"},
    .types_are_files = true,
    .getter = {.prefix = "get", .casing = letter_case::capitalised},
    .boolean_getter = {.prefix = "is", .casing = letter_case::capitalised},
    .setter = {.prefix = "set", .casing = letter_case::capitalised},
    .module_words = module_words,
    .paths = {.library = package_of, .segment = module_segment, .is_dotted = true, .are_beside_types = true},
};

}  // namespace tempest::java
