// Brings extensions into scope, and finds those that a call may mean.
//
// Each is bound under its dotted name, and again under that name and the class or interface that it extends. So a call
// looks only at the extensions of its receiver's own types, however many others share the name.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_extensions {
  subtyping& subtyping_;
  scopes& scopes_;
  callees& callees_;
};

class extensions : checker_part, needs_of_extensions {
 public:
  extensions(program_tables& tables, needs_of_extensions const& needs)
      : checker_part(tables), needs_of_extensions(needs) {}

  /// Records that the function may be called as `dotted`: on a value, or with `head` on that type.
  void declare(symbol function, name dotted, meaning head = {}) { by_function_[function].push_back({dotted, head}); }

  /// Brings a function's dotted forms into scope.
  void enable(symbol function) {
    auto const found = by_function_.find(function);
    if (found == by_function_.end()) return;
    for (extension const& each : found->second) {
      auto const parameters = ir.types.arguments(ir[function].type);
      bool const is_static = each.head.is != sense::none;
      symbol const nominal = is_static ? each.head.declared() : extended_nominal_of(parameters.front());
      scopes_.bind(each.text, function);
      scopes_.bind(named(key_for(ir[each.text], nominal)), function);
    }
  }

  /// Adds those called `text`, innermost first; static ones, of `head`, if there is no receiver. If none of those in
  /// scope can take the receiver and there is no other option, they are all added, for the error to speak of.
  void add_options(std::vector<callee>& options, ref receiver, meaning head, name text, bool has_member = false) {
    if (by_function_.empty()) return;
    name const dotted = ir.names.find('.' + std::string(ir[text]));
    if (!present(dotted)) return;
    std::vector<word> places;
    auto const gather_bound_as = [&](name key) {
      for (word next = present(key) ? scopes_.place_of(key) : 0; next != 0; next = scopes_.binding_at(next).shadowed) {
        places.push_back(next);
      }
    };
    std::vector<symbol> nominals{present(receiver) ? symbol::none : head.declared()};
    bool const is_narrowed = !present(receiver) || add_extended_nominals(ir.type_of(receiver), nominals);
    if (is_narrowed) {
      for (symbol const nominal : nominals) gather_bound_as(ir.names.find(key_for(ir[dotted], nominal)));
    }
    if (!is_narrowed || (places.empty() && present(receiver) && options.empty() && !has_member))
      gather_bound_as(dotted);
    std::ranges::sort(places, std::greater<>());
    std::unordered_set<symbol> seen;
    for (word const place : places) {
      symbol const function = scopes_.binding_at(place).means.declared();
      auto const applies = [&](extension const& each) { return each.text == dotted && each.head == head; };
      bool const is_hidden = scopes_.is_out_of_sight(place) && ir[function].role == role::local_function;
      if (!is_hidden && std::ranges::any_of(by_function_[function], applies) && seen.insert(function).second) {
        options.push_back(callees_.of_symbol(function, receiver));
      }
    }
  }

 private:
  struct extension {
    name text;     ///< With a `.` before it, which keeps it apart from other names in scope.
    meaning head;  ///< The type, for a static one.
  };

  /// The class or interface that a type is, holds as its first argument or has as its first bound; else none.
  symbol extended_nominal_of(type of) const {
    for (word step = 0; step < max_nesting && present(of); ++step) {
      if (kind_of(of) == type_kind::nominal) return ir[of].declared;
      if (kind_of(of) == type_kind::function) break;
      bool const is_parameter = kind_of(of) == type_kind::parameter;
      auto const within = is_parameter ? ir[ir.definition_of(ir[of].declared).supertypes] : ir.types.arguments(of);
      of = within.empty() ? type::none : within.front();
    }
    return symbol::none;
  }

  /// Adds each class and interface that `extended_nominal_of` could give for a parameter that a value of this type
  /// fits. False if it could be any.
  bool add_extended_nominals(type of, std::vector<symbol>& nominals) {
    bool const is_parameter = kind_of(of) == type_kind::parameter;
    if (is_parameter || of == type::never || of == type::invalid) return false;
    if (kind_of(of) == type_kind::nominal) {
      for (type const above : subtyping_.lineage_of(of)) nominals.push_back(ir[above].declared);
      return true;
    }
    if (kind_of(of) == type_kind::function || ir.types.arguments(of).empty()) return true;
    return add_extended_nominals(ir.types.argument(of), nominals);
  }

  static std::string key_for(std::string_view dotted, symbol nominal) {
    return std::string(dotted) + ' ' + std::to_string(index_of(nominal));
  }

  std::unordered_map<symbol, std::vector<extension>> by_function_;
};

}  // namespace tempest::temper::detail
