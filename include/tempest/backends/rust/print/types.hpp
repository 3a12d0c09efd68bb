// Types, bounds and generic parameters.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Such as `u8`.
inline std::string number_name(type of) {
  number_type const number = about_number(of);
  return (number.is_float ? 'f' : number.is_signed ? 'i' : 'u') + std::to_string(number.bits);
}

inline void translator::reference(symbol id) {
  out.write(ir[ir[id].owner].role == role::module ? scope_.mention(id) : ir.spelling(id));
}

inline void translator::write_types(std::string_view open, std::span<type const> all, std::string_view close) {
  for (type const& each : all) put(&each == all.data() ? open : ", ", each);
  if (!all.empty()) put(close);
}

inline void translator::write_type(type of) {
  if (is_number(of)) return put(number_name(of));
  if (inline_type(of)) return;
  type_shape const& shape = ir[of];
  switch (shape.kind) {
    case type_kind::boolean: return put("bool");

    case type_kind::string: return fill("`Arc`<`String`>");
    case type_kind::string_index: return put("usize");
    case type_kind::string_index_option: return fill("`Option`<usize>");
    case type_kind::http_reply: return fill("`net`::Reply");
    case type_kind::pair: return write_types("(", ir[shape.arguments], ")");
    case type_kind::function: return write_function_type(of);
    case type_kind::none:
    case type_kind::invalid:
    case type_kind::void_:
    case type_kind::never:
    case type_kind::empty: return put("()");
    case type_kind::parameter: {
      auto const found = std::ranges::find(substitution_.parameters, shape.declared);
      if (found == substitution_.parameters.end()) return put(ir.spelling(shape.declared));
      type const argument = substitution_.arguments[static_cast<std::size_t>(found - substitution_.parameters.begin())];
      bindings outer = std::exchange(substitution_, {});
      put(argument);
      substitution_ = std::move(outer);
      return;
    }
    case type_kind::nominal: put(shape.declared); break;
    case type_kind::nullable: use("Option"); break;
    case type_kind::cell: use(is_scalar(ir.types.argument(of)) ? "ScalarCell" : "Cell"); break;
    default:
      if (is_local(of)) {
        use("Local" + std::string(about(shape.kind).name));
      } else {
        use(about(shape.kind).name);
      }
  }
  write_types("<", ir[shape.arguments], ">");
}

/// ` -> R`, or nothing for a result that says nothing.
inline void translator::write_result(type result, bool bubbles, type error) {
  if (bubbles) {
    put(" -> ");
    use("Result");
    put('<', result);
    if (present(error)) put(", ", error);
    return put('>');
  }
  if (result != type::void_ && result != type::never && result != type::empty) put(" -> ", result);
}

inline void translator::write_function_bounds(type of) {
  fill("`Fn`(");
  write_types("", ir.types.arguments(of), "");
  put(')');
  write_result(ir[of].result, ir[of].bubbles != 0);
  fill(" + `Send` + `Sync`");
}

inline void translator::write_function_type(type of) {
  auto const parameters = ir.types.arguments(of);
  if (parameters.size() > max_aliased_arity) {
    fill("`Arc`<dyn ");
    write_function_bounds(of);
    return put('>');
  }
  use(std::string("Fn") + static_cast<char>('0' + parameters.size()));
  put('<');
  write_types("", parameters, ", ");
  if (ir[of].bubbles != 0) {
    use("Result");
    put('<');
  }
  put(ir[of].result, ir[of].bubbles != 0 ? ">>" : ">");
}

inline void translator::write_trait(type interface) {
  put(scope_.mention(ir[interface].declared, trait_name));
  write_types("<", ir.types.arguments(interface), ">");
}

inline void translator::write_bounds(symbol parameter) {
  definition const& defined = ir.definition_of(parameter);
  auto const has = [&](std::string_view key) {
    return std::ranges::any_of(defined.attributes, [&](attribute fact) { return ir[fact.key] == key; });
  };
  use(has("key") ? "Key" : "Value");
  if (has(twin_attribute)) fill(" + `Default`");
  auto const is_enum = [&](type bound) { return is_sum(ir, ir[bound].declared); };
  if (ir[parameter].is(object_bound) || std::ranges::any_of(ir[defined.supertypes], is_enum)) fill(" + `Object`");
  for (type const bound : ir[defined.supertypes]) {
    if (is_enum(bound)) continue;
    if (is_interface(ir, bound)) {
      put(" + ");
      write_trait(bound);
    } else if (bound != type::any) {
      for (type const above : ancestry(ir, bound)) {
        if (ir[ir[above].declared].role == role::interface) continue;
        fill(" + `Into`");
        put('<', above, '>');
      }
    }
  }
}

inline void translator::write_generics(symbol generic, std::string_view open, std::string_view close) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? open : ", ", ir.spelling(parameter), ": ");
    write_bounds(parameter);
  }
  if (!parameters.empty()) put(close);
}

/// What holds the value of a `var` field.
inline void translator::write_variable_holder(symbol field) {
  bool const is_word = is_scalar(ir[field].type);
  if (ir[ir[field].owner].is(trait::one_thread)) return fill(is_word ? "`cell`::Cell" : "`LocalCell`");
  use(is_word ? "Atomic" : "Var");
}

/// The type of a field.
inline void translator::write_stored(symbol field) {
  if (!ir[field].is(flags::mutable_)) return put(ir[field].type);
  write_variable_holder(field);
  put('<', ir[field].type, '>');
}

/// The start of a call that makes a List of a `Vec`. Clippy refuses `Arc::new` for what is not `Send`.
inline void translator::open_list(type of, bool names_items) {
  use("List");
  if (names_items) put("::<", ir.types.argument(of), '>');
  put(holds_local(of) ? "::from(" : "::new(");
}

/// Whether a value of this type may be other than `Send`.
inline bool translator::holds_local(type of) const {
  if (ir[of].kind == type_kind::nominal) return ir[ir[of].declared].is(trait::one_thread);
  return is_local(of) || std::ranges::any_of(ir.types.arguments(of), [&](type part) { return holds_local(part); });
}

}  // namespace tempest::rust
