// Types, type tests and casts, as TypeScript's checker wants them in either language.
#pragma once

#include <tempest/backends/js/print/names.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::js {

namespace detail {

struct type_row {
  type_kind kind;
  std::string_view name;  ///< Its arguments follow in angle brackets. Empty for an array.
  std::string_view test{};
  prec level = prec::comparison;  ///< Of the test.
};

inline constexpr type_row type_rows[] = {
    {type_kind::none, "any"},
    {type_kind::invalid, "any"},
    {type_kind::void_, "void"},
    {type_kind::never, "never"},
    {type_kind::boolean, "boolean", R"(typeof $-0 === "boolean")"},
    {type_kind::int32, "number", "`Number`.isInteger($0)", prec::primary},
    {type_kind::int64, "bigint", R"(typeof $-0 === "bigint")"},
    {type_kind::float64, "number", R"(typeof $-0 === "number")"},
    {type_kind::string, "string", R"(typeof $-0 === "string")"},
    {type_kind::any, "unknown"},
    {type_kind::empty, "`temper`.Empty", "$<0 === `temper`.empty()"},
    {type_kind::string_index, "number", "$<0 >= 0"},
    {type_kind::no_string_index, "number", "$<0 < 0"},
    {type_kind::string_index_option, "number", "`Number`.isInteger($0)", prec::primary},
    {type_kind::string_builder, "string[]", "`Array`.isArray($0)", prec::primary},
    {type_kind::bit_vector, "`temper`.BitVector", "$<0 instanceof `temper`.BitVector"},
    {type_kind::console, "`temper`.Console", "$<0 === `console`"},
    {type_kind::date, "`Date`", "$<0 instanceof `Date`"},
    {type_kind::http_reply, "`temper`.HttpReply"},
    {type_kind::list, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::listed, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::list_builder, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::map, "`ReadonlyMap`", "$<0 instanceof `Map`"},
    {type_kind::mapped, "`ReadonlyMap`", "$<0 instanceof `Map`"},
    {type_kind::map_builder, "`Map`", "$<0 instanceof `Map`"},
    {type_kind::pair, "`temper`.Pair", "$<0 instanceof `temper`.Pair"},
    {type_kind::queue, "", "`Array`.isArray($0)", prec::primary},
    {type_kind::promise, "`Promise`", "$<0 instanceof `Promise`"},
    {type_kind::promise_builder, "`temper`.PromiseBuilder", "$<0 instanceof `temper`.PromiseBuilder"},
    {type_kind::generator, "`Generator`"},
    {type_kind::safe_generator, "`Generator`"},
    {type_kind::generator_result, "`IteratorResult`"},
    {type_kind::value_result, "`IteratorYieldResult`", "!$.0.done", prec::unary},
    {type_kind::done_result, "`IteratorReturnResult`<void>", "$.0.done === true"},
    {type_kind::cell, "`temper`.Cell", "$<0 instanceof `temper`.Cell"},
};

static_assert(scripted::covers_core_types(type_rows));

}  // namespace detail

inline bool may_be_null(store const& ir, type of) {
  return ir.types.is_nullable(of) || ir[of].kind == type_kind::parameter || of == type::any;
}

/// Whether the types of a callee's parameters mention every type parameter of `generic`.
inline bool is_inferable(store const& ir, symbol generic, symbol callee) {
  auto const mentions = [&](auto const& again, types within, type wanted) -> bool {
    return std::any_of(ir[within].begin(), ir[within].end(), [&](type each) {
      if (each == wanted || ir[each].result == wanted) return true;
      return ir[each].is_open != 0 &&
             (again(again, ir[each].arguments, wanted) || again(again, ir[ir[each].result].arguments, wanted));
    });
  };
  auto const all = ir[ir.definition_of(generic).type_parameters];
  return std::all_of(all.begin(), all.end(),
                     [&](symbol each) { return mentions(mentions, ir[ir[callee].type].arguments, ir[each].type); });
}

inline void translator::type_list(std::span<type const> items) {
  for (type const& item : items) put(&item == items.data() ? "" : ", ", item);
}

/// As an array's item.
inline void translator::bracketed_type(type of) {
  type_kind const outer = ir[of].kind;
  brackets const guard(out, outer == type_kind::nullable || outer == type_kind::function || outer == type_kind::list ||
                                outer == type_kind::listed);
  put(of);
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  switch (shape.kind) {
    case type_kind::nullable:
      ir[inner.front()].kind == type_kind::function ? bracketed_type(inner.front()) : put(inner.front());
      return put(" | null");
    case type_kind::function:
      put('(');
      for (std::size_t index = 0; index < inner.size(); ++index) {
        put(index == 0 ? "arg" : ", arg");
        if (inner.size() > 1) number(static_cast<std::int64_t>(index) + 1);
        put(": ", inner[index]);
      }
      return put(") => ", shape.result);
    case type_kind::list:
    case type_kind::listed: put("readonly "); [[fallthrough]];
    case type_kind::list_builder:
    case type_kind::queue: bracketed_type(inner.front()); return put("[]");
    case type_kind::nominal:
      if (!file->can_reach(shape.declared)) return put("any");
      if (is_typed || !is_taken_in_jsdoc(ir.spelling(shape.declared))) {
        put(shape.declared);
      } else {
        put("import(", in_quotes(file->source_of(shape.declared)), ").", ir.spelling(shape.declared));
      }
      break;
    case type_kind::parameter: put(shape.declared); break;
    default: fill(detail::type_rows[index_of(shape.kind)].name);
  }
  if (inner.empty() || shape.kind == type_kind::done_result) return;
  put('<');
  type_list(inner);
  put(shape.kind >= type_kind::generator && shape.kind <= type_kind::generator_result ? ", void>" : ">");
}

inline void translator::write_type_arguments(types arguments) {
  if (is_typed && present(arguments)) put('<'), type_list(ir[arguments]), put('>');
}

inline void translator::annotation(type of) {
  if (is_typed) put(": ", of);
}

inline void translator::variable_doc(std::string_view doc, type of) {
  if (is_typed || !present(of)) return write_comment(out, doc, doc_comment);
  if (doc.empty()) return line("/** @type {", of, "} */");
  line("/**");
  write_comment(out, doc, doc_lines);
  line(" * @type {", of, '}');
  line(" */");
}

inline void translator::cast(ref value, type to, prec needed) {
  if (!is_typed) return put("/** @type {", to, "} */ (", value, ')');
  auto const guard = bracket(prec::lambda, needed);
  put(bound{value, prec::unary}, " as ", to);
}

/// Whether the checker, seeing the value alone, gives it the type that it has here, and types for its parameters.
inline bool translator::is_exact(ref node) const {
  type const of = ir.type_of(node);
  if (scripted::is_scalar(of)) return true;
  switch (ir.kind_id(node)) {
    case id_of<null_literal>:
    case id_of<some>: return false;
    case id_of<upcast>:
      return (ir[of].kind == type_kind::listed || ir[of].kind == type_kind::mapped ||
              ir[of].kind == type_kind::generator) &&
             is_exact(ir.as<upcast>(node).value);
    case id_of<lambda>: return is_typed;
    case id_of<function_ref>: return !present(ir.as<function_ref>(node).type_arguments);
    case id_of<list_literal>: {
      auto const all = ir[ir.as<list_literal>(node).items];
      return !all.empty() && std::all_of(all.begin(), all.end(), [&](ref item) { return is_exact(item); });
    }
    case id_of<if_>: return is_exact(ir.as<if_>(node).then) && is_exact(ir.as<if_>(node).otherwise);
    case id_of<coalesce>: return is_exact(ir.as<coalesce>(node).fallback);
    case id_of<get>: return !nulled_.contains(ir.as<get>(node).variable);
    case id_of<get_field>: return !nulled_.contains(ir.as<get_field>(node).field);
    case id_of<operation>: return present(ir.as<operation>(node).operands) || !present(ir[of].arguments);
    case id_of<call>: return is_typed || is_inferable(ir, ir.as<call>(node).callee, ir.as<call>(node).callee);
    case id_of<new_>: return is_typed || is_inferable(ir, ir[of].declared, ir.as<new_>(node).constructor);
    default: return true;
  }
}

inline void translator::exact(ref node, prec needed) {
  is_exact(node) ? expression(node, needed) : cast(node, ir.type_of(node), needed);
}

/// The checker refuses to compare two values if it knows them to be different literals, or thinks that it does.
inline bool translator::may_be_literal(ref node) const {
  node = unconverted(ir, node);
  if (is_constant(ir, node) || ir.is<if_, and_, or_, coalesce>(node)) return true;
  if (ir.is<concat>(node)) {
    auto const parts = ir[ir.as<concat>(node).parts];
    return ir.effects_of(node) == effects::none && std::all_of(parts.begin(), parts.end(), [&](ref part) {
             return ir.is<operation>(part) || may_be_literal(part);
           });
  }
  if (ir.is<operation>(node)) {
    auto const [id, operands] = ir.as<operation>(node);
    bool const keeps_literal = id == op::boolean_not || id == op::int32_to_float64 || id == op::int64_neg_exact;
    return id == op::string_begin || id == op::index_none || (keeps_literal && may_be_literal(ir[operands].front()));
  }
  if (ir.is<call>(node)) return !is_typed && present(ir.as<call>(node).type_arguments);
  if (!ir.is<get, get_field>(node)) return false;
  return ir.types.non_null(ir.type_of(node)) == type::boolean ||
         (ir.is<get>(node) && literals_.contains(first_symbol(ir, node))) || narrowed_.is_constant(node);
}

inline void translator::write(is_type node, ref at, prec needed) {
  type_shape const& target = ir[node.target];
  if (present(sum_of(ir, target.declared)) && ir.type_of(node.value) != type::any) {
    auto const guard = bracket(prec::comparison, needed);
    receiver(node.value);
    put("._tag === ");
    return string(ir.name_of(target.declared));
  }
  if (target.kind == type_kind::nominal && !is_data(ir, target.declared)) {
    auto const guard = bracket(prec::comparison, needed);
    return put(bound{node.value, prec::unary}, " instanceof ", target.declared);
  }
  detail::type_row const row = is_core(target.kind) ? detail::type_rows[index_of(target.kind)]
                               : target.kind == type_kind::function
                                   ? detail::type_row{target.kind, "", R"(typeof $-0 === "function")"}
                                   : detail::type_row{target.kind, ""};
  if (row.test.empty()) {
    ir.problems.error("Unsupported", {ir.position_of(at)},
                      "this target cannot test for `" + type_text(ir, node.target) + '`');
  }
  auto const guard = bracket(row.level, needed);
  fill(row.test.empty() ? "false" : row.test, node.value);
}

/// `unknown` says nothing of a lambda's parameters or an empty array's items.
inline void translator::write(upcast node, ref at, prec needed) {
  bool const loses_type = ir.type_of(at) == type::any && ir.is<lambda>(node.value);
  loses_type ? exact(node.value, needed) : expression(node.value, needed);
}

inline void translator::write(downcast node, ref at, prec needed) {
  type const to = ir.type_of(at);
  bool const is_narrowed =
      (narrowed_.has_type(node.value, to) && to != type::int32) || narrowed_.is_last_case(node.value, to, cases);
  bool const is_known =
      ir.type_of(node.value) == type::string_index_option || (is_narrowed && is_exact(unconverted(ir, node.value)));
  is_known ? expression(node.value, needed) : cast(node.value, to, needed);
}

inline void translator::write(non_null node, ref at, prec needed) {
  if (narrowed_.is_not_null(node.value) && is_exact(node.value)) return expression(node.value, needed);
  if (is_typed) return receiver(node.value), put('!');
  put("/** @type {", ir.type_of(at), "} */ (");
  exact(node.value);
  put(')');
}

}  // namespace tempest::js
