// Prints the text form of a program that uses the whole builder. sample.txt has what that program prints.
#include <iostream>

#include <driver/units.hpp>

#include <tempest/pipeline/finish.hpp>

using namespace tempest;

namespace {

class sample : builder {
 public:
  sample() : builder("sample") {}

  program<> build() {
    objects();
    conversions();
    closures();
    control();
    pauses();
    host_functions();
    return finish(*this);
  }

 private:
  term add(term const& left, term const& right) { return apply(op::int32_add, {left, right}); }
  term equal(term const& left, term const& right) { return apply(op::int32_eq, {left, right}); }
  void show(terms const& parts) { run({log(concat(parts))}); }

  void objects() {
    options const exported{.flags = flags::exported};
    library("shapes");
    module("flat/plain");
    symbol const shape = interface_("Shape", exported), area = getter(shape, "area", type::int32);
    symbol const describe = method(shape, "describe", {}, type::string);
    define(describe, {return_(concat({"area ", get(self(describe), area)}))});
    symbol const tile = class_("Tile", {.flags = flags::exported, .extends = {type_of(shape)}});
    symbol const size = field(tile, "area", type::int32, {.flags = flags::mutable_});
    symbol const item = type_parameter("T"), box = class_("Box", {.flags = flags::exported, .type_parameters = {item}});
    symbol const content = field(box, "content", type_of(item));
    symbol const unit = function("unit", {}, type_of(shape), {.static_of = tile});
    define(unit, {return_(new_(tile, {1}))});

    library("sample");
    symbol const mine = variable("mine", new_(tile, {4})), shapes = variable("all", list({mine, call(unit)}));
    symbol const each = local("each", type_of(shape));
    run({set(mine, size, 9), for_each(each, shapes, {log(call_method(each, describe))})});
    show({get(new_(box, {"boxed "}), content), get(cast(call(unit), type_of(tile)), size)});
    test("a tile has its area", {expect(equal(get(new_(tile, {2}), area), 2), "another area")});
  }

  void conversions() {
    symbol const n = parameter("n", type::int32), by = parameter("by", nullable(type::int32), flags::optional);
    symbol const divide = function("divide", {n, by}, type::int32, {.bubbles = true});
    define(divide, {return_(apply(op::int32_div, {n, coalesce(by, 2)}))});
    show({or_else(call(divide, {9}), -1), " ", or_else(call(divide, {9, 0}), -1), " ", 1.5, " ", true});

    symbol const seven = function("seven", {}, type::int32);
    define(seven, {return_(7)});
    symbol const loose = variable("loose", convert(seven, function_type({}, nullable(type::int32), true)));
    show({coalesce(or_else(call(loose), nullptr), 0), " ", coalesce(select(equal(call(seven), 7), nullptr, 1), 5)});
  }

  void closures() {
    symbol const total = local("total", type::int32, flags::mutable_), step = parameter("step", type::int32);
    symbol const adder = function("adder", {}, function_type({type::int32}, type::int32));
    define(adder,
           {let(total, 0), return_(lambda({step}, type::int32, {assign(total, add(total, step)), return_(total)}))});
    symbol const next = variable("next", call(adder));
    show({call(next, {2}), " ", call(next, {3})});

    symbol const n = parameter("n", type::int32), sum = local_function("sum", {n}, type::int32);
    run({let_function(sum, {return_(select(equal(n, 0), 0, add(n, call(sum, {add(n, -1)}))))}), log(call(sum, {10}))});
  }

  void control() {
    symbol const n = parameter("class", type::int32), classify = function("classify", {n}, type::string);
    std::vector<arm> arms;
    for (std::int32_t value = 10; value < 160; ++value) arms.push_back({{equal(n, value)}, {return_(concat({value}))}});
    define(classify, {switch_(n, {{{1, 2}, {return_("few")}}}), if_chain(arms), return_("other")});
    show({call(classify, {2}), " ", call(classify, {150}), " ", call(classify, {3})});

    symbol const one = parameter("one", type::int32), chain = function("chain", {one}, type::int32);
    term sum = one;
    for (int link = 1; link < 450; ++link) sum = add(sum, one);
    define(chain, {return_(sum)});
    show({call(chain, {2})});

    symbol const i = local("i", type::int32, flags::mutable_), outer = label("outer");
    term const turn =
        do_while({if_(equal(i, 1), {continue_(outer)}), if_(equal(i, 3), {break_(outer)}), log(i)}, false);
    run({for_(let(i, 0), true, {assign(i, add(i, 1))}, {turn}, outer)});
  }

  void pauses() {
    type const text = type::string, task = core_type(type_kind::safe_generator, {type::empty});
    symbol const words = function("words", {}, core_type(type_kind::safe_generator, {text}));
    define(words, {yield("first"), yield("second")});
    symbol const source = variable("source", call(words));
    term const step = apply(op::generator_next_safe, {source});
    term const word = apply(op::value_result_value, {downcast(step, core_type(type_kind::value_result, {text}))});
    show({word, " ", word});

    symbol const reply =
        variable("reply", apply(op::promise_builder_new, {}, core_type(type_kind::promise_builder, {text})));
    term const wait = or_else(await(apply(op::promise_builder_promise, {reply})), "broken");
    last_ = {apply(op::promise_builder_complete, {reply, "awaited"}),
             apply(op::async_start, {lambda({}, task, {log(wait)})})};
  }

  /// Its own names are those that the patterns use. `place` numbers the targets from 1, and is 0 elsewhere.
  void host_functions() {
    symbol const a = parameter("math", type::int32), b = parameter("builtins", type::int32);
    symbol const max =
        host_function("max", {a, b}, type::int32,
                      {{"cpp", "std::max($0, $1)", "#include <algorithm>"},
                       {"csharp", "(int)BigInteger.Max($0, $1)", "using System.Numerics;"},
                       {"java", "IntStream.of($0, $1).max().getAsInt()", "import java.util.stream.IntStream;"},
                       {"js", "Math.max($0, $1) + `$$${EOL}`.length - 2", "import { EOL } from \"node:os\";"},
                       {"lua", "math.max($0, $1)"},
                       {"py", "builtins.max($0, $1)", "import builtins"},
                       {"rust", "max($0, $1)", "use std::cmp::max;"}},
                      {.flags = flags::exported});
    define(max, {return_(select(apply(op::int32_gt, {a, b}), a, b))});
    symbol const decoy = function("Math", {}, type::int32, {.flags = flags::exported});
    define(decoy, {return_(3)});

    symbol const touch = host_function("touch", {parameter("n", type::int32)}, type::void_,
                                       {{"cpp", "static_cast<void>($0)"},
                                        {"csharp", "System.GC.KeepAlive($0)"},
                                        {"java", "Integer.signum($0)"},
                                        {"js", "Number($0)"},
                                        {"lua", "assert($0)"},
                                        {"py", "abs($0)"},
                                        {"rust", "std::hint::black_box($0)"}});
    define(touch, {});

    std::vector<host_call> places;
    for (char const* id : {"cpp", "csharp", "java", "js", "lua", "py", "rust"}) {
      places.push_back({id, std::to_string(places.size() + 1)});
    }
    symbol const place = host_function("place", {}, type::int32, places);
    define(place, {return_(0)});
    run({call(touch, {1}), log(call(max, {call(decoy), 8})), log(concat({"target ", call(place)}))});
    run(last_);
  }

  std::vector<term> last_;
};

}  // namespace

int main() {
  program<> const built = sample().build();
  std::cerr << render(built.problems(), built.ir().sources);
  std::cout << driver::write_text_form(built.ir());
  return built.problems().has_errors() ? 1 : 0;
}
