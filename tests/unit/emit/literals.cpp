#include <doctest/doctest.h>

#include <tempest/emit/hex_literals.hpp>
#include <tempest/emit/literals.hpp>

using namespace tempest;

TEST_CASE("each form of escape spells what cannot be shown") {
  std::string_view const text = "\x01\"\\\n\xC3\xA9\xE2\x80\xAE";
  CHECK(in_quotes(text) == "\"\\u0001\\\"\\\\\\n\xC3\xA9\\u202e\"");
  CHECK(in_quotes(text, {escape_form::braced}) == "\"\\u{1}\\\"\\\\\\n\xC3\xA9\\u{202e}\"");
  CHECK(in_quotes(text, {escape_form::decimal_bytes}) == "\"\\001\\\"\\\\\\n\xC3\xA9\\226\\128\\174\"");
  CHECK(in_quotes(text, {escape_form::octal_bytes, '"', true}) == R"("\001\"\\\n\303\251\342\200\256")");
  CHECK(in_quotes("\xF0\x9F\x98\x80", {escape_form::utf16, '"', true}) == "\"\\ud83d\\ude00\"");
  CHECK(in_quotes("\xF0\x9F\x98\x80", {escape_form::utf32, '\'', true}) == "'\\U0001f600'");
  CHECK(in_quotes("{?}", {.backslashed = "?", .doubled = "{}"}) == R"("{{\?}}")");
}

TEST_CASE("text cannot leave its comment") {
  static constexpr replacement hazards[] = {{"*/", "*\\/"}};
  comment_style const style{"/**", " * ", " */", "/** ", " */", hazards};
  layout out;
  write_comment(out,
                "a */ b\rc\xE2\x80\xA8"
                "d",
                style);
  write_comment(out, "one\n\ntwo", style);
  CHECK(out.take() == "/** a *\\/ b c d */\n/**\n * one\n *\n * two\n */\n");
}

TEST_CASE("a hexadecimal literal stays so, if the source has its value there") {
  using tempest::as_written_in_hex;
  using enum tempest::hex_form;
  CHECK(as_written_in_hex(255, "0xF_F + 1", signed_value) == "0xFF");
  CHECK(as_written_in_hex(-16, "-0x10", bits) == "-0x10");
  CHECK(as_written_in_hex(-862048943, "0xcc9e2d51", bits) == "0xcc9e2d51");
  CHECK(as_written_in_hex(-862048943, "0xcc9e2d51", signed_value) == "-0x3361d2af");
  CHECK(as_written_in_hex(std::int64_t{0xcc9e2d51}, "0xcc9e2d51i64", signed_value) == "0xcc9e2d51");
  CHECK(as_written_in_hex(256, "0xff + 1", signed_value).empty());
  CHECK(as_written_in_hex(255, "255", signed_value).empty());
}
