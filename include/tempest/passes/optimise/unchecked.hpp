// Replaces operations by unchecked ones, where the ranges of their operands show that no check is needed.
//
//     for (i in 0..items.length) { show(items[i] + (i + 1) / 2); }
//  => for (i in 0..items.length) { show(list_get_within(items, i) + div_natural(add_exact(i, 1), 2)); }
//
// ir/claims.hpp lists the forms. A table needs rows only for those that the target can spell better. It also does what
// `float_tests` does. A program that is not to be optimised gets only what its literals show.
//
// Name it after every pass that looks for an operation or moves code: a claim holds only where it stands.
#pragma once

#include <tempest/passes/optimise/unchecked/walker.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct unchecked : pass {
  static constexpr std::string_view tag = "unchecked";
  using keeps = set<form>;

  static void run(lowering<unchecked>& make) {
    number_model const fixed_sizes;
    detail::range_walker(make, fixed_sizes).rewrite_program();
  }
};

/// The same, for a target whose operators do not wrap. It takes the place of `unchecked`, and also says where each
/// tree of modular arithmetic wraps: once, and only if its range needs that.
///
///     a * 31 + b;                               (a * 31 + b) & 255;
///  => wrap(add_loose(mul_loose(a, 31), b));     and(add_loose(mul_loose(a, 31), b), 255);
///
/// Afterwards an operation that widens is exact, or is loose, or is bitwise and stays within its type. So its row may
/// be the target's bare operator.
template <number_model const& Model>
struct wide_integers : pass {
  static constexpr std::string_view tag = "wide_integers";
  using keeps = set<form>;

  static void run(lowering<wide_integers>& make) { detail::range_walker(make, Model).rewrite_program(); }
};

}  // namespace tempest
