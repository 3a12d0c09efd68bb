#include <tempest/emit/import_scope.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

constexpr naming_rules spelled{.keywords = "from"};
constexpr platform_home platform[] = {{"util", "List Map"}, {"io", "File"}};

struct fixture {
  store const ir = read_valid(R"(
    (library lib
      (module a (function near [] :exported (return)) (function own [] :exported (return)))
      (module b (function near#2 [] :exported (return)) (function far [(File Int32)] (return)))
      (module top :imports [a b]
        (function own [(near2 Int32) (_near Int32)] (call a::near) (call b::near#2) (call a::own))
        (interface Map)))
  )");

  symbol member(char const* module, std::size_t index) const {
    return ir.definition_of(find(ir, module)).members[index];
  }

  import_scope scope_for(import_rules rules, module_part part = module_part::product) const {
    rules.naming = &spelled;
    rules.platform = platform;
    import_scope scope(ir, rules);
    scope.start_file(find(ir, "top"), part);
    return scope;
  }
};

}  // namespace

TEST_CASE_FIXTURE(fixture, "an import's alias is free in its module") {
  import_scope scope = scope_for({});
  CHECK(std::string(scope.alias_of(member("a", 0))) == "near");
  CHECK(std::string(scope.alias_of(member("b", 0))) == "near3");
  CHECK(std::string(scope.alias_of(member("a", 1))) == "own2");
  CHECK(std::string(scope.alias_of(member("top", 0))) == "own");
  CHECK(std::string(scope.alias_of(member("a", 0))) == "near");
  CHECK(scope.imported_declarations().size() == 3);
  CHECK(scope.claim("near") == "near4");
  CHECK(scope.claim("from") == "from2");
  CHECK(scope.claim("List") == "List2");
}

TEST_CASE_FIXTURE(fixture, "an alias may have a prefix, or a suffix in place of a number") {
  CHECK(std::string(scope_for({.alias_prefix = "_"}).alias_of(member("a", 0))) == "_near2");
  import_scope primed = scope_for({.alias_suffix = "'"});
  auto const wanted = [] { return "Map"; };
  CHECK(std::string(primed.alias_of_module(find(ir, "a"), module_part::product, wanted)) == "Map'");
  CHECK(std::string(primed.alias_of_module(find(ir, "b"), module_part::product, wanted)) == "Map''");
  CHECK(std::string(primed.alias_of_module(find(ir, "a"), module_part::product, wanted)) == "Map'");
  CHECK(primed.imported_modules().size() == 2);
}

TEST_CASE_FIXTURE(fixture, "a file of tests imports its own module's declarations as they are") {
  import_scope scope = scope_for({}, module_part::tests);
  CHECK(std::string(scope.alias_of(member("top", 0))) == "own");
  CHECK(scope.imported_declarations().size() == 1);
}

TEST_CASE_FIXTURE(fixture, "a name is qualified if it is declared, hidden or another import's") {
  import_scope scope = scope_for({});
  scope.add_member("Size");
  CHECK(!scope.import_plainly("util", "Map"));
  CHECK(!scope.import_plainly("other", "near2"));
  CHECK(!scope.import_plainly("other", "Size"));
  CHECK(scope.import_plainly("other", "List"));
  CHECK(!scope.import_plainly("util", "List"));
  CHECK(scope.import_plainly("io", "File"));
  CHECK(scope.uses_platform("io"));
  CHECK(!scope.uses_platform("util"));
  auto const line_for = [](imported_name const& each) { return std::string(each.home) + '.' + std::string(each.name); };
  CHECK(scope.sorted_lines(line_for) == std::set<std::string>{"io.File", "other.List"});

  scope.start_file(find(ir, "a"));
  CHECK(scope.imported_names().empty());
  CHECK(scope.import_plainly("util", "Map"));
  CHECK(scope.import_plainly("util", "List"));
  CHECK(scope.import_plainly("other", "Size"));
}

TEST_CASE_FIXTURE(fixture, "a target may see the names of its whole library") {
  import_scope scope =
      scope_for({.declared = {{role::function}, extent::library}, .inner = {{role::parameter}, extent::library}});
  CHECK(!scope.import_plainly("io", "File"));
  CHECK(scope.import_plainly("util", "Map"));
  CHECK(scope.is_declared("far"));
  CHECK(!scope.is_declared_twice("far"));
  CHECK(scope.is_declared_twice("own"));
}

TEST_CASE_FIXTURE(fixture, "a host function's import is listed once, even if it is part of another") {
  import_scope scope = scope_for({});
  for (char const* const lines : {"open A.B", "", "open A", "open A.B"}) scope.add_host_import(lines);
  CHECK(scope.host_imports().size() == 2);
}
