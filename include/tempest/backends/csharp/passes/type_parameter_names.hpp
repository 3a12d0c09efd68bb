// Respells each type parameter that C# would refuse: one that is spelled as its own type or function, or as a member
// that its type inherits.
//
//     class Item<Item>;   fn first<First>()   =>   class Item<TItem>;   First<TFirst>()
//
// It runs after `naming`, so that only the type parameter yields.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

namespace detail {

class type_parameter_speller {
 public:
  explicit type_parameter_speller(store& ir) : ir_(ir), chains_(ir) {}

  /// With its members, and the local functions in its body.
  void visit_declaration(symbol id) {
    std::size_t const outer = in_scope_.size();
    respell_parameters_of(id);
    visit_code(ir_.definition_of(id).body);
    for (symbol const member : ir_.definition_of(id).members) visit_declaration(member);
    in_scope_.resize(outer);
  }

 private:
  void visit_code(ref node) {
    if (!search::for_kinds<local_function>().may_match(ir_, node)) return;
    std::size_t const outer = in_scope_.size();
    if (ir_.is<local_function>(node)) respell_parameters_of(ir_.as<local_function>(node).function);
    ir_.for_children(node, [&](ref child) { visit_code(child); });
    in_scope_.resize(outer);
  }

  void respell_parameters_of(symbol generic) {
    if (!present(ir_.definition_of(generic).type_parameters)) return;
    std::vector<name> const nearby = spellings_near(generic);
    auto const is_taken = [&](name spelled) {
      return std::ranges::count(nearby, spelled) != 0 || std::ranges::count(in_scope_, spelled) != 0;
    };
    for (symbol const parameter : ir_[ir_.definition_of(generic).type_parameters]) {
      while (is_taken(ir_.spelled(parameter))) {
        ir_.respell(parameter, ir_.names.intern('T' + std::string(ir_.spelling(parameter))));
      }
      in_scope_.push_back(ir_.spelled(parameter));
    }
  }

  /// Its own, and for a type those of all its members.
  std::vector<name> spellings_near(symbol generic) {
    std::vector<name> found{ir_.spelled(generic)};
    if (!is_nominal(ir_[generic].role)) return found;
    for (symbol const member : ir_.definition_of(generic).members) found.push_back(ir_.spelled(member));
    for (inherited_member const& each : chains_.unsettled_members(generic)) found.push_back(ir_.spelled(each.member));
    return found;
  }

  store& ir_;
  interface_chains chains_;
  std::vector<name> in_scope_;
};

}  // namespace detail

struct type_parameter_names : pass {
  static constexpr std::string_view tag = "csharp_type_parameter_names";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<type_parameter_names>& make) {
    detail::type_parameter_speller speller(make.ir);
    for (symbol const library : make.ir.libraries) speller.visit_declaration(library);
  }
};

}  // namespace tempest::csharp
