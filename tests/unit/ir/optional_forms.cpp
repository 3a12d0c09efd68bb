// Errors, sized numbers, enums, plain values, arrays and pointers: what the validator refuses, and the builder makes.
#include <fstream>
#include <sstream>

#include <doctest/doctest.h>

#include <tempest/pipeline/finish.hpp>

#include "programs.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

/// Each content stands in a lenient file that has the module `errors`.
void check_refused(std::string const& declarations, std::initializer_list<fault> faults) {
  std::string const head = "(tempest 1 :lenient) (uses \"errors\")\n" + declarations + '\n';
  REQUIRE(problems_of(read(head)) == "");
  for (auto const& [content, message] : faults) {
    std::string const problems = problems_of(read(head + content));
    INFO(std::string(content), "\n", problems);
    CHECK(problems.find(message) != std::string::npos);
  }
}

}  // namespace

TEST_CASE("errors are declared, and caught in their place") {
  check_refused(
      "(class Late :extends [std::errors::Error]) (class Lost :extends [std::errors::Error])"
      "(interface Grave :extends [std::errors::Error]) (interface Rare :extends [std::errors::Error])"
      "(function lose [] :throws Lost (bubble (new Lost)))",
      {
          {"(function f [] :throws Late (bubble (new Lost)))", "may throw a `Lost`, where only a `Late`"},
          {"(function f [] :throws Late (call lose))", "may throw a `Lost`"},
          {"(function f [] :throws Late (bubble))", "may throw a `Error`"},
          {"(function f [] :throws Late (op string_to_int32 \"1\" 10))", "may throw a `ParseError`"},
          {"(body (or_else (call lose) (block (let e (op caught : Late)))))", "may throw a `Lost`"},
          {"(function f [] :throws String (block))", "must be an error type"},
          {"(body (bubble \"text\"))", "error"},
          {"(body (let e (op caught : Late)))", "stands only in the fallback"},
          {"(body (or_else (call lose) (block (let f (lambda [] (let e (op caught : Lost)))))))", "outside any lambda"},
          {"(class Both :extends [Grave Rare])", "extends only one other"},
          {"(class Boxed <T> :extends [Grave])", "is not generic"},
          {"(interface Mine :error)", "only std declares Error"},
          {"(function f [] (finally (call f) (return)))", "a cleanup cannot return"},
          {"(body (while again true (finally (op log \"a\") (break again))))", "a cleanup cannot return"},
      });
}

TEST_CASE("no pointer or array outlives what it stands for") {
  check_refused(
      "(variable n Int32 :mutable) (body (let n 0))",
      {
          {"(function f [] -> Pointer<Int32> (return (op address_of n)))", "Escapes"},
          {"(function f [(a Array<Int32 2>)] -> Array<Int32 2> (return a))", "Escapes"},
          {"(function f [(all List<Pointer<Int32>>)] (block))", "Escapes"},
          {"(function f [(p Pointer<Int32>?)] (block))", "Escapes"},
          {"(class Box (field p Pointer<Int32>))", "kept in a field"},
          {"(function f [] (let (p :mutable) (op address_of n)))", "be assigned"},
          {"(function f [(p Pointer<Int32>)] (let g (lambda [] (op pointer_set p 1))))", "kept by a closure"},
          {"(function f [(p Pointer<Int32>)] -> SafeGenerator<Int32> (yield (op pointer_get p)))", "generator"},
          {"(function f [(p Pointer<Int32>)] (let q (if true p (op address_of n))))", "a block or a choice"},
          {"(function f [(p Pointer<Int32>)] (let a (upcast p : AnyValue)))", "cannot hold"},
          {"(function f [(k Int32)] (let p (op address_of k)))", "a mutable variable"},
          {"(function f [] (let a (op array_new (list 1) : Array<Int32 2>)))", "as many items"},
          {"(function f [(a Array<Int32 0>)] (block))", "from 1 to 65536"},
          {"(class Row :record (field cells Array<Int32 2>))", "a record holds none"},
      });
}

TEST_CASE("enums, values and sized numbers keep their rules") {
  check_refused(
      "(class Suit :enum (variable hearts Suit :attribute \"value\" \"1\")) (class Object)",
      {
          {"(class E :enum)", "at least one case"},
          {"(class E :enum (variable a E))", "a different Int32"},
          {"(class E :enum (variable a E :attribute \"value\" \"1\") (variable b E :attribute \"value\" \"1\"))",
           "a different Int32"},
          {"(class E :enum (variable a E :mutable :attribute \"value\" \"1\"))", "immutable variables"},
          {"(class Link :record :value (field next Link?))", "InvalidData"},
          {"(function f [(s Set<Object>)] (block))", "cannot be a map's key"},
          {"(function f [(a Object)] -> Boolean (return (op value_eq a a)))", "plain"},
          {"(function f [] -> AnyValue (return Suit.hearts))", "cannot hold a `Suit`"},
          {"(function f [(a AnyValue)] -> Boolean (return (is a UInt8)))", "cannot hold a `UInt8`"},
          {"(function f [] -> UInt8 (return 256))", "TypeMismatch"},
          {"(function f [] -> UInt64 (return -1))", "TypeMismatch"},
          {"(function f [(a Float32)] -> Float32 (return (op integer_not a)))", "integers"},
          {"(function f [(a UInt8)] -> Int32 (return (op number_reinterpret a : Int32)))", "numbers of one size"},
      });
}

TEST_CASE("every optional form reads back as it was written") {
  std::stringstream text;
  text << std::ifstream("tests/systems/tour.tmpl").rdbuf();
  store const ir = read(text.str());
  REQUIRE(problems_of(ir) == "");
  check_round_trip(ir);
}

TEST_CASE("the builder makes what the text says") {
  builder make("main");
  symbol const late = make.class_("Late", {.extends = {make.error_type()}});
  symbol const suit = make.enum_("Suit", {{"hearts", 1}, {"spades", -2}});
  symbol const wave = make.host_type("Wave", {{"py", "complex"}});
  make.field(wave, "real", type::float64, {.flags = flags::private_});
  symbol const cells = make.parameter("cells", make.array_of(type::uint8, 2));
  symbol const fill = make.function("fill", {cells}, type::void_, {.throws = make.type_of(late)});
  make.define(fill, {make.apply(op::array_set, {cells, 0, 200}), make.throw_(make.new_(late, {}))});
  symbol const error = make.local("error", make.type_of(late));
  term const zeros = make.apply(op::array_filled, {make.number(0, type::uint8)}, make.array_of(type::uint8, 2));
  term const guarded =
      make.finally_(make.call(fill, {zeros}), {make.log(make.apply(op::enum_name, {make.find(suit, "spades")}))});
  make.run(
      {make.catch_(guarded, error, make.log(make.get(error, make.find(make.find("errors", "Error"), "message"))))});
  store const built = finish(make).release();
  REQUIRE(problems_of(built) == "");

  store const expected = read(R"((tempest 1 :lenient) (uses "errors")
    (class Late :extends [std::errors::Error] (constructor constructor [] (construct)))
    (class Suit :enum (variable hearts Suit :attribute "value" "1") (variable spades Suit :attribute "value" "-2"))
    (class Wave :connected :attribute "type.py" "complex" :attribute "connected" "py"
      (field real Float64 :private) (constructor constructor [(real Float64)] (construct real)))
    (function fill [(cells Array<UInt8 2>)] :throws Late (op array_set cells 0 200) (bubble (new Late)))
    (body (or_else
      (finally (call fill (op array_filled (op number_convert 0 : UInt8) : Array<UInt8 2>))
               (block (op log (op enum_name Suit.spades))))
      (block (let error (op caught : Late)) (op log (get_field error message))))))");
  REQUIRE(problems_of(expected) == "");
  CHECK(write(built) == write(expected));
}
