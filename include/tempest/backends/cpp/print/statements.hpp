// C++'s statements and function bodies.
#pragma once

#include <tempest/backends/cpp/print/expressions.hpp>

namespace tempest::cpp {

inline void translator::begin_body(symbol owner, ref body) {
  bool const constructs = ir[owner].role == role::constructor;
  frame_ = {owner, constructs, constructs};
  if (present(body)) ranges_.start(body);
}

inline void translator::parameter_name(symbol parameter) {
  bool const is_used = !ir[parameter].is(trait::unread) || ir[parameter].is(trait::changed) ||
                       (ir[frame_.function].role != role::module && !present(ir.definition_of(frame_.function).body));
  is_used ? put(' ', ir.spelling(parameter)) : put(" /*", ir.spelling(parameter), "*/");
}

inline void translator::excuse_unread(symbol local) {
  if (ir[local].is(trait::unread)) line("static_cast<void>(", ir.spelling(local), ");");
}

inline void translator::host_statement(symbol function) {
  if (ir[ir[function].type].result != type::void_) put("return ");
  if (!host_call(function)) {
    auto const parameters = ir[ir.definition_of(function).parameters];
    put("_connected::", host_spelling(ir, names, function));
    separated("(", parameters.size(), ")", [&](std::size_t index) { put(parameters[index]); });
  }
  line(';');
}

inline void translator::function_statements() {
  definition const& defined = ir.definition_of(frame_.function);
  if (!present(defined.body)) return host_statement(frame_.function);
  for (symbol const parameter : ir[defined.parameters]) {
    if (ir[parameter].is(trait::changed)) excuse_unread(parameter);
  }
  statements(defined.body);
  if (frame_.constructs && !ends_by_constructing() && can_complete(ir, defined.body)) line("return self;");
}

/// Whether the constructor being written ends with its `construct`.
inline bool translator::ends_by_constructing() const {
  auto const steps = ir[ir.as<block>(ir.definition_of(frame_.function).body).statements];
  return !steps.empty() && ir.is<construct>(steps.back());
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  auto const values = ir[node.values];
  type const made = ir[nominal_].type;
  put(ends_by_constructing() ? "return" : "const auto self =", " std::make_shared<", nominal_);
  write_type_arguments(ir[made].arguments);
  separated(
      ">(", values.size() + 1, ");",
      [&](std::size_t index) { index == 0 ? put("core::Fields()") : kept(values[index - 1]); }, mark::fill);
  line();
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  put(frame_.constructs ? "return self" : "return");
  if (present(node.value)) put(' '), fitted(node.value);
}

inline void translator::clause(ref node) {
  bool const is_dropped = ir.is<operation>(node) && ir.type_of(node) != type::void_ &&
                          !any(about(ir.as<operation>(node).id).does, effects::writes);
  is_dropped ? put("static_cast<void>(", node, ')') : expression(node);
}

inline void translator::declare_confined(let node) {
  std::string_view const name = ir.spelling(node.variable);
  type const of = ir[node.variable].type;
  if (is_closure(ir, node.value)) return put("const auto ", name, " = "), closure(node.value, true);
  if (of == type::string_builder) return put("std::string ", name);
  auto const first = ir[ir.as<operation>(node.value).operands];
  put(ir.types.argument(of), ' ', name);
  first.empty() ? put("{}") : (put(" = "), kept(first.front()));
}

inline void translator::declare_local(let node) {
  auto const [variable, value] = node;
  std::string_view const name = ir.spelling(variable);
  type const of = ir[variable].type;
  bool const is_fixed = !ir[variable].is(flags::mutable_);
  if (ir[variable].is(trait::confined) && ir[of].kind != type_kind::list_builder) return declare_confined(node);
  if (is_scalar(of)) {
    put(is_fixed ? "const " : "", of, ' ', name);
    if (present(value)) ranges_.pass(variable, value);
  } else if (ir[variable].is(trait::borrowed)) {
    return put("const auto& ", name, " = ", value);
  } else {
    bool const shows_type = ir.is<new_, list_literal, downcast>(value) ||
                            (ir.is<call, call_method>(value) && present(ir[of].arguments)) ||
                            (ir.is<operation>(value) && is_pointer(ir, of));
    bool const is_hosts =
        ir.is<call_method>(value) && ir[ir[ir.as<call_method>(value).member].owner].is(flags::connected);
    shows_type && !is_hosts && ir.type_of(value) == of ? put("auto ", name) : put(of, ' ', name);
  }
  if (!present(value)) return put("{}");
  if (!ir.is<null_literal>(value)) put(" = "), kept(value);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  if (ir[node.variable].role == role::variable) return set_variable(node.variable, node.value);
  declare_local(node);
  if (ir[node.variable].is(trait::unread)) line(';'), put("static_cast<void>(", ir.spelling(node.variable), ')');
}

inline void translator::set_variable(symbol variable, ref value) {
  storage(variable);
  put(".set(");
  present(value) ? kept(value) : put(ir[variable].type, "()");
  put(')');
}

inline void translator::write(assign node, ref at, prec needed) {
  auto const [variable, value] = node;
  type const of = ir[variable].type;
  if (ir[variable].role != role::variable) {
    if (is_scalar(of)) return base::write(node, at, needed);
    put(ir.spelling(variable), " = ");
    return is_read_of(ir, value, variable) ? put("core::copy(", value, ')') : kept(value);
  }
  // An update may be worked out again, and no lock is held over a call.
  if (ir.has(value, effects::writes | effects::closes) || !reads_variable(ir, value, variable))
    return set_variable(variable, value);
  storage(variable);
  put(".update([&](");
  parameter_type(of, true);
  put(" old_value) { return ");
  updating_ = variable;
  expression(value);
  updating_ = symbol::none;
  put("; })");
}

inline void translator::write(set_field node, ref at, prec needed) {
  if (is_scalar(ir[node.field].type)) return base::write(node, at, needed);
  assigned_field(node, at);
  put(" = ");
  kept(node.value);
}

/// The form of an operation that gives what tests false where it would bubble, or nothing.
inline std::string_view translator::attempt_pattern(operation node) const {
  if (node.id == op::string_to_int32) return "core::try_int32$($0$,$1$)";
  if (node.id == op::string_to_int64) return "core::try_int64$($0$,$1$)";
  if (node.id == op::string_to_float64) return "core::try_float64($0)";
  if (node.id != op::map_get) return "";
  // The pointer that this gives must outlast the condition's temporaries.
  ref const map = ir[node.operands].front();
  ref const holder = ir.is<get_field>(map) ? ir.as<get_field>(map).object : map;
  return is_read(ir, holder) && (ir[first_symbol(ir, holder)].role != role::variable || lasts(ir, holder))
             ? "$.0->look_up($1)"
             : "";
}

/// An exception costs microseconds, so a lone parse or look-up is tested instead.
inline void translator::write(try_ node, ref at, prec needed) {
  ref const attempt = attempted_operation(ir, node);
  std::string_view const pattern = present(attempt) ? attempt_pattern(ir.as<operation>(attempt)) : "";
  if (pattern.empty() || attempt_depth_ == std::size(attempt_names)) return base::write(node, at, needed);
  put("if (const auto ", attempt_names[attempt_depth_++], " = ");
  fill(pattern, ir[ir.as<operation>(attempt).operands]);
  put(") {");
  --attempt_depth_;
  attempt_ = attempt;
  indented(node.body);
  attempt_ = ref::none;
  ++attempt_depth_;
  put(lang.else_open);
  enclosed(node.handler);
  --attempt_depth_;
}

inline void translator::each_header(for_each loop) {
  type const item = ir[loop.variable].type;
  ranges_.walk_over(loop);
  put("for (const ");
  is_scalar(item) ? put(item, ' ') : put("auto& ");
  put(ir.spelling(loop.variable), " : ");
  // A `std::vector<bool>` that is not `const` gives proxies.
  bool const is_direct =
      ir.type_of(loop.sequence) != type::string && ir[item].kind != type_kind::parameter && lasts(ir, loop.sequence);
  is_direct ? put('*', bound{loop.sequence, prec::unary}, ") {") : put("core::each(", loop.sequence, ")) {");
}

inline void translator::write(for_each node, ref /*at*/, prec /*needed*/) {
  each_header(node);
  loop_body(node.variable, node.body);
}

inline void translator::loop_body(symbol variable, ref body) {
  out.open_block();
  if (present(variable)) excuse_unread(variable);
  statements(body);
  out.close_block();
  line('}');
}

inline void translator::write(for_range node, ref /*at*/, prec /*needed*/) {
  std::string_view const name = ir.spelling(node.variable);
  ranges::scope const within(ranges_);
  ranges_.count(node);
  if (ir.effects_of(node.limit) == effects::none) {
    put("for (int32_t ", name, " = ", node.from, "; ", name, " < ", bound{node.limit, prec::additive}, "; ++", name,
        ") {");
    return loop_body(symbol::none, node.body);
  }
  put("for (const int32_t ", name, " : core::range(", node.from, ", ", node.limit, ")) {");
  loop_body(node.variable, node.body);
}

}  // namespace tempest::cpp
