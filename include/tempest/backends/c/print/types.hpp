// Which of C's types a value has.
#pragma once

#include <string_view>

#include <tempest/backends/c/tables/types.hpp>
#include <tempest/ir/native_values.hpp>

namespace tempest::c {

class type_speller {
 public:
  explicit type_speller(store const& ir) : ir_(ir), array_type_(native::array_type(ir)) {}

  /// The class or interface that it points to, or none.
  symbol struct_of(type of) const {
    type const inner = ir_.types.non_null(of);
    return ir_[inner].kind == type_kind::nominal && !native::is_scalar(ir_, inner) ? ir_[inner].declared : symbol::none;
  }

  /// Whether it is an enum, a struct, a host's type, an array or a pointer.
  bool is_declared_scalar(type of) const { return !is_basic(of) && native::is_scalar(ir_, of); }

  /// For a type that has no `struct_of`, and is no declared scalar.
  std::string_view spelling_of(type of) const {
    if (of == array_type_) return "const temper_value *";
    type const inner = ir_.types.non_null(of);
    bool const is_boxed = inner != of && native::is_scalar(ir_, inner);
    return is_boxed ? any_pointer : runtime_type_of(ir_.types.kind(inner)).spelling;
  }

  bool ends_with_star(type of) const {
    if (is_declared_scalar(of)) return native::is_place(ir_, of);
    return present(struct_of(of)) || spelling_of(of).ends_with('*');
  }

  bool is_void_pointer(type of) const {
    return !present(struct_of(of)) && !is_declared_scalar(of) && spelling_of(of) == any_pointer;
  }

  bool are_same(type one, type other) const {
    if (is_declared_scalar(one) || is_declared_scalar(other)) return one == other;
    return struct_of(one) == struct_of(other) && spelling_of(one) == spelling_of(other);
  }

 private:
  store const& ir_;
  type array_type_;
};

/// For any type but one that `is_boxed_by_copy`.
inline std::string_view zero_of(store const& ir, type of) {
  if (of == type::boolean) return "false";
  if (of == type::float64) return "0.0";
  return native::is_basic_scalar(of) || is_enum(ir, of) ? "0" : "NULL";
}

}  // namespace tempest::c
