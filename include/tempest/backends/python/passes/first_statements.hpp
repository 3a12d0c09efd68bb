// Adds a statement to the start of a function.
#pragma once

#include <vector>

#include <tempest/passes/rewriting/statements.hpp>

namespace tempest::python::detail {

/// Takes a function's body in statement form, which may be a `coroutine`.
inline ref with_first_statement(node_factory& make, ref body, ref first) {
  store& ir = make.ir;
  if (ir.is<coroutine>(body)) {
    return with_field<"body", coroutine>(ir, body, with_first_statement(make, ir.as<coroutine>(body).body, first));
  }
  std::vector<ref> steps{first};
  tempest::detail::append_flat(ir, steps, body);
  return make.rebuild(body, block{ir.sequence(steps)});
}

}  // namespace tempest::python::detail
