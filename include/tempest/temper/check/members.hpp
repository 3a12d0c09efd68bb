// Finds the members of types, and reads properties.
#pragma once

#include <numbers>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// The class or interface that declares the members of a type, if any does.
inline symbol checker::owner_symbol(type of) const {
  if (kind_of(of) == type_kind::nominal) return ir[of].declared;
  if (of != type::date && of != type::http_reply) return symbol::none;
  auto const found = builtin_classes_.find(kind_of(of));
  return found == builtin_classes_.end() ? symbol::none : found->second;
}

/// The nearest instance member called `text`: one to read or call, or with `setter` one to assign.
inline symbol checker::find_member(type of, name text, bool setter) {
  auto const own = [&](type seen) {
    symbol const owner = owner_symbol(seen);
    if (!present(owner)) return owner;
    member_slot const found = visible_members_of(owner, text);
    symbol const member = setter && ir[found.main].role != role::field ? found.setter : found.main;
    return is_instance_member(ir[member].role) || facts(member).takes_receiver ? member : symbol::none;
  };
  if (symbol const member = own(of); present(member) || !present(ir.definition_of(ir[of].declared).supertypes))
    return member;
  if (is_deep_link(ir, ir[of].declared) && chains_.count_named(text) == 0) return symbol::none;
  while (is_deep_link(ir, ir[of].declared)) {
    of = ir[ir.definition_of(ir[of].declared).supertypes].front();
    if (symbol const member = own(of); present(member)) return member;
  }
  for (type const above : lineage(of).subspan(1)) {
    if (symbol const member = own(above); present(member)) return member;
  }
  return symbol::none;
}

inline symbol checker::static_member(meaning head, name text) {
  symbol const owner = owner_symbol(generic_form(head));
  symbol const separate = present(owner) ? separate_members_.at(index_of(owner), index_of(text)).main : symbol::none;
  symbol const member = present(separate) ? separate : members_of(owner, text).main;
  return (ir[member].role == role::function || ir[member].role == role::variable) && !facts(member).takes_receiver
             ? member
             : symbol::none;
}

inline core_member const* checker::find_core_member(type of, name text, bool is_static) {
  if (kind_of(of) == type_kind::parameter && !is_static) {
    for (type const above : lineage(of)) {
      core_member const* const row = is_core(kind_of(above)) ? find_core_member(above, text) : nullptr;
      if (row != nullptr) return row;
    }
  }
  for (type_kind kind = kind_of(of); is_core(kind) && kind != type_kind::none; kind = about(kind).supertype) {
    core_member const* const found = core_members_.at(index_of(kind), index_of(text));
    if (found != nullptr && (found->used_as >= usage::static_method) == is_static) return found;
    if (is_static) break;
  }
  return nullptr;
}

/// The type of a variable or field, inferred now if its declaration has not been checked yet.
inline type checker::declared_type(symbol value, span where) {
  if (!present(ir[value].type) && ir[value].role == role::field && facts(ir[value].owner).level == 0) {
    at_top_level(facts(ir[value].owner).unit - 1, [&] { check_constructor(ir[value].owner); });
  } else if (!present(ir[value].type) && facts(value).unit != 0) {
    at_top_level(facts(value).unit - 1, [&] { check_unit(facts(value).unit - 1); });
  }
  if (present(ir[value].type))
    return ir[value].type = ir[value].type == type::invalid ? type::invalid : settled(ir[value].type);
  report("ReadBeforeAssignment", where, shown(ir[value].name) + " is used before it has a value",
         "give it a type, or a value that does not depend on itself");
  return type::invalid;
}

inline bool checker::may_access(symbol member, span where) {
  declaration const& declared_as = ir[member];
  if (!declared_as.is(flags::private_ | flags::protected_) || declared_as.owner == frame_.owner) return true;
  bool const is_private = declared_as.is(flags::private_);
  if (!is_private && present(frame_.owner) &&
      present(view_as(ir, ir[frame_.owner].type, type_kind::nominal, declared_as.owner)))
    return true;
  std::string const what = declared_as.role == role::constructor ? "the constructor" : shown(written_name(member));
  report("PrivateAccess", where,
         what + " is " + (is_private ? "private" : "protected") + " in " + shown(ir[declared_as.owner].name));
  return false;
}

/// A value whose members are wanted.
inline ref checker::receiver_of(ref value, span where) {
  if (!ir.types.is_nullable(ir.type_of(value))) return settled(value);
  return after(value,
               fail("NullableUse", where, "this uses a member of a " + shown(ir.type_of(value)) + ", which may be null",
                    "use `?.`, or test a `let` of it with `!= null`; a `var` or property never narrows"));
}

inline ref checker::or_null(ref subject, ref used) {
  ref const absent = make(is_null{subject}, type::boolean);
  if (ir.type_of(used) == type::void_) return make.branch(make.negate(absent), as_statement(used));
  type const result = ir.types.nullable(ir.type_of(used));
  return make(if_{absent, make.null(result), convert(used, result)}, result);
}

inline ref checker::member_access(phrase const& whole, type want) {
  if (meaning const head = denotation(whole.child(0)); is_type(head))
    return read_static(head, whole.text(1), whole.where, want);
  if (at(whole.child(0)).kind == form::this_ && present(frame_.self))
    return read_own_member(whole.text(1), whole.where, want);
  ref const object = operand(whole.child(0));
  auto const read = [&](ref receiver) { return read_member(receiver, whole.text(1), whole.where, want); };
  return whole.sign == tok::safe_dot ? unless_null(object, read) : read(object);
}

inline ref checker::read_own_member(name text, span where, type want) {
  symbol const stand_in = stand_in_for(text, where);
  return present(stand_in) ? read_variable(stand_in, where) : read_member(read_this(where), text, where, want);
}

inline ref checker::read_member(ref object, name text, span where, type want) {
  object = receiver_of(object, where);
  if (ends(object)) return object;
  type const of = ir.type_of(object);
  symbol const member = find_member(of, text);
  core_member const* const row = present(member) ? nullptr : find_core_member(of, text);
  if (!present(member) && row == nullptr) return after(object, no_member(of, text, where));
  if (present(member) && !may_access(member, where)) return after(object, failed());
  if (ir[member].role == role::field) {
    if (declared_type(member, where) == type::invalid) return after(object, failed());
    note_use(member);
    type const owner = view_as(ir, of, type_kind::nominal, ir[member].owner);
    return make(get_field{convert(object, owner), member}, instantiate(ir, ir[member].type, owner));
  }
  bool const is_getter =
      row != nullptr ? row->used_as == usage::getter : ir[member].role == role::getter || facts(member).is_getter;
  sequence code;
  if (!is_getter) object = hold(code, object, "receiver");
  callee target = row != nullptr ? core_callee(*row, object) : callee_of(member, object);
  if (!is_getter) return finish(code, callee_value(target, {where, text, list_id::none, want}));
  argument_list none;
  return is_ambiguous(of, member, where) ? failed() : invoke(target, none, {where, text});
}

inline ref checker::read_static(meaning head, name text, span where, type want) {
  head = head_of(head);
  if (head.is == sense::broken) return failed();
  if (symbol const member = static_member(head, text); present(member)) {
    return may_access(member, where) ? value_of(member, text, where, want) : failed();
  }
  if (head == type_kind::float64 && ir[text] == "pi") return make.float64(std::numbers::pi);
  if (head == type_kind::float64 && ir[text] == "e") return make.float64(std::numbers::e);
  type const of = generic_form(head);
  core_member const* const row = find_core_member(of, text, true);
  if (row != nullptr && row->used_as == usage::static_getter)
    return make.apply(row->id, {}, ir[core_signature(*row)].result);
  if (row != nullptr && row->used_as == usage::static_method)
    return callee_value(core_callee(*row), {where, text, list_id::none, want});
  bool const is_instance = present(find_member(of, text)) || find_core_member(of, text) != nullptr;
  return fail("UnknownMember", where, shown(of) + " has no static member " + shown(text),
              is_instance ? "it belongs to instances" : member_suggestion(of, text));
}

inline ref checker::no_member(type of, name text, span where) {
  if (mentions(of, type::invalid)) return failed();
  if (symbol const hidden = separate_member(of, text); present(hidden) && !may_access(hidden, where)) return failed();
  std::string help;
  if (present(find_member(of, text, true))) {
    help = "it has a setter, but no getter";
  } else if (kind_of(of) == type_kind::nominal && present(static_member(head_of(of), text))) {
    help = "a static is written " + ticked(std::string(ir.name_of(ir[of].declared)) + '.' + std::string(ir[text]));
  } else if (ir[text] == "forEach" && present(view_as(ir, of, type_kind::listed))) {
    help = "call `toList()` first";
  } else {
    help = member_suggestion(of, text);
  }
  return fail("UnknownMember", where, shown(of) + " has no member " + shown(text), std::move(help));
}

}  // namespace tempest::temper::detail
