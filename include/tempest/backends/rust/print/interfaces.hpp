// Interfaces, each of which is a trait and a handle to any value that has it.
//
// Classes and handles implement the trait of every interface above them, by forwarding to the one member that a call
// must reach.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Whether a type's own method for a trait's converts a parameter of this type. Temper code calls that method too,
/// with a bare `None` for a nullable one.
inline bool is_converted_by_forwarder(store const& ir, type declared) {
  return !ir.types.is_nullable(declared) && accepting_for(ir, declared) != accepting::exact;
}

inline void translator::write_trait_declaration(class_plan const& plan) {
  begin_item(plan.nominal);
  line("/// What a type implements to be a [`", ir.spelling(plan.nominal), "`].");
  write_visibility(plan.nominal);
  put("trait ", scope_.mention(plan.nominal, trait_name));
  write_generics(plan.nominal);
  for (type const& above : plan.supertypes) {
    put(&above == plan.supertypes.data() ? ": " : " + ");
    write_trait(above);
  }
  if (plan.supertypes.empty()) fill(": `AsAny`");
  begin_block();
  use("declares");
  line("!(", plan.self, ");");
  for (symbol const member : plan.members) {
    if (is_instance_member(ir[member].role)) write_function(member);
  }
  end_block_and_line();
}

inline void translator::write_handle(class_plan const& plan) {
  begin_struct(plan.nominal);
  fill("(`Handle`<dyn ");
  write_trait(plan.self);
  line(">);");
  begin_item(plan.nominal);
  fill("`interface`!([");
  write_generics(plan.nominal, "", "");
  put("] ", plan.self, " = ");
  write_trait(plan.self);
  if (!ir[plan.nominal].is(forwarding)) return write_supertypes(plan);
  line("; offer_above);");
  begin_item(plan.nominal);
  use("forwards");
  put("!(", plan.self);
  type const parent = plan.supertypes.front();
  if (!ir[ir[parent].declared].is(forwarding)) return write_supertypes(plan);
  line(" => ", parent, ");");
}

inline void translator::write_interface(class_plan plan) {
  symbol const nominal = plan.nominal;
  if (is_sum(ir, nominal)) return write_sum(plan);
  write_trait_declaration(plan);
  write_handle(plan);

  // The handle implements its own trait too, and sends each call to the nearest declaration, abstract or not.
  std::vector<inherited_member> members;
  for (symbol const member : plan.members) {
    if (is_instance_member(ir[member].role)) members.push_back({member, plan.self, member});
  }
  for (inherited_member entry : plan.inherited) {
    if (symbol const own = members_.find_like(nominal, entry.member); present(own)) entry.implementation = own;
    if (!present(entry.implementation)) entry.implementation = entry.member;
    members.push_back(entry);
  }
  plan.inherited = std::move(members);
  plan.interfaces.insert(plan.interfaces.begin(), plan.self);

  auto const is_needed = [&](inherited_member const& entry) { return needs_inherent(plan, entry); };
  if (is_exposed(nominal) && std::ranges::any_of(plan.inherited, is_needed)) {
    begin_impl(nominal);
    write_inherent(plan);
    end_block_and_line();
  }
  write_statics(plan);
  std::vector<type> const cases = cases_of(plan);
  if (is_exposed(nominal) && !cases.empty()) write_sealed_enum(plan, cases);
  write_handle_debug(plan, cases);
  write_protocols(plan);
  if (ir[nominal].is(flags::error)) write_error_traits(plan);
  write_upcasts(plan);
  if (ir[nominal].is(forwarded_to)) write_shared_implementation(plan);
  if (!ir[nominal].is(forwarding)) write_implementations(plan);
}

/// Those of a sealed interface. Nothing, if some case has type parameters that the interface's do not settle, or the
/// reverse.
inline std::vector<type> translator::cases_of(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  type const whole = plan.self;
  std::vector<type> cases;
  for (symbol const below : plan.cases) {
    if (part_of(ir, below) == module_part::tests) continue;
    auto const parameters = ir[ir.definition_of(below).type_parameters];
    std::vector<type> arguments(parameters.size());
    type const seen = view_as(ir, ir[below].type, type_kind::nominal, nominal);
    infer(ir, seen, whole, parameters, arguments);
    if (std::ranges::count(arguments, type::none) != 0 || substitute(ir, seen, parameters, arguments) != whole)
      return {};
    cases.push_back(substitute(ir, ir[below].type, parameters, arguments));
  }
  return cases;
}

inline void translator::write_sealed_enum(class_plan const& plan, std::span<type const> cases) {
  symbol const nominal = plan.nominal;
  type const whole = plan.self;
  std::string_view const name = scope_.mention(nominal, enum_name);
  begin_item(nominal);
  line("/// The cases of a [`", ir.spelling(nominal), "`].");
  line("#[derive(Clone)]");
  put("pub enum ", name);
  write_struct_generics(nominal);
  begin_block();
  for (type const each : cases) line(ir[each].declared, '(', each, "),");
  end_block_and_line();
  std::vector<std::string> variants;
  for (type const each : cases) variants.emplace_back(ir.spelling(ir[each].declared));
  write_enum_debug(nominal, name, {}, variants);
  begin_impl(nominal);
  put("pub fn as_enum(&self) -> ", name);
  write_types("<", ir.types.arguments(whole), ">");
  begin_block();
  for (type const each : cases) {
    fill("if let `Some`(case) = `cast`(self)");
    begin_block();
    line("return ", name, "::", ir[each].declared, "(case);");
    end_block_and_line();
  }
  line("panic!(\"a sealed interface was implemented outside its module\")");
  end_block_and_line();
  end_block_and_line();
}

/// `From` the type, for each interface above it that host code or a `?` may want.
inline void translator::write_upcasts(class_plan const& plan) {
  bool const is_error = ir[plan.nominal].is(flags::error);
  bool const is_exposed_class = plan.is_class && is_exposed(plan.nominal);
  if (!is_error && !is_exposed_class) return;
  std::vector<type> wanted = ancestry(ir, plan.self);
  std::erase_if(wanted, [&](type above) {
    return above == plan.self || !(is_exposed_class || ir[ir[above].declared].is(flags::error));
  });
  if (wanted.empty()) return;
  begin_macro("`upcasts`!(", plan.nominal);
  put(plan.self);
  write_types(": ", wanted, "");
  line(");");
}

/// Whether the type needs a method of its own for a trait's. Without it, host code would have to name the trait, or to
/// convert the arguments.
inline bool translator::needs_inherent(class_plan const& plan, inherited_member const& entry) {
  if (!is_exposed(entry.member)) return false;
  if (plan.is_class) return ir[entry.implementation].owner != plan.nominal;
  auto const converts = [&](type declared) { return is_converted_by_forwarder(ir, declared); };
  return is_ambiguous(plan.self, entry.member) ||
         std::ranges::any_of(ir.types.arguments(ir[entry.member].type), converts);
}

inline void translator::write_inherent(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  std::unordered_set<std::string> written;
  for (inherited_member const entry : plan.inherited) {
    if (!needs_inherent(plan, entry)) continue;
    if (written.insert(member_name(entry.member, ir[entry.member].role)).second) write_forwarder(nominal, entry, true);
  }
}

inline void translator::write_implementations(class_plan const& plan) {
  std::span<inherited_member const> rest = plan.inherited;
  for (type const interface : plan.interfaces) {
    auto const members = take_members_of(interface, rest);
    if (is_sum(ir, ir[interface].declared)) continue;
    begin_item(plan.nominal);
    put("impl");
    write_generics(plan.nominal);
    put(' ');
    write_trait(interface);
    begin_block(" for ", plan.self);
    use("implements");
    line("!(", interface, ");");
    for (inherited_member const& entry : members) {
      bool const is_own_default = plan.is_class && entry.implementation == entry.member;
      if (!is_own_default) write_forwarder(plan.nominal, entry, false);
    }
    end_block_and_line();
  }
}

/// Implements the interface's trait for every handle that forwards to a value that has it.
inline void translator::write_shared_implementation(class_plan const& plan) {
  begin_item(plan.nominal);
  fill("impl<TemperHandle: `Forwards`> ");
  write_trait(plan.self);
  put(" for TemperHandle where TemperHandle::Target: ");
  write_trait(plan.self);
  begin_block();
  use("implements");
  line("!(", plan.self, ");");
  in_shared_implementation_ = true;
  for (symbol const member : plan.members) {
    if (is_instance_member(ir[member].role)) write_forwarder(plan.nominal, {member, plan.self, member}, false);
  }
  in_shared_implementation_ = false;
  end_block_and_line();
}

/// The start of a call on `receiver`, a `&Self`, up to and with that argument.
inline void translator::begin_dispatch(symbol nominal, symbol implementation, std::string_view receiver) {
  symbol const owner = ir[implementation].owner;
  if (ir[owner].role == role::class_) {
    put("Self");
  } else {
    put(scope_.mention(owner, trait_name));
  }
  put("::", shared_name_of(implementation), '(');
  if (ir[nominal].role == role::class_) return put(receiver);
  if (in_shared_implementation_) return put("&**", receiver);
  put("&*", receiver, ".0");
}

inline void translator::write_forwarder(symbol nominal, inherited_member entry, bool is_inherent) {
  auto const [member, interface, implementation] = entry;
  auto const parameters = ir[ir.definition_of(member).parameters];
  type_shape const& shape = ir[ir[member].type];
  bindings const given = bindings_of(ir, interface);
  // A `T?` may be two `Option`s in one of the signatures and one in the other.
  bindings const reached = bindings_of(ir, supertype_of(ir, ir[nominal].type, ir[implementation].owner));
  bool const is_callable = present(implementation) && ir[implementation].role != role::field;
  type const target = is_callable ? ir[implementation].type : type::none;
  auto const converts = [&](symbol parameter) {
    return is_inherent && is_converted_by_forwarder(ir, ir[parameter].type);
  };
  out.blank_lines();
  if (is_inherent) write_doc(out, ir, member);
  put(is_inherent ? "pub fn " : "fn ", member_name(member, ir[member].role));
  substitution_ = given;
  separated("(", parameters.size() + 1, ")", [&](std::size_t index) {
    if (index == 0) {
      put("&self");
    } else {
      symbol const parameter = parameters[index - 1];
      put(ir.spelling(parameter), ": ");
      if (converts(parameter)) return write_accepted(ir[parameter].type);
      put(ir[parameter].type);
    }
  });
  write_member_result(member);
  substitution_ = {};
  begin_block();
  for (symbol const parameter : parameters) {
    if (!converts(parameter)) continue;
    put("let ", ir.spelling(parameter), " = ");
    write_converted(ir[parameter].type, ir.spelling(parameter));
    line(';');
  }
  auto const argument = [&](std::size_t index) {
    bool const is_nested = nests_null(ir, ir[parameters[index]].type, given);
    bool const wants_nested = is_callable && nests_null(ir, ir.types.arguments(target)[index], reached);
    std::string const name(ir.spelling(parameters[index]));
    return is_nested == wants_nested ? name : name + (is_nested ? ".flatten()" : ".map(Some)");
  };
  bool const wraps = shape.bubbles != 0 && present(implementation) && ir[ir[implementation].type].bubbles == 0;
  if (wraps) fill("`Ok`(");
  if (!present(implementation)) {
    put("unimplemented!()");
  } else if (ir[implementation].role == role::field) {
    write_field_access(implementation, parameters.empty() ? "" : argument(0));
  } else {
    begin_dispatch(nominal, implementation);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      bool const lends = passing_of(ir, ir[ir.definition_of(implementation).parameters][index]) == passing::borrowed;
      put(lends ? ", &" : ", ", argument(index));
    }
    put(')');
  }
  if (wraps) put(')');
  if (is_callable && shape.bubbles != 0 && !wraps)
    write_error_mapping(error_of(ir, implementation), error_of(ir, member));
  bool const gives_nested = nests_null(ir, ir[target].result, reached);
  if (present(implementation) && nests_null(ir, shape.result, given) != gives_nested) {
    if (gives_nested) {
      fill(shape.bubbles != 0 ? ".map(`Option`::flatten)" : ".flatten()");
    } else {
      fill(shape.bubbles != 0 ? ".map(|given| given.map(`Some`))" : ".map(`Some`)");
    }
  }
  line(shape.result == type::void_ && shape.bubbles == 0 ? ";" : "");
  end_block_and_line();
}

}  // namespace tempest::rust
