// Making a native program: `compile`.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "job.hpp"
#include "tool_search.hpp"

namespace tempest::driver {
namespace {

/// The one that `-b` names, or else the first that can.
target const& native_target(options const& chosen, std::span<target const> known) {
  auto const found = std::find_if(known.begin(), known.end(), [&](target const& each) {
    return chosen.backends.empty() ? each.executable != nullptr : each.id == chosen.backends.front();
  });
  if (found == known.end()) throw failure("this tempest was built without a native back end", unavailable);
  if (found->executable == nullptr)
    throw failure('`' + std::string(found->id) + "` makes no native programs", bad_usage);
  return *found;
}

/// A slip of `-o` must not cost the user a source file.
void check_output(std::string const& program) {
  if (program.empty() || program.ends_with('/') || is_folder(program)) {
    throw failure("-o names the program, and `" + program + "` is a folder", bad_usage);
  }
  for (std::string_view const ending : {".temper", ".temper.md", ".tmpl", ".c", ".h"}) {
    if (program.ends_with(ending)) throw failure("-o names the program, and `" + program + "` is a source", bad_usage);
  }
}

std::vector<std::string> compiler_command(executable_sources const& sources, std::string const& program,
                                          std::span<std::string const> files) {
  std::vector<std::string> command{find_tools({sources.compiler}).at(sources.compiler.id), "-O2"};
  command.insert(command.end(), sources.flags.begin(), sources.flags.end());
  std::string const extra = setting("CFLAGS").value_or("");
  for (std::string_view const flag : split(extra, ' ')) {
    if (!flag.empty()) command.emplace_back(flag);
  }
  // A relative path could be taken for an option.
  for (std::string const& file : files) command.push_back(real_path(file));
  command.insert(command.end(), {"-o", real_path(program), "-lm", "-ldl"});
  return command;
}

}  // namespace

bool job::make_program() {
  target const& by = native_target(chosen_, known_);
  check_output(chosen_.output);
  if (!compile(false) || !ok_) return false;
  symbol const library = only_subject();
  store lowered = by.lower(*program_, {});
  show(lowered.problems);
  if (!ok_) return false;
  executable_sources const sources = by.executable(std::move(lowered), library);
  show(sources.problems);
  if (!ok_) return false;

  std::string const files[] = {chosen_.output + ".generated" + std::string(sources.extension),
                               chosen_.output + ".runtime.c"};
  write_file(files[0], sources.program);
  write_file(files[1], sources.support);
  child const compiler{.command = compiler_command(sources, chosen_.output, files),
                       .timeout_seconds = chosen_.timeout_seconds};
  log_.detail(fmt::format("running {}", fmt::join(compiler.command, " ")));
  child_result const result = run_child(compiler);
  if (!result.ok() || log_.verbose()) log_.tool_output(result.output);
  if (result.ok()) return true;
  std::string const outcome = result.timed_out ? timed_out_after(chosen_.timeout_seconds.value_or(0)) : "failed";
  throw failure(fmt::format("`{}` {} on {}", name_of(compiler.command.front()), outcome, files[0]));
}

}  // namespace tempest::driver
