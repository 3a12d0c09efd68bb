// The program as it runs: its routines, classes and statics, each made when first needed.
#pragma once

#include <bit>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <tempest/interp/bytecode.hpp>
#include <tempest/interp/heap.hpp>
#include <tempest/interp/standard_form.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest::interp::detail {

/// A class, with a hash table of the interfaces above it and of their members.
struct class_shape {
  struct slot {
    symbol key = symbol::none;
    routine* target = nullptr;
  };

  symbol declared = symbol::none;
  word field_count = 0, mask = 0;
  std::vector<slot> slots;

  /// The key's slot, or an empty one.
  word find(symbol key) const {
    word at = index_of(key) * 0x9E3779B9U >> 12U & mask;
    while (slots[at].key != key && present(slots[at].key)) at = (at + 1) & mask;
    return at;
  }

  bool is(symbol nominal) const { return nominal == declared || present(slots[find(nominal)].key); }
};

inline class_shape const& class_of(value instance) {
  return *static_cast<class_shape const*>(object_in<record>(instance, tag::nominal).shape);
}

/// Of a function or generator.
inline routine const& routine_of(record const& made) { return *static_cast<routine const*>(made.shape); }

class image {
 public:
  image(store program, options const& chosen)
      : ir(in_standard_form(std::move(program))),
        memory(chosen.memory),
        with_tests(chosen.with_tests),
        checks_types(chosen.check_types || has_ill_typed_code(ir)),
        numbers_(ir.symbol_count()),
        function_values_(ir.symbol_count()) {
    for (origin const from : {origin::stepper, origin::safe_stepper, origin::drain}) {
      add_routine(from, symbol::none, from == origin::drain ? 0 : 1);
    }
  }

  /// The indices of the routines that every program has.
  static constexpr word stepper = 0, safe_stepper = 1, drain = 2;

  store ir;
  heap memory;
  bool with_tests, checks_types;
  std::vector<std::unique_ptr<routine>> routines;
  std::vector<std::unique_ptr<class_shape>> classes;
  std::vector<value> statics;  ///< Module variables and constants.

  word add_routine(origin from, symbol declared, word parameter_count, std::vector<symbol> captures = {}) {
    routine& added = *routines.emplace_back(std::make_unique<routine>());
    added.from = from;
    added.declared = declared;
    added.parameter_count = parameter_count;
    added.frame_size = parameter_count + count_of(captures);
    added.captures = std::move(captures);
    return count_of(routines) - 1;
  }

  word routine_index(symbol callable) {
    return remembered(numbers_[index_of(callable)], [&] {
      role const kind = ir[callable].role;
      word const receivers = is_instance_member(kind) && kind != role::constructor ? 1 : 0;
      return add_routine(origin::declaration, callable,
                         receivers + count_of(ir[ir.definition_of(callable).parameters]));
    });
  }

  word add_static(value initial) {
    statics.push_back(initial);
    return count_of(statics) - 1;
  }

  word static_index(symbol variable) {
    return remembered(numbers_[index_of(variable)], [&] { return add_static({}); });
  }

  /// It lives as long as the image.
  value string_constant(name content) {
    if (strings_.size() <= index_of(content)) strings_.resize(ir.names.size());
    return statics[remembered(strings_[index_of(content)],
                              [&] { return add_static(memory.make_string(ir[content])); })];
  }

  value function_constant(symbol function) {
    return statics[remembered(function_values_[index_of(function)], [&] {
      word const index = routine_index(function);
      return add_static(memory.make_record(tag::function, 0, {}, routines[index].get()));
    })];
  }

  word class_index(symbol declared) {
    return remembered(numbers_[index_of(declared)], [&] { return add_class(declared); });
  }

  word field_index(symbol field) {
    if (numbers_[index_of(field)] == 0) number_fields(ir[field].owner);
    return numbers_[index_of(field)] - 1;
  }

  /// Whether the value is of this type, whatever the type arguments.
  bool conforms(value held, type wanted) const {
    type_shape const& shape = ir[wanted];
    switch (shape.kind) {
      case type_kind::any:
      case type_kind::invalid:
      case type_kind::parameter: return true;
      case type_kind::nullable: return held.kind == tag::nullable || conforms(held, ir.types.argument(wanted));
      case type_kind::bytes: return held.kind == tag::string;
      case type_kind::bytes_builder: return held.kind == tag::string_builder;
      case type_kind::nominal: return held.kind == tag::nominal && class_of(held).is(shape.declared);
      case type_kind::function:
        return held.kind == tag::function &&
               routine_of(*held.address<record>()).parameter_count == ir[shape.arguments].size();
      default: return held.kind == shape.kind || (is_core(held.kind) && about(held.kind).supertype == shape.kind);
    }
  }

  void expect(value held, type wanted) const {
    if (conforms(held, wanted)) return;
    fail_type(type_text(ir, wanted),
              held.kind == tag::nominal ? ir.name_of(class_of(held).declared) : describe(held.kind));
  }

  /// For messages and call stacks.
  std::string title_of(symbol declared) const {
    if (!present(declared)) return "<anonymous>";
    symbol const owner = ir[declared].owner;
    std::string const own(ir.name_of(declared));
    switch (ir[declared].role) {
      case role::module: return "<top level>";
      case role::test: return "test \"" + own + '"';
      case role::constructor: return "new " + std::string(ir.name_of(owner));
      default: return is_nominal(ir[owner].role) ? std::string(ir.name_of(owner)) + '.' + own : own;
    }
  }

 private:
  /// `known` holds an index plus one.
  template <class Make>
  static word remembered(word& known, Make&& make) {
    if (known == 0) known = make() + 1;
    return known - 1;
  }

  static bool has_ill_typed_code(store const& ir) {
    bool found = false;
    for_declarations(ir, [&](symbol owner) {
      found = found || search::for_kinds<ill_typed>().may_match(ir, ir.definition_of(owner).body);
    });
    return found;
  }

  word number_fields(symbol declared) {
    word count = 0;
    for (symbol const field : fields_of(ir, declared)) numbers_[index_of(field)] = ++count;
    return count;
  }

  routine* implementation_of(inherited_member const& inherited) {
    symbol const found = inherited.implementation;
    word index = 0;
    if (!present(found) || ir[found].role != role::field) {
      index = routine_index(present(found) ? found : inherited.member);
    } else if (ir[inherited.member].role == role::getter) {
      index = add_routine(origin::field_getter, found, 1);
    } else {
      index = add_routine(origin::field_setter, found, 2);
    }
    return routines[index].get();
  }

  word add_class(symbol declared) {
    std::vector<class_shape::slot> entries;
    for (type const above : ancestry(ir, ir[declared].type)) entries.push_back({ir[above].declared, nullptr});
    for (inherited_member const& inherited : inherited_members(ir, declared)) {
      entries.push_back({inherited.member, implementation_of(inherited)});
    }
    class_shape& added = *classes.emplace_back(std::make_unique<class_shape>());
    added.declared = declared;
    added.field_count = number_fields(declared);
    added.slots.resize(std::bit_ceil(entries.size() * 3));
    added.mask = count_of(added.slots) - 1;
    for (class_shape::slot const& entry : entries) added.slots[added.find(entry.key)] = entry;
    return count_of(classes) - 1;
  }

  std::vector<word> numbers_;  ///< By symbol: the index of its routine, static, class or slot.
  std::vector<word> function_values_, strings_;
};

}  // namespace tempest::interp::detail
