// Puts each variable that a closure captures and something assigns into a cell, so that closures may copy what they
// capture.
//
//     var n = 0; let next = fn { n += 1; n };
//  => let n = cell_new(0); let next = fn { cell_set(n, cell_get(n) + 1); cell_get(n) };
//
// The cell is made where the variable is declared, so each turn of a loop has its own. A parameter keeps its type, and
// the body starts by copying it into a cell.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

namespace detail {

/// For a variable that a closure captures, in the body that `found` has analysed.
inline bool needs_cell(captures const& found, symbol variable, target_rules const& rules) {
  return found.is_assigned(variable) && (!rules.cells_only_in_loops || found.is_declared_in_loop(variable));
}

}  // namespace detail

/// Nothing assigns a variable that a closure captures; under `cells_only_in_loops`, one that a loop declares.
struct captures_in_cells : fact {
  static void verify(store& ir, target_rules const& rules) {
    breach_reporter const report(ir, "cells");
    captures found(ir);
    for_declarations(ir, [&](symbol owner) {
      ref const body = ir.definition_of(owner).body;
      if (!ir.has(body, effects::closes)) return;
      found.analyse(body);
      for (symbol const variable : found.all()) {
        if (detail::needs_cell(found, variable, rules)) report(variable, "is both captured and assigned");
      }
    });
  }
};

/// Moves chosen variables into cells, for any pass that needs it.
class cell_maker {
 public:
  explicit cell_maker(factory& make) : make_(make), ir_(make.ir) {}

  /// For a local or parameter of the body that `apply` gets next.
  void choose(symbol variable) {
    if (present(cells_.at(variable))) return;
    has_choices_ = true;
    declaration& declared = ir_[variable];
    declared.flags = declared.flags - flags::mutable_;
    type const boxed = ir_.types.core(type_kind::cell, {declared.type});
    if (declared.role == role::parameter) {
      make_.at = declared.at;
      cells_[variable] = make_.fresh(std::string(ir_.name_of(variable)) + "Cell", boxed);
    } else {
      declared.type = boxed;
      cells_[variable] = variable;
    }
  }

  /// `body` is the whole body of `owner`.
  ref apply(symbol owner, ref body) {
    if (!std::exchange(has_choices_, false)) return body;
    body = rewrite(ir_, body, search::everything(), [&](ref node) { return lower(node); });
    return with_copies(ir_.definition_of(owner).parameters, body);
  }

 private:
  ref lower(ref node) {
    make_.at = ir_.position_of(node);
    if (ir_.is<lambda>(node)) {
      auto const [parameters, body] = ir_.as<lambda>(node);
      ref const started = with_copies(parameters, body);
      return started == body ? node : make_.rebuild(node, lambda{parameters, started});
    }
    symbol const cell = ir_.is<get, assign, let>(node) ? cells_.at(first_symbol(ir_, node)) : symbol::none;
    if (!present(cell)) return node;
    if (ir_.is<let>(node)) return create(cell, ir_.as<let>(node).value);
    if (ir_.is<get>(node)) return make_.apply(op::cell_get, {make_.read(cell)}, ir_.type_of(node));
    return make_.apply(op::cell_set, {make_.read(cell), ir_.as<assign>(node).value}, type::void_);
  }

  ref create(symbol cell, ref value) {
    type const boxed = ir_[cell].type;
    return make_.bind(
        cell, present(value) ? make_.apply(op::cell_new, {value}, boxed) : make_.apply(op::cell_empty, {}, boxed));
  }

  ref with_copies(symbols parameters, ref body) {
    std::vector<ref> steps;
    for (symbol const parameter : ir_[parameters]) {
      make_.at = ir_[parameter].at;
      if (present(cells_.at(parameter))) steps.push_back(create(cells_.at(parameter), make_.read(parameter)));
    }
    if (steps.empty()) return body;
    bool const pauses = ir_.is<coroutine>(body);
    ref const rest = pauses ? ir_.as<coroutine>(body).body : body;
    if (ir_.is<block>(rest)) {
      ir_.for_children(rest, [&](ref step) { steps.push_back(step); });
    } else {
      steps.push_back(rest);
    }
    make_.at = ir_.position_of(rest);
    ref const started = make_.statements(steps);
    return pauses ? make_.rebuild(body, coroutine{started}) : started;
  }

  factory& make_;
  store& ir_;
  symbol_map<symbol> cells_;
  bool has_choices_ = false;
};

struct cells : pass {
  static constexpr std::string_view tag = "cells";
  using forbids = set<named>;
  using adds = set<captures_in_cells>;

  static void run(lowering<cells>& make) {
    captures found(make.ir);
    cell_maker boxes(make);
    rewrite_bodies(make.ir, search::for_kinds<lambda>(), [&](symbol owner, ref body) {
      found.analyse(body);
      for (symbol const variable : found.all()) {
        if (detail::needs_cell(found, variable, make.rules)) boxes.choose(variable);
      }
      return boxes.apply(owner, body);
    });
  }
};

}  // namespace tempest
