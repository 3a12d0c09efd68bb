// Expressions, but for operations and functions.
#pragma once

#include <tempest/backends/js/print/types.hpp>

namespace tempest::js {

inline void translator::argument(ref node, symbol parameter) {
  // A local function's parameters are not known here.
  if (infers_ && (!present(parameter) || ir[ir[parameter].type].is_open != 0)) {
    // `true` would be taken for the whole of its type.
    return ir.is<boolean_literal>(node) ? cast(node, type::boolean, prec::lowest) : exact(node);
  }
  expected_ = node;
  expression(node);
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  bool const freezes = must_freeze(at);
  if (freezes) fill("`temper`.list(");
  put('[');
  items(node.items);
  put(freezes ? "])" : "]");
}

inline void translator::template_literal(std::span<ref const> parts) {
  bool const was_unbreakable = std::exchange(out.is_unbreakable, true);
  std::string text;
  put('`');
  for (ref const part : parts) {
    if (ir.is<string_literal>(part)) {
      std::string_view const value = ir[ir.as<string_literal>(part).value];
      bool const may_open_hole = value.ends_with('$') || value.find("${") != std::string_view::npos;
      text.clear();
      append_escaped(text, value, {.quote = '`', .backslashed = may_open_hole ? "$" : ""});
      put(text);
    } else {
      bool const converts_alike = is_operation(ir, part, op::int32_to_string) ||
                                  is_operation(ir, part, op::int64_to_string) ||
                                  is_operation(ir, part, op::boolean_to_string);
      put("${", converts_alike ? ir[ir.as<operation>(part).operands].front() : part, '}');
    }
  }
  put('`');
  out.is_unbreakable = was_unbreakable;
}

/// A template literal stays on one line, so it is for short strings.
inline void translator::write(concat node, ref at, prec needed) {
  constexpr std::size_t most_parts = 16;
  auto const parts = ir[node.parts];
  if (parts.size() <= 1) return base::write(node, at, needed);
  if (parts.size() <= most_parts && !ir.has(at, effects::closes)) return template_literal(parts);
  put('[');
  items(node.parts);
  put(R"(].join(""))");
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  if (symbol const owner = ir[node.field].owner; ir[owner].is(flags::tuple)) {
    std::vector<symbol> const fields = fields_of(ir, owner);
    put('[');
    number(std::find(fields.begin(), fields.end(), node.field) - fields.begin());
    return put(']');
  }
  put('.');
  member_name(node.field);
}

inline void translator::write(call node, ref at, prec needed) {
  bool const outer = std::exchange(infers_, !is_typed && present(node.type_arguments));
  base::write(node, at, needed);
  infers_ = outer;
}

inline void translator::write(call_method node, ref at, prec /*needed*/) {
  role const called = ir[node.member].role;
  receiver(node.receiver);
  put('.');
  note_origin(at);
  member_name(node.member);
  if (called == role::setter) put(" = ", ir[node.arguments].front());
  if (called != role::method) return;
  bool const outer = std::exchange(infers_, !is_typed && present(node.type_arguments));
  write_type_arguments(node.type_arguments);
  arguments(node.arguments, node.member);
  infers_ = outer;
}

inline void translator::write(call_value node, ref at, prec /*needed*/) {
  note_origin(at);
  receiver(node.callee);
  arguments(node.arguments);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  types const type_arguments = ir[ir.type_of(at)].arguments;
  bool const outer = std::exchange(infers_, !is_typed && present(type_arguments));
  note_origin(at);
  put(is_record(ir, ir[node.constructor].owner) ? "" : "new ", ir[node.constructor].owner);
  write_type_arguments(type_arguments);
  arguments(node.arguments, node.constructor);
  infers_ = outer;
}

template <class Kind>
void translator::junction(ref node, std::string_view token, prec own, prec needed) {
  auto const guard = bracket(own, needed);
  auto const scope = open_branch();
  scripted::write_junction<Kind>(ir, out, node, token, [&](ref part) {
    expression(part, prec::word_not);
    narrowed_.assume(part, own == prec::and_);
  });
}

inline void translator::write(and_ /*node*/, ref at, prec needed) { junction<and_>(at, "&& ", prec::and_, needed); }
inline void translator::write(or_ /*node*/, ref at, prec needed) { junction<or_>(at, "|| ", prec::or_, needed); }

/// The checker refuses `??` after a literal.
inline void translator::write(coalesce node, ref at, prec needed) {
  ref const value = unconverted(ir, node.value);
  if (ir.is<null_literal>(value)) return expression(node.fallback, needed);
  is_constant(ir, value) ? expression(value, needed) : base::write(node, at, needed);
}

inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::conditional, needed);
  auto const side = [&](std::string_view token, ref value, bool holds) {
    auto const scope = open_branch();
    narrowed_.assume(node.condition, holds);
    put(mark::gap, token, bound{value, holds ? prec::coalesce : prec::conditional});
  };
  put(mark::open_chain, bound{node.condition, prec::or_});
  side("? ", node.then, true);
  side(": ", node.otherwise, false);
  put(mark::close);
}

inline void translator::write(await node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lowest, needed);
  fill("yield* `temper`.wait($x0)", node.promise);
}

inline void translator::write(yield node, ref /*at*/, prec /*needed*/) { put("yield ", node.value); }

}  // namespace tempest::js
