// Python's declarations of variables, and its stores.
#pragma once

#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::python {

/// Returns whether it is the first of its spelling in the function, which is the only one that may be annotated.
inline bool translator::declare(symbol variable) {
  depths_[variable] = frame_.depth + 1;
  word& serial = bound_in_[ir.spelled(variable)];
  if (serial == frame_.serial) return false;
  rebound_.emplace_back(ir.spelled(variable), std::exchange(serial, frame_.serial));
  return true;
}

/// Writes `let n2 = n ?? 5` as `if n is None: n = 5`, if nothing else reads the parameter. Once `n2` is assigned,
/// pyright may fall back on the parameter's nullable type.
inline bool translator::applies_default(let node) {
  if (!ir.is<if_>(node.value) || frame_.loops != 0 || captures_.is_captured(node.variable)) return false;
  auto const [condition, fallback, kept] = ir.as<if_>(node.value);
  if (!ir.is<is_null>(condition) || !ir.is<non_null>(kept) || !ir.is<get>(ir.as<non_null>(kept).value)) return false;
  symbol const parameter = ir.as<get>(ir.as<non_null>(kept).value).variable;
  if (!ir[parameter].is(flags::optional) || !is_read_of(ir, ir.as<is_null>(condition).value, parameter)) return false;
  if (depths_.at(parameter) != frame_.depth + 1 || ir[parameter].name != ir[node.variable].name) return false;
  if (std::exchange(counted_, body_) != body_) uses_.analyse(body_);
  if (uses_.reads(parameter) != 2 || uses_.assignments(node.variable) != 0) return false;
  ir.respell(node.variable, ir.spelled(parameter));
  put("if ", condition, ':');
  out.open_block();
  line(parameter, " = ", fallback);
  out.close_block();
  return true;
}

/// Whether a type checker can see that a variable without a value gets one before it is read.
inline bool translator::is_assigned_soon(symbol variable) const {
  constexpr std::size_t reach = 4;
  auto const next = following_.first(std::min(following_.size(), reach));
  return std::any_of(next.begin(), next.end(), [&](ref step) { return always_assigns(ir, step, variable); }) &&
         !captures_.is_captured(variable);
}

/// Pyright narrows a local to its first value. That is wrong if a closure assigns it, and makes a test needless if it
/// is a nullable constant, or the copy that `?.` or `??` takes of a narrowed place.
inline bool translator::hides_value(let node) const {
  declaration const& declared = ir[node.variable];
  if (captures_.is_captured(node.variable) && captures_.is_assigned(node.variable) &&
      is_constant(ir, unconverted(ir, node.value))) {
    return true;
  }
  if (declared.is(flags::mutable_) || ir.has(node.value, effects::pauses)) return false;
  if (!declared.is(flags::synthetic)) return ir.is<some>(node.value);
  return ir.types.is_nullable(declared.type) && narrowed_names_.contains(place_name(ir, node.value));
}

inline void translator::write(let node, ref at, prec /*needed*/) {
  declaration const& declared = ir[node.variable];
  bool const is_local = declared.role != role::variable;
  bool const is_first =
      is_local ? declare(node.variable) : file->declares(node.variable) || declared.is(flags::private_);
  if (is_local && applies_default(node)) return;
  type_shape const& shape = ir[declared.type];
  bool const is_class = shape.kind == type_kind::nominal && ir[shape.declared].role == role::class_;
  bool const is_evident = scripted::is_scalar(declared.type) || (is_class && !present(shape.arguments));
  // Pyright gives up on a long chain of inferences.
  constexpr word longest_inference = 50;
  bool const is_opaque = is_local && present(node.value) && hides_value(node);
  bool const annotates = is_first && (!is_local || !is_evident || !present(node.value) || is_opaque ||
                                      reads_erased_member(ir, node.value) || ++frame_.inferred > longest_inference);
  if (!is_opaque) note_store(at, node.value);
  bool const is_unset = is_local && !present(node.value) && !is_assigned_soon(node.variable);
  if (!annotates && !is_unset && !present(node.value)) return;
  put(node.variable);
  if (annotates) {
    file->use("annotations");
    put(": ", declared.type);
  }
  if (is_unset) fill(" = `temper`.UNSET");
  if (is_opaque) fill(" = `temper`.opaque($0)", node.value);
  if (present(node.value) && !is_opaque) write_stored_value(ref::none, node.value);
  line();
  if (!is_local && is_first) write_docstring(out, ir[ir.definition_of(node.variable).doc]);
}

inline void translator::write(assign node, ref at, prec /*needed*/) {
  note_store(at, node.value);
  write_store(factory(ir).read(node.variable), node.value);
}

inline void translator::write(set_field node, ref at, prec /*needed*/) {
  note_store(at, node.value);
  write_store(ir.add(get_field{node.object, node.field}, ir.type_of(node.value)), node.value);
}

inline void translator::write_store(ref place, ref value) {
  ref const loose = wrapped_value(ir, value);
  if (present(loose) && is_same_place(ir, place, loose)) return write_wrap_in_place(place, value);
  put(place);
  write_stored_value(place, value);
  line();
}

/// For `place = wrap(place)`. A test of the value costs less than a call.
inline void translator::write_wrap_in_place(ref place, ref wrap) {
  bool const is_wide = ir.type_of(wrap) == type::int64;
  // CPython compares integers of at most 30 bits fastest, and a needless wrap does no harm.
  std::string_view const test = is_wide                                  ? ".bit_length() > 63:"
                                : has_claim(ir, wrap, claims::not_below) ? " > 0x3FFFFFFF:"
                                : has_claim(ir, wrap, claims::not_above) ? " < -0x3FFFFFFF:"
                                                                         : ".bit_length() > 31:";
  put("if ", place, test);
  out.open_block();
  line(place, " = ((", place, is_wide ? " + 2**63) & 0xFFFFFFFFFFFFFFFF) - 2**63" : " + 2**31) & 0xFFFFFFFF) - 2**31");
  out.close_block();
}

/// ` = value`, or ` += rest` if the value starts from the `place` that gets it. That is none in a declaration.
inline void translator::write_stored_value(ref place, ref value) {
  if (present(place) && ir.is<operation>(value)) {
    auto const [id, operands] = ir.as<operation>(value);
    op_spelling const& how = operations[index_of(id)].how;
    if (how.compounds && is_same_place(ir, place, ir[operands].front())) {
      put(' ', how.text, "= ");
      op const outer = std::exchange(parent_, id);
      operand('\0', ir[operands].back(), prec::lowest);
      parent_ = outer;
      return;
    }
    if (id == op::string_next_within && is_same_place(ir, place, ir[operands][1])) return put(" += 1");
  }
  put(" = ");
  bare_ = value;
  expression(value);
}

inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, nominal);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    line("self.", classes.storage_of(fields[index]), " = ", ir[node.values][index]);
  }
}

}  // namespace tempest::python
