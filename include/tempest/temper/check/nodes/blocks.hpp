// Puts checked nodes together into blocks, with their temporaries and returns, and drops what cannot be reached.
#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/syntax/lexer.hpp>

namespace tempest::temper::detail {

struct needs_of_blocks {
  reporter& reporter_;
  subtyping& subtyping_;
  /// Gives a loose value a full type, which may take a block.
  std::function<ref(ref)> settle_loose_;
};

class blocks : checker_part, needs_of_blocks {
 public:
  blocks(program_tables& tables, needs_of_blocks needs) : checker_part(tables), needs_of_blocks(std::move(needs)) {}

  /// For a node that needs all its operands: itself, or just the operands up to the first that does not complete.
  ref cut_short(ref node) {
    bool has_ending = false;
    ir.for_children(node, [&](ref child) { has_ending = has_ending || ends(child); });
    if (!has_ending) return node;
    sequence code;
    ir.for_children(node, [&](ref child) { append(code, child); });
    return finish_ending(code);
  }

  ref apply(op code, std::initializer_list<ref> operands, type result) {
    return cut_short(make.apply(code, operands, result));
  }

  /// Adds a node for its effects alone.
  void append(sequence& code, ref node) {
    if (!present(node) || code.ended) return;
    if (ir.is<block>(node)) {
      auto const [statements, value] = ir.as<block>(node);
      bool const declares =
          std::ranges::any_of(ir[statements], [this](ref each) { return ir.is<let, local_function>(each); });
      if (!declares) {
        push_all(code.items, ir[statements]);
        append(code, value);
      } else {
        code.items.push_back(present(value) ? as_statement(node) : node);
      }
    } else if (ir.is<upcast, downcast, some, non_null>(node)) {
      append(code, converted_value(ir, node));
    } else if (ir.has(node, effects::statement) || !is_harmless(ir.effects_of(node))) {
      code.items.push_back(with_full_type(node));
    }
    code.ended = code.ended || ends(node);
  }

  /// Makes a block of the statements and the value; or gives the value alone, if nothing comes before it.
  ref finish(sequence& code, ref value = ref::none) {
    if (present(value) && !code.ended && code.items.empty()) return value;
    if (present(value) && !code.ended && ir.type_of(value) != type::void_ && !ends(value)) {
      return make(block{ir.sequence(code.items), value}, ir.type_of(value));
    }
    append(code, value);
    return make(block{ir.sequence(code.items)}, code.ended ? type::never : type::void_);
  }

  /// For code that ends: its one statement, or else a block.
  ref finish_ending(sequence& code) {
    return code.items.size() == 1 && ends(code.items[0]) ? code.items[0] : finish(code);
  }

  /// The node as a block without a value.
  ref as_statement(ref node) {
    sequence code;
    if (ir.is<block>(node)) {
      if (!present(ir.as<block>(node).value)) return node;
      push_all(code.items, ir[ir.as<block>(node).statements]);
      node = ir.as<block>(node).value;
    }
    append(code, node);
    return finish(code);
  }

  /// `value`, evaluated after the effects of `first`.
  ref run_before(ref first, ref value) {
    sequence code;
    append(code, first);
    return finish(code, value);
  }

  /// Returns `value`, from within its branches unless they are small.
  void append_return(sequence& code, ref value) {
    if (code.ended || ends(value)) return append(code, value);
    auto const returning = [this](ref part) {
      sequence inner;
      append_return(inner, part);
      return finish(inner);
    };
    position const place = ir.position_of(value);
    if (ir.is<block>(value)) {
      push_all(code.items, ir[ir.as<block>(value).statements]);
      append_return(code, ir.as<block>(value).value);
    } else if (ir.is<if_>(value) && (ir.has(value, effects::statement) || ir.height_of(value) > 3 ||
                                     ir.is<if_>(ir.as<if_>(value).otherwise))) {
      auto const [test, then, otherwise] = ir.as<if_>(value);
      ref rest = returning(otherwise);
      if (auto const inner = ir[ir.as<block>(rest).statements]; inner.size() == 1 && ir.is<if_>(inner[0]))
        rest = inner[0];
      append(code, ir.add(if_{test, returning(then), rest}, type::never, place));
    } else if (ir.is<switch_>(value)) {
      auto const [subject, cases, otherwise] = ir.as<switch_>(value);
      list const leaving = map_items(ir, cases, [&](ref each) {
        return ir.add(case_{ir.as<case_>(each).values, returning(ir.as<case_>(each).body)}, type::never,
                      ir.position_of(each));
      });
      append(code, ir.add(switch_{subject, leaving, returning(otherwise)}, type::never, place));
    } else {
      append(code, ir.add(return_{value}, type::never, place));
    }
  }

  /// Returns `value` from a function whose result is of type `result`, which may be Void.
  void append_result(sequence& code, ref value, type result) {
    if (result == type::void_) {
      append(code, value);
    } else {
      append_return(code, value);
    }
  }

  /// Whether evaluating it twice in a row is as good as once, and about as cheap.
  bool is_repeatable(ref value) const {
    while (ir.is<get_field, upcast, downcast, some, non_null>(value))
      value = ir.is<get_field>(value) ? ir.as<get_field>(value).object : converted_value(ir, value);
    return ir.is<get, boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal,
                 function_ref>(value);
  }

  /// Evaluates `value` now, and gives a node that reads it at any later time.
  ref hold(sequence& code, ref value, std::string_view hint) {
    if (ends(value)) {
      append(code, value);
      return value;
    }
    if (is_repeatable(value) && ir.effects_of(value) == effects::none) return value;
    value = with_full_type(value);
    symbol const temporary = make.fresh(hint, ir.type_of(value));
    append(code, make.bind(temporary, value));
    return make.read(temporary);
  }

  /// A lambda of type `signature`, whose result is `body(refs const& parameters)`.
  ref make_closure(type signature, auto body) {
    small_vector<symbol> parameters;
    refs values;
    for (type const each : ir.types.arguments(signature)) {
      parameters.push_back(make.fresh("value", each, flags::none, role::parameter));
      values.push_back(make.read(parameters.back()));
    }
    sequence code;
    ref const value = body(values);
    append_result(code, value, ir[signature].result);
    return make(lambda{ir.sequence(parameters), finish(code)}, signature);
  }

  /// For a call that bubbles in the IR, but that the checker knows not to fail. Its operands must not bubble.
  ref assume_success(ref made) { return make(or_else{made, make(panic{}, type::never)}, ir.type_of(made)); }

  /// Gives `body`, or an error if it nests more deeply than the IR allows.
  ref check_depth(ref body) {
    if (ir.height_of(body) < store::max_height) return body;
    std::vector<std::pair<ref, word>> pending{{body, 1}};
    while (!pending.empty()) {
      ref const node = pending.back().first;
      word const depth = pending.back().second;
      pending.pop_back();
      if (ir.height_of(node) == store::max_height) {
        ir.for_children(node, [&](ref child) { pending.emplace_back(child, depth + 1); });
      } else if (depth + ir.height_of(node) > max_node_depth - store::max_height) {
        report_nesting(ir.problems, {ir.position_of(node)});
        return make.statements({reporter_.fail_quietly()});
      }
    }
    return body;
  }

 private:
  ref with_full_type(ref value) { return subtyping_.is_loose(ir.type_of(value)) ? settle_loose_(value) : value; }
};

}  // namespace tempest::temper::detail
