// F#'s functions, classes, interfaces, records and unions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/backends/fsharp/print/matches.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::fsharp {

inline std::string_view access_to(translator const& to, symbol id) {
  bool const is_member = is_nominal(to.ir[to.ir[id].owner].role);
  return (is_member ? !to.ir[id].is(flags::private_) : to.ir[id].is(trait::exposed)) ? "" : "internal ";
}

inline void start_declaration(translator& to, symbol id) {
  to.out.blank_lines();
  write_doc(to.out, to.ir[id].role == role::test ? to.ir.name_of(id) : to.ir[to.ir.definition_of(id).doc]);
}

/// From the `=` on.
inline void write_body(translator& to, symbol id) {
  store& ir = to.ir;
  definition const& defined = ir.definition_of(id);
  if (present(defined.body)) return to.function_body(ir[defined.parameters], defined.body, ir[ir[id].type].result);
  to.put(" = ");
  if (to.host_call(id)) {
    to.file.add_host_import(ir.attribute_of(id, "import.fsharp"));
  } else {
    to.put("Connected.", to_case(host_spelling(ir, naming, id), letter_case::camel),
           present(defined.parameters) ? "" : " ()");
    for (symbol const parameter : ir[defined.parameters]) to.put(' ', parameter);
  }
  to.line();
}

/// From the type parameters to the result's type.
inline void write_signature(translator& to, symbol id, bool is_curried) {
  to.type_parameters(id);
  to.parameter_list(to.ir[to.ir.definition_of(id).parameters], is_curried);
  to.put(" : ", to.ir[to.ir[id].type].result);
}

class type_writer {
 public:
  /// `starts_group` is false once a type of the group has been written.
  type_writer(translator& to, symbol nominal, bool& starts_group)
      : to_(to), ir_(to.ir), nominal_(nominal), defined_(ir_.definition_of(nominal)), starts_group_(starts_group) {}

  void write() {
    start_declaration(to_, nominal_);
    if (ir_[nominal_].is(flags::connected)) {
      header("");
      to_.put(" = Connected.", ir_.spelling(nominal_));
      to_.type_arguments(nominal_, ir_[ir_[nominal_].type].arguments);
      return to_.line();
    }
    data_form const form = form_of(ir_, nominal_);
    form != data_form::object               ? write_data(form)
    : ir_[nominal_].role == role::interface ? write_interface()
                                            : write_class();
    // The statics of a generic type are not generic, so they go in a namesake.
    if (present(defined_.type_parameters) &&
        std::ranges::any_of(defined_.members, [&](symbol id) { return is_static(id); })) {
      to_.out.close_block();
      to_.out.blank_lines();
      to_.put("and [<AbstractClass; Sealed>] ", access_to(to_, nominal_), ir_.spelling(nominal_), " =");
      to_.out.open_block();
    }
    for (symbol const id : defined_.members) {
      if (is_static(id)) write_static(id);
    }
    to_.out.close_block();
  }

 private:
  void header(std::string_view attribute) {
    bool const is_first = std::exchange(starts_group_, false);
    if (is_first && !attribute.empty()) to_.line(attribute);
    to_.put(is_first ? "type " : "and ");
    if (!is_first && !attribute.empty()) to_.put(attribute, ' ');
    to_.put(access_to(to_, nominal_), ir_.spelling(nominal_));
    to_.type_parameters(nominal_);
  }

  void open_members() { to_.put(" ="), to_.out.open_block(); }

  bool is_static(symbol id) const {
    return ir_[id].role == role::function || (ir_[id].role == role::variable && has_property(ir_, id));
  }

  void write_static(symbol id) {
    start_declaration(to_, id);
    to_.put("static member ", access_to(to_, id), ir_.spelling(id));
    if (ir_[id].role == role::function) return write_signature(to_, id, false), write_body(to_, id);
    ref const read = factory(ir_).read(id);
    if (!ir_[id].is(flags::mutable_)) return to_.line(": ", ir_[id].type, " = ", read);
    to_.out.open_block();
    to_.line("with get () : ", ir_[id].type, " = ", read);
    to_.line("and set (value: ", ir_[id].type, ") = ", id,
             to_.storages.at(id) == storage::boxed ? " <- box value" : " <- value");
    to_.out.close_block();
  }

  // Data.

  void write_data(data_form form) {
    constexpr std::string_view attributes[] = {"[<NoEquality; NoComparison>]", "[<NoComparison>]", ""};
    to_.seen.clear();
    header(attributes[index_of(derivable_for(ir_, to_.cases, ir_[nominal_].type, to_.seen))]);
    open_members();
    if (form == data_form::record) {
      std::vector<symbol> const fields = fields_of(ir_, nominal_);
      to_.put('{');
      to_.out.open_block();
      for (symbol const field : fields)
        write_doc(to_.out, ir_[ir_.definition_of(field).doc]), to_.line(ir_.spelling(field), ": ", ir_[field].type);
      to_.out.close_block();
      return to_.line('}');
    }
    for (symbol const each : to_.cases.of(nominal_)) {
      write_doc(to_.out, ir_[ir_.definition_of(each).doc]);
      to_.put("| ", ir_.spelling(each));
      type const instance = ir_.types.nominal(each, ir_[ir_[nominal_].type].arguments);
      std::string_view joint = " of ";
      for (symbol const field : fields_of(ir_, each)) {
        to_.put(std::exchange(joint, " * "), ir_.spelling(field), ": ", instantiate(ir_, ir_[field].type, instance));
      }
      to_.line();
    }
  }

  // Interfaces. F# cannot give a member a default, so that is a static, which the classes call.

  void write_interface() {
    header("[<Interface>]");
    open_members();
    for (type const above : ir_[defined_.supertypes]) to_.line("inherit ", above);
    for (symbol const id : defined_.members) {
      if (is_instance_member(ir_[id].role) && to_.first_declared(id) == id) write_abstract(id);
    }
    for (symbol const id : defined_.members) {
      if (is_instance_member(ir_[id].role) && !is_abstract(ir_, id)) write_default(id);
    }
    if (to_.out.is_block_empty() &&
        (present(defined_.type_parameters) ||
         std::ranges::none_of(defined_.members, [&](symbol id) { return is_static(id); }))) {
      to_.line("interface end");
    }
  }

  void write_abstract(symbol id) {
    type_shape const& signature = ir_[ir_[id].type];
    role const kind = ir_[id].role;
    write_doc(to_.out, ir_[ir_.definition_of(id).doc]);
    to_.put("abstract ", ir_.spelling(id), ": ");
    if (kind == role::getter) return to_.line(signature.result);
    if (kind == role::setter) return to_.line(ir_[signature.arguments].front(), " with set");
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    for (symbol const& parameter : parameters)
      to_.put(&parameter == parameters.data() ? "" : " * ", parameter, ": ", ir_[parameter].type);
    to_.line(parameters.empty() ? "unit" : "", " -> ", signature.result);
  }

  void default_name(symbol id) { to_.put(ir_.spelling(id), ir_[id].role == role::setter ? "'SetDefault" : "'Default"); }

  void write_default(symbol id) {
    definition const& member = ir_.definition_of(id);
    to_.out.blank_lines();
    to_.put("static member "), default_name(id);
    to_.put(!ir_[member.receiver].is(trait::read) ? "(_this: " : "(this: ", ir_[nominal_].type);
    for (symbol const parameter : ir_[member.parameters]) to_.put(", ", parameter, ": ", ir_[parameter].type);
    to_.put(") : ", ir_[ir_[id].type].result);
    write_body(to_, id);
  }

  // Classes.

  void write_class() {
    header("[<Sealed>]");
    symbol const constructor = own_member(ir_, nominal_, role::constructor);
    can_be_primary(constructor) ? write_primary(constructor) : write_explicit(constructor);
    for (symbol const id : defined_.members) {
      if (is_instance_member(ir_[id].role) && is_callable_member(ir_[id].role) && id != constructor) write_member(id);
    }
    write_implementations();
    bool const has_statics = !present(defined_.type_parameters) &&
                             std::ranges::any_of(defined_.members, [&](symbol id) { return is_static(id); });
    if (to_.out.is_block_empty() && !has_statics) to_.line("class end");
  }

  /// A primary constructor only names values, and what it declares would hide the module's names from every member.
  bool can_be_primary(symbol constructor) const {
    definition const& made = ir_.definition_of(constructor);
    auto const steps = tempest::detail::statements_of(ir_, made.body);
    auto const is_plain = [&](symbol id) {
      return !ir_[id].is(trait::assigned) && !to_.file.declares(ir_.spelled(id));
    };
    auto const names_value = [&](ref step) { return ir_.is<let>(step) && is_plain(first_symbol(ir_, step)); };
    return !steps.empty() && ir_.is<construct>(steps.back()) && std::ranges::all_of(ir_[made.parameters], is_plain) &&
           std::ranges::all_of(steps.first(steps.size() - 1), names_value);
  }

  void write_primary(symbol constructor) {
    definition const& made = ir_.definition_of(constructor);
    auto const steps = tempest::detail::statements_of(ir_, made.body);
    if (ir_[constructor].is(flags::private_)) to_.put(" internal ");
    bool const outer = std::exchange(to_.out.is_unbreakable, true);
    to_.parameter_list(ir_[made.parameters], false);
    to_.out.is_unbreakable = outer;
    open_members();
    to_.leading(steps.first(steps.size() - 1));
    auto const values = ir_[ir_.as<construct>(steps.back()).values];
    std::size_t next = 0;
    for (symbol const field : fields_of(ir_, nominal_)) {
      write_doc(to_.out, ir_[ir_.definition_of(field).doc]);
      to_.put("member val ", access_to(to_, field), ir_.spelling(field), ": ", ir_[field].type, " = ");
      to_.line(bound{values[next++], prec::or_}, ir_[field].is(flags::mutable_) ? " with get, set" : "");
    }
  }

  void write_explicit(symbol constructor) {
    definition const& made = ir_.definition_of(constructor);
    std::vector<symbol> const fields = fields_of(ir_, nominal_);
    open_members();
    for (symbol const field : fields) {
      write_doc(to_.out, ir_[ir_.definition_of(field).doc]);
      to_.line(ir_[field].is(flags::mutable_) ? "val mutable " : "val ", access_to(to_, field), ir_.spelling(field),
               ": ", ir_[field].type);
    }
    start_declaration(to_, constructor);
    to_.put(access_to(to_, constructor), "new");
    to_.parameter_list(ir_[made.parameters], false);
    to_.put(!ir_[made.receiver].is(trait::read) ? " =" : " as this =");
    to_.out.open_block();
    to_.copy_assigned(ir_[made.parameters]);
    auto const steps = tempest::detail::statements_of(ir_, made.body);
    auto const found = std::ranges::find_if(steps, [&](ref step) { return ir_.is<construct>(step); });
    to_.leading({steps.begin(), found});
    to_.put('{');
    for (std::size_t index = 0; index < fields.size(); ++index) {
      to_.put(index == 0 ? " " : "; ", ir_.spelling(fields[index]), " = ");
      found == steps.end() ? to_.put("Unchecked.defaultof<_>")
                           : to_.put(bound{ir_[ir_.as<construct>(*found).values][index], prec::concat});
    }
    to_.line(" }");
    if (steps.end() - found > 1) to_.put("then"), to_.indented({found + 1, steps.end()}, {});
    to_.out.close_block();
  }

  void write_member(symbol id) {
    definition const& member = ir_.definition_of(id);
    role const kind = ir_[id].role;
    type const result = ir_[ir_[id].type].result;
    start_declaration(to_, id);
    bool const overrides = kind == role::method && ir_.spelling(id) == "ToString" && !present(member.parameters) &&
                           result == type::string && !present(member.type_parameters);
    to_.put(overrides ? "override " : "member ", overrides ? "" : access_to(to_, id));
    to_.put(!ir_[member.receiver].is(trait::read) ? "_." : "this.", ir_.spelling(id));
    if (kind == role::method) return write_signature(to_, id, false), write_body(to_, id);
    if (kind == role::getter) return to_.put(": ", result), write_body(to_, id);
    to_.out.open_block();
    to_.put("with set"), to_.parameter_list(ir_[member.parameters], true), write_body(to_, id);
    to_.out.close_block();
  }

  void write_implementations() {
    std::vector<inherited_member> const inherited = inherited_members(ir_, nominal_);
    auto next = inherited.begin();
    for (type const above : ancestry(ir_, ir_[nominal_].type)) {
      if (ir_[above].declared == nominal_) continue;
      auto const end =
          std::find_if(next, inherited.end(), [&](inherited_member const& each) { return each.interface != above; });
      std::span const members(std::exchange(next, end), end);
      auto const is_here = [&](inherited_member const& each) { return to_.first_declared(each.member) == each.member; };
      to_.out.blank_lines();
      to_.put("interface ", above);
      if (std::ranges::none_of(members, is_here)) {
        to_.line();
        continue;
      }
      to_.put(" with");
      to_.out.open_block();
      for (inherited_member const& each : members) {
        if (is_here(each)) write_forwarder(each);
      }
      to_.out.close_block();
    }
  }

  /// The two may hold a null differently, if one has it as `T?`.
  void write_forwarder(inherited_member const& each) {
    role const kind = ir_[each.member].role;
    symbol const target = each.implementation;
    type const self = ir_[nominal_].type;
    type_shape const &outer = ir_[ir_[each.member].type], &inner = ir_[ir_[target].type];
    bool const is_field = ir_[target].role == role::field, is_default = ir_[target].owner != nominal_;
    auto const parameters = ir_[ir_.definition_of(each.member).parameters];
    auto const argument = [&](std::size_t index) {
      to_.reheld(is_field ? ir_[target].type : ir_[inner.arguments][index], {target, self}, true, [&] {
        to_.reheld(ir_[outer.arguments][index], {each.member, self}, false, [&] { to_.put(parameters[index]); });
      });
    };
    bool const was_unbreakable = std::exchange(to_.out.is_unbreakable, true);
    to_.put("member this.", ir_.spelling(each.member), kind == role::setter ? " with set " : "");
    if (kind != role::getter)
      to_.separated("(", parameters.size(), ")", [&](std::size_t index) { to_.put(parameters[index]); });
    to_.put(" = ");
    type const given = kind == role::setter ? type::void_ : is_field ? ir_[target].type : inner.result;
    to_.reheld(outer.result, {each.member, self}, true, [&] {
      to_.reheld(given, {target, self}, false, [&] { forward(target, kind, is_default, parameters.size(), argument); });
    });
    to_.out.is_unbreakable = was_unbreakable;
    to_.line();
  }

  template <class Argument>
  void forward(symbol target, role kind, bool is_default, std::size_t count, Argument const& argument) {
    if (is_default) {
      to_.put(supertype_of(ir_, ir_[nominal_].type, ir_[target].owner), '.'), default_name(target);
      return to_.separated("(", count + 1, ")",
                           [&](std::size_t index) { index == 0 ? to_.put("this") : argument(index - 1); });
    }
    to_.put("this.", ir_.spelling(target));
    if (kind == role::setter) to_.put(" <- "), argument(0);
    if (kind == role::method) to_.separated("(", count, ")", argument);
  }

  translator& to_;
  store& ir_;
  symbol nominal_;
  definition const& defined_;
  bool& starts_group_;
};

}  // namespace tempest::fsharp
