// Makes the symbols for what the source declares.
#pragma once

#include <cstdint>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>

namespace tempest::temper::detail {

struct needs_of_declarer {
  frame& frame_;
  reporter& reporter_;
  decorators& decorators_;
};

class declarer : checker_part, needs_of_declarer {
 public:
  declarer(program_tables& tables, needs_of_declarer const& needs) : checker_part(tables), needs_of_declarer(needs) {}

  symbol declare(role kind, declared const& parts, type of, symbol owner = symbol::none, flags extra = flags::none) {
    if (parts.modifiers.has(modifier::var) && (kind == role::variable || kind == role::field || is_local_value(kind))) {
      extra = extra | flags::mutable_;
    } else if (parts.modifiers.has(modifier::var)) {
      reporter_.report("BadDecorator", parts.where,
                       formatted("{} is not a variable, so it cannot be a `var`", shown(parts.text)));
    }
    if (present(parts.decorators) && present(owner)) {
      if (decorators_.has(parts, "keep")) extra = extra | flags::keep;
      if (decorators_.has(parts, "keepTest")) extra = extra | flags::keep | flags::test_only;
    }
    symbol const made = ir.declare({kind, extra, parts.text, of, owner, parts.where.begin});
    if (has_definition(kind)) ir.definition_of(made).doc = parts.doc;
    facts(made).fixed = !parts.modifiers.has(modifier::var);
    facts(made).level = static_cast<std::uint16_t>(present(owner) ? 0 : frame_.level);
    return made;
  }

  /// Declares a parameter. If it is also a property of a class's header, its `var` and visibility are only the field's.
  symbol declare_parameter(role kind, declared parts, type of) {
    if (parts.modifiers.has(modifier::public_) || parts.modifiers.has(modifier::protected_) ||
        parts.modifiers.has(modifier::private_))
      parts.modifiers = {};
    return declare(kind, parts, of);
  }

  void give_receiver(symbol member) {
    ir.definition_of(member).receiver = ir.declare(
        {role::receiver, flags::none, named("this"), ir[ir[member].owner].type, symbol::none, ir[member].at});
  }

  /// Reports the use of a local from outside the class at hand. A class that is declared in a function moves to the
  /// module, and cannot take the function's locals along.
  bool report_if_captured_by_class(symbol local, span where) {
    if (facts(local).level == 0 || facts(local).level > frame_.owner_level) return false;
    reporter_.report("CapturedByClass", where,
                     formatted("{} cannot use {}, which belongs to the code around it", shown(ir[frame_.owner].name),
                               shown(ir[local].name)),
                     "pass it to the constructor");
    return true;
  }
};

}  // namespace tempest::temper::detail
