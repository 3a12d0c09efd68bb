// Checks `new` and object literals.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/names/literal_classes.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_objects {
  reporter& reporter_;
  type_heads& heads_;
  suggestions& suggestions_;
  annotations& annotations_;
  callees& callees_;
  argument_matcher& matcher_;
  invoker& invoker_;
  literal_classes& literal_classes_;
};

class objects : checker_part, needs_of_objects {
 public:
  objects(program_tables& tables, needs_of_objects const& needs) : checker_part(tables), needs_of_objects(needs) {}

  ref check_new(phrase const& whole, type want) {
    phrase const& written = at(whole.child(0));
    bool const has_arguments = written.kind == form::instantiate;
    argument_list arguments = matcher_.list_arguments(whole.list(1));
    return construct_object(annotations_.resolve_head(has_arguments ? written.child(0) : whole.child(0)), arguments,
                            {whole.where, name::none, has_arguments ? written.list(1) : list_id::none, want});
  }

  ref check_literal(phrase const& whole, type want) {
    id const written = whole.child(1);
    meaning const head = !present(written)                       ? literal_classes_.find_class(whole, want)
                         : at(written).kind == form::instantiate ? meaning(annotations_.resolve_type(written))
                                                                 : annotations_.resolve_head(written);
    argument_list arguments;
    for (id const each : at(whole.list(0)))
      arguments.push_back({at(each).child(1), ref::none, at(at(each).child(1)).where});
    std::optional<callee> target = callees_.find_constructor(head, whole.where);
    if (!target) return matcher_.abandon(reporter_.fail_quietly(), arguments);
    ref const failure = place_properties(whole, head, target->required, arguments);
    if (present(failure)) return matcher_.abandon(failure, arguments);
    return invoker_.invoke(*target, arguments, {whole.where, name::none, list_id::none, want, true});
  }

  ref construct_object(meaning head, argument_list& arguments, call_site site) {
    std::optional<callee> target = callees_.find_constructor(head, site.where);
    if (!target) return matcher_.abandon(reporter_.fail_quietly(), arguments);
    site.called = named(type_text(ir, heads_.generic_form_of(head)));
    return invoker_.invoke(*target, arguments, site);
  }

 private:
  /// Gives each argument the constructor's parameter of its name. Gives an error if that cannot be done, else none.
  ref place_properties(phrase const& whole, meaning head, word required, argument_list& arguments) {
    small_vector<name> const keys = literal_classes_.keys_of(head);
    std::vector<bool> given(keys.size());
    for (word index = 0; index < arguments.size(); ++index) {
      phrase const& property = at(at(whole.list(0))[index]);
      auto const slot = static_cast<word>(std::ranges::find(keys, property.text(0)) - keys.begin());
      if (slot == keys.size()) {
        return reporter_.fail("ObjectLiteral", property.where,
                              formatted("the constructor of {} does not take {}", shown(heads_.generic_form_of(head)),
                                        shown(property.text(0))),
                              suggestions_.suggest_name(property.text(0), keys));
      }
      if (given[slot])
        return reporter_.fail("ObjectLiteral", property.where, formatted("{} is given twice", shown(property.text(0))));
      given[slot] = true;
      arguments[index].slot = slot;
    }
    for (word slot = 0; slot < required; ++slot) {
      if (slot < keys.size() && given[slot]) continue;
      return reporter_.fail("ObjectLiteral", whole.where,
                            formatted("{} needs {}", shown(heads_.generic_form_of(head)),
                                      slot < keys.size() ? shown(keys[slot]) : "`new`"));
    }
    return ref::none;
  }
};

}  // namespace tempest::temper::detail
