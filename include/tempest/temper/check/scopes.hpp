// Declares symbols, binds and finds names, and records what each statement and module uses.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline checker::checker(store& nodes, file_reader& reader, options const& settings)
    : ir(nodes), make(nodes), reader_(reader), settings_(settings), flow_(nodes) {
  for (core_type const& row : core_types) {
    if (has_temper_name(row.kind)) slot_of(named(row.name)).in_core = row.kind;
  }
  for (core_alias const& row : core_aliases) slot_of(named(row.name)).in_core = row.kind;
  for (word index = 0; index < std::size(builtin_names); ++index) {
    slot_of(named(builtin_names[index])).in_core = builtin{index};
  }

  for (core_member const& row : core_members) core_members_(index_of(row.owner), index_of(named(row.name))) = &row;
}

inline symbol checker::declare(role kind, declared const& parts, type of, symbol owner, flags extra) {
  if (parts.modifiers.has(modifier::var) && (kind == role::variable || kind == role::field || is_local_value(kind))) {
    extra = extra | flags::mutable_;
  } else if (parts.modifiers.has(modifier::var)) {
    report("BadDecorator", parts.where, shown(parts.text) + " is not a variable, so it cannot be a `var`");
  }
  if (present(parts.decorators) && present(owner)) {
    if (present(decorator_named(parts, "keep"))) extra = extra | flags::keep;
    if (present(decorator_named(parts, "keepTest"))) extra = extra | flags::keep | flags::test_only;
  }
  symbol const made = ir.declare({kind, extra, parts.text, of, owner, parts.where.begin});
  if (has_definition(kind)) ir.definition_of(made).doc = parts.doc;
  facts(made).fixed = !parts.modifiers.has(modifier::var);
  facts(made).level = static_cast<std::uint16_t>(present(owner) ? 0 : frame_.level);
  return made;
}

inline void checker::add_facts(symbol of) {
  while (facts_.size() <= index_of(of) + 64) facts_.push_back({});
}

inline void checker::bind(name text, meaning means) {
  bindings_.push_back({text, means, std::exchange(slot_of(text).innermost, count_of(bindings_) + 1)});
}

inline void checker::unbind(word mark) {
  for (; bindings_.size() > mark; bindings_.pop_back())
    slot_of(bindings_.back().text).innermost = bindings_.back().shadowed;
}

inline meaning checker::lookup(name text, bool with_members) {
  name_slot const slot = slot_of(text);
  if (slot.innermost > std::max(floor_, frame_.member_scope)) return bindings_[slot.innermost - 1].means;
  if (with_members && present(frame_.self)) {
    type const self = ir[frame_.self].type;
    if (present(find_member(self, text)) || present(find_member(self, text, true))) return {sense::member, 0};
  }
  if (slot.innermost > floor_) return bindings_[slot.innermost - 1].means;
  if (slot.in_module.is == sense::pending) return resolve_alias(slot.in_module.id);
  return slot.in_module.is != sense::none ? slot.in_module : slot.in_core;
}

inline meaning checker::exported_by(meaning space, name text) {
  if (space.is != sense::space) return {sense::broken, 0};
  if (space.id == core_space) return slot_of(text).in_core;
  auto const found = faces_[space.id].exports.find(text);
  return found == faces_[space.id].exports.end() ? meaning() : found->second;
}

/// What a name, a namespace's member or a written type stands for. None for any other phrase, and for an unknown name.
inline meaning checker::denotation(id phrase_at, bool with_members) {
  phrase const& whole = at(phrase_at);
  switch (whole.kind) {
    case form::name: return lookup(whole.text(0), with_members);
    case form::member: {
      meaning const space =
          at(whole.child(0)).kind == form::name ? lookup(at(whole.child(0)).text(0), with_members) : meaning();
      if (space.is != sense::space) return space.is == sense::broken ? space : meaning();
      if (meaning const found = exported_by(space, whole.text(1)); found.is != sense::none) return found;
      report("NotExported", whole.where, shown(at(whole.child(0)).text(0)) + " does not export " + shown(whole.text(1)),
             space.id == core_space ? "" : suggestion(whole.text(1), faces_[space.id].names));
      return {sense::broken, 0};
    }
    case form::instantiate:
    case form::nullable_type:
      return is_type(denotation(whole.child(0), with_members)) ? meaning(annotation(phrase_at)) : meaning();
    case form::function_type: return annotation(phrase_at);
    default: return {};
  }
}

inline bool checker::is_type(meaning means) const {
  role const kind = ir[means.declared()].role;
  return means.is == sense::core || means.is == sense::applied || is_nominal(kind) || kind == role::type_parameter;
}

inline bool checker::is_function(meaning means) const {
  return ir[means.declared()].role == role::function || ir[means.declared()].role == role::local_function;
}

/// A class that is declared in a function moves to the module, and cannot take the function's locals along.
inline bool checker::is_captured_by_class(symbol local, span where) {
  if (facts(local).level == 0 || facts(local).level > frame_.owner_level) return false;
  report(
      "CapturedByClass", where,
      shown(ir[frame_.owner].name) + " cannot use " + shown(ir[local].name) + ", which belongs to the code around it",
      "pass it to the constructor");
  return true;
}

inline void checker::note_use(symbol used) {
  symbol_facts& known = facts(used);
  if (index_of(used) >= first_symbol_) {
    if (known.unit == 0) return;
    word const user = units_[unit_].leader, declaration = units_[known.unit - 1].leader;
    if (std::exchange(known.last_user, stamp_base_ + 1 + user) != stamp_base_ + 1 + user)
      order_.reads(user, declaration);
    return;
  }
  if (std::exchange(known.last_user, stamp_base_) == stamp_base_) return;
  // An alias or an inferred type may lead to a module that was not imported, or to what it does not export.
  small_list<symbol> reached{used};
  auto const reach = [&](symbol other) {
    if (present(other) && std::exchange(facts(other).last_user, stamp_base_) != stamp_base_) reached.push_back(other);
  };
  auto const reach_types = [&](auto const& self, type of) -> void {
    if (kind_of(of) == type_kind::nominal) reach(ir[of].declared);
    for (type const each : ir.types.arguments(of)) self(self, each);
    if (present(ir[of].result)) self(self, ir[of].result);
  };
  while (!reached.empty()) {
    symbol const next = reached.back(), owner = ir[next].owner;
    reached.pop_back();
    if (ir[owner].role == role::module) {
      ir[next].flags = ir[next].flags | flags::exported;
      add_import(owner);
    } else {
      reach(owner);
    }
    reach_types(reach_types, ir[next].type);
    for (type const above : ir[ir.definition_of(next).supertypes]) reach_types(reach_types, above);
  }
}

inline void checker::note_type(type used) {
  if (kind_of(used) == type_kind::nominal) note_use(ir[used].declared);
  for (type const each : ir.types.arguments(used)) note_type(each);
  if (present(ir[used].result)) note_type(ir[used].result);
}

inline phrase_id checker::decorator_named(declared const& parts, std::string_view text) {
  for (id const each : at(parts.decorators)) {
    if (ir[at(each).text(0)] == text) return each;
  }
  return id::none;
}

/// A decorator's argument, which must be a plain string.
inline name checker::text_argument(id decorator, word index) {
  auto const arguments = at(at(decorator).list(1));
  if (index < arguments.size() && at(arguments[index]).kind == form::string) {
    auto const parts = at(at(arguments[index]).list(0));
    if (parts.size() == 1 && at(parts[0]).kind == form::text) return at(parts[0]).text(0);
  }
  report("BadDecorator", at(decorator).where,
         "`@" + std::string(ir[at(decorator).text(0)]) + "` needs a string literal");
  return name::none;
}

}  // namespace tempest::temper::detail
