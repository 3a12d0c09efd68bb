// mini_ml FILE... > program.tmpl: compiles ML files, which run one after another, to Tempest's text form.
#include <fstream>
#include <iostream>
#include <iterator>

#include <tempest/ir/text_writer.hpp>
#include <tempest/pipeline/finish.hpp>

#include "inference.hpp"
#include "lowering.hpp"
#include "parser.hpp"
#include "prelude.hpp"

namespace {

int report(tempest::diagnostics const& problems, tempest::store const& ir) {
  std::cerr << render(problems, ir.sources);
  return 1;
}

}  // namespace

int main(int count, char** arguments) {
  using namespace mini_ml;
  if (count < 2) {
    std::cerr << "usage: mini_ml FILE... > program.tmpl\n";
    return 2;
  }

  tempest::functional_builder make("main");
  inference types;
  lowering to_ir(make);
  auto const compile = [&](std::string_view path, std::string const& text) {
    std::vector<node> declarations = parser(lexer(text, make.source(path, text)).tokens()).program();
    types.check_file(declarations);
    for (node const& declaration : declarations) to_ir.add(declaration);
  };
  try {
    compile("prelude.ml", prelude);
    for (char const* const path : std::span(arguments + 1, arguments + count)) {
      std::ifstream file(path, std::ios::binary);
      file.peek();
      if (file.fail()) throw failure(position::none, std::string("cannot read ") + path);
      compile(path, {std::istreambuf_iterator<char>(file), {}});
    }
  } catch (failure const& mistake) {
    tempest::diagnostics problems;
    problems.error("MiniMl", {mistake.at}, mistake.what());
    return report(problems, make.ir());
  }

  auto const built = tempest::finish<tempest::functional>(make);
  if (built.problems().has_errors()) return report(built.problems(), built.ir());
  std::cout << to_text(built, {.positions = true});
}
