// Python's classes and interfaces.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/backends/python/print/statements.hpp>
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
    if (plan_.has_working_constructor) write_method(plan_.constructor);
    if (bypasses_guards(ir_, plan_.constructor, ir_.enclosing(plan_.nominal, role::library))) {
      start_method(plan_.constructor, "@`staticmethod`");
      to_.write_bypass(plan_.constructor);
    }
    for (symbol const member : plan_.members) write_member(member);
    if (plan_.supertypes.size() > 1) write_misplaced_defaults();
    for (symbol const member : plan_.members) {
      if (member == plan_.equality) write_eq();
      if (member == plan_.to_string) write_str(std::string(ir_.spelling(member)) + "()");
    }
    if (is_error_root()) write_str("message");
    if (plan_.has_debug_form) write_repr();
    to_.close_block();
    to_.hiding_builtins.clear();
    to_.nominal = symbol::none;
  }

 private:
  bool is_error_root() const { return ir_[plan_.nominal].is(flags::error) && plan_.supertypes.empty(); }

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
    to_.put("class ", plan_.nominal);
    if (is_error_root()) return to_.fill("(`temper`.Bubble):");
    if (bases.empty() && !has_metaclass) return to_.put(':');
    to_.separated("(", bases.size() + (has_metaclass ? 1 : 0), "):", [&](std::size_t index) {
      if (index == bases.size()) {
        return to_.fill(to_.classes.is_closed(plan_.nominal) ? "metaclass=`temper`.ClosedMeta" : "metaclass=`ABCMeta`");
      }
      if (bases[index] == plan_.self) {
        to_.use("Generic");
      } else {
        to_.put(ir_[bases[index]].declared);
      }
      write_base_arguments(bases[index]);
    });
  }

  void write_storage() {
    std::vector<std::string_view> slots;
    for (symbol const field : plan_.fields) slots.push_back(to_.classes.storage_of(field));
    write_names(to_.out, "__slots__ = (", sorted_by(slots, natural_key), ")");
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
    write_accessor(slot.getter, role::getter, ir_.spelling(member), held);
    if (present(slot.setter)) write_accessor(slot.setter, role::setter, ir_.spelling(member), held);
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
      if (sets) to_.guarding().write(member, "value");
      to_.line(sets ? "self." : "return self.", to_.classes.storage_of(member), sets ? " = value" : "");
    } else {
      if (!sets) to_.put("result: ", held, " = ");
      to_.line("vars(", ir_[member].owner, ")[\"", property, sets ? "\"].fset(self, value)" : "\"].fget(self)");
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
    to_.put(parameters.empty() ? "" : ", /", ") -> ", ir_[signature].result, ':');
    to_.out.open_block();
    to_.put(ir_[signature].result == type::void_ ? "" : "return ", target, "(self");
    for (symbol const parameter : parameters) to_.put(", ", parameter);
    to_.line(')');
    to_.out.close_block();
  }

  void write_str(std::string_view text_member) {
    to_.out.blank_lines();
    to_.put("def __str__(self) -> str:");
    to_.write_one_line_block("return self.", text_member);
  }

  void write_eq() {
    type const other = ir_.types.non_null(ir_.types.argument(ir_[plan_.equality].type));
    bool const is_open = ir_[other].kind == type_kind::parameter;
    to_.out.blank_lines();
    to_.fill("def __eq__(self, other: `object`, /) -> bool:");
    to_.out.open_block();
    if (other != type::any) {
      to_.fill("if not `isinstance`(other, ");
      if (is_open) {
        to_.fill("`type`(self)");
      } else {
        to_.write_runtime_class(other);
      }
      to_.put("):");
      to_.write_one_line_block("return NotImplemented");
    }
    to_.put("return self.", ir_.spelling(plan_.equality), '(');
    if (is_open || present(ir_[other].arguments)) {
      to_.fill("`cast`(");
      to_.write_quoted_type(other);
      to_.put(", other)");
    } else {
      to_.put("other");
    }
    to_.line(')');
    to_.out.close_block();
    write_hash();
  }

  void write_hash() {
    to_.out.blank_lines();
    to_.put("def __hash__(self) -> int:");
    if (plan_.hashed.empty()) return to_.write_one_line_block("return 0");
    to_.out.open_block();
    to_.fill("return `hash`(");
    bool const is_tuple = plan_.hashed.size() > 1;
    to_.separated(is_tuple ? "(" : "", plan_.hashed.size(), is_tuple ? ")" : "", [&](std::size_t index) {
      symbol const field = plan_.hashed[index];
      bool const is_float = about_number(ir_.types.non_null(ir_[field].type)).is_float;
      if (is_float) to_.fill("`temper`.float_key(");
      to_.put("self.", to_.classes.storage_of(field), is_float ? ")" : "");
    });
    to_.line(')');
    to_.out.close_block();
  }

  void write_repr() {
    to_.out.blank_lines();
    to_.put("def __repr__(self) -> str:");
    to_.out.open_block();
    to_.fill("return `temper`.describe");
    to_.separated("(", plan_.shown.size() + 1, ")", [&](std::size_t index) {
      if (index == 0) return to_.put("self");
      to_.string(ir_.spelling(plan_.shown[index - 1]));
    });
    to_.line();
    to_.out.close_block();
  }

  translator& to_;
  store const& ir_;
  class_plan plan_;
  std::unordered_set<member_slot const*> written_;  ///< The properties so far.
};

}  // namespace tempest::python
