// A `tempest` command that runs an embedder's own pipeline first, and lets each back end complete it.
#define TEMPEST_LINKS_FMT

#include <vector>

#include <tempest/backends/c/profile.hpp>
#include <tempest/backends/cpp/profile.hpp>
#include <tempest/backends/csharp/profile.hpp>
#include <tempest/backends/fsharp/profile.hpp>
#include <tempest/backends/go/profile.hpp>
#include <tempest/backends/java/profile.hpp>
#include <tempest/backends/js/profile.hpp>
#include <tempest/backends/llvm/profile.hpp>
#include <tempest/backends/lua/profile.hpp>
#include <tempest/backends/python/profile.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/backends/typescript/profile.hpp>
#include <tempest/driver.hpp>

#include <driver/shared_passes.hpp>

namespace {

using namespace tempest;

/// Lowers as `translate<Backend>(pipeline<errors, coroutines, naming>::run(source))` does.
template <class Profile>
void start_with_prefix(std::vector<driver::target>& targets) {
  for (driver::target& target : targets) {
    if (target.id != Profile::rules.id) continue;
    target.is_pure = false;
    target.lower = [](program<functional> const& source, pass_observer const& observe) {
      program<core> const input = to_core::run(source);
      return lower_to<Profile, pipeline_for<Profile>>(pipeline<errors, coroutines, naming>::run(input), observe)
          .release();
    };
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::vector<driver::target> targets = driver::stock_targets();
  start_with_prefix<c::profile>(targets);
  start_with_prefix<cpp::profile>(targets);
  start_with_prefix<csharp::profile>(targets);
  start_with_prefix<fsharp::profile>(targets);
  start_with_prefix<go::profile>(targets);
  start_with_prefix<java::profile>(targets);
  start_with_prefix<js::profile>(targets);
  start_with_prefix<llvm::profile>(targets);
  start_with_prefix<lua::profile>(targets);
  start_with_prefix<python::profile>(targets);
  start_with_prefix<rust::profile>(targets);
  start_with_prefix<typescript::profile>(targets);
  return driver::main(count, arguments, targets);
}
