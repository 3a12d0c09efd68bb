// Classes and interfaces.
//
// A class is a pointer to its fields. An interface is a trait and a handle to any value that has it. Both implement
// the trait of every interface above them, by forwarding to the one member that a call must reach.
#pragma once

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

inline std::vector<type> translator::interfaces_above(symbol nominal) {
  std::vector<type> found = ancestry(ir, ir[nominal].type);
  std::erase_if(found, [&](type above) { return !is_interface(ir, above) || ir[above].declared == nominal; });
  return found;
}

/// The type parameters that Rust would not count as used by the fields.
inline std::vector<type> translator::unused_parameters(symbol nominal) const {
  auto const all = ir.types.arguments(ir[nominal].type);
  std::vector<type> found(all.begin(), all.end());
  std::erase_if(found, [&](type parameter) {
    return std::ranges::any_of(fields_of(ir, nominal),
                               [&](symbol field) { return occurs_in(ir, parameter, ir[field].type, true); });
  });
  return found;
}

/// What holds a class's fields. A few that never change are copied with the object, if nothing can tell.
inline std::string_view translator::pointer_of(symbol nominal) {
  constexpr std::size_t max_fields = 4, max_handles = 2;
  std::vector<symbol> const fields = fields_of(ir, nominal);
  std::size_t links = 0;
  bool is_small = fields.size() <= max_fields && !present(ir.definition_of(nominal).type_parameters);
  for (symbol const field : fields) {
    type const held = ir.types.non_null(ir[field].type);
    bool const is_handle = is_interface(ir, held) && !is_sum(ir, ir[held].declared);
    links += may_hold_objects(ir, held) ? 1U : 0U;
    is_small = is_small && !ir[field].is(flags::mutable_) && (is_handle || is_copy(ir, held));
  }
  // Copying handles pays only where the object is itself behind one, which saves an allocation.
  bool const pays = links == 0 || (links <= max_handles && present(ir.definition_of(nominal).supertypes));
  bool const is_inline = is_small && pays && ir[nominal].is(trait::no_identity);
  if (is_inline) return links == 0 ? "Inline" : "InlineLink";
  if (ir[nominal].is(trait::one_thread)) return links == 0 ? "Rc" : "LocalLink";
  return links == 0 ? "Arc" : "Link";
}

/// A struct's parameters ask only what every type argument has, so that `()` can stand for them.
inline void translator::write_struct_generics(symbol nominal) {
  auto const parameters = ir[ir.definition_of(nominal).type_parameters];
  for (symbol const& parameter : parameters)
    put(&parameter == parameters.data() ? "<" : ", ", parameter), fill(": `Value`");
  if (!parameters.empty()) put('>');
}

/// `trait` is a pattern, or empty for the type's own methods.
inline void translator::begin_impl(symbol nominal, std::string_view trait) {
  begin_item(nominal);
  put("impl");
  write_generics(nominal);
  put(' ');
  if (!trait.empty()) fill(trait), put(" for ");
  put(ir[nominal].type, " {");
  out.open_block();
}

inline void translator::begin_struct(symbol nominal) {
  begin_item(nominal);
  write_doc(out, ir[ir.definition_of(nominal).doc]);
  line("#[derive(Clone)]");
  write_visibility(nominal);
  put("struct ", nominal);
  write_struct_generics(nominal);
}

inline void translator::write_class_struct(symbol nominal) {
  std::vector<symbol> const fields = fields_of(ir, nominal);
  std::vector<type> const unused = unused_parameters(nominal);
  begin_struct(nominal);
  std::string_view const pointer = pointer_of(nominal);
  put("(pub(crate) "), use(pointer);
  put('<', scope_->declared(nominal, inner_name));
  write_types("<", ir.types.arguments(ir[nominal].type), ">");
  line(">);");
  begin_item(nominal);
  if (pointer.starts_with("Inline")) line("#[derive(Clone)]");
  put("pub(crate) struct ", scope_->declared(nominal, inner_name));
  write_struct_generics(nominal);
  if (fields.empty() && unused.empty()) return line(';');
  put(" {");
  out.open_block();
  for (symbol const field : fields) {
    put("pub(crate) ", ir.spelling(field), ": ");
    write_stored(field);
    line(',');
  }
  if (!unused.empty()) {
    fill("_marker: `PhantomData`");
    write_types(unused.size() == 1 ? "<" : "<(", unused, unused.size() == 1 ? ">," : ")>,");
    line();
  }
  end_block();
  line();
}

/// `self.0.x`, read or assigned as the body of an accessor.
inline void translator::write_field_access(symbol field, std::string_view value) {
  if (!is_direct(field))
    return put("self.", member_name(field, value.empty() ? role::getter : role::setter), '(', value, ')');
  put("self.0.", ir.spelling(field));
  if (!value.empty()) return put(".set(", value, ')');
  put(ir[field].is(flags::mutable_) ? ".get()" : is_copy(ir, ir[field].type) ? "" : ".clone()");
}

inline void translator::write_accessors(symbol nominal) {
  for (symbol const field : fields_of(ir, nominal)) {
    if (!exposed_.has(field)) continue;
    type const held = ir[field].type;
    if (!present(members_.find(nominal, role::getter, ir[field].name))) {
      out.blank_lines();
      write_doc(out, ir[ir.definition_of(field).doc]);
      put("pub fn ", ir.spelling(field), "(&self)"), write_result(held, false), put(" {");
      out.open_block();
      write_field_access(field, {}), line();
      end_block(), line();
    }
    if (!ir[field].is(flags::mutable_) || present(members_.find(nominal, role::setter, ir[field].name))) continue;
    out.blank_lines();
    put("pub fn ", member_name(field, role::setter), "(&self, value: ");
    held == type::string               ? fill("impl `ToArcString`")
    : ir[held].kind == type_kind::list ? fill("impl `ToList`")
                                       : put(held);
    if (ir[held].kind == type_kind::list) write_types("<", ir.types.arguments(held), ">");
    put(") {");
    out.open_block();
    write_field_access(field, held == type::string               ? "value.into_arc_string()"
                              : ir[held].kind == type_kind::list ? "value.into_list()"
                                                                 : "value");
    line(';');
    end_block(), line();
  }
}

/// Those of a generic type belong to one instance, which Rust then infers for `Type::function()`.
inline void translator::write_statics(symbol nominal) {
  if (!present(own_member(ir, nominal, role::function))) return;
  std::vector<type> const units(ir.types.arguments(ir[nominal].type).size(), type::empty);
  begin_item(nominal);
  put("impl ", nominal), write_types("<", units, ">"), put(" {");
  out.open_block();
  for (symbol const member : ir.definition_of(nominal).members) {
    if (ir[member].role == role::function) write_function(member);
  }
  end_block(), line();
}

/// The end of a `class!` or an `interface!`.
inline void translator::write_supertypes(symbol nominal) {
  write_types(": ", interfaces_above(nominal), "");
  line(");");
}

/// Whether a class serves only to hold statics.
inline bool translator::is_namespace(symbol nominal) const {
  definition const& defined = ir.definition_of(nominal);
  return !exposed_.has(nominal) && !ir[nominal].is(instantiated) && !present(defined.type_parameters) &&
         !present(defined.supertypes) && std::ranges::all_of(defined.members, [&](symbol id) {
           return ir[id].role == role::function || ir[id].role == role::constructor;
         });
}

inline void translator::write_class(symbol nominal) {
  if (is_unit_case(nominal)) return write_unit_case(nominal);
  std::vector<inherited_member> const inherited = inherited_members(ir, nominal);
  bool const is_hosts = ir[nominal].is(flags::connected),
             is_generic = present(ir.definition_of(nominal).type_parameters);
  if (is_hosts) {
    begin_item(nominal);
    line(ir[nominal].is(flags::exported) ? "pub" : "pub(crate)", " use _connected::", nominal, ';');
  } else if (is_namespace(nominal)) {
    begin_item(nominal);
    line("#[derive(Clone)]"), line("pub(crate) enum ", nominal, " {}");
    write_statics(nominal);
  } else {
    write_class_struct(nominal);
    begin_impl(nominal);
    for (symbol const member : ir.definition_of(nominal).members) {
      if (ir[member].role == role::constructor) write_function(member);
    }
    write_accessors(nominal);
    for (symbol const member : ir.definition_of(nominal).members) {
      role const kind = ir[member].role;
      if (kind > role::constructor || (kind == role::function && !is_generic)) write_function(member);
    }
    if (exposed_.has(nominal)) write_inherent(nominal, inherited);
    end_block(), line();
    if (is_generic) write_statics(nominal);
    write_protocols(nominal, inherited);
  }
  write_implementations(nominal, inherited);
  if (ir[nominal].is(trait::one_thread)) return;  // Nothing casts it.
  begin_item(nominal);
  fill(is_hosts || is_namespace(nominal) ? "`class`!(host [" : "`class`!([");
  write_generics(nominal, "", "");
  put("] ", ir[nominal].type);
  write_supertypes(nominal);
}

inline void translator::write_interface(symbol nominal) {
  if (is_sum(ir, nominal)) return write_sum(nominal);
  type const whole = ir[nominal].type;
  begin_item(nominal);
  line("/// What a type implements to be a [`", ir.spelling(nominal), "`].");
  write_visibility(nominal);
  put("trait ", scope_->declared(nominal, trait_name));
  write_generics(nominal);
  std::string_view joint = ": ";
  for (type const above : ir[ir.definition_of(nominal).supertypes]) {
    if (is_interface(ir, above)) put(std::exchange(joint, " + ")), write_trait(above);
  }
  if (joint == ": ") fill(": `AsAny`");
  put(" {");
  out.open_block();
  use("declares"), line("!(", whole, ");");
  std::vector<inherited_member> members;
  for (symbol const member : ir.definition_of(nominal).members) {
    if (!is_instance_member(ir[member].role)) continue;
    write_function(member);
    members.push_back({member, whole, member});
  }
  end_block(), line();

  begin_struct(nominal);
  fill("(`Handle`<dyn "), write_trait(whole), line(">);");
  begin_item(nominal);
  fill("`interface`!(["), write_generics(nominal, "", ""), put("] ", whole, " = "), write_trait(whole);
  forwards(nominal) ? write_forwarding(nominal) : write_supertypes(nominal);

  for (inherited_member entry : forwards(nominal) ? std::vector<inherited_member>() : inherited_members(ir, nominal)) {
    symbol const own = members_.find_like(nominal, entry.member);
    entry.implementation = present(own) ? own : present(entry.implementation) ? entry.implementation : entry.member;
    members.push_back(entry);
  }
  bool const has_clash =
      std::ranges::any_of(members, [&](inherited_member entry) { return is_ambiguous(whole, entry.member); });
  if (exposed_.has(nominal) && has_clash) begin_impl(nominal), write_inherent(nominal, members), end_block(), line();
  write_statics(nominal);
  if (exposed_.has(nominal) && ir[nominal].is(flags::sealed)) write_sealed_enum(nominal);
  write_protocols(nominal, members);
  if (is_forwarded(nominal)) write_shared_implementation(nominal);
  if (!forwards(nominal)) write_implementations(nominal, members);
}

/// Nothing, if some case has type parameters that the interface's do not settle, or the reverse.
inline void translator::write_sealed_enum(symbol nominal) {
  type const whole = ir[nominal].type;
  std::vector<type> cases;
  for (symbol const below : exposed_.cases_of(nominal)) {
    auto const parameters = ir[ir.definition_of(below).type_parameters];
    std::vector<type> arguments(parameters.size());
    type const seen = view_as(ir, ir[below].type, type_kind::nominal, nominal);
    infer(ir, seen, whole, parameters, arguments);
    if (std::ranges::count(arguments, type::none) != 0 || substitute(ir, seen, parameters, arguments) != whole) return;
    cases.push_back(substitute(ir, ir[below].type, parameters, arguments));
  }
  if (cases.empty()) return;
  std::string_view const name = scope_->declared(nominal, enum_name);
  begin_item(nominal);
  line("/// The cases of a [`", ir.spelling(nominal), "`].");
  line("#[derive(Clone)]");
  put("pub enum ", name), write_struct_generics(nominal), put(" {");
  out.open_block();
  for (type const each : cases) line(ir[each].declared, '(', each, "),");
  end_block(), line();
  begin_impl(nominal);
  put("pub fn as_enum(&self) -> ", name), write_types("<", ir.types.arguments(whole), ">"), put(" {");
  out.open_block();
  for (type const each : cases) {
    fill("if let `Some`(case) = `cast`(self) {");
    out.open_block();
    line("return ", name, "::", ir[each].declared, "(case);");
    end_block(), line();
  }
  line("panic!(\"a sealed interface was implemented outside its module\")");
  end_block(), line();
  end_block(), line();
}

/// The methods that host code could otherwise call only through a trait that it names.
inline void translator::write_inherent(symbol nominal, std::vector<inherited_member> const& members) {
  bool const is_class = ir[nominal].role == role::class_;
  std::unordered_set<std::string> written;
  for (inherited_member const entry : members) {
    bool const is_wanted =
        is_class ? ir[entry.implementation].owner != nominal : is_ambiguous(ir[nominal].type, entry.member);
    if (!is_wanted || !exposed_.has(entry.member)) continue;
    if (written.insert(member_name(entry.member, ir[entry.member].role)).second) write_forwarder(nominal, entry, true);
  }
}

inline void translator::write_implementations(symbol nominal, std::vector<inherited_member> const& members) {
  std::vector<type> interfaces = interfaces_above(nominal);
  bool const is_class = ir[nominal].role == role::class_;
  if (!is_class) interfaces.insert(interfaces.begin(), ir[nominal].type);
  for (type const interface : interfaces) {
    if (is_sum(ir, ir[interface].declared)) continue;
    begin_item(nominal);
    put("impl"), write_generics(nominal), put(' '), write_trait(interface), put(" for ", ir[nominal].type, " {");
    out.open_block();
    use("implements"), line("!(", interface, ");");
    for (inherited_member const entry : members) {
      bool const is_own_default = is_class && entry.implementation == entry.member;
      if (entry.interface == interface && !is_own_default) write_forwarder(nominal, entry, false);
    }
    end_block(), line();
  }
}

/// The start of a call on `self`, up to and with that argument.
inline void translator::begin_dispatch(symbol nominal, symbol implementation) {
  symbol const owner = ir[implementation].owner;
  ir[owner].role == role::class_ ? put("Self") : put(scope_->declared(owner, trait_name));
  put("::", member_name(implementation, ir[implementation].role),
      ir[nominal].role == role::class_ ? "(self"
      : in_shared_implementation_      ? "(&**self"
                                       : "(&*self.0");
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
  out.blank_lines();
  if (is_inherent) write_doc(out, ir[ir.definition_of(member).doc]);
  put(is_inherent ? "pub fn " : "fn ", member_name(member, ir[member].role));
  substitution_ = given;
  separated("(", parameters.size() + 1, ")", [&](std::size_t index) {
    index == 0 ? put("&self") : put(ir.spelling(parameters[index - 1]), ": ", ir[parameters[index - 1]].type);
  });
  write_member_result(member);
  substitution_ = {};
  put(" {");
  out.open_block();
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
  bool const gives_nested = nests_null(ir, ir[target].result, reached);
  if (present(implementation) && nests_null(ir, shape.result, given) != gives_nested) {
    if (gives_nested) {
      fill(shape.bubbles != 0 ? ".map(`Option`::flatten)" : ".flatten()");
    } else {
      fill(shape.bubbles != 0 ? ".map(|given| given.map(`Some`))" : ".map(`Some`)");
    }
  }
  line(shape.result == type::void_ && shape.bubbles == 0 ? ";" : "");
  end_block(), line();
}

/// `Display` for `toString`, `PartialEq` for `==`, and `Default` for a constructor without parameters.
inline void translator::write_protocols(symbol nominal, std::vector<inherited_member> const& members) {
  std::vector<symbol> reachable = ir.definition_of(nominal).members;
  for (inherited_member const entry : members) reachable.push_back(entry.implementation);
  auto const implement = [&](auto const& fits, std::string_view trait, std::string_view signature, auto const& body) {
    auto const found = std::ranges::find_if(reachable, [&](symbol id) {
      return ir[ir[id].type].kind == type_kind::function && ir[ir[id].type].bubbles == 0 &&
             !present(ir.definition_of(id).type_parameters) && fits(ir[id], ir.types.arguments(ir[id].type));
    });
    if (found == reachable.end()) return;
    begin_impl(nominal, trait);
    fill(signature);
    out.open_block();
    body(*found), line();
    end_block(), line();
    end_block(), line();
  };
  implement(
      [&](declaration const& declared, auto parameters) {
        return declared.role == role::constructor && parameters.empty() && exposed_.has(nominal) &&
               !declared.is(flags::private_);
      },
      "`Default`", "fn default() -> Self {", [&](symbol /*constructor*/) { put("Self::new()"); });
  implement(
      [&](declaration const& declared, auto parameters) {
        return declared.role == role::method && ir[declared.name] == "toString" && parameters.empty() &&
               ir[declared.type].result == type::string;
      },
      "`fmt`::Display", "fn fmt(&self, out: &mut `fmt`::Formatter<'_>) -> `fmt`::Result {",
      [&](symbol method) { put("out.pad(&"), begin_dispatch(nominal, method), put("))"); });
  implement(
      [&](declaration const& declared, auto parameters) {
        return declared.role == role::method && declared.is(flags::equality) && parameters.size() == 1 &&
               (parameters[0] == ir[nominal].type ||
                (is_interface(ir, parameters[0]) && is_subtype(ir, ir[nominal].type, parameters[0])));
      },
      "`PartialEq`", "fn eq(&self, other: &Self) -> bool {",
      [&](symbol method) {
        symbol const other = ir[ir.definition_of(method).parameters].front();
        bool const lends = passing_of(ir, other) == passing::borrowed;
        begin_dispatch(nominal, method);
        ir[other].type == ir[nominal].type
            ? put(lends ? ", other)" : ", other.clone())")
            : put(lends ? ", &" : ", ", ir[ir[other].type].declared, "::new(other.clone()))");
      });
}

}  // namespace tempest::rust
