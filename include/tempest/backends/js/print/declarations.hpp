// Signatures, with their doc comments, and the bodies of functions and closures.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include <tempest/backends/js/print/statements.hpp>

namespace tempest::js {

inline bool shows_value(store const& ir, signature const& shown) {
  return shown.shows_result && ir[shown.shape].result != type::void_;
}

inline bool shows_failure(signature const& shown) { return present(shown.throws) || !shown.doc.failure.empty(); }

inline signature translator::signature_of(symbol id) const {
  definition const& defined = ir.definition_of(id);
  bool const shows_result = ir[id].role != role::constructor && ir[id].role != role::setter;
  return {ir[defined.type_parameters], ir[defined.parameters], ir[id].type, doc_of(ir, id), shows_result,
          is_abstract(ir, id),         defined.throws};
}

inline void translator::write_bounds(symbol type_parameter) {
  auto const all = ir[ir.definition_of(type_parameter).supertypes];
  if (all.size() == 1) return put(all.front());
  for (type const& above : all) {
    put(&above == all.data() ? "" : " & ");
    write_tight_type(above);
  }
}

inline void translator::write_template_tags(std::span<symbol const> type_parameters) {
  for (symbol const parameter : type_parameters) {
    put(" * @template ");
    if (present(ir.definition_of(parameter).supertypes)) {
      put('{');
      write_bounds(parameter);
      put("} ");
    }
    line(parameter);
  }
}

/// The user's text after a tag.
inline void translator::write_tag_text(std::string_view text) {
  for (std::size_t start = 0; start < text.size();) {
    std::size_t const end = std::min(text.find('\n', start), text.size());
    if (start != 0) line();
    put(start == 0 ? " " : " *   ", defused(text.substr(start, end - start), doc_hazards));
    start = end + 1;
  }
}

/// Each goes between `start` and `end`. Where the signature has the types, a tag is only written for its text.
inline void translator::write_tags(signature const& shown, std::string_view start, std::string_view end) {
  auto const types = ir.types.arguments(shown.shape);
  auto const& described = shown.doc.parameters;
  for (std::size_t index = 0; index < shown.parameters.size(); ++index) {
    auto const about = std::ranges::find(described, shown.parameters[index], &std::pair<symbol, std::string>::first);
    if (is_typed && about == described.end()) continue;
    put(start, "@param ");
    if (!is_typed) put('{', types[index], "} ");
    put(shown.parameters[index]);
    if (about != described.end()) write_tag_text(about->second);
    line(end);
  }
  if (is_typed ? !shown.doc.result.empty() : shows_value(ir, shown)) {
    put(start, "@returns");
    if (!is_typed) put(" {", ir[shown.shape].result, '}');
    write_tag_text(shown.doc.result);
    line(end);
  }
  if (!shows_failure(shown)) return;
  put(start, "@throws {");
  if (present(shown.throws)) {
    put(shown.throws);
  } else {
    fill("`temper`.Bubble");
  }
  put('}');
  write_tag_text(shown.doc.failure);
  line(end);
}

inline void translator::write_doc_comment(signature const& shown) {
  std::size_t const typed_tags = is_typed ? 0 : shown.parameters.size() + (shows_value(ir, shown) ? 1 : 0);
  bool const has_marks = !is_typed && (!shown.type_parameters.empty() || shown.is_abstract);
  bool const is_plain = !has_marks && !shown.doc.has_tags() && !shows_failure(shown);
  if (is_plain && typed_tags == 0) return write_comment(out, shown.doc.prose, doc_comment_style);
  if (is_plain && typed_tags == 1 && shown.doc.prose.empty()) return write_tags(shown, "/** ", " */");
  line("/**");
  write_comment(out, shown.doc.prose, doc_lines);
  if (has_marks && shown.is_abstract) line(" * @abstract");
  if (has_marks) write_template_tags(shown.type_parameters);
  write_tags(shown, " * ", "");
  line(" */");
}

inline void translator::write_type_parameters(std::span<symbol const> type_parameters) {
  if (!is_typed || type_parameters.empty()) return;
  for (symbol const& parameter : type_parameters) {
    put(&parameter == type_parameters.data() ? "<" : ", ", parameter);
    if (present(ir.definition_of(parameter).supertypes)) {
      put(" extends ");
      write_bounds(parameter);
    }
  }
  put('>');
}

inline void translator::write_parameters(signature const& shown) {
  write_type_parameters(shown.type_parameters);
  separated("(", shown.parameters.size(), ")", [&](std::size_t index) {
    bool const is_optional = ir[shown.parameters[index]].is(flags::optional);
    bool const has_body = !file->is_typings() && (!is_typed || !shown.is_abstract);
    put(shown.parameters[index], is_optional && !has_body ? "?" : "");
    if (is_typed && present(shown.shape)) {
      put(": ");
      write_type_taken(shown.parameters[index], ir.types.arguments(shown.shape)[index]);
    }
    if (is_optional && has_body) put(" = null");
  });
  if (shown.shows_result && present(shown.shape)) write_annotation(ir[shown.shape].result);
}

/// The statements of a function, less a last `return` without a value.
inline void translator::write_steps(ref body) {
  if (ir.is<coroutine>(body)) return expression(body);
  auto steps = ir[ir.as<block>(body).statements];
  if (!steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value)) {
    steps = steps.first(steps.size() - 1);
  }
  for (ref const step : steps) statement(step);
}

/// The function's first line has the `*`.
inline void translator::write(coroutine node, ref /*at*/, prec /*needed*/) { write_steps(node.body); }

inline void translator::write_body_of(symbol id) {
  write_block([&] {
    if (ir[id].role == role::constructor && present(ir.definition_of(nominal).supertypes)) line("super();");
    for (symbol const parameter : ir[ir.definition_of(id).parameters]) {
      write_guard(parameter, ir.spelling(parameter), ir[id].is(trait::trusts_own));
    }
    if (ref const body = ir.definition_of(id).body; present(body)) return write_steps(body);
    if (ir[id].is(flags::connected)) return write_host_call(id);
    fill("throw `temper`.unimplemented(");
    line('"', ir.spelling(id), "\");");
  });
}

inline void translator::write_host_call(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id, target_id(kind))) {
    import_for_host(host_import(ir, id, target_id(kind)));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    file->uses_host = true;
    put("_connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::write_closure(ref body, signature const& shown, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  bool const pauses = ir.is<coroutine>(body);
  if (pauses) put("function* ");
  write_parameters(shown);
  if (!pauses) put(" =>");
  ref const only = sole_expression(body);
  // What an operation without a result is spelled as may have one.
  bool const may_leak_value =
      ir.is<operation, quick_store>(only) && ir.type_of(only) == type::void_ && !is_operation(ir, only, op::log);
  if (!present(only) || may_leak_value) return write_block([&] { write_steps(body); });
  put(' ');
  note_origin(only);
  expression(only, prec::lambda);
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  write_closure(node.body, {.parameters = ir[node.parameters]}, needed);
}

inline void translator::write(annotated_lambda node, ref at, prec needed) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  write_closure(body, {.parameters = ir[parameters], .shape = ir.type_of(at)}, needed);
}

/// An arrow function, since a declared one would have a `this` of its own.
inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const value = ir.as<lambda>(node.value);
  definition const& defined = ir.definition_of(node.function);
  signature const shown{
      ir[defined.type_parameters], ir[value.parameters], ir.type_of(node.value), {std::string(ir[defined.doc])}};
  write_doc_comment(shown);
  put("const ", node.function, " = ");
  write_closure(value.body, shown, prec::lowest);
  line(';');
}

}  // namespace tempest::js
