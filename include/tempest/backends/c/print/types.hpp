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
    type_shape const& shape = ir_[ir_.types.non_null(of)];
    return shape.kind == type_kind::nominal ? shape.declared : symbol::none;
  }

  /// For a type that has no `struct_of`.
  std::string_view spelling_of(type of) const {
    if (of == array_type_) return "const temper_value *";
    type const inner = ir_.types.non_null(of);
    bool const is_boxed = inner != of && native::is_scalar(inner);
    return is_boxed ? any_pointer : runtime_type_of(ir_.types.kind(inner)).spelling;
  }

  bool ends_with_star(type of) const { return present(struct_of(of)) || spelling_of(of).ends_with('*'); }
  bool is_void_pointer(type of) const { return !present(struct_of(of)) && spelling_of(of) == any_pointer; }
  bool are_same(type one, type other) const {
    return struct_of(one) == struct_of(other) && spelling_of(one) == spelling_of(other);
  }

 private:
  store const& ir_;
  type array_type_;
};

constexpr std::string_view zero_of(type of) {
  if (of == type::boolean) return "false";
  if (of == type::float64) return "0.0";
  return native::is_scalar(of) ? "0" : "NULL";
}

}  // namespace tempest::c
