// `formulas FILE FOLDER` writes the file's IR, and a package for each target, into the folder.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include <tempest/ir/text_writer.hpp>

#include "compiler.hpp"
#include "targets.hpp"

namespace fs = std::filesystem;
using namespace tempest;

static void save(fs::path const& folder, output_file const& file) {
  fs::path const path = folder / file.path;
  fs::create_directories(path.parent_path());
  fs::remove(path);
  if (file.is_link) return fs::create_directory_symlink(file.text, path);
  if (!(std::ofstream(path, std::ios::binary) << file.text << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

static bool build(fs::path const& source, fs::path const& folder) {
  std::stringstream text;
  if (!(text << std::ifstream(source).rdbuf())) throw std::runtime_error("cannot read " + source.string());
  std::string const library = source.stem().string();
  program<> const built = formulas::compiler(library, source.string(), text.view()).compile();
  std::cerr << render(built.problems(), built.ir().sources);
  if (built.problems().has_errors()) return false;

  save(folder, {library + ".tmpl", to_text(built, {.positions = true})});
  for (target const& each : all_targets()) {
    translation const result = each.translate(built, {});
    std::cerr << render(result.problems, built.ir().sources);
    if (result.problems.has_errors()) return false;
    for (output_file const& file : result.files) save(folder / each.id, file);
  }
  return true;
}

int main(int count, char** arguments) {
  try {
    if (count != 3) throw std::runtime_error("usage: formulas FILE FOLDER");
    return build(arguments[1], arguments[2]) ? 0 : 1;
  } catch (std::exception const& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
