// What the TypeScript translator accepts.
#pragma once

#include <tempest/backends/js/passes/angle_brackets.hpp>
#include <tempest/backends/js/profile.hpp>

namespace tempest::typescript {

struct profile : with<js::common_profile<js::flavour::typescript>,
                      run_after<js::type_hints<js::flavour::typescript>, js::angle_brackets>> {
  static constexpr target_rules rules{
      .id = "ts", .host_extensions = ".ts .js", .naming = js::naming, .lookalikes = js::lookalikes, .own = js::own};
};

}  // namespace tempest::typescript
