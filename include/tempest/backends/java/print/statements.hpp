// Java's statements, function bodies and top levels.
#pragma once

#include <tempest/backends/java/print/expressions.hpp>

namespace tempest::java {

inline void translator::host_body(symbol id) {
  if (ir[ir[id].type].result != type::void_) put("return ");
  if (host_call(id)) {
    file.add_host_import(ir.attribute_of(id, "import.java"));
  } else {
    auto const parameters = ir[ir.definition_of(id).parameters];
    put(module_class(current.package, "Connected"), '.', host_spelling(ir, naming, id));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::function_body(symbol id) {
  type const signature = members.slots_of(id);
  auto const parameters = ir[ir.definition_of(id).parameters];
  for (word index = 0; index < parameters.size(); ++index)
    slots_[parameters[index]] = ir.types.argument(signature, index);
  frame_ = {id, ir[signature].result};
  ref const body = ir.definition_of(id).body;
  put('{');
  out.open_block();
  present(body) ? statements(body) : host_body(id);
  out.close_block();
  put('}');
  frame_ = {};
}

/// Whether `javac` might work out its value.
inline bool translator::may_be_constant(ref node) const {
  if (ir.is<get>(node)) {
    declaration const& variable = ir[ir.as<get>(node).variable];
    return variable.role == role::variable && !variable.is(flags::mutable_) &&
           (is_primitive(variable.type) || variable.type == type::string);
  }
  if (!ir.is<operation, and_, or_, if_, concat, upcast, downcast>(node)) return is_constant(ir, node);
  bool all = true;
  ir.for_children(node, [&](ref part) { all = all && may_be_constant(part); });
  return all;
}

inline void translator::field(symbol variable, bool may_be_final) {
  bool const is_own = ir[ir[variable].owner].role == role::module;
  if (is_own) write_comment(out, ir[ir.definition_of(variable).doc], javadoc);
  put(is_own && ir[variable].is(flags::exported) ? "public static " : "static ");
  put(ir[variable].is(flags::mutable_) ? "volatile " : may_be_final ? "final " : "");
  annotated_type(ir[variable].type, ir[variable].type);
  put(' ');
  storage_name(variable);
}

inline void translator::top_level(std::span<symbol const> variables, std::span<ref const> steps) {
  // Short enough that no string made of such constants is too long.
  constexpr std::size_t longest_inlined = 64;
  frame_ = {.initialises = true, .within_top_level = true};
  for (; !steps.empty() && ir.is<let>(steps.front()); steps = steps.subspan(1)) {
    auto const [variable, value] = ir.as<let>(steps.front());
    if (ir[variable].role != role::variable || !present(value)) break;
    bool const is_short =
        ir.is<string_literal>(value) && ir[ir.as<string_literal>(value).value].size() <= longest_inlined;
    if (ir[variable].type == type::string && !is_short && may_be_constant(value)) break;
    declared_.insert(variable);
    if (!may_be_zero(value)) nonzero_.insert(variable);
    field(variable, true);
    put(" = ");
    fitted(value, ir[variable].type);
    line(';');
  }
  std::vector<ref> kept(steps.begin(), steps.end());
  std::erase_if(kept, [&](ref step) {
    return ir.is<let>(step) && !present(ir.as<let>(step).value) && ir[ir.as<let>(step).variable].role == role::variable;
  });
  ref const rest = factory(ir).statements(kept);
  bool const completes = can_complete(ir, rest);
  for (symbol const variable : variables) {
    if (!declared_.contains(variable)) field(variable, completes), line(';');
  }
  if (!kept.empty()) {
    out.blank_lines();
    put("static {");
    // An initialiser must look as if it could complete.
    enclosed(completes ? rest : factory(ir).branch(factory(ir).boolean(true), rest));
  }
  frame_ = {};
}

inline void translator::clause(ref node) {
  using form = op_spelling::form;
  if (ir.is<operation>(node) && ir.type_of(node) != type::void_) {
    form const shape = spelling_of(ir.as<operation>(node)).shape;
    if (shape != form::function && shape != form::method) return fill("`Core`.ignore($0)", node);
  }
  expression(node);
}

/// A loop's condition that is constant would make its body, or what follows it, unreachable.
inline ref translator::unfolded(ref condition) {
  if (!present(condition) || is_true(condition) || !may_be_constant(condition)) return condition;
  factory make(ir);
  return make(non_null{make(some{condition}, ir.types.nullable(type::boolean))}, type::boolean);
}

inline void translator::header(std::string_view text, ref subject) {
  opener(text, text == lang.while_open ? unfolded(subject) : subject);
}

inline void translator::write(do_while node, ref at, prec needed) {
  node.condition = unfolded(node.condition);
  base::write(node, at, needed);
}

inline void translator::write(for_ node, ref at, prec needed) {
  node.condition = unfolded(node.condition);
  for (ref const step : ir[node.steps]) steps_.insert(step);
  base::write(node, at, needed);
}

inline void translator::each_header(for_each loop) {
  type const item = ir[loop.variable].type;
  if (is_function(item)) slots_[loop.variable] = general_slot;
  put("for (");
  write_type(item, is_function(item) ? general_slot : item);
  put(' ', loop.variable, " : ");
  fill(ir.type_of(loop.sequence) == type::string ? "`Strings`.codePoints($0)) {" : "$0) {", loop.sequence);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  type const held = ir[node.variable].type;
  if (ir[node.variable].role != role::variable) put(held, ' ');
  put(node.variable, " = ");
  present(node.value) ? fitted(node.value, held) : put(detail::names_of(letter_of(held)).zero);
}

/// Whether it gives a module's variable a value that depends on the old one. No lock is held over a call.
inline bool translator::is_atomic_update(ref node) const {
  if (!ir.is<assign>(node) || frame_.initialises || steps_.contains(node)) return false;
  assign const update = ir.as<assign>(node);
  if (ir[update.variable].role != role::variable || ir.has(update.value, effects::writes)) return false;
  bool reads_itself = false;
  walk(ir, update.value, search::for_effects(effects::reads),
       [&](ref part) { reads_itself = reads_itself || is_read_of(ir, part, update.variable); });
  return reads_itself;
}

inline void translator::write(assign node, ref at, prec needed) {
  type const held = ir[node.variable].type;
  auto const store_value = [&] {
    if (is_primitive(held)) return base::write(node, at, needed);
    put(node.variable, " = ");
    fitted(node.value, present(slots_.at(node.variable)) ? slots_.at(node.variable) : held);
  };
  if (!is_atomic_update(at)) return store_value();
  put("synchronized (");
  write_class(file.holder(ir.enclosing(node.variable, role::module), part_of(ir, node.variable)));
  put(".class) {");
  out.open_block();
  store_value();
  line(';');
  out.close_block();
  line('}');
}

inline void translator::write(set_field node, ref at, prec needed) {
  if (is_primitive(ir[node.field].type)) return base::write(node, at, needed);
  assigned_field(node, at);
  put(" = ");
  fitted(node.value, ir[node.field].type);
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::size_t index = 0;
  for (symbol const member : fields_of(ir, ir[frame_.function].owner)) {
    ref const value = ir[node.values][index++];
    // A frame's fields start blank, as Java's do, and may be too many to assign.
    if (ir[member].is(flags::synthetic) && ir[member].is(flags::mutable_) && ir.is<null_literal>(value)) continue;
    put("this.", ir.spelling(member), " = ");
    fitted(value, ir[member].type);
    line(';');
  }
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  put("return");
  if (!present(node.value)) return;
  put(' ');
  frame_.is_step ? step_result(node.value) : fitted(node.value, frame_.result_slot);
}

inline void translator::write(switch_ node, ref /*at*/, prec /*needed*/) {
  opener(lang.switch_open, node.subject);
  out.open_block();
  for (ref const arm : ir[node.cases]) expression(arm);
  if (present(node.otherwise)) put("default -> {"), enclosed(node.otherwise);
  out.close_block();
  line('}');
}

inline void translator::write(case_ node, ref /*at*/, prec /*needed*/) {
  put("case ");
  items(node.values);
  put(" -> {");
  enclosed(node.body);
}

inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  put(lang.try_open);
  indented(node.body);
  fill("} catch (`Bubble` bubble");
  if (++handler_depth_ > 1) put('$'), number(handler_depth_);
  put(") {");
  enclosed(node.handler);
  --handler_depth_;
}

}  // namespace tempest::java
