#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>
#include <thread>

#include "files.hpp"

namespace tempest::driver {
namespace {

struct pipe_ends {
  descriptor read, write;

  pipe_ends() {
    std::array<int, 2> ends = {};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("create", "a pipe");
    read = descriptor(ends[0]);
    write = descriptor(ends[1]);
  }
};

int wait_for(pid_t process) {
  int status = 0;
  while (::waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

/// A process group whose leader only waits on a pipe from us, and kills the group when that closes. The kernel closes
/// it however we die, so this holds under SIGKILL and reaches grandchildren.
class process_group {
 public:
  process_group() : leader_(::fork()) {
    if (leader_ < 0) fail_to("start", "a process");
    if (leader_ == 0) lead();
    ::setpgid(leader_, leader_);
  }
  process_group(process_group const&) = delete;
  process_group& operator=(process_group const&) = delete;
  ~process_group() {
    kill();
    wait_for(leader_);
  }

  pid_t id() const { return leader_; }
  void kill() const { ::kill(-leader_, SIGKILL); }

 private:
  [[noreturn]] void lead() const {
    sigset_t all;
    ::sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, nullptr);
    if (::setpgid(0, 0) != 0) ::_exit(1);
    ::dup2(lifeline_.read.get(), STDIN_FILENO);
    ::closefrom(STDIN_FILENO + 1);
    char byte = 0;
    while (::read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) {
    }
    ::kill(0, SIGKILL);
    ::_exit(1);
  }

  pipe_ends lifeline_;
  pid_t leader_;
};

std::vector<std::string> environment_of(child const& wanted) {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) variables.emplace_back(*entry);
  for (auto const& [name, value] : wanted.environment) {
    std::string const prefix = name + '=';
    std::erase_if(variables, [&](std::string const& variable) { return variable.starts_with(prefix); });
    variables.push_back(prefix + value);
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::transform(texts.begin(), texts.end(), pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

bool limit_memory(std::uint64_t mebibytes) {
  rlimit limit = {};
  if (::getrlimit(RLIMIT_AS, &limit) != 0) return false;
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, mebibytes << 20U);
  return ::setrlimit(RLIMIT_AS, &limit) == 0;
}

pid_t start(child const& wanted, pid_t group, int input, descriptor const& output) {
  // Between fork and exec only system calls are safe, so everything is made ready first.
  std::vector<std::string> command = wanted.command, environment = environment_of(wanted);
  std::vector<char*> const arguments = pointers_to(command), variables = pointers_to(environment);
  descriptor const nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  pipe_ends report;
  pid_t const process = ::fork();
  if (process < 0) fail_to("start", command.front());
  if (process == 0) {
    // Outside the terminal's foreground group, a write would otherwise stop it under `stty tostop`.
    std::signal(SIGTTOU, SIG_IGN);
    std::signal(SIGXFSZ, SIG_DFL);
    bool const ready =
        ::setpgid(0, group) == 0 && ::dup2(wanted.capture ? nothing.get() : input, STDIN_FILENO) >= 0 &&
        (!wanted.capture || (::dup2(output.get(), STDOUT_FILENO) >= 0 && ::dup2(output.get(), STDERR_FILENO) >= 0)) &&
        (wanted.folder.empty() || ::chdir(wanted.folder.c_str()) == 0) &&
        (!wanted.memory_mebibytes || limit_memory(*wanted.memory_mebibytes));
    if (ready) ::execve(arguments.front(), arguments.data(), variables.data());
    char const reason = static_cast<char>(errno);
    write_all(report.write.get(), {&reason, 1});
    ::_exit(1);
  }
  report.write.close();
  unsigned char reason = 0;
  if (::read(report.read.get(), &reason, 1) == 1) {
    wait_for(process);
    errno = reason;
    fail_to("start", command.front());
  }
  return process;
}

/// Our standard input, for a child. Only the foreground group may read a terminal, so we pass on what is typed there.
class shared_input {
 public:
  explicit shared_input(bool is_wanted) : is_relayed_(is_wanted && ::isatty(STDIN_FILENO) != 0) {
    ::fcntl(relay_.write.get(), F_SETFL, O_NONBLOCK);
  }

  int for_child() const { return is_relayed_ ? relay_.read.get() : STDIN_FILENO; }

  /// What to poll for input, or -1.
  int watched() const {
    return is_relayed_ && relay_.write && ::tcgetpgrp(STDIN_FILENO) == ::getpgrp() ? STDIN_FILENO : -1;
  }

  void pass_on() {
    std::array<char, 4096> line;
    ssize_t const count = ::read(STDIN_FILENO, line.data(), line.size());
    if (count <= 0 || ::write(relay_.write.get(), line.data(), static_cast<std::size_t>(count)) != count)
      relay_.write.close();
  }

 private:
  bool is_relayed_;
  pipe_ends relay_;
};

/// Keeps the start and the end of a stream of any length.
class collector {
 public:
  /// Takes what the pipe holds now. False if there was nothing.
  bool read_from(descriptor const& source) {
    std::array<char, 65536> buffer;
    ssize_t const count = ::read(source.get(), buffer.data(), buffer.size());
    if (count <= 0) return false;
    text_.append(buffer.data(), static_cast<std::size_t>(count));
    if (text_.size() > 3 * kept) text_.replace(kept, text_.size() - 2 * kept, "\n[...]\n");
    return true;
  }

  std::string take() { return std::move(text_); }

 private:
  static constexpr std::size_t kept = std::size_t{16} << 20U;
  std::string text_;
};

}  // namespace

std::string timed_out_after(double seconds) {
  std::array<char, 400> digits;
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), seconds, std::chars_format::fixed).ptr;
  return "timed out after " + std::string(digits.data(), end) + " s";
}

child_result run_child(child const& wanted) {
  process_group const group;
  // We keep the write end too, so that the read end wakes us only for text.
  pipe_ends const output, exited;
  ::fcntl(output.read.get(), F_SETFL, O_NONBLOCK);
  shared_input input(!wanted.capture);
  pid_t const process = start(wanted, group.id(), input.for_child(), output.write);

  int status = 0;
  std::jthread waiter([&](std::stop_token const& stop) {
    std::stop_callback const abandon(stop, [&] { group.kill(); });
    status = wait_for(process);
    write_all(exited.write.get(), "!");
  });

  child_result result;
  collector collected;
  auto const began = std::chrono::steady_clock::now();
  for (int ticks = 0;;) {
    double const elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    double pause = 1;
    if (wanted.timeout_seconds && !result.timed_out) {
      pause = std::clamp(*wanted.timeout_seconds - elapsed, 0.0, pause);
      result.timed_out = elapsed >= *wanted.timeout_seconds;
      if (result.timed_out) {
        group.kill();
        ::kill(process, SIGKILL);  // It may have left the group.
      }
    }
    if (wanted.tick && elapsed >= ticks + 1) wanted.tick(ticks = static_cast<int>(elapsed));
    std::array<pollfd, 3> watched = {
        {{exited.read.get(), POLLIN, 0}, {output.read.get(), POLLIN, 0}, {input.watched(), POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), static_cast<int>(pause * 1000) + 1);
    if (watched[0].revents != 0) break;
    if (watched[1].revents != 0) collected.read_from(output.read);
    if (watched[2].revents != 0) input.pass_on();
  }
  waiter.join();
  group.kill();
  // A pipe holds at most 1 MiB; the bound is for a writer that has left the group.
  for (int reads = 0; reads < 16 && collected.read_from(output.read); ++reads) {
  }

  result.output = collected.take();
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return result;
}

}  // namespace tempest::driver
