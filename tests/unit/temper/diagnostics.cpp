// Runs the files in tests/diagnostics, and checks that broken programs are still valid IR.
//
// `//~ error: TEXT`, `//~ warn: TEXT` or `//~ help: TEXT` expects a diagnostic that holds TEXT, on the same line or,
// if the comment stands alone, on the last line of code. `//// LIBRARY/MODULE` starts another module.
#include <algorithm>
#include <cstdlib>
#include <random>

#include <tempest/ir/validate.hpp>
#include <tempest/pipeline/dialect.hpp>

#include "compiling.hpp"

namespace compiling {

std::string faults_in(tempest::store ir) {
  ir.problems = {};
  validate(ir, mask_of(tempest::core::members{}));
  return render(ir.problems, ir.sources);
}

}  // namespace compiling

namespace {

using namespace tempest;
using namespace compiling;

struct expectation {
  word line;
  std::string kind, text;
};

struct file_test {
  std::vector<temper::source_library> libraries;
  std::vector<expectation> expected;
};

file_test read_test(std::string const& text) {
  file_test test;
  std::istringstream lines(text.starts_with("////") ? text : "//// app\n" + text);
  word number = text.starts_with("////") ? 1 : 0, code_line = 0;
  for (std::string line; std::getline(lines, line); ++number) {
    if (line.starts_with("//// ")) {
      std::string const path = line.substr(5), library = path.substr(0, path.find('/'));
      if (test.libraries.empty() || test.libraries.back().root != library) test.libraries.push_back({library, {}, {}});
      std::string const module = path.substr(std::min(library.size() + 1, path.size()));
      test.libraries.back().modules.push_back({module, {{path, std::string(number, '\n'), false, {}}}, {}});
      continue;
    }
    test.libraries.back().modules.back().files[0].text += line + '\n';
    std::size_t const mark = line.find("//~ ");
    if (mark == std::string::npos) continue;
    if (line.find_first_not_of(' ') != mark) code_line = number;
    std::size_t const colon = line.find(": ", mark);
    test.expected.push_back({code_line, line.substr(mark + 4, colon - mark - 4), line.substr(colon + 2)});
  }
  return test;
}

std::vector<std::filesystem::path> files_under(std::filesystem::path const& folder) {
  std::vector<std::filesystem::path> files;
  for (auto const& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".temper") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

/// Runs of letters and digits, and each other character but space, with the space after them.
std::vector<std::string> pieces_of(std::string_view text) {
  std::vector<std::string> pieces{""};
  auto const is_word = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
  };
  for (char const byte : text) {
    bool const continues =
        byte == ' ' || byte == '\n' || (is_word(byte) && !pieces.back().empty() && is_word(pieces.back().back()));
    if (!continues) pieces.emplace_back();
    pieces.back() += byte;
  }
  return pieces;
}

}  // namespace

TEST_CASE("each diagnostic is expected on its line, and each expected one is given") {
  auto const files = files_under("tests/diagnostics");
  REQUIRE(!files.empty());
  for (auto const& path : files) {
    INFO(path.string());
    file_test test = read_test(read_file(path));
    store const ir = compiled(std::move(test.libraries));
    for (diagnostic const& problem : ir.problems) {
      auto const found = std::ranges::find_if(test.expected, [&](expectation const& each) {
        std::string const& text = each.kind == "help" ? problem.help : problem.message;
        return each.line == ir.sources.locate(problem.where.begin).line && text.find(each.text) != std::string::npos &&
               (each.kind == "help" || each.kind == label_of(problem.level));
      });
      CHECK_MESSAGE(found != test.expected.end(), render(problem, ir.sources));
      if (found != test.expected.end()) test.expected.erase(found);
    }
    for (expectation const& missed : test.expected) FAIL_CHECK("line ", missed.line, " lacks: ", missed.text);
  }
}

TEST_CASE("a program with words dropped, swapped or replaced is still valid IR") {
  std::vector<std::vector<std::string>> programs;
  for (auto const* folder : {"tests/programs", "tests/diagnostics"}) {
    for (auto const& path : files_under(folder)) {
      if (std::string const text = read_file(path); text.size() < 3000) programs.push_back(pieces_of(text));
    }
  }
  char const* const wanted = std::getenv("TEMPEST_SEEDS");
  for (unsigned long seed = 0; seed < (wanted != nullptr ? std::stoul(wanted) : 600); ++seed) {
    std::mt19937 random(seed);
    std::vector<std::string> pieces = programs[seed % programs.size()];
    for (auto edits = 1 + random() % 4; edits-- > 0;) {
      std::size_t const at = random() % pieces.size();
      std::size_t other = random() % pieces.size();
      // A word for a word usually still parses, and so reaches the checker.
      auto const is_word = [&](std::size_t index) {
        return std::isalnum(static_cast<unsigned char>(pieces[index][0])) != 0;
      };
      for (int tries = 0; tries < 8 && is_word(other) != is_word(at); ++tries) other = random() % pieces.size();
      pieces[at] = random() % 5 == 0 ? " " : pieces[other];
    }
    std::string text;
    for (std::string const& piece : pieces) text += piece;
    INFO("seed ", seed, ":\n", text);
    compiled(text);
  }
}
