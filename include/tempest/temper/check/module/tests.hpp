// Checks a top-level `test`, which becomes a function that gives the text of its failure.
#pragma once

#include <array>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/constants.hpp>

namespace tempest::temper::detail {

struct needs_of_tests {
  frame& frame_;
  reporter& reporter_;
  scopes& scopes_;
  blocks& blocks_;
  constants& constants_;
  frames& frames_;
  calls& calls_;
  dispatcher& dispatcher_;
};

class tests : checker_part, needs_of_tests {
 public:
  tests(program_tables& tables, needs_of_tests const& needs) : checker_part(tables), needs_of_tests(needs) {}

  /// Checks `test(title) { ... }`. A title that is not constant is shown as it is written.
  void check(phrase const& whole) {
    auto const arguments = at(whole.list(1));
    temporarily const place(make.at, whole.where.begin);
    if (arguments.size() != 2 || at(arguments[1]).kind != form::lambda) {
      return reporter_.report("BadTest", whole.where, "a test has a name and a block",
                              "write `test(\"name\") { ... }`");
    }
    type const signature = ir.types.function(types::none, ir.types.nullable(type::string));
    temporarily const inside(frame_, frames_.for_function(signature, false));
    ref const title = constants_.fold(dispatcher_.check_as(arguments[0], type::string));
    name const text =
        ir.is<string_literal>(title) ? ir.as<string_literal>(title).value : named(source_text(at(arguments[0]).where));
    symbol const made =
        ir.declare({role::test, flags::test_only, text, signature, parsed().declared, whole.where.begin});

    if (!present(parts_of(arguments[1]).parameters)) add_test_parameter(arguments[1], whole.where);
    argument_list body{{arguments[1], ref::none, at(arguments[1]).where}};
    sequence code;
    blocks_.append_return(code, calls_.call_named(scopes_.find_export(parsed().testing, named("failureOf")), body,
                                                  {whole.where, named("test")}));
    ir.definition_of(made).body = blocks_.check_depth(blocks_.finish(code));
  }

 private:
  /// Gives a block without a header the parameter `test`.
  void add_test_parameter(id literal, span where) {
    word const implied = tree().add(declared{.text = named("test"), .where = where});
    id const parameter = tree().add(phrase{form::variable, tok::end, false, false, where, {implied}});
    tree().declaration(literal).parameters = tree().add(std::array{parameter});
  }
};

}  // namespace tempest::temper::detail
