// Checks call expressions: finds what the part before the arguments refers to.
#pragma once

#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/builtin_calls.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/lists.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_calls {
  frame& frame_;
  reporter& reporter_;
  type_heads& heads_;
  member_table& members_;
  core_library& core_;
  suggestions& suggestions_;
  annotations& annotations_;
  narrowing& narrowing_;
  callees& callees_;
  extensions& extensions_;
  argument_matcher& matcher_;
  invoker& invoker_;
  reads& reads_;
  member_calls& member_calls_;
  lists& lists_;
  builtin_calls& builtin_calls_;
  dispatcher& dispatcher_;
};

class calls : checker_part, needs_of_calls {
 public:
  calls(program_tables& tables, needs_of_calls const& needs) : checker_part(tables), needs_of_calls(needs) {}

  ref check_call(phrase const& whole, type want) {
    id called = whole.child(0);
    call_site site{whole.where, name::none, list_id::none, want};
    if (at(called).kind == form::instantiate) {
      site.type_arguments = at(called).list(1);
      called = at(called).child(0);
    }
    phrase const& head = at(called);
    argument_list arguments = matcher_.list_arguments(whole.list(1));
    if (head.kind != form::name && head.kind != form::member)
      return invoker_.invoke_value(dispatcher_.check_operand(called), arguments, site);
    site.called = head.text(head.kind == form::name ? 0 : 1);
    if (meaning const means = annotations_.denotation_of(called); means.is != sense::none)
      return call_named(means, arguments, site);
    if (head.kind == form::name && is_marked_by_try(site, arguments))
      return dispatcher_.check(arguments[0].source, want);
    if (head.kind == form::name)
      return matcher_.abandon(suggestions_.fail_undeclared(site.called, head.where), arguments);
    if (meaning const owner = annotations_.denotation_of(head.child(0)); names_type(owner))
      return call_static(heads_.head_of(owner), arguments, site);
    if (at(head.child(0)).kind == form::this_ && present(frame_.self))
      return call_named({sense::member, 0}, arguments, site);
    ref const object = dispatcher_.check_operand(head.child(0));
    auto const send = [&](ref receiver) { return member_calls_.send(receiver, arguments, site); };
    return head.sign == tok::safe_dot ? narrowing_.unless_null(object, send) : send(object);
  }

  /// `a[i]` calls `get`.
  ref check_index(phrase const& whole, type want) {
    ref const object = dispatcher_.check_operand(whole.child(0));
    argument_list arguments = matcher_.list_arguments(whole.list(1));
    return member_calls_.send(object, arguments, {whole.where, named("get"), list_id::none, want});
  }

  /// `f<T>` that is not called, or a type such as `T?`, where a value is expected.
  ref check_type_as_value(id source, type want) {
    phrase const& whole = at(source);
    bool const has_arguments = whole.kind == form::instantiate;
    if (meaning const found = has_arguments ? annotations_.denotation_of(whole.child(0)) : meaning();
        names_function(found)) {
      return invoker_.make_function_value(callees_.of_symbol(found.declared()),
                                          {whole.where, ir[found.declared()].name, whole.list(1), want});
    }
    if (meaning const found = annotations_.denotation_of(source); names_type(found))
      return reads_.read_name(found, name::none, whole.where, want);
    if (ref const inner = dispatcher_.check(whole.child(0), type::none); ends(inner)) return inner;
    if (has_arguments)
      return reporter_.fail("NotGeneric", whole.where, "this takes no type arguments",
                            "to compare, write `a < b`, with spaces");
    return reporter_.fail("NotGeneric", whole.where, "only a type takes `?`",
                          "there is no `?:`; `if` is an expression");
  }

  ref call_named(meaning means, argument_list& arguments, call_site const& site) {
    if (means.is == sense::builtin) return builtin_calls_.check(builtin{means.id}, arguments, site);
    if (means.is == sense::member && !present(reads_.use_stand_in(site.called, site.where)))
      return member_calls_.send(reads_.read_this(site.where), arguments, site);
    if (names_type(means)) {
      char const* const help = means == type_kind::string ? "write `\"${x}\"`" : "put `new` before it";
      return matcher_.abandon(reporter_.fail("NotCallable", site.where,
                                             formatted("{} is a type, not a function", shown(site.called)), help),
                              arguments);
    }
    if (!names_function(means))
      return invoker_.invoke_value(reads_.read_name(means, site.called, site.where, type::none), arguments, site);
    callee target = callees_.of_symbol(means.declared());
    return invoker_.invoke(target, arguments, site);
  }

 private:
  /// Whether a call of a name that is not declared is `try (a)`, which is the same as `a`.
  bool is_marked_by_try(call_site const& site, argument_list const& arguments) const {
    return ir[site.called] == "try" && arguments.size() == 1 && at(arguments[0].source).kind != form::lambda;
  }

  ref call_static(meaning head, argument_list& arguments, call_site const& site) {
    if (head == type_kind::list && ir[site.called] == "of") {
      auto const written = at(site.type_arguments);
      small_vector<id> items;
      for (argument const& each : arguments) items.push_back(each.source);
      return lists_.check_items(items, written.empty() ? type::none : annotations_.resolve_value_type(written[0]),
                                !written.empty());
    }
    type const of = heads_.generic_form_of(head);
    symbol const member = members_.find_static(head, site.called);
    core_member const* const row = core_.find_member(of, site.called, true);
    std::vector<callee> options;
    if (ir[member].role == role::function) options.push_back(callees_.of_symbol(member));
    if (row != nullptr && row->used_as == usage::static_method) options.push_back(callees_.of_core(*row));
    if (!present(member)) callees_.add_overloads(options, of, ref::none, site.called);
    word const preferred = count_of(options);
    if (ir[member].role != role::variable) extensions_.add_options(options, ref::none, head, site.called);
    if (options.empty())
      return invoker_.invoke_value(reads_.read_static(head, site.called, site.where, type::none), arguments, site);
    return invoker_.invoke_best(options, preferred, arguments, site);
  }
};

}  // namespace tempest::temper::detail
