#include "plan_runner.hpp"

#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cache.hpp"
#include "failure.hpp"
#include "tool_search.hpp"

namespace tempest::driver {
namespace {

using piece_kind = tooling::piece::kind;

std::vector<std::string> files_in(std::string const& folder, std::string_view suffix) {
  std::vector<std::string> paths;
  for (folder_entry const& entry : list_folder(folder)) {
    if (entry.name.ends_with(suffix)) paths.push_back(join(folder, entry.name));
  }
  return paths;
}

/// Changes when the tool is replaced or upgraded.
std::string identity_of(std::string const& tool) {
  file_stamp const stamp = stamp_of(tool);
  return fmt::format("{} {} {} {}", tool, real_path(tool), stamp.size, stamp.seconds);
}

}  // namespace

plan_runner::plan_runner(tooling::plan plan, std::string_view backend, std::string_view package, output_folder& folder,
                         std::span<wanted_file const> files, options const& chosen, logger& log)
    : plan_(std::move(plan)),
      backend_(backend),
      package_(package),
      folder_(folder),
      files_(files),
      chosen_(chosen),
      log_(log),
      output_(real_path(folder.path())) {}

plan_runner::~plan_runner() {
  if (!scratch_.empty()) remove_tree(scratch_);
}

bool plan_runner::run(bool passes_status) {
  prepare();
  folder_.release();
  for (std::string const& each : chosen_.program_arguments) plan_.main.command.emplace_back(each);
  child_result const result = execute(plan_.main, output_, false);
  // A program that fails has said why, unless it was killed. A closed pipe is its reader's choice.
  if (result.timed_out || (result.signal != 0 && result.signal != SIGPIPE)) throw failure(describe(plan_.main, result));
  if (passes_status && result.status > failed) throw program_exit(result.status);
  return result.ok();
}

test_report plan_runner::test() {
  prepare();
  child_result result = execute(plan_.main, output_, true);
  test_report report{{}, result.ok() ? "" : describe(plan_.main, result), std::move(result.output)};
  try {
    report.cases = read_report(report.output);
  } catch (failure const& problem) {
    if (report.trouble.empty()) report.trouble = problem.what();
  }
  return report;
}

std::vector<test_case> plan_runner::read_report(std::string const& output) {
  if (plan_.format == tooling::report_format::cargo_test) return parse_cargo_test(output);
  std::string const report = resolve(plan_.report.pieces);
  if (!report.starts_with(scratch_)) throw std::logic_error("a test report outside `scratch` could be stale");
  if (!exists(report)) throw failure("the test runner wrote no report");
  std::vector<test_case> cases;
  for (std::string const& path : is_folder(report) ? files_in(report, ".xml") : std::vector{report}) {
    for (test_case& found : parse_junit(read_file(path))) cases.push_back(std::move(found));
  }
  return cases;
}

void plan_runner::prepare() {
  tools_ = find_tools(plan_.tools);
  make_scratch();
  for (tooling::product const& product : plan_.products) provide(product);
  for (tooling::step const& step : plan_.steps) require(step, output_);
}

/// A scratch folder is locked while in use, so one that is not was left by a run that was killed.
void plan_runner::make_scratch() {
  std::string const all = real_path(folder_.private_folder("scratch"));
  for (folder_entry const& entry : list_folder(all)) {
    std::string const path = join(all, entry.name);
    descriptor const other(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (entry.name.starts_with("run-") && other && try_lock(other)) remove_tree(path);
  }
  std::string path = join(all, "run-XXXXXX");
  if (::mkdtemp(path.data()) == nullptr) fail_to("create", path);
  scratch_ = path;
  scratch_lock_ = open_folder(scratch_);
  lock(scratch_lock_);
}

void plan_runner::provide(tooling::product const& product) {
  std::vector<wanted_file> sources;
  std::copy_if(files_.begin(), files_.end(), std::back_inserter(sources), [&](wanted_file const& file) {
    auto const holds = [&](std::string const& source) {
      return file.path == source || file.path.starts_with(source + '/');
    };
    return !file.link && std::any_of(product.sources.begin(), product.sources.end(), holds);
  });
  auto const build = [&](std::string const& folder) {
    products_[product.id] = folder;
    for (wanted_file const& file : sources) write_file(join(folder, file.path), file.text);
    for (tooling::step const& step : product.steps) require(step, folder);
  };
  std::string const key = key_of(product, sources);
  products_[product.id] = cached_folder(user_cache().value_or(scratch_), key, build);
}

std::string plan_runner::key_of(tooling::product const& product, std::span<wanted_file const> sources) const {
  std::string key;
  auto const add_argument = [&](tooling::argument const& argument) {
    add_field(key, "argument " + argument.each_suffix);
    for (tooling::piece const& piece : argument.pieces) {
      add_field(key, std::to_string(static_cast<int>(piece.what)) + piece.text);
      switch (piece.what) {
        case piece_kind::text: break;
        case piece_kind::tool: add_field(key, identity_of(tools_.at(piece.text))); break;
        case piece_kind::cached: add_field(key, piece.text == product.id ? "" : products_.at(piece.text)); break;
        case piece_kind::inherited: add_field(key, setting(piece.text).value_or("")); break;
        default: throw std::logic_error("the cached product `" + product.id + "` names a folder of one project");
      }
    }
  };
  for (tooling::step const& step : product.steps) {
    add_field(key, "step");
    for (tooling::argument const& word : step.command) add_argument(word);
    for (auto const& [name, value] : step.environment) add_argument("variable " + name + '=' + value);
    for (tooling::input_file const& file : step.inputs) add_argument("input" + file.path + file.text);
    add_argument("folder" + step.folder);
  }
  for (wanted_file const& file : sources) {
    add_field(key, file.path);
    add_field(key, file.text);
  }
  return key;
}

void plan_runner::require(tooling::step const& step, std::string const& default_folder) {
  child_result const result = execute(step, default_folder, true);
  if (!result.ok() || log_.verbose()) log_.tool_output(result.output);
  if (!result.ok()) throw failure(describe(step, result));
}

child_result plan_runner::execute(tooling::step const& step, std::string const& default_folder, bool capture) {
  child wanted{.folder = step.folder.pieces.empty() ? default_folder : resolve(step.folder.pieces),
               .timeout_seconds = chosen_.timeout_seconds,
               .memory_mebibytes = step.limit_memory ? chosen_.memory_mebibytes : std::nullopt,
               .capture = capture};
  for (tooling::argument const& word : step.command) {
    std::span<tooling::piece const> const pieces = word.pieces;
    if (word.each_suffix.empty()) {
      wanted.command.push_back(resolve(pieces));
      continue;
    }
    for (std::string const& path : files_in(resolve(pieces.subspan(1)), word.each_suffix)) {
      wanted.command.push_back(pieces.front().text + path);
    }
  }
  if (wanted.command.empty()) throw failure("this back end has no command for that", unavailable);
  for (auto const& [name, value] : step.environment) wanted.environment.emplace_back(name, resolve(value.pieces));
  for (tooling::input_file const& file : step.inputs) write_file(resolve(file.path.pieces), file.text);

  if (log_.verbose()) {
    std::string line = "running";
    for (auto const& [name, value] : wanted.environment) line += fmt::format(" {}={}", name, value);
    log_.detail(fmt::format("{} {} in {}", line, fmt::join(wanted.command, " "), wanted.folder));
  }
  std::string const label = step.label.empty() ? "running " + std::string(name_of(wanted.command.front())) : step.label;
  if (capture) {
    wanted.tick = [&](int seconds) { log_.progress(fmt::format("{}: {} ({} s)", backend_, label, seconds)); };
  }
  child_result result = run_child(wanted);
  log_.progress("");
  return result;
}

std::string plan_runner::describe(tooling::step const& step, child_result const& result) {
  std::string const program = '`' + std::string(name_of(resolve(step.command.front().pieces))) + "` ";
  if (result.timed_out) return program + timed_out_after(chosen_.timeout_seconds.value_or(0));
  if (result.signal != 0) return program + "was stopped by a signal (" + ::strsignal(result.signal) + ')';
  return fmt::format("{}failed with exit status {}", program, result.status);
}

std::string plan_runner::resolve(std::span<tooling::piece const> pieces) {
  std::string text;
  for (tooling::piece const& piece : pieces) {
    switch (piece.what) {
      case piece_kind::text: text += piece.text; break;
      case piece_kind::tool: text += tools_.at(piece.text); break;
      case piece_kind::output: text += output_; break;
      case piece_kind::scratch: text += scratch_; break;
      case piece_kind::kept: text += real_path(folder_.private_folder("kept/" + fingerprint(package_))); break;
      case piece_kind::cached: text += products_.at(piece.text); break;
      case piece_kind::inherited: text += setting(piece.text).value_or(""); break;
    }
  }
  return text;
}

}  // namespace tempest::driver
