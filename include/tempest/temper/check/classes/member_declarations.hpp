// Declares the properties, methods and constructor of a class or interface.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/classes/overrides.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/functions/connections.hpp>
#include <tempest/temper/check/functions/signatures.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/type_parameters.hpp>

namespace tempest::temper::detail {

struct needs_of_member_declarations {
  reporter& reporter_;
  decorators& decorators_;
  member_table& members_;
  private_members& private_members_;
  scopes& scopes_;
  declarer& declarer_;
  unit_table& units_;
  annotations& annotations_;
  type_parameters& type_parameters_;
  signatures& signatures_;
  connections& connections_;
  overrides& overrides_;
};

class member_declarations : checker_part, needs_of_member_declarations {
 public:
  member_declarations(program_tables& tables, needs_of_member_declarations const& needs)
      : checker_part(tables), needs_of_member_declarations(needs) {}

  void declare_all(symbol nominal) {
    id const source = facts(nominal).source;
    declared const& parts = parts_of(source);
    bool const is_class = ir[nominal].role == role::class_;
    if (is_class) connections_.apply_decorator(nominal);
    for (id const each : at(parts.parameters)) {
      if (present(parts_of(each).text) && !decorators_.has(parts_of(each), "noProperty"))
        declare_property(nominal, each, true);
    }
    auto const members = at(at(parts.value).list(0));
    auto const is_constructor = [this](id each) {
      return at(each).kind == form::function && ir[parts_of(each).text] == "constructor";
    };
    bool has_constructor = !is_class || at(source).flagged || std::ranges::none_of(members, is_constructor);
    if (is_class && has_constructor && present(ir[nominal].owner)) declare_constructor(nominal, source);
    for (id const each : members) {
      if (!is_constructor(each)) {
        declare_member(nominal, each);
      } else if (std::exchange(has_constructor, true)) {
        reporter_.report("BadConstructor", parts_of(each).where,
                         is_class ? formatted("{} already has a constructor", shown(parts.text))
                                  : "an interface cannot have a constructor",
                         is_class ? "a header is one; for others, write static methods" : "");
      } else {
        declare_constructor(nominal, each);
      }
    }
  }

  void declare_member(symbol nominal, id source) {
    if (at(source).kind == form::variable) declare_property(nominal, source, false);
    if (at(source).kind == form::function) declare_method(nominal, source);
  }

 private:
  void declare_property(symbol nominal, id source, bool in_header) {
    declared const& parts = parts_of(source);
    flags const access = read_visibility(nominal, parts);
    if (decorators_.has(parts, "overload"))
      reporter_.report("BadDecorator", parts.where, "only a method can be an `@overload`");
    if (parts.modifiers.has(modifier::static_) && !in_header) return declare_static(nominal, source, access);
    auto const inner = scopes_.open();
    type_parameters_.bind(nominal);
    bool const is_stored = ir[nominal].role == role::class_, infers = is_stored && !in_header && present(parts.value);
    type of = present(parts.type) && !(infers && annotations_.is_partial(parts.type))
                  ? annotations_.resolve_value_type(parts.type)
                  : type::none;
    if (!present(of) && !infers) {
      if (!in_header)
        reporter_.report("MissingType", parts.where, formatted("the property {} needs a type", shown(parts.text)));
      of = type::invalid;
    }
    if (!is_stored) return declare_accessors(nominal, parts, of, access);
    symbol const made = declarer_.declare(role::field, parts, of, nominal, access);
    facts(made).source = source;
    register_member(nominal, parts.text, made, parts.where);
  }

  void declare_static(symbol nominal, id source, flags access) {
    declared parts = parts_of(source);
    if (!present(parts.value)) {
      reporter_.report("MissingValue", parts.where, formatted("the static {} needs a value", shown(parts.text)));
      tree().declaration(source).value = tree().add(phrase{});
    }
    parts.modifiers = {};
    type const of = present(parts.type) && !annotations_.is_partial(parts.type)
                        ? annotations_.resolve_value_type(parts.type)
                        : type::none;
    symbol const made = declarer_.declare(role::variable, parts, of, nominal, access);
    facts(made).source = source;
    if (facts(nominal).level == 0) units_.add_static(made);
    register_member(nominal, parts.text, made, parts.where);
  }

  /// An interface's property is a getter, and a setter too if it is a `var`.
  void declare_accessors(symbol nominal, declared parts, type of, flags access) {
    if (present(parts.value)) reporter_.report("BadMember", parts.where, "an interface's property cannot have a value");
    bool const has_setter = std::exchange(parts.modifiers, {}).has(modifier::var);
    symbol const getter = declarer_.declare(role::getter, parts, ir.types.function(types::none, of), nominal, access);
    declarer_.give_receiver(getter);
    register_member(nominal, parts.text, getter, parts.where);
    if (!has_setter) return;
    symbol const setter = declarer_.declare(role::setter, parts,
                                            ir.types.function(ir.types.sequence({of}), type::void_), nominal, access);
    declarer_.give_receiver(setter);
    ir.definition_of(setter).parameters = ir.sequence({make.fresh("value", of, flags::none, role::parameter)});
    facts(setter).required = 1;
    register_member(nominal, parts.text, setter, parts.where);
  }

  void declare_method(symbol nominal, id source) {
    declared const& parts = parts_of(source);
    if (!present(ir[nominal].owner)) {
      symbol const function = declare_builtin_method(nominal, source);
      register_member(nominal, parts.text, function, parts.where);
      return apply_method_decorators(nominal, function);
    }
    tok const sign = at(source).sign;
    bool const is_static = parts.modifiers.has(modifier::static_), in_interface = ir[nominal].role == role::interface;
    role const kind = is_static          ? role::function
                      : sign == tok::get ? role::getter
                      : sign == tok::set ? role::setter
                                         : role::method;
    if (is_static && sign != tok::end)
      return reporter_.report("BadMember", parts.where, "an accessor cannot be static");
    if (sign != tok::end && at(parts.parameters).size() != (sign == tok::set ? 1 : 0)) {
      return reporter_.report("BadMember", parts.where,
                              sign == tok::set ? "a setter takes one parameter" : "a getter takes no parameters");
    }
    if (present(parts.type_parameters) && !is_static && (in_interface || sign != tok::end)) {
      return reporter_.report(
          "BadMember", parts.where,
          in_interface ? "an interface's method cannot be generic" : "an accessor cannot be generic",
          in_interface ? "use an `@extension` function" : "");
    }
    symbol const made = declarer_.declare(kind, parts, type::none, nominal, read_visibility(nominal, parts));
    facts(made).source = source;
    auto const inner = scopes_.open();
    if (is_static) {
      facts(made).unit = facts(nominal).unit;
    } else {
      type_parameters_.bind(nominal);
      declarer_.give_receiver(made);
    }
    signatures_.resolve(made);
    if (kind == role::getter && ir[ir[made].type].result == type::void_) {
      reporter_.report("VoidValue", parts.where, "a getter must give a value");
      ir[made].type = ir.types.function(types::none, type::invalid);
    }
    if ((is_static || !in_interface) && !ir[nominal].is(flags::connected)) signatures_.require_body(made);
    register_member(nominal, parts.text, made, parts.where);
    apply_method_decorators(nominal, made);
  }

  void apply_method_decorators(symbol nominal, symbol method) {
    for (id const each : at(parts_of(method).decorators)) {
      std::string_view const text = ir[at(each).text(0)];
      if (text == "overload" && (ir[method].role == role::getter || ir[method].role == role::setter)) {
        reporter_.report("BadDecorator", at(each).where, "only a method can be an `@overload`");
      } else if (text == "overload") {
        members_.add_overload(nominal, decorators_.read_text_argument(each, 0), method);
      }
      if (text != "operator") continue;
      std::string_view sign = ir[decorators_.read_text_argument(each, 0)];
      if (sign == "_==_" || sign == "_<=>_") sign = sign.substr(1, sign.size() - 2);
      if (sign != "==" && sign != "<=>") continue;
      type const signature = ir[method].type, result = sign == "==" ? type::boolean : type::int32;
      bool const is_builtin = facts(method).takes_receiver;
      if ((ir[method].role != role::method && !is_builtin) ||
          ir.types.arguments(signature).size() != (is_builtin ? 2 : 1) || ir[signature].result != result) {
        reporter_.report(
            "BadDecorator", at(each).where,
            formatted("the method behind {} takes one parameter and gives {}", ticked(sign), shown(result)));
        continue;
      }
      symbol& slot = members_.slot_for(nominal, named(sign)).main;
      if (present(slot)) continue;
      slot = method;
      if (!is_builtin) ir[method].flags = ir[method].flags | (sign == "==" ? flags::equality : flags::ordering);
    }
  }

  /// Declares the constructor that `source` is, or that it implies if it is a class.
  void declare_constructor(symbol nominal, id source) {
    declared parts = parts_of(source);
    name const key = named("constructor");
    if (!present(ir[nominal].owner))
      return register_member(nominal, key, declare_builtin_method(nominal, source), parts.where);
    bool const is_header = at(source).kind == form::class_;
    if (is_header) parts = {.text = key, .where = parts.where};
    if (present(parts.type_parameters) || present(parts.supertypes) || decorators_.has(parts, "overload")) {
      reporter_.report("BadConstructor", parts.where, "a constructor cannot be generic, a generator or an `@overload`");
      tree().declaration(source).type_parameters = tree().declaration(source).supertypes = list_id::none;
    }
    symbol const made =
        declarer_.declare(role::constructor, parts, type::none, nominal, read_visibility(nominal, parts));
    facts(made).source = source;
    declarer_.give_receiver(made);
    auto const inner = scopes_.open();
    type_parameters_.bind(nominal);
    signatures_.resolve(made);
    if (!is_header && !ir[nominal].is(flags::connected)) signatures_.require_body(made);
    members_.slot_for(nominal, key).main = made;
  }

  /// A method of a built-in class is an operation, or an exported function of the module: `Date.from` is `dateFrom`,
  /// and the constructor is `newDate`. An instance's takes the receiver first. A generic class has only operations.
  symbol declare_builtin_method(symbol nominal, id source) {
    declared parts = parts_of(source);
    std::string text = std::string(ir.name_of(nominal)) + std::string(ir[parts.text]);
    text[0] = static_cast<char>(text[0] | 0x20);
    text[ir.name_of(nominal).size()] &= ~0x20;
    name const receiver_name = named(std::string_view(text).substr(0, ir.name_of(nominal).size()));
    bool const is_constructor = ir[parts.text] == "constructor";
    parts.text = named(is_constructor ? "new" + std::string(ir.name_of(nominal)) : text);
    symbol const made = declarer_.declare(role::function, parts, type::none,
                                          present(parts.value) ? parsed().declared : symbol::none, flags::exported);
    symbol_facts& known = facts(made);
    known.source = source;
    known.level = 0;
    auto const inner = scopes_.open();
    type_parameters_.bind(nominal);
    signatures_.resolve(made);
    signatures_.apply_decorators(made);
    ir.definition_of(nominal).members.push_back(made);
    if (parts.modifiers.has(modifier::static_) || is_constructor) return made;
    known.takes_receiver = true;
    known.is_getter = at(source).sign == tok::get;
    ++known.required;
    small_vector<symbol> parameters{make.fresh(ir[receiver_name], ir[nominal].type, flags::none, role::parameter)};
    push_all(parameters, ir[ir.definition_of(made).parameters]);
    type_list inputs;
    for (symbol const each : parameters) inputs.push_back(ir[each].type);
    ir.definition_of(made).parameters = ir.sequence(parameters);
    type_shape signature = ir[ir[made].type];
    signature.arguments = ir.types.sequence(inputs);
    ir[made].type = ir.types.intern(signature);
    return made;
  }

  flags read_visibility(symbol nominal, declared const& parts) {
    if (parts.modifiers.has(modifier::private_)) {
      if (ir[nominal].role != role::interface || present(parts.value) || parts.modifiers.has(modifier::static_))
        return flags::private_;
      reporter_.report("BadMember", parts.where,
                       formatted("{} is private, so no subtype can implement it", shown(parts.text)),
                       "give it a body, or make it `protected`");
      return flags::protected_;
    }
    if (parts.modifiers.has(modifier::protected_)) return flags::protected_;
    if (!parts.modifiers.has(modifier::public_) && ir[nominal].role == role::class_ &&
        ir[parts.text] != "constructor") {
      reporter_.report("MissingVisibility", parts.where,
                       formatted("{} needs `public` or `private`", shown(parts.text)));
    }
    return flags::none;
  }

  /// Enters a member in the table. One whose name is taken is reported, and keeps its place in the IR under another.
  void register_member(symbol nominal, name text, symbol member, span where) {
    private_members_.reserve_name(text);
    member_slot& slot = members_.slot_for(nominal, text);
    bool const is_setter = ir[member].role == role::setter;
    symbol& place = is_setter ? slot.setter : slot.main;
    symbol const other = is_setter ? slot.main : slot.setter;
    if (!present(place) && (!present(other) || ir[is_setter ? other : member].role == role::getter)) {
      place = member;
      return;
    }
    reporter_.report("DuplicateName", where,
                     formatted("{} already has a member {}", shown(ir[nominal].name), shown(text)));
    overrides_.set_aside(member);
  }
};

}  // namespace tempest::temper::detail
