// Python's classes and interfaces.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/backends/python/print/constructors.hpp>
#include <tempest/backends/python/print/protocols.hpp>
#include <tempest/backends/python/print/unions.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::python {

class class_writer {
 public:
  class_writer(translator& to, symbol nominal) : to_(to), ir_(to.ir), plan_(to.classes.plan_of(nominal)) {}

  void write() {
    to_.nominal = plan_.nominal;
    to_.classes.start_class(plan_);
    write_header();
    to_.hide_builtins(plan_.members);
    to_.out.open_block();
    to_.write_doc(plan_.nominal);
    to_.out.blank_lines();
    write_storage();
    if (plan_.has_working_constructor) constructor_writer(to_, plan_.constructor).write();
    for (symbol const member : plan_.members) write_member(member);
    if (plan_.supertypes.size() > 1) write_misplaced_defaults();
    if (ir_[plan_.nominal].is(has_as_case)) write_as_case(to_, plan_.nominal);
    protocol_writer(to_, plan_).write();
    to_.close_block();
    to_.hiding_builtins.clear();
    to_.nominal = symbol::none;
  }

 private:
  bool mentions_own_type(type of) const {
    type_shape const& shape = ir_[of];
    return (shape.kind == type_kind::nominal && to_.file->declares(shape.declared)) ||
           (present(shape.result) && mentions_own_type(shape.result)) ||
           std::ranges::any_of(ir_[shape.arguments], [&](type each) { return mentions_own_type(each); });
  }

  /// Bases are evaluated, so a type that may not be defined yet is in quotes.
  void write_base_arguments(type instance) {
    auto const all = ir_.types.arguments(instance);
    for (type const& argument : all) {
      to_.put(&argument == all.data() ? "[" : ", ");
      if (mentions_own_type(argument)) {
        to_.write_quoted_type(argument);
      } else {
        to_.put(argument);
      }
    }
    if (!all.empty()) to_.put(']');
  }

  void write_header() {
    std::vector<type> bases = to_.classes.bases_of(plan_);
    if (plan_.is_generic) bases.push_back(plan_.self);
    bool const has_metaclass = !plan_.is_class && plan_.supertypes.empty();
    to_.put("class ");
    to_.write_class(plan_.nominal);
    if (is_error_root(ir_, plan_)) return to_.fill("(`temper`.Bubble):");
    if (bases.empty() && !has_metaclass) return to_.put(':');
    to_.separated("(", bases.size() + (has_metaclass ? 1 : 0), "):", [&](std::size_t index) {
      if (index == bases.size()) {
        return to_.fill(to_.classes.is_closed(plan_.nominal) ? "metaclass=`temper`.ClosedMeta" : "metaclass=`ABCMeta`");
      }
      if (bases[index] == plan_.self) {
        to_.use("Generic");
      } else {
        to_.write_class(ir_[bases[index]].declared);
      }
      write_base_arguments(bases[index]);
    });
  }

  void write_storage() {
    std::vector<std::string_view> slots;
    for (symbol const field : plan_.fields) slots.push_back(to_.classes.storage_of(field));
    write_names(to_.out, "__slots__ = (", sorted_by(slots, natural_key), ")");
    write_match_args();
    for (symbol const member : plan_.members) {
      declaration const& declared = ir_[member];
      if (declared.role == role::field) {
        to_.line(to_.classes.storage_of(member), ": ", declared.type);
        if (to_.classes.has_property(member)) continue;
      } else if (declared.role == role::variable && !declared.is(flags::private_)) {
        to_.put(ir_.spelling(member));
        to_.fill(": `ClassVar`[");
        to_.line(declared.type, ']');
      } else {
        continue;
      }
      to_.file->use("annotations");
      to_.write_doc(member);
    }
  }

  /// Lets a pattern take the public fields of a sealed interface's case by position.
  void write_match_args() {
    auto const is_sealed = [&](type above) { return is_exported_sealed(ir_, ir_[above].declared); };
    if (std::ranges::none_of(plan_.supertypes, is_sealed)) return;
    std::vector<std::string_view> names;
    for (symbol const field : plan_.fields) {
      if (is_public(ir_, field)) names.push_back(ir_.spelling(field));
    }
    if (!names.empty()) write_names(to_.out, "__match_args__ = (", names, ")");
  }

  void write_member(symbol member) {
    role const kind = ir_[member].role;
    if (kind == role::function) return write_method(member, "@`staticmethod`");
    if (kind == role::method) return write_method(member);
    if (is_accessor(kind) || to_.classes.has_property(member)) write_property(member);
  }

  void start_method(symbol member, std::string_view decorator) {
    to_.file->use("annotations");
    to_.out.blank_lines();
    if (!decorator.empty()) to_.write_line(decorator);
    if (is_abstract(ir_, member)) to_.write_line("@`abstractmethod`");
  }

  void write_method(symbol member, std::string_view decorator = {}) {
    start_method(member, decorator);
    to_.write_function(member, is_instance_member(ir_[member].role));
  }

  /// Python overrides the two accessors together, so an inherited one is written again beside the type's own.
  void write_property(symbol member) {
    member_slot const& slot = plan_.slot_of(member);
    if (!written_.insert(&slot).second) return;
    type const held = property_type(ir_, plan_, slot);
    if (is_left_to_host(slot)) return write_attribute(slot.getter, held);
    write_accessor(slot.getter, role::getter, ir_.spelling(member), held);
    if (present(slot.setter)) write_accessor(slot.setter, role::setter, ir_.spelling(member), held);
  }

  /// Whether host code may implement the whole property, which it then can do with a plain attribute.
  bool is_left_to_host(member_slot const& property) const {
    return !plan_.is_class && !to_.classes.is_closed(plan_.nominal) && present(property.getter) &&
           is_abstract(ir_, property.getter) && (!present(property.setter) || is_abstract(ir_, property.setter));
  }

  void write_attribute(symbol getter, type held) {
    to_.file->use("annotations");
    to_.out.blank_lines();
    to_.write_line("@`temper`.abstract_attribute");
    to_.put("def ", ir_.spelling(getter), "(self) -> ", held, ':');
    to_.out.open_block();
    to_.write_doc(getter);
    to_.line("raise NotImplementedError");
    to_.out.close_block();
  }

  /// `member` is none for the getter of a property that has only a setter.
  void write_accessor(symbol member, role as, std::string_view property, type held) {
    bool const sets = as == role::setter;
    std::string const decorator = sets ? '@' + std::string(property) + ".setter" : "@`property`";
    if (ir_[member].owner == plan_.nominal && ir_[member].role != role::field) return write_method(member, decorator);
    start_method(member, decorator);
    if (sets) {
      to_.put("def ", property, "(self, value: ", held, ", /) -> None:");
    } else {
      to_.put("def ", property, "(self) -> ", held, ':');
    }
    to_.out.open_block();
    if (!present(member)) {
      to_.fill("`temper`.write_only(");
      to_.line('"', property, "\")");
    } else if (is_abstract(ir_, member)) {
      to_.line("...");
    } else if (ir_[member].role == role::field) {
      if (!sets) to_.write_doc(member);
      // Temper code calls this setter too, if it is an interface's.
      if (sets) to_.guarding().write(member, "value", !plan_.slot_of(member).inherited.empty());
      to_.line(sets ? "self." : "return self.", to_.classes.storage_of(member), sets ? " = value" : "");
    } else {
      if (!sets) to_.put("result: ", held, " = ");
      to_.put("vars(");
      to_.write_class(ir_[member].owner);
      to_.line(")[\"", property, sets ? "\"].fset(self, value)" : "\"].fget(self)");
      if (!sets) to_.line("return result");
    }
    to_.out.close_block();
  }

  /// Forwards to each default that Python's search would not find.
  void write_misplaced_defaults() {
    std::unordered_map<name, symbol> found_in;
    for (symbol const member : plan_.members) found_in.try_emplace(ir_[member].name, plan_.nominal);
    for (type const above : to_.classes.search_order(plan_.nominal)) {
      symbol const owner = ir_[above].declared;
      for (symbol const member : ir_.definition_of(owner).members) found_in.try_emplace(ir_[member].name, owner);
    }
    for (inherited_member const& entry : plan_.inherited) {
      declaration const& declared = ir_[entry.member];
      bool const is_overridden = present(entry.implementation) && entry.implementation != entry.member;
      if (is_overridden || found_in[declared.name] == declared.owner) continue;
      if (is_accessor(declared.role)) {
        write_property(entry.member);
      } else if (present(entry.implementation)) {
        write_forwarder(entry.member);
      }
    }
  }

  void write_forwarder(symbol target) {
    auto const parameters = ir_[ir_.definition_of(target).parameters];
    type const signature = signature_in(ir_, plan_, target);
    start_method(target, {});
    to_.put("def ", ir_.spelling(target), "(self");
    for (word index = 0; index < parameters.size(); ++index) {
      to_.put(", ", parameters[index], ": ", ir_.types.argument(signature, index),
              ir_[parameters[index]].is(flags::optional) ? " = None" : "");
    }
    to_.put(parameters.empty() || ir_[target].is(takes_keywords) ? "" : ", /", ") -> ", ir_[signature].result, ':');
    to_.out.open_block();
    to_.put(ir_[signature].result == type::void_ ? "" : "return ", target, "(self");
    for (symbol const parameter : parameters) to_.put(", ", parameter);
    to_.line(')');
    to_.out.close_block();
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  std::unordered_set<member_slot const*> written_;  ///< The properties so far.
};

}  // namespace tempest::python
