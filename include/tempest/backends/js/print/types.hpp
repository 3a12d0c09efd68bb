// Types, type tests and casts, as TypeScript's checker wants them in either language.
#pragma once

#include <tempest/backends/js/print/translator.hpp>
#include <tempest/backends/js/tables/types.hpp>

namespace tempest::js {

/// From `<` to `end`.
inline void translator::write_type_list(std::span<type const> all, std::string_view end) {
  for (type const& item : all) put(&item == all.data() ? "<" : ", ", item);
  put(end);
}

/// As an array's item, or beside `&`.
inline void translator::write_tight_type(type of) {
  type_kind const outer = ir[of].kind;
  brackets const guard(out, outer == type_kind::nullable || outer == type_kind::function || outer == type_kind::list ||
                                outer == type_kind::listed);
  put(of);
}

inline void translator::write_function_type(type_shape const& shape) {
  auto const taken = ir[shape.arguments];
  put('(');
  for (std::size_t index = 0; index < taken.size(); ++index) {
    put(index == 0 ? "arg" : ", arg");
    if (taken.size() > 1) number(static_cast<std::int64_t>(index) + 1);
    put(": ", taken[index]);
  }
  put(") => ", shape.result);
}

inline void translator::write_nominal_name(symbol id) {
  if (is_typed || !is_taken_in_jsdoc(ir.spelling(id))) return put(id);
  put("import(", in_quotes(file->source_of(id)), ").", ir.spelling(id));
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  switch (shape.kind) {
    case type_kind::nullable:
      if (ir[inner.front()].kind == type_kind::function) return put('(', inner.front(), ") | null");
      return put(inner.front(), " | null");
    case type_kind::function: return write_function_type(shape);
    case type_kind::list:
    case type_kind::listed: put("readonly "); [[fallthrough]];
    case type_kind::list_builder:
    case type_kind::queue: write_tight_type(inner.front()); return put("[]");
    case type_kind::nominal:
      if (inline_type(of, target_id(kind))) break;
      if (!file->can_reach(shape.declared)) return put("any");
      write_nominal_name(shape.declared);
      break;
    case type_kind::parameter: return put(shape.declared);
    default: fill(row_of(shape.kind).name);
  }
  if (inner.empty() || shape.kind == type_kind::done_result) return;
  write_type_list(inner, has_return_argument(shape.kind) ? ", void>" : ">");
}

inline void translator::write_type_arguments(types arguments) {
  if (is_typed && present(arguments)) write_type_list(ir[arguments], ">");
}

inline void translator::write_annotation(type of) {
  if (is_typed && present(of)) put(": ", of);
}

/// Whether it is a map with string keys, or a list or map that holds one.
inline bool holds_string_map(store const& ir, type of) {
  type const held = ir.types.non_null(of);
  if (!is_read_only_collection(ir[held].kind)) return false;
  auto const inner = ir.types.arguments(held);
  return (inner.size() == 2 && inner.front() == type::string) || holds_string_map(ir, inner.back());
}

inline void translator::write_admitted_type(type of) {
  if (!holds_string_map(ir, of)) return put(of);
  type const held = ir.types.non_null(of);
  auto const inner = ir.types.arguments(held);
  if (inner.size() == 1) {
    fill("`ReadonlyArray`<");
  } else if (inner.front() == type::string) {
    fill("`temper`.MapOrObject<");
  } else {
    fill("`ReadonlyMap`<");
    put(inner.front(), ", ");
  }
  write_admitted_type(inner.back());
  put(held == of ? ">" : "> | null");
}

inline void translator::write_type_taken(symbol taker, type of) {
  if (file->is_typings() && ir[taker].is(admitted)) return write_admitted_type(of);
  put(of);
}

inline void translator::write_properties_type(symbol constructor) {
  auto const parameters = ir[ir.definition_of(constructor).parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "{ " : ", ", parameter, ir[parameter].is(flags::optional) ? "?: " : ": ");
    write_type_taken(parameter, ir[parameter].type);
  }
  put(" }");
}

inline void translator::write_variable_doc(std::string_view doc, type of) {
  if (is_typed || !present(of)) return write_comment(out, doc, doc_comment_style);
  if (doc.empty()) return line("/** @type {", of, "} */");
  line("/**");
  write_comment(out, doc, doc_lines);
  line(" * @type {", of, '}');
  line(" */");
}

inline void translator::write(is_type node, ref at, prec needed) {
  type_shape const& target = ir[node.target];
  type_row const row = row_of(target.kind);
  auto const guard = bracket(row.level, needed);
  if (present(sum_of(ir, target.declared)) && ir.type_of(node.value) != type::any) {
    put(bound{node.value, prec::primary}, "._tag === ");
    string(ir.name_of(target.declared));
  } else if (target.kind == type_kind::nominal && !is_data(ir, target.declared)) {
    put(bound{node.value, prec::unary}, " instanceof ");
    if (!inline_type(node.target, target_id(kind))) put(target.declared);
  } else if (!row.test.empty()) {
    fill(row.test, node.value);
  } else {
    problems.error("Unsupported", {ir.position_of(at)},
                   "this target cannot test for `" + type_text(ir, node.target) + '`');
    put("false");
  }
}

inline void translator::write(cast node, ref /*at*/, prec needed) {
  if (!is_typed) return put("/** @type {", node.shown, "} */ (", node.value, ')');
  auto const guard = bracket(prec::lambda, needed);
  put(bound{node.value, prec::unary}, " as ", node.shown);
}

inline void translator::write(downcast node, ref at, prec needed) {
  if (ir.is<evident>(node.value)) return expression(node.value, needed);
  write(cast{node.value, ir.type_of(at)}, at, needed);
}

inline void translator::write(non_null node, ref at, prec needed) {
  if (ir.is<evident>(node.value)) return expression(node.value, needed);
  if (is_typed) return put(bound{node.value, prec::primary}, '!');
  write(cast{node.value, ir.type_of(at)}, at, needed);
}

}  // namespace tempest::js
