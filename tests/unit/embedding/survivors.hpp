#pragma once

#include <tempest/ir/store.hpp>

namespace tempest::testing {

/// Checks that a damaged program that is still valid goes through the interpreter and one back end.
void check_survivor(store const& ir, word seed);

}  // namespace tempest::testing
