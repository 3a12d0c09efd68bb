// Declares classes and interfaces, and resolves their headers and then their members.
#pragma once

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <string_view>

#include <tempest/ir/validation/error_rules.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/member_declarations.hpp>
#include <tempest/temper/check/classes/overrides.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/names/core_errors.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/hints.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>
#include <tempest/temper/check/types/type_parameters.hpp>

namespace tempest::temper::detail {

struct needs_of_type_declarations {
  frame& frame_;
  nesting_depth& depth_;
  reporter& reporter_;
  decorators& decorators_;
  subtyping& subtyping_;
  type_heads& heads_;
  bounds& bounds_;
  member_table& members_;
  private_members& private_members_;
  scopes& scopes_;
  declarer& declarer_;
  annotations& annotations_;
  type_parameters& type_parameters_;
  frames& frames_;
  overrides& overrides_;
  member_declarations& member_declarations_;
  core_errors& core_errors_;
};

class type_declarations : checker_part, needs_of_type_declarations {
 public:
  type_declarations(program_tables& tables, needs_of_type_declarations const& needs)
      : checker_part(tables), needs_of_type_declarations(needs) {}

  /// Declares a class or interface, and its type parameters. `@fun` interfaces and built-in classes stand for other
  /// types, so the module does not list them.
  symbol declare(id source) {
    declared const& parts = parts_of(source);
    bool const is_class = at(source).kind == form::class_;
    auto const has = [&](std::string_view text) { return decorators_.has(parts, text); };
    bool const is_fun = !is_class && (has("fun") || at(source).flagged), is_builtin = parsed().is_std && has("builtin");
    flags marks = parts.modifiers.has(modifier::export_) && frame_.level == 1 ? flags::exported : flags::none;
    if (parts.modifiers.has(modifier::sealed) && !is_class) marks = marks | flags::sealed;
    symbol const made = declarer_.declare(is_class ? role::class_ : role::interface, parts, type::none,
                                          is_fun || is_builtin ? symbol::none : parsed().declared, marks);
    symbol_facts& known = facts(made);
    known.source = source;
    known.level = 0;
    known.is_fun = is_fun;
    read_type_decorators(parts, known);
    if (is_class && has("fun")) reporter_.report("BadDecorator", parts.where, "only an interface can be `@fun`");
    if (!is_class && has("connected"))
      reporter_.report("BadDecorator", parts.where, "an interface cannot be `@connected`");
    if (is_fun && !has("fun"))
      reporter_.report("BadDecorator", parts.where, "an interface with a signature needs `@fun`");
    type_parameters_.declare(made, parts);
    if (is_builtin) make_builtin(made, decorators_.find(parts, "builtin"));
    return made;
  }

  /// Types that may mention each other go through each step together.
  void resolve(std::span<symbol const> nominals) {
    {
      auto const waiting = subtyping_.hold_unfinished();
      frames_.within_each_type(nominals, [this](symbol nominal) { resolve_supertypes(nominal); });
      if (core_errors_.are_known()) std::ranges::for_each(nominals, [this](symbol each) { check_error_rules(each); });
    }
    bounds_.check_pending();
    if (ir.problems.has_errors()) std::ranges::for_each(nominals, [this](symbol each) { drop_bad_supertypes(each); });
    for (symbol const nominal : nominals) heads_.resolve_if_function_interface(nominal);
    frames_.within_each_type(nominals, [this](symbol nominal) { member_declarations_.declare_all(nominal); });
    frames_.within_each_type(nominals, [this](symbol nominal) { private_members_.separate(nominal); });
    frames_.within_each_type(nominals, [this](symbol nominal) { overrides_.widen(nominal); });
  }

  /// Gives a `@fun` interface the function type that it names.
  void resolve_function_interface(symbol nominal) {
    symbol_facts& known = facts(nominal);
    declared const& parts = parts_of(nominal);
    ir[nominal].type = type::invalid;
    if (known.state == progress::started || depth_.exceeds(max_nesting))
      return reporter_.report("BadType", parts.where, formatted("{} is defined in terms of itself", shown(parts.text)));
    known.state = progress::started;
    auto const deeper = depth_.add(2);
    auto const resolve_apply = [&] {
      auto const members = at(at(parts.value).list(0));
      bool const has_apply =
          members.size() == 1 && at(members[0]).kind == form::function && ir[parts_of(members[0]).text] == "apply";
      if (present(parts.supertypes) || known.derives_json || (present(parts.value) && !has_apply)) {
        return reporter_.report("BadDecorator", parts.where,
                                "a `@fun` interface has one method, `apply`, and no supertypes, and cannot be `@json`");
      }
      auto const inner = scopes_.open();
      type_parameters_.bind(nominal);
      type_parameters_.resolve_bounds(nominal);
      declared signature = has_apply ? parts_of(members[0]) : parts;
      if (!has_apply) signature.type_parameters = list_id::none;
      type const resolved = annotations_.resolve_function_type(signature);
      ir[nominal].type = resolved;
    };
    if (known.level == 0) {
      frames_.at_top_level(known.unit - 1, resolve_apply);
    } else {
      resolve_apply();
    }
    known.state = progress::done;
  }

 private:
  /// Makes a class of std stand for the core type that its `@builtin` names.
  void make_builtin(symbol nominal, id decorator) {
    std::string_view const text = ir[decorators_.read_text_argument(decorator, 0)];
    core_alias const* const row = std::ranges::find(builtin_classes, text, &core_alias::name);
    if (row == std::end(builtin_classes) || about(row->kind).arity != heads_.parameters_of(nominal).size()) {
      ir[nominal].type = type::invalid;
      return reporter_.report("BadDecorator", at(decorator).where, "there is no such core type");
    }
    ir[nominal].type = ir.types.core(row->kind, ir[ir[nominal].type].arguments);
    members_.add_builtin_class(nominal);
  }

  /// Records what the decorators say about immutability, derivations and casts.
  void read_type_decorators(declared const& parts, symbol_facts& known) {
    known.is_imu = decorators_.has(parts, "imu");
    known.is_partial_imu = decorators_.has(parts, "partialImu");
    known.derives_json = decorators_.has(parts, "json");
    if (id const decorator = decorators_.find(parts, "auto"); present(decorator)) {
      known.derives_equality = ir[decorators_.read_text_argument(decorator, 0)] == "==";
      if (!known.derives_equality)
        reporter_.report("BadDecorator", at(decorator).where, "`@auto` can only derive `\"==\"`");
    }
    if (id const decorator = decorators_.find(parts, "mayDowncastTo");
        present(decorator) && present(at(decorator).list(1))) {
      known.refuses_downcast = annotations_.denotation_of(at(at(decorator).list(1))[0]) == builtin::false_;
      known.allows_downcast = !known.refuses_downcast;
    }
  }

  /// Drops each supertype with an argument that misses its bound, which has been reported, so that the IR stays valid.
  void drop_bad_supertypes(symbol nominal) {
    type_list kept;
    for (type const above : ir[ir.definition_of(nominal).supertypes]) {
      if (!bounds_.is_refused(above)) kept.push_back(above);
    }
    ir.definition_of(nominal).supertypes = ir.types.sequence(kept);
  }

  /// A type that breaks a rule of error types is reported, and keeps only the supertypes that it can.
  void check_error_rules(symbol nominal) {
    char const* const rule = tempest::detail::validation::broken_error_rule(ir, nominal);
    if (rule == nullptr) return;
    reporter_.report("BadErrorType", parts_of(nominal).where,
                     formatted("{} breaks a rule: {}", shown(ir[nominal].name), rule));
    auto const written = ir[ir.definition_of(nominal).supertypes];
    auto const is_error = [this](type each) { return is_error_type(ir, each); };
    bool const is_generic = !heads_.parameters_of(nominal).empty();
    type_list kept;
    if (!is_generic) kept.push_back(*std::ranges::find_if(written, is_error));
    if (is_generic || ir[nominal].role == role::class_)
      std::ranges::remove_copy_if(written, std::back_inserter(kept), is_error);
    ir.definition_of(nominal).supertypes = ir.types.sequence(kept);
  }

  void resolve_supertypes(symbol nominal) {
    auto const inner = scopes_.open();
    type_parameters_.bind(nominal);
    type_parameters_.resolve_bounds(nominal);
    type_list above;
    for (id const written : at(parts_of(nominal).supertypes)) {
      type const each = annotations_.resolve_value_type(written);
      symbol const parent = ir[each].declared;
      span const where = at(written).where;
      auto const is_passed = [&](symbol parameter) { return subtyping_.mentions(each, ir[parameter].type); };
      if (each == type::any || each == type::invalid) continue;
      if (kind_of(each) != type_kind::nominal || ir[parent].role != role::interface) {
        reporter_.report("BadSupertype", where, formatted("{} cannot be extended", shown(each)),
                         std::string(hint_for_supertype(kind_of(each))));
      } else if (parent == nominal || (!subtyping_.subtypes_of(nominal).empty() &&
                                       present(view_as(ir, each, type_kind::nominal, nominal)))) {
        reporter_.report("BadSupertype", where, formatted("{} cannot extend itself", shown(ir[nominal].name)));
      } else if (std::ranges::any_of(above, [&](type other) { return ir[other].declared == parent; })) {
        reporter_.report("BadSupertype", where, formatted("{} is extended twice", shown(ir[parent].name)));
      } else if (ir[parent].is(flags::sealed) && ir[parent].owner != parsed().declared) {
        reporter_.report("BadSupertype", where,
                         formatted("{} is sealed, so only its own module can extend it", shown(ir[parent].name)));
      } else if (ir[parent].is(flags::sealed) && !std::ranges::all_of(heads_.parameters_of(nominal), is_passed)) {
        reporter_.report("BadSupertype", where,
                         formatted("{} must pass all its type parameters to the sealed {}", shown(ir[nominal].name),
                                   shown(ir[parent].name)));
      } else {
        above.push_back(each);
        subtyping_.add_subtype(parent, nominal);
      }
    }
    ir.definition_of(nominal).supertypes = ir.types.sequence(above);
  }
};

}  // namespace tempest::temper::detail
