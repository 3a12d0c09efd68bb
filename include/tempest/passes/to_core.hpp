// The pipeline from the dialect `functional` to `core`.
#pragma once

#include <tempest/passes/lower/currying.hpp>
#include <tempest/passes/lower/matches.hpp>
#include <tempest/passes/lower/tail_calls.hpp>
#include <tempest/pipeline/pipeline.hpp>

namespace tempest {

using to_core = pipeline<currying, tail_calls, matches>;

}  // namespace tempest
