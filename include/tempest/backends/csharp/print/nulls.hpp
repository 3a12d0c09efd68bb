// How C# holds each type's null. `T?` for a type parameter is `Optional<T>`, or its twin.
#pragma once

#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/ir/optionals.hpp>

namespace tempest::csharp {

enum class holding : std::uint8_t { reference, value, parameter, nullable_reference, nullable_value, optional, twin };

class null_forms {
 public:
  explicit null_forms(store const& ir) : ir_(ir) {}

  holding of(type held) const {
    type_shape const& shape = ir_[ir_.types.non_null(held)];
    bool const is_nullable = ir_.types.is_nullable(held);
    if (shape.kind == type_kind::parameter) {
      return !is_nullable ? holding::parameter : has_null_twin(ir_, shape.declared) ? holding::twin : holding::optional;
    }
    if (is_struct(shape.kind)) return is_nullable ? holding::nullable_value : holding::value;
    return is_nullable || held == type::any ? holding::nullable_reference : holding::reference;
  }

 private:
  static constexpr bool is_struct(type_kind kind) {
    return (kind >= type_kind::boolean && kind <= type_kind::float64) || dotnet::is_index(kind) ||
           dotnet::is_result(kind) || kind == type_kind::date || kind == type_kind::pair;
  }

  store const& ir_;
};

}  // namespace tempest::csharp
