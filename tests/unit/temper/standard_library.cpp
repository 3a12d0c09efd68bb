// Which modules of std a program gets, and how programs that are not in Temper reach them.
#include <map>

#include <tempest/ir/builder.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/pipeline/finish.hpp>

#include "compiling.hpp"

namespace {

using namespace tempest;
using namespace compiling;

/// With a blank after each path.
std::string std_modules_in(store const& ir) {
  std::string paths;
  for (symbol const module : ir.definition_of(find_std(ir)).members) paths.append(ir.name_of(module)).append(" ");
  return paths;
}

symbol main_module_of(store const& ir) { return ir.definition_of(ir.libraries.back()).members.front(); }

bool imports_errors(std::string text) {
  store const ir = compiled(std::move(text));
  REQUIRE(ir.problems.size() == 0);
  return std::ranges::count(ir.definition_of(main_module_of(ir)).imports, find_std_module(ir, "errors")) != 0;
}

std::string output_of(store const& ir) {
  REQUIRE(render(ir.problems, ir.sources) == "");
  std::string printed;
  auto const failure = driver::interpret(ir, ir.libraries.back(), {.print = [&](auto text) { printed += text; }});
  return printed + failure.value_or("");
}

}  // namespace

TEST_CASE("a module imports `errors` only if it uses them") {
  CHECK(std_modules_in(compiled("class Error {} let e = new Error(); [\"1\"].map { s => s.toInt32() };")) == "");
  CHECK(!imports_errors("let { ... } = import(\"std/json\"); parseJson(\"1\") orelse void; @json class A {}"));
  CHECK(imports_errors("let f(e: Error): Void {}"));
  CHECK(imports_errors("bubble() catch (e) {}"));
  CHECK(imports_errors("let { JsonError } = import(\"std/json\"); let f(): Void throws JsonError {}"));
}

TEST_CASE("the IR has a declared error type, and no type parameter that stands only after `throws`") {
  store const ir = compiled(R"(
    class Late extends Error {}
    let late(): Void throws Late { throw new Late() }
    let run<T, E>(f: fn (): T throws E): T throws E { f() }
  )");
  symbol const module = main_module_of(ir);
  CHECK(ir.definition_of(member_named(ir, module, "late")).throws == ir[member_named(ir, module, "Late")].type);
  symbol const run = member_named(ir, module, "run");
  CHECK(ir[ir.definition_of(run).type_parameters].size() == 1);
  CHECK(type_text(ir, ir[run].type) == "fn (fn (): T throws Bubble): T throws Bubble");
}

TEST_CASE("a generic call may fail if a callback can hand it an error") {
  CHECK(output_of(compiled(R"(
    class Late extends Error {}
    class Rejecter {
      public run<E>(action: fn (fn (E): Void): Void): Int throws E {
        let reasons = new ListBuilder<E>();
        action { reason => reasons.add(reason) };
        throw reasons[0]
      }
    }
    let run = new Rejecter().run;
    console.log("${new Rejecter().run { reject => reject(new Late()) } orelse 1}");
    console.log("${run { reject => reject(new Late()) } orelse 2}");
  )")) == "1\n2\n");
}

TEST_CASE("the whole of std has `errors`, and a module of `tempest` only if that is imported") {
  auto const modules_for = [](std::string text) {
    return std_modules_in(driver::compile_temper({.libraries = {library_of(std::move(text))}, .whole_std = true}));
  };
  CHECK(modules_for("let digits = /\\d+/;").starts_with("errors "));
  std::string const with_sets = modules_for("let { Set } = import(\"tempest/sets\");");
  CHECK(with_sets.find("tempest/sets") != std::string::npos);
  CHECK(with_sets.find("tempest/process") == std::string::npos);
}

TEST_CASE("a library that is called `tempest` comes before the built-in one") {
  temper::source_library const own{"tempest", {}, {{"bytes", {{"b.temper", "export let size = 3;", false, {}}}, {}}}};
  store const ir = compiled({own, library_of(R"(let { size } = import("tempest/bytes"); console.log("${size}");)")});
  CHECK(output_of(ir) == "3\n");
}

TEST_CASE("std can be had by itself, with just the modules asked for and what they import") {
  CHECK(std_modules_in(driver::compile_std({"errors"})) == "errors ");
  CHECK(std_modules_in(driver::compile_std({"temporal"})) == "errors json temporal ");
  CHECK(std_modules_in(driver::compile_std({"tempest/process"})) == "tempest/bytes tempest/process ");
  store const refused = driver::compile_std({"jason"});
  REQUIRE(refused.problems.size() == 1);
  CHECK(refused.problems[0].message == "std has no module `jason`");
}

TEST_CASE("a builder calls std") {
  builder b("app", driver::compile_std({"json"}));
  term const attempt = b.block({b.call(b.find("json", "parseJson"), {"[1,"})}, "parsed");
  b.run({b.log(b.or_else(attempt, "refused"))});
  CHECK(output_of(finish(b).release()) == "refused\n");
}

TEST_CASE("a .tmpl file uses std") {
  CHECK(output_of(driver::read_text_form("main.tmpl", R"((tempest 1 :lenient) (uses "json")
    (body (or_else (block (call std::json::parseJson "[1,"))
                   (block (let e (op caught : std::json::JsonSyntaxError))
                          (op log (op int32_to_string (get_field e offset)))))))")) == "3\n");
  store const refused = driver::read_text_form("main.tmpl", "(tempest 1)\n(uses \"json\" \"jason\")");
  REQUIRE(refused.problems.size() == 1);
  CHECK(render(refused.problems, refused.sources).starts_with("main.tmpl:2:14: error: there is no module `jason`"));
}

TEST_CASE("a std that has only `errors` has the package names of the whole") {
  auto const names_in = [](store const& ir) {
    std::map<std::string, std::string> found;
    for (attribute const each : ir.definition_of(find_std(ir)).attributes) {
      if (ir[each.key].find('.') != std::string_view::npos) found.emplace(ir[each.key], ir[each.value]);
    }
    return found;
  };
  store alone;
  add_errors_module(alone);
  CHECK(!names_in(alone).empty());
  CHECK(names_in(alone) == names_in(driver::compile_std({"json"})));
}
