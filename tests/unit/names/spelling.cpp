#include <doctest/doctest.h>

#include <tempest/support/spelling.hpp>

using namespace tempest;

TEST_CASE("case styles part words at humps and separators") {
  CHECK(to_case("", letter_case::snake) == "");
  CHECK(to_case("parseHTTPLink", letter_case::snake) == "parse_http_link");
  CHECK(to_case("toInt32Unsafe", letter_case::snake) == "to_int32_unsafe");
  CHECK(to_case("MAX_SIZE", letter_case::snake) == "max_size");
  CHECK(to_case("rowID", letter_case::upper_snake) == "ROW_ID");
  CHECK(to_case("css-color-4", letter_case::pascal) == "CssColor4");
  CHECK(to_case("MAX_SIZE", letter_case::pascal) == "MaxSize");
  CHECK(to_case("_rowID", letter_case::pascal) == "_RowID");
  CHECK(to_case("HTTPLink", letter_case::camel) == "httpLink");
  CHECK(to_case("row_id", letter_case::type_name) == "RowId");
  CHECK(to_case("Row_ID", letter_case::type_name) == "Row_ID");
  CHECK(to_case("row_id", letter_case::capitalised) == "Row_id");
}

TEST_CASE("an identifier holds only its alphabet") {
  CHECK(to_identifier("") == "_");
  CHECK(to_identifier("2d") == "_2d");
  CHECK(to_identifier("a$b") == "a_24b");
  CHECK(to_identifier("a$b", {.dollar = true}) == "a$b");
  CHECK(to_identifier("café") == "caf_e9");
  CHECK(to_identifier("café", {.unicode = true}) == "café");
  CHECK(to_identifier("ﬁ𝑥", {.unicode = true}) == "_fb01_1d465");
  CHECK(to_identifier("a\xFF\n") == "a_ff_a");
  CHECK(to_identifier("my-lib", letter_case::as_written) == "my_lib");
}

TEST_CASE("titles, numbers, folding and word lists") {
  CHECK(words_of_title("\"it doesn't */ fail!\"") == "it_doesnt_fail");
  CHECK(numbered("x", 2) == "x2");
  CHECK(numbered("x1", 2) == "x1_2");
  CHECK(fold_case("ÉtéΔX") == "étéδx");
  CHECK(is_listed("import in int", "in"));
  CHECK_FALSE(is_listed("import int", "in"));
  CHECK_FALSE(is_listed("a  b", ""));
}
