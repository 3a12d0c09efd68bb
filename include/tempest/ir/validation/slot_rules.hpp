// Where each kind may stand.
#pragma once

#include <cstdint>

#include <tempest/ir/patterns.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// What a node is to its parent.
enum class slot : std::uint8_t {
  value,
  statement,
  root_statement,  ///< Directly in the block that is a declaration's body.
  for_start,
  switch_case,
  function_body,
  arm,
  pattern
};

/// Where a kind belongs, in words for a message. Null if it may stand in this slot.
inline char const* proper_place(word kind, slot where, bool may_construct) {
  bool const in_block = where == slot::statement || where == slot::root_statement;
  switch (kind) {
    case id_of<let>:
      if (where == slot::for_start) return nullptr;
      [[fallthrough]];
    case id_of<local_function>:
    case id_of<landing>: return in_block ? nullptr : "among the statements of a `block`";
    case id_of<case_>: return where == slot::switch_case ? nullptr : "in a `switch`";
    case id_of<match_arm>: return where == slot::arm ? nullptr : "in a `match`";
    case id_of<any_pattern>:
    case id_of<bind_pattern>:
    case id_of<record_pattern>:
    case id_of<list_pattern>:
    case id_of<some_pattern>:
    case id_of<either_pattern>: return where == slot::pattern ? nullptr : "in the pattern of an `arm`";
    case id_of<coroutine>: return where == slot::function_body ? nullptr : "as the whole body of a function";
    case id_of<construct>:
      return where == slot::root_statement && may_construct ? nullptr : "once, directly in a constructor's block";
    default: return nullptr;
  }
}

/// Gives whether the node suits its slot. It also reports a kind that the dialect lacks.
inline bool check_slot(context& check, ref node, slot where, bool may_construct) {
  kind_info const& kind = check.ir.kind_of(node);
  if (!check.allowed[kind.id]) check.report("WrongDialect", "this dialect has no `{}`", {kind.tag});
  if (where == slot::arm && kind.id != id_of<match_arm>) return check.report("Misplaced", "a `match` holds only arms");
  if (where == slot::pattern && !is_pattern(check.ir, node)) {
    return check.report("Misplaced", "`{}` is not a pattern", {kind.tag});
  }
  char const* const home = proper_place(kind.id, where, may_construct);
  return home == nullptr || check.report("Misplaced", "`{}` stands only {}", {kind.tag, home});
}

}  // namespace tempest::detail::validation
