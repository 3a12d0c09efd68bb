// Which type parameters need a second one for their nullable type.
//
// There is one null, so `T?` is `T` where `T` is nullable. .NET cannot say that: it holds `T?` in an optional, which
// callers convert to and from. Nothing can convert a `ListBuilder<T?>`, so where a signature has `T?` within another
// type, `T` gets a twin type parameter, `TOrNull`, for which callers give their own spelling of the nullable type.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/mentions.hpp>
#include <tempest/analysis/shapes.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::dotnet {

/// The type arguments with which a member or function is used.
struct instantiation {
  symbol callee;
  type receiver = type::none;
  types own = types::none;
};

class null_twins {
 public:
  explicit null_twins(store const& ir) : ir_(ir) {
    for_declarations(ir, [&](symbol id) { gather(id); });
    while (std::exchange(has_changed_, false)) {
      for (signature const& each : signatures_) note_signature(each);
    }
  }

  bool has_twin(symbol parameter) const { return twins_.contains(parameter); }

  /// If `declared` is `T?` for a type parameter without a twin, what `T` stands for in `used`; else none.
  type optional_argument(store& ir, type declared, instantiation const& used) const {
    type const inner = ir.types.non_null(declared);
    if (inner == declared || ir[inner].kind != type_kind::parameter || has_twin(ir[inner].declared)) return type::none;
    auto const own = ir[ir.definition_of(used.callee).type_parameters];
    if (std::find(own.begin(), own.end(), ir[inner].declared) != own.end())
      return substitute(ir, inner, own, ir[used.own]);
    if (!present(used.receiver)) return inner;
    return instantiate(ir, inner, view_as(ir, used.receiver, type_kind::nominal, ir[used.callee].owner));
  }

 private:
  struct signature {
    symbol of;
    bool binds_only_own;  ///< Whether it is only ever seen with the type parameters round it as they are.
  };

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
    signatures_.push_back({id, ir_[id].is(flags::private_) && !shared_.contains(id)});
  }

  bool has_statics(symbol nominal) const {
    auto const& members = ir_.definition_of(nominal).members;
    return std::any_of(members.begin(), members.end(), [&](symbol id) { return ir_[id].role == role::variable; });
  }

  void note_private_uses(ref body, symbol nominal) {
    walk(ir_, body, search::everything(), [&](ref node) {
      if (ir_.is<new_>(node)) shared_.insert(first_symbol(ir_, node));
      if (!ir_.is<get_field, set_field, call_method>(node)) return;
      node_words const fields = ir_.words_of(node);
      if (ir_.type_of(ref{fields[0]}) != ir_[nominal].type) shared_.insert(symbol{fields[1]});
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
    if (is_nested && ir_.types.is_nullable(written)) add_twin(written);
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
    has_changed_ = twins_.insert(shape.declared) || has_changed_;
  }

  store const& ir_;
  std::vector<signature> signatures_;
  signature current_{};
  id_marks<symbol> twins_;
  id_marks<symbol> shared_;  ///< The members that their class uses on other instances of itself.
  bool has_changed_ = true;
};

}  // namespace tempest::dotnet
