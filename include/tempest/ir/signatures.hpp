// The catalogue's signatures as types.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include <tempest/ir/typing.hpp>

namespace tempest {

/// Reads each signature once, on first use. It serves one store and that store's later copies.
class op_signatures {
 public:
  /// The function type of `id`, over `store::op_parameters`.
  type generic(store const& ir, op id) {
    type& known = known_[index_of(id)];
    if (!present(known)) {
      rest_ = about(id).signature;
      types const operands = read_types(ir, "->");
      known = ir.types.function(operands, read_type(ir), any(about(id).does, effects::bubbles));
    }
    return known;
  }

  /// Its function type for these operands. `result`, if known, settles what they leave open, as for `queue_new`.
  type applied(store const& ir, op id, std::span<ref const> operands, type result = type::none) {
    type const pattern = generic(ir, id);
    if (ir[pattern].is_open == 0) return pattern;
    std::array<type, store::op_parameters.size()> arguments{};
    auto const wanted = ir.types.arguments(pattern);
    for (std::size_t index = 0; index < std::min(wanted.size(), operands.size()); ++index) {
      infer(ir, wanted[index], ir.type_of(operands[index]), store::op_parameters, arguments);
    }
    infer(ir, ir[pattern].result, result, store::op_parameters, arguments);
    return substitute(ir, pattern, store::op_parameters, arguments);
  }

 private:
  bool take(std::string_view token) {
    if (rest_.starts_with(' ')) rest_.remove_prefix(1);
    bool const found = rest_.starts_with(token);
    if (found) rest_.remove_prefix(token.size());
    return found;
  }

  types read_types(store const& ir, std::string_view closer) {
    std::vector<type> items;
    while (!take(closer)) {
      take(",");
      items.push_back(read_type(ir));
    }
    return ir.types.sequence(items);
  }

  type read_type(store const& ir) {
    if (take("fn(")) {
      types const parameters = read_types(ir, "):");
      type const result = read_type(ir);
      return ir.types.function(parameters, result, take("!"));
    }
    std::string_view const head = rest_.substr(0, rest_.find_first_of(" ,<>)?!"));
    rest_.remove_prefix(head.size());
    type const read = head.size() == 1
                          ? ir[store::op_parameters[static_cast<std::size_t>(head[0] - 'T')]].type
                          : ir.types.core(core_type_named(head), take("<") ? read_types(ir, ">") : types::none);
    return take("?") ? ir.types.nullable(read) : read;
  }

  std::array<type, op_count> known_{};
  std::string_view rest_;
};

}  // namespace tempest
