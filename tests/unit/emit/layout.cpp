#include <doctest/doctest.h>

#include <tempest/emit/layout.hpp>
#include <tempest/emit/source_map.hpp>

using namespace tempest;

namespace {

/// Writes `script`, in which `<` and `>` enclose a chain, `_` is a gap, `~` a fill, and brackets enclose a list.
void play(layout& out, std::string_view script) {
  for (char const letter : script) {
    switch (letter) {
      case '(': out.write("("), out.write(mark::open), out.write(mark::inward); break;
      case ')': out.write(mark::outward_list), out.write(mark::close), out.write(")"); break;
      case '<': out.write(mark::open_chain); break;
      case '>': out.write(mark::close); break;
      case '_': out.write(mark::gap); break;
      case '~': out.write(mark::fill); break;
      default: out.write(letter);
    }
  }
}

std::string laid_out(layout_style style, std::string_view script) {
  layout out(style);
  play(out, script);
  return out.take();
}

}  // namespace

TEST_CASE("a group that fits stays flat") { CHECK(laid_out({12, 2}, "f(aa,_bb);") == "f(aa, bb);\n"); }

TEST_CASE("the outer group breaks first, and what follows a group counts") {
  CHECK(laid_out({12, 2, true}, "call(g(a,_b),_c);") == "call(\n  g(a, b),\n  c,\n);\n");
  CHECK(laid_out({9, 2, false, false}, "f(aa,_bb);") == "f(\n  aa,\n  bb);\n");
}

TEST_CASE("a filled list breaks only where it must") {
  CHECK(laid_out({10, 2}, "f(11,~22,~33,~44)") == "f(\n  11, 22,\n  33, 44\n)\n");
}

TEST_CASE("a chain gets brackets only outside any") {
  layout_style const style{12, 2, false, true, true};
  CHECK(laid_out(style, "x = <aaaa_+ bbbb>") == "x = (\n  aaaa\n  + bbbb\n)\n");
  CHECK(laid_out(style, "f(<aaaaa_+ bbbbb>)") == "f(\n  aaaaa\n  + bbbbb\n)\n");
}

TEST_CASE("a block within a group closes at the indent that opened it") {
  layout out({14, 2});
  play(out, "call(aaaaaaaa,_fn {");
  out.open_block();
  out.write("body;");
  out.end_line();
  out.blank_lines();
  out.close_block();
  play(out, "});");
  out.end_line();
  out.write("next;");
  CHECK(out.take() == "call(\n  aaaaaaaa,\n  fn {\n    body;\n  });\nnext;\n");
}

TEST_CASE("blank lines do not pile up, or start a block") {
  layout out;
  out.blank_lines();
  out.write("a {");
  out.open_block();
  out.blank_lines();
  out.write_lines("b\r\n");
  out.blank_lines();
  out.blank_lines(2);
  out.write("c");
  CHECK(out.take("// head\n") == "// head\na {\n    b\n\n\n    c\n");
}

TEST_CASE("a source map follows text that a break has moved") {
  source_set sources;
  position const start = sources.add_file("a b.temper", "one\n  two\n").start;
  layout out({8, 2});
  out.origin(start);
  play(out, "f(aaaa,_");
  out.origin(start + 6);
  play(out, "bbbb)");
  std::string const text = out.take("\n");
  CHECK(
      source_map("a.js", text, out.origins(), sources, "..") ==
      R"({"version":3,"file":"a.js","sourceRoot":"..","sources":["a%20b.temper"],"names":[],"mappings":";AAAA;;EACE"})"
      "\n");
}
