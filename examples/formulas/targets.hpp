// The back ends, in a unit of their own, so that a change to the compiler does not compile them again.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/emit/backend.hpp>

struct target {
  std::string_view id;
  tempest::translation (*translate)(tempest::program<> const&, tempest::translate_options const&);
};

std::vector<target> all_targets();
