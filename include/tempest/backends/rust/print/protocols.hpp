// The standard traits of a class or an interface's handle: `Debug`, `Display`, `Default`, equality, hash and order.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/backends/rust/tables/derives.hpp>

namespace tempest::rust {

/// Whether it takes this many arguments, and neither fails nor is generic.
inline bool is_plain_function(store const& ir, symbol id, std::size_t arity) {
  return present(id) && ir[ir[id].type].bubbles == 0 && ir.types.arguments(ir[id].type).size() == arity &&
         !present(ir.definition_of(id).type_parameters);
}

/// The methods, own or inherited, of which `is_wanted(symbol)` holds, or which override one of which it does. The
/// plan's own `to_string` and `equality` leave out private methods, and those far up a chain.
template <class Wanted>
std::vector<symbol> methods_where(store const& ir, class_plan const& plan, Wanted const& is_wanted) {
  std::vector<symbol> found;
  auto const consider = [&](symbol declared, symbol method) {
    if (ir[method].role == role::method && is_wanted(declared) && std::ranges::count(found, method) == 0)
      found.push_back(method);
  };
  for (symbol const member : plan.members) consider(member, member);
  for (inherited_member const& entry : plan.inherited) consider(entry.member, entry.implementation);
  return found;
}

/// The methods behind `==` or `<=>` that can compare two values of the planned type.
inline std::vector<symbol> comparisons_of(store const& ir, class_plan const& plan, flags which) {
  std::vector<symbol> found = methods_where(ir, plan, [&](symbol id) { return ir[id].is(which); });
  std::erase_if(found, [&](symbol id) {
    if (!is_plain_function(ir, id, 1)) return true;
    type const other = ir.types.non_null(ir.types.argument(signature_in(ir, plan, id)));
    return other != plan.self && !(is_interface(ir, other) && is_subtype(ir, plan.self, other));
  });
  return found;
}

/// The start of a macro's arguments: the type's generic parameters in brackets, and then the type.
inline void translator::begin_macro(std::string_view pattern, symbol nominal, bool needs_debug) {
  begin_item(nominal);
  fill(pattern);
  put('[');
  auto const parameters = ir[ir.definition_of(nominal).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "" : ", ", ir.spelling(parameter), ": ");
    write_bounds(parameter);
    if (needs_debug) fill(" + `fmt`::Debug");
  }
  put("] ");
}

inline void translator::write_field_of_this(symbol field) {
  put(is_value_record(ir, ir[field].owner) ? "this." : "this.0.", ir.spelling(field));
  if (ir[field].is(flags::mutable_)) put(".get()");
}

inline void translator::write_class_debug(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  bool const is_error = ir[nominal].is(flags::error);
  if (!plan.has_debug_form && !is_error && !(is_record(ir, nominal) && is_exposed(nominal))) return;
  if (is_value_record(ir, nominal) && derives_of(ir, nominal).find("Debug") != std::string::npos) return;
  std::vector<symbol> shown = is_record(ir, nominal) ? plan.fields : plan.shown;
  std::erase_if(shown, [&](symbol id) {
    return ir[id].role == role::field && ir[members_.find(nominal, role::getter, ir[id].name)].is(trait::shown);
  });
  if (is_error && std::ranges::none_of(shown, [&](symbol id) { return ir.name_of(id) == "message"; }))
    shown.insert(shown.begin(), member_named(ir, find_error_root(ir), "message"));
  begin_macro("`debug`!(", nominal, true);
  put(plan.self, shown.empty() ? ", |_| " : ", |this| ");
  separated("{", shown.size(), "}", [&](std::size_t index) {
    symbol const property = shown[index];
    std::string_view const label = ir.spelling(property);
    put('"', label.starts_with("r#") ? label.substr(2) : label, "\": ");
    if (ir[property].role == role::field) return write_field_of_this(property);
    begin_dispatch(nominal, property, "this");
    put(')');
  });
  line(");");
}

/// `cases` are those of a sealed interface.
inline void translator::write_handle_debug(class_plan const& plan, std::span<type const> cases) {
  if (!is_exposed(plan.nominal) && !ir[plan.nominal].is(flags::error)) return;
  bool const needs_cases = plan.is_generic && !cases.empty();
  begin_macro("`debug`!(handle ", plan.nominal, needs_cases);
  put(plan.self);
  if (needs_cases) write_types(": ", cases, "");
  line(");");
}

/// For the enum `spelled`, of a sum or of a sealed interface's cases.
inline void translator::write_enum_debug(symbol nominal, std::string_view spelled, std::span<std::string const> units,
                                         std::span<std::string const> others) {
  begin_macro("`debug`!(enum ", nominal, true);
  put(spelled);
  write_types("<", ir.types.arguments(ir[nominal].type), ">");
  for (std::span<std::string const> const variants : {units, others}) {
    separated(", [", variants.size(), "]", [&](std::size_t index) { put(variants[index]); });
  }
  line(");");
}

/// A call of `==` or `<=>` on two references, `receiver` and `other`.
inline void translator::write_comparison(class_plan const& plan, symbol method, std::string_view receiver) {
  symbol const parameter = ir[ir.definition_of(method).parameters].front();
  type const wanted = ir.types.argument(signature_in(ir, plan, method)), held = ir.types.non_null(wanted);
  bool const lends = passing_of(ir, parameter) == passing::borrowed;
  begin_dispatch(plan.nominal, method, receiver);
  if (lends && wanted == plan.self) return put(", other)");
  put(lends ? ", &" : ", ");
  if (wanted != held) fill("`Some`(");
  if (held == plan.self) {
    put("other.clone()");
  } else {
    put(ir[held].declared, "::new(other.clone())");
  }
  put(wanted != held ? "))" : ")");
}

/// `hashed` agrees with a class's first `==`, and may not with any other.
inline void translator::write_hash(class_plan const& plan) {
  begin_macro(plan.is_class ? "`hashed`!(" : "`hashed`!(handle ", plan.nominal);
  put(plan.self);
  if (plan.is_class) {
    bool const is_known = methods_where(ir, plan, [&](symbol id) { return ir[id].is(flags::equality); }).size() == 1;
    std::size_t const count = is_known ? plan.hashed.size() : 0;
    separated(count == 0 ? ", |_| [" : ", |this| [", count, "]",
              [&](std::size_t index) { write_field_of_this(plan.hashed[index]); });
  }
  line(");");
}

/// Without `==`, two values are equal if neither comes first.
inline void translator::write_ordering(class_plan const& plan, symbol method, bool has_equality) {
  // These methods of `Ord` take `self` by value, so a call would reach them and not the type's own.
  auto const is_hidden_by_ord = [&](symbol member) {
    return is_instance_member(ir[member].role) && is_listed("min max clamp", ir.spelling(member));
  };
  bool const is_partial = std::ranges::any_of(plan.members, is_hidden_by_ord) ||
                          std::ranges::any_of(plan.inherited, is_hidden_by_ord, &inherited_member::member);
  begin_macro("`ordered`!(", plan.nominal);
  put(plan.self, has_equality ? ": " : ": Eq + ", is_partial ? "PartialOrd" : "Ord", ", |this, other| ");
  write_comparison(plan, method, "this");
  line(");");
}

inline void translator::write_protocols(class_plan const& plan) {
  auto const implement = [&](std::string_view trait, std::string_view signature, auto const& write_body) {
    begin_impl(plan.nominal, trait);
    fill(signature);
    begin_block();
    write_body();
    line();
    end_block_and_line();
    end_block_and_line();
  };
  if (is_plain_function(ir, plan.constructor, 0) && is_exposed(plan.nominal) &&
      !ir[plan.constructor].is(flags::private_)) {
    implement("`Default`", "fn default() -> Self", [&] { put("Self::new()"); });
  }
  std::vector<symbol> const to_string = methods_where(ir, plan, [&](symbol id) {
    auto const parameters = ir[ir.definition_of(id).parameters];
    bool const needs_no_argument = parameters.empty() || ir[parameters.front()].is(flags::optional);
    return needs_no_argument && is_plain_function(ir, id, parameters.size()) &&
           ir[ir[id].type].result == type::string && ir.name_of(id) == "toString";
  });
  // An error is shown as its message.
  if (!to_string.empty() && !ir[plan.nominal].is(flags::error)) {
    implement("`fmt`::Display", "fn fmt(&self, out: &mut `fmt`::Formatter<'_>) -> `fmt`::Result", [&] {
      put("out.pad(&");
      begin_dispatch(plan.nominal, to_string.front());
      for (type const left_out : ir.types.arguments(signature_in(ir, plan, to_string.front()))) {
        fill(", `None`");
        put("::<", ir.types.non_null(left_out), '>');
      }
      put("))");
    });
  }
  std::vector<symbol> const equality = comparisons_of(ir, plan, flags::equality);
  if (!equality.empty()) {
    implement("`PartialEq`", "fn eq(&self, other: &Self) -> bool",
              [&] { write_comparison(plan, equality.front(), "self"); });
    if (!ir[plan.nominal].is(trait::one_thread)) write_hash(plan);
  }
  std::vector<symbol> const ordering = comparisons_of(ir, plan, flags::ordering);
  if (!ordering.empty() && is_exposed(plan.nominal)) write_ordering(plan, ordering.front(), !equality.empty());
}

}  // namespace tempest::rust
