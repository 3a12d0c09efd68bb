// Makes `cargo test` run a crate's tests in source order. Rust's harness starts them in the order of their paths, so
// each gets a numbered `#[test]` in one module.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/emit/libraries.hpp>

namespace tempest::rust {

/// The text of `.cargo/config.toml`.
inline constexpr std::string_view one_test_thread =
    "# The tests share module state, so each waits for the one before.\n[env]\nRUST_TEST_THREADS = \"1\"\n";

/// Adds the library's tests to `result`, and gives the module for them that goes in `support`, or nothing.
inline std::string list_tests(translation& result, store const& ir, symbol library) {
  std::vector<symbol> tests;
  for_declarations(ir, library, [&](symbol id) {
    if (ir[id].role == role::test) tests.push_back(id);
  });
  if (tests.empty()) return {};
  std::size_t const digits = std::to_string(tests.size()).size();
  std::string text = "\n#[cfg(test)]\nmod tests {";
  for (std::size_t index = 0; index < tests.size(); ++index) {
    std::string const number = std::to_string(index + 1), own(ir.spelling(tests[index]));
    std::string_view title = own;
    if (title.starts_with("r#")) title.remove_prefix(2);
    while (title.starts_with('_')) title.remove_prefix(1);
    std::string const numbered = 't' + std::string(digits - number.size(), '0') + number + '_' + std::string(title);
    text += "\n    #[test]\n    fn " + numbered + "() {\n";
    text += "        crate::" + module_path(ir, ir[tests[index]].owner) + "::" + own + "();\n    }\n";
    add_test(result, ir, tests[index], "support::tests::" + numbered);
  }
  return text + "}\n";
}

}  // namespace tempest::rust
