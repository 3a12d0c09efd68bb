// Python's classes and interfaces.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/backends/python/print/statements.hpp>
#include <tempest/backends/scripted/shapes.hpp>

namespace tempest::python {

class class_writer {
 public:
  class_writer(translator& to, symbol nominal) : to_(to), ir_(to.ir), nominal_(nominal) {}

  void write() {
    to_.nominal = nominal_;
    inherited_ = to_.classes.chains.unsettled_members(nominal_);
    header();
    for (symbol const member : members()) to_.hiding_builtins.push_back(ir_.spelling(member));
    std::erase_if(to_.hiding_builtins, [](std::string_view name) { return !is_listed(naming.reserved.local, name); });
    to_.out.open_block();
    write_docstring(to_.out, ir_[ir_.definition_of(nominal_).doc]);
    to_.out.blank_lines();
    storage();
    gather_properties();
    if (symbol const constructor = own_member(ir_, nominal_, role::constructor);
        scripted::does_anything(ir_, constructor)) {
      method(constructor);
    }
    for (symbol const member : members()) write_member(member);
    misplaced_defaults();
    protocols();
    to_.close_block();
    to_.hiding_builtins.clear();
    to_.nominal = symbol::none;
  }

 private:
  /// Each is a field, an accessor or absent. Python overrides the two together, so either may be inherited.
  struct property {
    symbol getter = symbol::none, setter = symbol::none;
    bool is_written = false;
  };

  std::vector<symbol> const& members() const { return ir_.definition_of(nominal_).members; }

  bool mentions_own_type(type of) const {
    type_shape const& shape = ir_[of];
    auto const inner = ir_[shape.arguments];
    return (shape.kind == type_kind::nominal && to_.file->declares(shape.declared)) ||
           (present(shape.result) && mentions_own_type(shape.result)) ||
           std::any_of(inner.begin(), inner.end(), [&](type each) { return mentions_own_type(each); });
  }

  void header() {
    bool is_first = true;
    auto const next = [&] {
      std::exchange(is_first, false) ? to_.put('(', mark::open, mark::inward) : to_.put(',', mark::gap);
    };
    auto const arguments = [&](type instance) {
      auto const all = ir_.types.arguments(instance);
      for (type const& argument : all) {
        to_.put(&argument == all.data() ? "[" : ", ");
        mentions_own_type(argument) ? to_.quoted(argument) : to_.put(argument);
      }
      if (!all.empty()) to_.put(']');
    };
    to_.put("class ", nominal_);
    for (type const base : to_.classes.bases_of(nominal_)) next(), to_.put(ir_[base].declared), arguments(base);
    if (present(ir_.definition_of(nominal_).type_parameters)) next(), to_.use("Generic"), arguments(ir_[nominal_].type);
    if (ir_[nominal_].role == role::interface && !present(ir_.definition_of(nominal_).supertypes)) {
      next();
      to_.fill(to_.classes.is_closed(nominal_) ? "metaclass=`temper`.ClosedMeta" : "metaclass=`ABCMeta`");
    }
    if (!is_first) to_.put(mark::outward_list, mark::close, ')');
    to_.put(':');
  }

  void storage() {
    std::vector<std::string_view> slots;
    for (symbol const field : fields_of(ir_, nominal_)) slots.push_back(ir_[to_.classes.slot_of(field)]);
    write_names(to_.out, "__slots__ = (", sorted_by(slots, natural_key), ")");
    for (symbol const member : members()) {
      declaration const& declared = ir_[member];
      if (declared.role == role::field) {
        to_.line(ir_[to_.classes.slot_of(member)], ": ", declared.type);
        if (to_.classes.has_property(member)) continue;
      } else if (declared.role == role::variable && !declared.is(flags::private_)) {
        to_.put(ir_.spelling(member));
        to_.fill(": `ClassVar`[");
        to_.line(declared.type, ']');
      } else {
        continue;
      }
      to_.file->use("annotations");
      write_docstring(to_.out, ir_[ir_.definition_of(member).doc]);
    }
  }

  void gather_properties() {
    auto const offer = [&](symbol member) {
      property& found = properties_[ir_[member].name];
      if (can_implement(ir_[member], role::getter) && !present(found.getter)) found.getter = member;
      if (can_implement(ir_[member], role::setter) && !present(found.setter)) found.setter = member;
    };
    for (symbol const member : members()) offer(member);
    for (inherited_member const& entry : inherited_)
      offer(present(entry.implementation) ? entry.implementation : entry.member);
  }

  void write_member(symbol member) {
    role const kind = ir_[member].role;
    if (kind == role::function || kind == role::method) return method(member);
    if (kind == role::getter || kind == role::setter || (kind == role::field && to_.classes.has_property(member))) {
      write_property(member);
    }
  }

  void method(symbol member, std::string_view decorator = {}) {
    to_.out.blank_lines();
    if (ir_[member].role == role::function) decorator = "@`staticmethod`";
    if (!decorator.empty()) write_decorator(decorator);
    if (is_abstract(ir_, member)) to_.fill("@`abstractmethod`"), to_.line();
    to_.function(member, is_instance_member(ir_[member].role));
  }

  void write_property(symbol member) {
    property& both = properties_[ir_[member].name];
    if (std::exchange(both.is_written, true)) return;
    std::string const name(ir_.spelling(member));
    symbol const any = present(both.getter) ? both.getter : both.setter;
    type const declared = ir_[any].owner == nominal_ ? ir_[any].type : member_type(ir_, any, ir_[nominal_].type);
    type const held = ir_[any].role == role::field    ? declared
                      : ir_[any].role == role::getter ? ir_[declared].result
                                                      : ir_.types.argument(declared);
    accessor(both.getter, name, held, false);
    if (present(both.setter)) accessor(both.setter, name, held, true);
  }

  void accessor(symbol member, std::string const& name, type held, bool sets) {
    std::string const decorator = sets ? '@' + name + ".setter" : "@`property`";
    if (ir_[member].owner == nominal_ && ir_[member].role != role::field) return method(member, decorator);
    to_.file->use("annotations");
    to_.out.blank_lines();
    write_decorator(decorator);
    if (is_abstract(ir_, member)) to_.fill("@`abstractmethod`"), to_.line();
    sets ? to_.put("def ", name, "(self, value: ", held, ", /) -> None:")
         : to_.put("def ", name, "(self) -> ", held, ':');
    to_.out.open_block();
    if (!present(member)) {
      to_.fill("`temper`.write_only(");
      to_.line('"', name, "\")");
    } else if (is_abstract(ir_, member)) {
      to_.line("...");
    } else if (ir_[member].role == role::field) {
      if (!sets) write_docstring(to_.out, ir_[ir_.definition_of(member).doc]);
      to_.line(sets ? "self." : "return self.", ir_[to_.classes.slot_of(member)], sets ? " = value" : "");
    } else {
      if (!sets) to_.put("result: ", held, " = ");
      to_.line("vars(", ir_[member].owner, ")[\"", name, sets ? "\"].fset(self, value)" : "\"].fget(self)");
      if (!sets) to_.line("return result");
    }
    to_.out.close_block();
  }

  /// The first interface in Python's order that has a member of this name.
  symbol found_in(name wanted) {
    if (first_owners_.empty()) {
      for (symbol const member : members()) first_owners_.try_emplace(ir_[member].name, nominal_);
      for (type const above : to_.classes.search_order(nominal_)) {
        symbol const owner = ir_[above].declared;
        for (symbol const member : ir_.definition_of(owner).members) first_owners_.try_emplace(ir_[member].name, owner);
      }
    }
    return first_owners_[wanted];
  }

  /// Forwards to each default that Python's search would not find.
  void misplaced_defaults() {
    if (ir_[ir_.definition_of(nominal_).supertypes].size() < 2) return;
    for (inherited_member const& entry : inherited_) {
      symbol const chosen = present(entry.implementation) ? entry.implementation : entry.member;
      if (entry.member != chosen || found_in(ir_[chosen].name) == ir_[chosen].owner) continue;
      if (ir_[chosen].role != role::method) {
        write_property(chosen);
      } else if (!is_abstract(ir_, chosen)) {
        forward(chosen);
      }
    }
  }

  void forward(symbol target) {
    auto const parameters = ir_[ir_.definition_of(target).parameters];
    type const signature = member_type(ir_, target, ir_[nominal_].type);
    to_.file->use("annotations");
    to_.out.blank_lines();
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

  void protocols() {
    for (symbol const member : members()) {
      declaration const& declared = ir_[member];
      if (declared.role != role::method || declared.is(flags::private_)) continue;
      auto const parameters = ir_[ir_.definition_of(member).parameters];
      if (declared.is(flags::equality) && parameters.size() == 1) {
        equality(member, ir_.types.non_null(ir_[parameters.front()].type));
      } else if (ir_.name_of(member) == "toString" && ir_[declared.type].result == type::string &&
                 (parameters.empty() || ir_[parameters.front()].is(flags::optional))) {
        to_.out.blank_lines();
        to_.put("def __str__(self) -> str:");
        to_.out.open_block();
        to_.line("return self.", ir_.spelling(member), "()");
        to_.out.close_block();
      }
    }
  }

  void write_decorator(std::string_view pattern) {
    to_.fill(pattern);
    to_.line();
  }

  void equality(symbol member, type other) {
    bool const is_open = ir_[other].kind == type_kind::parameter;
    to_.out.blank_lines();
    to_.fill("def __eq__(self, other: `object`, /) -> bool:");
    to_.out.open_block();
    if (other != type::any) {
      to_.fill("if not `isinstance`(other, ");
      is_open ? to_.fill("`type`(self)") : to_.runtime_class(other);
      to_.put("):");
      to_.out.open_block();
      to_.line("return NotImplemented");
      to_.out.close_block();
    }
    to_.put("return self.", ir_.spelling(member), '(');
    if (is_open || present(ir_[other].arguments)) {
      to_.fill("`cast`(");
      to_.quoted(other);
      to_.put(", other)");
    } else {
      to_.put("other");
    }
    to_.line(')');
    to_.out.close_block();
  }

  translator& to_;
  store& ir_;
  symbol nominal_;
  std::vector<inherited_member> inherited_;
  std::unordered_map<name, property> properties_;
  std::unordered_map<name, symbol> first_owners_;
};

}  // namespace tempest::python
