// Does once the work that each target's pipeline would repeat.
//
//     auto const source = prepare(finish(make));
//     translation const for_lua = translate<lua::backend>(source), for_python = translate<python::backend>(source);
//
// The program means and translates just what it did. For one target it saves nothing.
#pragma once

#include <memory>
#include <utility>

#include <tempest/passes/optimise/prune/shared_work.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest {

template <class Dialect>
program<Dialect> prepare(program<Dialect> source) {
  store ir = std::move(source).release();
  ir.prepared = std::make_shared<shared_work const>(ir);
  return program<Dialect>::adopt(std::move(ir));
}

}  // namespace tempest
