// The front end's limits, its configuration, and the shapes that it keeps from the source.
#include <tempest/ir/traversal.hpp>

#include "compiling.hpp"

namespace {

using namespace tempest;
using namespace compiling;

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

symbol find_declaration(store const& ir, std::string_view text) {
  symbol found = symbol::none;
  for_declarations(ir, [&](symbol each) { found = ir.name_of(each) == text ? each : found; });
  REQUIRE(present(found));
  return found;
}

template <class Kind>
int count_in(store const& ir, std::string_view function) {
  int count = 0;
  walk(ir, ir.definition_of(find_declaration(ir, function)).body, search::everything(),
       [&](ref node) { count += ir.is<Kind>(node); });
  return count;
}

/// Lines that are indented by four blanks are code.
temper::source_file literate(std::string text) {
  temper::source_file file{"file.temper.md", std::move(text), true, {}};
  for (std::size_t at = file.text.find("\n    "); at != std::string::npos; at = file.text.find("\n    ", at + 1)) {
    file.code.push_back(
        {static_cast<word>(at + 5), static_cast<word>(std::min(file.text.find('\n', at + 1), file.text.size()))});
  }
  return file;
}

store configured(std::string text) { return compiled({{"some/where", literate(std::move(text)), {}}}); }

std::string problems_of(store const& ir) { return render(ir.problems, ir.sources); }

}  // namespace

TEST_CASE("every construct nests 1,000 deep, and is refused at 100,000") {
  struct shape {
    std::string_view before, open, middle, close, after;
  };
  for (shape const& each : std::initializer_list<shape>{
           {"let x = ", "(", "1", ")", ";"},
           {"let x = ", "1 + (", "1", ")", ";"},
           {"let x = ", "[", "1", "]", ";"},
           {"let x = ", "- ", "1", "", ";"},
           {"let x = ", "!", "true", "", ";"},
           {"let f(n: Int): Int { n } let x = ", "f(", "1", ")", ";"},
           {"let x = ", "\"a${", "1", "}\"", ";"},
           {"let x = 1", "", "", ".succ()", ";"},
           {"var x = 0; ", "x = ", "1", "", ";"},
           {"let x = ", "1 / 0 orelse ", "1", "", ";"},
           {"let f(x: ", "List<", "Int", ">", "): Void {}"},
           {"let f(x: ", "fn (): ", "Int", "", "): Void {}"},
           {"var b = true; ", "if (b) {", "b = false;", "}", ""},
           {"var b = true; ", "while (b) {", "b = false;", "}", ""},
           {"var b = 1; ", "when (b) { 1 -> ", "b = 2", "}", ""},
           {"", "do {", "", "}", ""},
           {"", "let f(): Void {", "", "}", ""},
           {"let run(f: fn (): Void): Void { f() } ", "run {", "", "}", ""},
       }) {
    auto const nested = [&](int depth) {
      return std::string(each.before) + repeated(each.open, depth) + std::string(each.middle) +
             repeated(each.close, depth) + std::string(each.after);
    };
    INFO(nested(2));
    CHECK(problems_of(compiled(nested(1000))) == "");
    store const refused = compiled(nested(100000));
    REQUIRE(refused.problems.size() == 1);
    CHECK(refused.problems[0].code == "NestingTooDeep");
    CHECK(problems_of(refused).size() < 1000);
  }
}

TEST_CASE("chains of 20,000 links are not nesting") {
  std::string const start = "let f(n: Int, b: Boolean, m: Int?): AnyValue { ";
  for (std::string const& body : {
           "n" + repeated(" + n", 20000),
           "b" + repeated(" && m != null", 20000),
           "m" + repeated(" ?? m", 20000),
           repeated("if (n == 1) { 1 } else ", 20000) + "{ 2 }",
           "when (n) { " + repeated("n + 1 -> 1; ", 20000) + "else -> 2 }",
           "when (n) { " + repeated("n, ", 20000) + " -> 1; else -> 2 }",
       }) {
    INFO(body.substr(0, 40));
    CHECK(problems_of(compiled(start + body + " }")) == "");
  }
}

TEST_CASE("a type that doubles with each line is refused") {
  std::string values = "let v0 = 1;", aliases = "let T0 = Int;";
  for (int line = 0; line < 100; ++line) {
    std::string const last = std::to_string(line), next = std::to_string(line + 1);
    values += "let v" + next + " = new Pair(v" + last + ", v" + last + ");\n";
    aliases += "let T" + next + " = Pair<T" + last + ", T" + last + ">;\n";
  }
  for (std::string const& text : {values, aliases}) {
    store const ir = compiled(text);
    REQUIRE(ir.problems.size() == 1);
    CHECK(ir.problems[0].code == "TypeTooLarge");
  }
}

TEST_CASE("a file that is not UTF-8 is refused at the bad byte") {
  CHECK(problems_of(compiled("let a = 1;\nlet b = \"\xC3\";"))
            .starts_with("main.temper:2:10: error: this file is not valid UTF-8"));
}

TEST_CASE("a byte-order mark and CRLF change nothing") {
  store const ir =
      compiled("\xEF\xBB\xBF/** One.\r\n * Two. */\r\nlet f(): String {\r\n  \"\"\"\r\n  \"a \r\n  ~b\r\n}\r\n");
  CHECK(problems_of(ir) == "");
  definition const& function = ir.definition_of(find_declaration(ir, "f"));
  CHECK(ir[function.doc] == "One.\nTwo.");
  CHECK(ir[ir.as<string_literal>(ir.as<return_>(ir[ir.as<block>(function.body).statements][0]).value).value] == "a\nb");
}

TEST_CASE("prose documents the declaration that it starts with") {
  temper::source_library library = library_of("");
  library.modules[0].files = {
      literate("# Tides\n\nAn aside.\n\n*height* is in metres.\n\nIt is never negative.\n\n    let height(): Int "
               "{\n\nProse within.\n\n      1\n    }\n\n"
               "depths are elsewhere.\n\n    let depth = 2;\n")};
  store const ir = compiled({library});
  CHECK(problems_of(ir) == "");
  CHECK(ir[ir.definition_of(find_declaration(ir, "height")).doc] == "*height* is in metres.\n\nIt is never negative.");
  CHECK(ir[ir.definition_of(find_declaration(ir, "depth")).doc] == "");
}

TEST_CASE("a library is named by its export, else its title, else its path") {
  auto const name_from = [](std::string text) {
    store const ir = configured(std::move(text));
    return std::string(ir.name_of(ir.libraries.back()));
  };
  CHECK(name_from("# Tide Tables\n\n    export let name = \"tides\";\n") == "tides");
  CHECK(name_from("# Tide Tables!\n") == "tide-tables");
  CHECK(name_from("") == "some-where");
}

TEST_CASE("typed and flat settings both become attributes") {
  store const ir = configured(
      "# A\n\n    let major = \"2\";\n    export let version = \"${major}.1.0\";\n    export let javaGroup = "
      "\"org.a\";\n"
      "    export let py: PyConfig = { name: \"aa\", dependencies: [\"b==1.0\"] };\n    export let other = 1;\n");
  CHECK(problems_of(ir) == "");
  symbol const library = ir.libraries.back();
  CHECK(ir.attribute_of(library, "version") == "2.1.0");
  CHECK(ir.attribute_of(library, "java.group") == "org.a");
  CHECK(ir.attribute_of(library, "py.name") == "aa");
  CHECK(ir.attribute_of(library, "py.dependency") == "b==1.0");
}

TEST_CASE("a setting that could escape its place is refused") {
  for (std::string const line :
       {R"(name = "../x")", R"(name = "std")", R"(version = "1\n")", R"(javaPackage = "a..b")", R"(jsName = 1)",
        R"(py: PyConfig = { nam: "a" })", R"(py: JsConfig = { name: "a" })",
        R"(js: JsConfig = { dependencies: ["https://a/b"] })", R"(py: PyConfig = { dependencies: ["-e"] })"}) {
    INFO(line);
    CHECK(configured("# A\n\n    export let " + line + ";\n").problems.error_count() == 1);
  }
}

TEST_CASE("std is checked only when it is used") {
  CHECK(compiled("console.log(\"hi\");").libraries.size() == 1);
  store const ir = compiled("let digits = /\\d+/;");
  REQUIRE(ir.libraries.size() == 2);
  CHECK(ir.name_of(ir.libraries[0]) == "std");
  // They are `errors`, `regex` and `tempest/regex`.
  CHECK(ir.definition_of(ir.libraries[0]).members.size() == 3);
}

TEST_CASE("the IR keeps the shapes of the source") {
  store const ir = compiled(R"(
    let counted(n: Int): Int { var sum = 0; for (var i = 0; i < n; ++i) { sum += i; } sum }
    let skipping(n: Int): Void { for (var i = 0; i < n; ++i) { i += 1; } }
    let shrinking(var n: Int): Void { for (var i = 0; i < n; ++i) { n -= 1; } }
    let capturing(n: Int, keep: fn (fn (): Int): Void): Void { for (var i = 0; i < n; ++i) { keep { i } } }
    let named(n: Int): String { when (n) { 1, 2 -> "few"; char'a' -> "a"; else -> "many" } }
    let halved(n: Int): Int { n / 2 }
    class Point(public x: Int, public y: Int) {}
  )");
  CHECK(count_in<for_range>(ir, "counted") == 1);
  CHECK(count_in<let>(ir, "counted") == 1);
  for (auto const* function : {"skipping", "shrinking", "capturing"}) CHECK(count_in<for_>(ir, function) == 1);
  CHECK(count_in<case_>(ir, "named") == 2);
  CHECK(count_in<or_else>(ir, "halved") == 0);
  CHECK(count_in<let>(ir, "constructor") == 0);
}
