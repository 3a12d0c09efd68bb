// Erases generics and inheritance, so that each value is a scalar or a pointer and each call has one signature.
//
//     interface Source<T> { next(): T; }   class Ones extends Source<Int> { next(): Int { 1 } }   s.next() + 1
//  => interface Source { next(): AnyValue; }
//     class Ones { next(): Int { 1 }  static asSourceNext(s: Source): AnyValue { convert(convert(s).next()) } ... }
//     convert(s.next()) + 1
//
// Nothing is specialised, so libraries compile apart. A type that host code or another library can come across is
// marked as exported, and what its signatures lose is kept as text in the attribute `signature_key`.
#pragma once

#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/passes/native/generics/erasure.hpp>
#include <tempest/passes/native/generics/tables.hpp>
#include <tempest/passes/native/initializers.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

/// No type has arguments of its own or supertypes, and classes list their interfaces in `method_table`s.
struct erased : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "generics");
    for_declarations(ir, [&](symbol id) {
      definition const& defined = ir.definition_of(id);
      if (present(defined.type_parameters)) report(id, "has type parameters");
      if (present(defined.supertypes)) report(id, "has supertypes");
      walk(ir, defined.body, search::everything(), [&](ref node) {
        if (ir[ir.type_of(node)].is_open != 0) report(node, "has a type that mentions a type parameter");
      });
    });
  }
};

struct generics : pass {
  static constexpr std::string_view tag = "generics";
  using needs = set<statement_form, explicit_loading>;
  using forbids = set<named, for_each, local_function, coroutine>;
  using removes = set<null_literal, function_ref, upcast, downcast, some, non_null, coalesce>;
  using adds = set<erased, convert, zero, method_table>;

  static void run(lowering<generics>& make) {
    store& ir = make.ir;
    export_exposed(ir);
    detail::table_maker tables(make);
    detail::type_eraser erase(ir);
    for (word index = 1, count = ir.symbol_count(); index < count; ++index) erase_declaration(ir, symbol{index}, erase);
    detail::body_eraser bodies(make, erase);
    rewrite_bodies(ir, search::everything(),
                   [&](symbol owner, ref body) { return bodies.lower_function(owner, body); });
    tables.make_tables();
  }

 private:
  /// Whether a pointer says less than the type does.
  static bool loses_detail(store const& ir, type of) {
    return !is_basic(of) && !is_place(ir, of) && (ir.types.kind(of) != type_kind::nominal || present(ir[of].arguments));
  }

  static void export_exposed(store& ir) {
    exposure const exposed(ir);
    for_declarations(ir, [&](symbol id) {
      if (!exposed.has(id)) return;
      type const of = ir[id].type;
      if (is_nominal(ir[id].role)) {
        ir[id].flags = ir[id].flags | flags::exported;
        return;
      }
      auto const parts = ir.types.arguments(of);
      auto const loses = [&](type part) { return loses_detail(ir, part); };
      bool const is_lossy = is_callable_member(ir[id].role)
                                ? loses(ir[of].result) || std::any_of(parts.begin(), parts.end(), loses)
                                : loses(of);
      if (is_lossy) ir.add_attribute(id, signature_key, type_text(ir, of));
    });
  }

  static void erase_declaration(store& ir, symbol id, detail::type_eraser& erase) {
    declaration& declared = ir[id];
    if (!present(declared.type) || declared.role == role::type_parameter) return;
    declared.type = is_callable_member(declared.role) ? erase.signature(declared.type) : erase(declared.type);
    if (!has_definition(declared.role)) return;
    declared.flags = declared.flags - (flags::sum | flags::record | flags::tuple | flags::wrapper | flags::value);
    ir.definition_of(id).type_parameters = symbols::none;
    ir.definition_of(id).supertypes = types::none;
    // So that a runner can call every test alike.
    if (declared.role == role::test) declared.type = ir.types.function(types::none, ir[declared.type].result, true);
    if (declared.role == role::class_ && declared.is(flags::connected) && !declared.is(flags::inline_)) {
      symbol const state = ir.declare({role::field, flags::synthetic, ir.names.intern("<host>"), type::any, id});
      ir.definition_of(state).doc = ir.names.intern("For the host's own state, such as a temper_host_new.");
    }
  }
};

}  // namespace tempest::native
