// `parseRegex` of tempest/regex must give the tree or the error that the parser of literals gives.
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/temper/regex_syntax.hpp>

#include "compiling.hpp"

namespace {

namespace regex_syntax = tempest::temper::regex_syntax;

/// Whole and broken pieces of patterns.
// clang-format off
constexpr std::string_view pattern_pieces[] = {
    "a", "z", "7", "_", " ", "\t", "é", "🌍", ".", "^", "$", "|", "-", ",", "=", ":", "!", "<", "/", "\"",
    "(", ")", "(?", "(?:", "(?n=", "(? é1\t=", "(?<", "(?<=", "(?<!", "(a|b)", "(?x=a)", "()",
    "[", "]", "[^", "[a-", "-]", "[a-z]", "[^\\d-]", "[z-a]", "[\\b-\\t]", "[\\d-a]", "[\\S]", "[\\uFFFD-🌍]",
    "?", "*", "+", "{", "}", "{2}", "{02,}", "{1,3}", "{3,1}", "{,1}", "{2147483647}", "{1,2147483648}",
    "\\", "\\b", "\\d", "\\s", "\\w", "\\D", "\\S", "\\W", "\\0", "\\a\\f\\n\\r\\t\\v", "\\B",
    "\\x", "\\x4", "\\xe9", "\\u", "\\u20A", "\\uD800", "\\u{", "\\u{0001F30D}", "\\u{110000}", "\\u{100000041}",
};
// clang-format on

/// Each piece alone and after a backslash, seeded random rows of pieces, and groups around the limit of nesting.
std::vector<std::string> make_patterns() {
  std::vector<std::string> patterns{""};
  for (std::string_view const piece : pattern_pieces) {
    patterns.emplace_back(piece);
    patterns.push_back('\\' + std::string(piece));
  }
  std::mt19937 random(1);
  while (patterns.size() < 4000) {
    std::string& pattern = patterns.emplace_back();
    for (auto count = 2 + (random() % 5); count > 0; --count)
      pattern += pattern_pieces[random() % std::size(pattern_pieces)];
  }
  constexpr std::size_t limit = regex_syntax::max_group_depth;
  for (std::size_t const depth : {limit, limit + 1})
    patterns.push_back(std::string(depth, '(') + std::string(depth, ')'));
  return patterns;
}

std::string string_literal_of(std::string_view text) {
  std::string literal = "\"";
  for (char const byte : text) {
    auto const code = static_cast<unsigned char>(byte);
    literal += code >= 0x80 ? std::string(1, byte)
                            : std::string{'\\', 'x', "01234567"[code >> 4U], "0123456789abcdef"[code & 15U]};
  }
  return literal + '"';
}

/// Temper code that builds the node.
std::string code_for_node(regex_syntax::tree const& pattern, regex_syntax::node const& node) {
  using enum regex_syntax::node_kind;
  std::string children;
  for (regex_syntax::node_id const child : pattern.children(node))
    children += code_for_node(pattern, pattern.nodes[child]) + ',';
  std::string const max = node.max == regex_syntax::unbounded ? "null" : std::to_string(node.max);
  std::string const bounds = std::to_string(node.min) + ',' + max;
  std::string const flag = node.negated || node.reluctant ? ",true" : "";
  std::string name(regex_syntax::export_name(node.kind));
  std::string const start = "new " + name + '(';
  switch (node.kind) {
    case code_points: return start + string_literal_of(pattern.text(node)) + ')';
    case capture: return start + string_literal_of(pattern.text(node)) + ',' + children + ')';
    case repeat: return start + children + bounds + flag + ')';
    case code_range: return start + bounds + ')';
    case sequence:
    case alternation:
    case code_set: return start + '[' + children + ']' + flag + ')';
    default: return name;
  }
}

std::size_t count_code_points(std::string_view text) {
  auto const starts_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_one));
}

}  // namespace

TEST_CASE("a regex from a run-time string is read as a literal is") {
  std::string source = R"(
    let { ... } = import("std/regex");
    let { parseRegex } = import("tempest/regex");
    let outcome(pattern: String, tree: RegexNode?): String {
      "tree ${parseRegex(pattern).data == tree}" catch (e) { "${e.offset} ${e.reason}" }
    }
  )";
  std::vector<std::string> const patterns = make_patterns();
  std::vector<std::string> expected;
  std::set<std::string> kinds_of_outcome;
  for (std::string const& pattern : patterns) {
    auto const [tree, error] = regex_syntax::parse(pattern);
    std::string const tree_code = error ? "null" : code_for_node(tree, tree.root());
    source += "console.log(outcome(" + string_literal_of(pattern) + ',' + tree_code + "));\n";
    if (error) {
      std::size_t const offset = count_code_points(pattern.substr(0, error->at.offset));
      expected.push_back(std::to_string(offset) + ' ' + error->message);
    } else {
      expected.emplace_back("tree true");
    }
    // The start of a message tells its kind, and leaves out what it quotes.
    kinds_of_outcome.insert(error ? error->message.substr(0, 20) : "");
  }
  // Success, and the 16 errors that a pattern of valid UTF-8 can have.
  CHECK(kinds_of_outcome.size() == 17);

  tempest::store const ir = compiling::compiled(source);
  REQUIRE(render(ir.problems, ir.sources) == "");
  std::stringstream printed;
  auto const failure =
      tempest::driver::interpret(ir, ir.libraries.back(), {.print = [&](auto text) { printed << text; }});
  REQUIRE(failure.value_or("") == "");
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    std::string line;
    std::getline(printed, line);
    CAPTURE(patterns[index]);
    CHECK(line == expected[index]);
  }
}
