// Declarations of variables, and stores.
#pragma once

#include <tempest/backends/js/print/operations.hpp>
#include <tempest/ir/hierarchy.hpp>

namespace tempest::js {

/// Whether the checker would otherwise give the variable another type, or none.
inline bool translator::needs_annotation(let node) const {
  declaration const& declared = ir[node.variable];
  if (!present(node.value)) return true;
  bool const is_generic =
      !is_typed && ((ir.is<call>(node.value) && present(ir.as<call>(node.value).type_arguments)) ||
                    (ir.is<call_method>(node.value) && present(ir.as<call_method>(node.value).type_arguments)) ||
                    (ir.is<new_>(node.value) && present(ir[declared.type].arguments)));
  if (is_generic || !is_exact(node.value)) return true;
  bool const is_call = ir.is<call, call_method, new_, lambda>(node.value);
  if (declared.is(flags::mutable_) && !is_call && !scripted::is_scalar(declared.type)) return true;
  // Within a loop, what is known of a nullable variable can depend on the very type that is being inferred.
  bool is_circular = false;
  walk(ir, loops_ != 0 ? node.value : ref::none, search::for_effects(effects::reads_var),
       [&](ref part) { is_circular = is_circular || (ir.is<get>(part) && ir.types.is_nullable(ir.type_of(part))); });
  return is_circular;
}

/// Writes `let n2 = n ?? 5` as `n ??= 5`, if nothing else reads the parameter or has its name.
inline bool translator::applies_default(let node) {
  if (!ir.is<coalesce>(node.value) || loops_ != 0 || ir[node.variable].is(flags::mutable_)) return false;
  auto const [given, fallback] = ir.as<coalesce>(node.value);
  symbol const parameter = ir.is<get>(given) ? first_symbol(ir, given) : symbol::none;
  if (!ir[parameter].is(flags::optional) || ir[parameter].name != ir[node.variable].name) return false;
  word mentions = 0;
  walk(ir, body_, search::everything(), [&](ref part) {
    mentions += local_used_by(ir, part) == parameter ? 1U : 0U;
    for_bindings(ir, part, [&](symbol other) {
      mentions += other != parameter && other != node.variable && ir.spelled(other) == ir.spelled(parameter) ? 1U : 0U;
    });
  });
  if (mentions != 1) return false;
  ir.respell(node.variable, ir.spelled(parameter));
  line(parameter, " ?\?= ", fallback, ';');
  return true;
}

/// The checker would narrow an annotated variable to its first value, so a null or a case gets a cast instead.
inline void translator::declarator(let node, bool is_in_header) {
  declaration const& declared = ir[node.variable];
  bool const is_of_module = declared.role == role::variable && ir[declared.owner].role == role::module;
  bool const annotates = needs_annotation(node);
  bool const casts =
      annotates && present(node.value) &&
      ((is_in_header && !is_typed) || (ir.is<upcast>(node.value) && is_sum(ir, ir[declared.type].declared)) ||
       (ir.types.is_nullable(declared.type) &&
        (ir.is<null_literal>(node.value) || (ir.is<get, get_field>(node.value) && !is_exact(node.value)))));
  if (!is_in_header)
    variable_doc(is_of_module ? ir[ir.definition_of(node.variable).doc] : "",
                 annotates && !casts ? declared.type : type::none);
  if (is_of_module) export_prefix(node.variable);
  put(declared.is(flags::mutable_) || !present(node.value) ? "let " : "const ", node.variable);
  if (annotates && !casts) annotation(declared.type);
  if (!present(node.value)) return;
  put(" = ");
  if (ir[declared.type].kind == type_kind::list && must_freeze(node.value) &&
      frozen.stays_in(node.variable, file->module()))
    unfrozen_ = node.value;
  if (casts) {
    cast(node.value, declared.type, prec::lowest);
  } else {
    expression(node.value);
  }
  if (!declared.is(flags::mutable_) && scripted::is_scalar(declared.type) && !annotates && may_be_literal(node.value))
    literals_.insert(node.variable);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (applies_default(node)) return;
  declarator(node, false);
  line(';');
  if (!links.assigned.contains(node.variable)) return;
  if (!is_typed) line("/** @param {", ir[node.variable].type, "} $value */");
  put("export function set$", node.variable, "($value");
  annotation(ir[node.variable].type);
  line(") { ", node.variable, " = $value; }");
}

/// ` = value`, or ` += rest` or `++` if the value starts from the `place` that gets it.
inline void translator::stored_value(ref place, ref value) {
  if (ir.is<null_literal>(value)) {
    symbol const stored = ir.is<get>(place) ? first_symbol(ir, place) : ir.as<get_field>(place).field;
    if (!is_local_value(ir[stored].role) || ir.has(body_, effects::closes)) nulled_.insert(stored);
  }
  if (!ir.is<operation>(value)) return put(" = ", value);
  auto const [id, operands] = ir.as<operation>(value);
  op_spelling const& how = operations[index_of(id)].how;
  if (!how.compounds || !is_same_place(ir, place, ir[operands].front())) return put(" = ", value);
  ref const right = ir[operands].back();
  if (how.level == prec::additive && ir.is<int32_literal>(right) && ir.as<int32_literal>(right).value == 1)
    return put(how.text, how.text);
  put(' ', how.text, "= ", right);
}

inline void translator::write(assign node, ref /*at*/, prec /*needed*/) {
  declaration const& declared = ir[node.variable];
  if (declared.role == role::variable && ir[declared.owner].role == role::module && !file->declares(node.variable)) {
    file->import_setter(node.variable);
    return put("set$", node.variable, '(', node.value, ')');
  }
  put(node.variable);
  ref const first = ir.is<operation>(node.value) && present(ir.as<operation>(node.value).operands)
                        ? ir[ir.as<operation>(node.value).operands].front()
                        : ref::none;
  stored_value(is_read_of(ir, first, node.variable) ? first : factory(ir).read(node.variable), node.value);
}

inline void translator::write(set_field node, ref /*at*/, prec /*needed*/) {
  ref const place = ir.add(get_field{node.object, node.field}, ir[node.field].type);
  put(place);
  stored_value(place, node.value);
}

/// A plain field is declared by its first assignment: a declaration would set it to `undefined` first, after which V8
/// would box each number that it holds.
inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  auto const* value = ir[node.values].data();
  for (symbol const field : ir.definition_of(nominal).members) {
    if (ir[field].role != role::field) continue;
    if (!is_typed && !is_hashed(field) && !ir[field].is(flags::private_)) {
      bool const is_evident = (ir.is<get>(*value) && ir[first_symbol(ir, *value)].role == role::parameter) ||
                              (scripted::is_scalar(ir[field].type) && is_constant(ir, *value));
      variable_doc(ir[ir.definition_of(field).doc], is_evident ? type::none : ir[field].type);
    }
    put("this.");
    member_name(field);
    line(" = ", *value++, ';');
  }
}

}  // namespace tempest::js
