#include "targets.hpp"

#include <tempest/backends/cpp/backend.hpp>
#include <tempest/backends/csharp/backend.hpp>
#include <tempest/backends/java/backend.hpp>
#include <tempest/backends/js/backend.hpp>
#include <tempest/backends/lua/backend.hpp>
#include <tempest/backends/python/backend.hpp>
#include <tempest/backends/rust/backend.hpp>

using namespace tempest;

template <class... Backends>
std::vector<target> targets_of() {
  return {{Backends::profile::rules.id, translate<Backends, core>}...};
}

std::vector<target> all_targets() {
  return targets_of<cpp::backend, csharp::backend, java::backend, js::backend, lua::backend, python::backend,
                    rust::backend>();
}
