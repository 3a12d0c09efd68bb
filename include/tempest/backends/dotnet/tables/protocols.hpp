// Which of .NET's ways to compare, show and match objects a type gets, given the members that it has already.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/ir/optionals.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::dotnet {

/// Whether a member of a class has the name and parameters of one of `object`'s.
inline bool hides_object_member(store const& ir, symbol member) {
  std::string_view const text = ir.spelling(member);
  std::size_t count = 0;  // Of the parameters that `object`'s has.
  if (text == "Equals") count = 1;
  if (text == "ReferenceEquals") count = 2;
  if (count == 0 && !is_listed("ToString GetHashCode GetType MemberwiseClone", text)) return false;
  if (ir[member].role != role::function && ir[member].role != role::method) return true;
  auto const held = ir.types.arguments(ir[member].type);
  return held.size() == count && !present(ir.definition_of(member).type_parameters) &&
         std::ranges::all_of(held, [&](type each) { return ir.types.non_null(each) == type::any; });
}

/// What a type's `==` or `<=>` calls.
struct comparer {
  symbol method = symbol::none;
  type other = type::none;  ///< What it compares with, which is the type itself or one above it.
};

/// A view of a class's plan.
class protocols {
 public:
  protocols(store const& ir, class_plan const& plan) : ir_(ir), plan_(plan) {
    ordering = comparer_for(plan.ordering);
    if (plan.is_class && can_override("Equals") && can_override("GetHashCode")) equality = comparer_for(plan.equality);
  }

  comparer equality, ordering;

  /// Whether the type or one of its members has the name.
  bool uses_name(std::string_view text) const {
    return ir_.spelling(plan_.nominal) == text || has_member(text, [](symbol) { return true; });
  }

  /// Whether `object`'s method of this name is left for the printer to override.
  bool leaves_alone(std::string_view text) const {
    auto const hides = [&](symbol id) { return hides_object_member(ir_, id); };
    return ir_.spelling(plan_.nominal) != text && !has_member(text, hides);
  }

  /// Whether a member from the source is the override of one of `object`'s.
  bool overrides_object(symbol member) const {
    return fits_object(member) && (ir_.spelling(member) == "ToString" || present(equality.method));
  }

  /// Whether `ToString` is to call the source's `toString`, whose parameters are all optional.
  bool forwards_to_string() const {
    return plan_.is_class && present(plan_.to_string) && is_plain(plan_.to_string) && leaves_alone("ToString");
  }

  /// An error keeps the text that .NET gives an exception.
  bool has_debug_form() const {
    return plan_.has_debug_form && !present(plan_.to_string) && !ir_[plan_.nominal].is(flags::error) &&
           leaves_alone("ToString");
  }

  /// The cases of a sealed interface or a sum, with its own type arguments, less any that another case covers. It is
  /// empty unless host code can name each in that way.
  std::vector<type> cases_to_match() const {
    std::vector<type> found;
    if (!ir_[plan_.nominal].is(trait::exposed)) return found;
    for (symbol const each : plan_.cases) {
      if (part_of(ir_, each) == module_part::tests) continue;
      if (!ir_[each].is(trait::exposed) || ir_[each].is(flags::connected) || !shares_type_parameters(each)) return {};
      found.push_back(ir_.types.nominal(each, ir_[plan_.self].arguments));
    }
    std::vector<type> const all = found;
    std::erase_if(found, [&](type below) {
      auto const covers = [&](type above) { return above != below && is_subtype(ir_, below, above); };
      return ir_[ir_.definition_of(ir_[below].declared).supertypes].size() > 1 && std::ranges::any_of(all, covers);
    });
    return found;
  }

 private:
  template <class Test>
  bool has_member(std::string_view text, Test const& passes) const {
    auto const is_it = [&](symbol id) { return ir_.spelling(id) == text && passes(id); };
    return std::ranges::any_of(plan_.statics, is_it) ||
           std::ranges::any_of(plan_.slots, [&](member_slot const& slot) { return is_it(slot.first_part()); });
  }

  bool is_plain(symbol method) const { return !present(ir_.definition_of(method).type_parameters); }

  /// Whether it has the whole signature of `object`'s `Equals`, `GetHashCode` or `ToString`.
  bool fits_object(symbol member) const {
    if (ir_[member].role != role::method || ir_[member].is(flags::private_)) return false;
    if (!hides_object_member(ir_, member)) return false;
    std::string_view const text = ir_.spelling(member);
    type const result = ir_[signature_in(ir_, plan_, member)].result;
    return (text == "Equals" && result == type::boolean) || (text == "GetHashCode" && result == type::int32) ||
           (text == "ToString" && result == type::string);
  }

  bool can_override(std::string_view text) const {
    return leaves_alone(text) || has_member(text, [&](symbol id) { return fits_object(id); });
  }

  /// .NET compares an object with others of its own type, so a method that takes no such object is of no use to it.
  comparer comparer_for(symbol method) const {
    if (!present(method) || !is_plain(method)) return {};
    type const other = ir_.types.non_null(ir_.types.argument(signature_in(ir_, plan_, method)));
    return is_subtype(ir_, plan_.self, other) ? comparer{method, other} : comparer{};
  }

  /// Whether a case only hands its type parameters on to the planned type, and asks no more of them.
  bool shares_type_parameters(symbol below) const {
    auto const own = ir_[ir_.definition_of(below).type_parameters];
    auto const above = ir_[ir_.definition_of(plan_.nominal).type_parameters];
    auto const is_simple = [&](symbol parameter) {
      return !has_null_twin(ir_, parameter) && !present(ir_.definition_of(parameter).supertypes) &&
             ir_.attribute_of(parameter, "key").empty();
    };
    type const seen = supertype_of(ir_, ir_[below].type, plan_.nominal);
    return std::ranges::equal(ir_.types.arguments(seen), ir_.types.arguments(ir_[below].type)) &&
           std::ranges::all_of(own, is_simple) && std::ranges::all_of(above, is_simple);
  }

  store const& ir_;
  class_plan const& plan_;
};

}  // namespace tempest::dotnet
