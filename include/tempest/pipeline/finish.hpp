// The way from a builder to a `program`.
#pragma once

#include <utility>

#include <tempest/ir/builder.hpp>
#include <tempest/pipeline/checked.hpp>

namespace tempest {

/// Validates what has been built. After any fault, the result has the reports and no libraries.
template <class Dialect = core>
program<Dialect> finish(builder& make) {
  store ir = checked<Dialect>(make.assemble()).release();
  if (ir.problems.has_errors()) ir.libraries.clear();
  return program<Dialect>::adopt(std::move(ir));
}

}  // namespace tempest
