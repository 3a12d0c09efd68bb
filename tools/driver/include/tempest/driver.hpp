// The `tempest` command as a library, for a program that adds back ends of its own. Link with `tempest-driver`.
//
//     int main(int count, char** arguments) {
//       std::vector<tempest::driver::target> targets = tempest::driver::stock_targets();
//       targets.push_back(tempest::driver::target_of<my_back_end>());
//       return tempest::driver::main(count, arguments, targets);
//     }
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/emit/backend.hpp>
#include <tempest/emit/executable.hpp>

namespace tempest::driver {

/// A back end, without its types.
struct target {
  /// What `-b` takes, and the name of its output folder.
  std::string_view id;
  std::span<std::string_view const> passes;
  store (*lower)(program<functional> const& source, pass_observer const& observe) = nullptr;
  translation (*translate)(store lowered, translate_options const& options) = nullptr;
  /// Null if it cannot run or test its output.
  tooling::plan (*toolchain)(tooling::request const& request) = nullptr;
  /// A file beside Temper sources that ends in one of these, which have blanks between, is read as host code.
  std::string_view host_extensions;
  /// Whether `build` without `-b` includes it.
  bool by_default = true;
  /// Whether its output depends on nothing but the program and the options, so that `run` and `test` may keep it.
  bool is_pure = false;
  /// Null if it cannot make a native program of a library.
  executable_sources (*executable)(store lowered, symbol library) = nullptr;
  /// What stands in for it under `--c-style flat`, if anything does.
  target (*flat)() = nullptr;
};

template <back_end Backend>
target target_of() {
  using profile = typename Backend::profile;
  target made;
  made.id = profile::rules.id;
  made.passes = Backend::passes::tags;
  made.lower = [](program<functional> const& source, pass_observer const& observe) {
    return lower_to<profile, typename Backend::passes>(source, observe).release();
  };
  made.translate = [](store lowered, translate_options const& options) {
    return Backend::translate(program<profile>::adopt(std::move(lowered)), options);
  };
  if constexpr (runnable_back_end<Backend>) {
    made.toolchain = [](tooling::request const& request) { return Backend::toolchain(request); };
  }
  if constexpr (requires { Backend::executable; }) {
    made.executable = [](store lowered, symbol library) {
      return Backend::executable(program<profile>::adopt(std::move(lowered)), library);
    };
  }
  if constexpr (requires { typename Backend::flat; }) made.flat = target_of<typename Backend::flat>;
  made.host_extensions = profile::rules.host_extensions;
  if constexpr (requires { Backend::by_default; }) made.by_default = Backend::by_default;
  return made;
}

/// The back ends that this library was built with.
std::vector<target> stock_targets();

/// Does what the command line says, and gives the exit code. Of two targets with one id, the later counts.
int main(int count, char const* const* arguments, std::span<target const> targets);

}  // namespace tempest::driver
