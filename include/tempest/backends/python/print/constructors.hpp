// A constructor, and the static method by which Temper code makes an object without its guards.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/python/print/statements.hpp>

namespace tempest::python {

class constructor_writer {
 public:
  constructor_writer(translator& to, symbol constructor)
      : to_(to), ir_(to.ir), constructor_(constructor), defined_(ir_.definition_of(constructor)) {}

  void write() {
    symbol const owner = ir_[constructor_].owner;
    to_.out.blank_lines();
    if (!bypasses_guards(ir_, constructor_, ir_.enclosing(owner, role::library))) {
      return to_.write_function(constructor_, true);
    }
    if (only_stores()) {
      to_.write_function(constructor_, true);
      return write_bypass(owner, [&] { to_.write_steps(defined_.body); });
    }
    write_method("__init__", [&] {
      to_.write_doc(constructor_);
      to_.guarding().write_parameters(constructor_);
      write_call_of_body();
    });
    write_method("_init_unchecked", [&] { to_.write_steps(defined_.body); });
    write_bypass(owner, [&] { write_call_of_body(); });
  }

 private:
  /// Such a body is written twice, as a call would take about as long as it does.
  bool only_stores() const {
    return std::ranges::all_of(steps_of(ir_, defined_.body), [&](ref step) {
      return ir_.is<construct>(step) || (ir_.is<let>(step) && reused_parameter(ir_, ir_.as<let>(step)));
    });
  }

  template <class Body>
  void write_method(std::string_view called, Body const& write_body) {
    to_.out.blank_lines();
    to_.put("def ", called);
    to_.write_parameters({.has_self = true, .parameters = defined_.parameters, .takes_keywords = true});
    to_.put(" -> None:");
    to_.write_function_block(defined_.parameters, write_body);
  }

  /// Pyright does not infer a class's own type variables at a call of a static method, so this has others.
  template <class Body>
  void write_bypass(symbol owner, Body const& write_body) {
    to_.out.blank_lines();
    to_.write_line("@`staticmethod`");
    to_.bypassed = constructor_;
    to_.put("def new_unchecked");
    to_.write_parameters({.parameters = defined_.parameters, .takes_keywords = true});
    to_.put(" -> ", ir_[owner].type, ':');
    to_.write_function_block(defined_.parameters, [&] {
      to_.put("self: ", ir_[owner].type, " = ");
      to_.fill(ir_[owner].is(flags::error) ? "`temper`.new_error(" : "`temper`.new_object(");
      to_.line(owner, ')');
      write_body();
      to_.line("return self");
    });
    to_.bypassed = symbol::none;
  }

  void write_call_of_body() {
    auto const parameters = ir_[defined_.parameters];
    to_.separated("self._init_unchecked(", parameters.size(), ")",
                  [&](std::size_t index) { to_.put(parameters[index]); });
    to_.line();
  }

  translator& to_;
  store const& ir_;
  symbol constructor_;
  definition const& defined_;
};

}  // namespace tempest::python
