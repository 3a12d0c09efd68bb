// Reads the command line. The only unit that includes CLI11.
#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include <tempest/support/utf8.hpp>

#include "files.hpp"
#include "options.hpp"

namespace tempest::driver {
namespace {

struct command_row {
  command which;
  char const* name;
  char const* summary;
};

constexpr std::array<command_row, 10> commands = {{
    {command::build, "build", "Translate libraries into packages (default: every target)"},
    {command::compile, "compile", "Make a native program with the system's compiler (default: through C)"},
    {command::run, "run", "Run a library's top level (default: on the interpreter)"},
    {command::test, "test", "Run libraries' tests (default: on the interpreter)"},
    {command::check, "check", "Report errors, and write nothing"},
    {command::watch, "watch", "Build, or with -t test, whenever a source changes"},
    {command::init, "init", "Start a library"},
    {command::ir, "ir", "Print the IR as text"},
    {command::pipelines, "pipelines", "List each target's passes"},
    {command::version, "version", "Print the version"},
}};

constexpr char const* footer =
    "Examples:\n"
    "  tempest run hello.temper        run one file on the interpreter\n"
    "  tempest build -b py -b rust     write temper.out/py and temper.out/rust\n"
    "  tempest test -b js              run the tests on Node\n"
    "  tempest help build              list a command's options";

/// A positive number, in which `_` and `,` may group digits, or `none`.
template <class Number>
std::optional<Number> parse_limit(std::string const& name, std::string const& text, Number largest) {
  if (text == "none") return std::nullopt;
  std::string digits = text;
  std::erase_if(digits, [](char letter) { return letter == '_' || letter == ','; });
  Number value = 0;
  char const* const end = digits.data() + digits.size();
  auto const [stop, problem] = std::from_chars(digits.data(), end, value);
  if (problem == std::errc() && stop == end && value > 0 && value <= largest) return value;
  throw CLI::ValidationError(name, "expected a positive number or `none`, not `" + text + '`');
}

class parser {
 public:
  explicit parser(std::span<std::string_view const> backend_ids) : backend_ids_(backend_ids) {}

  std::variant<options, exit_code> parse(std::vector<std::string> words) {
    chosen_.words = words;
    respell(words);
    app_.footer(footer);
    app_.require_subcommand(1);
    // Declaring options is most of the cost of a start, so only a command that is named gets them.
    for (command_row const& row : commands) {
      CLI::App& sub = *app_.add_subcommand(row.name, row.summary);
      sub.callback([this, &row] { chosen_.command = row.which; });
      if (std::find(words.begin(), words.end(), row.name) != words.end()) declare(sub, row.which);
    }
    try {
      if (!words.empty()) check_command(words.front());
      take_program_arguments(words);
      std::reverse(words.begin(), words.end());
      app_.parse(words);
      finish();
    } catch (CLI::ParseError const& problem) {
      return app_.exit(problem) == 0 ? success : bad_usage;
    }
    return chosen_;
  }

 private:
  /// Rewrites the spellings that CLI11 cannot declare.
  static void respell(std::vector<std::string>& words) {
    std::replace(words.begin(), std::find(words.begin(), words.end(), "--"), std::string("-ign"),
                 std::string("--ignorefile"));
    if (words.empty()) return;
    if (words.front() == "--version") words.front() = "version";
    if (words.front() == "help") {
      words.erase(words.begin());
      words.emplace_back("--help");
    }
  }

  void take_program_arguments(std::vector<std::string>& words) {
    auto const divider = std::find(words.begin(), words.end(), "--");
    if (divider == words.end() || words.front() != "run") return;
    chosen_.program_arguments.assign(divider + 1, words.end());
    words.erase(divider, words.end());
    auto const is_text = [](std::string const& each) { return utf8::find_invalid(each) == std::string_view::npos; };
    if (!std::ranges::all_of(chosen_.program_arguments, is_text))
      throw CLI::ValidationError("a program's arguments must be UTF-8");
  }

  static void check_command(std::string const& first) {
    auto const is_named = [&](command_row const& row) { return first == row.name; };
    if (first.starts_with('-') || std::any_of(commands.begin(), commands.end(), is_named)) return;
    throw CLI::ValidationError('`' + first + "` is not a command");
  }

  void declare(CLI::App& sub, command which) {
    using enum command;
    auto const among = [which](std::initializer_list<command> some) {
      return std::find(some.begin(), some.end(), which) != some.end();
    };
    if (which == version) return;
    if (which != init) declare_backends(sub, among({run, test, watch}));
    if (!among({init, pipelines})) declare_input(sub);
    if (among({build, run, test, watch, init})) {
      char const* const meaning = which == init ? "The library's folder (default: this one)"
                                                : "Where to write (default: temper.out in the work root)";
      sub.add_option("-o,--output-directory", chosen_.output, meaning)->type_name("DIR");
    }
    if (which == compile)
      sub.add_option("-o,--output", chosen_.output, "The program")->required()->type_name("PROGRAM");
    if (which != init) {
      sub.add_option("--c-style", c_style_, "flat is three-address code with goto (default: structured)")
          ->check(CLI::IsMember({"structured", "flat"}));
    }
    if (among({build, run, test, watch, check})) {
      sub.add_flag("--bundle-runtime", chosen_.bundle_runtime, "Put the runtime and std inside the packages");
    }
    if (among({build, watch})) {
      sub.add_flag("--allow-errors", chosen_.allow_errors, "Write code that has errors, to fail where it is broken");
    }
    if (!among({init, pipelines})) {
      sub.add_flag("--no-optimise,--no-optimize", chosen_.no_optimise, "Leave out what only makes the output faster");
    }
    if (among({run, test, watch})) {
      sub.add_option("--fuel", fuel_, "Interpreter steps for each test (default: 10 billion) or run (default: none)")
          ->type_name("N|none");
    }
    if (among({compile, run, test, watch})) {
      sub.add_option("--timeout", timeout_, "Seconds for each child process (default: TEMPEST_TIMEOUT, or 600)")
          ->type_name("S|none");
    }
    if (which == build) {
      sub.add_option("--depfile", chosen_.depfile, "List the inputs as a Makefile rule")->type_name("FILE");
      sub.add_option("--stamp", chosen_.stamp, "Touch this on success, and make it that rule's target")
          ->type_name("FILE");
    }
    if (among({test, watch})) {
      sub.add_option("--filter", chosen_.test_filter, "Only the tests whose names hold this text")->type_name("TEXT");
      sub.add_option("--junit", chosen_.junit_file, "Also write the results as JUnit XML")->type_name("FILE");
    }
    if (which == run) sub.footer("The words after -- are the program's arguments.");
    if (which == watch) sub.add_flag("-t,--test", chosen_.retest, "Test, as `tempest test` does");
    if (which == ir) sub.add_option("--after", chosen_.after_pass, "Stop after this pass")->type_name("PASS");
    if (which != pipelines) {
      sub.add_flag("-v,--verbose", chosen_.verbose, "Also show hints, files written, commands and passing tests");
      sub.add_option("--logformat", format_, "json is one object a line, on standard error")
          ->check(CLI::IsMember({"text", "json"}));
    }
  }

  void declare_backends(CLI::App& sub, bool with_interpreter) {
    std::vector<std::string> ids(backend_ids_.begin(), backend_ids_.end());
    if (with_interpreter) ids.emplace_back(interpreter_id);
    sub.add_option("-b,--backend", backends_, "A target; may be repeated")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check(CLI::IsMember(ids));
  }

  void declare_input(CLI::App& sub) {
    sub.add_option("input", chosen_.input, "One .temper, .temper.md or .tmpl file, or a folder to search from")
        ->type_name("PATH");
    sub.add_option("-w,--workroot", chosen_.work_root, "The folder that holds the libraries")->type_name("DIR");
    sub.add_option("--library", chosen_.libraries, "Only this library, with what it imports")
        ->allow_extra_args(false)
        ->type_name("NAME");
    sub.add_option("--ignorefile", chosen_.ignore_file, "One more ignore file (also -ign)")->type_name("FILE");
    sub.add_option("--std", chosen_.std_folder, "Use this folder in place of the built-in std")->type_name("DIR");
    sub.add_flag("--no-connected", chosen_.no_connected, "Use @connected declarations' Temper bodies, not host code");
  }

  void finish() {
    constexpr std::uint64_t most = std::uint64_t{1} << 63U, most_mebibytes = std::uint64_t{1} << 40U;
    constexpr double most_seconds = 1e9;
    for (std::string const& id : backends_) {
      if (std::count(chosen_.backends.begin(), chosen_.backends.end(), id) == 0) chosen_.backends.push_back(id);
    }
    chosen_.flat_c = c_style_ == "flat";
    chosen_.json = format_ == "json";
    chosen_.fuel =
        parse_limit("--fuel", fuel_.value_or(chosen_.command == command::run ? "none" : "10000000000"), most);
    std::optional<std::string> const timeout = timeout_ ? timeout_ : setting("TEMPEST_TIMEOUT");
    chosen_.timeout_given = timeout.has_value();
    chosen_.timeout_seconds =
        parse_limit(timeout_ ? "--timeout" : "TEMPEST_TIMEOUT", timeout.value_or("600"), most_seconds);
    std::string const memory = "TEMPEST_MEMORY_LIMIT";
    chosen_.memory_mebibytes = parse_limit(memory, setting(memory).value_or("4096"), most_mebibytes);

    bool const makes_one = chosen_.command == command::run || chosen_.command == command::compile;
    bool const takes_one = makes_one || chosen_.command == command::ir;
    if (takes_one && chosen_.backends.size() > 1) throw CLI::ValidationError("--backend", "this command takes one");
    if (makes_one && chosen_.libraries.size() > 1) {
      throw CLI::ValidationError("--library", "this command takes one");
    }
    if (chosen_.command == command::watch && !chosen_.retest &&
        std::count(backends_.begin(), backends_.end(), interpreter_id) != 0) {
      throw CLI::ValidationError("--backend", "the interpreter builds nothing; add -t to test on it");
    }
  }

  std::span<std::string_view const> backend_ids_;
  CLI::App app_{"Translates Temper libraries into packages in other languages.", "tempest"};
  options chosen_;
  std::vector<std::string> backends_;
  std::string format_, c_style_;
  std::optional<std::string> fuel_, timeout_;
};

}  // namespace

std::string_view name_of(command which) {
  return std::find_if(commands.begin(), commands.end(), [&](command_row const& row) { return row.which == which; })
      ->name;
}

std::variant<options, exit_code> parse_command_line(int count, char const* const* arguments,
                                                    std::span<std::string_view const> backend_ids) {
  return parser(backend_ids).parse({arguments + std::min(count, 1), arguments + count});
}

}  // namespace tempest::driver
