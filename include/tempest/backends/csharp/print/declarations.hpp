// C#'s classes and interfaces.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/backends/csharp/print/protocols.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::csharp {

inline std::string_view object_hiding(store const& ir, symbol member) {
  return dotnet::hides_object_member(ir, member) ? "new " : "";
}

inline void start_member(translator& to, symbol documented) {
  to.out.blank_lines();
  doc_comment const doc = doc_of(to.ir, documented);
  write_comment(to.out, doc.prose, summary_style);
  to.write_doc_tags(documented, doc);
}

class type_writer {
 public:
  type_writer(translator& to, symbol nominal)
      : to_(to), ir_(to.ir), plan_(to.plans.plan_of(nominal)), protocols_(to, plan_) {}

  void write() {
    to_.scope = plan_.nominal;
    for (symbol const id : plan_.members) to_.file.add_member(ir_.spelling(id));
    for (member_slot const& slot : plan_.slots) to_.file.add_member(ir_.spelling(slot.first_part()));
    if (plan_.is_abridged) to_.file.add_unlisted_members();
    if (is_error()) for_words(dotnet::exception_members, [&](std::string_view each) { to_.file.add_member(each); });
    if (present(protocols_.ordering.method)) to_.file.add_member("CompareTo");
    if (is_enum(ir_, plan_.nominal)) return write_enum();
    to_.open_type_parameters(plan_.nominal);
    if (is_plain_data()) {
      write_data();
      return to_.close_type_parameters(plan_.nominal);
    }
    start_member(to_, plan_.nominal);
    to_.put(type_access(), declaring_words(), plan_.self);
    write_bases();
    to_.open_brace();
    if (plan_.is_class || has_own_code()) write_module_start();
    if (plan_.has_working_constructor || ir_[plan_.constructor].is(flags::private_)) {
      start_member(to_, plan_.constructor);
      to_.put(access_to(plan_.constructor));
      to_.write_function(plan_.constructor);
    }
    for (member_slot const& slot : plan_.slots) write_slot(slot);
    protocols_.write_members();
    to_.close_type_parameters(plan_.nominal);
    if (has_static_class()) {
      to_.close_brace();
      start_member(to_, plan_.nominal);
      to_.put(type_access(), "static class ", ir_.spelling(plan_.nominal));
      to_.open_brace();
      write_module_start();
    }
    for (symbol const id : plan_.statics) write_static(id);
    to_.close_brace();
    protocols_.write_match();
  }

 private:
  bool has_own_code() const {
    return std::ranges::any_of(plan_.members, [&](symbol id) { return present(ir_.definition_of(id).body); });
  }

  /// Host code may use the type before anything else of its module.
  void write_module_start() {
    symbol const module = ir_[plan_.nominal].owner;
    bool const is_entry = ir_[plan_.nominal].is(trait::exposed) && !is_data(ir_, plan_.nominal);
    if (!is_entry || !ir_[module].is(dotnet::has_visible_top_level)) return;
    to_.put("static ", ir_.spelling(plan_.nominal), "() => ");
    to_.write_load(module);
  }

  bool is_error() const { return ir_[plan_.nominal].is(flags::error); }

  /// Whether C# has it as a class or a struct.
  bool is_class() const { return plan_.is_class || is_error(); }

  std::string_view declaring_words() const {
    if (is_struct(ir_, plan_.nominal)) return is_plain_data() ? "readonly record struct " : "readonly struct ";
    if (plan_.is_class) return is_plain_data() ? "sealed record " : "sealed class ";
    return is_error() ? "abstract class " : "interface ";
  }

  /// The statics of a generic type are not generic, so they go in a namesake.
  bool has_static_class() const { return plan_.is_generic && !plan_.statics.empty(); }

  std::string_view type_access() const { return ir_[plan_.nominal].is(trait::exposed) ? "public " : "internal "; }

  /// The static class may use private members, and so may the module's class, which runs the initialisers of statics.
  std::string_view access_to(symbol id) const {
    if (!ir_[id].is(flags::private_)) return "public ";
    return has_static_class() || plan_.has_static_variables ? "internal " : "private ";
  }

  void write_bases() {
    std::string_view joint = " : ";
    if (is_error()) {
      to_.put(std::exchange(joint, ", "));
      to_.write_base_class(plan_.nominal);
    }
    for (type const above : plan_.supertypes) {
      if (!ir_[ir_[above].declared].is(flags::error)) to_.put(std::exchange(joint, ", "), above);
    }
    protocols_.write_interfaces(joint);
    to_.write_constraints(plan_.nominal);
  }

  /// Data that uses the name of one of a record's own members has to be a class.
  bool is_plain_data() const {
    auto const is_taken = [&](symbol id) { return is_listed(record_members, ir_.spelling(id)); };
    return is_data(ir_, plan_.nominal) && !is_error() && plan_.members.size() == plan_.fields.size() &&
           !is_taken(plan_.nominal) && std::ranges::none_of(plan_.fields, is_taken);
  }

  void write_enum() {
    start_member(to_, plan_.nominal);
    to_.put(type_access(), "enum ", ir_.spelling(plan_.nominal));
    to_.open_brace();
    for (symbol const each : plan_.members) {
      write_comment(to_.out, ir_[ir_.definition_of(each).doc], summary_style);
      to_.line(ir_.spelling(each), " = ", std::to_string(value_of_case(ir_, each)), ',');
    }
    to_.close_brace();
  }

  void write_data() {
    auto const& fields = plan_.fields;
    start_member(to_, plan_.nominal);
    for (symbol const field : fields) {
      std::string const open = "/// <param name=\"" + std::string(ir_.spelling(field)) + "\">";
      write_comment(to_.out, ir_[ir_.definition_of(field).doc],
                    {open, "/// ", "/// </param>", open, "</param>", summary_hazards});
    }
    to_.put(type_access(), declaring_words(), plan_.self);
    if (!fields.empty()) {
      to_.separated("(", fields.size(), ")",
                    [&](std::size_t index) { to_.put(ir_[fields[index]].type, ' ', ir_.spelling(fields[index])); });
    }
    write_bases();
    to_.line(';');
  }

  /// An interface repeats what it has from several others, since C# would not choose between them.
  bool is_declared_here(member_slot const& slot) const {
    if (plan_.is_class || slot.is_own) return true;
    return plan_.supertypes.size() > 1 && slot.inherited.front().interface != slot.inherited.back().interface;
  }

  /// Leaves out what an error gets from the class above it, and what it only declares again.
  member_slot without_base_parts(member_slot slot) const {
    if (!dotnet::is_in_base_class(ir_, plan_, slot)) return slot;
    for (symbol* const part : {&slot.method, &slot.getter, &slot.setter}) {
      bool const is_inherited = ir_[*part].owner != plan_.nominal && dotnet::is_member_of_error(ir_, *part);
      bool const is_renamed = present(*part) && present(dotnet::renamed_implementation(ir_, plan_, *part));
      if (is_inherited || is_renamed || is_abstract_part(*part)) *part = symbol::none;
    }
    return slot;
  }

  bool is_abstract_part(symbol part) const {
    return present(part) && ir_[part].role != role::field && is_abstract(ir_, part);
  }

  /// Whether each of its parts is abstract.
  bool lacks_body(member_slot const& slot) const {
    auto const has_body = [&](symbol part) { return present(part) && !is_abstract_part(part); };
    return !has_body(slot.method) && !has_body(slot.getter) && !has_body(slot.setter);
  }

  void write_modifiers(member_slot const& slot) {
    symbol const id = slot.first_part();
    if (dotnet::is_in_base_class(ir_, plan_, slot)) return to_.put("public override ");
    if (!is_class()) {
      auto const is_hidden = [&](inherited_member const& entry) {
        return ir_[entry.member].role != role::method || !wraps_parameter(entry.member);
      };
      return to_.put(std::ranges::any_of(slot.inherited, is_hidden) ? "new " : "");
    }
    if (protocols_.overrides_object(id))
      return to_.put(lacks_body(slot) ? "public abstract override " : "public override ");
    to_.put(access_to(id), object_hiding(ir_, id));
    if (!plan_.is_class && !ir_[id].is(flags::private_)) to_.put(lacks_body(slot) ? "abstract " : "virtual ");
  }

  void write_slot(member_slot const& slot) {
    if (!is_declared_here(slot)) return;
    if (is_error()) {
      write_member(without_base_parts(slot));
    } else {
      write_member(slot);
    }
    write_bridges(slot);
  }

  void write_member(member_slot const& slot) {
    if (!present(slot.first_part())) return;
    if (is_copied_field(slot.first_part())) {
      to_.out.blank_lines();
      to_.line("private ", ir_[slot.getter].type, ' ', ir_.spelling(slot.getter), copied_field_suffix, ';');
    }
    start_member(to_, slot.first_part());
    write_modifiers(slot);
    if (present(slot.method)) {
      write_method(slot.method);
    } else {
      write_property(slot);
    }
    for (symbol const part : {slot.method, slot.getter, slot.setter}) {
      if (!is_class() && ir_[part].owner == plan_.nominal && !is_abstract(ir_, part)) write_default_body(part);
    }
  }

  void write_bridges(member_slot const& slot) {
    bool const is_implicit = is_class() && !ir_[slot.first_part()].is(flags::private_);
    for (std::span<inherited_member const> rest = slot.inherited; !rest.empty();) {
      auto const group = take_members_of(rest.front().interface, rest);
      symbol const first = group.front().member;
      bool const converts = wraps_parameter(first) || wraps(ir_[ir_[first].type].result, first);
      bool const is_renamed = std::ranges::any_of(group, [&](inherited_member const& each) {
        return !dotnet::is_member_of_error(ir_, each.member) && implementing_name(each.member) != ir_.spelling(first);
      });
      if (!is_implicit || converts || is_renamed) write_bridge(group);
    }
  }

  /// What this type calls an interface's member.
  std::string_view implementing_name(symbol member) const {
    symbol const renamed = dotnet::renamed_implementation(ir_, plan_, member);
    return ir_.spelling(present(renamed) ? renamed : member);
  }

  /// Whether a type in the signature of an interface's member is an `Optional` where this type has a plain null.
  bool wraps(type declared, symbol member) { return present(to_.wrapped_in(declared, {member, plan_.self})); }

  bool wraps_parameter(symbol member) {
    return std::ranges::any_of(ir_.types.arguments(ir_[member].type), [&](type each) { return wraps(each, member); });
  }

  bool has_own_body(symbol id) const {
    if (ir_[id].owner != plan_.nominal) return false;
    return plan_.is_class || (is_error() && !is_abstract_part(id));
  }

  void write_method(symbol id) {
    if (has_own_body(id)) {
      to_.write_function(id);
      if (!dotnet::is_in_base_class(ir_, plan_, plan_.slot_of(id))) to_.write_overloads(id, "public ");
      return;
    }
    type const signature = signature_in(ir_, plan_, id);
    to_.put(ir_[signature].result, ' ', ir_.spelling(id));
    to_.write_parameters(ir_.definition_of(id).parameters, signature);
    write_forwarding(id);
  }

  void write_property(member_slot const& slot) {
    symbol const id = slot.first_part();
    if (ir_[id].role == role::field) {
      to_.write_type_of(id);
    } else {
      to_.put(property_type(ir_, plan_, slot));
    }
    to_.put(' ', ir_.spelling(id));
    if (is_copied_field(id)) return write_copying_accessors(id);
    auto const is_bare = [&](symbol part) {
      return !present(part) || ir_[part].role == role::field || is_abstract(ir_, part);
    };
    if (ir_[id].role == role::field || (is_bare(slot.getter) && is_bare(slot.setter))) {
      return to_.line(" {", present(slot.getter) ? " get;" : "", present(slot.setter) ? " set;" : "", " }");
    }
    if (!present(slot.setter) && (!has_own_body(id) || present(to_.short_body(id, ir_.definition_of(id).body)))) {
      return write_accessor_body(id);
    }
    to_.open_brace();
    for (symbol const part : {slot.getter, slot.setter}) {
      if (!present(part)) continue;
      to_.put(ir_[part].role == role::getter ? "get" : "set");
      write_accessor_body(part);
    }
    to_.close_brace();
  }

  bool is_copied_field(symbol id) const { return ir_[id].role == role::field && ir_[id].is(trait::copied); }

  void write_copying_accessors(symbol field) {
    to_.open_brace();
    to_.line("get => ", ir_.spelling(field), copied_field_suffix, ';');
    to_.put("set => ", ir_.spelling(field), copied_field_suffix, " = ");
    to_.write_own_copy(ir_[field].type, "value");
    to_.line(';');
    to_.close_brace();
  }

  void write_accessor_body(symbol id) {
    if (has_own_body(id)) return to_.write_body(id, ir_.definition_of(id).body);
    if (!is_abstract(ir_, id)) return write_forwarding(id);
    // C# has no property with one abstract accessor and one that has a body.
    to_.fill(" => throw new `PanicException`(\"not implemented\");");
    to_.line();
  }

  std::string_view parameter_name(symbol callable, std::size_t index) const {
    if (ir_[callable].role == role::setter) return "value";
    return ir_.spelling(ir_[ir_.definition_of(callable).parameters][index]);
  }

  /// Ends a declaration by calling the default body of `id`, if it has one.
  void write_forwarding(symbol id) {
    if (is_abstract(ir_, id)) return to_.line(';');
    instantiation const used{id, plan_.self};
    auto const held = ir_.types.arguments(ir_[id].type);
    to_.put(" => ");
    to_.write_out_of_optional(to_.wrapped_in(ir_[ir_[id].type].result, used), prec::lowest, [&](prec) {
      if (symbol const owner = ir_[id].owner; owner != plan_.nominal) {
        types const arguments = ir_[supertype_of(ir_, plan_.self, owner)].arguments;
        to_.file.write_class(to_.out, ir_[owner].owner, ir_.spelling(owner), present(arguments), true);
        to_.write_type_arguments(owner, arguments);
        to_.put('.');
      }
      to_.put(ir_.attribute_of(id, default_body_key), "(this");
      for (std::size_t index = 0; index < held.size(); ++index) {
        to_.put(", ");
        to_.write_into_optional(to_.wrapped_in(held[index], used), [&](prec) { to_.put(parameter_name(id, index)); });
      }
      to_.put(')');
    });
    to_.line(';');
  }

  void write_default_body(symbol id) {
    to_.out.blank_lines();
    to_.put("protected static ", ir_[ir_[id].type].result, ' ', ir_.attribute_of(id, default_body_key));
    definition const& member = ir_.definition_of(id);
    to_.separated("(", 1 + ir_[member.parameters].size(), ")", [&](std::size_t index) {
      symbol const parameter = index == 0 ? member.receiver : ir_[member.parameters][index - 1];
      to_.put(ir_[parameter].type, ' ', parameter);
    });
    to_.write_body(id, member.body);
  }

  /// Implements one interface's method or property explicitly, by this type's own.
  void write_bridge(std::span<inherited_member const> group) {
    symbol const first = group.front().member;
    instantiation const used{first, plan_.self};
    auto const write_declared = [&](type declared) {
      type const wrapped = to_.wrapped_in(declared, used);
      if (!present(wrapped)) return to_.put(instantiate(ir_, declared, group.front().interface));
      to_.fill("`Optional`<");
      to_.put(wrapped, '>');
    };
    auto const write_argument = [&](symbol id, std::size_t index) {
      type const wrapped = to_.wrapped_in(ir_.types.arguments(ir_[id].type)[index], used);
      to_.write_out_of_optional(wrapped, prec::lowest, [&](prec) { to_.put(parameter_name(id, index)); });
    };
    auto const held = ir_.types.arguments(ir_[first].type);
    bool const is_method = ir_[first].role == role::method;
    to_.out.blank_lines();
    write_declared(ir_[first].role == role::setter ? held.front() : ir_[ir_[first].type].result);
    to_.put(' ', group.front().interface, '.', ir_.spelling(first));
    if (is_method) {
      to_.separated("(", held.size(), ")", [&](std::size_t index) {
        write_declared(held[index]);
        to_.put(' ', parameter_name(first, index));
      });
    } else {
      to_.open_brace();
    }
    for (inherited_member const& entry : group) {
      bool const sets = ir_[entry.member].role == role::setter;
      if (!is_method) to_.put(sets ? "set" : "get");
      to_.put(" => ");
      to_.write_into_optional(to_.wrapped_in(ir_[ir_[entry.member].type].result, used), [&](prec) {
        to_.put("this.", implementing_name(entry.member), sets ? " = " : "");
        if (sets) write_argument(entry.member, 0);
        if (is_method) to_.separated("(", held.size(), ")", [&](std::size_t index) { write_argument(first, index); });
      });
      to_.line(';');
    }
    if (!is_method) to_.close_brace();
  }

  /// An error inherits the statics of the classes above it.
  bool hides_static_of_base(symbol id) const {
    auto const is_hidden = [&](symbol other) {
      if (ir_.spelled(other) != ir_.spelled(id)) return false;
      bool const are_functions = ir_[id].role == role::function && ir_[other].role == role::function;
      return !are_functions ||
             std::ranges::equal(ir_.types.arguments(ir_[id].type), ir_.types.arguments(ir_[other].type));
    };
    for (symbol above = error_base_of(ir_, plan_.nominal); present(above); above = error_base_of(ir_, above)) {
      if (std::ranges::any_of(ir_.definition_of(above).members, is_hidden)) return true;
    }
    return false;
  }

  void write_static(symbol id) {
    if (ir_[id].role == role::variable && part_of(ir_, id) != part_of(ir_, plan_.nominal)) return;
    start_member(to_, id);
    to_.put(access_to(id), "static ");
    if (is_class() || plan_.is_generic) to_.put(hides_static_of_base(id) ? "new " : object_hiding(ir_, id));
    if (ir_[id].role == role::function) {
      to_.write_function(id);
      return to_.write_overloads(id, "public static ");
    }
    bool const is_mutable = ir_[id].is(flags::mutable_);
    to_.put(ir_[id].type, ' ', ir_.spelling(id), is_mutable ? " { get => " : " => ");
    to_.assigned(id);
    if (!is_mutable) return to_.line(';');
    to_.put("; set => ");
    to_.assigned(id);
    to_.line(" = value; }");
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  protocol_writer protocols_;
};

}  // namespace tempest::csharp
