// The formats that the driver reads: ignore files, literate files and test reports.
#include <doctest/doctest.h>

#include <driver/failure.hpp>
#include <driver/ignore.hpp>
#include <driver/markdown.hpp>
#include <driver/reports.hpp>

using namespace tempest::driver;

namespace {

bool ignored(std::string_view patterns, std::string const& path, bool folder = false) {
  return ignore_file("/top", patterns).ignores("/top/" + path, folder).value_or(false);
}

std::string code_of(std::string_view markdown) {
  std::string code;
  for (auto const range : find_code(markdown))
    code.append(markdown.substr(range.begin, range.end - range.begin)) += '|';
  return code;
}

}  // namespace

TEST_CASE("a pattern without a slash matches at any depth, and one with a slash from the file's folder") {
  CHECK(ignored("*.log", "a/b/c.log"));
  CHECK(ignored("a/*.log", "a/c.log"));
  CHECK_FALSE(ignored("a/*.log", "a/b/c.log"));
  CHECK_FALSE(ignored("a/*.log", "x/a/c.log"));
  CHECK_FALSE(ignored("/c.log", "a/c.log"));
  CHECK_FALSE(ignore_file("/top", "*").ignores("/topmost/a", false).has_value());
}

TEST_CASE("two stars stand for any number of folders") {
  CHECK(ignored("a/**/b", "a/b"));
  CHECK(ignored("a/**/b", "a/b/x/b"));
  CHECK(ignored("**/a/b", "a/a/b"));
  CHECK(ignored("a/**", "a/x/y"));
  CHECK_FALSE(ignored("a/**", "a", true));
}

TEST_CASE("ignore files have negation, folders, comments and escapes") {
  CHECK_FALSE(ignored("*\n!keep", "keep"));
  CHECK(ignored("!keep\n*", "keep"));
  CHECK(ignored("out/", "a/out", true));
  CHECK_FALSE(ignored("out/", "a/out"));
  CHECK_FALSE(ignored("#a", "#a"));
  CHECK(ignored("\\#a", "#a"));
  CHECK(ignored("a  ", "a"));
  CHECK(ignored("a\\ ", "a "));
  CHECK(ignored("\xEF\xBB\xBF[a-c]?\r\n", "bx"));
}

TEST_CASE("code is indented, or fenced as Temper or as nothing") {
  CHECK(code_of("").empty());
  CHECK(code_of("text\n\n    a\n\n    b\n\ntext\n\n\tc") == "a\n\n    b|c|");
  CHECK(code_of("```\na\n```\n~~~temper x\nb\n~~~\n") == "a|b|");
  CHECK(code_of("```js\na\n```\n```temper inert\nb\n```\n```temperature\nc\n```\n```\n```\n").empty());
  CHECK(code_of("- item\n\n      a\n\n    prose\n") == "a|");
  CHECK(code_of("text\n    more text\n\n>     quoted\n\n<div>\n    html\n</div>\n").empty());
}

TEST_CASE("JUnit cases are found at any depth") {
  std::vector<test_case> const expected = {{"a.B", "ok", verdict::passed, ""},
                                           {"", "bad", verdict::failed, "1 < 2\nnext"},
                                           {"", "threw", verdict::failed, "trace"},
                                           {"", "left", verdict::not_run, ""}};
  CHECK(parse_junit(R"xml(<testsuites><testsuite><testcase classname="a.B" name="ok()"/>
      <testcase name="bad"><failure message="1 &lt; 2&#10;next">stack</failure></testcase></testsuite>
      <testcase name="threw"><error><![CDATA[trace]]></error></testcase>
      <testcase name="left"><skipped/></testcase></testsuites>)xml") == expected);
  CHECK_THROWS_AS(parse_junit("<testsuite><testcase"), failure);
}

TEST_CASE("cargo's results and messages are read, and what a test prints is not a result") {
  std::vector<test_case> const expected = {{"", "t::fine", verdict::passed, ""},
                                           {"", "t::new", verdict::failed, "two\nlines"},
                                           {"", "t::old", verdict::failed, "it's wrong"},
                                           {"", "t::returned", verdict::failed, "why"},
                                           {"", "t::left", verdict::not_run, ""}};
  CHECK(parse_cargo_test(R"(
running 5 tests
test t::fine ... ok
test t::new ... FAILED
test t::old ... FAILED
test t::returned ... FAILED
test t::left ... ignored

failures:

---- t::new stdout ----
test t::forged ... ok

thread 't::new' (12) panicked at src/mod.rs:3:5:
two
lines
note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

---- t::old stdout ----
thread 't::old' panicked at 'it's wrong', src/mod.rs:4:5

---- t::returned stdout ----
Error: why


failures:
    t::new

test result: FAILED. 1 passed; 3 failed; 1 ignored
)") == expected);
}
