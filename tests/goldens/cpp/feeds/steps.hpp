#pragma once

#include <temper-core/core.hpp>

namespace feeds {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_steps();

/** The numbers from `first` down to 1. */
std::shared_ptr<core::SafeGenerator<int32_t>> countdown(int32_t first);

namespace steps {
using ::feeds::countdown;
}  // namespace steps

}  // namespace feeds
