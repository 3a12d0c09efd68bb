// Checks `=`, compound assignment, `++` and `--`, on variables, properties and elements.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/classes/member_access.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/arithmetic.hpp>
#include <tempest/temper/check/expressions/operator_tables.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_assignments {
  flow& flow_;
  reporter& reporter_;
  subtyping& subtyping_;
  member_table& members_;
  core_library& core_;
  suggestions& suggestions_;
  member_access& access_;
  uses& uses_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  variables& variables_;
  callees& callees_;
  argument_matcher& matcher_;
  invoker& invoker_;
  reads& reads_;
  member_calls& member_calls_;
  arithmetic& arithmetic_;
  dispatcher& dispatcher_;
};

class assignments : checker_part, needs_of_assignments {
 public:
  assignments(program_tables& tables, needs_of_assignments const& needs)
      : checker_part(tables), needs_of_assignments(needs) {}

  ref check_assignment(phrase const& whole, type want) {
    change const how{whole.sign, whole.kind == form::assign ? whole.child(1) : id::none, whole.where,
                     whole.kind == form::postfix, want != type::void_};
    phrase const& target = at(whole.child(0));
    auto const refuse = [&](ref failure) {
      return present(how.value) ? blocks_.run_before(dispatcher_.check(how.value, type::none), failure) : failure;
    };
    sequence code;
    if (target.kind == form::index) return blocks_.finish(code, assign_element(target, how, code));
    meaning const means = annotations_.denotation_of(whole.child(0));
    bool const is_member = target.kind == form::member && means.is == sense::none && target.sign == tok::dot;
    if (means.is == sense::member || (is_member && at(target.child(0)).kind == form::this_)) {
      name const text = target.text(is_member ? 1 : 0);
      symbol const stand_in = reads_.use_stand_in(text, target.where);
      return blocks_.finish(code, present(stand_in) ? assign_variable(stand_in, how, code)
                                                    : assign_property(reads_.read_this(target.where), text, how, code));
    }
    if (is_member) {
      if (names_type(annotations_.denotation_of(target.child(0))))
        return refuse(
            reporter_.fail("BadAssignment", target.where, "a static cannot be assigned", "use a top-level `var`"));
      return blocks_.finish(
          code, assign_property(reads_.require_receiver(dispatcher_.check_operand(target.child(0)), target.where),
                                target.text(1), how, code));
    }
    if (ir[means.declared()].role == role::variable || is_local_value(ir[means.declared()].role)) {
      return blocks_.finish(code, assign_variable(means.declared(), how, code));
    }
    if (means.is == sense::broken || target.kind == form::error) return refuse(reporter_.fail_quietly());
    if (means.is == sense::none && target.kind == form::name)
      return refuse(suggestions_.fail_undeclared(target.text(0), target.where));
    return refuse(reporter_.fail("BadAssignment", target.where, "this cannot be assigned"));
  }

 private:
  /// What an assignment does to its target.
  struct change {
    tok sign;  ///< `=`, a binary operator, `++` or `--`.
    id value;  ///< Absent for `++` and `--`.
    span where;
    bool gives_old;  ///< Whether it is postfix.
    bool is_wanted;  ///< Whether its value is used.
  };

  /// Appends `write(value)` for the new value of a place of type `to`, and gives the assignment's value if it is
  /// wanted. `parts` are the receiver and index, which `read` and `write` use and which are evaluated once.
  ref apply_change(change const& how, type to, sequence& code, std::span<ref> parts, auto read, auto write) {
    bool const is_plain = how.sign == tok::assign, is_logical = how.sign == tok::and_ || how.sign == tok::or_;
    word const mark = flow_.mark();
    ref value = !present(how.value) ? ref::none
                : is_logical        ? dispatcher_.check_as(how.value, type::boolean)
                                    : dispatcher_.check_operand(how.value, is_plain ? to : type::none);
    if (is_logical) flow_.forget(mark);
    bool const holds_value =
        how.is_wanted && (!is_plain || !blocks_.is_repeatable(value) || ir.effects_of(value) != effects::none);
    // A part is read again after the later parts, the value and, if the result is wanted, the getter have run.
    auto const may_assign = [this](ref each) { return ir.has(each, effects::assigns | effects::calls); };
    bool const locals_may_change =
        may_assign(value) || std::ranges::any_of(parts, may_assign) || (!is_plain && how.is_wanted);
    for (ref& part : parts) {
      bool const is_safe = blocks_.is_repeatable(part) && !ir.has(part, effects::reads) && !locals_may_change;
      if ((!is_plain || holds_value) && !is_safe)
        part = blocks_.hold(code, part, &part == parts.data() ? "target" : "index");
    }
    ref result = ref::none;
    if (!is_plain) {
      ref old = read();
      if (how.gives_old && how.is_wanted) {
        old = blocks_.hold(code, old, "old");
        result = old;
      }
      value = combine(how, old, value);
    }
    if (how.is_wanted && !present(result)) {
      if (subtyping_.is_loose(ir.type_of(value)) && present(to)) value = conversions_.coerce(value, to, how.where);
      bool const reads_back = parts.empty() && ir.type_of(value) == to;
      if (reads_back) {
        blocks_.append(code, write(value));
        return read();
      }
      value = blocks_.hold(code, value, "value");
      result = value;
    }
    blocks_.append(code, write(value));
    return result;
  }

  /// The new value of a place that holds `old`. `given` is the right side, if there is one.
  ref combine(change const& how, ref old, ref given) {
    if (how.sign == tok::and_ || how.sign == tok::or_) {
      old = conversions_.coerce(old, type::boolean, how.where);
      if (ends(old)) return old;
      return how.sign == tok::and_ ? make(and_{old, given}, type::boolean) : make(or_{old, given}, type::boolean);
    }
    if (present(given)) return arithmetic_.apply_binary(how.sign, old, given, how.where);
    bool const goes_up = how.sign == tok::increment;
    if (is_number_type(ir.type_of(old)))
      return arithmetic_.apply_binary(goes_up ? tok::plus : tok::minus, old, make_one(make, ir.type_of(old)),
                                      how.where);
    argument_list none;
    return member_calls_.send(old, none, {how.where, named(goes_up ? "succ" : "pred")});
  }

  ref assign_variable(symbol variable, change const& how, sequence& code) {
    type const to =
        variables_.takes_type_from_value(variable) ? type::none : variables_.require_type(variable, how.where);
    span const value_place = present(how.value) ? at(how.value).where : how.where;
    return apply_change(
        how, to, code, {}, [&] { return variables_.read(variable, how.where); },
        [&](ref value) { return variables_.assign_if_allowed(variable, value, how.where, value_place); });
  }

  ref assign_property(ref object, name text, change const& how, sequence& code) {
    type const of = ir.type_of(object);
    symbol const member = members_.find(of, text, true);
    bool const is_field = ir[member].role == role::field;
    bool const is_assignable = present(member) && (!is_field || ir[member].is(flags::mutable_));
    if (!is_assignable || access_.report_if_inaccessible(member, how.where)) {
      blocks_.append(code, object);
      if (present(how.value)) blocks_.append(code, dispatcher_.check(how.value, type::none));
      return ends(object) || is_assignable ? reporter_.fail_quietly() : refuse_property(of, text, is_field, how.where);
    }
    uses_.note(member);
    if (is_field && variables_.require_type(member, how.where) == type::invalid) return reporter_.fail_quietly();
    type const whole = member_type(ir, member, of), to = is_field ? whole : ir.types.argument(whole);
    return apply_change(
        how, to, code, {&object, 1}, [&] { return reads_.read_member(object, text, how.where); },
        [&](ref value) {
          value = conversions_.coerce(value, to, present(how.value) ? at(how.value).where : how.where);
          if (is_field)
            return blocks_.cut_short(
                make(set_field{conversions_.convert(object, view_as(ir, of, type_kind::nominal, ir[member].owner)),
                               member, value},
                     type::void_));
          callee setter = callees_.of_symbol(member, object);
          argument_list arguments{{id::none, value, how.where}};
          return invoker_.invoke(setter, arguments, {how.where, text});
        });
  }

  /// Reports a property that does not exist, or that cannot be assigned.
  ref refuse_property(type of, name text, bool is_field, span where) {
    bool const exists = is_field || present(members_.find(of, text)) || core_.find_member(of, text) != nullptr;
    if (!exists) return suggestions_.fail_without_member(of, text, where);
    return reporter_.fail("BadAssignment", where, formatted("{} of {} cannot be assigned", shown(text), shown(of)),
                          is_field ? "declare it with `var`" : "it has no setter");
  }

  ref assign_element(phrase const& element, change const& how, sequence& code) {
    refs parts{dispatcher_.check_operand(element.child(0))};
    argument_list indices = matcher_.list_arguments(element.list(1));
    call_site const setter{how.where, named("set")};
    if (how.sign == tok::assign) {
      indices.push_back({how.value, ref::none, at(how.value).where});
      return member_calls_.send(parts[0], indices, setter);
    }
    for (argument const& index : indices) parts.push_back(dispatcher_.check_operand(index.source));
    auto const evaluated = [&] {
      argument_list arguments;
      for (word index = 0; index < indices.size(); ++index)
        arguments.push_back({id::none, parts[index + 1], indices[index].where});
      return arguments;
    };
    change stepping = how;
    stepping.is_wanted = how.is_wanted && !present(how.value);
    return apply_change(
        stepping, type::none, code, parts,
        [&] {
          argument_list arguments = evaluated();
          return member_calls_.send(parts[0], arguments, {how.where, named("get")});
        },
        [&](ref value) {
          argument_list arguments = evaluated();
          arguments.push_back({id::none, value, how.where});
          return member_calls_.send(parts[0], arguments, setter);
        });
  }
};

}  // namespace tempest::temper::detail
