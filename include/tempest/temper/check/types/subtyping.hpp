// Which types fit which, and their joins.
//
// `null` and `[]` have "loose" types, with Never for what they lack, until they are converted or settled.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/errors.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/temper/check/base/checker_part.hpp>

namespace tempest::temper::detail {

class subtyping : checker_part {
 public:
  explicit subtyping(program_tables& tables) : checker_part(tables) {}

  /// Whether `part` is the type or lies within it.
  bool mentions(type of, type part) const {
    if (of == part) return true;
    if (is_plain_type(of)) return false;
    return mentions(ir[of].result, part) ||
           std::ranges::any_of(ir.types.arguments(of), [&](type each) { return mentions(each, part); });
  }

  /// The same, but it also looks after each `throws`.
  bool mentions_anywhere(type of, type part) const {
    if (of == part) return true;
    if (is_plain_type(of)) return false;
    return mentions_anywhere(ir[of].result, part) || ir[of].thrown == part ||
           std::ranges::any_of(ir.types.arguments(of), [&](type each) { return mentions_anywhere(each, part); });
  }

  bool is_loose(type of) const {
    while (kind_of(of) == type_kind::nullable || kind_of(of) == type_kind::list) {
      of = ir.types.argument(of);
      if (of == type::never) return true;
    }
    return false;
  }

  /// The type with AnyValue for whatever it lacks.
  type settle(type of) {
    if (of == type::never) return type::any;
    return is_loose(of) ? ir.types.core(kind_of(of), {settle(ir.types.argument(of))}) : of;
  }

  /// The type and all those above it, nearest first.
  std::span<type const> lineage_of(type of) {
    if (is_unfinished_) {
      unfinished_lineage_ = ancestry(ir, of);
      return unfinished_lineage_;
    }
    std::vector<type>& known = lineages_[of];
    if (known.empty()) known = ancestry(ir, of);
    return known;
  }

  /// Whether a value of one type can be converted to the other.
  bool fits(type from, type to) {
    if (from == to || from == type::never || from == type::invalid || to == type::invalid) return true;
    if (from == type::void_ || to == type::void_ || to == type::never) return false;
    if (to == type::any) return true;
    if (ir.types.is_nullable(to)) return fits(ir.types.non_null(from), ir.types.argument(to));
    if (kind_of(from) == type_kind::function && kind_of(to) == type_kind::function) {
      auto const given = ir.types.arguments(to), taken = ir.types.arguments(from);
      type const result =
          ir[from].result == type::void_ && ir[to].result == type::empty ? type::empty : ir[from].result;
      return fails_within(from, to) && (ir[to].result == type::void_ || fits(result, ir[to].result)) &&
             std::ranges::equal(given, taken, [this](type one, type other) { return fits(one, other); });
    }
    bool const to_list = kind_of(to) == type_kind::list || kind_of(to) == type_kind::listed;
    if (to_list && is_core(kind_of(from))) {
      type const items = view_as(ir, from, kind_of(to));
      return present(items) && fits(ir.types.argument(items), ir.types.argument(to));
    }
    if (lies_deep(ir, ir[from].declared)) return view_as(ir, from, kind_of(to), ir[to].declared) == to;
    auto const above = lineage_of(from);
    return std::ranges::find(above, to) != above.end();
  }

  /// Whether the function type `wider` allows every failure that the other does.
  bool fails_within(type function, type wider) {
    return !may_fail(function) || (may_fail(wider) && error_fits(ir[function].thrown, ir[wider].thrown));
  }

  /// For error types, either of which may be none for any.
  bool error_fits(type thrown, type allowed) { return !present(allowed) || (present(thrown) && fits(thrown, allowed)); }

  /// The closest type that is above two error types, or none for any. Either may be Never, or none.
  type join_errors(type left, type right) {
    if (left == type::never || !present(right)) return right;
    if (!present(left)) return left;
    for (type const above : ancestry(ir, left)) {
      if (present(error_type_of(above)) && fits(right, above)) return as_thrown(ir, above);
    }
    return type::none;
  }

  /// The type itself if it is an error type, or for a type parameter the nearest such bound; else none.
  type error_type_of(type of) const {
    if (kind_of(of) != type_kind::parameter) return is_error_type(ir, of) ? of : type::none;
    for (type const above : ancestry(ir, of)) {
      if (is_error_type(ir, above)) return above;
    }
    return type::none;
  }

  bool is_thrown(symbol parameter) const { return facts(parameter).is_thrown; }
  bool is_only_thrown(symbol parameter) const { return facts(parameter).is_only_thrown; }

  /// Whether the two types are the same in the IR, where a function type does not say what it throws.
  bool differ_only_in_errors(type one, type other) const {
    if (one == other) return true;
    type_shape const &left = ir[one], &right = ir[other];
    auto const are_alike = [this](type first, type second) { return differ_only_in_errors(first, second); };
    return left.kind == right.kind && left.declared == right.declared && left.bubbles == right.bubbles &&
           are_alike(left.result, right.result) &&
           std::ranges::equal(ir[left.arguments], ir[right.arguments], are_alike);
  }

  /// The least type that both fit, which is AnyValue if no other is.
  type join(type left, type right) {
    if (left == right || right == type::never) return left;
    if (left == type::never) return right;
    if (ir.types.is_nullable(left) || ir.types.is_nullable(right)) {
      return ir.types.nullable(join(ir.types.non_null(left), ir.types.non_null(right)));
    }
    if (kind_of(left) == type_kind::list && kind_of(right) == type_kind::list) {
      return ir.types.core(type_kind::list, {join(ir.types.argument(left), ir.types.argument(right))});
    }
    if (fits(left, right)) return right;
    if (fits(right, left)) return left;
    if (kind_of(left) == type_kind::function && differ_only_in_errors(left, right)) {
      type const thrown = join_errors(ir[left].thrown, ir[right].thrown);
      type const either = ir.types.function(ir[left].arguments, ir[left].result, ir[left].bubbles != 0, thrown);
      if (fits(right, either)) return either;
    }
    type_list common;
    for (type const above : ancestry(ir, left)) {
      if (!is_loose(above) && !mentions(above, type::never) && fits(right, above)) common.push_back(above);
    }
    for (type const least : common) {
      if (std::ranges::all_of(common, [&](type other) { return fits(least, other); })) return least;
    }
    return type::any;
  }

  void add_subtype(symbol parent, symbol nominal) { subtypes_[parent].push_back(nominal); }

  /// The classes and interfaces that extend `parent` directly.
  std::vector<symbol> const& subtypes_of(symbol parent) { return subtypes_[parent]; }

  /// While the result lives, supertypes and bounds are being resolved, so no answer about them is final.
  temporarily<bool> hold_unfinished() { return {is_unfinished_, true}; }

  bool is_unfinished() const { return is_unfinished_; }

 private:
  std::unordered_map<symbol, std::vector<symbol>> subtypes_;
  std::unordered_map<type, std::vector<type>> lineages_;
  std::vector<type> unfinished_lineage_;
  bool is_unfinished_ = false;
};

}  // namespace tempest::temper::detail
