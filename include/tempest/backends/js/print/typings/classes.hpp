// A class or an interface in a declaration file.
//
// A sealed interface is a union of its cases there. They extend a class that the file keeps to itself:
//
//     declare abstract class Rule$Base { ... }
//     export type Rule = Everyone | Percent;
//     export const Rule: typeof Rule$Base & { [Symbol.hasInstance](value: unknown): value is Rule };
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/backends/js/print/declarations.hpp>
#include <tempest/backends/js/print/inheritance.hpp>

namespace tempest::js {

class class_declarer {
 public:
  class_declarer(translator& to, symbol nominal)
      : to_(to),
        ir_(to.ir),
        plan_(to.plans.plan_of(nominal)),
        type_parameters_(ir_[ir_.definition_of(nominal).type_parameters]) {}

  void write() {
    write_header();
    to_.out.open_block();
    // With this, no object of the same shape passes for one of these.
    if (plan_.is_class || is_sealed(plan_.nominal)) to_.line("#private;");
    if (present(plan_.constructor)) write_constructors();
    for (symbol const member : plan_.members) {
      if (is_shown(member) && !would_hide_default(ir_, plan_, member)) write_member(member);
    }
    for (inherited_default const& each : plan_.defaults) {
      if (!is_shown(each.member) || !needs_forwarding(ir_, plan_, each)) continue;
      write_method(each.member, signature_in(ir_, plan_, each.member));
    }
    if (plan_.has_debug_form && !has_own_json()) to_.line("toJSON(): { [property: string]: unknown };");
    to_.close_block();
    to_.line('}');
    if (is_sealed(plan_.nominal)) return write_union();
    if (!is_exported()) to_.line("export type { ", plan_.nominal, " };");
  }

 private:
  bool is_sealed(symbol nominal) const { return ir_[nominal].is(flags::sealed); }
  bool is_exported() const { return ir_[plan_.nominal].is(flags::exported); }
  bool is_shown(symbol member) const { return !ir_[member].is(flags::private_) && !ir_[member].is(trait::unguarded); }

  bool has_own_json() const {
    return std::ranges::any_of(plan_.slots, [&](member_slot const& slot) {
      return is_shown(slot.first_part()) && ir_.spelling(slot.first_part()) == "toJSON";
    });
  }

  /// The class that stands for a type in `extends`.
  void write_base(type above) {
    to_.put(ir_[above].declared, is_sealed(ir_[above].declared) ? "$Base" : "");
    to_.write_type_arguments(ir_[above].arguments);
  }

  /// One class for all the supertypes, as the runtime's `type` gives.
  void write_joint_base() {
    to_.put("declare const ", plan_.nominal, "$Supertypes: abstract new ");
    to_.write_type_parameters(type_parameters_);
    to_.put("() => ");
    for (type const& above : plan_.supertypes) {
      if (&above != plan_.supertypes.data()) to_.put(" & ");
      write_base(above);
    }
    to_.line(';');
  }

  void write_header() {
    type const base = plain_base(ir_, plan_);
    bool const joins_bases = !present(base) && !plan_.supertypes.empty(), is_union = is_sealed(plan_.nominal);
    if (joins_bases) write_joint_base();
    if (!is_union) write_comment(to_.out, doc_of(ir_, plan_.nominal).prose, doc_comment_style);
    to_.put(is_exported() && !is_union ? "export " : "declare ", plan_.is_class ? "class " : "abstract class ");
    to_.put(plan_.nominal, is_union ? "$Base" : "");
    to_.write_type_parameters(type_parameters_);
    if (present(base)) {
      to_.put(" extends ");
      write_base(base);
    } else if (joins_bases) {
      to_.put(" extends ", plan_.nominal, "$Supertypes");
      to_.write_type_arguments(ir_[plan_.self].arguments);
    } else if (ir_[plan_.nominal].is(flags::error)) {
      to_.fill(" extends `temper`.Bubble");
    }
    to_.put(" {");
  }

  void write_constructors() {
    if (!is_shown(plan_.constructor)) return to_.line("private constructor();");
    write_method(plan_.constructor, ir_[plan_.constructor].type);
    if (ir_[plan_.nominal].is(flags::connected) || !has_by_name_constructor(ir_, plan_)) return;
    to_.put("static new");
    to_.write_type_parameters(type_parameters_);
    to_.put("(properties: ");
    to_.write_properties_type(plan_.constructor);
    to_.line("): ", plan_.self, ';');
  }

  void write_member(symbol member) {
    declaration const& declared = ir_[member];
    if (declared.role != role::field && declared.role != role::variable) return write_method(member, declared.type);
    std::string_view const lead = declared.role == role::variable ? "static " : "";
    write_comment(to_.out, ir_[ir_.definition_of(member).doc], doc_comment_style);
    to_.line(lead, "get ", ir_.spelling(member), "(): ", declared.type, ';');
    if (!declared.is(flags::mutable_)) return;
    to_.put(lead, "set ", ir_.spelling(member), "(value: ");
    to_.write_type_taken(member, declared.type);
    to_.line(");");
  }

  void write_method(symbol member, type shape) {
    signature shown = to_.signature_of(member);
    shown.shape = shape;
    role const kind = ir_[member].role;
    to_.write_doc_comment(shown);
    to_.put(shown.is_abstract ? "abstract " : "", keyword_of(kind));
    to_.put(kind == role::constructor ? "constructor" : ir_.spelling(member));
    to_.write_parameters(shown);
    to_.line(';');
  }

  /// A case may fix some of the interface's type arguments, or have more of its own, which are then `any`.
  void write_case(symbol below) {
    type const above = supertype_of(ir_, ir_[below].type, plan_.nominal);
    auto const given = ir_.types.arguments(above), own = ir_.types.arguments(plan_.self);
    std::vector<type> arguments;
    std::size_t passed_on = 0;
    for (type const parameter : ir_.types.arguments(ir_[below].type)) {
      auto const place = static_cast<std::size_t>(std::ranges::find(given, parameter) - given.begin());
      arguments.push_back(place < own.size() ? own[place] : type::invalid);
      if (place < own.size()) ++passed_on;
    }
    bool const is_exact = passed_on == own.size();
    if (!is_exact) {
      to_.put('(');
      write_base(plan_.self);
      to_.put(" & ");
    }
    to_.put(below);
    to_.write_type_arguments(ir_.types.sequence(arguments));
    if (!is_exact) to_.put(')');
  }

  void write_union() {
    write_comment(to_.out, doc_of(ir_, plan_.nominal).prose, doc_comment_style);
    to_.put("export type ", plan_.nominal);
    to_.write_type_parameters(type_parameters_);
    to_.put(" = ", mark::open_chain);
    bool is_first = true;
    for (symbol const below : plan_.cases) {
      if (!ir_[below].is(trait::exposed)) continue;
      if (!std::exchange(is_first, false)) to_.put(mark::gap, "| ");
      write_case(below);
    }
    to_.line(is_first ? "never" : "", mark::close, ';');
    if (!is_exported()) return;
    to_.put("export const ", plan_.nominal, ": typeof ", plan_.nominal, "$Base & {");
    to_.out.open_block();
    to_.fill("[`Symbol`.hasInstance](value: unknown): value is ");
    to_.put(plan_.nominal);
    to_.write_type_arguments(ir_.types.sequence(std::vector<type>(type_parameters_.size(), type::invalid)));
    to_.line(';');
    to_.close_block();
    to_.line("};");
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  std::span<symbol const> type_parameters_;
};

}  // namespace tempest::js
