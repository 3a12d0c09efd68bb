// Finds what `object.name(...)` calls: a method, an overload, an extension, or a property that holds a function.
#pragma once

#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/classes/member_access.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_member_calls {
  reporter& reporter_;
  member_table& members_;
  core_library& core_;
  suggestions& suggestions_;
  member_access& access_;
  blocks& blocks_;
  conversions& conversions_;
  callees& callees_;
  extensions& extensions_;
  argument_matcher& matcher_;
  invoker& invoker_;
  reads& reads_;
};

class member_calls : checker_part, needs_of_member_calls {
 public:
  member_calls(program_tables& tables, needs_of_member_calls const& needs)
      : checker_part(tables), needs_of_member_calls(needs) {}

  /// Calls the member `site.called` of a value that has been checked.
  ref send(ref object, argument_list& arguments, call_site const& site) {
    std::vector<callee> options;
    if (ir.types.is_nullable(ir.type_of(object))) {
      extensions_.add_options(options, conversions_.settle(object), {}, site.called);
      std::erase_if(options,
                    [this](callee const& each) { return !ir.types.is_nullable(ir.types.argument(each.signature)); });
      if (!options.empty()) return invoker_.invoke_best(options, 0, arguments, site);
    }
    object = reads_.require_receiver(object, site.where);
    if (ends(object)) return matcher_.abandon(object, arguments);
    type const of = ir.type_of(object);
    symbol const member = members_.find(of, site.called);
    core_member const* const row = present(member) ? nullptr : core_.find_member(of, site.called);
    bool const is_method =
        row != nullptr ? row->used_as == usage::method
                       : ir[member].role == role::method || (facts(member).takes_receiver && !facts(member).is_getter);
    if (!present(member) && row == nullptr) callees_.add_overloads(options, of, object, site.called);
    word preferred = count_of(options);
    extensions_.add_options(options, object, {}, site.called, present(member) || row != nullptr);
    if (is_method) {
      if (present(member) && access_.report_if_ambiguous(of, member, site.where))
        return matcher_.abandon(reporter_.fail_quietly(), arguments);
      callee target = row != nullptr ? callees_.of_core(*row, object) : callees_.of_symbol(member, object);
      if (options.empty()) return invoker_.invoke(target, arguments, site);
      options.insert(options.begin(), target);
      ++preferred;
    } else if (present(member) || row != nullptr) {
      ref const property = reads_.read_member(object, site.called, site.where);
      if (options.empty() || kind_of(ir.type_of(property)) == type_kind::function)
        return invoker_.invoke_value(property, arguments, site);
    }
    if (options.empty())
      return matcher_.abandon(blocks_.run_before(object, suggestions_.fail_without_member(of, site.called, site.where)),
                              arguments);
    return invoker_.invoke_best(options, preferred, arguments, site);
  }
};

}  // namespace tempest::temper::detail
