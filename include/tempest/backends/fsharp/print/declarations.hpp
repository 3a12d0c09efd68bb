// F#'s functions, classes, interfaces, records and unions.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/fsharp/print/protocols.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::fsharp {

inline std::string_view access_to(translator const& to, symbol id) {
  bool const is_member = is_nominal(to.ir[to.ir[id].owner].role);
  return (is_member ? !to.ir[id].is(flags::private_) : to.ir[id].is(trait::exposed)) ? "" : "internal ";
}

/// F# wants a tag for every parameter, or for none.
inline void write_doc_tags(translator& to, symbol id, doc_comment doc) {
  auto const described = std::exchange(doc.parameters, {});
  for (symbol const parameter : to.ir[to.ir.definition_of(id).parameters]) {
    if (described.empty()) break;
    auto const found = std::ranges::find(described, parameter, &std::pair<symbol, std::string>::first);
    doc.parameters.emplace_back(parameter, found == described.end() ? "" : found->second);
  }
  to.write_doc_tags(id, doc);
}

inline void write_documentation(translator& to, symbol id) {
  doc_comment const doc = doc_of(to.ir, id);
  write_doc(to.out, to.ir[id].role == role::test ? to.ir.name_of(id) : doc.prose, doc.has_tags());
  write_doc_tags(to, id, doc);
}

/// Whether host code may call it before anything has run a top level that matters.
inline bool must_load(store const& ir, symbol id) {
  bool const needs_object =
      is_instance_member(ir[id].role) && ir[ir[id].owner].role == role::class_ && ir[id].role != role::constructor;
  bool const is_exposed = ir[ir[ir[id].owner].role == role::module ? id : ir[id].owner].is(trait::exposed);
  return is_exposed && !needs_object && !ir[id].is(flags::private_) &&
         ir[ir.enclosing(id, role::module)].is(dotnet::has_visible_top_level);
}

inline void start_declaration(translator& to, symbol id) {
  to.out.blank_lines();
  write_documentation(to, id);
}

/// From the `=` on.
inline void write_body(translator& to, symbol id) {
  store const& ir = to.ir;
  definition const& defined = ir.definition_of(id);
  if (present(defined.body))
    return to.write_function_body(ir[defined.parameters], defined.body, ir[ir[id].type].result, must_load(ir, id));
  to.put(" = ");
  if (!to.try_write_host_call(id, "import.fsharp")) {
    to.put("Connected.", connected_spelling(ir, id), present(defined.parameters) ? "" : " ()");
    for (symbol const parameter : ir[defined.parameters]) to.put(' ', parameter);
  }
  to.line();
}

/// From the type parameters to the result's type.
inline void write_signature(translator& to, symbol id, bool is_curried) {
  to.write_type_parameters(id);
  to.write_parameters(to.ir[to.ir.definition_of(id).parameters], is_curried);
  to.put(" : ", to.ir[to.ir[id].type].result);
}

class type_writer {
 public:
  /// `starts_group` is false once a type of the group has been written.
  type_writer(translator& to, symbol nominal, bool& starts_group)
      : to_(to), ir_(to.ir), plan_(plan_for(to, nominal)), protocols_(to, plan_), starts_group_(starts_group) {}

  void write() {
    write_type_doc();
    if (ir_[plan_.nominal].is(flags::connected)) {
      write_header("");
      to_.put(" = Connected.", ir_.spelling(plan_.nominal));
      to_.write_type_arguments(plan_.nominal, ir_[plan_.self].arguments);
      return to_.line();
    }
    if (is_enum(ir_, plan_.nominal)) return write_enum();
    if (form_of(ir_, plan_.nominal) != data_form::object) {
      write_data();
    } else if (plan_.is_class) {
      write_class();
    } else if (is_error()) {
      write_abstract_class();
    } else {
      write_interface();
    }
    // The statics of a generic type are not generic, so they go in a namesake.
    if (plan_.is_generic && !plan_.statics.empty()) {
      to_.out.close_block();
      to_.out.blank_lines();
      to_.put("and [<AbstractClass; Sealed>] ", access_to(to_, plan_.nominal), ir_.spelling(plan_.nominal));
      open_members();
    }
    for (symbol const id : plan_.statics) write_static(id);
    to_.out.close_block();
  }

 private:
  /// Only a class says anything of what it inherits. The plan lists only the statics that F# shows.
  static class_plan plan_for(translator& to, symbol nominal) {
    bool const is_class = to.ir[nominal].role == role::class_ || to.ir[nominal].is(flags::error);
    class_plan plan = is_class ? to.plans.plan_of(nominal) : to.plans.own_plan_of(nominal);
    std::erase_if(plan.statics,
                  [&](symbol id) { return to.ir[id].role == role::variable && !has_property(to.ir, id); });
    return plan;
  }

  /// A primary constructor is documented with its class.
  void write_type_doc() {
    to_.out.blank_lines();
    doc_comment const constructing = has_primary_constructor() ? doc_of(ir_, plan_.constructor) : doc_comment{};
    write_doc(to_.out, doc_of(ir_, plan_.nominal).prose, constructing.has_tags());
    if (constructing.has_tags()) write_doc_tags(to_, plan_.constructor, constructing);
  }

  void write_own_doc(symbol id) { write_documentation(to_, id); }

  bool is_error() const { return ir_[plan_.nominal].is(flags::error); }

  void write_header(std::string_view attribute) {
    bool const is_first = std::exchange(starts_group_, false);
    if (is_first && !attribute.empty()) to_.line(attribute);
    to_.put(is_first ? "type " : "and ");
    if (!is_first && !attribute.empty()) to_.put(attribute, ' ');
    to_.put(access_to(to_, plan_.nominal), ir_.spelling(plan_.nominal));
    to_.write_type_parameters(plan_.nominal);
  }

  void open_members() {
    to_.put(" =");
    to_.out.open_block();
  }

  /// Whether the type has no member so far, and will get no static.
  bool stays_empty() const { return to_.out.is_block_empty() && (plan_.is_generic || plan_.statics.empty()); }

  void write_static(symbol id) {
    start_declaration(to_, id);
    to_.put("static member ", access_to(to_, id), ir_.spelling(id));
    if (ir_[id].role == role::function) {
      write_signature(to_, id, false);
      return write_body(to_, id);
    }
    bool const is_mutable = ir_[id].is(flags::mutable_), is_boxed = to_.storages.at(id) == storage::boxed;
    if (is_mutable) to_.out.open_block();
    to_.put(is_mutable ? "with get () : " : ": ", ir_[id].type, " = ");
    if (is_boxed) to_.put("unbox<", ir_[id].type, "> ");
    to_.line(id);
    if (!is_mutable) return;
    to_.line("and set (value: ", ir_[id].type, ") = ", id, is_boxed ? " <- box value" : " <- value");
    to_.out.close_block();
  }

  // Data.

  void write_enum() {
    write_header("");
    open_members();
    for (symbol const each : plan_.members) {
      write_own_doc(each);
      to_.line("| ", ir_.spelling(each), " = ", std::to_string(value_of_case(ir_, each)));
    }
    to_.out.close_block();
  }

  std::string_view data_attribute() const {
    declaration const& declared = ir_[plan_.nominal];
    bool const is_struct = declared.is(flags::value);
    if (declared.is(lacks_equality))
      return is_struct ? "[<Struct; NoEquality; NoComparison>]" : "[<NoEquality; NoComparison>]";
    if (declared.is(lacks_comparison)) return is_struct ? "[<Struct; NoComparison>]" : "[<NoComparison>]";
    return is_struct ? "[<Struct>]" : "";
  }

  void write_data() {
    write_header(data_attribute());
    open_members();
    for (symbol const each : plan_.cases) write_case(each);
    if (!plan_.is_class) return;
    to_.put('{');
    to_.out.open_block();
    for (symbol const field : plan_.fields) {
      write_own_doc(field);
      to_.line(ir_.spelling(field), ": ", ir_[field].type);
    }
    to_.out.close_block();
    to_.line('}');
  }

  void write_case(symbol record) {
    write_own_doc(record);
    to_.put("| ", ir_.spelling(record));
    type const instance = ir_.types.nominal(record, ir_[plan_.self].arguments);
    std::string_view joint = " of ";
    for (symbol const field : fields_of(ir_, record)) {
      to_.put(std::exchange(joint, " * "), ir_.spelling(field), ": ", instantiate(ir_, ir_[field].type, instance));
    }
    to_.line();
  }

  // Interfaces. F# cannot give a member a default, so that is a static, which the classes call.

  void write_interface() {
    write_header("[<Interface>]");
    open_members();
    for (type const above : plan_.supertypes) to_.line("inherit ", above);
    if (protocols_.is_comparable_interface()) {
      to_.fill("inherit `IComparable`");
      to_.line();
    }
    for (symbol const id : plan_.members) {
      if (is_overridable(ir_[id].role) && to_.first_declared(id) == id) write_abstract(id);
    }
    for (symbol const id : plan_.members) {
      if (is_overridable(ir_[id].role) && !is_abstract(ir_, id)) write_default(id);
    }
    if (stays_empty()) to_.line("interface end");
  }

  void write_abstract(symbol id) {
    type_shape const& signature = ir_[ir_[id].type];
    role const kind = ir_[id].role;
    write_own_doc(id);
    to_.put("abstract ", ir_.spelling(id), ": ");
    if (kind == role::getter) return to_.line(signature.result);
    if (kind == role::setter) return to_.line(ir_[signature.arguments].front(), " with set");
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    to_.write_joined(parameters, " * ", [&](symbol each) { to_.put(each, ": ", ir_[each].type); });
    to_.line(parameters.empty() ? "unit" : "", " -> ", signature.result);
  }

  /// What follows a member's name in that of its default.
  std::string_view default_suffix(symbol id) const { return ir_[id].role == role::setter ? "'SetDefault" : "'Default"; }

  void write_default(symbol id) {
    definition const& member = ir_.definition_of(id);
    to_.out.blank_lines();
    to_.put("static member ", ir_.spelling(id), default_suffix(id));
    to_.put(!ir_[member.receiver].is(trait::read) ? "(_this: " : "(this: ", plan_.self);
    for (symbol const parameter : ir_[member.parameters]) to_.put(", ", parameter, ": ", ir_[parameter].type);
    to_.put(") : ", ir_[ir_[id].type].result);
    write_body(to_, id);
  }

  // Errors.

  void write_abstract_class() {
    write_header("[<AbstractClass>]");
    to_.put("()");
    open_members();
    write_inherit("()");
    for (symbol const id : plan_.members) {
      if (is_overridable(ir_[id].role) && !overrides(id)) write_abstract(id);
    }
    for (symbol const id : plan_.members) {
      if (is_overridable(ir_[id].role) && !is_abstract(ir_, id)) write_member(id);
    }
  }

  /// Writes nothing unless the type is an error.
  void write_inherit(std::string_view arguments) {
    if (!is_error()) return;
    to_.put("inherit ");
    to_.write_base_class(plan_.nominal);
    to_.line(arguments);
  }

  /// Whether the class above has this member too. That class is `obj`, unless the type is an error.
  bool overrides(symbol id) const {
    definition const& member = ir_.definition_of(id);
    bool const is_to_string = ir_[id].role == role::method && ir_.spelling(id) == "ToString" &&
                              !present(member.parameters) && ir_[ir_[id].type].result == type::string &&
                              !present(member.type_parameters);
    if (is_to_string || (plan_.is_class && protocols_.overrides_object(id))) return true;
    return is_error() && dotnet::is_in_base_class(ir_, plan_, plan_.slot_of(id));
  }

  /// `members` are those of a class above. An interface's default may be what implements one.
  void write_borrowed_overrides(std::span<inherited_member const> members) {
    for (inherited_member const& each : members) {
      bool const is_borrowed = !dotnet::is_member_of_error(ir_, each.implementation);
      if (is_borrowed && to_.first_declared(each.member) == each.member) write_forwarder(each, "override");
    }
  }

  // Classes.

  void write_class() {
    write_header("[<Sealed>]");
    definition const& constructor = ir_.definition_of(plan_.constructor);
    auto const steps = steps_of(ir_, constructor.body);
    if (has_primary_constructor()) {
      write_primary_constructor(constructor, steps);
    } else {
      write_explicit_constructor(constructor, steps);
    }
    for (symbol const id : plan_.members) {
      if (is_overridable(ir_[id].role)) write_member(id);
    }
    protocols_.write_members();
    std::span<inherited_member const> rest = plan_.inherited;
    for (type const above : plan_.interfaces) {
      if (ir_[ir_[above].declared].is(flags::error)) {
        write_borrowed_overrides(take_members_of(above, rest));
      } else {
        write_implementation(above, take_members_of(above, rest));
      }
    }
    if (stays_empty()) to_.line("class end");
  }

  /// A primary constructor only names values, and what it declares would hide the module's names from every member.
  bool has_primary_constructor() const {
    if (!plan_.is_class || ir_[plan_.nominal].is(flags::connected)) return false;
    if (std::ranges::any_of(plan_.fields, [&](symbol id) { return ir_[id].is(trait::copied); })) return false;
    definition const& constructor = ir_.definition_of(plan_.constructor);
    auto const steps = steps_of(ir_, constructor.body);
    auto const is_plain = [&](symbol id) {
      return !ir_[id].is(trait::assigned) && !to_.file.is_declared(ir_.spelling(id));
    };
    auto const names_value = [&](ref step) { return ir_.is<let>(step) && is_plain(ir_.as<let>(step).variable); };
    return !steps.empty() && ir_.is<construct>(steps.back()) &&
           std::ranges::all_of(ir_[constructor.parameters], is_plain) &&
           std::ranges::all_of(steps.first(steps.size() - 1), names_value);
  }

  bool loads_first() const { return must_load(ir_, plan_.constructor) && !is_data(ir_, plan_.nominal); }

  void write_primary_constructor(definition const& constructor, std::span<ref const> steps) {
    if (ir_[plan_.constructor].is(flags::private_)) to_.put(" internal ");
    {
      one_line const guard(to_.out);
      to_.write_parameters(ir_[constructor.parameters], false);
    }
    open_members();
    write_inherit("()");
    if (loads_first()) to_.line("do ", load_call);
    to_.rebind_parameters(ir_[constructor.parameters]);
    to_.write_leading(steps.first(steps.size() - 1));
    auto const values = ir_[ir_.as<construct>(steps.back()).values];
    std::size_t next = 0;
    for (symbol const field : plan_.fields) {
      write_own_doc(field);
      to_.put(overrides(field) ? "override val " : "member val ", access_to(to_, field), ir_.spelling(field), ": ",
              ir_[field].type, " = ");
      to_.line(bound{values[next++], prec::or_}, ir_[field].is(flags::mutable_) ? " with get, set" : "");
    }
  }

  /// A `val` can neither override a property nor copy what it is set to. Behind a property, its name has a prime.
  bool is_behind_property(symbol field) const { return overrides(field) || ir_[field].is(trait::copied); }

  void write_explicit_field(symbol field) {
    bool const is_mutable = ir_[field].is(flags::mutable_);
    type const held = ir_[field].type;
    std::string_view const declaring = is_mutable ? "val mutable " : "val ", called = ir_.spelling(field);
    if (is_behind_property(field)) to_.line(declaring, "private ", called, "': ", held);
    write_own_doc(field);
    if (!is_behind_property(field)) return to_.line(declaring, access_to(to_, field), called, ": ", held);
    std::string_view const member = overrides(field) ? "override this." : "member this.";
    to_.line(member, called, ": ", held, " = this.", called, '\'');
    if (!is_mutable) return;
    to_.put(member, called, " with set (value: ", held, ") = this.", called, "' <- ");
    if (ir_[field].is(trait::copied)) {
      to_.write_own_copy(held, "value");
    } else {
      to_.put("value");
    }
    to_.line();
  }

  void write_explicit_constructor(definition const& constructor, std::span<ref const> steps) {
    open_members();
    write_inherit("");
    for (symbol const field : plan_.fields) write_explicit_field(field);
    start_declaration(to_, plan_.constructor);
    to_.put(access_to(to_, plan_.constructor), "new");
    to_.write_parameters(ir_[constructor.parameters], false);
    to_.put(!ir_[constructor.receiver].is(trait::read) ? " =" : " as this =");
    to_.out.open_block();
    if (loads_first()) to_.line(load_call);
    to_.rebind_parameters(ir_[constructor.parameters]);
    auto const found = std::ranges::find_if(steps, [&](ref step) { return ir_.is<construct>(step); });
    to_.write_leading({steps.begin(), found});
    to_.put('{');
    if (is_error()) {
      to_.put(" inherit ");
      to_.write_base_class(plan_.nominal);
      to_.put("()");
    }
    for (std::size_t index = 0; index < plan_.fields.size(); ++index) {
      symbol const field = plan_.fields[index];
      to_.put(index == 0 && !is_error() ? " " : "; ", ir_.spelling(field), is_behind_property(field) ? "' = " : " = ");
      if (found == steps.end()) {
        to_.put("Unchecked.defaultof<_>");
      } else {
        to_.put(bound{ir_[ir_.as<construct>(*found).values][index], prec::concat});
      }
    }
    to_.line(" }");
    if (steps.end() - found > 1) {
      to_.put("then");
      to_.write_indented({found + 1, steps.end()}, {});
    }
    to_.out.close_block();
  }

  void write_member(symbol id) {
    if (present(dotnet::renamed_implementation(ir_, plan_, id))) return;
    definition const& member = ir_.definition_of(id);
    role const kind = ir_[id].role;
    type const result = ir_[ir_[id].type].result;
    start_declaration(to_, id);
    if (overrides(id)) {
      to_.put("override ");
    } else if (plan_.is_class) {
      to_.put("member ", access_to(to_, id));
    } else {
      to_.put("default ");
    }
    to_.put(!ir_[member.receiver].is(trait::read) ? "_." : "this.", ir_.spelling(id));
    if (kind == role::method) {
      write_signature(to_, id, false);
    } else if (kind == role::getter) {
      to_.put(": ", result);
    } else {
      to_.out.open_block();
      to_.put("with set");
      to_.write_parameters(ir_[member.parameters], true);
    }
    write_body(to_, id);
    if (kind == role::setter) to_.out.close_block();
  }

  /// `members` are those that the interface declares, some of which may only repeat others'.
  void write_implementation(type interface, std::span<inherited_member const> members) {
    auto const is_new = [&](inherited_member const& each) { return to_.first_declared(each.member) == each.member; };
    to_.out.blank_lines();
    to_.put("interface ", interface);
    if (std::ranges::none_of(members, is_new)) return to_.line();
    to_.put(" with");
    to_.out.open_block();
    for (inherited_member const& each : members) {
      if (is_new(each)) write_forwarder(each, "member");
    }
    to_.out.close_block();
  }

  /// The two may hold a null differently, if one has it as `T?`.
  void write_forwarder(inherited_member const& each, std::string_view keyword) {
    role const kind = ir_[each.member].role;
    symbol const renamed = dotnet::renamed_implementation(ir_, plan_, each.member);
    symbol const target = present(renamed) ? renamed : each.implementation;
    type_shape const &outer = ir_[ir_[each.member].type], &inner = ir_[ir_[target].type];
    bool const is_field = ir_[target].role == role::field;
    auto const parameters = ir_[ir_.definition_of(each.member).parameters];
    auto const write_argument = [&](std::size_t index) {
      to_.write_reheld(is_field ? ir_[target].type : ir_[inner.arguments][index], {target, plan_.self}, true, [&] {
        to_.write_reheld(ir_[outer.arguments][index], {each.member, plan_.self}, false,
                         [&] { to_.put(parameters[index]); });
      });
    };
    one_line const guard(to_.out);
    to_.put(keyword, " this.", ir_.spelling(each.member), kind == role::setter ? " with set " : "");
    if (kind != role::getter)
      to_.separated("(", parameters.size(), ")", [&](std::size_t index) { to_.put(parameters[index]); });
    to_.put(" = ");
    type const held = is_field ? ir_[target].type : inner.result;
    type const given = kind == role::setter ? type::void_ : held;
    to_.write_reheld(outer.result, {each.member, plan_.self}, true, [&] {
      to_.write_reheld(given, {target, plan_.self}, false,
                       [&] { write_use(target, kind, parameters.size(), write_argument); });
    });
    to_.line();
  }

  /// Calls, reads or assigns `target`, as `kind` says, with `count` arguments.
  template <class Argument>
  void write_use(symbol target, role kind, std::size_t count, Argument const& write_argument) {
    if (ir_[target].owner != plan_.nominal && !dotnet::is_member_of_error(ir_, target)) {
      to_.put(supertype_of(ir_, plan_.self, ir_[target].owner), '.', ir_.spelling(target), default_suffix(target));
      return to_.separated("(", count + 1, ")", [&](std::size_t index) {
        if (index == 0) return to_.put("this");
        write_argument(index - 1);
      });
    }
    to_.put("this.", ir_.spelling(target), kind == role::setter ? " <- " : "");
    if (kind == role::setter) write_argument(0);
    if (kind == role::method) to_.separated("(", count, ")", write_argument);
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  protocol_writer protocols_;
  bool& starts_group_;
};

}  // namespace tempest::fsharp
