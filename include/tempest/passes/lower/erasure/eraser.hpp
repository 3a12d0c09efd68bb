// For `erasure`: the conversions between erased code and the code round it.
#pragma once

#include <string>
#include <vector>

#include <tempest/passes/lower/erasure/plan.hpp>
#include <tempest/passes/rewriting/retyping.hpp>

namespace tempest::detail {

class growth_eraser final : public retyping {
 public:
  growth_eraser(pass_context& make, std::span<symbol const> growing)
      : retyping(make), plan_(make.ir, growing), cause_(growing.front()) {
    for_declarations(ir_, [&](symbol id) {
      auto const is_erased = [&](symbol parameter) { return plan_.is_erased(parameter); };
      if (!ir_[id].is(flags::connected)) return;
      if (std::ranges::none_of(ir_[ir_.definition_of(id).type_parameters], is_erased)) return;
      report(ir_[id].at, "host code's `" + std::string(ir_.name_of(id)) + "` cannot lose its type parameters");
    });
  }

 private:
  type replacement(type old, bool /*is_nested*/) override {
    return ir_[old].kind == type_kind::parameter && plan_.is_erased(ir_[old].declared) ? type::any : type::none;
  }

  void add_arguments(symbol parameter, type old_argument, std::vector<type>& given) override {
    if (!plan_.is_erased(parameter)) given.push_back(nested_type(old_argument));
  }

  void report_clash(symbol nominal, symbol member) override {
    report(ir_[nominal].at,
           '`' + std::string(ir_.name_of(member)) + "` cannot serve one interface with AnyValue and another without");
  }

  void report(position at, std::string const& what) {
    ir_.problems.error("Unsupported", {at}, "for `" + std::string(make_.rules.id) + "`, " + what,
                       '`' + std::string(ir_.name_of(ir_[cause_].owner)) + "` is used with an ever larger type for `" +
                           std::string(ir_.name_of(cause_)) +
                           "`, so that and the type parameters it meets become AnyValue");
  }

  ref convert(ref value, type to) override {
    type const from = ir_.type_of(value);
    if (to == type::any) return boxed(value);
    if (ir_.types.is_nullable(to)) return as_nullable(value, to);
    if (from == type::any) return fitted(make_(downcast{value}, boxed_form(to)), to);
    if (ir_[to].kind == type_kind::function) return adapted(value, to);
    if (ir_[to].kind == type_kind::list) return as_list(value, to);
    if (ir_[to].kind == type_kind::pair) return as_pair(value, to);
    if (ir_[to].kind == type_kind::map) return as_map(value, to);
    if (ref const frozen = frozen_behind(value); present(frozen)) {
      type const wanted = ir_.types.core(ir_[ir_.type_of(frozen)].kind, ir_[to].arguments);
      return make_(upcast{fitted(frozen, wanted)}, to);
    }
    report(make_.at, "a `" + type_text(ir_, from) + "` cannot pass as a `" + type_text(ir_, to) +
                         "`, because a copy would not follow its changes");
    return make_(downcast{make_(upcast{value}, type::any)}, to);
  }

  /// The List or Map that a value is only a view of, or none.
  ref frozen_behind(ref value) const {
    if (!ir_.is<upcast>(value)) return ref::none;
    ref const inner = ir_.as<upcast>(value).value;
    type_kind const kind = ir_[ir_.type_of(inner)].kind;
    return kind == type_kind::list || kind == type_kind::map ? inner : ref::none;
  }

  /// The type that a value has while it passes for an erased type parameter.
  type boxed_form(type of) {
    if (ir_.types.is_nullable(of)) return ir_.types.nullable(boxed_form(ir_.types.argument(of)));
    type_shape shape = ir_[of];
    if (!is_core(shape.kind) && shape.kind != type_kind::function) return of;
    std::vector<type> parts;
    for (type const part : ir_[shape.arguments]) parts.push_back(plan_.is_widened(of, parts.size()) ? type::any : part);
    bool const gives_value = present(shape.result) && shape.result != type::void_;
    if (gives_value && plan_.is_widened(of, parts.size())) shape.result = type::any;
    shape.arguments = ir_.types.sequence(parts);
    return ir_.types.intern(shape);
  }

  ref boxed(ref value) { return make_(upcast{fitted(value, boxed_form(ir_.type_of(value)))}, type::any); }

  /// The value is nullable, or is an AnyValue.
  ref as_nullable(ref value, type to) {
    if (ir_.is<null_literal>(value)) return make_.null(to);
    type const inner = ir_.types.argument(to);
    if (ir_.is<some>(value)) return make_(some{fitted(ir_.as<some>(value).value, inner)}, to);
    type const from = ir_.type_of(value);
    if (from == type::any && inner == type::any) return make_(some{value}, to);
    return with_name(value, [&](ref held) {
      ref const known = from == type::any ? held : make_(non_null{held}, ir_.types.argument(from));
      ref const converted = make_(some{fitted(known, inner)}, to);
      return make_(if_{make_(is_null{held}, type::boolean), make_.null(to), converted}, to);
    });
  }

  ref as_list(ref value, type to) {
    type const item = ir_.types.argument(to);
    if (ir_.is<list_literal>(value)) {
      list const items =
          map_items(ir_, ir_.as<list_literal>(value).items, [&](ref each) { return fitted(each, item); });
      return make_(list_literal{items}, to);
    }
    type const signature = ir_.types.function(ir_[ir_.type_of(value)].arguments, item);
    ref const change = closure(signature, [&](std::vector<ref> const& given) { return fitted(given.front(), item); });
    return make_.apply(op::list_map, {value, change}, to);
  }

  ref as_pair(ref value, type to) {
    type const from = ir_.type_of(value);
    return with_name(value, [&](ref held) {
      auto const part = [&](op id, word index) {
        return fitted(make_.apply(id, {held}, ir_.types.argument(from, index)), ir_.types.argument(to, index));
      };
      return make_.apply(op::pair_new, {part(op::pair_key, 0), part(op::pair_value, 1)}, to);
    });
  }

  ref as_map(ref value, type to) {
    auto const entries_of = [&](type map) {
      return ir_.types.core(type_kind::list, {ir_.types.core(type_kind::pair, ir_[map].arguments)});
    };
    ref const entries = make_.apply(op::map_to_list, {value}, entries_of(ir_.type_of(value)));
    return make_.apply(op::map_new, {fitted(entries, entries_of(to))}, to);
  }

  erasure_plan plan_;
  symbol cause_;  ///< A type parameter that grows, for reports.
};

}  // namespace tempest::detail
