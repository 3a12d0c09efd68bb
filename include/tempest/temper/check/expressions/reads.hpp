// Reads names, properties and statics.
#pragma once

#include <limits>
#include <numbers>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/classes/construction.hpp>
#include <tempest/temper/check/classes/member_access.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_reads {
  frame& frame_;
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  member_table& members_;
  core_library& core_;
  suggestions& suggestions_;
  member_access& access_;
  uses& uses_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  narrowing& narrowing_;
  variables& variables_;
  callees& callees_;
  invoker& invoker_;
  dispatcher& dispatcher_;
};

class reads : checker_part, needs_of_reads {
 public:
  reads(program_tables& tables, needs_of_reads const& needs) : checker_part(tables), needs_of_reads(needs) {}

  /// The value of a name that has been looked up.
  ref read_name(meaning means, name text, span where, type want) {
    if (names_type(means)) {
      // A type as a value is opaque, so any unit value serves.
      if (ir.types.non_null(want) == type::empty) return make.apply(op::empty, {}, type::empty);
      return reporter_.fail("NotAValue", where, formatted("{} is a type, not a value", ticked(source_text(where))));
    }
    switch (means.is) {
      case sense::none: return suggestions_.fail_undeclared(text, where);
      case sense::member: return read_own_member(text, where, want);
      case sense::builtin: return read_builtin(builtin{means.id}, where, want);
      case sense::space:
        return reporter_.fail("NotAValue", where, formatted("{} is a namespace, not a value", shown(text)),
                              "name one of its exports after a `.`");
      case sense::symbol:
        if (!names_function(means)) return variables_.read(means.declared(), where);
        return invoker_.make_function_value(callees_.of_symbol(means.declared()), {where, text, list_id::none, want});
      default: return reporter_.fail_quietly();
    }
  }

  ref read_this(span where) {
    if (!present(frame_.self))
      return reporter_.fail("NoThis", where, "there is no `this` outside a class's or interface's instance code");
    if (frame_.building == nullptr || frame_.building->has_object()) return make.read(frame_.self);
    return frame_.building->refuse_this(where);
  }

  /// The local that holds the field called `text`, in a constructor whose object does not exist yet; else none.
  symbol use_stand_in(name text, span where) {
    return frame_.building == nullptr ? symbol::none : frame_.building->use_stand_in(text, where);
  }

  ref check_member_access(phrase const& whole, type want) {
    if (meaning const head = annotations_.denotation_of(whole.child(0)); names_type(head))
      return read_static(head, whole.text(1), whole.where, want);
    if (at(whole.child(0)).kind == form::this_ && present(frame_.self))
      return read_own_member(whole.text(1), whole.where, want);
    ref const object = dispatcher_.check_operand(whole.child(0));
    auto const read = [&](ref receiver) { return read_member(receiver, whole.text(1), whole.where, want); };
    return whole.sign == tok::safe_dot ? narrowing_.unless_null(object, read) : read(object);
  }

  ref read_member(ref object, name text, span where, type want = type::none) {
    object = require_receiver(object, where);
    if (ends(object)) return object;
    type const of = ir.type_of(object);
    symbol const member = members_.find(of, text);
    core_member const* const row = present(member) ? nullptr : core_.find_member(of, text);
    if (!present(member) && row == nullptr)
      return blocks_.run_before(object, suggestions_.fail_without_member(of, text, where));
    if (present(member) && access_.report_if_inaccessible(member, where))
      return blocks_.run_before(object, reporter_.fail_quietly());
    if (ir[member].role == role::field) {
      if (variables_.require_type(member, where) == type::invalid)
        return blocks_.run_before(object, reporter_.fail_quietly());
      uses_.note(member);
      type const owner = view_as(ir, of, type_kind::nominal, ir[member].owner);
      return make(get_field{conversions_.convert(object, owner), member}, instantiate(ir, ir[member].type, owner));
    }
    bool const is_getter =
        row != nullptr ? row->used_as == usage::getter : ir[member].role == role::getter || facts(member).is_getter;
    sequence code;
    if (!is_getter) object = blocks_.hold(code, object, "receiver");
    callee target = row != nullptr ? callees_.of_core(*row, object) : callees_.of_symbol(member, object);
    if (!is_getter)
      return blocks_.finish(code, invoker_.make_function_value(target, {where, text, list_id::none, want}));
    argument_list none;
    return access_.report_if_ambiguous(of, member, where) ? reporter_.fail_quietly()
                                                          : invoker_.invoke(target, none, {where, text});
  }

  ref read_static(meaning head, name text, span where, type want) {
    head = heads_.head_of(head);
    if (head.is == sense::broken) return reporter_.fail_quietly();
    if (symbol const member = members_.find_static(head, text); present(member)) {
      return !access_.report_if_inaccessible(member, where) ? read_name(member, text, where, want)
                                                            : reporter_.fail_quietly();
    }
    if (head == type_kind::float64 && ir[text] == "pi") return make.float64(std::numbers::pi);
    if (head == type_kind::float64 && ir[text] == "e") return make.float64(std::numbers::e);
    type const of = heads_.generic_form_of(head);
    core_member const* const row = core_.find_member(of, text, true);
    if (row != nullptr && row->used_as == usage::static_getter)
      return make.apply(row->id, {}, ir[core_.signature_of(*row)].result);
    if (row != nullptr && row->used_as == usage::static_method)
      return invoker_.make_function_value(callees_.of_core(*row), {where, text, list_id::none, want});
    bool const is_instance = present(members_.find(of, text)) || core_.find_member(of, text) != nullptr;
    return reporter_.fail("UnknownMember", where, formatted("{} has no static member {}", shown(of), shown(text)),
                          is_instance ? "it belongs to instances" : suggestions_.suggest_member(of, text));
  }

  /// A value whose members are wanted, or an error if it may be null.
  ref require_receiver(ref value, span where) {
    if (!ir.types.is_nullable(ir.type_of(value))) return conversions_.settle(value);
    return blocks_.run_before(
        value, reporter_.fail("NullableUse", where,
                              formatted("this uses a member of a {}, which may be null", shown(ir.type_of(value))),
                              "use `?.`, or test a `let` of it with `!= null`; a `var` or property never narrows"));
  }

 private:
  ref read_own_member(name text, span where, type want) {
    symbol const stand_in = use_stand_in(text, where);
    return present(stand_in) ? variables_.read(stand_in, where) : read_member(read_this(where), text, where, want);
  }

  ref read_builtin(builtin which, span where, type want) {
    switch (which) {
      case builtin::true_: return make.boolean(true);
      case builtin::false_: return make.boolean(false);
      case builtin::null:
        return make.null(ir.types.is_nullable(want) && !subtyping_.mentions(want, type::none) ? want : null_type());
      case builtin::void_: return make.statements({});
      case builtin::nan: return make.float64(std::numeric_limits<double>::quiet_NaN());
      case builtin::infinity: return make.float64(std::numeric_limits<double>::infinity());
      case builtin::console: return make.apply(op::console_named, {make.string("")}, type::console);
      default:
        return reporter_.fail("NotAValue", where,
                              formatted("{} is not a value", ticked(builtin_names[index_of(which)])));
    }
  }
};

}  // namespace tempest::temper::detail
