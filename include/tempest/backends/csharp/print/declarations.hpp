// C#'s classes and interfaces.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/backends/csharp/print/statements.hpp>
#include <tempest/ir/data.hpp>

namespace tempest::csharp {

/// `new `, if a member of a class has the name and parameters of one of `object`'s.
inline std::string_view object_hiding(store const& ir, symbol member) {
  std::string_view const text = ir.spelling(member);
  std::size_t const count = text == "Equals" ? 1 : text == "ReferenceEquals" ? 2 : 0;
  if (count == 0 && !is_listed("ToString GetHashCode GetType MemberwiseClone", text)) return "";
  if (ir[member].role != role::function && ir[member].role != role::method) return "new ";
  auto const held = ir.types.arguments(ir[member].type);
  bool const is_same = held.size() == count && !present(ir.definition_of(member).type_parameters) &&
                       std::ranges::all_of(held, [&](type each) { return ir.types.non_null(each) == type::any; });
  return is_same ? "new " : "";
}

inline void start_member(translator& to, symbol documented) {
  to.out.blank_lines();
  write_comment(to.out, to.ir[to.ir.definition_of(documented).doc], summary_style);
}

class type_writer {
 public:
  type_writer(translator& to, symbol nominal)
      : to_(to),
        ir_(to.ir),
        nominal_(nominal),
        self_(ir_[nominal].type),
        is_class_(ir_[nominal].role == role::class_) {}

  void write() {
    to_.scope = nominal_;
    gather();
    find_concrete_fields();
    bool const is_generic = present(ir_[self_].arguments);
    auto const is_static = [&](symbol id) { return !is_instance_member(ir_[id].role); };
    bool const has_static_class = is_generic && std::ranges::any_of(members(), is_static);
    // The module's class runs the initialisers of statics.
    bool const is_shared = has_static_class || present(own_member(ir_, nominal_, role::variable));
    hidden_ = is_shared ? "internal " : "private ";
    std::string_view const access = ir_[nominal_].is(trait::exposed) ? "public " : "internal ";
    to_.open_type_parameters(nominal_);
    if (is_plain_data()) return data(access), to_.close_type_parameters(nominal_);
    header(access);
    for (symbol const id : members()) {
      if (ir_[id].role == role::constructor && !is_trivial(id))
        start_member(to_, id), to_.put(access_to(id)), to_.function(id);
    }
    for (slot const& each : slots_) write_slot(each);
    to_.close_type_parameters(nominal_);
    if (has_static_class) {
      to_.close_brace();
      start_member(to_, nominal_);
      to_.put(access, "static class ", ir_.spelling(nominal_));
      to_.open_brace();
    }
    for (symbol const id : members()) {
      if (is_static(id)) write_static(id, is_class_ || is_generic);
    }
    to_.close_brace();
  }

 private:
  /// One method or property. Each part is what a call reaches, or an abstract member, or absent.
  struct slot {
    symbol method = symbol::none, getter = symbol::none, setter = symbol::none;
    std::vector<inherited_member> inherited{};
    bool is_own = false;

    symbol any() const { return present(method) ? method : present(getter) ? getter : setter; }
  };

  std::vector<symbol> const& members() const { return ir_.definition_of(nominal_).members; }
  std::string_view access_to(symbol id) const { return ir_[id].is(flags::private_) ? hidden_ : "public "; }
  type signature_of(symbol id) {
    return ir_[id].owner == nominal_ ? ir_[id].type : member_type(ir_, id, supertype_of(ir_, self_, ir_[id].owner));
  }

  bool is_trivial(symbol constructor) const {
    definition const& defined = ir_.definition_of(constructor);
    ref const only = sole_part(ir_, defined.body);
    return !present(defined.parameters) && !ir_[constructor].is(flags::private_) && ir_.is<construct>(only) &&
           !present(ir_.as<construct>(only).values);
  }

  void gather() {
    std::unordered_map<name, std::size_t> places;
    auto const offer = [&](symbol id) -> slot& {
      auto const [place, is_new] = places.try_emplace(ir_.spelled(id), slots_.size());
      if (is_new) slots_.emplace_back();
      slot& found = slots_[place->second];
      if (can_implement(ir_[id], role::method) && !present(found.method)) found.method = id;
      if (can_implement(ir_[id], role::getter) && !present(found.getter)) found.getter = id;
      if (can_implement(ir_[id], role::setter) && !present(found.setter)) found.setter = id;
      to_.file.members.insert(ir_.spelled(id));
      return found;
    };
    for (symbol const id : members()) {
      if (ir_[id].role == role::constructor) continue;
      to_.file.members.insert(ir_.spelled(id));
      if (is_instance_member(ir_[id].role)) offer(id).is_own = true;
    }
    to_.file.has_unlisted_members = is_deep_link(ir_, nominal_);
    for (inherited_member const& entry : to_.chains.unsettled_members(nominal_)) {
      offer(present(entry.implementation) ? entry.implementation : entry.member).inherited.push_back(entry);
    }
  }

  void find_concrete_fields() {
    std::vector<symbol> const fields = fields_of(ir_, nominal_);
    std::vector<bool> varies(fields.size());
    for (symbol const id : members()) {
      if (ir_[id].role != role::constructor) continue;
      ir_.for_children(ir_.definition_of(id).body, [&](ref step) {
        if (!ir_.is<construct>(step)) return;
        auto const values = ir_[ir_.as<construct>(step).values];
        for (std::size_t index = 0; index < values.size(); ++index) {
          if (!detail::is_new_builder(ir_, values[index])) varies[index] = true;
        }
      });
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
      declaration const& field = ir_[fields[index]];
      bool const is_builder = !detail::view_of(ir_[field.type].kind).empty();
      if (is_builder && !varies[index] && field.is(flags::private_) && !field.is(flags::mutable_))
        to_.concrete.insert(fields[index]);
    }
  }

  void header(std::string_view access) {
    start_member(to_, nominal_);
    to_.put(access, is_class_ ? "sealed class " : "interface ", self_);
    bases();
    to_.open_brace();
  }

  void bases() {
    auto const supertypes = ir_[ir_.definition_of(nominal_).supertypes];
    for (type const& above : supertypes) to_.put(&above == supertypes.data() ? " : " : ", ", above);
    to_.constraints(nominal_);
  }

  /// Data that uses the name of one of a record's own members has to be a class.
  bool is_plain_data() const {
    auto const is_taken = [&](symbol id) {
      return is_listed(
          "Clone Deconstruct EqualityContract Equals GetHashCode GetType MemberwiseClone PrintMembers ReferenceEquals "
          "ToString",
          ir_.spelling(id));
    };
    auto const fits = [&](symbol id) {
      return ir_[id].role == role::constructor || (ir_[id].role == role::field && !is_taken(id));
    };
    return is_data(ir_, nominal_) && !is_taken(nominal_) && std::ranges::all_of(members(), fits);
  }

  void data(std::string_view access) {
    start_member(to_, nominal_);
    std::vector<symbol> const fields = fields_of(ir_, nominal_);
    for (symbol const field : fields) {
      std::string const open = "/// <param name=\"" + std::string(ir_.spelling(field)) + "\">";
      write_comment(to_.out, ir_[ir_.definition_of(field).doc],
                    {open, "/// ", "/// </param>", open, "</param>", summary_hazards});
    }
    to_.put(access, is_class_ ? "sealed record " : "interface ", self_);
    if (!fields.empty()) {
      to_.separated("(", fields.size(), ")",
                    [&](std::size_t index) { to_.put(ir_[fields[index]].type, ' ', ir_.spelling(fields[index])); });
    }
    bases();
    to_.line(';');
  }

  /// An interface repeats what it has from several others, since C# would not choose between them.
  bool is_declared_here(slot const& each) const {
    if (is_class_ || each.is_own) return true;
    auto const is_other = [&](inherited_member const& entry) {
      return entry.interface != each.inherited.front().interface;
    };
    return ir_[ir_.definition_of(nominal_).supertypes].size() > 1 && std::ranges::any_of(each.inherited, is_other);
  }

  void write_slot(slot const& each) {
    if (!is_declared_here(each)) return;
    symbol const id = each.any();
    start_member(to_, id);
    bool const hides =
        std::ranges::any_of(each.inherited, [&](inherited_member const& entry) { return !wraps(entry, false); });
    if (!is_class_) {
      to_.put(hides ? "new " : "");
    } else if (ir_.spelling(id) == "ToString" && present(each.method) && !ir_[id].is(flags::private_) &&
               !object_hiding(ir_, id).empty() && ir_[signature_of(id)].result == type::string) {
      to_.put("public override ");
    } else {
      to_.put(access_to(id), object_hiding(ir_, id));
    }
    present(each.method) ? method(id) : property(each);
    for (symbol const part : {each.method, each.getter, each.setter}) {
      if (!is_class_ && ir_[part].owner == nominal_ && !is_abstract(ir_, part)) default_body(part);
    }
    for (std::size_t start = 0, end = 0; start < each.inherited.size(); start = end) {
      while (end < each.inherited.size() && each.inherited[end].interface == each.inherited[start].interface) ++end;
      std::span const group(each.inherited.data() + start, end - start);
      if (!is_class_ || ir_[id].is(flags::private_) || wraps(group.front(), true)) bridge(group);
    }
  }

  /// Whether the interface has an `Optional` where this type has a plain null. Unless `counts_results`, only a
  /// method's parameters count.
  bool wraps(inherited_member const& entry, bool counts_results) {
    if (!counts_results && ir_[entry.member].role != role::method) return false;
    type_shape const& shape = ir_[ir_[entry.member].type];
    auto const differs = [&](type declared) { return present(to_.wrapped_in(declared, {entry.member, self_})); };
    return (counts_results && differs(shape.result)) || std::ranges::any_of(ir_[shape.arguments], differs);
  }

  bool has_own_body(symbol id) const { return is_class_ && ir_[id].owner == nominal_; }

  void method(symbol id) {
    if (has_own_body(id)) return to_.function(id), to_.overloads(id, "public ");
    type const signature = signature_of(id);
    to_.put(ir_[signature].result, ' ', ir_.spelling(id));
    to_.parameter_list(id, signature);
    forward(id);
  }

  void property(slot const& each) {
    symbol const id = each.any();
    type const signature = signature_of(id);
    type const held = ir_[id].role == role::field ? signature
                      : present(each.getter)      ? ir_[signature].result
                                                  : ir_.types.argument(signature);
    to_.concrete.contains(id) ? to_.builder_class(held) : to_.put(held);
    to_.put(' ', ir_.spelling(id));
    auto const is_bare = [&](symbol part) {
      return !present(part) || ir_[part].role == role::field || is_abstract(ir_, part);
    };
    if (ir_[id].role == role::field || (is_bare(each.getter) && is_bare(each.setter))) {
      return to_.line(" {", present(each.getter) ? " get;" : "", present(each.setter) ? " set;" : "", " }");
    }
    if (!present(each.setter) && (!has_own_body(id) || present(to_.short_body(ir_.definition_of(id).body)))) {
      return accessor_body(id);
    }
    to_.open_brace();
    for (symbol const part : {each.getter, each.setter}) {
      if (!present(part)) continue;
      to_.put(ir_[part].role == role::getter ? "get" : "set");
      accessor_body(part);
    }
    to_.close_brace();
  }

  void accessor_body(symbol id) {
    // C# has no property with one abstract accessor and one that has a body.
    if (is_abstract(ir_, id)) return to_.fill(" => throw new `PanicException`(\"not implemented\");"), to_.line();
    if (!has_own_body(id)) return forward(id);
    definition const& defined = ir_.definition_of(id);
    if (ir_[id].role == role::getter) return to_.function_body(id, defined.body);
    // A setter's parameter is called `value`, so nothing else may be.
    name const value = ir_.names.intern("value");
    walk(ir_, defined.body, search::everything(), [&](ref node) {
      for_bindings(ir_, node, [&](symbol local) {
        if (ir_.spelled(local) == value) ir_.respell(local, ir_.names.intern(free_name("value")));
      });
    });
    symbol const parameter = ir_[defined.parameters].front();
    name const spelled = ir_.spelled(parameter);
    ir_.respell(parameter, value);
    to_.function_body(id, defined.body);
    ir_.respell(parameter, spelled);
  }

  std::string free_name(std::string text) {
    do {
      text += '_';
    } while (!to_.file.is_in_sight(ir_.names.intern(text)));
    return text;
  }

  std::string default_name(symbol id) const {
    role const kind = ir_[id].role;
    std::string text = (kind == role::getter   ? "Get"
                        : kind == role::setter ? "Set"
                                               : "") +
                       std::string(ir_.spelling(id)) + "Default";
    auto const is_taken = [&](symbol other) { return ir_.spelling(other) == text; };
    while (std::ranges::any_of(ir_.definition_of(ir_[id].owner).members, is_taken)) text += '_';
    return text;
  }

  void parameter_name(symbol callable, std::size_t index) {
    ir_[callable].role == role::setter ? to_.put("value") : to_.put(ir_[ir_.definition_of(callable).parameters][index]);
  }

  /// Ends a declaration by calling the default body of `id`, if it has one.
  void forward(symbol id) {
    if (is_abstract(ir_, id)) return to_.line(';');
    instantiation const used{id, self_};
    auto const held = ir_.types.arguments(ir_[id].type);
    to_.put(" => ");
    to_.out_of_optional(to_.wrapped_in(ir_[ir_[id].type].result, used), prec::lowest, [&](prec) {
      if (symbol const owner = ir_[id].owner; owner != nominal_) {
        to_.file.write_class(to_.out, ir_[owner].owner, ir_.spelled(owner), present(ir_[ir_[owner].type].arguments),
                             true);
        to_.write_type_arguments(owner, ir_[supertype_of(ir_, self_, owner)].arguments);
        to_.put('.');
      }
      to_.put(default_name(id), "(this");
      for (std::size_t index = 0; index < held.size(); ++index) {
        to_.put(", ");
        to_.into_optional(to_.wrapped_in(held[index], used), [&](prec) { parameter_name(id, index); });
      }
      to_.put(')');
    });
    to_.line(';');
  }

  void default_body(symbol id) {
    to_.out.blank_lines();
    to_.put("protected static ", ir_[ir_[id].type].result, ' ', default_name(id));
    to_.parameter_list(id, ir_[id].type, self_, false);
    to_.is_default_body = true;
    to_.function_body(id, ir_.definition_of(id).body);
    to_.is_default_body = false;
  }

  /// Implements one interface's method or property explicitly, by this type's own.
  void bridge(std::span<inherited_member const> group) {
    symbol const first = group.front().member;
    instantiation const used{first, self_};
    auto const declared_type = [&](type declared) {
      type const wrapped = to_.wrapped_in(declared, used);
      if (!present(wrapped)) return to_.put(instantiate(ir_, declared, group.front().interface));
      to_.fill("`Optional`<");
      to_.put(wrapped, '>');
    };
    auto const parameter = [&](symbol id, std::size_t index) {
      type const wrapped = to_.wrapped_in(ir_.types.arguments(ir_[id].type)[index], used);
      to_.out_of_optional(wrapped, prec::lowest, [&](prec) { parameter_name(id, index); });
    };
    auto const held = ir_.types.arguments(ir_[first].type);
    bool const is_method = ir_[first].role == role::method;
    to_.out.blank_lines();
    declared_type(ir_[first].role == role::setter ? held.front() : ir_[ir_[first].type].result);
    to_.put(' ', group.front().interface, '.', ir_.spelling(first));
    if (is_method) {
      to_.separated("(", held.size(), ")", [&](std::size_t index) {
        declared_type(held[index]);
        to_.put(' ');
        parameter_name(first, index);
      });
    } else {
      to_.open_brace();
    }
    for (inherited_member const& entry : group) {
      role const kind = ir_[entry.member].role;
      to_.put(is_method ? " => " : kind == role::getter ? "get => " : "set => ");
      to_.into_optional(to_.wrapped_in(ir_[ir_[entry.member].type].result, used), [&](prec) {
        to_.put("this.", ir_.spelling(first), kind == role::setter ? " = " : "");
        if (kind == role::setter) parameter(entry.member, 0);
        if (is_method) to_.separated("(", held.size(), ")", [&](std::size_t index) { parameter(first, index); });
      });
      to_.line(';');
    }
    if (!is_method) to_.close_brace();
  }

  void write_static(symbol id, bool is_in_class) {
    if (ir_[id].role == role::variable && part_of(ir_, id) != part_of(ir_, nominal_)) return;
    start_member(to_, id);
    to_.put(access_to(id), "static ", is_in_class ? object_hiding(ir_, id) : "");
    if (ir_[id].role == role::function) return to_.function(id), to_.overloads(id, "public static ");
    bool const is_mutable = ir_[id].is(flags::mutable_);
    to_.put(ir_[id].type, ' ', ir_.spelling(id), is_mutable ? " { get => " : " => ");
    to_.assigned(id);
    if (is_mutable) to_.put("; set => "), to_.assigned(id);
    to_.line(is_mutable ? " = value; }" : ";");
  }

  translator& to_;
  store& ir_;
  symbol nominal_;
  type self_;
  bool is_class_;
  std::string_view hidden_;
  std::vector<slot> slots_;
};

}  // namespace tempest::csharp
