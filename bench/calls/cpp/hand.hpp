// The library's functions, as a C++ programmer would write them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hand {

int32_t clamp(int32_t value, int32_t low, int32_t high);
std::string qualify(std::string const& scope, std::string const& name);
int32_t countAbove(std::vector<int32_t> const& values, int32_t limit);

}  // namespace hand
