// Binds the names that an import takes from another module.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/literal_classes.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/names/suggestions.hpp>

namespace tempest::temper::detail {

struct needs_of_imports {
  reporter& reporter_;
  scopes& scopes_;
  suggestions& suggestions_;
  uses& uses_;
  extensions& extensions_;
  literal_classes& literal_classes_;
};

class imports : checker_part, needs_of_imports {
 public:
  imports(program_tables& tables, needs_of_imports const& needs) : checker_part(tables), needs_of_imports(needs) {}

  /// Binds what the import statement takes from `space`. That is none for a module that imports itself, whose names are
  /// in scope already.
  void bind(id source, meaning space, bool is_local = false) {
    if (at(source).kind == form::call || space.is == sense::none) return;
    declared const& parts = parts_of(source);
    bool const is_module = space.is == sense::space && space.id != core_space;
    if (is_module) uses_.add_import(scopes_.face_of(space).declared);
    if (parts.modifiers.has(modifier::var) ||
        (at(source).kind == form::variable && (present(parts.type) || parts.modifiers.has(modifier::export_)))) {
      reporter_.report("BadImport", parts.where,
                       "an import cannot be a `var`, and a namespace cannot be typed or exported");
    }
    auto const take = [&](name text, meaning means, span where) {
      if (!is_local) return scopes_.bind_in_module(text, means, where);
      scopes_.bind(text, means);
      extensions_.enable(means.declared());
      literal_classes_.offer(means.declared());
    };
    if (at(source).kind == form::variable) return take(parts.text, space, parts.where);
    for (id const each : at(parts.parameters)) {
      phrase const& pick = at(each);
      if (present(pick.text(0))) {
        meaning const means = scopes_.find_export(space, pick.text(0));
        if (means.is == sense::none) {
          reporter_.report("NotExported", pick.where, formatted("that module does not export {}", shown(pick.text(0))),
                           is_module ? suggestions_.suggest_name(pick.text(0), scopes_.face_of(space).names) : "");
        }
        take(pick.text(1), means.is == sense::none ? meaning(sense::broken, 0) : means, pick.where);
      } else if (is_module) {
        for (name const text : scopes_.face_of(space).names) {
          if (scopes_.meaning_in_module(text).is != sense::none) continue;
          take(text, scopes_.find_export(space, text), pick.where);
          if (!is_local) scopes_.mark_as_wildcard(text);
        }
      }
    }
  }
};

}  // namespace tempest::temper::detail
