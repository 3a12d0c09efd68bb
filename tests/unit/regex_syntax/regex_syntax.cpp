// Regex patterns, each beside the tree or the error that it gives.
#include <tempest/temper/regex_syntax.hpp>

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace tempest::temper::regex_syntax;

std::string arguments(tree const& pattern, node const& item) {
  switch (item.kind) {
    case node_kind::capture: return " " + std::string(pattern.text(item));
    case node_kind::code_set: return item.negated ? " not" : "";
    case node_kind::repeat:
    case node_kind::code_range:
      return " " + std::to_string(item.min) + ".." + (item.max == unbounded ? "" : std::to_string(item.max)) +
             (item.reluctant ? "?" : "");
    default: return "";
  }
}

/// Builds each node's text from those before it, so a tree in any other order fails.
std::string show(parse_result const& result) {
  if (auto const& error = result.error) {
    return std::to_string(error->at.piece) + ":" + std::to_string(error->at.offset) + " " + error->message;
  }
  std::vector<std::string> shown;
  for (node const& item : result.pattern.nodes) {
    std::string text(export_name(item.kind));
    if (item.kind == node_kind::code_points) {
      text = "'" + std::string(result.pattern.text(item)) + "'";
    } else if (item.kind == node_kind::hole) {
      text = "$" + std::to_string(item.min);
    } else if (item.kind < node_kind::dot) {
      text = "(" + text + arguments(result.pattern, item);
      for (node_id const child : result.pattern.children(item)) text += " " + shown.at(child);
      text += ")";
    }
    shown.push_back(text);
  }
  return shown.back();
}

std::string parsed(std::string_view pattern) { return show(parse(pattern)); }
std::string with_holes(std::vector<std::string_view> const& pieces) { return show(parse(pieces)); }

}  // namespace

TEST_CASE("regex: an empty pattern or option is an empty sequence") {
  CHECK(parsed("") == "(Sequence)");
  CHECK(with_holes({}) == "(Sequence)");
  CHECK(parsed("a|") == "(Or 'a' (Sequence))");
}

TEST_CASE("regex: neighbouring characters merge, and a quantifier takes only the last") {
  CHECK(parsed("a b]}") == "'a b]}'");
  CHECK(parsed("abc+d") == "(Sequence 'ab' (Repeat 1.. 'c') 'd')");
  CHECK(parsed("é🌍*") == "(Sequence 'é' (Repeat 0.. '🌍'))");
}

TEST_CASE("regex: quantifiers") {
  CHECK(parsed("a?") == "(Repeat 0..1 'a')");
  CHECK(parsed("a*?") == "(Repeat 0..? 'a')");
  CHECK(parsed("a{3}") == "(Repeat 3..3 'a')");
  CHECK(parsed("a{3,}") == "(Repeat 3.. 'a')");
  CHECK(parsed("a{0,12}?") == "(Repeat 0..12? 'a')");
  CHECK(parsed("{a{,2}b{1,x}c{1") == "'{a{,2}b{1,x}c{1'");
  CHECK(parsed("a|*") == "0:2 there is nothing for this quantifier to repeat");
  CHECK(parsed("a+*") == "0:2 there is nothing for this quantifier to repeat");
  CHECK(parsed("{2}") == "0:0 there is nothing for this quantifier to repeat");
  CHECK(parsed("a{3,2}") == "0:1 the minimum count is above the maximum");
  CHECK(parsed("a{2147483648}") == "0:1 a count must be at most 2147483647");
}

TEST_CASE("regex: only a named group captures") {
  CHECK(parsed("(ab)+") == "(Repeat 1.. 'ab')");
  CHECK(parsed("(?:a|b)c") == "(Sequence (Or 'a' 'b') 'c')");
  CHECK(parsed("(? part_1 = a)") == "(Capture part_1 ' a')");
  CHECK(parsed("a(b") == "0:1 this group has no closing `)`");
  CHECK(parsed("a)") == "0:1 `)` closes no group; write `\\)` for the character");
  for (auto const* pattern : {"(?=a)", "(?!a)", "(?<=a)", "(?<!a)"}) {
    CHECK(parsed(pattern) == "0:0 lookahead and lookbehind are not supported");
  }
  for (auto const* pattern : {"(?<name>a)", "(?i)a", "(?i:a)", "(?1=a)", "(?"}) {
    CHECK(parsed(pattern) == "0:0 `(?` starts a capture, `(?name=...)`, or a plain group, `(?:...)`");
  }
}

TEST_CASE("regex: specials") {
  CHECK(parsed(R"(^.\b\d\s\w$)") == "(Sequence Begin Dot WordBoundary Digit Space Word End)");
  CHECK(parsed(R"(\D\S\W)") == "(Sequence (CodeSet not Digit) (CodeSet not Space) (CodeSet not Word))");
}

TEST_CASE("regex: sets") {
  CHECK(parsed("[]") == "(CodeSet)");
  CHECK(parsed("[^]") == "(CodeSet not)");
  CHECK(parsed(R"([xya-c\d.^[])") == "(CodeSet 'xy' (CodeRange 97..99) Digit '.^[')");
  CHECK(parsed("[-a-]") == "(CodeSet '-a-')");
  CHECK(parsed(R"([\w-])") == "(CodeSet Word '-')");
  CHECK(parsed(R"([a\-z\b])") == "(CodeSet 'a-z\b')");
  CHECK(parsed(R"([\x00-\u{10FFFF}])") == "(CodeSet (CodeRange 0..1114111))");
  CHECK(parsed("a[b-") == "0:1 this set has no closing `]`");
  CHECK(parsed("[z-a]") == "0:1 this range ends before it starts");
  CHECK(parsed(R"([a\D])") == R"(0:2 `\D`, `\S` and `\W` cannot stand inside a set)");
  for (auto const* pattern : {R"([a-\d])", R"([\d-a])"}) {
    CHECK(parsed(pattern) == R"(0:1 each end of a range must be one character; write `\-` for a dash)");
  }
}

TEST_CASE("regex: escapes") {
  CHECK(parsed(R"(\0\a\f\n\r\t\v)") == std::string("'\0\a\f\n\r\t\v'", 9));
  CHECK(parsed(R"(\(\)\[\]\{\}\.\\\-\/\^\$\|\+\*\?)") == R"('()[]{}.\-/^$|+*?')");
  CHECK(parsed(R"(\xe9\u20AC0\u{1F30D})") == "'é€0🌍'");
  CHECK(parsed(R"(a\B)") == R"(0:1 a regex has no escape `\B`)");
  CHECK(parsed(R"(\1)") == R"(0:0 a regex has no escape `\1`)");
  CHECK(parsed("a\\") == "0:1 a character must follow this backslash");
  for (auto const* pattern : {R"(\x4)", R"(\x-1)", R"(\u12g4)", R"(\u{})", R"(\u{41)"}) {
    CHECK(parsed(pattern) == R"(0:0 write a code point as `\xHH`, `\uHHHH` or `\u{H...}`, with hexadecimal digits)");
  }
  for (auto const* pattern : {R"(\uD800)", R"(\u{110000})", R"(\u{100000041})"}) {
    CHECK(parsed(pattern) == "0:0 a code point must be at most 10FFFF and not a surrogate");
  }
}

TEST_CASE("regex: malformed UTF-8 is an error") {
  for (auto const* pattern : {"a\x80", "a\xC3", "a\xC0\x80", "a\xED\xA0\x80", "a\xFF\xBF\xBF\xBF", "a\xE2xy"}) {
    CHECK(parsed(pattern) == "0:1 the pattern is not valid UTF-8");
  }
}

TEST_CASE("regex: a hole is one atom") {
  CHECK(with_holes({".", "+."}) == "(Sequence Dot (Repeat 1.. $0) Dot)");
  CHECK(with_holes({"", "", ""}) == "(Sequence $0 $1)");
  CHECK(with_holes({"(?x=a", ")[^", "b]"}) == "(Sequence (Capture x (Sequence 'a' $0)) (CodeSet not $1 'b'))");
  CHECK(with_holes({"a{", "}"}) == "(Sequence 'a{' $0 '}')");
  CHECK(with_holes({"a", "b("}) == "1:1 this group has no closing `)`");
  CHECK(with_holes({"[a-", "]"}) == R"(0:1 each end of a range must be one character; write `\-` for a dash)");
}

TEST_CASE("regex: nesting is limited") {
  auto const nested = [](std::size_t depth) { return std::string(depth, '(') + "a" + std::string(depth, ')'); };
  CHECK(parsed(nested(32)) == "'a'");
  CHECK(parsed(nested(33)) == "0:32 groups nest more than 32 deep");
  CHECK(parsed(nested(100'000)) == "0:32 groups nest more than 32 deep");
}
