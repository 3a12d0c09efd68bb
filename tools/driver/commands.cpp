// From a command line to an exit code.
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <new>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <tempest/driver.hpp>

#include "init.hpp"
#include "job.hpp"
#include "threads.hpp"
#include "version.hpp"

namespace tempest::driver {
namespace {

void prepare_process() {
  // A file-size limit then fails a write as a full disk does, and children can be waited for.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
#ifdef M_TOP_PAD
  // By default the heap grows and shrinks in small steps, each a system call.
  ::mallopt(M_TOP_PAD, 32 << 20);
  ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
#ifdef NDEBUG
  for (int const fault : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT}) {
    std::signal(fault, [](int /*fault*/) {
      write_all(STDERR_FILENO, "error: tempest crashed; this is a fault in tempest, not in your code\n");
      ::_exit(crashed);
    });
  }
#endif
}

void print_pipelines(options const& chosen, std::span<target const> known) {
  for (target const& each : known) {
    if (!chosen.backends.empty() && std::count(chosen.backends.begin(), chosen.backends.end(), each.id) == 0) continue;
    print(fmt::format("{}:{}{}\n", each.id, each.passes.empty() ? "" : " ", fmt::join(each.passes, " ")));
  }
}

bool perform(options const& chosen, std::span<target const> known, logger& log, std::vector<input>* inputs) {
  auto const load = [&] { return job(chosen, known, log, inputs); };
  switch (chosen.command) {
    case command::build: return load().build();
    case command::compile: return load().make_program();
    case command::run: return load().run();
    case command::test: return load().test();
    case command::check: return load().check();
    case command::ir: return load().print_ir();
    case command::watch: return chosen.retest ? load().test() : load().build();
    case command::init: start_library(chosen, log); break;
    case command::version: print(version_text() + '\n'); break;
    case command::pipelines: print_pipelines(chosen, known); break;
  }
  return true;
}

exit_code attempt(options const& chosen, std::span<target const> known, logger& log, std::vector<input>* inputs) {
  exit_code code = failed;
  try {
    if (perform(chosen, known, log, inputs)) code = success;
  } catch (program_exit const& ended) {
    code = static_cast<exit_code>(ended.status);
  } catch (failure const& problem) {
    log.error(problem.what());
    code = problem.code;
  } catch (std::bad_alloc const&) {
    log.error("out of memory");
  } catch (std::exception const& problem) {
    log.error(std::string("a fault in tempest, not in your code: ") + problem.what());
    code = crashed;
  }
  log.finish(chosen.command, code == success);
  return code;
}

/// Waits until an input differs from when it was read. A folder counts only if that changes which inputs there are,
/// so that our own output, or an editor's, starts no build.
void wait_for_change(options const& chosen, std::span<target const> known, logger& log, std::vector<input> inputs) {
  auto const changed = [](input const& read) { return stamp_of(read.path) != read.stamp; };
  auto const same = [](input const& before, input const& now) {
    return before.path == now.path && (before.stamp == now.stamp || is_folder(now.path));
  };
  for (;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    if (std::none_of(inputs.begin(), inputs.end(), changed)) continue;
    std::vector<input> now;
    try {
      job const reread(chosen, known, log, &now);
    } catch (failure const&) {  // NOLINT(bugprone-empty-catch): the build that follows reports it.
    }
    if (!std::equal(inputs.begin(), inputs.end(), now.begin(), now.end(), same)) return;
    inputs = std::move(now);
  }
}

exit_code watch(options const& chosen, std::span<target const> known, logger& log) {
  for (bool first = true;; first = false) {
    std::vector<input> inputs;
    exit_code const code = attempt(chosen, known, log, &inputs);
    if ((first && code == bad_usage) || inputs.empty()) return code;
    log.note(code == success ? "ok; watching for changes" : "failed; watching for changes");
    wait_for_change(chosen, known, log, std::move(inputs));
  }
}

}  // namespace

int main(int count, char const* const* arguments, std::span<target const> targets) {
  prepare_process();
  std::vector<target> known;
  for (target const& each : targets) {
    std::erase_if(known, [&](target const& earlier) { return earlier.id == each.id; });
    known.push_back(each);
  }
  std::vector<std::string_view> ids(known.size());
  std::transform(known.begin(), known.end(), ids.begin(), [](target const& each) { return each.id; });

  std::variant<options, exit_code> const parsed = parse_command_line(count, arguments, ids);
  if (auto const* const code = std::get_if<exit_code>(&parsed)) return *code;
  auto const& chosen = std::get<options>(parsed);
  for (target& each : known) {
    if (!chosen.flat_c || each.flat == nullptr) continue;
    target const structured = std::exchange(each, each.flat());
    each.is_pure = structured.is_pure;
  }
  logger log(chosen);
  exit_code code = crashed;
  with_large_stack([&] {
    std::vector<input> inputs;
    code = chosen.command == command::watch ? watch(chosen, known, log)
                                            : attempt(chosen, known, log, chosen.depfile.empty() ? nullptr : &inputs);
  });
  return code;
}

}  // namespace tempest::driver
