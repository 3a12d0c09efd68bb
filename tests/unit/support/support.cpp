#include <doctest/doctest.h>

#include <tempest/support/diagnostics.hpp>
#include <tempest/support/float_text.hpp>
#include <tempest/support/paged_vector.hpp>

using namespace tempest;

TEST_CASE("copies of an arena share the past and not the future") {
  arena first;
  auto const put = [](arena& words, word value) {
    word const offset = words.allocate(1);
    words.write(offset, &value, sizeof value);
    return offset;
  };
  word const shared = put(first, 1);
  arena second = first;
  word const mine = put(first, 2), theirs = put(second, 3);
  CHECK(shared != 0);
  CHECK(first.at(shared) == second.at(shared));
  CHECK(*first.at(mine) == 2);
  CHECK(*second.at(theirs) == 3);
}

TEST_CASE("interned texts keep their ids and their addresses") {
  name_table names;
  CHECK(names.intern("") == name::none);
  CHECK(names.find("a") == name::none);
  name const first = names.intern("a");
  char const* const address = names[first].data();
  for (int count = 0; count < 50000; ++count) names.intern(std::to_string(count));
  CHECK(names.size() == 50002);
  CHECK(names.intern("a") == first);
  CHECK(names[first].data() == address);
  CHECK(names.intern(std::string_view("a\0", 2)) != first);
}

TEST_CASE("the rows of a paged vector stay put") {
  paged_vector<int> rows;
  int const* const first = &rows[rows.push_back(7)];
  for (int value = 1; value < 2000; ++value) rows.push_back(value);
  paged_vector<int> copy = rows;
  copy[1999] = 0;
  CHECK(first == &rows[0]);
  CHECK(rows[1999] == 1999);
}

TEST_CASE("UTF-8 holds every scalar and nothing else") {
  for (char32_t const code : {0x0U, 0x7FU, 0x80U, 0x7FFU, 0x800U, 0xFFFFU, 0x10000U, 0x10FFFFU}) {
    std::string text;
    utf8::append(text, code);
    std::size_t at = 0;
    CHECK((utf8::decode(text, at) == code && at == text.size()));
  }
  for (char const* const bad : {"a\xC0\x80", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE2\x82", "a\x80"}) {
    CHECK(utf8::find_invalid(bad) == 1);
  }
}

TEST_CASE("a Float64 has one text") {
  CHECK(float_text(-0.0) == "-0.0");
  CHECK(float_text(0.001) == "0.001");
  CHECK(float_text(1e7) == "1.0e+7");
  CHECK(float_text(1.5e-300) == "1.5e-300");
}

TEST_CASE("a diagnostic shows its line, with columns in code points") {
  source_set sources;
  position const start = sources.add_file("a.temper", "\xEF\xBB\xBFone\r\n\té = bad;\n").start;
  CHECK(sources.locate(start + 3).column == 1);
  diagnostic const problem{severity::error, "Test", {start + 14, 3}, "no `bad`", "declare it"};
  CHECK(render(problem, sources) ==
        "a.temper:2:6: error: no `bad`\n  2 |  é = bad;\n    |      ^~~\n  help: declare it\n");
  CHECK(render(diagnostic{severity::warning, "Test", {}, "odd", {}}, sources) == "warn: odd\n");
}
