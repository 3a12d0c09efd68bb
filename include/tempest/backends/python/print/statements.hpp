// Python's control flow.
#pragma once

#include <tempest/backends/python/print/expressions.hpp>
#include <tempest/backends/python/print/functions.hpp>
#include <tempest/backends/python/print/operations.hpp>
#include <tempest/backends/python/print/types.hpp>
#include <tempest/backends/python/print/variables.hpp>

namespace tempest::python {

inline void translator::sequence(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    following_ = steps.subspan(index + 1);
    statement(steps[index]);
  }
}

inline void translator::clause(ref node) {
  bare_ = node;
  if (ir.is<call_method>(node) && ir[ir.as<call_method>(node).member].role == role::setter) {
    note_store(node, ir[ir.as<call_method>(node).arguments].front());
  }
  // What an operation gives may be spelled without a call, which linters take for a slip.
  if (ir.is<operation>(node) && ir.type_of(node) != type::void_) {
    bool const was_cold = std::exchange(is_cold_, true);
    put(is_operation(ir, node, op::float64_div) ? "_ = " : "", node);
    is_cold_ = was_cold;
  } else {
    expression(node);
  }
}

/// Mypy objects to returning `Any`, and pyright to a cast that it does not need. Both accept an annotation.
inline void translator::write(return_ node, ref at, prec needed) {
  bool const may_be_any = reads_erased_member(ir, node.value) || is_result_of_bound(ir, node.value);
  if (!may_be_any) return base::write(node, at, needed);
  std::string const result = file->claim("result");
  file->use("annotations");
  line(result, ": ", ir.type_of(node.value), " = ", node.value);
  put("return ", result);
}

inline void translator::tested(std::string_view keyword, ref condition) {
  truth_ = condition;
  put(keyword, condition, ':');
  truth_ = ref::none;
}

inline void translator::suite(ref body, ref condition, bool holds) {
  auto const scope = open_branch();
  if (present(condition)) note_narrowing(condition, holds);
  out.open_block();
  sequence(ir[ir.as<block>(body).statements]);
  close_block();
}

inline void translator::write(block node, ref /*at*/, prec /*needed*/) { sequence(ir[node.statements]); }

/// Writes a condition and its block, taking in an `if` that is all of the block, and the next branches
/// if they have the same block.
inline void translator::branch(if_& arm, std::string_view keyword) {
  constexpr word most = 16;
  auto const scope = open_branch();
  for (word count = 0; count < most && !present(arm.otherwise) && ir.is<if_>(sole_if(ir, arm.then)); ++count) {
    if_ const inner = ir.as<if_>(sole_if(ir, arm.then));
    if (present(inner.otherwise)) break;
    arm = {ir.add(and_{arm.condition, inner.condition}, type::boolean), inner.then};
  }
  if_ const first = arm;
  for (word count = 0; count < most && ir.is<if_>(sole_if(ir, arm.otherwise)); ++count) {
    if_ const next = ir.as<if_>(sole_if(ir, arm.otherwise));
    if (!is_same_code(ir, first.then, next.then)) break;
    arm = {ir.add(or_{arm.condition, next.condition}, type::boolean), first.then, next.otherwise};
  }
  tested(keyword, arm.condition);
  if (arm.condition != first.condition) note_narrowing(first.condition, true);
  suite(arm.then, arm.condition);
}

inline void translator::write(if_ node, ref at, prec needed) {
  if (ir.type_of(at) != type::void_ && ir.type_of(at) != type::never) return conditional(node, at, needed);
  bool ends_early = true;
  std::vector<ref> failed;
  {
    auto const scope = open_branch();
    for (if_ arm = node;; arm = ir.as<if_>(sole_if(ir, arm.otherwise))) {
      branch(arm, failed.empty() ? "if " : "elif ");
      note_narrowing(failed.emplace_back(arm.condition), false);
      ends_early = ends_early && ir.type_of(arm.then) == type::never && !ir.has(arm.otherwise, effects::assigns);
      if (ir.is<if_>(sole_if(ir, arm.otherwise))) continue;
      if (present(arm.otherwise)) {
        put("else:");
        suite(arm.otherwise);
      }
      break;
    }
  }
  bool const only_then_goes_on = failed.size() == 1 && present(node.otherwise) &&
                                 ir.type_of(node.otherwise) == type::never && !ir.has(node.then, effects::assigns);
  if (only_then_goes_on) note_narrowing(failed.front(), true);
  if (!ends_early) return;
  for (ref const condition : failed) note_narrowing(condition, false);
}

inline void translator::write(while_ node, ref /*at*/, prec /*needed*/) {
  ++frame_.loops;
  if (std::optional<drain> const loop = as_drain(ir, node)) {
    drain_loop(*loop);
  } else {
    tested("while ", node.condition);
    suite(node.body, node.condition);
  }
  --frame_.loops;
}

inline void translator::drain_loop(drain const& loop) {
  declare(loop.result);
  bare_results_.insert(loop.result);
  put("for ", loop.result);
  fill(" in `temper`.values_of($0):", loop.generator);
  auto const scope = open_branch();
  out.open_block();
  sequence(loop.body);
  close_block();
}

inline void translator::write(for_range node, ref /*at*/, prec /*needed*/) {
  bool const starts_at_zero = is_int32_literal(ir, node.from, 0);
  declare(node.variable);
  put("for ", node.variable);
  fill(starts_at_zero ? " in `range`$($1$):" : " in `range`$($0$,$1$):", std::array{node.from, node.limit});
  loop_suite(node.body);
}

inline void translator::write(for_each node, ref /*at*/, prec /*needed*/) {
  declare(node.variable);
  put("for ", node.variable);
  fill(ir.type_of(node.sequence) == type::string ? " in `map`(`ord`, $0):" : " in $0:", node.sequence);
  loop_suite(node.body);
}

inline void translator::loop_suite(ref body) {
  ++frame_.loops;
  suite(body);
  --frame_.loops;
}

inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  put(lang.try_open);
  suite(node.body);
  fill(lang.catch_open);
  suite(node.handler);
}

}  // namespace tempest::python
