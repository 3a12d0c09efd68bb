#include "init.hpp"

#include <sys/stat.h>

#include <cerrno>

#include "failure.hpp"
#include "files.hpp"
#include "workspace.hpp"

namespace tempest::driver {
namespace {

constexpr std::string_view first_source = R"(
Indented blocks are code, and the rest is prose.

greet makes a greeting for `name`.

    export let greet(name: String): String {
      "Hello, ${name}!"
    }

`tempest run` runs the top level.

    console.log(greet("world"));

`tempest test` runs the tests.

    test("greets by name") {
      assert(greet("Ada") == "Hello, Ada!");
    }
)";

/// `My Cool_Lib` and `myCoolLib` give `my-cool-lib`.
std::string dashed(std::string_view folder_name) {
  std::string name;
  bool after_lower = false;
  for (char const letter : folder_name) {
    bool const upper = letter >= 'A' && letter <= 'Z';
    bool const lower = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (!lower && (!upper || after_lower) && !name.empty() && name.back() != '-') name += '-';
    if (upper || lower) name += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
    after_lower = lower;
  }
  if (name.ends_with('-')) name.pop_back();
  if (name.empty()) return "library";
  // Some targets need a leading letter, two names are built in, and the source must not be taken for the config.
  bool const unusable = name.front() <= '9' || name == "std" || name == "temper-core" || name == "config";
  return unusable ? "lib-" + name : name;
}

}  // namespace

void start_library(options const& chosen, logger& log) {
  std::string const sources = join(chosen.output, "src"), config = join(chosen.output, config_name);
  auto const refuse = [](std::string const& path) { throw failure(path + " already exists; nothing was written"); };
  if (exists(config)) refuse(config);
  make_folders(chosen.output);
  if (::mkdir(sources.c_str(), 0777) != 0) {
    if (errno == EEXIST) refuse(sources);
    fail_to("create", sources);
  }

  std::string const name = dashed(name_of(real_path(chosen.output)));
  auto const create = [&](std::string_view file, std::string_view body) {
    write_file(join(sources, file), "# " + name + '\n' + std::string(body));
    log.note("wrote " + join(sources, file));
  };
  create(config_name, "\n    export let name = \"" + name + "\";\n    export let version = \"0.1.0\";\n");
  create(name + ".temper.md", first_source);
}

}  // namespace tempest::driver
