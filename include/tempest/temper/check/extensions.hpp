// Brings extensions into scope, and finds those that a call may mean.
//
// Each is bound under its dotted name, and again under that name and the class or interface that it extends. So a call
// looks only at the extensions of its receiver's own types, however many others share the name.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// The class or interface that a type is, holds as its first argument or has as its first bound; else none.
inline symbol checker::extended_nominal(type of) const {
  for (word step = 0; step < max_nesting && present(of); ++step) {
    if (kind_of(of) == type_kind::nominal) return ir[of].declared;
    if (kind_of(of) == type_kind::function) break;
    bool const is_parameter = kind_of(of) == type_kind::parameter;
    auto const within = is_parameter ? ir[ir.definition_of(ir[of].declared).supertypes] : ir.types.arguments(of);
    of = within.empty() ? type::none : within.front();
  }
  return symbol::none;
}

inline std::string extension_key(std::string_view dotted, symbol nominal) {
  return std::string(dotted) + ' ' + std::to_string(index_of(nominal));
}

/// Brings a function's dotted forms into scope.
inline void checker::enable_extensions(symbol function) {
  auto const found = extensions_.find(function);
  if (found == extensions_.end()) return;
  for (extension const& each : found->second) {
    auto const parameters = ir.types.arguments(ir[function].type);
    bool const is_static = each.head.is != sense::none;
    symbol const nominal = is_static ? each.head.declared() : extended_nominal(parameters.front());
    bind(each.text, function);
    bind(named(extension_key(ir[each.text], nominal)), function);
  }
}

/// Adds each class and interface that `extended_nominal` could give for a parameter that a value of this type fits.
/// False if it could be any.
inline bool checker::add_extended_nominals(type of, std::vector<symbol>& nominals) {
  bool const is_parameter = kind_of(of) == type_kind::parameter;
  if (is_parameter || of == type::never || of == type::invalid) return false;
  if (kind_of(of) == type_kind::nominal) {
    for (type const above : lineage(of)) nominals.push_back(ir[above].declared);
    return true;
  }
  if (kind_of(of) == type_kind::function || ir.types.arguments(of).empty()) return true;
  return add_extended_nominals(ir.types.argument(of), nominals);
}

/// Innermost first. Static ones, of `head`, if there is no receiver. If none of those in scope can take the receiver
/// and there is no other option, they are all added, for the error to speak of.
inline void checker::add_extensions(std::vector<callee>& options, ref receiver, meaning head, name text,
                                    bool has_member) {
  if (extensions_.empty()) return;
  name const dotted = ir.names.find('.' + std::string(ir[text]));
  if (!present(dotted)) return;
  std::vector<word> places;
  auto const gather_bound_as = [&](name key) {
    for (word next = present(key) ? slot_of(key).innermost : 0; next != 0; next = bindings_[next - 1].shadowed) {
      places.push_back(next);
    }
  };
  std::vector<symbol> nominals{present(receiver) ? symbol::none : head.declared()};
  bool const is_narrowed = !present(receiver) || add_extended_nominals(ir.type_of(receiver), nominals);
  if (is_narrowed) {
    for (symbol const nominal : nominals) gather_bound_as(ir.names.find(extension_key(ir[dotted], nominal)));
  }
  if (!is_narrowed || (places.empty() && present(receiver) && options.empty() && !has_member)) gather_bound_as(dotted);
  std::ranges::sort(places, std::greater<>());
  std::unordered_set<symbol> seen;
  for (word const place : places) {
    symbol const function = bindings_[place - 1].means.declared();
    auto const applies = [&](extension const& each) { return each.text == dotted && each.head == head; };
    bool const is_hidden = place <= floor_ && ir[function].role == role::local_function;
    if (!is_hidden && std::ranges::any_of(extensions_[function], applies) && seen.insert(function).second) {
      options.push_back(callee_of(function, receiver));
    }
  }
}

}  // namespace tempest::temper::detail
