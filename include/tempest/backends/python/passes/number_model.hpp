// Python's integers have no bounds, and its shifts take any count.
#pragma once

#include <tempest/passes/optimise/unchecked/number_model.hpp>

namespace tempest::python {

inline constexpr number_model numbers{
    .overflow_of = [](op id, bool /*has_fixed_count*/) { return is_modular(id) ? overflow::widens : overflow::wraps; },
    .needs_masked_count = [](op /*id*/) { return true; },
};

}  // namespace tempest::python
