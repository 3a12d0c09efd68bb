// The packages of the C back end, with LLVM IR in place of their generated sources.
#pragma once

#include <tempest/backends/c/package.hpp>
#include <tempest/backends/llvm/print/modules.hpp>

namespace tempest::llvm {

using library_writer = c::native_library_writer<module_writer>;

}  // namespace tempest::llvm
