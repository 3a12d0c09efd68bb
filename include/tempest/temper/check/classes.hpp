// Declares classes and interfaces: their headers, then their members.
#pragma once

#include <tempest/temper/check/checker.hpp>
#include <tempest/temper/check/hints.hpp>

namespace tempest::temper::detail {

/// `@fun` interfaces and built-in classes stand for other types, so the module does not list them.
inline symbol checker::declare_type(id source) {
  declared const& parts = parts_of(source);
  bool const is_class = at(source).kind == form::class_;
  auto const has = [&](std::string_view text) { return present(decorator_named(parts, text)); };
  bool const is_fun = !is_class && (has("fun") || at(source).flagged), is_builtin = module_->is_std && has("builtin");
  flags marks = parts.modifiers.has(modifier::export_) && frame_.level == 1 ? flags::exported : flags::none;
  if (parts.modifiers.has(modifier::sealed) && !is_class) marks = marks | flags::sealed;
  symbol const made = declare(is_class ? role::class_ : role::interface, parts, type::none,
                              is_fun || is_builtin ? symbol::none : module_->declared, marks);
  symbol_facts& known = facts(made);
  known.source = source;
  known.level = 0;
  known.is_fun = is_fun;
  known.is_imu = has("imu");
  known.is_partial_imu = has("partialImu");
  known.derives_json = has("json");
  if (id const decorator = decorator_named(parts, "auto"); present(decorator)) {
    known.derives_equality = ir[text_argument(decorator, 0)] == "==";
    if (!known.derives_equality) report("BadDecorator", at(decorator).where, "`@auto` can only derive `\"==\"`");
  }
  if (id const decorator = decorator_named(parts, "mayDowncastTo");
      present(decorator) && present(at(decorator).list(1))) {
    known.refuses_downcast = denotation(at(at(decorator).list(1))[0]) == builtin::false_;
    known.allows_downcast = !known.refuses_downcast;
  }
  if (is_class && has("fun")) report("BadDecorator", parts.where, "only an interface can be `@fun`");
  if (!is_class && has("connected")) report("BadDecorator", parts.where, "an interface cannot be `@connected`");
  if (is_fun && !has("fun")) report("BadDecorator", parts.where, "an interface with a signature needs `@fun`");
  declare_type_parameters(made, parts);
  if (is_builtin) {
    ir[made].type = ir[text_argument(decorator_named(parts, "builtin"), 0)] == "date" ? type::date : type::http_reply;
    builtin_classes_[kind_of(ir[made].type)] = made;
  }
  return made;
}

inline frame checker::owner_frame(symbol nominal) const {
  return {.owner = nominal,
          .first_target = count_of(targets_),
          .member_scope = count_of(bindings_),
          .level = frame_.level,
          .owner_level = frame_.level};
}

/// Types that may mention each other go through each step together.
inline void checker::resolve_types(std::span<symbol const> nominals) {
  auto const for_each_type = [&](void (checker::*step)(symbol)) {
    for (symbol const nominal : nominals) {
      temporarily const current(unit_, facts(nominal).unit != 0 ? facts(nominal).unit - 1 : unit_);
      temporarily const inside(frame_, owner_frame(nominal));
      if (!facts(nominal).is_fun) (this->*step)(nominal);
    }
  };
  {
    temporarily const waiting(resolving_headers_, true);
    for_each_type(&checker::resolve_supertypes);
  }
  check_pending_bounds();
  for (symbol const nominal : nominals) generic_form(nominal);
  for_each_type(&checker::declare_members);
  for_each_type(&checker::separate_private_members);
  for_each_type(&checker::widen_overrides);
  if (!nominals.empty() && facts(nominals[0]).level != 0) for_each_type(&checker::derive);
}

inline void checker::resolve_supertypes(symbol nominal) {
  scope const inner(*this);
  bind_type_parameters(nominal);
  resolve_bounds(nominal);
  type_list above;
  for (id const written : at(parts_of(nominal).supertypes)) {
    type const each = value_annotation(written);
    symbol const parent = ir[each].declared;
    span const where = at(written).where;
    auto const is_passed = [&](symbol parameter) { return mentions(each, ir[parameter].type); };
    if (each == type::any || each == type::invalid) continue;
    if (kind_of(each) != type_kind::nominal || ir[parent].role != role::interface) {
      report("BadSupertype", where, shown(each) + " cannot be extended",
             std::string(hint_for_supertype(kind_of(each))));
    } else if (parent == nominal ||
               (!subtypes_[nominal].empty() && present(view_as(ir, each, type_kind::nominal, nominal)))) {
      report("BadSupertype", where, shown(ir[nominal].name) + " cannot extend itself");
    } else if (std::ranges::any_of(above, [&](type other) { return ir[other].declared == parent; })) {
      report("BadSupertype", where, shown(ir[parent].name) + " is extended twice");
    } else if (ir[parent].is(flags::sealed) && ir[parent].owner != module_->declared) {
      report("BadSupertype", where, shown(ir[parent].name) + " is sealed, so only its own module can extend it");
    } else if (ir[parent].is(flags::sealed) && !std::ranges::all_of(parameters_of(nominal), is_passed)) {
      report("BadSupertype", where,
             shown(ir[nominal].name) + " must pass all its type parameters to the sealed " + shown(ir[parent].name));
    } else {
      above.push_back(each);
      subtypes_[parent].push_back(nominal);
    }
  }
  ir.definition_of(nominal).supertypes = ir.types.sequence(above);
}

inline void checker::resolve_function_interface(symbol nominal) {
  symbol_facts& known = facts(nominal);
  if (known.state == progress::done) return;
  declared const& parts = parts_of(nominal);
  ir[nominal].type = type::invalid;
  if (known.state == progress::started || depth_ > max_nesting)
    return report("BadType", parts.where, shown(parts.text) + " is defined in terms of itself");
  known.state = progress::started;
  temporarily const deeper(depth_, depth_ + 2);
  auto const resolve = [&] {
    auto const members = at(at(parts.value).list(0));
    bool const has_apply =
        members.size() == 1 && at(members[0]).kind == form::function && ir[parts_of(members[0]).text] == "apply";
    if (present(parts.supertypes) || known.derives_json || (present(parts.value) && !has_apply)) {
      return report("BadDecorator", parts.where,
                    "a `@fun` interface has one method, `apply`, and no supertypes, and cannot be `@json`");
    }
    scope const inner(*this);
    bind_type_parameters(nominal);
    resolve_bounds(nominal);
    declared signature = has_apply ? parts_of(members[0]) : parts;
    if (!has_apply) signature.type_parameters = list_id::none;
    type const resolved = function_annotation(signature);
    ir[nominal].type = resolved;
  };
  known.level == 0 ? at_top_level(known.unit - 1, resolve) : resolve();
  known.state = progress::done;
}

inline flags checker::visibility(symbol nominal, declared const& parts) {
  if (parts.modifiers.has(modifier::private_)) {
    if (ir[nominal].role != role::interface || present(parts.value) || parts.modifiers.has(modifier::static_))
      return flags::private_;
    report("BadMember", parts.where, shown(parts.text) + " is private, so no subtype can implement it",
           "give it a body, or make it `protected`");
    return flags::protected_;
  }
  if (parts.modifiers.has(modifier::protected_)) return flags::protected_;
  if (!parts.modifiers.has(modifier::public_) && ir[nominal].role == role::class_ && ir[parts.text] != "constructor") {
    report("MissingVisibility", parts.where, shown(parts.text) + " needs `public` or `private`");
  }
  return flags::none;
}

/// A member whose name is taken keeps its place in the IR under another.
inline void checker::register_member(symbol nominal, name text, symbol member, span where) {
  reserve_member_name(text);
  member_slot& slot = members_(index_of(nominal), index_of(text));
  bool const is_setter = ir[member].role == role::setter;
  symbol& place = is_setter ? slot.setter : slot.main;
  symbol const other = is_setter ? slot.main : slot.setter;
  if (!present(place) && (!present(other) || ir[is_setter ? other : member].role == role::getter)) {
    place = member;
    return;
  }
  report("DuplicateName", where, shown(ir[nominal].name) + " already has a member " + shown(text));
  set_aside(member);
}

inline void checker::declare_members(symbol nominal) {
  id const source = facts(nominal).source;
  declared const& parts = parts_of(source);
  bool const is_class = ir[nominal].role == role::class_;
  if (is_class) connect(nominal);
  for (id const each : at(parts.parameters)) {
    if (present(parts_of(each).text) && !present(decorator_named(parts_of(each), "noProperty")))
      declare_property(nominal, each, true);
  }
  auto const members = at(at(parts.value).list(0));
  auto const is_constructor = [this](id each) {
    return at(each).kind == form::function && ir[parts_of(each).text] == "constructor";
  };
  bool has_constructor = !is_class || at(source).flagged || std::ranges::none_of(members, is_constructor);
  if (is_class && has_constructor && present(ir[nominal].owner)) declare_constructor(nominal, source);
  for (id const each : members) {
    if (!is_constructor(each)) {
      declare_member(nominal, each);
    } else if (std::exchange(has_constructor, true)) {
      report("BadConstructor", parts_of(each).where,
             is_class ? shown(parts.text) + " already has a constructor" : "an interface cannot have a constructor",
             is_class ? "a header is one; for others, write static methods" : "");
    } else {
      declare_constructor(nominal, each);
    }
  }
}

inline void checker::declare_member(symbol nominal, id source) {
  if (at(source).kind == form::variable) declare_property(nominal, source, false);
  if (at(source).kind == form::function) declare_method(nominal, source);
}

inline void checker::give_receiver(symbol member) {
  ir.definition_of(member).receiver =
      ir.declare({role::receiver, flags::none, named("this"), ir[ir[member].owner].type, symbol::none, ir[member].at});
}

inline void checker::declare_property(symbol nominal, id source, bool in_header) {
  declared parts = parts_of(source);
  flags const access = visibility(nominal, parts);
  if (present(decorator_named(parts, "overload")))
    report("BadDecorator", parts.where, "only a method can be an `@overload`");
  if (parts.modifiers.has(modifier::static_) && !in_header) {
    if (!present(parts.value)) {
      report("MissingValue", parts.where, "the static " + shown(parts.text) + " needs a value");
      module_->tree.declaration(source).value = module_->tree.add(phrase{});
    }
    parts.modifiers = {};
    symbol const made = declare(
        role::variable, parts,
        present(parts.type) && !is_partial(parts.type) ? value_annotation(parts.type) : type::none, nominal, access);
    facts(made).source = source;
    if (facts(nominal).level == 0) units_.push_back({source, unit_, made}), facts(made).unit = count_of(units_);
    return register_member(nominal, parts.text, made, parts.where);
  }
  scope const inner(*this);
  bind_type_parameters(nominal);
  bool const is_stored = ir[nominal].role == role::class_, infers = is_stored && !in_header && present(parts.value);
  type of = present(parts.type) && !(infers && is_partial(parts.type)) ? value_annotation(parts.type) : type::none;
  if (!present(of) && !infers) {
    if (!in_header) report("MissingType", parts.where, "the property " + shown(parts.text) + " needs a type");
    of = type::invalid;
  }
  if (is_stored) {
    symbol const made = declare(role::field, parts, of, nominal, access);
    facts(made).source = source;
    return register_member(nominal, parts.text, made, parts.where);
  }
  if (present(parts.value)) report("BadMember", parts.where, "an interface's property cannot have a value");
  bool const has_setter = std::exchange(parts.modifiers, {}).has(modifier::var);
  for (role const kind : {role::getter, role::setter}) {
    if (kind == role::setter && !has_setter) break;
    type const signature = kind == role::getter ? ir.types.function(types::none, of)
                                                : ir.types.function(ir.types.sequence({of}), type::void_);
    symbol const made = declare(kind, parts, signature, nominal, access);
    give_receiver(made);
    if (kind == role::setter)
      ir.definition_of(made).parameters = ir.sequence({make.fresh("value", of, flags::none, role::parameter)}),
      facts(made).required = 1;
    register_member(nominal, parts.text, made, parts.where);
  }
}

inline void checker::declare_method(symbol nominal, id source) {
  declared const& parts = parts_of(source);
  if (!present(ir[nominal].owner))
    return register_member(nominal, parts.text, declare_builtin_method(nominal, source), parts.where);
  tok const sign = at(source).sign;
  bool const is_static = parts.modifiers.has(modifier::static_), in_interface = ir[nominal].role == role::interface;
  role const kind = is_static          ? role::function
                    : sign == tok::get ? role::getter
                    : sign == tok::set ? role::setter
                                       : role::method;
  if (is_static && sign != tok::end) return report("BadMember", parts.where, "an accessor cannot be static");
  if (sign != tok::end && at(parts.parameters).size() != (sign == tok::set ? 1 : 0)) {
    return report("BadMember", parts.where,
                  sign == tok::set ? "a setter takes one parameter" : "a getter takes no parameters");
  }
  if (present(parts.type_parameters) && !is_static && (in_interface || sign != tok::end)) {
    return report("BadMember", parts.where,
                  in_interface ? "an interface's method cannot be generic" : "an accessor cannot be generic",
                  in_interface ? "use an `@extension` function" : "");
  }
  symbol const made = declare(kind, parts, type::none, nominal, visibility(nominal, parts));
  facts(made).source = source;
  scope const inner(*this);
  if (is_static) {
    facts(made).unit = facts(nominal).unit;
  } else {
    bind_type_parameters(nominal);
    give_receiver(made);
  }
  resolve_signature(made);
  if (kind == role::getter && ir[ir[made].type].result == type::void_) {
    report("VoidValue", parts.where, "a getter must give a value");
    ir[made].type = ir.types.function(types::none, type::invalid);
  }
  if ((is_static || !in_interface) && !ir[nominal].is(flags::connected)) require_body(made);
  register_member(nominal, parts.text, made, parts.where);
  apply_method_decorators(nominal, made);
}

inline void checker::apply_method_decorators(symbol nominal, symbol method) {
  for (id const each : at(parts_of(method).decorators)) {
    std::string_view const text = ir[at(each).text(0)];
    if (text == "overload" && (ir[method].role == role::getter || ir[method].role == role::setter)) {
      report("BadDecorator", at(each).where, "only a method can be an `@overload`");
    } else if (text == "overload") {
      overloads_[key_of(nominal, text_argument(each, 0))].push_back(method);
    }
    if (text != "operator") continue;
    std::string_view sign = ir[text_argument(each, 0)];
    if (sign == "_==_" || sign == "_<=>_") sign = sign.substr(1, sign.size() - 2);
    if (sign != "==" && sign != "<=>") continue;
    type const signature = ir[method].type, result = sign == "==" ? type::boolean : type::int32;
    if (ir[method].role != role::method || ir.types.arguments(signature).size() != 1 ||
        ir[signature].result != result) {
      report("BadDecorator", at(each).where,
             "the method behind " + ticked(sign) + " takes one parameter and gives " + shown(result));
      continue;
    }
    symbol& slot = members_(index_of(nominal), index_of(named(sign))).main;
    if (present(slot)) continue;
    slot = method;
    ir[method].flags = ir[method].flags | (sign == "==" ? flags::equality : flags::ordering);
  }
}

/// An operation, or an exported function of the module. An instance's takes the receiver first.
inline symbol checker::declare_builtin_method(symbol nominal, id source) {
  declared parts = parts_of(source);
  std::string text = std::string(ir.name_of(nominal)) + std::string(ir[parts.text]);
  text[0] = static_cast<char>(text[0] | 0x20);
  text[ir.name_of(nominal).size()] &= ~0x20;
  name const receiver_name = named(std::string_view(text).substr(0, ir.name_of(nominal).size()));
  parts.text = named(text);
  symbol const made = declare(role::function, parts, type::none,
                              present(parts.value) ? module_->declared : symbol::none, flags::exported);
  symbol_facts& known = facts(made);
  known.source = source;
  known.level = 0;
  resolve_signature(made);
  apply_function_decorators(made);
  ir.definition_of(nominal).members.push_back(made);
  if (parts.modifiers.has(modifier::static_) || ir[parts_of(source).text] == "constructor") return made;
  known.takes_receiver = true;
  known.is_getter = at(source).sign == tok::get;
  ++known.required;
  small_list<symbol> parameters{make.fresh(ir[receiver_name], ir[nominal].type, flags::none, role::parameter)};
  parameters.append(ir[ir.definition_of(made).parameters]);
  type_list inputs;
  for (symbol const each : parameters) inputs.push_back(ir[each].type);
  ir.definition_of(made).parameters = ir.sequence(parameters);
  ir[made].type =
      ir.types.function(ir.types.sequence(inputs), ir[ir[made].type].result, ir[ir[made].type].bubbles != 0);
  return made;
}

inline void checker::check_type_bodies(symbol nominal) {
  if (facts(nominal).is_fun) return;
  temporarily const place(make.at, ir[nominal].at);
  temporarily const no_text(accumulator_, ref::none);
  std::vector<symbol> const members = ir.definition_of(nominal).members;
  check_constructor(nominal);
  temporarily const inside(frame_, owner_frame(nominal));
  for (symbol const member : members) {
    if (ir[member].role != role::variable || facts(nominal).level == 0) continue;
    sequence code;
    check_variable(member, code);
    may_use_variables_early_ = true;
    units_[unit_].code.insert(units_[unit_].code.end(), code.items.begin(), code.items.end());
  }
  for (symbol const member : members) {
    if (at(facts(member).source).kind == form::function && ir[member].role != role::constructor) check_function(member);
  }
  checked_types_.push_back(nominal);
  check_immutability(nominal);
  if (ir[nominal].is(flags::connected)) check_connected_class(nominal);
}

}  // namespace tempest::temper::detail
