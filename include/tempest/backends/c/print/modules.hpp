// The C files of a library: its source, its tests and its program. C has no modules, so each holds a whole unit.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/paths.hpp>
#include <tempest/backends/c/print/declarations.hpp>
#include <tempest/support/format.hpp>

namespace tempest::c {

/// LLVM has a class with the same members. Those that take `used` add to it the libraries that their file uses.
class module_writer {
 public:
  module_writer(store const& ir, file_writer& files) : ir_(ir), files_(files) {}

  static constexpr std::string_view extension = ".c";

  std::string write_product(symbol library, unit const& contents, std::vector<symbol>& used) {
    std::string text = files_.source(contents);
    return file_writer::joined({includes_for(ir_, std::array{library}) + more_includes(library, used)},
                               std::move(text));
  }

  /// `more` is what the tests reach beyond the product.
  std::string write_tests(symbol library, unit const& /*product*/, unit const& more, std::span<symbol const> tests,
                          std::vector<symbol>& used) {
    std::string const text = files_.source(more, true);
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
                    join_spelled(tests, "", table_row), initializer(library, native::test_init_name));
    std::string const includes =
        fmt::format("/* The tests also use what is static in the library. */\n#include \"{}\"\n{}",
                    source_path(ir_, library, extension), more_includes(library, used));
    return file_writer::joined({includes, text, main});
  }

  std::string write_main(symbol library) const {
    return file_writer::joined({includes_for(ir_, std::array{library}), main_function(library)});
  }

  /// A whole program in one file. `headers` is the text of the runtime's and of every library's.
  std::string write_program(symbol library, unit const& contents, std::string_view headers) {
    return file_writer::joined({headers, files_.source(contents), main_function(library)});
  }

 private:
  std::string_view initializer(symbol library, std::string_view called) const {
    return ir_.spelling(native::initializer_of(ir_, library, called));
  }

  std::string main_function(symbol library) const {
    return fmt::format("int main(void) {{\n    return temper_main({});\n}}\n", initializer(library, native::init_name));
  }

  /// For the libraries that the last file uses and that are not yet among `used`.
  std::string more_includes(symbol library, std::vector<symbol>& used) const {
    std::vector<symbol> more = files_.libraries();
    std::erase_if(more, [&](symbol other) { return other == library || std::ranges::count(used, other) != 0; });
    used.insert(used.end(), more.begin(), more.end());
    return includes_for(ir_, more);
  }

  store const& ir_;
  file_writer& files_;
};

}  // namespace tempest::c
