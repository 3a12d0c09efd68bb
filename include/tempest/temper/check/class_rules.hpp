// The rules that a whole class must keep: overriding, immutability, and what an export may expose.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Renames a member that has an error, so that it clashes with and overrides nothing.
inline void checker::set_aside(symbol member) {
  ir[member].name = named(std::string(ir.name_of(member)) + "Invalid" + std::to_string(index_of(member)));
  ir[member].flags = ir[member].flags | flags::synthetic;
  ir.respell(member, ir[member].name);
}

/// Implements an inherited member with the last error reported.
inline void checker::add_stub(symbol nominal, symbol inherited, type signature) {
  symbol const made =
      ir.declare({ir[inherited].role, flags::none, ir[inherited].name, signature, nominal, ir[nominal].at});
  give_receiver(made);
  small_list<symbol> parameters;
  for (symbol const each : ir[ir.definition_of(inherited).parameters]) {
    parameters.push_back(make.fresh(ir.name_of(each), ir.types.argument(signature, parameters.size()),
                                    ir[each].flags & flags::optional, role::parameter));
  }
  ir.definition_of(made).parameters = ir.sequence(parameters);
  ir.definition_of(made).body =
      make.statements({make(error{present(last_message_) ? last_message_ : ir[inherited].name}, type::never)});
}

/// An override may give a subclass, or never null, or not bubble. The IR has the inherited signature for it, and its
/// callers convert.
inline void checker::widen_overrides(symbol nominal) {
  for (inherited_member const& entry : chains_.unsettled_members(nominal)) {
    symbol const own = members_of(nominal, ir[entry.member].name).main;
    if (ir[own].role != ir[entry.member].role || facts(own).is_coroutine) continue;
    type const wanted = instantiate(ir, ir[entry.member].type, entry.interface), written = ir[own].type;
    type const result = ir[written].result, wider = ir.types.non_null(ir[wanted].result);
    bool const gives_less = result == ir[wanted].result || result == wider ||
                            (kind_of(result) == type_kind::nominal && is_subtype(ir, result, wider));
    if (written == wanted || !gives_less || ir[written].arguments != ir[wanted].arguments ||
        ir[written].bubbles > ir[wanted].bubbles)
      continue;
    ir[own].type = wanted;
    facts(own).is_narrower = true;
    if (!narrower_signatures_.emplace(own, written).second) continue;
    warn_of_old_form(parts_of(own).where,
                     "this overrides a member of type " + shown(wanted) + ", which is the type that host code sees",
                     "give it the same signature");
  }
}

inline type checker::written_signature(symbol function) {
  return facts(function).is_narrower ? narrower_signatures_[function] : ir[function].type;
}

inline void checker::check_overrides(symbol nominal) {
  std::unordered_set<name> broken;
  std::vector<inherited_member> const inherited = chains_.unsettled_members(nominal);
  auto const narrowness = [this](symbol member) {
    return ir[member].is(flags::private_) ? 2 : ir[member].is(flags::protected_) ? 1 : 0;
  };
  for (inherited_member const& entry : inherited) {
    declaration const above = ir[entry.member];
    if (broken.contains(above.name)) continue;
    type const wanted = instantiate(ir, above.type, entry.interface);
    member_slot const found = members_of(nominal, above.name);
    symbol const own = above.role == role::setter && (!present(found.main) || ir[found.main].role == role::getter)
                           ? found.setter
                           : found.main;
    symbol const member = present(own) ? own : entry.implementation;
    auto const subject = [&] { return shown(above.name) + " of " + shown(ir[above.owner].name); };
    span const where = present(own) && present(facts(own).source) ? parts_of(own).where : parts_of(nominal).where;
    if (!present(member) && ir[nominal].role == role::interface) continue;

    type actual = present(member) ? member_type(ir, member, ir[nominal].type) : type::none;
    if (ir[member].role == role::field) {
      actual = above.role == role::getter
                   ? ir.types.function(types::none, actual, ir[wanted].bubbles != 0)
                   : ir.types.function(ir.types.sequence({actual}), type::void_, ir[wanted].bubbles != 0);
    }
    if (!present(member)) {
      report("Unimplemented", where,
             shown(ir[nominal].name) + " does not implement " + (above.role == role::setter ? "the setter " : "") +
                 subject(),
             present(separate_member(ir[nominal].type, above.name)) ? "a private member overrides nothing" : "");
    } else if (!can_implement(ir[member], above.role)) {
      report("BadOverride", where,
             "this cannot stand for the " + std::string(role_names[index_of(above.role)]) + ' ' + subject(),
             above.role == role::setter && ir[member].role == role::field ? "declare it with `var`" : "");
    } else if (actual != wanted || present(ir.definition_of(member).type_parameters)) {
      if (!mentions(actual, type::invalid) && !mentions(wanted, type::invalid)) {
        report("BadOverride", where, subject() + " is " + shown(wanted) + ", but here it is " + shown(actual),
               "an override's signature must be identical");
      }
    } else {
      if (narrowness(member) > narrowness(entry.member))
        report("BadOverride", where, "this is less visible than " + subject());
      if (present(own) && narrowness(own) > narrowness(entry.member))
        ir[own].flags = ir[own].flags - (flags::private_ | flags::protected_);
      if (present(own)) ir[own].flags = ir[own].flags | (above.flags & (flags::equality | flags::ordering));
      continue;
    }
    broken.insert(above.name);
  }
  if (broken.empty()) return;
  for (symbol const member : ir.definition_of(nominal).members) {
    if (broken.contains(ir[member].name)) set_aside(member);
  }
  std::unordered_set<std::uint64_t> replaced;
  for (inherited_member const& entry : inherited) {
    declaration const& above = ir[entry.member];
    if (!broken.contains(above.name) || !replaced.insert(key_of(above.role, above.name)).second) continue;
    add_stub(nominal, entry.member, instantiate(ir, above.type, entry.interface));
  }
}

/// Whether two unrelated interfaces, equally far above `of`, both have a default for the member.
inline bool checker::is_ambiguous(type of, symbol member, span where) {
  symbol const owner = ir[member].owner;
  if (ir[owner].role != role::interface || ir[of].declared == owner) return false;
  if (lies_deep(ir, ir[of].declared) && chains_.count_named(ir[member].name) == 1) return false;
  auto const default_in = [&](symbol above) {
    symbol const found = members_of(above, ir[member].name).main;
    if (!is_instance_member(ir[found].role)) return false;
    if (index_of(above) < first_symbol_) return !is_abstract(ir, found);
    return at(facts(found).source).kind == form::function && present(parts_of(found).value);
  };
  if (std::ranges::count_if(lineage(of), [&](type above) { return default_in(ir[above].declared); }) < 2) return false;
  for (std::vector<symbol> level{ir[of].declared}; !level.empty();) {
    std::vector<symbol> next;
    symbol nearest = symbol::none;
    for (symbol const each : level) {
      for (type const above : ir[ir.definition_of(each).supertypes]) {
        if (std::ranges::find(next, ir[above].declared) == next.end()) next.push_back(ir[above].declared);
      }
      if (!default_in(each)) continue;
      auto const is_below = [this](symbol one, symbol other) {
        return present(view_as(ir, ir[one].type, type_kind::nominal, other));
      };
      if (present(nearest) && !is_below(nearest, each) && !is_below(each, nearest)) {
        report(
            "AmbiguousMember", where,
            shown(ir[member].name) + " could be that of " + shown(ir[nearest].name) + " or of " + shown(ir[each].name),
            "override it in " + shown(of));
        return true;
      }
      nearest = each;
    }
    if (present(nearest)) break;
    level = std::move(next);
  }
  return false;
}

inline void checker::check_immutability(symbol nominal) {
  if (ir[nominal].role != role::class_) return;
  bool is_deep = false, is_partial = false;
  for (type const above : lineage(ir[nominal].type)) {
    is_deep = is_deep || facts(ir[above].declared).is_imu;
    is_partial = is_partial || facts(ir[above].declared).is_partial_imu;
  }
  if (!is_deep && !is_partial) return;
  for (symbol const field : fields_of(ir, nominal)) {
    std::string const subject = shown(ir[nominal].name) + " is immutable, so " + shown(written_name(field));
    if (ir[field].is(flags::mutable_)) {
      report("NotImmutable", parts_of(field).where, subject + " cannot be a `var`");
    } else if (!is_immutable(ir[field].type, !is_deep)) {
      report("NotImmutable", parts_of(field).where, subject + " cannot be a " + shown(ir[field].type));
    }
  }
}

inline void checker::check_connected_class(symbol nominal) {
  word with_body = 0, without_body = 0;
  for (symbol const member : ir.definition_of(nominal).members) {
    if (at(facts(member).source).kind == form::function) ++(present(parts_of(member).value) ? with_body : without_body);
    for (symbol const parameter : ir[ir.definition_of(member).parameters]) {
      if (!ir[parameter].is(flags::optional) || !present(facts(parameter).source)) continue;
      report("BadDecorator", parts_of(parameter).where, "a `@connected` class cannot have default arguments");
    }
  }
  if (with_body != 0 && without_body != 0)
    report("BadDecorator", parts_of(nominal).where, "a `@connected` class gives bodies to all its methods or none");
}

/// Exports the types that an export's signature mentions. That is an error where the user wrote them there.
inline void checker::check_exposure(symbol exported) {
  struct exposed {
    symbol declared_as;
    bool is_written;
  };
  for (std::vector<exposed> pending{{exported, true}}; !pending.empty();) {
    exposed const next = pending.back();
    pending.pop_back();
    symbol const subject = next.declared_as;
    auto const expose = [&](auto const& self, type of, bool is_written) -> void {
      for (type const each : ir.types.arguments(of)) self(self, each, is_written);
      if (present(ir[of].result)) self(self, ir[of].result, is_written);
      symbol const used = ir[of].declared;
      if (kind_of(of) != type_kind::nominal || ir[used].is(flags::exported)) return;
      if (is_written) {
        report("UnexportedType", parts_of(subject).where,
               shown(parts_of(subject).text) + " is public, but its type mentions " + shown(ir[used].name) +
                   ", which is not exported",
               "export " + shown(ir[used].name));
      }
      ir[used].flags = ir[used].flags | flags::exported;
      pending.push_back({used, false});
    };
    form const kind = at(facts(subject).source).kind;
    bool const is_inferred =
        kind == form::variable ? !present(parts_of(subject).type) : kind != form::function && kind != form::class_;
    expose(expose, ir[subject].type, next.is_written && !is_inferred);
    for (type const above : ir[ir.definition_of(subject).supertypes]) expose(expose, above, false);
    for (symbol const each : parameters_of(subject)) pending.push_back({each, false});
    for (symbol const member : ir.definition_of(subject).members) {
      if (!ir[member].is(flags::private_)) pending.push_back({member, next.is_written});
    }
  }
}

}  // namespace tempest::temper::detail
