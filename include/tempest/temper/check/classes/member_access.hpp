// Decides whether the code at hand may use a member that it has found.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_member_access {
  frame& frame_;
  interface_chains& chains_;
  reporter& reporter_;
  subtyping& subtyping_;
  member_table& members_;
  private_members& private_members_;
};

class member_access : checker_part, needs_of_member_access {
 public:
  member_access(program_tables& tables, needs_of_member_access const& needs)
      : checker_part(tables), needs_of_member_access(needs) {}

  /// Reports a private or protected member that is out of reach.
  bool report_if_inaccessible(symbol member, span where) {
    declaration const& declared_as = ir[member];
    if (!declared_as.is(flags::private_ | flags::protected_) || declared_as.owner == frame_.owner) return false;
    bool const is_private = declared_as.is(flags::private_);
    if (!is_private && present(frame_.owner) && is_below(frame_.owner, declared_as.owner)) return false;
    std::string const what =
        declared_as.role == role::constructor ? "the constructor" : shown(private_members_.written_name_of(member));
    reporter_.report(
        "PrivateAccess", where,
        formatted("{} is {} in {}", what, is_private ? "private" : "protected", shown(ir[declared_as.owner].name)));
    return true;
  }

  /// Reports a member for which two unrelated interfaces, equally far above `of`, both have a default.
  bool report_if_ambiguous(type of, symbol member, span where) {
    symbol const owner = ir[member].owner;
    if (ir[owner].role != role::interface || ir[of].declared == owner) return false;
    if (lies_deep(ir, ir[of].declared) && chains_.count_named(ir[member].name) == 1) return false;
    auto const default_in = [&](symbol above) {
      symbol const found = members_.declared_in(above, ir[member].name).main;
      if (!is_instance_member(ir[found].role)) return false;
      if (!is_own(above)) return !is_abstract(ir, found);
      return at(facts(found).source).kind == form::function && present(parts_of(found).value);
    };
    if (std::ranges::count_if(subtyping_.lineage_of(of), [&](type above) { return default_in(ir[above].declared); }) <
        2)
      return false;
    for (std::vector<symbol> level{ir[of].declared}; !level.empty();) {
      std::vector<symbol> next;
      symbol nearest = symbol::none;
      for (symbol const each : level) {
        for (type const above : ir[ir.definition_of(each).supertypes]) {
          if (std::ranges::find(next, ir[above].declared) == next.end()) next.push_back(ir[above].declared);
        }
        if (!default_in(each)) continue;
        if (present(nearest) && !is_below(nearest, each) && !is_below(each, nearest)) {
          reporter_.report("AmbiguousMember", where,
                           formatted("{} could be that of {} or of {}", shown(ir[member].name), shown(ir[nearest].name),
                                     shown(ir[each].name)),
                           formatted("override it in {}", shown(of)));
          return true;
        }
        nearest = each;
      }
      if (present(nearest)) break;
      level = std::move(next);
    }
    return false;
  }

 private:
  bool is_below(symbol one, symbol other) { return present(view_as(ir, ir[one].type, type_kind::nominal, other)); }
};

}  // namespace tempest::temper::detail
