// Java's methods, classes and interfaces.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/java/print/blocks.hpp>

namespace tempest::java {

/// Writes the members of the class that the translator is in.
class member_writer {
 public:
  explicit member_writer(translator& to) : to_(to), ir_(to.ir) {}

  void documentation(symbol id) {
    to_.out.blank_lines();
    write_comment(to_.out, ir_[ir_.definition_of(id).doc], javadoc);
  }

  /// A function, constructor, method or accessor, and its overloads.
  void callable(symbol id, std::string_view modifiers) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    std::string_view const name = to_.members.name_of(id, ir_[id].role);
    bool const is_declared_only = is_abstract(ir_, id), is_renamed = to_.members.is_default_to_string(id);
    documentation(id);
    if (is_renamed) {
      to_.fill("@`Override` `String` toString();");
      to_.line();
      to_.out.blank_lines();
    } else if (to_.members.overrides(id) || (name == "toString" && parameters.empty())) {
      overrides();
    }
    signature(id, is_declared_only ? "" : modifiers, is_renamed ? default_to_string : name, ir_[id].type,
              parameters.size());
    is_declared_only ? to_.put(';') : (to_.put(' '), to_.function_body(id));
    to_.line();
    overloads(id, modifiers, ir_[id].type);
  }

 protected:
  static constexpr std::string_view default_to_string = "toStringDefault";

  void overrides() {
    to_.fill("@`Override`");
    to_.line();
  }

  /// With the first `count` parameters. `actual` is its function type where it is being written.
  void signature(symbol id, std::string_view modifiers, std::string_view name, type actual, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    type const slots = to_.members.slots_of(id);
    to_.put(modifiers);
    to_.type_parameters(id);
    if (present(ir_.definition_of(id).type_parameters)) to_.put(' ');
    if (ir_[id].role != role::constructor) to_.annotated_type(ir_[actual].result, ir_[slots].result), to_.put(' ');
    to_.put(name);
    to_.separated("(", count, ")", [&](std::size_t index) {
      to_.annotated_type(ir_.types.arguments(actual)[index], ir_.types.arguments(slots)[index]);
      to_.put(' ', parameters[index]);
    });
  }

  /// A body of the one statement that `statement()` writes.
  template <class Statement>
  void short_body(Statement const& statement) {
    to_.put(" {");
    to_.out.open_block();
    statement();
    to_.line(';');
    to_.out.close_block();
    to_.line('}');
  }

  /// Passes the first `count` parameters on, and null for the rest.
  void pass_on(symbol id, std::size_t count) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    to_.separated("(", parameters.size(), ")",
                  [&](std::size_t index) { index < count ? to_.put(parameters[index]) : to_.put("null"); });
  }

  void overloads(symbol id, std::string_view modifiers, type actual) {
    auto const parameters = ir_[ir_.definition_of(id).parameters];
    for (std::size_t count = parameters.size();
         count > 0 && ir_[parameters[count - 1]].is(flags::optional) && to_.members.has_overloads(id); --count) {
      overload(id, modifiers, actual, count - 1);
    }
  }

  translator& to_;
  store& ir_;

 private:
  void overload(symbol id, std::string_view modifiers, type actual, std::size_t count) {
    std::string_view const name = to_.members.name_of(id, ir_[id].role);
    to_.out.blank_lines();
    signature(id, modifiers, name, actual, count);
    short_body([&] {
      to_.put(ir_[ir_[id].type].result == type::void_ ? "" : "return ",
              ir_[id].role == role::constructor ? "this" : name);
      pass_on(id, count);
    });
  }
};

class type_writer : member_writer {
 public:
  type_writer(translator& to, symbol nominal)
      : member_writer(to), nominal_(nominal), is_class_(ir_[nominal].role == role::class_) {
    has_statics_ = present(own_member(ir_, nominal, role::variable));
    auto const written = ir_[ir_.definition_of(nominal).supertypes];
    for (type const above : written) {
      auto const implies = [&](type other) { return other != above && extends(other, ir_[above].declared); };
      if (ir_[above].kind == type_kind::nominal && std::none_of(written.begin(), written.end(), implies)) {
        supertypes_.push_back(above);
      }
    }
  }

  void write() {
    if (is_data(ir_, nominal_)) return data();
    symbol const constructor = own_member(ir_, nominal_, role::constructor);
    bool const has_builder = present(constructor) && is_public(ir_, constructor) &&
                             ir_[ir_.definition_of(constructor).parameters].size() >= 2;
    // A nested class may not have the name of the class round it.
    builder_name_ = ir_.spelling(nominal_) == "Builder" ? "Builder_" : "Builder";
    to_.file.has_builder = has_builder && builder_name_ == "Builder";
    heading(is_class_ ? "final class " : "interface ");
    supertypes();
    to_.put(" {");
    to_.out.open_block();
    auto const& members = ir_.definition_of(nominal_).members;
    for (symbol const member : members) {
      if (ir_[member].role == role::field) field(member);
    }
    if (present(constructor)) callable(constructor, access_of(constructor));
    for (symbol const member : members) write_member(member);
    inherited_defaults();
    inherited_overloads();
    if (has_builder) builder(constructor);
    to_.out.close_block();
    to_.line('}');
  }

 private:
  bool extends(type below, symbol above) { return present(view_as(ir_, below, type_kind::nominal, above)); }

  void heading(std::string_view keywords) {
    documentation(nominal_);
    to_.put(ir_[nominal_].is(flags::exported) ? "public " : "", keywords, ir_.spelling(nominal_));
    to_.type_parameters(nominal_);
  }

  void supertypes() {
    for (type const& above : supertypes_) {
      to_.put(&above != supertypes_.data() ? ", " : is_class_ ? " implements " : " extends ", above);
    }
  }

  /// A record, or the sealed interface of a sum.
  void data() {
    to_.file.has_builder = false;
    heading(is_class_ ? "record " : "sealed interface ");
    if (is_class_) {
      std::vector<symbol> const fields = fields_of(ir_, nominal_);
      to_.separated("(", fields.size(), ")", [&](std::size_t index) {
        to_.annotated_type(ir_[fields[index]].type, ir_[fields[index]].type);
        to_.put(' ', to_.members.field_name(fields[index]));
      });
      supertypes();
    } else {
      auto const cases = to_.members.cases_of(nominal_);
      to_.separated(" permits ", cases.size(), "", [&](std::size_t index) { to_.put(cases[index]); }, mark::fill);
    }
    to_.line(" {}");
  }

  /// The module's class initialises a type's statics, and may use its private members to do so.
  std::string_view access_of(symbol member) const {
    if (ir_[member].is(flags::private_)) return has_statics_ ? "" : "private ";
    return is_class_ ? "public " : "";
  }

  void field(symbol member) {
    write_comment(to_.out, ir_[ir_.definition_of(member).doc], javadoc);
    to_.put(access_of(member), ir_[member].is(flags::mutable_) ? "" : "final ");
    to_.annotated_type(ir_[member].type, ir_[member].type);
    to_.line(' ', ir_.spelling(member), ';');
  }

  void write_member(symbol member) {
    role const kind = ir_[member].role;
    std::string const access(access_of(member));
    if (kind == role::function) return callable(member, access + "static ");
    if (kind == role::variable) return static_getter(member);
    if (kind == role::field) return accessors(member);
    if (kind != role::constructor) callable(member, is_class_ || !access.empty() ? access : "default ");
  }

  void static_getter(symbol variable) {
    if (ir_[variable].is(flags::private_) || part_of(ir_, variable) != part_of(ir_, nominal_)) return;
    documentation(variable);
    to_.put(access_of(variable), "static ");
    to_.annotated_type(ir_[variable].type, ir_[variable].type);
    to_.put(' ', to_.members.name_of(variable, role::getter), "()");
    short_body([&] { to_.put("return ", variable); });
  }

  void accessors(symbol member) {
    type const held = ir_[member].type;
    std::string const place = "this." + std::string(ir_.spelling(member));
    for (role const as : {role::getter, role::setter}) {
      bool const implements = to_.members.overrides(member, as);
      if (!can_implement(ir_[member], as) || (!implements && !is_public(ir_, member))) continue;
      bool const gets = as == role::getter;
      type const slots = to_.members.slots_of(member, as);
      type const slot = !implements ? held : gets ? ir_[slots].result : ir_.types.argument(slots);
      to_.out.blank_lines();
      if (implements) overrides();
      to_.put("public ");
      gets ? to_.annotated_type(held, slot) : to_.put("void");
      to_.put(' ', to_.members.name_of(member, as), '(');
      if (!gets) to_.annotated_type(held, slot), to_.put(" value");
      to_.put(')');
      short_body([&] {
        gets ? to_.put("return ") : to_.put(place, " = ");
        gets ? to_.converted(place, held, held, slot) : to_.converted("value", held, slot, held);
      });
    }
  }

  /// Forwards to each default that Java would not choose by itself.
  void inherited_defaults() {
    if (!is_class_ && supertypes_.size() < 2) return;
    std::vector<symbol> forwarded;
    for (inherited_member const& entry : inherited_members(ir_, nominal_)) {
      symbol const chosen = entry.implementation, owner = ir_[chosen].owner;
      if (!present(chosen) || owner == nominal_ || ir_[chosen].is(flags::private_)) continue;
      if (present(to_.own_members.find_like(nominal_, chosen))) continue;
      bool const is_contested = supertypes_.size() > 1 && !extends(ir_[owner].type, ir_[entry.member].owner);
      bool const is_needed = is_contested || (is_class_ && to_.members.is_default_to_string(chosen));
      if (!is_needed || std::count(forwarded.begin(), forwarded.end(), chosen) != 0) continue;
      forwarded.push_back(chosen);
      forward(chosen, is_contested);
    }
  }

  /// Overloads are default methods, so two interfaces' would conflict.
  void inherited_overloads() {
    if (supertypes_.size() < 2) return;
    std::vector<name> written;
    for (inherited_member const& entry : inherited_members(ir_, nominal_)) {
      name const called = ir_[entry.member].name;
      if (ir_[entry.member].role != role::method || !to_.members.has_several_roots(entry.member) ||
          present(to_.own_members.find_like(nominal_, entry.member)) ||
          std::count(written.begin(), written.end(), called) != 0) {
        continue;
      }
      written.push_back(called);
      overloads(entry.member, is_class_ ? "public " : "default ", member_type(ir_, entry.member, ir_[nominal_].type));
    }
  }

  void forward(symbol target, bool is_contested) {
    type const actual = member_type(ir_, target, ir_[nominal_].type);
    std::size_t const count = ir_.types.arguments(actual).size();
    auto const through = std::find_if(supertypes_.begin(), supertypes_.end(),
                                      [&](type above) { return extends(above, ir_[target].owner); });
    bool const is_renamed = to_.members.is_default_to_string(target);
    std::string_view const name = is_renamed ? default_to_string : to_.members.name_of(target, ir_[target].role);
    auto const method = [&](std::string_view called) {
      to_.out.blank_lines();
      overrides();
      signature(target, is_class_ ? "public " : "default ", called, actual, count);
      short_body([&] {
        to_.put(ir_[actual].result == type::void_ ? "" : "return ", ir_[*through].declared, ".super.", name);
        pass_on(target, count);
      });
    };
    if (is_renamed && is_class_) method("toString");
    if (!is_renamed || (is_contested && overrides_default(target))) method(name);
  }

  /// Whether another interface above also has a body for this `toString`.
  bool overrides_default(symbol target) {
    auto const all = inherited_members(ir_, nominal_);
    return std::any_of(all.begin(), all.end(), [&](inherited_member const& entry) {
      return entry.member != target && to_.members.is_default_to_string(entry.member);
    });
  }

  void builder(symbol constructor) {
    auto const parameters = ir_[ir_.definition_of(constructor).parameters];
    auto const is_required = [&](symbol parameter) { return !ir_[parameter].is(flags::optional); };
    auto const required = static_cast<std::size_t>(std::count_if(parameters.begin(), parameters.end(), is_required));
    to_.out.blank_lines();
    to_.line("/** Gives the constructor its arguments by name. */");
    to_.put("public static final class ", builder_name_);
    to_.type_parameters(nominal_);
    to_.put(" {");
    to_.out.open_block();
    to_.fill("private final `Set`<`String`> $$missing = `Core`.required");
    to_.separated("(", required, ")", [&](std::size_t index) { to_.string(ir_.name_of(parameters[index])); });
    to_.line(';');
    for (symbol const parameter : parameters) to_.line("private ", ir_[parameter].type, ' ', parameter, ';');
    for (symbol const parameter : parameters) {
      to_.out.blank_lines();
      to_.put("public ", builder_name_);
      to_.write_type_arguments(ir_[ir_[nominal_].type].arguments);
      to_.put(' ', parameter, is_listed(reserved_members, ir_.spelling(parameter)) ? "_(" : "(");
      to_.annotated_type(ir_[parameter].type, ir_[parameter].type);
      to_.put(' ', parameter, ')');
      short_body([&] {
        to_.line("this.", parameter, " = ", parameter, ';');
        if (is_required(parameter)) to_.put("$missing.remove("), to_.string(ir_.name_of(parameter)), to_.line(");");
        to_.put("return this");
      });
    }
    to_.out.blank_lines();
    to_.put("public ", ir_[nominal_].type, " build()");
    short_body([&] {
      to_.fill("`Core`.checkComplete($$missing);");
      to_.line();
      to_.put("return new ", ir_[nominal_].type);
      pass_on(constructor, parameters.size());
    });
    to_.out.close_block();
    to_.line('}');
  }

  symbol nominal_;
  bool is_class_, has_statics_ = false;
  std::string_view builder_name_;
  std::vector<type> supertypes_;  ///< Those that no other one implies.
};

}  // namespace tempest::java
