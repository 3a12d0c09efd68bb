// Makes an error that ends a test show its message, its causes and its place. Otherwise std/testing says only "Bubble".
//
//     failureOf(body)
//  => failureOf { test => body(test) catch (e) { test.assert(test.failedOnAssert) { report(e, place) } } }
#pragma once

#include <tempest/ir/coder.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/errors_module.hpp>

namespace tempest::temper::detail {

class test_reports {
 public:
  /// The program has std's module `errors`.
  explicit test_reports(store& ir) : ir_(ir), make_(ir), errors_(make_) {}

  void run() {
    // A std that replaces the built-in one may lack these.
    if (!present(assert_) || !present(failed_on_assert_)) return;
    for_declarations(ir_, [this](symbol each) {
      if (ir_[each].role == role::test) add_report(each);
    });
  }

 private:
  /// A test's body only returns a call that takes its block, unless it has a compile error.
  void add_report(symbol test) {
    ref const statement = sole_part(ir_, ir_.definition_of(test).body);
    ref const running = ir_.is<return_>(statement) ? ir_.as<return_>(statement).value : ref::none;
    if (!ir_.is<call>(running)) return;
    ref const written = ir_[ir_.as<call>(running).arguments].front();
    if (!ir_.is<lambda>(written) || !ir_.has(ir_.as<lambda>(written).body, effects::bubbles)) return;
    make_.at = ir_[test].at;
    errors_.user = ir_[test].owner;
    symbol const body = make_.fresh("body", ir_.type_of(written));
    ref const result = make_.rebuild(running, call{ir_.as<call>(running).callee, ir_.sequence({reporting(body)})});
    ir_.definition_of(test).body = make_.statements({make_.bind(body, written), make_.give(result)});
  }

  /// A function that calls `body`, and records its error, unless a hard assertion ended it.
  ref reporting(symbol body) {
    symbol const state = make_.fresh("test", ir_[test_class_].type, flags::none, role::parameter);
    symbol const error = make_.fresh("error", errors_.root);
    ref const place = make_.string(tempest::detail::place_text(ir_, make_.at));
    ref const text = errors_.call_of("report", {make_.read(error), place});
    ref const describe = make_(lambda{symbols::none, make_.statements({make_.give(text)})},
                               ir_.types.function(types::none, type::string));
    ref const is_recorded = make_(call_method{make_.read(state), failed_on_assert_}, type::boolean);
    ref const record =
        make_(call_method{make_.read(state), assert_, ir_.sequence({is_recorded, describe})}, type::void_);
    ref const handler = make_.statements({make_.bind(error, make_.apply(op::caught, {}, errors_.root)), record});
    ref const attempt = make_(call_value{make_.read(body), ir_.sequence({make_.read(state)})}, type::void_);
    ref const handled = make_(or_else{make_.statements({attempt}), handler}, type::void_);
    return make_(lambda{ir_.sequence({state}), make_.statements({handled})}, ir_[body].type);
  }

  store& ir_;
  coder make_;
  tempest::detail::errors_module errors_;
  symbol test_class_ = member_named(ir_, find_std_module(ir_, "testing"), "Test");
  symbol assert_ = member_named(ir_, test_class_, "assert");
  symbol failed_on_assert_ = member_named(ir_, test_class_, "failedOnAssert");
};

}  // namespace tempest::temper::detail
