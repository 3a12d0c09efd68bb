// Which type parameters a target would have to instantiate at ever larger types.
//
//     interface Seq<T> { chunked(): Seq<List<T>> { new One<List<T>>([first]) } }
//
// `Seq<Int>` needs its method, which needs `One<List<Int>>`, which is a `Seq<List<Int>>`, and so on for ever.
#pragma once

#include <vector>

#include <tempest/analysis/cycles.hpp>
#include <tempest/analysis/type_arguments.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/pipeline/target.hpp>

namespace tempest {

namespace detail {

/// A vertex is a type parameter as one declaration sees it, because a method that nothing dispatches is instantiated
/// apart from its class. An edge says that an instance of one declaration needs an instance of another.
class instance_graph {
 public:
  instance_graph(store& ir, instantiation_rules rules) : ir_(ir), rules_(rules) {
    for_declarations(ir, [&](symbol id) {
      bool const is_generic = present(ir.definition_of(id).type_parameters);
      bool const is_in_generic = is_instance_member(ir[id].role) && ir[ir[ir[id].owner].type].is_open != 0;
      if (!is_generic && !is_in_generic) return;
      user_ = id;
      if (rules.needs_every_mention) for_signature_types(ir, id, [&](type written) { need_classes_in(written); });
      if (is_nominal(ir[id].role)) {
        note_type(id);
      } else if (rules.needs_code) {
        note_body(ir.definition_of(id).body);
      }
    });
  }

  /// The type parameters on the cycles along which an argument grows.
  std::vector<symbol> growing() const {
    std::vector<symbol> found;
    if (growths_.empty()) return found;
    auto const components = strong_components(edges_);
    std::vector<word> component_of(edges_.size());
    for (word index = 0; index < count_of(components); ++index) {
      for (word const vertex : components[index]) component_of[vertex] = index;
    }
    std::vector<bool> grows(components.size());
    for (auto const& [from, to] : growths_) {
      if (component_of[from] == component_of[to]) grows[component_of[from]] = true;
    }
    for (word index = 0; index < count_of(parameters_); ++index) {
      if (grows[component_of[index]]) found.push_back(parameters_[index]);
    }
    return found;
  }

 private:
  word vertex(symbol declared, symbol parameter) {
    word& number = numbers_(index_of(rules_.needs_every_mention ? parameter : declared), index_of(parameter));
    if (number == 0) {
      parameters_.push_back(parameter);
      edges_.emplace_back();
      number = count_of(parameters_);
    }
    return number - 1;
  }

  /// Notes that the present user needs `needed`, with these arguments for its type parameters or its owner's.
  void need(symbol needed, generic_use given) {
    for_bindings(ir_, given, [&](symbol parameter, type argument) {
      type const plain = rules_.nests_nulls ? argument : ir_.types.non_null(argument);
      for_type_parameters_in(ir_, argument, [&](symbol mentioned) {
        word const from = vertex(user_, mentioned);
        word const to = vertex(needed, parameter);
        edges_[from].push_back(to);
        if (ir_[plain].kind != type_kind::parameter) growths_.emplace_back(from, to);
      });
    });
  }

  void need_type(type instance) { need(ir_[instance].declared, {ir_[instance].declared, ir_[instance].arguments}); }

  void need_member(symbol member, type instance) { need(member, {ir_[instance].declared, ir_[instance].arguments}); }

  void need_classes_in(type whole) {
    for_open_types(ir_, whole, [&](type part) {
      role const kind = ir_[ir_[part].declared].role;
      if (kind == role::class_ || (kind == role::interface && rules_.needs_every_mention)) need_type(part);
    });
  }

  void note_type(symbol nominal) {
    type const own = ir_[nominal].type;
    for (type const above : ir_[ir_.definition_of(nominal).supertypes]) {
      for_open_types(ir_, above, [&](type part) {
        if (part == above || (rules_.needs_supertype_arguments && ir_[part].kind == type_kind::nominal))
          need_type(part);
      });
    }
    for (symbol const member : ir_.definition_of(nominal).members) {
      if (rules_.needs_fields && ir_[member].role == role::field) need_classes_in(ir_[member].type);
      if (ir_[nominal].role == role::interface && is_instance_member(ir_[member].role)) need_member(member, own);
    }
    if (!rules_.needs_code) return;
    for (inherited_member const& entry : chains_.unsettled_members(nominal)) {
      if (ir_[entry.implementation].owner == nominal) need_member(entry.implementation, own);
    }
  }

  void note_body(ref body) {
    seen_.clear();
    walk(ir_, body, search::everything(), [&](ref node) {
      if (seen_.insert(ir_.type_of(node))) need_classes_in(ir_.type_of(node));
      if (ir_.is<is_type>(node)) need_classes_in(ir_.as<is_type>(node).target);
      if (ir_.is<new_>(node)) need_member(ir_.as<new_>(node).constructor, ir_.type_of(node));
      generic_use const used = use_in(ir_, node);
      need(used.generic, used);
      if (!ir_.is<call_method>(node)) return;
      type const receiver = ir_.type_of(ir_.as<call_method>(node).receiver);
      if (ir_[receiver].is_open == 0) return;
      need_member(used.generic, view_as(ir_, receiver, type_kind::nominal, ir_[used.generic].owner));
    });
  }

  store& ir_;
  interface_chains chains_{ir_};
  instantiation_rules rules_;
  symbol user_ = symbol::none;  ///< The declaration whose needs are being noted.
  id_marks<type> seen_;
  pair_map<word> numbers_;          ///< Each vertex, plus one.
  std::vector<symbol> parameters_;  ///< The type parameter of each vertex.
  std::vector<std::vector<word>> edges_;
  std::vector<std::pair<word, word>> growths_;  ///< The edges whose argument is more than a type parameter.
};

}  // namespace detail

/// The type parameters that have no end of instances on a target with these rules. One may be listed twice.
inline std::vector<symbol> growing_type_parameters(store& ir, instantiation_rules rules) {
  return detail::instance_graph(ir, rules).growing();
}

}  // namespace tempest
