#include "log.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include <tempest/support/diagnostics.hpp>

#include "files.hpp"
#include "json.hpp"

namespace tempest::driver {
namespace {

constexpr std::string_view red = "\x1b[1;31m", green = "\x1b[1;32m", yellow = "\x1b[1;33m", cyan = "\x1b[1;36m";
constexpr std::string_view plain = "\x1b[0m", clear_line = "\r\x1b[K";

bool is_terminal(int stream) { return ::isatty(stream) == 1 && setting("TERM").value_or("dumb") != "dumb"; }

std::string painted(int stream, std::string_view colour, std::string_view text) {
  if (colour.empty() || !is_terminal(stream) || setting("NO_COLOR")) return std::string(text);
  return std::string(colour).append(text).append(plain);
}

/// Counts UTF-16 units up to an offset, going on from the last answer, since diagnostics come mostly in order.
class unit_counter {
 public:
  std::size_t before(std::string_view text, std::size_t offset) {
    if (text.data() != text_) *this = {};
    text_ = text.data();
    offset = std::min(offset, text.size());
    for (; offset_ < offset; ++offset_) units_ += units_of(text[offset_]);
    for (; offset_ > offset; --offset_) units_ -= units_of(text[offset_ - 1]);
    return units_;
  }

 private:
  static std::size_t units_of(char byte) {
    if (utf8::is_continuation(byte)) return 0;
    return static_cast<unsigned char>(byte) >= 0xF0 ? 2 : 1;
  }

  char const* text_ = nullptr;
  std::size_t offset_ = 0, units_ = 0;
};

/// The way to a source from the current folder. A built-in source is not on the disk, and keeps its name.
std::string shown_path(std::string_view path, std::string const& source_root) {
  std::string const full = join(source_root, path);
  return source_root.empty() || !exists(full) ? std::string(path) : relative_path(real_path(full), real_path("."));
}

}  // namespace

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) fail_to("write", "to standard output");
}

logger::logger(options const& chosen) : verbose_(chosen.verbose), json_(chosen.json) {}

void logger::report(diagnostics const& problems, source_set const& sources, std::string const& source_root) {
  unit_counter units;
  std::string_view last_path;
  std::string path;
  for (diagnostic const& problem : problems) {
    if (problem.level == severity::hint && !verbose_) continue;
    std::string text = render(problem, sources);
    if (!shown_.insert(text).second) continue;
    place const at = sources.locate(problem.where.begin);
    if (at.path != last_path) path = at.line == 0 ? "" : shown_path(at.path, source_root);
    last_path = at.path;
    std::string_view const label = label_of(problem.level);
    if (json_) {
      log_record record{.level = problem.level == severity::hint ? "info" : label,
                        .kind = problem.code,
                        .message = problem.message,
                        .help = problem.help};
      if (at.line != 0) {
        record.where = {path, units.before(at.text, at.offset), units.before(at.text, at.offset + problem.where.length),
                        at.line, at.column};
      }
      text = json_line(record);
    } else {
      std::size_t const path_length = at.line == 0 ? 0 : at.path.size();
      auto const colour = problem.level == severity::error ? red : problem.level == severity::warning ? yellow : cyan;
      text.replace(text.find(label, path_length), label.size(), painted(STDERR_FILENO, colour, label));
      text.replace(0, path_length, path);
    }
    write_error_stream(text);
  }
}

void logger::error(std::string_view message) {
  write_error_stream(json_ ? json_line({.level = "error", .kind = "Failure", .message = message})
                           : painted(STDERR_FILENO, red, "error").append(": ").append(message).append("\n"));
}

void logger::note(std::string_view message) {
  write_error_stream(json_ ? json_line({.level = "info", .kind = "Note", .message = message})
                           : std::string(message) + '\n');
}

void logger::detail(std::string_view message) {
  if (verbose_) note(message);
}

void logger::tool_output(std::string_view text) {
  constexpr std::size_t half = 16384;
  while (text.ends_with('\n')) text.remove_suffix(1);
  if (text.empty()) return;
  std::string kept(text);
  if (!verbose_ && kept.size() > 2 * half) kept.replace(half, kept.size() - 2 * half, "\n[cut; -v shows it all]\n");
  write_error_stream(json_ ? json_line({.level = "info", .kind = "ToolOutput", .message = kept}) : kept + '\n');
}

void logger::test_result(std::string_view backend, std::string_view test, verdict result, std::string_view message,
                         std::string_view place) {
  if (result == verdict::passed && !verbose_) return;
  struct wording {
    std::string_view words, level, kind, colour;
  };
  wording const said = result == verdict::passed   ? wording{"Test passed", "info", "TestPassed", ""}
                       : result == verdict::failed ? wording{"Test failed", "error", "TestFailed", red}
                                                   : wording{"Test not run", "error", "TestNotRun", yellow};
  std::string line = std::string(said.words).append(" (").append(backend).append("): ").append(test);
  if (!message.empty()) line.append(" - ").append(message);
  if (!json_) return write_result(place.empty() ? line : line + '\n' + std::string(place), said.colour);
  write_error_stream(json_line(
      {.level = said.level, .kind = said.kind, .message = line, .values = {backend, test, message}, .help = place}));
}

void logger::summary(std::string_view backend, tally const& counts) {
  std::string line = backend.empty() ? std::string() : std::string(backend) + ": ";
  line += fmt::format("Tests passed: {} of {}", counts.passed, counts.total);
  if (counts.not_run != 0) line += fmt::format(" ({} not run)", counts.not_run);
  if (!json_) return write_result(line, counts.passed == counts.total ? green : red);
  log_record record{
      .level = "summary", .kind = "TestSummaryAllRun", .message = line, .values = {counts.passed, counts.total}};
  if (counts.not_run != 0) {
    record.kind = "TestSummarySomeNotRun";
    record.values.emplace_back(counts.not_run);
  }
  if (!backend.empty()) {
    record.kind = "BackendTestSummary";
    record.values = {backend, counts.passed, counts.total};
  }
  write_error_stream(json_line(record));
}

void logger::finish(command which, bool ok) {
  std::string task(name_of(which));
  task.front() = static_cast<char>(task.front() - 'a' + 'A');
  write_error_stream(json_ ? json_last_line(task, ok) : "");
  shown_.clear();
}

void logger::progress(std::string_view text) {
  if (text.empty()) return write_error_stream("");
  if (json_ || !is_terminal(STDERR_FILENO)) return;
  write_error_stream(text);
  showing_progress_ = true;
}

void logger::write_error_stream(std::string_view text) {
  if (std::exchange(showing_progress_, false)) write_all(STDERR_FILENO, clear_line);
  write_all(STDERR_FILENO, text);
}

void logger::write_result(std::string const& text, std::string_view colour) {
  progress("");
  print(painted(STDOUT_FILENO, colour, text) + '\n');
}

}  // namespace tempest::driver
