// Checks `=`, compound assignment, `++` and `--`, on variables, properties and elements.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

struct checker::change {
  tok sign;  ///< `=`, a binary operator, `++` or `--`.
  id value;  ///< Absent for the last two.
  span where;
  bool gives_old;  ///< It is postfix.
  bool is_wanted;  ///< Its value is used.
};

inline ref checker::assignment(phrase const& whole, type want) {
  change const how{whole.sign, whole.kind == form::assign ? whole.child(1) : id::none, whole.where,
                   whole.kind == form::postfix, want != type::void_};
  phrase const& target = at(whole.child(0));
  auto const refuse = [&](ref failure) {
    return present(how.value) ? after(expression(how.value, type::none), failure) : failure;
  };
  sequence code;
  if (target.kind == form::index) return finish(code, assign_element(target, how, code));
  meaning const means = denotation(whole.child(0));
  bool const is_member = target.kind == form::member && means.is == sense::none && target.sign == tok::dot;
  if (means.is == sense::member || (is_member && at(target.child(0)).kind == form::this_)) {
    name const text = target.text(is_member ? 1 : 0);
    symbol const stand_in = stand_in_for(text, target.where);
    return finish(code, present(stand_in) ? assign_variable(stand_in, how, code)
                                          : assign_property(read_this(target.where), text, how, code));
  }
  if (is_member) {
    if (is_type(denotation(target.child(0))))
      return refuse(fail("BadAssignment", target.where, "a static cannot be assigned", "use a top-level `var`"));
    return finish(code,
                  assign_property(receiver_of(operand(target.child(0)), target.where), target.text(1), how, code));
  }
  if (ir[means.declared()].role == role::variable || is_local_value(ir[means.declared()].role)) {
    return finish(code, assign_variable(means.declared(), how, code));
  }
  if (means.is == sense::broken || target.kind == form::error) return refuse(failed());
  if (means.is == sense::none && target.kind == form::name) return refuse(undeclared(target.text(0), target.where));
  return refuse(fail("BadAssignment", target.where, "this cannot be assigned"));
}

/// Appends `write(value)` for the new value of a place of type `to`, and gives the assignment's value if it is wanted.
/// `parts` are the receiver and index, which `read` and `write` use and which are evaluated once.
inline ref checker::new_value(change const& how, type to, sequence& code, std::span<ref> parts, auto read, auto write) {
  bool const is_plain = how.sign == tok::assign, is_logical = how.sign == tok::and_ || how.sign == tok::or_;
  word const mark = flow_.mark();
  ref value = !present(how.value) ? ref::none
              : is_logical        ? checked(how.value, type::boolean)
                                  : operand(how.value, is_plain ? to : type::none);
  if (is_logical) flow_.forget(mark);
  bool const holds_value =
      how.is_wanted && (!is_plain || !is_repeatable(value) || ir.effects_of(value) != effects::none);
  // A part is read again after the later parts, the value and, if the result is wanted, the getter have run.
  auto const may_assign = [this](ref each) { return ir.has(each, effects::assigns | effects::calls); };
  bool const locals_may_change =
      may_assign(value) || std::ranges::any_of(parts, may_assign) || (!is_plain && how.is_wanted);
  for (ref& part : parts) {
    bool const is_safe = is_repeatable(part) && !ir.has(part, effects::reads) && !locals_may_change;
    if ((!is_plain || holds_value) && !is_safe) part = hold(code, part, &part == parts.data() ? "target" : "index");
  }
  ref result = ref::none;
  if (!is_plain) {
    ref old = read();
    if (how.gives_old && how.is_wanted) result = old = hold(code, old, "old");
    type const of = ir.type_of(old);
    if (is_logical) {
      old = coerce(old, type::boolean, how.where);
      value = ends(old)               ? old
              : how.sign == tok::and_ ? make(and_{old, value}, type::boolean)
                                      : make(or_{old, value}, type::boolean);
    } else if (present(value)) {
      value = arithmetic(how.sign, old, value, how.where);
    } else if (of >= type::int32 && of <= type::float64) {
      ref const one = of == type::int32 ? make.int32(1) : of == type::int64 ? make.int64(1) : make.float64(1);
      value = arithmetic(how.sign == tok::increment ? tok::plus : tok::minus, old, one, how.where);
    } else {
      argument_list none;
      value = call_member(old, none, {how.where, named(how.sign == tok::increment ? "succ" : "pred")});
    }
  }
  if (how.is_wanted && !present(result)) {
    if (is_loose(ir.type_of(value)) && present(to)) value = coerce(value, to, how.where);
    bool const reads_back = parts.empty() && ir.type_of(value) == to;
    if (reads_back) return append(code, write(value)), read();
    result = value = hold(code, value, "value");
  }
  append(code, write(value));
  return result;
}

inline ref checker::assign_variable(symbol variable, change const& how, sequence& code) {
  symbol_facts const& known = facts(variable);
  type const to =
      known.untyped && !flow_.is_touched(variable) && !known.read ? type::none : declared_type(variable, how.where);
  span const where = present(how.value) ? at(how.value).where : how.where;
  return new_value(
      how, to, code, {}, [&] { return read_variable(variable, how.where); },
      [&](ref value) {
        bool const is_foreign = index_of(variable) < first_symbol_;
        bool const is_first = known.deferred && !flow_.is_touched(variable) &&
                              (known.level == 0 ? frame_.is_top : known.level == frame_.level);
        if (is_foreign || (known.fixed && !is_first)) {
          return after(value, fail("BadAssignment", how.where,
                                   shown(ir[variable].name) + (is_foreign       ? " belongs to another module"
                                                               : known.deferred ? " may already have its value"
                                                                                : " is not a `var`"),
                                   is_foreign ? "export a function that assigns it" : "declare it with `var`"));
        }
        return is_captured_by_class(variable, how.where) ? failed() : store_variable(variable, value, where);
      });
}

inline ref checker::store_variable(symbol variable, ref value, span where) {
  symbol_facts& known = facts(variable);
  type& of = ir[variable].type;
  if (known.untyped && !known.read && !flow_.is_touched(variable) && !ends(value)) {
    known.widened = present(of) || is_loose(ir.type_of(value));
    of = present(of) ? join(of, ir.type_of(value)) : ir.type_of(value);
  } else if (present(of)) {
    value = coerce(value, of, where);
  }
  captures_unset_locals_ = captures_unset_locals_ || is_unset_outer_local(variable);
  if (known.deferred && !flow_.is_assigned(variable)) {
    flow_.learn({variable, finding::kind::assigned});
    flow_.learn({variable, finding::kind::touched});
  }
  known.rewritten = known.written;
  known.written = true;
  if (known.unit != 0) order_.assigns(units_[unit_].leader, known.unit - 1);
  return strict(make.write(variable, value));
}

inline ref checker::assign_property(ref object, name text, change const& how, sequence& code) {
  type const of = ir.type_of(object);
  symbol const member = find_member(of, text, true);
  bool const is_field = ir[member].role == role::field;
  if (!present(member) || (is_field && !ir[member].is(flags::mutable_)) || !may_access(member, how.where)) {
    bool const exists = present(member) || present(find_member(of, text)) || find_core_member(of, text) != nullptr;
    append(code, object);
    if (present(how.value)) append(code, expression(how.value, type::none));
    if (ends(object) || (present(member) && (!is_field || ir[member].is(flags::mutable_)))) return failed();
    if (!exists) return no_member(of, text, how.where);
    return fail("BadAssignment", how.where, shown(text) + " of " + shown(of) + " cannot be assigned",
                is_field ? "declare it with `var`" : "it has no setter");
  }
  note_use(member);
  if (is_field && declared_type(member, how.where) == type::invalid) return failed();
  type const whole = member_type(ir, member, of), to = is_field ? whole : ir.types.argument(whole);
  return new_value(
      how, to, code, {&object, 1}, [&] { return read_member(object, text, how.where); },
      [&](ref value) {
        value = coerce(value, to, present(how.value) ? at(how.value).where : how.where);
        if (is_field)
          return strict(
              make(set_field{convert(object, view_as(ir, of, type_kind::nominal, ir[member].owner)), member, value},
                   type::void_));
        callee setter = callee_of(member, object);
        argument_list arguments{{id::none, value, how.where}};
        return invoke(setter, arguments, {how.where, text});
      });
}

inline ref checker::assign_element(phrase const& element, change const& how, sequence& code) {
  refs parts{operand(element.child(0))};
  argument_list indices = arguments_of(element.list(1));
  call_site const setter{how.where, named("set")};
  if (how.sign == tok::assign) {
    indices.push_back({how.value, ref::none, at(how.value).where});
    return call_member(parts[0], indices, setter);
  }
  for (argument const& index : indices) parts.push_back(operand(index.source));
  auto const evaluated = [&] {
    argument_list arguments;
    for (word index = 0; index < indices.size(); ++index)
      arguments.push_back({id::none, parts[index + 1], indices[index].where});
    return arguments;
  };
  change stepping = how;
  stepping.is_wanted = how.is_wanted && !present(how.value);
  return new_value(
      stepping, type::none, code, parts,
      [&] {
        argument_list arguments = evaluated();
        return call_member(parts[0], arguments, {how.where, named("get")});
      },
      [&](ref value) {
        argument_list arguments = evaluated();
        arguments.push_back({id::none, value, how.where});
        return call_member(parts[0], arguments, setter);
      });
}

}  // namespace tempest::temper::detail
