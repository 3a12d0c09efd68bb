// Core's error types. Std's module `errors` declares them, and is added to the program when code first needs one.
#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include <tempest/ir/errors.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_core_errors {
  subtyping& subtyping_;
  member_table& members_;
  uses& uses_;
  /// Adds that module to the store, and gives it.
  std::function<symbol()> add_module_;
};

class core_errors : checker_part, needs_of_core_errors {
 public:
  core_errors(program_tables& tables, needs_of_core_errors needs)
      : checker_part(tables), needs_of_core_errors(std::move(needs)) {}

  /// The declaration with one of the `core_error_names`. The module at hand then imports it.
  symbol use(std::string_view text) {
    if (!are_known()) adopt_module();
    uses_.add_import(module_);
    return member_named(ir, module_, text);
  }

  /// The type Error.
  type use_root() { return ir[use("Error")].type; }

  /// If not, no code so far can tell one failure from another, and there are no error types.
  bool are_known() const { return present(module_); }

  bool are_used_outside_std() const {
    auto const imports_them = [this](symbol module) {
      return std::ranges::count(ir.definition_of(module).imports, module_) != 0;
    };
    return are_known() && std::ranges::any_of(ir.libraries, [&](symbol library) {
             return library != ir[module_].owner &&
                    std::ranges::any_of(ir.definition_of(library).members, imports_them);
           });
  }

  /// The error type of an operation or an `await`, or none if it may be any.
  type thrown_by(ref source) const {
    std::string_view const text = are_known() ? core_error_of(ir, source) : "";
    return text.empty() ? type::none : ir[member_named(ir, module_, text)].type;
  }

 private:
  void adopt_module() {
    word const first = ir.symbol_count();
    module_ = add_module_();
    all_tables().supplied_symbols = {first, ir.symbol_count()};
    for (std::string_view const text : core_error_names) adopt_type(member_named(ir, module_, text));
  }

  void adopt_type(symbol nominal) {
    for (type const above : ir[ir.definition_of(nominal).supertypes])
      subtyping_.add_subtype(ir[above].declared, nominal);
    for (symbol const member : ir.definition_of(nominal).members) {
      name const text = ir[member].role == role::constructor ? named("constructor") : ir[member].name;
      members_.slot_for(nominal, text).main = member;
      facts(member).required = count_of(ir[ir.definition_of(member).parameters]);
      facts(member).fixed = true;
    }
  }

  symbol module_ = symbol::none;
};

}  // namespace tempest::temper::detail
