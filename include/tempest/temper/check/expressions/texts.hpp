// Turns values that have been checked into text, and joins texts.
#pragma once

#include <string>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_texts {
  member_table& members_;
  core_library& core_;
  blocks& blocks_;
  conversions& conversions_;
  member_calls& member_calls_;
};

class texts : checker_part, needs_of_texts {
 public:
  texts(program_tables& tables, needs_of_texts const& needs) : checker_part(tables), needs_of_texts(needs) {}

  ref as_text(ref value, span where) {
    type const of = ir.type_of(value);
    if (of == type::string || ends(value)) return value;
    if (of == type::int32) return make.apply(op::int32_to_string, {value}, type::string);
    if (of == null_type()) return blocks_.run_before(value, make.string("null"));
    if (ir.types.non_null(of) == type::string) return make(coalesce{value, make.string("null")}, type::string);
    if (!ir.types.is_nullable(of)) {
      argument_list none;
      return conversions_.coerce(member_calls_.send(value, none, {where, named("toString")}), type::string, where);
    }
    sequence code;
    if (!blocks_.is_repeatable(value)) value = blocks_.hold(code, value, "value");
    ref const text = as_text(conversions_.narrow(value, ir.types.argument(ir.type_of(value))), where);
    return blocks_.finish(code,
                          make(if_{make(is_null{value}, type::boolean), make.string("null"), text}, type::string));
  }

  /// Whether `as_text` can convert a value of the type, without an error and without bubbling.
  bool is_printable(type of) {
    of = ir.types.non_null(of);
    name const method = named("toString");
    symbol const member = members_.find(of, method);
    return of == type::never || core_.find_member(of, method) != nullptr ||
           (present(member) && ir[ir[member].type].bubbles == 0 && !ir[member].is(flags::private_));
  }

  /// Concatenates the parts, merging neighbouring literals.
  ref join(refs const& parts) {
    if (parts.size() == 1) return parts[0];
    refs merged;
    std::string run;
    for (ref const part : parts) {
      if (ir.is<string_literal>(part)) {
        run += ir[ir.as<string_literal>(part).value];
        continue;
      }
      if (!run.empty()) merged.push_back(make.string(run));
      run.clear();
      merged.push_back(part);
    }
    if (!run.empty() || merged.empty()) merged.push_back(make.string(run));
    return merged.size() == 1 ? merged[0] : blocks_.cut_short(make(concat{ir.sequence(merged)}, type::string));
  }
};

}  // namespace tempest::temper::detail
