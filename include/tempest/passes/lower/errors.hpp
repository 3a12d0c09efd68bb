// Makes code with a compile error fail where it runs.
//
//     let n: Int = f();    // `f` gives a String
//  => f(); panic("...");
//
// A dynamically typed target runs ill-typed code as written, so there the value only goes through AnyValue.
#pragma once

#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct errors : pass {
  static constexpr std::string_view tag = "errors";
  using removes = set<error, ill_typed>;

  static ref lower(error fault, ref node, lowering<errors>& make) {
    return fail(ref::none, fault.message, make.ir.type_of(node), make);
  }

  static ref lower(ill_typed fault, ref node, lowering<errors>& make) {
    type const have = make.ir.type_of(fault.value), want = make.ir.type_of(node);
    auto const is_value = [](type of) { return of != type::void_ && of != type::never && of != type::invalid; };
    if (!make.rules.runs_type_errors || !is_value(have) || !is_value(want)) {
      return fail(fault.value, fault.message, want, make);
    }
    ref const erased = have == type::any ? fault.value : make(upcast{fault.value}, type::any);
    return want == type::any ? erased : make(downcast{erased}, want);
  }

 private:
  /// It keeps the type wanted, from which operations and conversions work out their own.
  static ref fail(ref first, name message, type want, lowering<errors>& make) {
    ref const stop = make(panic{message}, type::never);
    list const before = present(first) ? make.ir.sequence({first}) : list::none;
    if (want != type::void_ && want != type::never) return make(block{before, stop}, want);
    return present(first) ? make.statements({first, stop}) : stop;
  }
};

}  // namespace tempest
