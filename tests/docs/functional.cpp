// The C++ of docs/functional.md.
// clang-format off
#include <tempest/ir/functional_builder.hpp>
#include <tempest/pipeline/finish.hpp>

tempest::program<tempest::functional> shapes() {
  using namespace tempest;
  functional_builder make("shapes");

  symbol const shape = make.sum("Shape", {.flags = flags::exported});
  symbol const dot = make.case_(shape, "Dot"), square = make.case_(shape, "Square", {{"side", type::int32}});

  symbol const given = make.parameter("shape", make.type_of(shape)), side = make.local("side", type::int32);
  symbol const area = make.function("area", {given}, type::int32, {.flags = flags::exported});
  make.define(area, {make.return_(make.match(given, {
      {make.record_pattern(dot), 0},
      {make.record_pattern(square, {make.bind_pattern(side)}), make.apply(op::int32_mul, {side, side})},
  }))});

  make.run({make.log(make.call(area, {make.new_case(square, {3})}))});
  return finish<functional>(make);
}
