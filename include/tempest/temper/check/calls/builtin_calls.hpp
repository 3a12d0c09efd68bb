// Checks the calls of core's own functions, such as `bubble`, `doPure` and `assert`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/comparisons.hpp>
#include <tempest/temper/check/expressions/texts.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>

namespace tempest::temper::detail {

struct needs_of_builtin_calls {
  frame& frame_;
  reporter& reporter_;
  blocks& blocks_;
  bubbles& bubbles_;
  variables& variables_;
  callees& callees_;
  argument_matcher& matcher_;
  invoker& invoker_;
  member_calls& member_calls_;
  comparisons& comparisons_;
  texts& texts_;
  dispatcher& dispatcher_;
};

class builtin_calls : checker_part, needs_of_builtin_calls {
 public:
  builtin_calls(program_tables& tables, needs_of_builtin_calls const& needs)
      : checker_part(tables), needs_of_builtin_calls(needs) {}

  ref check(builtin which, argument_list& arguments, call_site const& site) {
    std::string_view const text = builtin_names[index_of(which)];
    if (auto const* row = std::ranges::find(core_functions, text, &core_member::name);
        row != std::end(core_functions)) {
      callee target = callees_.of_core(*row);
      return invoker_.invoke(target, arguments, site);
    }
    if (which == builtin::assert_) return check_assertion(arguments, site.where);
    if (which == builtin::test || which == builtin::import) {
      return reporter_.fail("NotTopLevel", site.where,
                            formatted("{} is only allowed as a statement at the top level{}", ticked(text),
                                      which == builtin::import ? ", or as the value of a `let`" : ""));
    }
    bool const fails = which == builtin::bubble || which == builtin::panic;
    if (!fails && which != builtin::ignore && which != builtin::do_pure)
      return matcher_.abandon(reporter_.fail("NotCallable", site.where, formatted("{} cannot be called", ticked(text))),
                              arguments);
    if (arguments.size() != (fails ? 0 : 1)) {
      return matcher_.abandon(reporter_.fail("ArgumentCount", site.where,
                                             formatted("{} takes {}, not {}", ticked(text),
                                                       counted(fails ? 0 : 1, "argument"), arguments.size())),
                              arguments);
    }
    if (which == builtin::bubble) return bubbles_.guard(make(bubble{}, type::never), site.where);
    if (which == builtin::panic) return make(panic{}, type::never);
    if (which == builtin::ignore) return blocks_.as_statement(dispatcher_.check(arguments[0].source, type::none));
    return check_do_pure(arguments[0].source, site);
  }

 private:
  /// A literal that only returns a value becomes that value.
  ref check_do_pure(id source, call_site const& site) {
    ref const function = dispatcher_.check_operand(source, ir.types.function(types::none, site.want));
    if (ir.is<lambda>(function) && !present(ir.as<lambda>(function).parameters) &&
        ir.is<block>(ir.as<lambda>(function).body)) {
      auto const body = ir[ir.as<block>(ir.as<lambda>(function).body).statements];
      if (body.size() == 1 && ir.is<return_>(body[0]) && ir[ir.type_of(function)].bubbles == 0) {
        ref const value = ir.as<return_>(body[0]).value;
        if (present(value) && !ir.has(value, effects::returns)) return value;
      }
    }
    argument_list none;
    return invoker_.invoke_value(function, none, {site.where});
  }

  ref check_assertion(argument_list& arguments, span where) {
    if (!present(frame_.test))
      return matcher_.abandon(
          reporter_.fail("NoTest", where,
                         "`assert` is only allowed in a test, or in a function that has a `Test` parameter"),
          arguments);
    sequence code;
    if (arguments.size() == 1) {
      refs const message = describe_claim(code, arguments[0], where);
      ref const describe = blocks_.make_closure(ir.types.function(types::none, type::string),
                                                [&](refs const&) { return texts_.join(message); });
      arguments.push_back({id::none, describe, where});
    }
    ref const made = member_calls_.send(variables_.read(frame_.test, where), arguments, {where, named("assert")});
    return blocks_.finish(code, made);
  }

  /// The parts of the message for an assertion that has none. It checks a claim of equality, so as to show both sides.
  refs describe_claim(sequence& code, argument& given, span where) {
    phrase const& claim = at(given.source);
    auto const expecting = [this](span quoted, std::string_view rest) {
      return make.string(std::string("expected ").append(source_text(quoted)).append(rest));
    };
    refs plain{expecting(claim.where, "")};
    if (claim.kind != form::binary || claim.sign != tok::equal) return plain;
    ref actual = dispatcher_.check_operand(claim.child(0)), expected = dispatcher_.check_operand(claim.child(1));
    bool const prints = texts_.is_printable(ir.type_of(actual)) && texts_.is_printable(ir.type_of(expected));
    if (prints) {
      actual = blocks_.hold(code, actual, "actual");
      expected = blocks_.hold(code, expected, "expected");
    }
    given.value = comparisons_.test_equality(actual, expected, claim.where).value;
    if (!prints) return plain;
    temporarily const unhandled(frame_.failures, {false});
    return {expecting(at(claim.child(0)).where, " == ("), texts_.as_text(expected, where), make.string(") not ("),
            texts_.as_text(actual, where), make.string(")")};
  }
};

}  // namespace tempest::temper::detail
