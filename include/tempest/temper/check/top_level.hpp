// Checks a module: binds its names, resolves its signatures, checks its bodies and orders its top level.
#pragma once

#include <numeric>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline meaning checker::check_module(parsed_module& source) {
  module_ = &source;
  first_symbol_ = ir.symbol_count();
  stamp_base_ += count_of(units_) + 1;
  units_.clear();
  for (auto const* group : {&source.statements, &source.tests}) {
    for (id const each : *group) units_.push_back({each, count_of(units_)});
  }
  word const leaders = count_of(units_);
  order_ = init_order(leaders);
  last_narrowing_unit_ = 0;
  captures_unset_locals_ = may_use_variables_early_ = false;
  scope const whole_module(*this);

  for (unit_ = 0; unit_ < source.statements.size(); ++unit_) declare_top_level(unit_);
  name const test_class = named("Test");
  if (!source.tests.empty() && slot_of(test_class).in_module.is == sense::none)
    bind_in_module(test_class, exported_by(source.testing, test_class), {});
  resolve_declarations();
  std::vector<word> in_source_order(leaders);
  std::iota(in_source_order.begin(), in_source_order.end(), word{0});
  for (word const index : units_in(in_source_order)) {
    word const mark = flow_.mark();
    if (index < source.statements.size() || index >= leaders) check_unit(unit_ = index);
    if (!flow_.narrows_since(mark)) continue;
    if (last_narrowing_unit_ != 0) order_.follows(units_[index].leader, last_narrowing_unit_ - 1);
    last_narrowing_unit_ = units_[index].leader + 1;
  }
  flow_.forget(0);
  check_bodies(count_of(source.statements));
  definition& module = ir.definition_of(source.declared);
  module.body = within_depth(ordered_top_level());
  check_early_uses();
  faces_.push_back(collect_exports());
  std::ranges::sort(module.members, {}, [this](symbol member) { return std::pair(ir[member].at, member); });

  for (name const text : std::exchange(module_names_, {})) slot_of(text).in_module = {};
  classes_by_key_ = {};
  visible_classes_ = {};
  derived_types_.clear();
  early_reads_.clear();
  return {sense::space, count_of(faces_) - 1};
}

inline void checker::bind_in_module(name text, meaning means, span where) {
  name_slot& slot = slot_of(text);
  if (slot.in_module.is == sense::none) {
    module_names_.push_back(text);
  } else if (!slot.is_wildcard && slot.in_module != means && means.is != sense::broken) {
    return report("DuplicateName", where, shown(text) + " is already declared in this module");
  }
  slot.in_module = means;
  slot.is_wildcard = false;
}

inline void checker::add_import(symbol module) {
  if (std::exchange(facts(module).last_user, stamp_base_) != stamp_base_)
    ir.definition_of(module_->declared).imports.push_back(module);
}

/// `space` is none for a module that imports itself, whose names are in scope already.
inline void checker::bind_import(id source, meaning space, bool is_local) {
  if (at(source).kind == form::call || space.is == sense::none) return;
  declared const& parts = parts_of(source);
  bool const is_module = space.is == sense::space && space.id != core_space;
  if (is_module) add_import(faces_[space.id].declared);
  if (parts.modifiers.has(modifier::var) ||
      (at(source).kind == form::variable && (present(parts.type) || parts.modifiers.has(modifier::export_)))) {
    report("BadImport", parts.where, "an import cannot be a `var`, and a namespace cannot be typed or exported");
  }
  auto const take = [&](name text, meaning means, span where) {
    if (!is_local) return bind_in_module(text, means, where);
    bind(text, means);
    enable_extensions(means.declared());
    offer_to_literals(means.declared());
  };
  if (at(source).kind == form::variable) return take(parts.text, space, parts.where);
  for (id const each : at(parts.parameters)) {
    phrase const& pick = at(each);
    if (present(pick.text(0))) {
      meaning const means = exported_by(space, pick.text(0));
      if (means.is == sense::none) {
        report("NotExported", pick.where, "that module does not export " + shown(pick.text(0)),
               is_module ? suggestion(pick.text(0), faces_[space.id].names) : "");
      }
      take(pick.text(1), means.is == sense::none ? meaning(sense::broken, 0) : means, pick.where);
    } else if (is_module) {
      for (name const text : faces_[space.id].names) {
        if (slot_of(text).in_module.is != sense::none) continue;
        take(text, exported_by(space, text), pick.where);
        slot_of(text).is_wildcard = !is_local;
      }
    }
  }
}

inline symbol checker::declare_module_variable(declared const& parts, word index) {
  symbol const made = declare(role::variable, parts, type::none, module_->declared,
                              parts.modifiers.has(modifier::export_) ? flags::exported : flags::none);
  facts(made).unit = index + 1;
  facts(made).source = units_[index].source;
  if (!present(units_[index].declared)) units_[index].declared = made;
  if (at(units_[index].source).kind == form::variable && !present(parts.value)) {
    facts(made).deferred = may_use_variables_early_ = true;
    facts(made).untyped = !present(parts.type);
    ir[made].flags = ir[made].flags | flags::mutable_;
  }
  return made;
}

inline void checker::declare_top_level(word index) {
  id const source = units_[index].source;
  form const kind = at(source).kind;
  if (auto const found = module_->imports.find(source); found != module_->imports.end()) {
    units_[index].state = progress::done;
    return bind_import(source, found->second);
  }
  if (kind < form::pattern) return;
  declared const& parts = parts_of(source);
  if (kind == form::pattern) {
    for (id const each : at(parts.parameters)) {
      if (!present(at(each).text(0))) continue;
      bind_in_module(at(each).text(1),
                     declare_module_variable(
                         {.text = at(each).text(1), .where = at(each).where, .modifiers = parts.modifiers}, index),
                     at(each).where);
    }
    return;
  }
  if (kind == form::variable) {
    form const value = at(parts.value).kind;
    bool const may_be_alias =
        !present(parts.type) && !parts.modifiers.has(modifier::var) &&
        (value == form::name || value == form::member ||
         (value >= form::instantiate && value <= form::function_type && value != form::call && value != form::index));
    return bind_in_module(
        parts.text, may_be_alias ? meaning(sense::pending, index) : declare_module_variable(parts, index), parts.where);
  }
  bool const is_operation = module_->is_std && present(decorator_named(parts, "op"));
  symbol const made = kind != form::function
                          ? declare_type(source)
                          : declare(role::function, parts, type::none, is_operation ? symbol::none : module_->declared,
                                    parts.modifiers.has(modifier::export_) ? flags::exported : flags::none);
  units_[index].declared = made;
  units_[index].state = progress::done;
  facts(made).source = source;
  facts(made).unit = index + 1;
  facts(made).level = 0;
  bind_in_module(parts.text, made, parts.where);
}

/// Decides whether a top-level `let` is an alias or a variable. An exported alias of a function is both.
inline meaning checker::resolve_alias(word index) {
  declared const& parts = parts_of(units_[index].source);
  if (units_[index].state == progress::started || depth_ > max_nesting) {
    report("ReadBeforeAssignment", parts.where,
           shown(parts.text) +
               (depth_ > max_nesting ? " ends too long a chain of names" : " is defined in terms of itself"));
    return {sense::broken, 0};
  }
  units_[index].state = progress::started;
  temporarily const deeper(depth_, depth_ + 1);
  meaning means;
  at_top_level(index, [&] { means = alias_in(parts); });
  units_[index].state = progress::done;
  bool const is_shown =
      parts.modifiers.has(modifier::export_) && is_function(means) && parameters_of(means).empty() &&
      (index_of(means.declared()) < first_symbol_ || !present(parts_of(means.declared()).type_parameters));
  if (means.is == sense::none || is_shown) {
    symbol const variable = declare_module_variable(parts, index);
    units_[index].state = progress::waiting;
    if (!is_shown) means = variable;
  }
  return slot_of(parts.text).in_module = means;
}

inline void checker::resolve_declarations() {
  word const count = count_of(units_);
  std::vector<symbol> nominals;
  for (unit const& each : units_) {
    if (is_nominal(ir[each.declared].role)) nominals.push_back(each.declared);
  }
  unit_ = 0;
  resolve_types(nominals);
  for (unit_ = 0; unit_ < count; ++unit_) {
    id const source = units_[unit_].source;
    if (at(source).kind == form::variable && slot_of(parts_of(source).text).in_module == meaning(sense::pending, unit_))
      resolve_alias(unit_);
    symbol const made = units_[unit_].declared;
    if (ir[made].role == role::function) {
      resolve_signature(made);
      apply_function_decorators(made);
      if (!connect(made)) require_body(made);
    } else if (at(source).kind == form::variable && present(made)) {
      declared const& parts = parts_of(source);
      if (present(parts.type) && !(present(parts.value) && is_partial(parts.type)))
        ir[made].type = value_annotation(parts.type);
    }
  }
  check_pending_bounds();
  for (bool const is_own : {false, true}) {
    for (name const text : module_names_) {
      meaning const means = slot_of(text).in_module;
      symbol const each = means.is == sense::applied ? head_of(means).declared() : means.declared();
      if (present(each) && (index_of(each) >= first_symbol_) == is_own)
        enable_extensions(each), offer_to_literals(each);
    }
  }
  for (symbol const nominal : nominals) {
    temporarily const inside(frame_, owner_frame(nominal));
    unit_ = facts(nominal).unit - 1;
    if (!facts(nominal).is_fun) derive(nominal);
  }
}

/// The leaders in the order given, each followed by its statics.
inline std::vector<word> checker::units_in(std::span<word const> leaders) const {
  std::vector<word> all;
  auto const statics = std::span(units_).subspan(leaders.size());
  for (word const leader : leaders) {
    all.push_back(leader);
    for (unit const& each : std::ranges::equal_range(statics, leader, {}, &unit::leader))
      all.push_back(static_cast<word>(&each - units_.data()));
  }
  return all;
}

/// A module's variable or a static.
inline void checker::check_variable(symbol variable, sequence& code) {
  declared const& parts = parts_of(variable);
  type of = ir[variable].type;
  // The locals of a static's initialiser are inside its class.
  temporarily const inside(frame_.level, frame_.level + (is_nominal(ir[ir[variable].owner].role) ? 1 : 0));
  ref const value = present(parts.value) ? initial_value(parts, of) : ref::none;
  if (!present(value)) return code.items.push_back(make.bind(variable));
  ir[variable].type = of;
  initialise(code, variable, value);
}

inline void checker::check_unit(word index) {
  if (units_[index].state != progress::waiting) return;
  units_[index].state = progress::started;
  id const source = units_[index].source;
  symbol const first = units_[index].declared;
  temporarily const place(make.at, at(source).where.begin);
  sequence code;
  if (at(source).kind == form::pattern) {
    small_list<symbol> variables;
    for (id const each : at(parts_of(source).parameters)) {
      if (present(at(each).text(0))) variables.push_back(symbol{index_of(first) + variables.size()});
    }
    destructure(code, source, variables);
  } else if (present(first)) {
    temporarily const inside(frame_, is_nominal(ir[ir[first].owner].role) ? owner_frame(ir[first].owner) : frame_);
    check_variable(first, code);
  } else if (at(source).kind != form::variable) {
    append(code, expression(source, type::void_));
  }
  units_[index].code.insert(units_[index].code.end(), code.items.begin(), code.items.end());
  units_[index].state = progress::done;
}

inline void checker::check_bodies(word first_test) {
  for (unit_ = 0; unit_ < units_.size() && units_[unit_].leader == unit_; ++unit_) {
    symbol const made = units_[unit_].declared;
    if (unit_ >= first_test) {
      check_test(at(units_[unit_].source));
    } else if (is_nominal(ir[made].role)) {
      check_type_bodies(made);
    } else if (ir[made].role == role::function) {
      ir[made].is(flags::connected) ? check_connected(made) : check_function(made);
    }
  }
  for (symbol const made : derived_types_) {
    unit_ = facts(made).unit - 1;
    check_type_bodies(made);
  }
  // Only now is it known which members of an interface have bodies, if that is declared after its subtypes.
  for (symbol const nominal : std::exchange(checked_types_, {})) {
    temporarily const place(make.at, ir[nominal].at);
    check_overrides(nominal);
  }
}

inline module_face checker::collect_exports() {
  module_face face{module_->declared, {}, {}};
  auto const add = [&](name text) {
    meaning const means = lookup(text, false);
    if (present(text) && means.is != sense::none && face.exports.emplace(text, means).second)
      face.names.push_back(text);
  };
  for (id const each : module_->statements) {
    if (at(each).kind < form::pattern || !parts_of(each).modifiers.has(modifier::export_)) continue;
    add(parts_of(each).text);
    if (at(each).kind != form::pattern) continue;
    for (id const pick : at(parts_of(each).parameters)) add(at(pick).text(1));
  }
  // What an exported alias names is exported with it.
  std::vector<symbol> own;
  for (name const text : face.names) {
    meaning const means = face.exports[text];
    symbol const each = means.is == sense::applied ? head_of(means).declared() : means.declared();
    if (index_of(each) < first_symbol_ || !present(ir[each].owner)) continue;
    ir[each].flags = ir[each].flags | flags::exported;
    own.push_back(each);
  }
  for (symbol const each : own) check_exposure(each);
  return face;
}

}  // namespace tempest::temper::detail
