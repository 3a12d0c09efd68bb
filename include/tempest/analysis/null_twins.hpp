// Which type parameters need a second one for their nullable type. ir/optionals.hpp says why.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/type_arguments.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

class null_twins {
 public:
  /// With `counts_bare`, a `T?` needs a twin wherever a signature has it, and not only within another type.
  explicit null_twins(store const& ir, bool counts_bare = false) : ir_(ir), counts_bare_(counts_bare) {
    for_declarations(ir, [&](symbol id) { gather(id); });
    settle();
    if (is_empty_) return;
    find_cast_targets();
    has_changed_ = true;
    settle();
  }

  bool is_empty() const { return is_empty_; }
  bool has_twin(symbol parameter) const { return twins_.contains(parameter); }

 private:
  struct signature {
    symbol of;
    bool binds_only_own;  ///< Whether it is only ever seen with the type parameters round it as they are.
  };

  void settle() {
    while (std::exchange(has_changed_, false)) {
      for (signature const& each : signatures_) note_signature(each);
      for (symbol const target : cast_targets_) note_cast_target(target);
    }
  }

  /// Finds the generic types that a value may be cast to, and those above them.
  void find_cast_targets() {
    id_marks<symbol> seen;
    auto const add = [&](type target) {
      bool const is_generic = ir_[target].kind == type_kind::nominal && present(ir_[target].arguments);
      if (is_generic && seen.insert(ir_[target].declared)) cast_targets_.push_back(ir_[target].declared);
    };
    for_declarations(ir_, [&](symbol id) {
      if (present(sum_of(ir_, id))) add(ir_[id].type);
      walk(ir_, ir_.definition_of(id).body, search::for_kinds<is_type>(), [&](ref node) {
        if (ir_.is<is_type>(node)) add(ir_.as<is_type>(node).target);
      });
    });
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t next = 0; next < cast_targets_.size(); ++next) {
      for (type const above : ir_[ir_.definition_of(cast_targets_[next]).supertypes]) add(above);
    }
  }

  /// A cast tests the twin too, so the type that it starts from must say what that is.
  void note_cast_target(symbol target) {
    for (type const above : ir_[ir_.definition_of(target).supertypes]) {
      for_bindings(ir_, {ir_[above].declared, ir_[above].arguments}, [&](symbol parameter, type argument) {
        if (has_twin(ir_[argument].declared)) has_changed_ = twins_.insert(parameter) || has_changed_;
      });
    }
  }

  void gather(symbol id) {
    definition const& defined = ir_.definition_of(id);
    walk(ir_, defined.body, search::for_effects(effects::closes), [&](ref node) {
      if (!ir_.is<local_function>(node)) return;
      symbol const local = first_symbol(ir_, node);
      if (present(ir_.definition_of(local).type_parameters)) signatures_.push_back({local, true});
    });
    if (is_nominal(ir_[id].role) && present(defined.type_parameters)) {
      for (symbol const member : defined.members) note_private_uses(ir_.definition_of(member).body, id);
      note_private_uses(has_statics(id) ? ir_.definition_of(ir_[id].owner).body : ref::none, id);
    }
    if (ir_[ir_[id].type].is_open == 0 && !present(defined.type_parameters)) return;
    signatures_.push_back({id, !counts_bare_ && ir_[id].is(flags::private_) && !shared_.contains(id)});
  }

  bool has_statics(symbol nominal) const {
    auto const& members = ir_.definition_of(nominal).members;
    return std::any_of(members.begin(), members.end(), [&](symbol id) { return ir_[id].role == role::variable; });
  }

  void note_private_uses(ref body, symbol nominal) {
    walk(ir_, body, search::everything(), [&](ref node) {
      if (ir_.is<new_>(node)) shared_.insert(first_symbol(ir_, node));
      if (!ir_.is<get_field, set_field, call_method>(node)) return;
      bool const is_call = ir_.is<call_method>(node);
      ref const object =
          is_call ? ir_.as<call_method>(node).receiver : field<"object", get_field, set_field>(ir_, node);
      if (ir_.type_of(object) == ir_[nominal].type) return;
      shared_.insert(is_call ? ir_.as<call_method>(node).member : field<"field", get_field, set_field>(ir_, node));
    });
  }

  void note_signature(signature const& each) {
    current_ = each;
    for_signature_types(ir_, each.of, [&](type written) {
      type_shape const& shape = ir_[written];
      if (shape.kind != type_kind::function || ir_[each.of].role == role::field) return note(written, false);
      for (type const parameter : ir_[shape.arguments]) note(parameter, false);
      note(shape.result, false);
    });
  }

  void note(type written, bool is_nested) {
    if (ir_[written].is_open == 0) return;
    if ((is_nested || counts_bare_) && ir_.types.is_nullable(written)) add_twin(written);
    type_shape const& shape = ir_[ir_.types.non_null(written)];
    auto const parameters = ir_[ir_.definition_of(shape.declared).type_parameters];
    auto const arguments = ir_[shape.arguments];
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (index < parameters.size() && has_twin(parameters[index])) add_twin(arguments[index]);
      note(arguments[index], true);
    }
    note(shape.result, true);
  }

  void add_twin(type written) {
    type_shape const& shape = ir_[ir_.types.non_null(written)];
    if (shape.kind != type_kind::parameter) return;
    auto const own = ir_[ir_.definition_of(current_.of).type_parameters];
    if (current_.binds_only_own && std::find(own.begin(), own.end(), shape.declared) == own.end()) return;
    is_empty_ = false;
    has_changed_ = twins_.insert(shape.declared) || has_changed_;
  }

  store const& ir_;
  bool counts_bare_;
  std::vector<signature> signatures_;
  std::vector<symbol> cast_targets_;
  signature current_{};
  id_marks<symbol> twins_;
  id_marks<symbol> shared_;  ///< The members that their class uses on other instances of itself.
  bool has_changed_ = true;
  bool is_empty_ = true;
};

}  // namespace tempest
