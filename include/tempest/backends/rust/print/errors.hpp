// Error types, throws, and the conversions between the errors of `Result`s.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/ir/errors.hpp>

namespace tempest::rust {

/// Makes it a `std::error::Error`.
inline void translator::write_error_traits(class_plan const& plan) {
  symbol const root = find_error_root(ir);
  begin_item(plan.nominal);
  fill("`error_type`!([");
  write_generics(plan.nominal, "", "");
  put("] ", plan.self);
  for (std::string_view const getter : {"message", "cause"}) {
    put(", ", scope_.mention(root, trait_name), "::", ir.spelling(member_named(ir, root, getter)));
  }
  line(");");
}

/// The function that makes one error type of another. None stands for the runtime's `Error`.
inline void translator::write_error_converter(type from, type to) {
  if (!present(to)) return fill("`Error`::from");
  if (present(from) && is_subtype(ir, from, to)) return put(ir[to].declared, "::from");
  use("thrown_as");
  put("::<", to, '>');
}

/// Follows a `Result` whose error is a `from`, to make that a `to`.
inline void translator::write_error_mapping(type from, type to) {
  if (from == to) return;
  put(".map_err(");
  write_error_converter(from, to);
  put(')');
}

/// What a `bubble` fails with, as a `wanted`.
inline void translator::write_error(bubble node, type wanted) {
  ref const error = present(node.error) ? unconverted_error(ir, node.error) : ref::none;
  type const thrown = present(error) ? ir.type_of(error) : type::none;
  if (thrown == type::never) return expression(error);
  if (thrown != wanted) {
    write_error_converter(thrown, wanted);
    put('(');
  }
  if (present(error)) {
    expression(error);
  } else {
    fill("`Error`::new()");
  }
  if (thrown != wanted) put(')');
}

/// The `Err` that a `bubble` makes its function give.
inline void translator::write_failed_result(bubble node) {
  fill("`Err`(");
  write_error(node, function_.error);
  put(')');
}

inline void translator::write(bubble node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  if (!present(function_.guard)) {
    put("return ");
    return write_failed_result(node);
  }
  put("break '", ir.spelling(function_.guard));
  if (function_.guard_takes_error) {
    put(' ');
    write_error(node, type::none);
  } else if (present(node.error)) {
    fill(" `mem`::drop($0)", node.error);
  }
}

}  // namespace tempest::rust
