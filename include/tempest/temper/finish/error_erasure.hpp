// Takes out of the IR what only the checker needs to know about errors.
//
// The checker's function types say what they throw, and the IR's say only whether they bubble. A type parameter that
// then stands for nothing in its function's signature goes too, and its bound takes its place in the body.
//
//     let each<T, E>(items: List<T>, f: fn (T): Void throws E): Void throws E
//  => let each<T>(items: List<T>, f: fn (T): Void throws Bubble): Void throws Bubble
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/ir/remaking.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::temper::detail {

/// What the checker records, for the steps that follow its last module.
struct error_notes {
  bool are_in_signatures = false;  ///< Whether a declared function says what it throws.
  bool are_in_code = false;        ///< Whether the type of a value does.
  id_marks<symbol> dropped_parameters;
  /// For each variable that says why a callback stopped early, its value after a failure. See `put_off_exits.hpp`.
  std::unordered_map<symbol, std::int32_t> failure_codes;
};

class error_erasure {
 public:
  error_erasure(store& ir, error_notes const& notes) : ir_(ir), notes_(notes) {}

  void run() {
    if (!notes_.are_in_signatures && !notes_.are_in_code) return;
    if (notes_.are_in_code) {
      rewrite_bodies(ir_, search::everything(), [this](symbol /*owner*/, ref body) {
        return rewrite(ir_, body, search::everything(), [this](ref node) { return erased(node); });
      });
    }
    for (word index = 1; index < ir_.symbol_count(); ++index) erase_in(symbol{index});
  }

 private:
  bool is_dropped(symbol parameter) const { return notes_.dropped_parameters.contains(parameter); }

  type erased(type whole) {
    if (is_basic(whole)) return whole;
    if (type const known = erased_types_.at(whole); present(known)) return known;
    type_shape shape = ir_[whole];
    if (is_dropped(shape.declared)) return ir_[ir_.definition_of(shape.declared).supertypes].front();
    shape.arguments = erased(shape.arguments);
    shape.result = erased(shape.result);
    shape.thrown = type::none;
    type const made = ir_.types.intern(shape);
    erased_types_[whole] = made;
    return made;
  }

  /// If the types are the arguments for `parameters`, those for the dropped ones are left out.
  types erased(types all, std::span<symbol const> parameters = {}) {
    if (!present(all)) return all;
    std::vector<type> kept;
    for (std::size_t index = 0; index < ir_[all].size(); ++index) {
      if (index >= parameters.size() || !is_dropped(parameters[index])) kept.push_back(erased(ir_[all][index]));
    }
    return ir_.types.sequence(kept);
  }

  ref erased(ref node) {
    symbol callee = symbol::none;
    auto const note_callee = [&callee](symbol mentioned) { return callee = mentioned; };
    auto const erase_type = [this](type whole) { return erased(whole); };
    auto const erase_arguments = [&](types all) { return erased(all, ir_[ir_.definition_of(callee).type_parameters]); };
    ref const made = map_mentioned(ir_, node, note_callee, erase_type, erase_arguments);
    bool const is_idle = ir_.is<upcast, downcast>(made) && ir_.type_of(converted_value(ir_, made)) == ir_.type_of(made);
    return is_idle ? converted_value(ir_, made) : made;
  }

  void erase_in(symbol declared) {
    if (ir_[declared].role != role::type_parameter) ir_[declared].type = erased(ir_[declared].type);
    if (!notes_.are_in_code || !has_definition(ir_[declared].role)) return;
    definition& parts = ir_.definition_of(declared);
    parts.supertypes = erased(parts.supertypes);
    std::vector<symbol> kept;
    for (symbol const parameter : ir_[parts.type_parameters]) {
      if (!is_dropped(parameter)) kept.push_back(parameter);
    }
    if (kept.size() != ir_[parts.type_parameters].size()) parts.type_parameters = ir_.sequence(kept);
  }

  store& ir_;
  error_notes const& notes_;
  id_map<type, type> erased_types_;
};

}  // namespace tempest::temper::detail
