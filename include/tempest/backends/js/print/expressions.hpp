// Names and expressions, but for functions.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/js/print/guards.hpp>
#include <tempest/backends/js/tables/shortcuts.hpp>

namespace tempest::js {

inline void translator::use(std::string_view name) {
  if (name == "temper") {
    file->uses_runtime = true;
  } else if (file->is_declared(name)) {
    put("globalThis.");
  }
  put(name);
}

/// The top level initialises a static variable, so it is a variable of its file, behind accessors for other files.
inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (!present(declared.owner) || declared.role == role::type_parameter) return put(ir.spelling(id));
  if (ir[declared.owner].role == role::module) return put(file->name_of(id));
  if (declared.role == role::variable && file->declares(declared.owner) && !ir[declared.owner].is(flags::connected)) {
    return put(declared.owner, '$', ir.spelling(id));
  }
  put(declared.owner, '.');
  write_member_name(id);
}

inline void translator::write_member_name(symbol member) {
  put(ir[member].owner == nominal && ir[member].is(hashed) ? "#" : "", ir.spelling(member));
}

inline void translator::write_template_literal(std::span<ref const> parts) {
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
  if (parts.size() <= most_parts && !ir.has(at, effects::closes)) return write_template_literal(parts);
  put('[');
  items(node.parts);
  put(R"(].join(""))");
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  if (symbol const owner = ir[node.field].owner; ir[owner].is(flags::tuple)) {
    std::vector<symbol> const fields = fields_of(ir, owner);
    put('[');
    number(std::ranges::find(fields, node.field) - fields.begin());
    return put(']');
  }
  put('.');
  write_member_name(node.field);
}

/// The shared writer would take JavaScript's pattern for TypeScript too.
inline void translator::write(call node, ref at, prec needed) {
  if (!inline_call(node, needed, target_id(kind))) base::write(node, at, needed);
}

inline void translator::write(call_method node, ref at, prec /*needed*/) {
  role const called = ir[node.member].role;
  put(bound{node.receiver, prec::primary}, '.');
  note_origin(at);
  write_member_name(node.member);
  if (called == role::setter) {
    put(" = ");
    argument(ir[node.arguments].front(), ir[ir.definition_of(node.member).parameters].front());
  }
  if (called != role::method) return;
  write_type_arguments(node.type_arguments);
  arguments(node.arguments, node.member);
}

inline void translator::write(new_ node, ref at, prec /*needed*/) {
  note_origin(at);
  put(is_record(ir, ir[node.constructor].owner) ? "" : "new ", ir[node.constructor].owner);
  write_type_arguments(ir[ir.type_of(at)].arguments);
  arguments(node.arguments, node.constructor);
}

/// The letter `c` asks for a shift's count as a bigint.
inline void translator::operand(char letter, ref node, prec needed) {
  if (letter != 'c') return expression(node, needed);
  if (!ir.is<int32_literal>(node)) return fill("`BigInt`($0)", node);
  number(ir.as<int32_literal>(node).value);
  put('n');
}

/// Writes the negation of a condition and returns true, if that is a comparison of its own.
inline bool translator::try_write_opposite(ref condition, prec needed) {
  auto const compare = [&](std::string_view text, std::span<ref const> operands) {
    if (!text.empty()) spell(spell::repeating(text, prec::comparison), operands, condition, needed);
    return !text.empty();
  };
  if (ir.is<operation>(condition)) {
    return compare(opposite_pattern(ir, ir.as<operation>(condition)), ir[ir.as<operation>(condition).operands]);
  }
  if (!ir.is<is_null, is_type>(condition)) return false;
  ref const tested = field<"value", is_null, is_type>(ir, condition);
  if (ir.is<is_null>(condition)) return compare(lang.is_not_null, {&tested, 1});
  return compare(row_of(ir[ir.as<is_type>(condition).target].kind).opposite, {&tested, 1});
}

/// Whether it is a shift to the left, or a chain of those, with a call in a count.
inline bool shifts_by_call(store const& ir, ref node) {
  if (!is_form_of(ir, node, op::int32_shl) && !is_form_of(ir, node, op::int64_shl)) return false;
  auto const operands = ir[ir.as<operation>(node).operands];
  return ir.has(operands[1], effects::calls) || shifts_by_call(ir, operands[0]);
}

inline void translator::write(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  op const general = general_op(node.id);
  bool const is_arithmetic = is_wrap(general) || has_claim(node.id, claims::loose);
  if (!is_arithmetic && ir.has(at, effects::bubbles | effects::panics)) note_origin(at);
  if (general == op::boolean_not && try_write_opposite(operands.front(), needed)) return;
  // TypeScript takes `a << (f<T>(b))` for the start of type arguments, unless a sign stands before the count.
  if (is_typed && shifts_by_call(ir, at)) {
    std::string_view const text = general == op::int32_shl ? "$-0 << +$.1" : "$-0 << `BigInt`(+$.1)";
    return spell(spell::pattern(text, prec::bitwise), operands, at, needed);
  }
  if ((general == op::map_new || general == op::map_to_map) && ir[ir[file->module()].owner].is(locks_maps)) {
    return fill(general == op::map_new ? "`temper`.lockedMapOf($0)" : "`temper`.toLockedMap($0)", operands);
  }
  spell(spelling_for(ir, node), operands, at, needed);
}

inline void translator::custom_operation(operation node, ref at, prec needed) {
  if (node.id == op::enum_case) return enum_case(at, ".");
  base::custom_operation(node, at, needed);
}

/// The checker refuses `??` after a literal.
inline void translator::write(coalesce node, ref at, prec needed) {
  ref const value = unconverted(ir, node.value);
  if (!is_constant(ir, value)) return base::write(node, at, needed);
  expression(ir.is<null_literal>(value) ? node.fallback : value, needed);
}

inline void translator::write(await node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lowest, needed);
  fill("yield* `temper`.wait($0)", node.promise);
}

inline void translator::write(yield node, ref /*at*/, prec /*needed*/) { put("yield ", node.value); }

inline void translator::write(attempt node, ref /*at*/, prec /*needed*/) {
  auto const [id, operands] = ir.as<operation>(node.value);
  note_origin(node.value);
  fill(null_twin(id), ir[operands]);
}

inline void translator::write(quick_read node, ref at, prec needed) {
  note_origin(at);
  auto const guard = bracket(prec::coalesce, needed);
  put(mark::open_chain);
  fill("$.0[$1]", ir[node.operands]);
  put(mark::gap, "?\? ", node.checked, mark::close);
}

inline void translator::write(quick_store node, ref at, prec /*needed*/) {
  note_origin(at);
  fill("$.0[`temper`.within($1, $.0.length)] = $2", ir[node.operands]);
}

inline void translator::write(frozen node, ref /*at*/, prec /*needed*/) { fill("`temper`.list($0)", node.value); }
inline void translator::write(bracketed node, ref /*at*/, prec /*needed*/) { put('(', node.value, ')'); }

}  // namespace tempest::js
