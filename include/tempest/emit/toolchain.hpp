// How a back end says, as data, which commands run or test its output. The driver finds the tools and runs them.
//
//     tooling::plan plan;
//     plan.tools = {{.id = "python", .setting = "TEMPEST_PYTHON", .programs = {"python3"}, .install = "Python 3.11"}};
//     plan.main = {.command = {tooling::found("python"), "-m", request.target().entry},
//                  .environment = {{"PYTHONPATH", tooling::output() / request.target().folder}},
//                  .limit_memory = true};
//
// No shell sees a command, and text is never searched for placeholders, so a user's names need no quoting.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tempest::tooling {

/// One generated package, as its translation describes it.
struct package {
  /// The library's name. The runtime is `temper-core`.
  std::string name{};
  /// Relative to the back end's output folder.
  std::string folder{};
  /// Whatever the back end needs to start the package: a main class, a module or a crate name.
  std::string entry{};
  /// Likewise, to start its tests.
  std::string test_entry{};
  /// The names of the packages that it imports directly, the runtime and test-only imports included.
  std::vector<std::string> imports{};
  /// Third-party packages, as its config spells them.
  std::vector<std::string> dependencies{};
  std::string chosen_name{};  ///< Of the runtime: what the author has named it on this target, if anything.
};

enum class action : std::uint8_t { run, test };

/// What the driver wants done to one library, whose files are already written.
struct request {
  tooling::action action = action::run;
  /// The library and all that it imports, each after its imports.
  std::vector<package> packages{};
  /// Every file of the translation, relative to the back end's output folder, sorted.
  std::vector<std::string> files{};

  /// The library to run or test.
  package const& target() const { return packages.back(); }

  /// The files at any depth in `folder` whose names end in `suffix`.
  std::vector<std::string> files_in(std::string_view folder, std::string_view suffix) const {
    std::vector<std::string> matches;
    for (std::string const& path : files) {
      bool const inside = path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
      if (inside && path.ends_with(suffix)) matches.push_back(path);
    }
    return matches;
  }
};

/// Text, or an absolute path that only the driver knows.
struct piece {
  enum class kind : std::uint8_t { text, tool, output, scratch, kept, cached, inherited };
  piece::kind what = kind::text;
  /// The text itself, or the id of the tool or product, or the variable's name.
  std::string text{};
};

/// One word of a command, built with `+` and `/` from text and the functions below.
struct argument {
  std::vector<piece> pieces;
  /// Set by `each_file`: the first piece is a prefix and the rest name a folder.
  std::string each_suffix;

  argument() = default;
  argument(piece part) : pieces{std::move(part)} {}
  argument(std::string text) : argument(piece{piece::kind::text, std::move(text)}) {}
  argument(std::string_view text) : argument(std::string(text)) {}
  argument(char const* text) : argument(std::string(text)) {}

  friend argument operator+(argument left, argument const& right) {
    left.pieces.insert(left.pieces.end(), right.pieces.begin(), right.pieces.end());
    return left;
  }
  friend argument operator/(argument folder, argument const& name) { return std::move(folder) + "/" + name; }
};

/// The path of the plan's tool with this id.
inline argument found(std::string tool_id) { return piece{piece::kind::tool, std::move(tool_id)}; }

/// The back end's output folder, such as `temper.out/py`.
inline argument output() { return piece{piece::kind::output}; }

/// A folder that starts empty and is removed afterwards: the place for executables, classes and reports.
inline argument scratch() { return piece{piece::kind::scratch}; }

/// A folder that lasts as long as the output does, for a tool that knows what is stale, as Cargo's `target`.
inline argument kept() { return piece{piece::kind::kept}; }

/// The folder of the plan's cached product with this id.
inline argument cached(std::string product_id) { return piece{piece::kind::cached, std::move(product_id)}; }

/// The value of one of the driver's environment variables, or nothing.
inline argument inherited(std::string variable) { return piece{piece::kind::inherited, std::move(variable)}; }

/// One argument, `prefix` and then the path, for each file directly in `folder` that ends in `suffix`, sorted.
inline argument each_file(std::string prefix, argument const& folder, std::string suffix) {
  argument all = argument(std::move(prefix)) + folder;
  all.each_suffix = std::move(suffix);
  return all;
}

/// A program, file or folder that must be installed. The driver tries `setting`, then `programs`, then `paths`.
struct tool {
  std::string id{};
  /// The environment variable by which a user names it, such as `TEMPEST_CXX`.
  std::string setting{};
  /// Names to look for on the PATH, best first.
  std::vector<std::string> programs{};
  /// Places to look, best first. `*` matches within one segment, and the highest version among the matches wins.
  std::vector<std::string> paths{};
  /// An earlier tool's id. `paths` are then relative to the folder that really holds it, past any symbolic link:
  /// `sdk/*/Roslyn/bincore/csc.dll` beside `dotnet`.
  std::string beside{};
  /// Finishes the sentence "install ...", such as `a JDK, 17 or later (Debian: default-jdk-headless)`.
  std::string install{};
};

/// A file that the driver writes before a step, such as a `runtimeconfig.json`. It belongs in `scratch`, `kept` or
/// the step's own product.
struct input_file {
  argument path{};
  std::string text{};
};

/// One child process. Unless it is the `main` of a `run`, its output is shown only if it fails.
struct step {
  /// The program, usually `found(id)`, and its arguments.
  std::vector<argument> command{};
  /// Added to the driver's own environment.
  std::vector<std::pair<std::string, argument>> environment{};
  /// The working folder. Left empty, it is `output()`, or the product's folder in a product's step.
  argument folder{};
  std::vector<input_file> inputs{};
  /// Whether TEMPEST_MEMORY_LIMIT caps its address space. The JVM, .NET and V8 reserve too much for that.
  bool limit_memory = false;
  /// What the progress line says, such as `compiling`.
  std::string label{};
};

/// Something built once and reused by every project on the machine, such as a compiled runtime.
///
/// Its folder is keyed by the text of `sources`, by its steps, and by the tools and products that they name. The driver
/// copies `sources` there, at the same relative paths, and runs the steps. These may name the product's own folder and
/// earlier products, but not `output`, `scratch` or `kept`. The folder never moves, and later steps only read it.
struct product {
  std::string id{};
  /// Files or folders of the translation, relative to the back end's output folder.
  std::vector<std::string> sources{};
  std::vector<step> steps{};
};

enum class report_format : std::uint8_t {
  /// A JUnit XML file, or a folder of them. A `testcase` is the test whose id is `classname.name` or else `name`,
  /// less any final `()`. A `failure` or `error` gives its `message`, or else its text, and may give as its `place`
  /// the lines to show under that.
  junit_xml,
  /// What `cargo test`, or a program from `rustc --test`, prints. A test's id is its path there. Its message is its
  /// panic's, or what follows `Error: `.
  cargo_test,
};

/// The driver finds `tools`, builds the `products` that it lacks, then runs `steps` and `main`, stopping at a failure.
struct plan {
  std::vector<tool> tools{};
  std::vector<product> products{};
  /// Compile, link or fetch. No other build changes the output while these run.
  std::vector<step> steps{};
  /// The library's top level, which gets the driver's standard streams, or its tests.
  step main{};
  /// For tests. One that the report lacks counts as not run, which is a failure.
  report_format format = report_format::junit_xml;
  /// For `junit_xml`: where `main` writes the report, within `scratch()`.
  argument report{};
};

}  // namespace tempest::tooling
