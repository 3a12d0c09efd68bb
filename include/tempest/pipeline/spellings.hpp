// The names that a translator makes from a declaration's spelling. `naming` keeps each of them free.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/store.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest {

/// Whether it is a module's non-export or a type's private member.
inline bool is_hidden(store const& ir, symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::type_parameter) return true;
  if (!present(declared.owner) || declared.role == role::test) return false;
  return ir[declared.owner].role == role::module ? !declared.is(flags::exported) : declared.is(flags::private_);
}

/// Whether code outside its library can name it: an export, or a member of one that is not private.
inline bool is_public(store const& ir, symbol id) {
  symbol const owner = ir[id].owner;
  if (!present(owner) || ir[id].role == role::test || is_hidden(ir, id)) return false;
  return ir[owner].role == role::module || ir[owner].is(flags::exported);
}

inline name_style const& style_of(store const& ir, naming_rules const& rules, symbol id) {
  bool const in_type = present(ir[id].owner) && is_nominal(ir[ir[id].owner].role);
  switch (ir[id].role) {
    case role::class_: return rules.class_;
    case role::interface: {
      bool const is_class =
          (rules.sums_are_classes && ir[id].is(flags::sum)) || (rules.errors_are_classes && ir[id].is(flags::error));
      return is_class ? rules.class_ : rules.interface;
    }
    case role::type_parameter: return rules.type_parameter;
    case role::function: return in_type ? rules.method : rules.function;
    case role::variable:
      if (ir[ir[id].owner].is(flags::enum_)) return rules.enum_case;
      return in_type ? rules.property : rules.variable;
    case role::test: return rules.test;
    case role::method: return rules.method;
    case role::field:
    case role::getter:
    case role::setter: return rules.property;
    case role::parameter: return rules.parameter;
    case role::label: return rules.label;
    default: return rules.local;
  }
}

/// A source name in a style, before reserved words and clashes are considered.
inline std::string styled(naming_rules const& rules, name_style const& style, std::string_view source, bool hidden) {
  while (rules.trims_leading_underscores && source.starts_with("__")) source.remove_prefix(1);
  bool const hides_by_case = style.hidden_casing != letter_case::as_written;
  letter_case const casing = hidden && hides_by_case ? style.hidden_casing : style.casing;
  std::string text = to_identifier(std::string(style.prefix) + to_case(source, casing), rules.characters);
  if (hides_by_case && !hidden && !ascii::is_upper(text.front())) text.insert(0, "X");
  if (rules.escapes_trailing_underscore && text.ends_with('_')) text += '_';
  if (hidden && !text.starts_with(style.hidden_prefix)) text.insert(0, style.hidden_prefix);
  return text;
}

namespace detail {

/// What `derived_spelling` gives if `id` is spelled `spelling`.
inline std::string derive(store const& ir, naming_rules const& rules, derived_name const& form, symbol id,
                          std::string_view spelling) {
  if (!form.exists()) return std::string(spelling);
  if (spelling.starts_with(rules.keyword_prefix)) spelling.remove_prefix(rules.keyword_prefix.size());
  std::string_view const hiding = is_hidden(ir, id) ? style_of(ir, rules, id).hidden_prefix : std::string_view{};
  std::string_view const lead = spelling.starts_with(hiding) && hiding != form.prefix ? hiding : std::string_view{};
  if (spelling.starts_with(hiding)) spelling.remove_prefix(hiding.size());
  // Python mangles a name that starts with two underscores.
  if (form.prefix == "_" && spelling.starts_with('_')) return std::string(spelling) + '_' + std::string(form.suffix);
  auto const around = [&](std::string_view stem) {
    return std::string(lead) + std::string(form.prefix) + to_case(stem, form.casing) + std::string(form.suffix);
  };
  if (spelling.ends_with('_') && !ir.name_of(id).ends_with('_') && form.suffix != "_") {
    std::string unescaped = around(spelling.substr(0, spelling.size() - 1));
    bool const is_reserved = is_listed(rules.reserved.member, unescaped) ||
                             is_listed(rules.reserved.module, unescaped) ||
                             is_listed(rules.reserved.everywhere, unescaped) || is_listed(rules.keywords, unescaped);
    if (!is_reserved) return unescaped;
  }
  return around(spelling);
}

inline derived_name const& getter_form(store const& ir, naming_rules const& rules, symbol property) {
  type const declared = ir[property].type;
  type const held = ir[property].role == role::getter ? ir[declared].result : declared;
  return held == type::boolean && rules.boolean_getter.exists() ? rules.boolean_getter : rules.getter;
}

/// Calls `visit(derived_name)` for each name beyond its own spelling that a declaration takes up.
template <class Visit>
void for_derived_names(store const& ir, naming_rules const& rules, symbol id, Visit&& visit) {
  auto const offer = [&](derived_name const& form) {
    if (form.exists()) visit(form);
  };
  declaration const& declared = ir[id];
  bool const is_field = declared.role == role::field;
  bool const is_stored = is_field || (declared.role == role::variable && is_nominal(ir[declared.owner].role));
  bool const has_accessors = is_stored && (!declared.is(flags::private_) || rules.private_fields_have_accessors);
  if (is_stored) offer(rules.storage);
  if (has_accessors || declared.role == role::getter) offer(getter_form(ir, rules, id));
  if ((has_accessors && declared.is(flags::mutable_)) || declared.role == role::setter) offer(rules.setter);
  for (companion_name const& companion : rules.companions) {
    if (companion.of.has(declared.role) && (companion.only_if == flags::none || declared.is(companion.only_if))) {
      offer(companion.name);
    }
  }
}

}  // namespace detail

/// An escape is dropped where it is no longer needed: `r#type` gives `set_type`, and `to_` gives `getTo`.
inline std::string derived_spelling(store const& ir, naming_rules const& rules, derived_name const& form, symbol id) {
  return detail::derive(ir, rules, form, id, ir.spelling(id));
}

/// For a field or a static variable.
inline std::string storage_spelling(store const& ir, naming_rules const& rules, symbol property) {
  return derived_spelling(ir, rules, rules.storage, property);
}

/// For a field, a getter or a static variable.
inline std::string getter_spelling(store const& ir, naming_rules const& rules, symbol property) {
  return derived_spelling(ir, rules, detail::getter_form(ir, rules, property), property);
}

/// For a field, a setter or a static variable.
inline std::string setter_spelling(store const& ir, naming_rules const& rules, symbol property) {
  return derived_spelling(ir, rules, rules.setter, property);
}

/// The attribute in which `naming` records a `case_spelling` that is not the case's own spelling.
inline constexpr std::string_view case_spelling_key = "naming.case";

/// What a sum calls one of its cases, in a target where the sum is a scope: `Unknown` for the type `ShapeUnknown`.
inline std::string_view case_spelling(store const& ir, symbol id) {
  std::string_view const within_sum = ir.attribute_of(id, case_spelling_key);
  return within_sum.empty() ? ir.spelling(id) : within_sum;
}

/// The attribute in which `naming` records an `outer_spelling`.
inline constexpr std::string_view outer_spelling_key = "naming.outer";

/// What a module calls a member that has `naming_rules::outer_words`: `PointOrigin` for the static `Point.origin`.
inline std::string_view outer_spelling(store const& ir, symbol member) {
  return ir.attribute_of(member, outer_spelling_key);
}

/// What host code calls the `connected` function or class that it supplies: never hidden or numbered, and escaped
/// only if it is a keyword.
inline std::string host_spelling(store const& ir, naming_rules const& rules, symbol connected) {
  std::string text = styled(rules, style_of(ir, rules, connected), ir.name_of(connected), false);
  if (is_listed(rules.reserved.everywhere, text)) return text + '_';
  if (!is_listed(rules.keywords, text)) return text;
  return rules.keyword_prefix.empty() ? text + '_' : std::string(rules.keyword_prefix) + text;
}

}  // namespace tempest
