// Binds the names of a module's top level, and resolves their signatures, before any body is checked.
#pragma once

#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/classes/type_declarations.hpp>
#include <tempest/temper/check/derivations/derivations.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/functions/connections.hpp>
#include <tempest/temper/check/functions/signatures.hpp>
#include <tempest/temper/check/module/imports.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/literal_classes.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_module_declarations {
  nesting_depth& depth_;
  reporter& reporter_;
  decorators& decorators_;
  type_heads& heads_;
  bounds& bounds_;
  scopes& scopes_;
  declarer& declarer_;
  unit_table& units_;
  annotations& annotations_;
  frames& frames_;
  unset_variables& unset_variables_;
  extensions& extensions_;
  literal_classes& literal_classes_;
  local_variables& locals_;
  signatures& signatures_;
  connections& connections_;
  type_declarations& type_declarations_;
  derivations& derivations_;
  imports& imports_;
};

class module_declarations : checker_part, needs_of_module_declarations {
 public:
  module_declarations(program_tables& tables, needs_of_module_declarations const& needs)
      : checker_part(tables), needs_of_module_declarations(needs) {}

  void declare_all() {
    for (word index = 0; index < parsed().statements.size(); ++index) {
      auto const current = units_.enter(index);
      declare_top_level(index);
    }
    name const test_class = named("Test");
    if (!parsed().tests.empty() && scopes_.meaning_in_module(test_class).is == sense::none)
      scopes_.bind_in_module(test_class, scopes_.find_export(parsed().testing, test_class), {});
  }

  void resolve_all() {
    std::vector<symbol> nominals;
    for (word index = 0; index < units_.leader_count(); ++index) {
      if (is_nominal(ir[units_[index].declared].role)) nominals.push_back(units_[index].declared);
    }
    type_declarations_.resolve(nominals);
    for (word index = 0; index < units_.leader_count(); ++index) resolve_unit(index);
    bounds_.check_pending();
    // The module's own extensions are bound last, so that they come before imported ones.
    for (bool const own : {false, true}) {
      for (name const text : scopes_.module_names()) {
        symbol const each = heads_.symbol_behind(scopes_.meaning_in_module(text));
        if (!present(each) || is_own(each) != own) continue;
        extensions_.enable(each);
        literal_classes_.offer(each);
      }
    }
    derivations_.derive(nominals);
  }

  /// Decides whether a top-level `let` is an alias or a variable. An exported alias of a function is both.
  meaning resolve_alias(word index) {
    declared const& parts = parts_of(units_[index].source);
    if (units_[index].state == progress::started || depth_.exceeds(max_nesting)) {
      reporter_.report("ReadBeforeAssignment", parts.where,
                       shown(parts.text) + (depth_.exceeds(max_nesting) ? " ends too long a chain of names"
                                                                        : " is defined in terms of itself"));
      return {sense::broken, 0};
    }
    units_[index].state = progress::started;
    auto const deeper = depth_.add(1);
    meaning means;
    frames_.at_top_level(index, [&] { means = locals_.find_alias(parts); });
    units_[index].state = progress::done;
    bool const is_shown = parts.modifiers.has(modifier::export_) && names_function(means) &&
                          heads_.parameters_of(means).empty() &&
                          (!is_own(means.declared()) || !present(parts_of(means.declared()).type_parameters));
    if (means.is == sense::none || is_shown) {
      symbol const variable = declare_module_variable(parts, index);
      units_[index].state = progress::waiting;
      if (!is_shown) means = variable;
    }
    scopes_.settle_alias(parts.text, means);
    return means;
  }

 private:
  void declare_top_level(word index) {
    id const source = units_[index].source;
    form const kind = at(source).kind;
    if (auto const found = parsed().imports.find(source); found != parsed().imports.end()) {
      units_[index].state = progress::done;
      return imports_.bind(source, found->second);
    }
    if (!is_declaration(kind)) return;
    declared const& parts = parts_of(source);
    if (kind == form::pattern) {
      for (id const each : at(parts.parameters)) {
        if (!present(at(each).text(0))) continue;
        scopes_.bind_in_module(
            at(each).text(1),
            declare_module_variable({.text = at(each).text(1), .where = at(each).where, .modifiers = parts.modifiers},
                                    index),
            at(each).where);
      }
      return;
    }
    if (kind == form::variable) {
      bool const may_be_alias =
          !present(parts.type) && !parts.modifiers.has(modifier::var) && may_name_type(at(parts.value).kind);
      return scopes_.bind_in_module(
          parts.text, may_be_alias ? meaning(sense::pending, index) : declare_module_variable(parts, index),
          parts.where);
    }
    bool const is_op = parsed().is_std && decorators_.has(parts, "op");
    symbol const made =
        kind != form::function
            ? type_declarations_.declare(source)
            : declarer_.declare(role::function, parts, type::none, is_op ? symbol::none : parsed().declared,
                                parts.modifiers.has(modifier::export_) ? flags::exported : flags::none);
    units_[index].declared = made;
    units_[index].state = progress::done;
    facts(made).source = source;
    facts(made).unit = index + 1;
    facts(made).level = 0;
    scopes_.bind_in_module(parts.text, made, parts.where);
  }

  symbol declare_module_variable(declared const& parts, word index) {
    symbol const made = declarer_.declare(role::variable, parts, type::none, parsed().declared,
                                          parts.modifiers.has(modifier::export_) ? flags::exported : flags::none);
    facts(made).unit = index + 1;
    facts(made).source = units_[index].source;
    if (!present(units_[index].declared)) units_[index].declared = made;
    if (at(units_[index].source).kind == form::variable && !present(parts.value)) {
      unset_variables_.note_unordered_variable();
      facts(made).deferred = true;
      facts(made).untyped = !present(parts.type);
      ir[made].flags = ir[made].flags | flags::mutable_;
    }
    return made;
  }

  void resolve_unit(word index) {
    auto const current = units_.enter(index);
    id const source = units_[index].source;
    bool const is_variable = at(source).kind == form::variable;
    if (is_variable && scopes_.meaning_in_module(parts_of(source).text) == meaning(sense::pending, index))
      resolve_alias(index);
    symbol const made = units_[index].declared;
    if (ir[made].role == role::function) {
      signatures_.resolve(made);
      signatures_.apply_decorators(made);
      connections_.apply_decorator(made);
      if (!ir[made].is(flags::connected)) signatures_.require_body(made);
    } else if (is_variable && present(made)) {
      declared const& parts = parts_of(source);
      if (present(parts.type) && !(present(parts.value) && annotations_.is_partial(parts.type)))
        ir[made].type = annotations_.resolve_value_type(parts.type);
    }
  }
};

}  // namespace tempest::temper::detail
