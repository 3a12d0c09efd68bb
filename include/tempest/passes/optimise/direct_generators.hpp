// Makes a generator the body of the function that only starts it, which saves a closure and a call.
//
//     let start(make: fn (): SafeGenerator<Int>): SafeGenerator<Int> { make() }
//     let upTo(n: Int): SafeGenerator<Int> { start { yield n; } }
//  => let upTo(n: Int): SafeGenerator<Int> { yield n; }
//
// Temper has only generator blocks, so every generator function is written in the first way.
#pragma once

#include <tempest/ir/shapes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct direct_generators : pass {
  static constexpr std::string_view tag = "direct_generators";
  using forbids = set<named, statement_form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<direct_generators>& make) {
    store& ir = make.ir;
    rewrite_bodies(ir, search::for_kinds<coroutine>(), [&](symbol owner, ref body) {
      ref const started = returned_by(ir, body);
      if (!ir.is<call>(started) || ir[ir[owner].type].bubbles != 0) return body;
      auto const [callee, arguments, type_arguments] = ir.as<call>(started);
      bool const is_near = ir.enclosing(callee, role::module) == ir.enclosing(owner, role::module);
      if (!is_near || !only_calls_its_parameter(ir, callee) || !ir.is<lambda>(ir[arguments].front())) return body;
      ref const steps = ir.as<lambda>(ir[arguments].front()).body;
      return ir.is<coroutine>(steps) ? steps : body;
    });
  }

 private:
  /// The value, if all that a body does is return one.
  static ref returned_by(store const& ir, ref body) {
    ref const only = sole_part(ir, body);
    return ir.is<return_>(only) ? ir.as<return_>(only).value : ref::none;
  }

  static bool only_calls_its_parameter(store const& ir, symbol function) {
    definition const& defined = ir.definition_of(function);
    ref const result = returned_by(ir, defined.body);
    if (!ir.is<call_value>(result) || ir[defined.parameters].size() != 1) return false;
    auto const [callee, arguments] = ir.as<call_value>(result);
    return !ir[function].is(flags::connected) && !present(arguments) &&
           is_read_of(ir, callee, ir[defined.parameters].front());
  }
};

}  // namespace tempest
