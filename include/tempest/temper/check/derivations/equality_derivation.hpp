// Derives the `eq` method that `@auto("==")` asks for, in the type that has it and in the classes below.
//
//     @auto("==") class Point(public x: Int, public y: Int) {}
//  => @operator("==") public eq(other: Point): Boolean { this.x == other.x && this.y == other.y }
#pragma once

#include <string>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/derivations/derived_code.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_equality_derivation {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  member_table& members_;
  derived_code& derived_code_;
};

class equality_derivation : checker_part, needs_of_equality_derivation {
 public:
  equality_derivation(program_tables& tables, needs_of_equality_derivation const& needs)
      : checker_part(tables), needs_of_equality_derivation(needs) {}

  void derive(symbol nominal) {
    span const where = parts_of(nominal).where;
    if (!facts(nominal).derives_equality && !present(ir.definition_of(nominal).supertypes)) return;
    if (!facts(nominal).derives_equality && is_deep_link(ir, nominal)) return;
    bool const is_class = ir[nominal].role == role::class_;
    symbol root = symbol::none;
    for (type const above : subtyping_.lineage_of(ir[nominal].type)) {
      symbol const each = ir[above].declared;
      if (!facts(each).derives_equality) continue;
      if (present(root) && !present(view_as(ir, ir[root].type, type_kind::nominal, each))) {
        return reporter_.report("BadDecorator", where,
                                formatted("{} is below both {} and {}, which each derive `==`", shown(ir[nominal].name),
                                          shown(ir[root].name), shown(ir[each].name)));
      }
      root = each;
    }
    if (!present(root) || (!is_class && root != nominal) || present(members_.declared_in(nominal, named("==")).main))
      return;
    if (root != nominal && present(members_.declared_in(nominal, named("eq")).main)) return;
    if (!heads_.parameters_of(nominal).empty() || !heads_.parameters_of(root).empty())
      return reporter_.report("BadDecorator", where, "`==` cannot be derived for a generic type");
    std::string const header = "@operator(\"==\") public eq(other: " + derived_code_.make_hidden_name(root) +
                               "): " + derived_code_.make_hidden_name(type::boolean);
    if (!is_class) {
      derived_code_.require_sealed_classes(nominal, where);
      return derived_code_.add_members(nominal, header + ';', where);
    }
    std::string test = root == nominal ? "" : "other is " + derived_code_.make_hidden_name(nominal);
    for (symbol const field : fields_of(ir, nominal)) {
      if (ir[field].is(flags::private_ | flags::protected_)) continue;
      std::string const property = name_source(ir.name_of(field));
      test += (test.empty() ? "this." : " && this.") + property + " == other." + property;
    }
    derived_code_.add_members(
        nominal, header + '{' + (test.empty() ? derived_code_.make_hidden_name(builtin::true_) : test) + '}', where);
  }
};

}  // namespace tempest::temper::detail
