// Builds a program by hand, and prints it as Python.
#include <iostream>

#include <tempest/backends/python/backend.hpp>
#include <tempest/pipeline/finish.hpp>

int main() {
  using namespace tempest;
  builder make("squares");

  symbol const n = make.parameter("n", type::int32);
  symbol const square = make.function("square", {n}, type::int32, {.flags = flags::exported, .doc = "Times itself."});
  make.define(square, {make.return_(make.apply(op::int32_mul, {n, n}))});

  symbol const i = make.local("i", type::int32);
  make.run({make.for_range(i, 1, 4, {make.log(make.concat({i, " squared is ", make.call(square, {i})}))})});

  program<> const built = finish(make);
  translation const result = translate<python::backend>(built);
  std::cerr << render(result.problems, built.ir().sources);
  for (output_file const& file : result.files) {
    if (file.path == "squares/squares/squares.py") std::cout << file.text;
  }
  return result.problems.has_errors() ? 1 : 0;
}
