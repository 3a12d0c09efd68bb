// Signatures, with their doc comments, and the bodies of functions and closures.
#pragma once

#include <tempest/backends/js/print/statements.hpp>

namespace tempest::js {

inline signature translator::signature_of(symbol id) const {
  definition const& defined = ir.definition_of(id);
  bool const shows_result = ir[id].role != role::constructor && ir[id].role != role::setter;
  return {ir[defined.type_parameters], ir[defined.parameters], ir[id].type, ir[defined.doc], shows_result,
          is_abstract(ir, id)};
}

inline void translator::bounds(symbol type_parameter) {
  auto const all = ir[ir.definition_of(type_parameter).supertypes];
  if (all.size() == 1) return put(all.front());
  for (type const& above : all) {
    put(&above == all.data() ? "" : " & ");
    bracketed_type(above);
  }
}

inline void translator::template_tags(std::span<symbol const> type_parameters) {
  for (symbol const parameter : type_parameters) {
    put(" * @template ");
    if (present(ir.definition_of(parameter).supertypes)) {
      put('{');
      bounds(parameter);
      put("} ");
    }
    line(parameter);
  }
}

inline void translator::doc_comment_of(signature const& shown) {
  bool const has_result = shown.shows_result && ir[shown.shape].result != type::void_;
  std::size_t const tags = shown.parameters.size() + (has_result ? 1 : 0);
  bool const is_plain = shown.type_parameters.empty() && !shown.is_abstract;
  if (is_typed || (tags == 0 && is_plain)) return write_comment(out, shown.doc, doc_comment);
  bool const is_short = tags == 1 && is_plain && shown.doc.empty();
  std::string_view const start = is_short ? "/** " : " * ", end = is_short ? " */" : "";
  if (!is_short) line("/**");
  write_comment(out, shown.doc, doc_lines);
  if (shown.is_abstract) line(" * @abstract");
  template_tags(shown.type_parameters);
  auto const types = ir.types.arguments(shown.shape);
  for (std::size_t index = 0; index < shown.parameters.size(); ++index) {
    line(start, "@param {", types[index], "} ", shown.parameters[index], end);
  }
  if (has_result) line(start, "@returns {", ir[shown.shape].result, '}', end);
  if (!is_short) line(" */");
}

inline void translator::type_parameter_list(std::span<symbol const> type_parameters) {
  if (!is_typed || type_parameters.empty()) return;
  for (symbol const& parameter : type_parameters) {
    put(&parameter == type_parameters.data() ? "<" : ", ", parameter);
    if (present(ir.definition_of(parameter).supertypes)) {
      put(" extends ");
      bounds(parameter);
    }
  }
  put('>');
}

inline void translator::parameter_list(signature const& shown) {
  type_parameter_list(shown.type_parameters);
  separated("(", shown.parameters.size(), ")", [&](std::size_t index) {
    bool const is_optional = ir[shown.parameters[index]].is(flags::optional);
    bool const has_body = !is_typed || !shown.is_abstract;
    put(shown.parameters[index], is_optional && !has_body ? "?" : "");
    if (present(shown.shape)) annotation(ir.types.arguments(shown.shape)[index]);
    if (is_optional && has_body) put(" = null");
  });
  if (shown.shows_result && present(shown.shape)) annotation(ir[shown.shape].result);
}

inline void translator::start_body(symbol owner) {
  body_ = ir.definition_of(owner).body;
  is_cold_ = !ir[owner].is(trait::has_hot_loops);
  in_hot_function_ = ir[owner].is(trait::hot);
  nulled_.clear();
}

/// Whether a generator's lambda in a member's body uses the receiver.
inline bool translator::generators_use(symbol receiver, ref body) const {
  bool is_used = false;
  if (!present(receiver) || !ir.has(body, effects::closes)) return false;
  walk(ir, body, search::for_kinds<coroutine>(), [&](ref node) {
    if (is_used || !ir.is<lambda>(node) || !ir.is<coroutine>(ir.as<lambda>(node).body)) return;
    walk(ir, node, search::everything(), [&](ref part) { is_used = is_used || is_read_of(ir, part, receiver); });
  });
  return is_used;
}

inline void translator::function_steps(ref body) {
  auto steps = ir[ir.as<block>(ir.is<coroutine>(body) ? ir.as<coroutine>(body).body : body).statements];
  if (!steps.empty() && ir.is<return_>(steps.back()) && !present(ir.as<return_>(steps.back()).value)) {
    steps = steps.first(steps.size() - 1);
  }
  sequence(steps);
}

inline void translator::function_body(symbol id) {
  definition const& defined = ir.definition_of(id);
  ref const steps = ir.is<coroutine>(defined.body) ? ir.as<coroutine>(defined.body).body : defined.body;
  start_body(id);
  auto const scope = open_branch();
  put(" {");
  out.open_block();
  if (ir[id].role == role::constructor && present(ir.definition_of(nominal).supertypes)) line("super();");
  if (generators_use(defined.receiver, steps)) line("const $this = this;");
  if (ir.is<coroutine>(defined.body) && ir[id].role == role::getter) {
    statement(defined.body);
  } else if (present(defined.body)) {
    function_steps(defined.body);
  } else if (ir[id].is(flags::connected)) {
    host_body(id);
  } else {
    fill("throw `temper`.unimplemented(");
    line('"', ir.spelling(id), "\");");
  }
  close_block();
  put('}');
}

inline void translator::host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id, target_id(kind))) {
    file->add_host_import(ir.attribute_of(id, "import." + std::string(target_id(kind))));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    file->uses_host = true;
    put("_connected.", host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

/// A getter cannot be a generator itself.
inline void translator::write(coroutine /*node*/, ref at, prec /*needed*/) {
  if (!is_typed) line("/** @this {", ir[nominal].type, "} */");
  put("function* $steps(");
  if (is_typed) put("this: ", ir[nominal].type);
  put(") {");
  out.open_block();
  function_steps(at);
  close_block();
  line('}');
  line("return $steps.call(this);");
}

inline void translator::closure(lambda node, signature const& shown, bool is_annotated) {
  bool const pauses = ir.is<coroutine>(node.body);
  auto const scope = open_branch();
  narrowed_.enter_closure();
  word const loops = std::exchange(loops_, 0);
  bool const was_in_generator = std::exchange(in_generator_, in_generator_ || pauses);
  if (pauses) put("function* ");
  parameter_list(is_annotated ? shown : signature{.parameters = shown.parameters});
  if (!pauses) put(" =>");
  // What an operation without a result is spelled as may have one.
  ref const only = sole_expression(node.body);
  if (present(only) &&
      (ir.type_of(only) != type::void_ || !ir.is<operation>(only) || is_operation(ir, only, op::log))) {
    put(' ');
    note_origin(only);
    expression(only, prec::lambda);
  } else {
    put(" {");
    out.open_block();
    function_steps(node.body);
    close_block();
    put('}');
  }
  in_generator_ = was_in_generator;
  loops_ = loops;
}

inline void translator::write(lambda node, ref at, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  closure(node, {.parameters = ir[node.parameters], .shape = ir.type_of(at)}, at != expected_);
}

/// An arrow function, since a declared one would have a `this` of its own.
inline void translator::write(local_function node, ref /*at*/, prec /*needed*/) {
  auto const value = ir.as<lambda>(node.value);
  definition const& defined = ir.definition_of(node.function);
  signature const shown{ir[defined.type_parameters], ir[value.parameters], ir.type_of(node.value), ir[defined.doc]};
  doc_comment_of(shown);
  put("const ", node.function, " = ");
  closure(value, shown, true);
  line(';');
}

}  // namespace tempest::js
