// Makes `cargo test` run a crate's tests in source order. Rust's harness starts them in the order of their paths, so
// each gets a numbered `#[test]` in one module.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/emit/package_files.hpp>
#include <tempest/support/format.hpp>

namespace tempest::rust {

/// The text of `.cargo/config.toml`.
inline constexpr std::string_view one_test_thread =
    "# The tests share module state, so each waits for the one before.\n[env]\nRUST_TEST_THREADS = \"1\"\n";

/// Adds the tests to the package, and gives the module for them that goes in `support`, or nothing.
inline std::string list_tests(package_files const& out, store const& ir, std::vector<symbol> const& tests) {
  std::size_t const digits = std::to_string(tests.size()).size();
  std::size_t number = 0;
  std::string functions;
  for (symbol const test : tests) {
    std::string_view title = ir.spelling(test);
    if (title.starts_with("r#")) title.remove_prefix(2);
    while (title.starts_with('_')) title.remove_prefix(1);
    std::string const numbered = fmt::format("t{:0{}}_{}", ++number, digits, title);
    functions += fmt::format(R"(
    #[test]
    fn {}() {{
        crate::{}::{}();
    }}
)",
                             numbered, module_path(ir, ir[test].owner), ir.spelling(test));
    out.add_test(ir, test, "support::tests::" + numbered);
  }
  return format_if_any("\n#[cfg(test)]\nmod tests {{{}}}\n", functions);
}

}  // namespace tempest::rust
