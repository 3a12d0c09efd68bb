// The LLVM modules of a library: its product, its tests and its program.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/c/print/sections.hpp>
#include <tempest/backends/llvm/print/declarations.hpp>
#include <tempest/backends/llvm/print/translator.hpp>

namespace tempest::llvm {

/// It has the same public members as C's `module_writer`.
class module_writer {
 public:
  explicit module_writer(store const& ir) : scope_(ir), functions_(scope_), data_(scope_) {}

  static constexpr std::string_view extension = ".ll";

  std::string write_product(symbol /*library*/, c::unit const& contents, std::vector<symbol>& used) {
    define_units({&contents});
    add_libraries(used);
    return take_module();
  }

  std::string write_tests(symbol library, c::unit const& product, c::unit const& more, std::span<symbol const> tests,
                          std::vector<symbol>& used) {
    define_units({&product, &more});
    data_.define_tests(tests);
    std::string const runner =
        scope_.use_external("temper_test_main", type::int32, {type::int32, type::any, type::any, type::any});
    std::string const start = use_initializer(library, native::test_init_name);
    define_main(runner, "i32 %count, ptr %arguments, ptr " + start + ", ptr @.tests");
    add_libraries(used);
    return take_module();
  }

  std::string write_main(symbol library) { return write_program(library, {}, {}); }

  std::string write_program(symbol library, c::unit const& contents, std::string_view /*headers*/) {
    define_units({&contents});
    std::string const runner = scope_.use_external("temper_main", type::int32, {type::any});
    std::string const taker = scope_.use_external("temper_set_arguments", type::void_, {type::int32, type::any});
    define_main(runner, "ptr " + use_initializer(library, native::init_name),
                "  call void " + taker + "(i32 %count, ptr %arguments)\n");
    return take_module();
  }

 private:
  std::string use_initializer(symbol library, std::string_view called) {
    return scope_.use_global(native::initializer_of(scope_.ir, library, called));
  }

  void define_main(std::string_view runner, std::string_view arguments, std::string_view first_lines = {}) {
    append(code_, "\ndefine i32 @main(i32 %count, ptr %arguments) {\n", first_lines);
    append(code_, "  %status = call i32 ", runner, "(", arguments, ")\n  ret i32 %status\n}\n");
  }

  void define_units(std::initializer_list<c::unit const*> parts) {
    scope_.start_module();
    for (c::unit const* const part : parts) scope_.add_definitions(*part);
    for (c::unit const* const part : parts) {
      data_.define_objects(*part);
      c::append_functions(part->functions, code_,
                          [&](symbol function) { functions_.define_function(function, code_); });
    }
    for (c::unit const* const part : parts) data_.define_texts(*part);
  }

  void add_libraries(std::vector<symbol>& used) const {
    for (symbol const library : scope_.foreign.libraries()) {
      if (std::ranges::count(used, library) == 0) used.push_back(library);
    }
  }

  std::string take_module() {
    std::string const data = std::exchange(data_.out, {});
    code_.insert(0, c::join_sections({scope_.structs, scope_.constants, data, scope_.declarations}));
    return std::exchange(code_, {});
  }

  module_scope scope_;
  translator functions_;
  data_writer data_;
  std::string code_;
};

}  // namespace tempest::llvm
