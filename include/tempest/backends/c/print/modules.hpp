// The C files of a library: its source, its tests and its program. C has no modules, so each holds a whole unit.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/paths.hpp>
#include <tempest/backends/c/print/definitions.hpp>
#include <tempest/support/format.hpp>

namespace tempest::c {

/// LLVM has a class with the same members. Those that take `used` add to it the libraries that their file uses.
class module_writer {
 public:
  module_writer(store const& ir, diagnostics& problems, bool is_flat) : ir_(ir), units_(ir, problems, is_flat) {}

  static constexpr std::string_view extension = ".c";

  std::string write_product(symbol library, unit const& contents, std::vector<symbol>& used) {
    std::string text = units_.write_unit(contents);
    return join_sections({includes_for(ir_, std::array{library}) + write_more_includes(library, used)},
                         std::move(text));
  }

  /// `more` is what the tests reach beyond the product.
  std::string write_tests(symbol library, unit const& /*product*/, unit const& more, std::span<symbol const> tests,
                          std::vector<symbol>& used) {
    std::string const text = units_.write_unit(more);
    auto const table_row = [&](symbol test) {
      return fmt::format("        {{\"{0}\",\n         {0}}},\n", ir_.spelling(test));
    };
    std::string const main =
        fmt::format(R"(int main(int count, char **arguments) {{
    static const temper_test tests[] = {{
{}        {{NULL, NULL}},
    }};
    return temper_test_main(count, arguments, {}, tests);
}}
)",
                    join_spelled(tests, "", table_row), initializer_name(library, native::test_init_name));
    std::string const includes =
        fmt::format("/* The tests also use what is static in the library. */\n#include \"{}\"\n{}",
                    source_path(ir_, library, extension), write_more_includes(library, used));
    return join_sections({includes, text, main});
  }

  std::string write_main(symbol library) const {
    return join_sections({includes_for(ir_, std::array{library}), write_main_function(library)});
  }

  /// A whole program in one file. `headers` is the text of the runtime's and of every library's.
  std::string write_program(symbol library, unit const& contents, std::string_view headers) {
    return join_sections({headers, units_.write_unit(contents), write_main_function(library)});
  }

 private:
  std::string_view initializer_name(symbol library, std::string_view called) const {
    return ir_.spelling(native::initializer_of(ir_, library, called));
  }

  std::string write_main_function(symbol library) const {
    return fmt::format(
        "int main(int count, char **arguments) {{\n    temper_set_arguments(count, arguments);\n"
        "    return temper_main({});\n}}\n",
        initializer_name(library, native::init_name));
  }

  /// For the libraries that the last file uses and that are not yet among `used`.
  std::string write_more_includes(symbol library, std::vector<symbol>& used) const {
    std::vector<symbol> more = units_.mentioned_libraries();
    std::erase_if(more, [&](symbol other) { return other == library || std::ranges::count(used, other) != 0; });
    used.insert(used.end(), more.begin(), more.end());
    return includes_for(ir_, more);
  }

  store const& ir_;
  unit_writer units_;
};

}  // namespace tempest::c
