// Runs the derivations that the decorators of some types ask for.
#pragma once

#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/derivations/equality_derivation.hpp>
#include <tempest/temper/check/derivations/json_derivation.hpp>
#include <tempest/temper/check/names/frames.hpp>

namespace tempest::temper::detail {

struct needs_of_derivations {
  frames& frames_;
  equality_derivation& equality_derivation_;
  json_derivation& json_derivation_;
};

class derivations : checker_part, needs_of_derivations {
 public:
  derivations(program_tables& tables, needs_of_derivations const& needs)
      : checker_part(tables), needs_of_derivations(needs) {}

  /// The types' own members must have been declared.
  void derive(std::span<symbol const> nominals) {
    frames_.within_each_type(nominals, [this](symbol nominal) {
      equality_derivation_.derive(nominal);
      if (facts(nominal).derives_json) json_derivation_.derive(nominal);
    });
  }
};

}  // namespace tempest::temper::detail
