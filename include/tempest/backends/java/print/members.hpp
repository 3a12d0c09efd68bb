// Java's methods and their doc comments.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/java/print/generators.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::java {

/// Javadoc ignores blank lines, so each later paragraph needs a `<p>`. Only a tag starts with `@`: the user's is
/// escaped.
inline std::string with_paragraphs(std::string text) {
  for (std::size_t at = text.find("\n\n"); at != std::string::npos; at = text.find("\n\n", at)) {
    at = text.find_first_not_of(" \t\n", at);
    if (at != std::string::npos && text[at] != '@') text.insert(at, "<p>");
  }
  return text;
}

/// Writes the members of the class that the translator is in.
class member_writer {
 public:
  explicit member_writer(translator& to) : to_(to), ir_(to.ir) {}

  void write_documentation(symbol id) {
    to_.out.blank_lines();
    write_javadoc(id);
  }

  /// A function, constructor, method or accessor, and its overloads.
  void write_callable(symbol id, std::string_view modifiers) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    std::string_view const name = member_name(ir_, id, ir_[id].role);
    bool const is_declared_only = is_abstract(ir_, id), is_renamed = ir_[id].is(is_default_to_string);
    write_documentation(id);
    if (is_renamed) {
      to_.fill("@`Override` `String` toString();");
      to_.line();
      to_.out.blank_lines();
    } else if (ir_[id].is(overrides) || (name == "toString" && parameters.empty())) {
      write_override();
    }
    bool const is_in_class = ir_[ir_[id].owner].is(flags::error);
    write_signature(id,
                    !is_declared_only ? modifiers
                    : is_in_class     ? "public abstract "
                                      : "",
                    is_renamed ? default_to_string : name, ir_[id].type, parameters.size());
    to_.put(is_declared_only ? ';' : ' ');
    if (!is_declared_only) to_.write_function_body(id);
    to_.line();
    write_overloads(id, modifiers, ir_[id].type);
  }

 protected:
  static constexpr std::string_view default_to_string = "toStringDefault";

  void write_javadoc(symbol id) {
    doc_comment const doc = doc_of(ir_, id);
    if (doc.prose.empty() && !doc.has_tags()) return;
    std::string const text = tagged_text(ir_, doc, {}, javadoc_hazards, doc.failure.empty() ? "" : thrown_name(id));
    write_comment(to_.out, with_paragraphs(text), javadoc);
  }

  void write_override() {
    to_.fill("@`Override`");
    to_.line();
  }

  /// With the first `count` parameters. `actual` is its function type where it is being written.
  void write_signature(symbol id, std::string_view modifiers, std::string_view name, type actual, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    type const slots = slots_of(ir_, id);
    to_.put(modifiers);
    to_.write_type_parameters(id);
    if (present(ir_.definition_of(id).type_parameters)) to_.put(' ');
    if (ir_[id].role != role::constructor) {
      to_.write_annotated_type(ir_[actual].result, ir_[slots].result);
      to_.put(' ');
    }
    to_.put(name);
    to_.separated("(", count, ")", [&](std::size_t index) {
      to_.write_annotated_type(ir_.types.arguments(actual)[index], ir_.types.arguments(slots)[index]);
      to_.put(' ', parameters[index]);
    });
    if (present(ir_.definition_of(id).throws)) to_.put(" throws ", ir_.definition_of(id).throws);
  }

  /// A body of the one statement that `statement()` writes.
  template <class Statement>
  void write_short_body(Statement const& statement) {
    to_.put(" {");
    to_.out.open_block();
    statement();
    to_.line(';');
    to_.out.close_block();
    to_.line('}');
  }

  /// Passes the first `count` parameters on, and null for the rest.
  void write_forwarded_arguments(symbol id, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    to_.separated("(", parameters.size(), ")",
                  [&](std::size_t index) { to_.put(index < count ? ir_.spelling(parameters[index]) : "null"); });
  }

  void write_overloads(symbol id, std::string_view modifiers, type actual) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    if (!ir_[id].is(has_overloads)) return;
    for (std::size_t count = parameters.size(); count > 0 && ir_[parameters[count - 1]].is(flags::optional); --count) {
      write_overload(id, modifiers, actual, count - 1);
    }
  }

  translator& to_;
  store const& ir_;

 private:
  /// The class that a callable throws, as this file can name it.
  std::string thrown_name(symbol callable) {
    symbol const declared = ir_[ir_.definition_of(callable).throws].declared;
    if (ir_[declared].role == role::type_parameter) return std::string(ir_.spelling(declared));
    class_name const thrown = present(declared) ? to_.file.of_type(declared) : to_.file.known("Bubble");
    return to_.file.admits(thrown) ? std::string(thrown.simple) : fmt::format("{}.{}", thrown.package, thrown.simple);
  }

  void write_overload(symbol id, std::string_view modifiers, type actual, std::size_t count) {
    std::string_view const name = member_name(ir_, id, ir_[id].role);
    to_.out.blank_lines();
    write_signature(id, modifiers, name, actual, count);
    write_short_body([&] {
      to_.put(ir_[ir_[id].type].result == type::void_ ? "" : "return ",
              ir_[id].role == role::constructor ? "this" : name);
      write_forwarded_arguments(id, count);
    });
  }
};

}  // namespace tempest::java
