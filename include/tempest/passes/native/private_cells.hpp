// Takes a variable out of its cell again if only one closure uses it, since that closure can then hold it by itself.
//
//     let n = cell_new(0); return fn { cell_set(n, cell_get(n) + 1); cell_get(n) };
//  => var n = 0; return fn { n = n + 1; n };
//
// So it is with the whole frame of most generators. The closure must be made at most once for each cell: no loop or
// lambda may stand between the two.
#pragma once

#include <utility>

#include <tempest/passes/lower/cells.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

namespace detail {

class cell_remover {
 public:
  explicit cell_remover(factory& make) : make_(make), ir_(make.ir) {}

  ref lower(ref body) {
    has_cells_ = false;
    scan(body, {++regions_});
    if (!has_cells_) return body;
    return rewrite(ir_, body, search::everything(), [&](ref node) { return without_cell(node); });
  }

 private:
  /// A region is the code of a function or loop, outside the functions and loops within it.
  struct site {
    word region = 0;
    word closure = 0, maker = 0;  ///< The region of the innermost lambda, and the one that makes it.
  };

  struct cell_use {
    word region = 0;  ///< Zero unless it is a cell that may yet go.
    word closure = 0;
  };

  /// The variable whose cell this node reads or sets, or none.
  symbol accessed_by(ref node) const {
    if (!is_operation(ir_, node, op::cell_get) && !is_operation(ir_, node, op::cell_set)) return symbol::none;
    ref const cell = ir_[ir_.as<operation>(node).operands].front();
    return ir_.is<get>(cell) ? first_symbol(ir_, cell) : symbol::none;
  }

  void scan(ref node, site here) {
    if (symbol const variable = accessed_by(node); present(variable)) {
      cell_use& use = cells_[variable];
      if (use.region != here.maker || (use.closure != 0 && use.closure != here.closure)) use.region = 0;
      use.closure = here.closure;
      for (ref const value : ir_[ir_.as<operation>(node).operands].subspan(1)) scan(value, here);
      return;
    }
    if (ir_.is<get, assign>(node)) cells_[first_symbol(ir_, node)].region = 0;
    if (ir_.is<let>(node)) {
      auto const [variable, value] = ir_.as<let>(node);
      if (is_operation(ir_, value, op::cell_new) || is_operation(ir_, value, op::cell_empty)) {
        cells_[variable] = {here.region};
        has_cells_ = true;
      }
    }
    if (ir_.is<lambda>(node)) here = {.closure = regions_ + 1, .maker = here.region};
    if (ir_.is<lambda>(node) || is_loop(ir_, node)) here.region = ++regions_;
    ir_.for_children(node, [&](ref part) { scan(part, here); });
  }

  /// A `let` comes before every use, and so changes the variable first.
  ref without_cell(ref node) {
    symbol const variable = ir_.is<let>(node) ? first_symbol(ir_, node) : accessed_by(node);
    if (cells_.at(variable).region == 0) return node;
    make_.at = ir_.position_of(node);
    if (!ir_.is<let>(node)) {
      auto const operands = ir_[ir_.as<operation>(node).operands];
      return operands.size() == 1 ? make_.read(variable) : make_.write(variable, operands.back());
    }
    declaration& declared = ir_[variable];
    declared.type = ir_.types.argument(declared.type);
    declared.flags = declared.flags | flags::mutable_;
    auto const first = ir_[ir_.as<operation>(ir_.as<let>(node).value).operands];
    return make_.bind(variable, first.empty() ? zero_for(make_, declared.type) : first.front());
  }

  factory& make_;
  store& ir_;
  symbol_map<cell_use> cells_;
  word regions_ = 0;
  bool has_cells_ = false;
};

}  // namespace detail

/// A captured variable that something assigns is in a cell, or else nothing but one closure uses it.
struct copyable_captures : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "private_cells");
    captures found(ir);
    symbol_map<usage> usages;
    for_declarations(ir, [&](symbol owner) {
      ref const body = ir.definition_of(owner).body;
      if (!ir.has(body, effects::closes)) return;
      found.analyse(body);
      note_uses(ir, body, body, usages);
      for (symbol const variable : found.all()) {
        if (found.is_assigned(variable) && usages.at(variable).is_shared) report(variable, "is assigned and shared");
      }
    });
  }

 private:
  struct usage {
    ref function = ref::none;  ///< The body of the latest function or lambda to use the variable.
    bool is_shared = false;    ///< Whether another has used it too.
  };

  static void note_uses(store const& ir, ref node, ref function, symbol_map<usage>& usages) {
    if (ir.is<get, assign>(node)) {
      usage& used = usages[first_symbol(ir, node)];
      used.is_shared = used.is_shared || (present(used.function) && used.function != function);
      used.function = function;
    }
    ir.for_children(node, [&](ref child) { note_uses(ir, child, ir.is<lambda>(node) ? child : function, usages); });
  }
};

struct private_cells : pass {
  static constexpr std::string_view tag = "private_cells";
  using needs = set<captures_in_cells, statement_form>;
  using forbids = set<named>;
  using removes = set<captures_in_cells>;
  using adds = set<copyable_captures, zero>;

  static void run(lowering<private_cells>& make) {
    if (!make.ir.optimise) return;
    detail::cell_remover remover(make);
    rewrite_bodies(make.ir, search::for_kinds<lambda>(),
                   [&](symbol /*owner*/, ref body) { return remover.lower(body); });
  }
};

}  // namespace tempest::native
