#include <fstream>
#include <sstream>

#include <doctest/doctest.h>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

void check_kept(std::string const& content) {
  store const ir = read_module(content);
  REQUIRE(problems_of(ir) == "");
  CHECK(write(ir) == "(tempest 1)\n" + content + "\n");
  check_round_trip(ir);
}

std::string first_problem(std::string const& text) {
  store const ir = read(text);
  CHECK(ir.libraries.empty());
  std::string const all = problems_of(ir);
  return all.substr(0, all.find('\n'));
}

}  // namespace

TEST_CASE("an empty program has a text") { CHECK(write(read("(tempest 1)")) == "(tempest 1)\n"); }

TEST_CASE("the tour reads back exactly") {
  store const ir = read(tour());
  REQUIRE(problems_of(ir) == "");
  check_round_trip(ir);
}

TEST_CASE("the examples in the format's page are valid") {
  std::stringstream page;
  page << std::ifstream("docs/text-format.md").rdbuf();
  std::string const text = page.str(), fence = "```lisp\n";
  int examples = 0;
  for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at), ++examples) {
    at += fence.size();
    CHECK(problems_of(read(text.substr(at, text.find("```", at) - at))) == "");
  }
  CHECK(examples >= 2);
}

TEST_CASE("literals keep every bit") {
  check_kept(
      "(body\n  (list NaN NaN#fff8000000000001 -0.0 0.0 Infinity -Infinity 5.0e-324 0.1)\n"
      "  (list -2147483648 2147483647)\n  (list -9223372036854775808L 0L)\n"
      "  (list \"\" \"\\u{0}\\r\\n\\t\\\\\\\"'é😀;)\"))");
}

TEST_CASE("hexadecimal digits give an integer's bits") {
  CHECK(write(read_module("(body (list 0xff 0X1E -0x80000000 0xFFFFFFFF) (list 0xFFFFFFFFL 0x8000000000000000L))")) ==
        write(read_module("(body (list 255 30 -2147483648 -1) (list 4294967295L -9223372036854775808L))")));
}

TEST_CASE("a string may be written as JSON writes it") {
  CHECK(write(read_module(R"((body "\/\b\f\u0000\u00e9f\ud83d\ude00"))")) ==
        write(read_module(R"((body "/\u{8}\u{C}\u{0}éf😀"))")));
}

TEST_CASE("a misspelt name gets the nearest right one") {
  std::pair<char const*, char const*> const cases[] = {
      {"(body (retrun))", "return"},
      {"(body (op int32_ad 1 2))", "int32_add"},
      {"(body (let total 1) totl)", "total"},
      {"(variable x Strng)", "String"},
      {"(variable x Int)", "Int32"},
      {"(interface A :exproted)", "exported"},
      {"(fuction f [])", "function"},
      {"(class A :record (field width Int32)) (body (get_field (new A 1) widht))", "width"},
      {"(interface A (function make [] (block))) (body (call A.mak))", "make"},
  };
  for (auto const& [content, meant] : cases) {
    store const ir = read_module(content);
    REQUIRE(ir.problems.size() == 1);
    CHECK(ir.problems[0].help == "did you mean `" + std::string(meant) + "`?");
  }
  CHECK(read_module("(body (let total 1) other)").problems[0].help == "");
}

TEST_CASE("any text can be a name") {
  check_kept(
      "(function 'a b' [('true' Int32) ('' Int32) ('x#2' Int32) (x Int32) (x#2 Int32) ('it\\'s=' Int32)]\n"
      "  (list 'true' '' 'x#2' x x#2 'it\\'s='))");
}

TEST_CASE("a declaration hides a core type, which `$` still names") {
  check_kept("(interface Date)\n(function f [(mine Date) (theirs $Date)] :connected)");
}

TEST_CASE("lowered kinds, spellings and receivers are kept") {
  check_kept(
      "(class A :spelling \"B\"\n  (constructor [] :receiver (this :spelling \"self\")\n    (construct)\n"
      "    (try\n      (goto out)\n      (goto out#2))\n    (landing out)\n    (landing out#2)))");
}

TEST_CASE("an embedder's kind needs no code of its own") {
  check_kept("(body\n  (repeat [(i Int32) (again :label)] i 2 => 0.5\n    (continue again) : Void))");
  CHECK(first_problem("(tempest 1) (body (repeat [] (op int32_neg true) => 0.0 : Void))") ==
        "1:44 TypeMismatch: this has the type `Boolean`, where `Int32` is wanted");
}

TEST_CASE("a hand-written name means the nearest declaration, from the end of its `let`") {
  CHECK(write(read_module("(body (let x 1) (let x (op int32_neg x)) (for_each _ x (list x) x))")) ==
        "(tempest 1)\n(body\n  (let x 1)\n  (let x#2 (op int32_neg x))\n  (for_each _ x#3 (list x#2) x#3))\n");
}

TEST_CASE("a written position replaces the place in the file") {
  store const ir = read("(tempest 1) (files \"a.ml\") (body (op log @1:12:7 5))");
  CHECK(render(ir.problems, ir.sources) == "a.ml:12:7: error: this has the type `Int32`, where `String` is wanted\n");
}

TEST_CASE("CRLF, tabs and a byte-order mark change nothing") {
  std::string untidy = "\xEF\xBB\xBF";
  char before = 0;
  for (char const byte : tour()) {
    untidy += byte == '\n' ? "\r\n" : byte == ' ' && before == '\n' ? "\t" : std::string(1, byte);
    before = byte;
  }
  CHECK(write(read(untidy)) == write(read(tour())));
}

TEST_CASE("a fault in the text has its place") {
  std::pair<char const*, char const*> const cases[] = {
      {"(body (", "2:7 Syntax: this `(` is not closed"},
      {"(body]", "2:6 Syntax: this `]` closes nothing"},
      {"(body \"a\n\")", "2:7 Syntax: this quote is not closed on its line"},
      {"(body \"\\u{D800}\")", "2:8 Syntax: this is not an escape"},
      {"(body \"\xC0\")", "2:8 InvalidText: this is not UTF-8"},
      {"(body 2147483648)", "2:7 Syntax: this number is out of range"},
      {"(body 0x100000000)", "2:9 Syntax: this number is out of range"},
      {"(body -0x80000001)", "2:7 Syntax: this number is out of range"},
      {"(body 0x 1)", "2:9 Syntax: a hexadecimal digit is expected here"},
      {R"((body "\ud83d"))", "2:8 Syntax: this is not an escape"},
      {R"((body "\ude00\ud83d"))", "2:8 Syntax: this is not an escape"},
      {R"((body "\u12"))", "2:8 Syntax: this is not an escape"},
      {"(body 12x)", "2:9 Syntax: a number ends before this"},
      {"(body NaN#1)", "2:7 Syntax: these bits are not a NaN"},
      {"(body x)", "2:7 UndeclaredName: nothing called `x` is in scope"},
      {"(body (log \"\"))", "2:8 UnknownKind: there is no kind of node called `log`"},
      {"(body (op add))", "2:11 UnknownOperation: there is no operation called `add`"},
      {"(body (null))", "2:7 MissingType: the type of this `null` does not follow from its parts"},
      {"(body (let (x :doc \"\") 1))", "2:15 Syntax: a local has no option `:doc` here"},
      {"(field x Int32)", "2:1 WrongOwner: a module cannot hold a `field`"},
      {"(interface A) (interface A)", "2:26 Redeclared: `A` is already declared here"},
      {"(variable x Int)", "2:13 UndeclaredName: no type called `Int` is in scope"},
      {"(body @1:1:1 1)", "2:8 Syntax: `files` lists no file 1"},
  };
  for (auto const& [content, expected] : cases)
    CHECK(first_problem(std::string("(tempest 1)\n") + content) == expected);
  CHECK(first_problem("") == "1:1 Syntax: a file starts with `(tempest 1)`");
  CHECK(first_problem("(tempest 2)") ==
        "1:10 UnknownVersion: this file is in version 2 of the text form, and the newest known is 1");
}

TEST_CASE("a fault in one body does not hide one in another") {
  CHECK(read_module("(function f [] x) (function g [] y)").problems.size() == 2);
}

TEST_CASE("nesting is read up to the limit and refused past it") {
  auto const nested = [](std::size_t depth) {
    return "(body " + repeated("(op int32_neg ", depth) + "1" + repeated(")", depth + 1);
  };
  store const deepest = read_module(nested(max_node_depth - 2));
  CHECK(problems_of(deepest) == "");
  CHECK(problems_of(read(write(deepest))) == "");
  for (std::string const& content :
       {nested(max_node_depth - 1), nested(max_node_depth + 1), nested(200000),
        "(variable x " + repeated("List<", 200000) + ")",
        "(body " + repeated("(local_function f (lambda [] ", 4000) + repeated("))", 4000) + ")"}) {
    CHECK(first_problem("(tempest 1)\n" + content).find("NestingTooDeep") != std::string::npos);
  }
}

TEST_CASE("a type that doubles at each step is refused") {
  CHECK(first_problem("(tempest 1) (body (let x 1)" + repeated("(let x (op pair_new x x))", 100) + ")")
            .find("NestingTooDeep") != std::string::npos);
}
