// Checks type arguments against their bounds, and types against the limit on their size.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/type_measures.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_bounds {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
};

class bounds : checker_part, needs_of_bounds {
 public:
  bounds(program_tables& tables, needs_of_bounds const& needs) : checker_part(tables), needs_of_bounds(needs) {}

  /// Aliases and inference can double a type's size with each line. The limit leaves the IR room for one substitution.
  bool report_if_too_large(type of, span where) {
    if (is_plain_type(of) || measure_(ir, of).size <= max_nesting * 2) return false;
    reporter_.report("TypeTooLarge", where, formatted("this type has more than {} parts", max_nesting * 2));
    return true;
  }

  /// Reports the first argument that misses a bound of its parameter, if any does.
  bool report_missed_bound(std::span<symbol const> parameters, std::span<type const> arguments, span where) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      type const given = arguments[index];
      symbol_facts const& wanted = facts(parameters[index]);
      std::string missed;
      if (wanted.is_equatable && !is_equatable(given)) missed = "`Equatable`";
      if (wanted.is_key && !is_map_key(given)) missed = "`MapKey`";
      if (wanted.is_imu && !is_immutable(given, false)) missed = "`@imu`";
      for (type const bound : ir[ir.definition_of(parameters[index]).supertypes]) {
        type const applied = substitute(ir, bound, parameters, arguments);
        if (given != type::never && !meets_bound(ir, given, applied)) missed = shown(applied);
      }
      if (missed.empty() || subtyping_.mentions(given, type::invalid)) continue;
      reporter_.report(
          "BoundNotMet", where,
          formatted("{} does not meet the bound {} of {}", shown(given), missed, shown(ir[parameters[index]].name)));
      return true;
    }
    return false;
  }

  /// Reports the first of the type's own arguments that misses a bound, if any does.
  bool report_bad_argument(type applied, span where) {
    type_kind const kind = kind_of(applied);
    if (kind == type_kind::nominal)
      return report_missed_bound(heads_.parameters_of(ir[applied].declared), ir.types.arguments(applied), where);
    if (!contains(keyed_kinds, kind)) return false;
    type const key = ir.types.argument(applied);
    if (key == type::invalid || is_map_key(key)) return false;
    bool const is_set = kind == type_kind::set;
    reporter_.report("BoundNotMet", where,
                     formatted("{} cannot be {}", shown(key), is_set ? "in a set" : "a map's key"),
                     formatted("{} is an `Int`, a `String` or a type parameter that extends `MapKey`",
                               is_set ? "an item" : "a key"));
    return true;
  }

  /// Gives the type, or Invalid if an argument misses its bound. While supertypes are unfinished, the check is put off.
  type check_applied_type(type applied, span where) {
    if (!subtyping_.is_unfinished()) return report_bad_argument(applied, where) ? type::invalid : applied;
    pending_.emplace_back(applied, where);
    return applied;
  }

  /// Whether the type may follow `throws`. While supertypes are unfinished, the check is put off.
  bool check_thrown_type(type thrown, span where) {
    if (thrown == type::invalid) return false;
    if (subtyping_.is_unfinished()) {
      pending_errors_.emplace_back(thrown, where);
    } else if (!present(subtyping_.error_type_of(thrown))) {
      reporter_.report("NotAnError", where, formatted("{} is not an error type, so it cannot be thrown", shown(thrown)),
                       ir.types.is_nullable(thrown) ? "it may be null: test a `let` of it with `!= null`"
                                                    : "declare a class under a sealed interface that extends `Error`");
      return false;
    }
    return true;
  }

  /// Makes the checks that were put off, unless supertypes are still unfinished.
  void check_pending() {
    if (subtyping_.is_unfinished()) return;
    for (auto const& [applied, where] : std::exchange(pending_, {})) {
      if (report_bad_argument(applied, where)) refused_.push_back(applied);
    }
    for (auto const& [thrown, where] : std::exchange(pending_errors_, {})) check_thrown_type(thrown, where);
  }

  /// Whether the type, or one within it, has failed a check that was put off.
  bool is_refused(type whole) const {
    return std::ranges::any_of(refused_, [&](type part) { return subtyping_.mentions(whole, part); });
  }

  /// With `assuming_parameters`, every type parameter counts as immutable.
  bool is_immutable(type of, bool assuming_parameters) {
    type_kind const kind = kind_of(of);
    if (kind == type_kind::parameter && assuming_parameters) return true;
    if (kind == type_kind::function || kind == type_kind::any || (is_core(kind) && about(kind).is_mutable))
      return false;
    auto const holds_immutables = [&](type whole) {
      return std::ranges::all_of(ir.types.arguments(whole),
                                 [&](type each) { return is_immutable(each, assuming_parameters); });
    };
    if (kind != type_kind::nominal && kind != type_kind::parameter) return holds_immutables(of);
    return std::ranges::any_of(ancestry(ir, of), [&](type above) {
      symbol_facts const& known = facts(ir[above].declared);
      return known.is_imu || (known.is_partial_imu && holds_immutables(above));
    });
  }

 private:
  bool is_map_key(type of) { return of == type::int32 || of == type::string || facts(ir[of].declared).is_key; }

  bool is_equatable(type of) {
    return of == type::boolean || is_number_type(of) || is_index_type(of) || is_map_key(of) ||
           facts(ir[of].declared).is_equatable;
  }

  type_measures measure_;
  std::vector<std::pair<type, span>> pending_, pending_errors_;
  std::vector<type> refused_;
};

}  // namespace tempest::temper::detail
