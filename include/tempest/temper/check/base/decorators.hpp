// Reads the decorators of declarations.
#pragma once

#include <string_view>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>

namespace tempest::temper::detail {

struct needs_of_decorators {
  reporter& reporter_;
};

class decorators : checker_part, needs_of_decorators {
 public:
  decorators(program_tables& tables, needs_of_decorators const& needs)
      : checker_part(tables), needs_of_decorators(needs) {}

  /// The decorator called `text`, or none.
  phrase_id find(declared const& parts, std::string_view text) {
    for (id const each : at(parts.decorators)) {
      if (ir[at(each).text(0)] == text) return each;
    }
    return id::none;
  }

  bool has(declared const& parts, std::string_view text) { return present(find(parts, text)); }

  /// A decorator's argument, which must be a plain string.
  name read_text_argument(id decorator, word index) {
    auto const arguments = at(at(decorator).list(1));
    if (index < arguments.size() && at(arguments[index]).kind == form::string) {
      auto const parts = at(at(arguments[index]).list(0));
      if (parts.size() == 1 && at(parts[0]).kind == form::text) return at(parts[0]).text(0);
    }
    reporter_.report("BadDecorator", at(decorator).where,
                     formatted("`@{}` needs a string literal", ir[at(decorator).text(0)]));
    return name::none;
  }
};

}  // namespace tempest::temper::detail
