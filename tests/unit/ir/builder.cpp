#include <bit>
#include <set>
#include <unordered_set>

#include <doctest/doctest.h>

#include <tempest/pipeline/finish.hpp>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

// C++ would silently make another value of each of these.
template <class... Values>
constexpr bool none_is_a_term = (!std::is_constructible_v<term, Values> && ...);
static_assert(none_is_a_term<char, wchar_t, char8_t, char16_t, char32_t, unsigned, std::uint64_t, long double>);
static_assert(none_is_a_term<void*, int const*, char8_t const*, void (*)(), type>);
static_assert(std::is_convertible_v<std::uint8_t, term> && std::is_convertible_v<float, term>);

template <class Flag>
concept says_whether_it_bubbles = requires(builder make, Flag flag) { make.function_type({}, type::void_, flag); } ||
                                  requires(builder make, Flag flag) { make.lambda({}, type::void_, {}, flag); };
static_assert(says_whether_it_bubbles<bool> && !says_whether_it_bubbles<char const*>);

namespace {

struct pad {
  static constexpr word extension = 4;
  static constexpr std::string_view tag = "pad";
  static constexpr std::array takes{type::int32, type::string, type::none};
  ref width;
  truth is_left;
  list parts;
  ref anything;
};

struct total {
  static constexpr word extension = 5;
  static constexpr std::string_view tag = "total";
  static std::array<type, 1> takes(store& ir, total node) { return {ir.types.core(type_kind::list, {node.item})}; }
  type item;
  ref numbers;
};

store built(builder& make) {
  store ir = finish<with<core, repeat>>(make).release();
  REQUIRE(problems_of(ir) == "");
  return ir;
}

/// Whether the builder made what this text says, however that is laid out.
void check_built(builder& make, std::string const& content) {
  store const ir = built(make), expected = read_module(content);
  REQUIRE(problems_of(expected) == "");
  CHECK(write(ir) == write(expected));
  check_round_trip(ir);
}

/// Valid programs whose names clash, hide each other and need quotes.
class generator {
 public:
  explicit generator(word seed) : roll_(seed) {}

  store program() {
    for (word count = 2 + roll_.below(8); count-- > 0;) {
      if (roll_.below(4) == 0) make_.library("l" + any_name());
      if (roll_.below(3) == 0) make_.module(any_name());
      make_.at(any_name() + ".ml", 1 + roll_.below(900), 1 + roll_.below(90));
      if (roll_.below(3) == 0) {
        add_class();
      } else {
        add_function();
      }
      make_.library("l" + std::to_string(count));
    }
    return finish(make_).release();
  }

 private:
  std::string any_name() {
    static constexpr std::array names{"x",   "x",   "this", "_",   "",        "true",   "List", "Int32",
                                      "a b", "x#2", "x=",   "é😀", "'\"\\\n", "a.b::c", "1"};
    return roll_.pick(names);
  }

  void add_class() {
    symbol const item = make_.type_parameter(any_name());
    symbol const box =
        make_.class_(any_name(), {.flags = flags::exported, .type_parameters = {item}, .doc = any_name()});
    make_.field(box, any_name(), type::float64);
    fields_.push_back({box, make_.field(box, any_name(), make_.type_of(item))});
    globals_.push_back(make_.variable(any_name(), 7, {.static_of = box}));
  }

  void add_function() {
    visible_ = {make_.parameter(any_name(), type::int32)};
    symbol const function = make_.function(any_name(), {visible_[0]}, type::int32, {.flags = flags::exported});
    make_.attribute(function, any_name(), any_name());
    functions_.push_back(function);
    make_.define(function, {make_.return_(value(4))});
  }

  term with_local(symbol local, word depth) {
    visible_.push_back(local);
    term inner = value(depth);
    visible_.pop_back();
    return inner;
  }

  term value(word depth) {
    switch (depth-- == 0 ? roll_.below(2) : roll_.below(9)) {
      case 0: return roll_.pick(visible_);
      case 1:
        return globals_.empty() ? term(static_cast<std::int32_t>(roll_.below(~word{0}))) : term(roll_.pick(globals_));
      case 2: return make_.apply(op::int32_add, {value(depth), value(depth)});
      case 3: return make_.call(roll_.pick(functions_), {value(depth)});
      case 4: {
        symbol const local = make_.local(any_name(), type::int32);
        term const binding = make_.let(local, value(depth));
        return make_.block({binding, any_name()}, with_local(local, depth));
      }
      case 5: {
        symbol const input = make_.parameter(any_name(), type::int32);
        symbol const inner = make_.local_function(any_name(), {input}, type::int32);
        term const definition = make_.let_function(inner, {make_.return_(with_local(input, depth))});
        return make_.block({definition}, make_.call(inner, {value(depth)}));
      }
      case 6: {
        symbol const counter = make_.local(any_name(), type::int32), label = make_.label(any_name());
        term const limit = value(depth);
        return make_.block(
            {make_.for_range(counter, 0, limit, {with_local(counter, depth), make_.break_(label)}, label)}, 1);
      }
      case 7: return make_.or_else(make_.apply(op::int32_div, {value(depth), 3}), make_.panic(any_name()));
      default: {
        if (fields_.empty()) return 0;
        auto const [box, field] = roll_.pick(fields_);
        auto const bits = std::uint64_t{roll_.below(~word{0})} << 32U | roll_.below(~word{0});
        return make_.get(make_.new_(box, {std::bit_cast<double>(bits), value(depth)}), field);
      }
    }
  }

  dice roll_;
  builder make_{"first"};
  std::vector<symbol> visible_, functions_, globals_;
  std::vector<std::pair<symbol, symbol>> fields_;
};

}  // namespace

TEST_CASE("a first program") {
  builder make("main");
  symbol const n = make.parameter("n", type::int32);
  symbol const square = make.function("square", {n}, type::int32, {.flags = flags::exported, .doc = "Times itself."});
  make.define(square, {make.return_(make.apply(op::int32_mul, {n, n}))});
  make.run({make.log(make.concat({"7 squared is ", make.call(square, {7})}))});
  check_built(make, R"((function square [(n Int32)] -> Int32 :exported :doc "Times itself." (return (op int32_mul n n)))
    (body (op log (concat "7 squared is " (op int32_to_string (call square 7))))))");
}

TEST_CASE("conversions, type arguments and omitted arguments are worked out") {
  builder make("main");
  symbol const shape = make.interface_("Shape"), area = make.getter(shape, "area", type::int32);
  symbol const tile = make.class_("Tile", {.extends = {make.type_of(shape)}});
  make.field(tile, "area", type::int32);
  symbol const item = make.type_parameter("T");
  symbol const first = make.parameter("first", make.type_of(item));
  symbol const rest = make.parameter("rest", make.nullable(make.list_of(make.type_of(item))), flags::optional);
  symbol const pick =
      make.function("pick", {first, rest}, make.nullable(make.type_of(shape)), {.type_parameters = {item}});
  make.define(pick, {make.return_(make.select(make.is_null(rest), nullptr, make.new_(tile, {4})))});
  make.run({make.call(pick, {"a", make.list({})}),
            make.get(make.coalesce(make.call(pick, {1}), make.new_(tile, {2})), area)});
  check_built(make, R"((interface Shape (getter area [] -> Int32))
    (class Tile :extends [Shape] (field area Int32) (constructor constructor [(area Int32)] (construct area)))
    (function pick <T> [(first T) (rest List<T>? :optional)] -> Shape?
      (return (upcast (if (is_null rest) (null : Tile?) (some (new Tile 4))) : Shape?)))
    (body (call pick "a" (some (list : List<String>)))
      (call_method (coalesce (call pick 1 (null : List<Int32>?)) (upcast (new Tile 2) : Shape)) area)))");
}

TEST_CASE("a function is adapted to a looser type") {
  builder make("main");
  symbol const one = make.function("one", {}, type::int32);
  make.define(one, {make.return_(1)});
  make.run({make.convert(one, make.function_type({}, make.nullable(type::int32), true))});
  check_built(make, R"((function one [] -> Int32 (return 1))
    (body (block (block (let (adapted :synthetic) (function_ref one))
      => (lambda [] -> Int32? :bubbles (return (some (call_value adapted))))))))");
}

TEST_CASE("generators, tests, host functions and an embedder's kind") {
  builder make("main");
  make.define(make.function("ones", {}, make.core_type(type_kind::safe_generator, {make.nullable(type::int32)})),
              {make.yield(1)});
  symbol const now = make.host_function("now", {}, type::float64, {{"py", "time.time()", "import time"}});
  make.test("runs", {make.expect(make.apply(op::float64_gt, {make.call(now), 0.0}), "too early")});
  make.run({make.make(repeat{symbols::none, make.nodes({1}), 0.5, make.node(true)}, type::void_)});
  check_built(make, R"x((function ones [] -> SafeGenerator<Int32?> (coroutine (block (yield (some 1)))))
    (function now [] -> Float64 :connected :attribute "call.py" "time.time()" :attribute "import.py" "import time" :attribute "connected" "py")
    (test runs [] -> String? :bubbles :test_only
      (if (op boolean_not (op float64_gt (call now) 0.0)) (block (return (some "too early")))) (return (null : String?)))
    (body (repeat [] 1 => 0.5 true : Void)))x");
}

TEST_CASE("modules and libraries import what they use, and load after it") {
  builder make("app");
  symbol const start = make.function("start", {}, type::int32);
  make.module("settings");
  symbol const twice = make.function("twice", {}, type::int32, {.flags = flags::exported});
  make.library("base");
  symbol const limit = make.variable("limit", 3, {.flags = flags::exported});
  make.define(start, {make.return_(make.call(twice))});
  make.define(twice, {make.return_(limit)});
  check_built(make, R"((library base (module _ (variable limit Int32 :exported) (body (let limit 3))))
    (library app (module settings :imports [base::_] (function twice [] -> Int32 :exported (return base::_::limit)))
      (module _ :imports [settings] (function start [] -> Int32 (return (call settings::twice))))))");
  make.run({make.call(twice)});
  CHECK(problems_of(finish(make).ir()).find("does not come before it") != std::string::npos);
}

TEST_CASE("a long chain is cut, and keeps its order") {
  builder make("main");
  term sum = 0;
  for (std::int32_t next = 1; next < 20000; ++next) sum = make.apply(op::int32_sub, {sum, next});
  make.run({make.log(make.apply(op::int32_sub, {-1, sum}))});
  store const ir = built(make);
  std::int32_t expected = -1;
  walk(ir, ir.definition_of(ir.definition_of(ir.libraries[0]).members[0]).body, search::everything(), [&](ref node) {
    if (ir.is<int32_literal>(node) && ir.as<int32_literal>(node).value == expected) ++expected;
  });
  CHECK(expected == 20000);
}

TEST_CASE("an if-chain may have any number of arms") {
  builder make("main");
  std::vector<arm> arms(7000, {{false}, {make.log("never")}});
  make.run({make.if_chain(arms, {make.log("else")})});
  CHECK(write(built(make)).ends_with("(break done)))\n      (op log \"else\"))))\n"));
}

TEST_CASE("misuse is reported at the embedder's place") {
  builder make("main");
  make.at("a.ml", 3, 9);
  std::string expected;
  SUBCASE("a wrong type") {
    make.run({make.apply(op::int32_neg, {"one"})});
    expected = "3:9 TypeMismatch: this has the type `String`, where `Int32` is wanted\n";
  }
  SUBCASE("a symbol of the wrong role") {
    make.define(make.local("x"), {});
    expected = "3:9 BuilderMisuse: `x` is a local, where a function or a member of a type is wanted\n";
  }
  SUBCASE("another builder's node") {
    make.run({ref{123456}});
    expected = "3:9 BuilderMisuse: this builder has not made that node\n";
  }
  SUBCASE("nesting that cannot be cut") {
    term nested = 1;
    for (word level = 0; level < max_node_depth; ++level) nested = make.apply(op::int32_sub, {1, nested});
    expected = "3:9 BuilderMisuse: this is nested more than 6000 deep\n";
  }
  SUBCASE("a value that doubles at each step") {
    term sum = 1;
    for (int level = 0; level < 30; ++level) sum = make.apply(op::int32_add, {sum, sum});
    expected = "3:9 BuilderMisuse: shared subtrees make this code too large to write out\n";
  }
  store const ir = finish(make).release();
  CHECK(problems_of(ir) == expected);
  CHECK(ir.libraries.empty());
}

TEST_CASE("what another builder made is refused, though this one has the same ids") {
  struct parts {
    builder make{"main"};
    symbol box = make.class_("Box");
    symbol one = make.function("one", {}, type::int32);
    symbol count = make.variable("count", 1, {.flags = flags::mutable_});
    type numbers = make.list_of(type::int32);
    term greeting = make.log("hello");
  };
  parts other, own;
  builder& make = own.make;
  make.define(own.one, {make.return_(1)});
  make.at("a.ml", 3, 9);
  REQUIRE(index_of(other.one) == index_of(own.one));
  std::string what = "symbol";
  SUBCASE("a callee") { make.run({make.call(other.one)}); }
  SUBCASE("a variable to read") { make.run({make.log(other.count)}); }
  SUBCASE("a variable to assign") { make.assign(other.count, 2); }
  SUBCASE("an owner") { make.field(other.box, "size", type::int32); }
  SUBCASE("a module") { make.import(other.make.module("")); }
  SUBCASE("a term") {
    make.run({other.greeting});
    what = "term";
  }
  SUBCASE("a type") {
    make.parameter("items", other.numbers);
    what = "type";
  }
  SUBCASE("the type of a class") {
    make.nullable(other.make.type_of(other.box));
    what = "type";
  }
  store const ir = finish(make).release();
  CHECK(problems_of(ir) == "3:9 BuilderMisuse: that " + what + " is from another builder\n");
  CHECK(ir.libraries.empty());
}

TEST_CASE("a builder's symbols and types are those of its program") {
  builder make("main");
  symbol const count = make.variable("count", make.list({1}));
  type const numbers = make.list_of(type::int32);
  store ir = built(make);
  symbol const found = ir.definition_of(ir[count].owner).members.front();
  CHECK(ir.name_of(count) == "count");
  CHECK(found == count);
  CHECK(std::set{found, count}.size() == 1);
  CHECK(std::unordered_set{found, count}.size() == 1);
  CHECK(ir[count].type == numbers);
  CHECK(ir.types.nullable(numbers) == ir.types.nullable(ir[count].type));
  CHECK(ir.types.function(types::none, numbers) == ir.types.function(types::none, ir[count].type));
  CHECK(ir.word_at(ir.add(get{count}, numbers), 0) == index_of(found));
}

TEST_CASE("a variable can hold a list of terms or symbols, and a report keeps its code") {
  builder make("main");
  items<symbol> const parameters = {make.parameter("a", type::int32), make.parameter("b", type::int32)};
  terms const body = {make.log("a text that is too long to be kept in line"), make.log(parameters[1])};
  make.define(make.function("show", parameters, type::void_), body);
  check_built(make, R"((function show [(a Int32) (b Int32)]
    (op log "a text that is too long to be kept in line") (op log (op int32_to_string b))))");
  std::string code = "Mine";
  make.problems().warn(code, {}, "odd");
  code = "Gone";
  CHECK(make.problems()[0].code == "Mine");
}

TEST_CASE("an embedder's kind states the types of its operands") {
  builder make("main");
  make.at("a.ml", 3, 9);
  auto const padded = [&](term const& width, terms const& parts) {
    return make.make(pad{make.node(width), truth::yes, make.nodes(parts), make.node(1.5)}, type::string);
  };
  auto const summed = [&](term const& numbers) {
    return make.make(total{type::int32, make.node(numbers)}, type::int32);
  };
  std::string expected;
  SUBCASE("they fit") { make.run({padded(4, {"a", "b"}), summed(make.list({1}))}); }
  SUBCASE("a field") {
    make.run({padded("4", {})});
    expected = "3:9 TypeMismatch: this has the type `String`, where `Int32` is wanted\n";
  }
  SUBCASE("an item of a list") {
    make.run({padded(4, {"a", true})});
    expected = "3:9 TypeMismatch: this has the type `Boolean`, where `String` is wanted\n";
  }
  SUBCASE("a type that depends on the node") {
    make.run({summed(make.list({1.5}))});
    expected = "3:9 TypeMismatch: this has the type `List<Float64>`, where `List<Int32>` is wanted\n";
  }
  CHECK(problems_of(finish<with<core, pad, total>>(make).ir()) == expected);
}

TEST_CASE("a stock target under another name is a warning") {
  builder make("main");
  make.at("a.ml", 3, 9);
  make.host_function("now", {}, type::int32, {{"python", "1", "import time"}, {"js", "1"}, {"perl", "1"}});
  make.attribute(make.library("main"), "Rust.name", "clock");
  auto const result = finish(make);
  REQUIRE(result.problems().size() == 2);
  CHECK(!result.problems().has_errors());
  CHECK(result.problems()[0].help == "write `rust`");
  CHECK(result.problems()[1].message ==
        "an attribute of `now` names the target `python`, and there is none with that id");
  CHECK(result.problems()[1].help == "write `py`");
}

TEST_CASE("random programs read back exactly") {
  int valid = 0;
  for (word seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    store const ir = generator(seed).program();
    // A library that is entered twice may end up in a cycle of imports.
    if (problems_of(ir).find("does not come before it") != std::string::npos) continue;
    REQUIRE(problems_of(ir) == "");
    check_round_trip(ir);
    ++valid;
  }
  CHECK(valid > 100);
}
