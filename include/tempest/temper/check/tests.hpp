// Checks `test` and `assert`.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline std::string checker::source_text(span where) const {
  place const start = ir.sources.locate(where.begin);
  std::string text(start.text.substr(start.offset, where.length));
  std::erase(text, '\r');
  return text;
}

/// A name that is not constant is shown as it is written.
inline void checker::check_test(phrase const& whole) {
  auto const arguments = at(whole.list(1));
  temporarily const place(make.at, whole.where.begin);
  if (arguments.size() != 2 || at(arguments[1]).kind != form::lambda) {
    return report("BadTest", whole.where, "a test has a name and a block", "write `test(\"name\") { ... }`");
  }
  type const signature = ir.types.function(types::none, ir.types.nullable(type::string));
  temporarily const inside(frame_, function_frame(signature, false));
  ref const title = folded(checked(arguments[0], type::string));
  name const text =
      ir.is<string_literal>(title) ? ir.as<string_literal>(title).value : named(source_text(at(arguments[0]).where));
  symbol const made = ir.declare({role::test, flags::test_only, text, signature, module_->declared, whole.where.begin});

  syntax_tree& tree = module_->tree;
  if (!present(parts_of(arguments[1]).parameters)) {
    word const implied = tree.add(declared{.text = named("test"), .where = whole.where});
    tree.declaration(arguments[1]).parameters =
        tree.add(std::array{tree.add(phrase{form::variable, tok::end, false, false, whole.where, {implied}})});
  }
  argument_list body{{arguments[1], ref::none, at(arguments[1]).where}};
  sequence code;
  give_back(code, call_named(exported_by(module_->testing, named("failureOf")), body, {whole.where, named("test")}));
  ir.definition_of(made).body = within_depth(finish(code));
}

inline ref checker::assertion(argument_list& arguments, span where) {
  if (!present(frame_.test))
    return abandon(
        fail("NoTest", where, "`assert` is only allowed in a test, or in a function that has a `Test` parameter"),
        arguments);
  sequence code;
  if (arguments.size() == 1) {
    phrase const& claim = at(arguments[0].source);
    refs message{make.string("expected " + source_text(claim.where))};
    if (claim.kind == form::binary && claim.sign == tok::equal) {
      ref actual = operand(claim.child(0)), expected = operand(claim.child(1));
      bool const prints = is_printable(ir.type_of(actual)) && is_printable(ir.type_of(expected));
      if (prints) actual = hold(code, actual, "actual"), expected = hold(code, expected, "expected");
      arguments[0].value = equality(actual, expected, claim.where).value;
      if (prints) {
        temporarily const unhandled(frame_.may_bubble, false);
        message = {make.string("expected " + source_text(at(claim.child(0)).where) + " == ("), as_text(expected, where),
                   make.string(") not ("), as_text(actual, where), make.string(")")};
      }
    }
    arguments.push_back(
        {id::none,
         closure(ir.types.function(types::none, type::string), [&](refs const&) { return joined_text(message); }),
         where});
  }
  ref const made = call_member(read_variable(frame_.test, where), arguments, {where, named("assert")});
  return finish(code, made);
}

}  // namespace tempest::temper::detail
