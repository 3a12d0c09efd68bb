// Initialises, reads and assigns variables, and tracks which have values.
//
// A variable with neither a type nor a value takes its type from the assignments that come before its first read.
#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/module/load_order.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/constants.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_variables {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
  subtyping& subtyping_;
  declarer& declarer_;
  load_order& load_order_;
  uses& uses_;
  blocks& blocks_;
  constants& constants_;
  conversions& conversions_;
  unset_variables& unset_variables_;
  /// Checks the declaration of a variable or field out of turn.
  std::function<void(symbol)> infer_type_;
};

class variables : checker_part, needs_of_variables {
 public:
  variables(program_tables& tables, needs_of_variables needs)
      : checker_part(tables), needs_of_variables(std::move(needs)) {}

  /// Appends the variable's `let`. A module's variable has one even after code that does not complete.
  void initialise(sequence& code, symbol variable, ref value) {
    symbol_facts& known = facts(variable);
    if (!present(value)) {
      known.deferred = true;
      known.untyped = !present(ir[variable].type);
      ir[variable].flags = ir[variable].flags | flags::mutable_;
    } else if (known.fixed && constants_.is_constant(value)) {
      known.constant = constants_.fold(value);
    }
    ref const made = make.bind(variable, value);
    if (ir[variable].role == role::variable) {
      code.items.push_back(made);
    } else {
      blocks_.append(code, blocks_.cut_short(made));
    }
  }

  ref read(symbol variable, span where) {
    symbol_facts& known = facts(variable);
    if (ir[variable].role == role::variable) {
      uses_.note(variable);
      if (frame_.is_top && is_own(variable) && known.unit != 0) load_order_.note_top_level_read(variable, where);
    } else if (known.level <= frame_.owner_level && ir.height_of(known.constant) == 1 &&
               !ir.is<get, function_ref>(known.constant)) {
      return known.constant;
    } else if (declarer_.report_if_captured_by_class(variable, where)) {
      return reporter_.fail_quietly();
    } else if (known.deferred && known.level == frame_.level && !flow_.is_assigned(variable)) {
      return reporter_.fail("ReadBeforeAssignment", where,
                            formatted("{} may not have been assigned yet", shown(ir[variable].name)));
    }
    if (require_type(variable, where) == type::invalid) return reporter_.fail_quietly();
    known.read = true;
    unset_variables_.note_access(variable);
    ref const value = make.read(variable);
    type const narrowed = flow_.type_of(variable);
    if (narrowed == ir[variable].type) return value;
    if (ir[variable].role == role::variable) load_order_.note_narrowed_read();
    return conversions_.narrow(value, narrowed);
  }

  /// Assigns a variable at `where`, if the code at hand may. The value comes from `value_place`.
  ref assign_if_allowed(symbol variable, ref value, span where, span value_place) {
    symbol_facts const& known = facts(variable);
    auto const refuse = [&](std::string_view reason, char const* help) {
      return blocks_.run_before(
          value, reporter_.fail("BadAssignment", where, formatted("{} {}", shown(ir[variable].name), reason), help));
    };
    if (!is_own(variable)) return refuse("belongs to another module", "export a function that assigns it");
    bool const is_first = known.deferred && !flow_.is_touched(variable) &&
                          (known.level == 0 ? frame_.is_top : known.level == frame_.level);
    if (known.fixed && !is_first)
      return refuse(known.deferred ? "may already have its value" : "is not a `var`", "declare it with `var`");
    return declarer_.report_if_captured_by_class(variable, where) ? reporter_.fail_quietly()
                                                                  : write(variable, value, value_place);
  }

  /// Assigns a variable without asking whether that is allowed.
  ref write(symbol variable, ref value, span where) {
    symbol_facts& known = facts(variable);
    type& of = ir[variable].type;
    if (takes_type_from_value(variable) && !ends(value)) {
      known.widened = present(of) || subtyping_.is_loose(ir.type_of(value));
      of = present(of) ? subtyping_.join(of, ir.type_of(value)) : ir.type_of(value);
    } else if (present(of)) {
      value = conversions_.coerce(value, of, where);
    }
    unset_variables_.note_access(variable);
    if (known.deferred && !flow_.is_assigned(variable)) {
      flow_.learn({variable, finding::kind::assigned});
      flow_.learn({variable, finding::kind::touched});
    }
    known.rewritten = known.written;
    known.written = true;
    if (known.unit != 0) load_order_.note_assignment(known.unit - 1);
    return blocks_.cut_short(make.write(variable, value));
  }

  /// Whether an assignment here would give the variable its type, or widen it.
  bool takes_type_from_value(symbol variable) {
    return facts(variable).untyped && !facts(variable).read && !flow_.is_touched(variable);
  }

  /// The type of a variable or field, inferred now if its declaration has not been checked yet.
  type require_type(symbol value, span where) {
    if (!present(ir[value].type)) infer_type_(value);
    if (present(ir[value].type)) {
      ir[value].type = subtyping_.settle(ir[value].type);
      return ir[value].type;
    }
    reporter_.report("ReadBeforeAssignment", where,
                     formatted("{} is used before it has a value", shown(ir[value].name)),
                     "give it a type, or a value that does not depend on itself");
    return type::invalid;
  }

  /// Fixes the type of a variable that has none written. True if its assignments need repair.
  bool settle_late_type(symbol variable) {
    if (!facts(variable).untyped) return false;
    ir[variable].type = present(ir[variable].type) ? subtyping_.settle(ir[variable].type) : type::any;
    return facts(variable).widened;
  }

  /// Converts what was assigned to variables before their types settled.
  ref repair_assignments(ref node) {
    return rewrite(ir, node, search::for_effects(effects::assigns | effects::writes | effects::closes),
                   [this](ref each) {
                     if (!ir.is<assign>(each)) return each;
                     auto const [variable, value] = ir.as<assign>(each);
                     return ir.type_of(value) == ir[variable].type
                                ? each
                                : make.rebuild(each, assign{variable, conversions_.convert(value, ir[variable].type)});
                   });
  }
};

}  // namespace tempest::temper::detail
