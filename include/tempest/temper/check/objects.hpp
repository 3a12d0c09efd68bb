// Checks `new` and object literals.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Reports why there is none, if there is none.
inline std::optional<callee> checker::constructor_of(meaning head, span where) {
  type const whole = generic_form(head);
  if (whole == type::invalid) return std::nullopt;
  meaning const bare = head_of(head);
  name const key = named("constructor");
  std::optional<callee> made;
  if (symbol const target = members_of(owner_symbol(whole), key).main; present(target)) {
    type_shape const& shape = ir[ir[target].type];
    made = callee{.how = callee::kind::constructor,
                  .target = target,
                  .signature = ir.types.function(shape.arguments, generic_form(bare), shape.bubbles != 0),
                  .required = facts(target).required};
    for (symbol const each : parameters_of(bare)) made->generics.push_back(each), made->unknowns.push_back({});
    note_use(owner_symbol(whole));
  } else if (core_member const* const row = find_core_member(whole, key, true)) {
    made = core_callee(*row);
  } else {
    report("NoConstructor", where, shown(whole) + " has no constructor");
    return std::nullopt;
  }
  if (head.is == sense::applied) gather(*made, ir[made->signature].result, whole, evidence::exact);
  return made;
}

inline ref checker::construct_object(meaning head, argument_list& arguments, call_site site) {
  std::optional<callee> target = constructor_of(head, site.where);
  if (!target) return abandon(failed(), arguments);
  site.called = named(type_text(ir, generic_form(head)));
  return invoke(*target, arguments, site);
}

inline ref checker::new_expression(phrase const& whole, type want) {
  phrase const& written = at(whole.child(0));
  bool const has_arguments = written.kind == form::instantiate;
  argument_list arguments = arguments_of(whole.list(1));
  return construct_object(type_named(has_arguments ? written.child(0) : whole.child(0)), arguments,
                          {whole.where, name::none, has_arguments ? written.list(1) : list_id::none, want});
}

/// The names of the constructor's parameters.
inline small_list<name> checker::constructor_keys(meaning head) {
  if (head_of(head) == type_kind::pair) return {named("key"), named("value")};
  small_list<name> keys;
  symbol const constructor = members_of(owner_symbol(generic_form(head)), named("constructor")).main;
  for (symbol const each : ir[ir.definition_of(constructor).parameters]) keys.push_back(ir[each].name);
  return keys;
}

/// Makes a class one that object literals may stand for.
inline void checker::offer_to_literals(symbol nominal) {
  if (ir[nominal].role != role::class_ || !visible_classes_.insert(nominal).second) return;
  classes_by_key_[name::none].push_back(nominal);
  for (name const key : constructor_keys(nominal)) classes_by_key_[key].push_back(nominal);
}

inline meaning checker::literal_class(phrase const& whole, type want) {
  auto const properties = at(whole.list(0));
  auto const takes_keys = [&](meaning head) {
    small_list<name> const keys = constructor_keys(head);
    return std::ranges::all_of(properties,
                               [&](id each) { return std::ranges::find(keys, at(each).text(0)) != keys.end(); });
  };
  want = ir.types.non_null(want);
  role const wanted_role = kind_of(want) == type_kind::nominal ? ir[ir[want].declared].role : role::none;
  if (wanted_role == role::class_ || ((kind_of(want) == type_kind::pair || want == type::date) && takes_keys(want)))
    return head_of(want);

  std::vector<symbol> const* rarest = &classes_by_key_[name::none];
  for (id const each : properties) {
    std::vector<symbol> const& takers = classes_by_key_[at(each).text(0)];
    if (takers.size() < rarest->size()) rarest = &takers;
  }
  std::vector<symbol> fitting;
  for (symbol const each : *rarest) {
    bool const is_visible = facts(each).level == 0 || lookup(ir[each].name, false) == each;
    bool const is_wanted =
        wanted_role != role::interface || present(view_as(ir, ir[each].type, type_kind::nominal, ir[want].declared));
    if (is_visible && is_wanted && takes_keys(each)) fitting.push_back(each);
  }
  if (fitting.size() == 1) return fitting[0];
  if (fitting.empty() && !properties.empty() && takes_keys(type_kind::pair)) return type_kind::pair;
  report("ObjectLiteral", whole.where,
         fitting.empty() ? "no class in sight has a constructor that takes these properties"
                         : "this could be a " + shown(ir[fitting[0]].name) + " or a " + shown(ir[fitting[1]].name),
         "name the class first, as in `{ class: C, ... }`");
  return {sense::broken, 0};
}

inline ref checker::object_literal(phrase const& whole, type want) {
  id const written = whole.child(1);
  meaning const head = !present(written)                       ? literal_class(whole, want)
                       : at(written).kind == form::instantiate ? meaning(annotation(written))
                                                               : type_named(written);
  argument_list arguments;
  for (id const each : at(whole.list(0)))
    arguments.push_back({at(each).child(1), ref::none, at(at(each).child(1)).where});
  std::optional<callee> target = constructor_of(head, whole.where);
  if (!target) return abandon(failed(), arguments);
  small_list<name> const keys = constructor_keys(head);
  std::vector<bool> given(keys.size());
  std::string const class_name = shown(generic_form(head));
  for (word index = 0; index < arguments.size(); ++index) {
    phrase const& property = at(at(whole.list(0))[index]);
    auto const slot = arguments[index].slot =
        static_cast<word>(std::ranges::find(keys, property.text(0)) - keys.begin());
    if (slot == keys.size()) {
      return abandon(fail("ObjectLiteral", property.where,
                          "the constructor of " + class_name + " does not take " + shown(property.text(0)),
                          suggestion(property.text(0), keys)),
                     arguments);
    }
    if (given[slot])
      return abandon(fail("ObjectLiteral", property.where, shown(property.text(0)) + " is given twice"), arguments);
    given[slot] = true;
  }
  for (word slot = 0; slot < target->required; ++slot) {
    if (slot < keys.size() && given[slot]) continue;
    return abandon(
        fail("ObjectLiteral", whole.where, class_name + " needs " + (slot < keys.size() ? shown(keys[slot]) : "`new`")),
        arguments);
  }
  return invoke(*target, arguments, {whole.where, name::none, list_id::none, want, true});
}

}  // namespace tempest::temper::detail
