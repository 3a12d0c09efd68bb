#include <set>

#include <tempest/passes/naming/naming.hpp>
#include <tempest/pipeline/spellings.hpp>

#include "reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

constexpr name_style snake{.casing = letter_case::snake, .hidden_prefix = "_"};
constexpr naming_rules python{
    .type_parameter = {.hidden_prefix = "_"},
    .function = snake,
    .variable = snake,
    .method = snake,
    .property = snake,
    .parameter = {letter_case::snake},
    .local = {letter_case::snake},
    .receiver = "self",
    .constructor = "__init__",
    .keywords = "from",
    .reserved = {.module = "max", .local = "max"},
    .locals = local_scoping::function_wide,
    .named_parameters = public_parameters::constructors,
    .type_parameters_in_module = true,
    .storage = {"_"},
};
constexpr naming_rules java{
    .keywords = "class to",
    .reserved = {.member = "getClass"},
    .types_are_files = true,
    .getter = {"get", "", letter_case::capitalised},
    .boolean_getter = {"is", "", letter_case::capitalised},
    .setter = {"set", "", letter_case::capitalised},
    .module_words = [](store const& /*ir*/, symbol /*module*/,
                       std::vector<std::string>& words) { words.emplace_back("MainGlobal"); },
};
constexpr naming_rules csharp{
    .interface = {letter_case::pascal, "I"},
    .function = {letter_case::pascal},
    .method = {letter_case::pascal},
    .keywords = "lock",
    .keyword_prefix = "@",
    .locals = local_scoping::exclusive,
    .types_have_own_scope = true,
    .members_avoid_type_name = true,
};
constexpr naming_rules rust{
    .receiver = "self",
    .unused_prefix = "_",
    .keywords = "type loop self",
    .keyword_prefix = "r#",
    .reserved = {.everywhere = "self"},
    .locals = local_scoping::rebinding,
    .setter = {"set_"},
    .companions = {{{{role::interface}, {"", "Trait"}}}},
};

store name_by(naming_rules const& names, std::string const& text) {
  store ir = read_valid(text);
  target_rules const rules{.id = "test", .naming = names};
  lowering<naming> make(ir, rules);
  naming::run(make);
  return ir;
}

/// Each declaration within a module, then its type parameters, parameters and locals; then the problems' levels.
std::string spellings(store const& ir) {
  std::string text;
  auto const add = [&](symbol id) { text += (text.empty() ? "" : " ") + std::string(ir.spelling(id)); };
  for_declarations(ir, [&](symbol id) {
    if (ir[id].role > role::module) add(id);
    for (symbol const parameter : ir[ir.definition_of(id).type_parameters]) add(parameter);
    for (symbol const parameter : ir[ir.definition_of(id).parameters]) add(parameter);
    walk(ir, ir.definition_of(id).body, search::everything(), [&](ref node) {
      if (ir.kind_of(node).binds) for_symbols(ir, node, add);
    });
  });
  for (diagnostic const& problem : ir.problems) text += " !" + std::string(label_of(problem.level));
  return text;
}

std::string spellings(naming_rules const& names, std::string const& text) { return spellings(name_by(names, text)); }

std::string locals(local_scoping scoping, std::string const& statements) {
  return spellings({.locals = scoping}, "(function f [] " + statements + ")").substr(2);
}

}  // namespace

TEST_CASE("styles and escapes follow role and visibility") {
  CHECK(spellings(python,
                  "(function itemCount [(from Int32)] :exported (return)) (function max [] :exported (return))"
                  "(function from [] (return)) (test 'it works!' [] -> String? (return (null : String?)))") ==
        "item_count from_ max_ _from test_it_works");
  CHECK(spellings(csharp, "(interface Shape) (function f [(lock Int32)] (return))") == "IShape F @lock");
  CHECK(spellings(rust, "(function type [(self Int32) (spare Int32)] (while loop true (block (let type self))))") ==
        "r#type self_ _spare loop_ _type");
  CHECK(spellings({.keywords = "else", .escapes_trailing_underscore = true},
                  "(function else [] (return)) (function else_ [] (return))") == "else_ else__");
}

TEST_CASE("public names are settled first, and the unchanged one stays") {
  CHECK(spellings(csharp, "(function aB [] (return)) (function a_b [] :exported (return))") == "AB2 AB");
  CHECK(spellings(python, "(function aB [] :exported (return)) (function a_b [] :exported (return))") ==
        "a_b2 a_b !warn");
  CHECK(spellings(csharp,
                  "(function AB2 [] (return)) (function aB [] :exported (return))"
                  "(function a_b [] :exported (return))") == "AB2_2 AB AB2 !warn");
  CHECK(spellings({}, "(function f [] :synthetic (return)) (function f#2 [] (return))") == "f2 f");
}

TEST_CASE("a name that host code needs cannot change") {
  CHECK(spellings(python, "(function aB [] :keep (return)) (function a_b [] :keep (return))") == "_a_b _a_b2 !error");
  CHECK(spellings(python, "(function aB [] :connected) (function a_b [] :connected)") == "_a_b _a_b2 !error");
  store const ir = name_by(python, "(function max [] :connected) (function max#2 [] :exported (return))");
  CHECK(spellings(ir) == "_max max_");
  CHECK(host_spelling(ir, python, find(ir, "max")) == "max");
}

TEST_CASE("one scope for a library") {
  std::string const text = R"((library lib (module a (function f [] :exported (return)) (function g [] (return)))
                                           (module b (function f [] :exported (return)) (function g [] (return)))))";
  CHECK(spellings({}, text) == "f g f g");
  CHECK(spellings({.library_is_one_scope = true}, text) == "a_f g b_f g2");
  CHECK(spellings({.library_is_one_scope = true}, R"((library lib (module a/b (function f [] :exported (return)))
                                                     (module _ (function f [] :exported (return)))))") == "a_b_f f");
}

TEST_CASE("cases of one name start with their sums' names, and keep their own within them") {
  store const ir = name_by({},
                           "(interface A :sealed :sum) (class None :record :extends [A])"
                           "(interface B :sealed :sum) (class None#2 :record :extends [B])");
  CHECK(spellings(ir) == "A ANone ANone B BNone BNone");
  CHECK(case_spelling(ir, find(ir, "None")) == "None");
}

TEST_CASE("a name that the target calls unasked stays only on what cannot be called") {
  constexpr naming_rules rules{.reserved = {.callable = "then"}};
  CHECK(spellings(rules, "(function then [] (return))") == "then_");
  CHECK(spellings(rules, "(interface A (method then []))") == "A then_");
  CHECK(spellings(rules, "(class A :record (field then Int32))") == "A then A then");
  CHECK(spellings(rules, "(class A :record (field then AnyValue))") == "A then_ A then");
}

TEST_CASE("a word may be reserved for types alone") {
  CHECK(spellings({.reserved = {.type = "any never"}}, "(interface any) (function never <any#2> [] (return))") ==
        "any_ never any2");
}

TEST_CASE("modules that are spelled alike are numbered, and a type yields to a folder beside it") {
  constexpr naming_rules rules{
      .paths = {
          .segment = [](store const& /*ir*/, path_part const& part) { return to_case(part.text, letter_case::snake); },
          .are_beside_types = true}};
  store const ir = name_by(rules, "(library lib (module a-b/c) (module a_b) (module _ (interface a_b)))");
  CHECK(ir.spelling(find(ir, "a-b/c")) == "a_b2/c");
  CHECK(ir.spelling(find(ir, "a_b")) == "a_b");
  CHECK(spellings(ir) == "a_b_ !warn");
}

TEST_CASE("a library that is spelled as another's module is an error") {
  constexpr naming_rules rules{
      .paths = {.library = [](store const& ir, symbol library) { return std::string(ir.name_of(library)); },
                .is_dotted = true}};
  CHECK(spellings(rules, "(library a (module b)) (library 'a.c' (module _))").empty());
  CHECK(spellings(rules, "(library a (module b)) (library 'a.b' (module _))") == " !error");
}

TEST_CASE("types avoid each other's files, their companions and the translator's names") {
  CHECK(spellings(java, "(interface HttpLink) (interface HTTPLink) (interface Mainglobal)") ==
        "HttpLink HTTPLink2 Mainglobal_");
  CHECK(spellings(rust, "(interface Shape) (interface ShapeTrait)") == "Shape ShapeTrait2");
  CHECK(spellings(csharp,
                  "(class Dot (constructor [] (construct)) (method dot [] (return)))"
                  "(function dot [] (return))") == "Dot Dot Dot_ Dot");
}

TEST_CASE("a property's accessors are free too") {
  store const ir = name_by(java, R"(
    (class Row (field size Int32 :mutable) (field to Boolean) (field class Int32) (field count Int32 :private)
      (constructor [] (construct 1 true 2 3))
      (method getSize [] (return)) (method setTo [] (return)) (method getCount [] (return))))");
  CHECK(spellings(ir) == "Row size to_ class_ count Row getSize2 setTo getCount");
  CHECK(getter_spelling(ir, java, find(ir, "to")) == "isTo");
  CHECK(getter_spelling(ir, java, find(ir, "class")) == "getClass_");

  std::string const fields =
      "(class C (field type Int32 :mutable) (field own Int32 :private) (field _odd Int32)"
      "(constructor [] (construct 1 2 3)))";
  store const in_rust = name_by(rust, fields), in_python = name_by(python, fields);
  CHECK(setter_spelling(in_rust, rust, find(in_rust, "type")) == "set_type");
  CHECK(storage_spelling(in_python, python, find(in_python, "type")) == "_type");
  CHECK(storage_spelling(in_python, python, find(in_python, "own")) == "_own");
  CHECK(storage_spelling(in_python, python, find(in_python, "_odd")) == "_odd_");
}

TEST_CASE("overriding members agree, and unrelated ones do not meet") {
  CHECK(spellings(python, R"(
    (interface A (method aB [])) (interface B (method a_b []))
    (class Both :extends [A B] (constructor [] (construct)) (method aB [] (return)) (method a_b [] (return)))
    (class One :extends [A] (constructor [] (construct)) (method aB [] (return)))
    (interface Other (method aB [])))") == "A a_b2 B a_b Both __init__ a_b2 a_b One __init__ a_b2 Other a_b");
}

TEST_CASE("another library's members keep their names") {
  std::string const base =
      "(library base (module m (interface A :exported (method aB []))"
      "(interface B :exported (method a_b []))))";
  CHECK(spellings(python, base + "(library top (module m :imports [base::m]"
                                 "(interface C :extends [base::m::A] (method a_b []) (method aB []))))") ==
        "A a_b B a_b C a_b2 a_b");
  CHECK(spellings(python, base + "(library top (module m :imports [base::m]"
                                 "(interface C :extends [base::m::A base::m::B])))") == "A a_b B a_b C !error");
}

TEST_CASE("type parameters differ from those round them, and share a module's names by their bounds") {
  std::string const text = R"((interface I) (class C <T> (constructor [] (construct)) (method m <T> [] (return)))
                              (function f <T> [] (return)) (function g <(T :extends [I])> [] (return)))";
  CHECK(spellings({}, text) == "I C T C m T2 f T g T");
  CHECK(spellings(python, text) == "I C _T __init__ m _T2 _f _T2 _g _T3");
}

TEST_CASE("each scoping shares what its language allows") {
  using enum local_scoping;
  std::string const again = "(let x 1) (let x x)", inner = "(let x 1) (if true (block (let x 2)))",
                    later = "(if true (block (let x 2))) (let x 1)",
                    from_outer = "(let x 1) (if true (block (let y x) (let x 2)))",
                    siblings = "(if true (block (let x 1)) (block (let x 2)))";
  CHECK(locals(rebinding, again) == "x x");
  CHECK(locals(rebinding, from_outer) == "x y x");
  CHECK(locals(nested, again) == "x x2");
  CHECK(locals(nested, inner) == "x x");
  CHECK(locals(nested, from_outer) == "x y x2");
  CHECK(locals(unshadowed, inner) == "x x2");
  CHECK(locals(unshadowed, later) == "x x");
  CHECK(locals(unshadowed, "(let x (lambda [(x Int32)] (return)))") == "x x2");
  CHECK(locals(unshadowed, "(let x 0) " + siblings) == "x x2 x2");
  CHECK(locals(exclusive, later) == "x2 x");
  CHECK(locals(exclusive, siblings) == "x x");
  CHECK(locals(function_wide, siblings) == "x x");
  CHECK(locals(function_wide, inner) == "x x2");
  CHECK(locals(function_wide, "(if true (block (let x 1)) (block (let x 2.0)))") == "x x2");
  CHECK(locals(function_wide, "(if true (block (let x 1) (let g (lambda [] (let y x)))) (block (let x 2)))") ==
        "x g y x2");
  CHECK(locals(function_wide, "(let x 1) (let g (lambda [(x Int32)] (let y x)))") == "x g x y");
  CHECK(locals(function_wide, "(let x 1) (let g (lambda [] (let y x) (let x 2)))") == "x g y x2");
}

TEST_CASE("a local hides nothing that is used, and a made name yields") {
  using enum local_scoping;
  CHECK(locals(rebinding, "(let x 1) (let x#2 2) (let y x)") == "x x2 y");
  CHECK(locals(rebinding, "(let (x :synthetic) 1) (let x#2 2) (let y x)") == "x2 x y");
  CHECK(locals(unshadowed, "(let (x :synthetic) 1) (let x 2) (let x2 3)") == "x3 x x2");
  CHECK(locals(rebinding, "(let f#2 1) (call f)") == "f2");
  CHECK(locals(rebinding, "(call f) (let f 1)") == "f");
  CHECK(locals(function_wide, "(call f) (let f 1)") == "f2");
  CHECK(locals(rebinding, "(let f#2 1) (let y (function_ref f))") == "f2 y");
  CHECK(spellings({}, "(interface I) (function f [(I#2 Int32)] (let y (is_null (null : I?))))") == "I f I2 y");
  CHECK(spellings({}, "(interface I) (function f [(I#2 Int32) (i I)] (return))") == "I f I2 i");
  CHECK(spellings(java, "(function f [(MainGlobal Int32)] (return))") == "f MainGlobal_");
  CHECK(spellings(python, "(function x [] (return)) (body (let x 1) (let y 2))") == "_x2 _y _x");
  std::string const field = "(class C (field x Int32) (constructor [(x Int32)] (construct x)))";
  CHECK(spellings({}, field) == "C x C x");
  CHECK(spellings({.never_hidden = {role::field}}, field) == "C x C x2");
  CHECK(spellings({.never_hidden = {role::field}, .constructors_are_static = true}, field) == "C x C x");
}

TEST_CASE("only public parameters keep a name that locals avoid") {
  CHECK(spellings(python,
                  "(class C :exported (constructor [(max Int32)] (construct))"
                  "(method m [(max Int32)] (return)))") == "C __init__ max m max_");
}

TEST_CASE("labels differ from those round them, and landings from all") {
  CHECK(locals(local_scoping::nested, "(while l true (while l true (break l))) (while l true (break l))") == "l l2 l");
  CHECK(locals(local_scoping::nested, "(if true (block (goto l) (landing l))) (goto l) (landing l)") == "l l2");
}

TEST_CASE("thousands of clashing names all differ") {
  constexpr int count = 3000;
  std::string functions, lets;
  for (int index = 2; index < count + 2; ++index) {
    functions += "(function g#" + std::to_string(index) + " [] (return))";
    lets += "(let x 1)";
  }
  std::string const all = spellings({}, functions + "(function f [] " + lets + ")");
  std::set<std::string_view> distinct;
  for_words(all, [&](std::string_view spelling) { distinct.insert(spelling); });
  CHECK(distinct.size() == 2 * count + 1);
  CHECK(all.ends_with(" x3000"));
}
