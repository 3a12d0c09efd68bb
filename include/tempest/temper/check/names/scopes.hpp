// Binds names, and answers what a name means in the code at hand.
//
// A name is sought among the locals of the innermost class, the members of `this`, the other locals, the module's
// names and core's, in that order. Each name has one slot, so a search costs the same however deep the scopes are.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/names/member_table.hpp>

namespace tempest::temper::detail {

/// A local name.
struct binding {
  name text;
  meaning means;
  word shadowed;  ///< One more than the index of the binding that it hides.
};

/// Std's `@internal` exports have this before their names, so that only derived code finds them.
inline constexpr char internal_mark = '#';

/// What a module that has been checked exports.
struct module_face {
  symbol declared = symbol::none;
  std::vector<name> names;
  std::unordered_map<name, meaning> exports;
};

struct needs_of_scopes {
  frame& frame_;
  reporter& reporter_;
  member_table& members_;
  /// Decides what a `sense::pending` name means, given its unit.
  std::function<meaning(word)> resolve_alias_;
  /// Gives the declaration that a `sense::supplied` name stands for.
  std::function<symbol(name)> find_core_error_ = {};
};

class scopes : checker_part, needs_of_scopes {
 public:
  /// Unbinds the names that were bound while it lived.
  class [[nodiscard]] scope {
   public:
    explicit scope(scopes& owner) : owner_(owner), mark_(owner.mark()) {}
    scope(scope const&) = delete;
    scope& operator=(scope const&) = delete;
    ~scope() { owner_.unbind(mark_); }

   private:
    scopes& owner_;
    word mark_;
  };

  scopes(program_tables& tables, needs_of_scopes needs) : checker_part(tables), needs_of_scopes(std::move(needs)) {
    for (core_type const& row : core_types) {
      if (has_temper_name(row.kind)) bind_in_core(named(row.name), row.kind);
    }
    for (core_alias const& row : core_aliases) bind_in_core(named(row.name), row.kind);
    for (word index = 0; index < std::size(builtin_names); ++index)
      bind_in_core(named(builtin_names[index]), builtin{index});
    for (std::string_view const text : core_error_names) bind_in_core(named(text), {sense::supplied, 0});
  }

  /// What the name means here, which is `sense::none` if it is not declared. Types are sought without `with_members`.
  meaning meaning_of(name text, bool with_members = true) {
    name_slot const slot = slot_of(text);
    if (slot.innermost > std::max(floor_, frame_.member_scope)) return bindings_[slot.innermost - 1].means;
    if (with_members && present(frame_.self)) {
      type const self = ir[frame_.self].type;
      if (present(members_.find(self, text)) || present(members_.find(self, text, true))) return {sense::member, 0};
    }
    if (slot.innermost > floor_) return bindings_[slot.innermost - 1].means;
    if (slot.in_module.is == sense::pending) return resolve_alias_(slot.in_module.id);
    return slot.in_module.is != sense::none ? slot.in_module : meaning_in_core(text);
  }

  /// What the name means in a namespace, which is `sense::none` if it is not exported.
  meaning find_export(meaning space, name text) {
    if (space.is != sense::space) return {sense::broken, 0};
    if (space.id == core_space) return meaning_in_core(text);
    auto const found = faces_[space.id].exports.find(text);
    return found == faces_[space.id].exports.end() ? meaning() : found->second;
  }

  module_face const& face_of(meaning space) const { return faces_[space.id]; }

  /// Every name that has a meaning here, apart from members. It takes time in proportion to the program's names.
  std::vector<name> names_in_sight() const {
    std::vector<name> known;
    for (word index = 0; index < ir.names.size(); ++index) {
      name_slot const slot = slots_.at(name{index});
      if (slot.innermost > floor_ || slot.in_module.is != sense::none || slot.in_core.is != sense::none) {
        known.push_back(name{index});
      }
    }
    return known;
  }

  scope open() { return scope(*this); }

  /// Binds a local name, until the innermost open scope ends.
  void bind(name text, meaning means) {
    bindings_.push_back({text, means, std::exchange(slot_of(text).innermost, mark() + 1)});
  }

  /// How many locals are bound. Each has a place, counted from 1, and later ones have places above this mark.
  word mark() const { return count_of(bindings_); }

  /// Unbinds the locals that were bound since `mark`.
  void unbind(word mark) {
    for (; bindings_.size() > mark; bindings_.pop_back())
      slot_of(bindings_.back().text).innermost = bindings_.back().shadowed;
  }

  std::span<binding const> bindings_since(word mark) const { return std::span(bindings_).subspan(mark); }

  /// The place of the innermost local called `text`, or 0.
  word place_of(name text) const { return slots_.at(text).innermost; }

  binding const& binding_at(word place) const { return bindings_[place - 1]; }

  /// While the result lives, the locals that are bound now are out of sight.
  temporarily<word> hide_locals() { return {floor_, mark()}; }

  bool is_out_of_sight(word place) const { return place <= floor_; }

  /// Reports a name that the module has bound to something else, unless that came from `...`.
  void bind_in_module(name text, meaning means, span where) {
    name_slot& slot = slot_of(text);
    if (slot.in_module.is == sense::none) {
      module_names_.push_back(text);
    } else if (!slot.is_wildcard && slot.in_module != means && means.is != sense::broken) {
      return reporter_.report("DuplicateName", where, formatted("{} is already declared in this module", shown(text)));
    }
    slot.in_module = means;
    slot.is_wildcard = false;
  }

  /// Lets a later declaration in the module take the name without an error.
  void mark_as_wildcard(name text) { slot_of(text).is_wildcard = true; }

  /// Replaces the `sense::pending` meaning of a name of the module.
  void settle_alias(name text, meaning means) { slot_of(text).in_module = means; }

  meaning meaning_in_module(name text) const { return slots_.at(text).in_module; }

  std::vector<name> const& module_names() const { return module_names_; }

  /// Unbinds the module's names, and gives the namespace of its exports.
  meaning finish_module(module_face face) {
    for (name const text : std::exchange(module_names_, {})) slot_of(text).in_module = {};
    faces_.push_back(std::move(face));
    return {sense::space, count_of(faces_) - 1};
  }

  void bind_in_core(name text, meaning means) { slot_of(text).in_core = means; }

 private:
  struct name_slot {
    word innermost = 0;  ///< The place of its innermost binding.
    meaning in_module, in_core;
    bool is_wildcard = false;  ///< Whether `in_module` came from `...`.
  };

  meaning meaning_in_core(name text) {
    meaning const found = slot_of(text).in_core;
    return found.is == sense::supplied ? find_core_error_(text) : found;
  }

  name_slot& slot_of(name text) { return slots_[text]; }

  id_map<name, name_slot> slots_;
  std::vector<binding> bindings_;
  word floor_ = 0;  ///< Bindings up to this place are out of sight.
  std::vector<name> module_names_;
  std::vector<module_face> faces_;
};

}  // namespace tempest::temper::detail
