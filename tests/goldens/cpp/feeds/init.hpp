#pragma once

#include <temper-core/core.hpp>
#include <feeds/later.hpp>
#include <feeds/steps.hpp>

namespace feeds {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_init();

/** A reading of the first number of a countdown. */
std::shared_ptr<core::Promise<std::shared_ptr<Reading>>> firstStep(int32_t from);

}  // namespace feeds
