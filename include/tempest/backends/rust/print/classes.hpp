// Classes, each of which is a pointer to its fields.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/backends/rust/tables/derives.hpp>

namespace tempest::rust {

/// Far down a chain, a handle that does not forward must still list all that is above it.
inline class_plan translator::plan_of(symbol nominal) {
  class_plan plan = planner_.plan_of(nominal);
  if (plan.is_abridged && !(ir[nominal].is(forwarding) && ir[ir[plan.supertypes.front()].declared].is(forwarding))) {
    plan.interfaces = ancestry(ir, plan.supertypes.front());
    if (!ir[nominal].is(forwarding)) plan.inherited = inherited_members(ir, nominal);
  }
  return plan;
}

inline std::vector<type> translator::phantoms_of(symbol nominal) const {
  std::vector<type> found;
  for (symbol const parameter : ir[ir.definition_of(nominal).type_parameters]) {
    if (ir[parameter].is(phantom)) found.push_back(ir[parameter].type);
  }
  return found;
}

/// What holds a class's fields.
inline std::string_view translator::pointer_of(symbol nominal) const {
  bool const is_linked = ir[nominal].is(linked);
  if (ir[nominal].is(held_inline)) return is_linked ? "InlineLink" : "Inline";
  if (ir[nominal].is(trait::one_thread)) return is_linked ? "LocalLink" : "Rc";
  return is_linked ? "Link" : "Arc";
}

/// A struct's parameters ask only what every type argument has, so that `()` can stand for them.
inline void translator::write_struct_generics(symbol nominal) {
  auto const parameters = ir[ir.definition_of(nominal).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "<" : ", ", parameter);
    fill(": `Value`");
  }
  if (!parameters.empty()) put('>');
}

/// `trait` is a pattern, or empty for the type's own methods.
inline void translator::begin_impl(symbol nominal, std::string_view trait) {
  begin_item(nominal);
  put("impl");
  write_generics(nominal);
  put(' ');
  if (!trait.empty()) {
    fill(trait);
    put(" for ");
  }
  begin_block(ir[nominal].type);
}

inline void translator::begin_struct(symbol nominal, std::string_view derives) {
  begin_item(nominal);
  write_doc(out, ir, nominal);
  line("#[derive(", derives, ")]");
  write_visibility(nominal);
  put("struct ", nominal);
  write_struct_generics(nominal);
}

/// For a class or a sum.
inline std::string translator::derives_behind_pointer(symbol nominal) {
  return derives_of_data(ir, nominal, [&](symbol sum) { return planner_.cases.of(sum); });
}

inline void translator::write_class_struct(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  if (is_value_record(ir, nominal)) return write_value_struct(plan);
  bool const is_error = ir[nominal].is(flags::error);
  std::vector<type> const unused = phantoms_of(nominal);
  std::string const derives = derives_behind_pointer(nominal);
  begin_struct(nominal, derives);
  put("(pub(crate) ");
  use(pointer_of(nominal));
  put('<', scope_.mention(nominal, inner_name));
  write_types("<", ir.types.arguments(ir[nominal].type), ">");
  line(">);");
  begin_item(nominal);
  if (ir[nominal].is(held_inline) || derives != "Clone") line("#[derive(", derives, ")]");
  put("pub(crate) struct ", scope_.mention(nominal, inner_name));
  write_struct_generics(nominal);
  if (plan.fields.empty() && unused.empty() && !is_error) return line(';');
  begin_block();
  for (symbol const field : plan.fields) {
    put("pub(crate) ", ir.spelling(field), ": ");
    write_stored(field);
    line(',');
  }
  if (is_error) {
    fill("_causes: `Causes`,");
    line();
  }
  if (!unused.empty()) {
    fill("_marker: `PhantomData`");
    write_types(unused.size() == 1 ? "<" : "<(", unused, unused.size() == 1 ? ">," : ")>,");
    line();
  }
  end_block_and_line();
}

/// `self.0.x`, read or assigned as the body of an accessor.
inline void translator::write_field_access(symbol field, std::string_view value) {
  if (!is_direct(field))
    return put("self.", member_name(field, value.empty() ? role::getter : role::setter), '(', value, ')');
  put("self.0.", ir.spelling(field));
  if (!value.empty()) return put(".set(", value, ')');
  put(ir[field].is(flags::mutable_) ? ".get()" : is_copy(ir, ir[field].type) ? "" : ".clone()");
}

/// The methods through which host code reads and assigns a field, unless the class has its own.
inline void translator::write_accessors(symbol field) {
  declaration const& declared = ir[field];
  type const held = declared.type;
  if (!present(members_.find(declared.owner, role::getter, declared.name))) {
    out.blank_lines();
    write_doc(out, ir[ir.definition_of(field).doc]);
    put("pub fn ", ir.spelling(field), "(&self)");
    write_result(held, false);
    begin_block();
    write_field_access(field, {});
    line();
    end_block_and_line();
  }
  if (!declared.is(flags::mutable_) || present(members_.find(declared.owner, role::setter, declared.name))) return;
  out.blank_lines();
  put("pub fn ", member_name(field, role::setter), "(&self, value: ");
  // A nullable field takes its own type, so that a bare `None` clears it.
  bool const converts = converts_in_place(accepting_for(ir, held)) && !ir.types.is_nullable(held);
  if (converts) {
    write_accepted(held);
  } else {
    put(held);
  }
  begin_block(')');
  if (converts) {
    put("let value = ");
    write_converted(held, "value");
    line(';');
  }
  write_field_access(field, "value");
  line(';');
  end_block_and_line();
}

/// Those of a generic type belong to one instance, which Rust then infers for `Type::function()`.
inline void translator::write_statics(class_plan const& plan) {
  if (plan.statics.empty()) return;
  std::vector<type> const units(ir.types.arguments(plan.self).size(), type::empty);
  begin_item(plan.nominal);
  put("impl ", plan.nominal);
  write_types("<", units, ">");
  begin_block();
  for (symbol const member : plan.statics) write_function(member);
  end_block_and_line();
}

/// The end of a `class!` or an `interface!`.
inline void translator::write_supertypes(class_plan const& plan) {
  write_types(": ", plan.interfaces, "");
  line(");");
}

inline void translator::write_class(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  if (is_unit_case(ir, nominal)) return write_unit_case(nominal);
  if (is_enum(ir, nominal)) return write_enum(nominal);
  bool const is_value = is_value_record(ir, nominal), is_error = ir[nominal].is(flags::error);
  bool const is_hosts = ir[nominal].is(flags::connected), is_namespace = ir[nominal].is(without_struct);
  if (is_hosts) {
    begin_item(nominal);
    line(ir[nominal].is(flags::exported) ? "pub" : "pub(crate)", " use _connected::", nominal, ';');
  } else if (is_namespace) {
    begin_item(nominal);
    line("#[derive(Clone)]");
    line("pub(crate) enum ", nominal, " {}");
    write_statics(plan);
  } else {
    write_class_struct(plan);
    begin_impl(nominal);
    if (present(plan.constructor)) write_function(plan.constructor);
    for (symbol const field : plan.fields) {
      if (is_exposed(field) && !is_value) write_accessors(field);
    }
    for (symbol const member : plan.members) {
      role const kind = ir[member].role;
      if (is_overridable(kind) || (kind == role::function && !plan.is_generic)) write_function(member);
    }
    if (is_exposed(nominal)) write_inherent(plan);
    end_block_and_line();
    if (plan.is_generic) write_statics(plan);
    write_class_debug(plan);
    write_protocols(plan);
  }
  write_implementations(plan);
  if (is_error) write_error_traits(plan);
  write_upcasts(plan);
  if (ir[nominal].is(trait::one_thread)) return;  // Nothing casts it.
  begin_item(nominal);
  fill(is_hosts || is_namespace || is_value ? "`class`!(host [" : is_error ? "`class`!(error [" : "`class`!([");
  write_generics(nominal, "", "");
  put("] ", plan.self);
  write_supertypes(plan);
}

}  // namespace tempest::rust
