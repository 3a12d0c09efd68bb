// Turns chosen locals into the fields of an object.
#pragma once

#include <span>
#include <vector>

#include <tempest/analysis/symbol_map.hpp>
#include <tempest/passes/statement_form.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::detail {

/// Each block that declares a chosen local makes a frame as it starts, so a field is as fresh as its variable was.
class frame_spiller {
 public:
  explicit frame_spiller(factory& make) : make_(make), ir_(make.ir) {}

  /// A receiver, a generic function and the variable of a `for_range` or `for_each` stay as they are.
  void choose(symbol local) {
    if (present(ir_.definition_of(local).type_parameters)) return;
    slots_[local].is_chosen = true;
    has_work_ = true;
  }

  /// `body` is that of `owner`, in statement form.
  ref spill(symbol owner, ref body) {
    if (!std::exchange(has_work_, false)) return body;
    owner_ = owner;
    return scope(body, ir_[ir_.definition_of(owner).parameters]);
  }

 private:
  struct slot {
    bool is_chosen = false;
    symbol frame = symbol::none, field = symbol::none;
  };

  /// What a field of this type holds until it is set, or none if the type has nothing to offer.
  ref blank(type of) {
    if (of == type::boolean) return make_.boolean(false);
    if (of == type::int32) return make_.int32(0);
    if (of == type::int64) return make_.int64(0);
    if (of == type::float64) return make_.float64(0);
    if (of == type::string) return make_.string("");
    if (of == type::any) return make_(upcast{make_.boolean(false)}, of);
    return ir_.types.is_nullable(of) ? make_.null(of) : ref::none;
  }

  /// The class is not generic, so a type that is open is kept as AnyValue.
  type stored_type(type of) {
    if (ir_[of].is_open != 0) return type::any;
    return present(blank(of)) ? of : ir_.types.nullable(of);
  }

  /// A block may have several locals of one name, but members of one name would be one property.
  name field_name(symbol local) {
    name wanted = ir_[local].name;
    if (field_names_.insert(wanted)) {
      last_numbers_[wanted] = 1;
      return wanted;
    }
    word number = last_numbers_.at(wanted);
    while (!field_names_.insert(wanted)) wanted = ir_.names.intern(numbered(ir_.name_of(local), ++number));
    last_numbers_[ir_[local].name] = number;
    return wanted;
  }

  /// Declares the class, and gives the `let` of its instance.
  ref new_frame(std::span<symbol const> locals) {
    flags const marks = flags::synthetic | (ir_[owner_].role == role::test ? flags::test_only : flags::none) |
                        (ir_[owner_].flags & flags::test_only) | (ir_[ir_[owner_].owner].flags & flags::test_only);
    symbol const module = ir_.enclosing(owner_, role::module);
    symbol const shape = ir_.declare({role::class_, marks, ir_.names.intern("Frame"), type::none, module, make_.at});
    type const instance = ir_[shape].type;
    symbol const frame = make_.fresh("frame", instance);
    std::vector<ref> blanks;
    field_names_.clear();
    for (symbol const local : locals) {
      type const stored = stored_type(ir_[local].type);
      flags const field_flags = flags::synthetic | flags::mutable_;
      slots_[local] = {true, frame,
                       ir_.declare({role::field, field_flags, field_name(local), stored, shape, ir_[local].at})};
      blanks.push_back(blank(stored));
    }
    type const signature = ir_.types.function(types::none, type::void_);
    symbol const constructor =
        ir_.declare({role::constructor, flags::synthetic, ir_.names.intern("constructor"), signature, shape, make_.at});
    ir_.definition_of(constructor).receiver = make_.fresh("this", instance, flags::none, role::receiver);
    ir_.definition_of(constructor).body = make_.statements({make_(construct{ir_.sequence(blanks)}, type::void_)});
    return make_.bind(frame, make_(new_{constructor}, instance));
  }

  ref load(symbol local) {
    slot const place = slots_.at(local);
    type const wanted = ir_[local].type, stored = ir_[place.field].type;
    ref const held = make_(get_field{make_.read(place.frame), place.field}, stored);
    if (wanted == stored) return held;
    return stored == type::any ? make_(downcast{held}, wanted) : make_(non_null{held}, wanted);
  }

  ref save(symbol local, ref value) {
    slot const place = slots_.at(local);
    if (type const stored = ir_[place.field].type; stored != ir_[local].type) {
      value = stored == type::any ? make_(upcast{value}, stored) : make_(some{value}, stored);
    }
    return make_(set_field{make_.read(place.frame), place.field, value}, type::void_);
  }

  ref scope(ref body, std::span<symbol const> parameters) {
    if (ir_.is<coroutine>(body)) return map_children(ir_, body, [&](ref inner) { return scope(inner, parameters); });
    std::vector<symbol> locals;
    auto const consider = [&](symbol local) {
      if (slots_.at(local).is_chosen && ir_[local].role != role::variable) locals.push_back(local);
    };
    std::for_each(parameters.begin(), parameters.end(), consider);
    std::size_t const copied = locals.size();
    for (ref item : statements_of(ir_, body)) {
      if (ir_.is<for_>(item)) item = ir_.as<for_>(item).start;
      if (ir_.is<let, local_function>(item)) consider(first_symbol(ir_, item));
    }
    auto const lowered = [&] { return map_statements(make_, body, [&](ref item) { return lower(item); }); };
    if (locals.empty()) return lowered();
    make_.at = ir_.position_of(body);
    std::vector<ref> statements{new_frame(locals)};
    for (symbol const parameter : std::span(locals).first(copied)) {
      statements.push_back(save(parameter, make_.read(parameter)));
    }
    append_flat(ir_, statements, lowered());
    return make_.statements(statements);
  }

  ref lower(ref node) {
    if (ir_.is<block>(node)) return scope(node, {});
    if (ir_.is<lambda>(node)) {
      return map_children(ir_, node, [&](ref body) { return scope(body, ir_[ir_.as<lambda>(node).parameters]); });
    }
    if (ir_.is<for_>(node) && is_spilled(ir_.as<for_>(node).start)) {
      for_ loop = ir_.as<for_>(node);
      ref const start = lower(std::exchange(loop.start, ref::none));
      return make_.statements({start, lower(make_.rebuild(node, loop))});
    }
    node = map_children(ir_, node, [&](ref part) { return lower(part); });
    if (!is_spilled(node)) return node;
    make_.at = ir_.position_of(node);
    symbol const local = first_symbol(ir_, node);
    if (ir_.is<get, function_ref>(node)) return load(local);
    if (ir_.is<call>(node)) return make_(call_value{load(local), ir_.as<call>(node).arguments}, ir_.type_of(node));
    ref const value{ir_.word_at(node, 1)};
    return present(value) ? save(local, value) : make_.statements({});
  }

  bool is_spilled(ref node) const {
    return ir_.is<get, assign, let, local_function, call, function_ref>(node) &&
           present(slots_.at(first_symbol(ir_, node)).field);
  }

  factory& make_;
  store& ir_;
  symbol_map<slot> slots_;
  id_marks<name> field_names_;  ///< Of the frame being declared.
  id_map<name, word> last_numbers_;
  symbol owner_ = symbol::none;
  bool has_work_ = false;
};

}  // namespace tempest::detail
