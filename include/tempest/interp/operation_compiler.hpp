// Compiles operations: to typed instructions, to jumps, to loops round a callback, or to a `native`.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include <tempest/interp/assembler.hpp>
#include <tempest/interp/collections.hpp>
#include <tempest/interp/image.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/signatures.hpp>

namespace tempest::interp::detail {

class operation_compiler {
 public:
  explicit operation_compiler(image& program) : image_(program), ir_(program.ir) {}
  virtual ~operation_compiler() = default;

 protected:
  using operands = std::array<reg, 5>;

  /// Evaluates the node. Writing `to` is the last thing that it does, so `to` may be a variable that it reads.
  virtual void into(ref node, reg to) = 0;
  /// A register that has the node's value, and keeps it through code with the effects `later`.
  virtual reg operand(ref node, effects later = effects::none) = 0;
  virtual std::optional<value> constant_of(ref node) = 0;

  void expect(reg held, type wanted) {
    if (image_.checks_types) out_.emit(opcode::expect, held, wanted);
  }

  /// Whether `jump_on` compiles it, and not `compile_operation`.
  static bool is_test(op id) {
    return as_comparison(id).has_value() || id == op::string_has_index || id == op::string_is_empty ||
           id == op::list_is_empty;
  }

  /// Jumps if the test gives `when`.
  void jump_on(operation test, bool when, label to) {
    if (auto const found = as_comparison(test.id)) {
      return compare(found->family, when ? found->asked : opposite_of(found->asked), test, to);
    }
    auto const given = evaluate(test);
    if (test.id == op::string_has_index) return out_.jump(to, opcode::jump_has_index, given[0], given[1], when);
    reg const size = out_.take();
    if (test.id == op::list_is_empty) out_.emit(opcode::list_length, size, given[0]);
    if (test.id == op::string_is_empty) out_.native(op::string_end, size, given[0]);
    out_.jump(to, when ? opcode::jump_eq_to : opcode::jump_ne_to, size, 0);
  }

  void compile_operation(operation node, reg to) {
    if (is_unchecked(node.id) || has_loose_operand(node)) return compile_with_claims(node, to);
    if (auto const found = arithmetic_of(node.id)) return compute(*found, node, to);
    apply_to_registers(node, evaluate(node), to);
  }

  void apply_to_registers(operation node, operands const& given, reg to) {
    if (auto const found = arithmetic_of(node.id))
      return out_.emit(found->plain, to, given[0], given[1], found->result);
    auto const unary = [&](opcode code, word slot = 0, tag kind = tag::none) {
      out_.emit(code, to, given[0], slot, kind);
    };
    switch (node.id) {
      case op::int32_to_int64: return unary(opcode::widen);
      case op::int32_wrap:
      case op::int64_to_int32_unsafe: return unary(opcode::narrow);
      case op::int64_wrap: return out_.move(to, given[0]);
      case op::int32_to_float64:
      case op::int64_to_float64_unsafe: return unary(opcode::to_float);
      case op::float64_sqrt: return unary(opcode::sqrt);
      case op::string_get: return out_.emit(opcode::string_get, to, given[0], given[1]);
      case op::string_next: return out_.emit(opcode::string_next, to, given[0], given[1]);
      case op::list_length: return unary(opcode::list_length);
      case op::list_get: return out_.emit(opcode::list_get, to, given[0], given[1]);
      case op::list_builder_set: return out_.emit(opcode::list_set, given[0], given[1], given[2]);
      case op::list_builder_add: return out_.emit(opcode::list_add, given[0], given[1]);
      case op::pair_new: return out_.emit(opcode::make_record, to, adjacent({given.data(), 2}), 2, tag::pair);
      case op::pair_key: return unary(opcode::get_slot, 0, tag::pair);
      case op::pair_value: return unary(opcode::get_slot, 1, tag::pair);
      case op::value_result_new: return unary(opcode::make_record, 1, tag::value_result);
      case op::value_result_value: return unary(opcode::get_slot, 0, tag::value_result);
      case op::cell_new: return unary(opcode::make_record, 1, tag::cell);
      case op::cell_empty: out_.load(to, {}); return out_.emit(opcode::make_record, to, to, 1, tag::cell);
      case op::cell_get: return unary(opcode::get_cell);
      case op::cell_set: return out_.emit(opcode::set_slot, given[0], given[1], 0, tag::cell);
      case op::http_status: return unary(opcode::get_slot, 0, tag::http_reply);
      case op::http_content_type: return unary(opcode::get_slot, 1, tag::http_reply);
      case op::http_body: return unary(opcode::get_slot, 2, tag::http_reply);
      case op::http_headers: return unary(opcode::get_slot, 3, tag::http_reply);
      case op::generator_new: return out_.emit(opcode::call, to, copied({given.data(), 1}), image::stepper);
      case op::safe_generator_new: return out_.emit(opcode::call, to, copied({given.data(), 1}), image::safe_stepper);
      case op::generator_next:
      case op::generator_next_safe: return out_.emit(opcode::resume, to, out_.top, given[0]);
      case op::async_start: {
        reg const block = out_.take();
        out_.emit(opcode::call_value, block, block, given[0]);
        return out_.emit(opcode::enqueue, block);
      }
      case op::async_drain: return out_.emit(opcode::call, to, out_.top, image::drain);
      case op::list_map:
      case op::list_filter: return transform(node.id, given, to);
      case op::list_reduce:
      case op::list_reduce_from: return reduce(node.id, given, to);
      case op::list_join: return join(given, to);
      case op::list_sorted:
      case op::list_builder_sort: return sort(node.id, given, to);
      case op::map_to_list_with:
      case op::map_for_each: return walk_map(node.id, given, to);
      default: {
        std::size_t const count = ir_[node.operands].size();
        return out_.native(node.id, to, given[0], count < 2 ? 0 : adjacent({&given[1], count - 1}));
      }
    }
  }

  /// Two registers for `next_item` or `next_code_point`, at the start of the sequence in the first.
  reg start_walk(op snapshot, reg source) {
    reg const walk = out_.take(2);
    out_.native(snapshot, walk, source);
    out_.load(walk + stride, of_int32(0));
    return walk;
  }

  image& image_;
  store& ir_;
  assembler out_;

 private:
  struct arithmetic {
    opcode plain, by;
    tag result;
    bool commutes = false;
  };

  static std::optional<arithmetic> arithmetic_of(op id) {
    using enum opcode;
    switch (id) {
      case op::int32_add: return arithmetic{add32, add32_by, tag::int32, true};
      case op::int32_sub: return arithmetic{sub32, add32_by, tag::int32};
      case op::int32_mul: return arithmetic{mul32, mul32_by, tag::int32, true};
      case op::int32_div:
      case op::int32_div_nonzero: return arithmetic{div32, div32_by, tag::int32};
      case op::int32_rem:
      case op::int32_rem_nonzero: return arithmetic{rem32, rem32_by, tag::int32};
      case op::int32_and: return arithmetic{and_, and_by, tag::int32, true};
      case op::int32_or: return arithmetic{or_, or_by, tag::int32, true};
      case op::int32_xor: return arithmetic{xor_, xor_by, tag::int32, true};
      case op::int32_shl: return arithmetic{shl32, shl32_by, tag::int32};
      case op::int32_shr: return arithmetic{shr32, shr32_by, tag::int32};
      case op::int32_ushr: return arithmetic{ushr32, ushr32_by, tag::int32};
      case op::int64_add: return arithmetic{add64, add64_by, tag::int64, true};
      case op::int64_sub: return arithmetic{sub64, add64_by, tag::int64};
      case op::int64_mul: return arithmetic{mul64, mul64_by, tag::int64, true};
      case op::int64_div:
      case op::int64_div_nonzero: return arithmetic{div64, div64_by, tag::int64};
      case op::int64_rem:
      case op::int64_rem_nonzero: return arithmetic{rem64, rem64_by, tag::int64};
      case op::int64_and: return arithmetic{and_, and_by, tag::int64, true};
      case op::int64_or: return arithmetic{or_, or_by, tag::int64, true};
      case op::int64_xor: return arithmetic{xor_, xor_by, tag::int64, true};
      case op::int64_shl: return arithmetic{shl64, shl64_by, tag::int64};
      case op::int64_shr: return arithmetic{shr64, shr64_by, tag::int64};
      case op::int64_ushr: return arithmetic{ushr64, ushr64_by, tag::int64};
      case op::float64_add: return arithmetic{add_float, add_float_by, tag::float64, true};
      case op::float64_sub: return arithmetic{sub_float, sub_float_by, tag::float64};
      case op::float64_mul: return arithmetic{mul_float, mul_float_by, tag::float64, true};
      case op::float64_div:
      case op::float64_div_nonzero: return arithmetic{div_float, div_float_by, tag::float64};
      default: return std::nullopt;
    }
  }

  operands evaluate(operation node, bool checked = true) {
    operands given{};
    auto const nodes = ir_[node.operands];
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      effects later = effects::none;
      for (ref const after : nodes.subspan(index + 1)) later = later | ir_.effects_of(after);
      given.at(index) = operand(nodes[index], later);
    }
    if (checked && image_.checks_types) {
      auto const wanted = ir_.types.arguments(signatures_.generic(ir_, node.id));
      for (std::size_t index = 0; index < wanted.size(); ++index) expect(given.at(index), wanted[index]);
    }
    return given;
  }

  bool has_loose_operand(operation node) const {
    auto const is_loose = [this](ref item) { return has_claim(ir_, item, claims::loose); };
    return is_integer_arithmetic(node.id) && std::ranges::any_of(ir_[node.operands], is_loose);
  }

  /// Checks the claims of an operation, then runs its general form. A loose Int32 stays in 64 bits until it meets an
  /// operator that wraps its own operands.
  void compile_with_claims(operation node, reg to) {
    op const general = general_op(node.id);
    bool const is_loose = has_claim(node.id, claims::loose);
    bool const is_sum = general == op::int32_add || general == op::int32_sub;
    operands const given = evaluate(node);
    if (is_on_int32(general) && !is_division(general) && !is_loose && !is_sum) {
      for (std::size_t index = 0; index < ir_[node.operands].size(); ++index) {
        bool const is_wide = has_claim(ir_, ir_[node.operands][index], claims::loose);
        if (is_wide) out_.emit(opcode::narrow, given.at(index), given.at(index));
      }
    }
    if ((is_loose && is_on_int32(general)) || has_claim(node.id, claims::ieee)) {
      return out_.native(node.id, to, given[0], given[1]);
    }
    if (is_unchecked(node.id)) out_.native(node.id, out_.take(), given[0], given[1]);
    apply_to_registers({general, node.operands}, given, to);
  }

  /// Copies into new registers, which can be a call's window.
  reg copied(std::span<reg const> sources) {
    reg const first = out_.top;
    for (reg const source : sources) out_.move(out_.take(), source);
    return first;
  }

  reg adjacent(std::span<reg const> sources) {
    auto const are_apart = [](reg left, reg right) { return right != left + stride; };
    return std::adjacent_find(sources.begin(), sources.end(), are_apart) == sources.end() ? sources[0]
                                                                                          : copied(sources);
  }

  /// The constant as an instruction holds it: an Int32 whose negation is one too, or the index of a static Float64.
  std::optional<std::int32_t> immediate_of(ref node, bool divides = false) {
    std::optional<value> const found = image_.checks_types ? std::nullopt : constant_of(node);
    if (!found || is_object(found->kind)) return std::nullopt;
    if (found->kind == tag::float64) {
      if (divides && found->float64() == 0) return std::nullopt;
      return static_cast<std::int32_t>(image_.add_static(*found));
    }
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    if (found->bits < (divides ? 1 : -most) || found->bits > most) return std::nullopt;
    return found->int32();
  }

  void compute(arithmetic how, operation node, reg to) {
    using enum opcode;
    bool const divides =
        how.plain == div32 || how.plain == rem32 || how.plain == div64 || how.plain == rem64 || how.plain == div_float;
    ref left = ir_[node.operands][0], right = ir_[node.operands][1];
    if (how.commutes && !image_.checks_types && constant_of(left)) std::swap(left, right);
    if (auto const by = immediate_of(right, divides)) {
      return out_.emit(how.by, to, operand(left), how.plain == sub32 || how.plain == sub64 ? -*by : *by, how.result);
    }
    auto const given = evaluate(node);
    out_.emit(how.plain, to, given[0], given[1], how.result);
  }

  void jump_by_constant(relation wanted, reg left, std::int32_t right, label to) {
    out_.jump(to, static_cast<opcode>(index_of(opcode::jump_eq_to) + index_of(wanted)), left, right);
  }

  /// Equality takes any two values, so that ill-typed code can still compare them.
  void compare(op family, relation wanted, operation test, label to) {
    using enum relation;
    bool const is_float = family == op::float64_eq;
    bool const is_integer = !is_float && family != op::string_eq;
    if ((wanted == eq || wanted == ne) && (!is_integer || image_.checks_types)) {
      auto const given = evaluate(test, false);
      return out_.jump(to, opcode::jump_same, given[0], given[1], wanted == eq);
    }
    for (word const side : {1U, 0U}) {
      auto const constant = immediate_of(ir_[test.operands][side]);
      if (!constant) continue;
      reg const other = operand(ir_[test.operands][1 - side]);
      relation const seen = side == 1 ? wanted : mirror_of(wanted);
      if (!is_float) return jump_by_constant(seen, other, *constant, to);
      opcode const code = seen == lt || seen == ge ? opcode::jump_float_lt_to : opcode::jump_float_gt_to;
      return out_.jump(to, code, other, *constant, seen == lt || seen == gt);
    }
    auto given = evaluate(test);
    if (family == op::string_eq) {
      reg const order = out_.take();
      out_.native(op::string_compare, order, given[0], given[1]);
      return jump_by_constant(wanted, order, 0, to);
    }
    if (is_float ? wanted == gt || wanted == le : wanted == gt || wanted == ge) {
      std::swap(given[0], given[1]);
      wanted = mirror_of(wanted);
    }
    if (is_float) return out_.jump(to, opcode::jump_float_lt, given[0], given[1], wanted == lt);
    out_.jump(to, static_cast<opcode>(index_of(opcode::jump_eq) + index_of(wanted)), given[0], given[1]);
  }

  // Operations with callbacks become loops, so that no call goes through the C++ stack.

  reg start_list() {
    reg const made = out_.take();
    out_.emit(opcode::make_list, made);
    return made;
  }

  void transform(op id, operands const& given, reg to) {
    reg const walk = start_walk(op::list_to_list, given[0]), made = start_list();
    reg const item = out_.take(), window = id == op::list_map ? item : out_.take();
    out_.repeat(opcode::next_item, item, walk, [&] {
      label const skip = out_.new_label();
      out_.move(window, item);
      out_.emit(opcode::call_value, window, window, given[1]);
      if (id == op::list_filter) {
        expect(window, type::boolean);
        out_.jump(skip, opcode::jump_eq_to, window, 0);
      }
      out_.emit(opcode::list_add, made, item);
      out_.bind(skip);
    });
    out_.move(to, made);
  }

  void reduce(op id, operands const& given, reg to) {
    reg const walk = start_walk(op::list_to_list, given[0]), total = out_.take(2);
    if (id == op::list_reduce) {
      out_.emit(opcode::list_get, total, walk, walk + stride);
      out_.load(walk + stride, of_int32(1));
    } else {
      out_.move(total, given[1]);
      out_.move(walk + stride, given[2]);
    }
    out_.repeat(opcode::next_item, total + stride, walk,
                [&] { out_.emit(opcode::call_value, total, total, given[id == op::list_reduce ? 1 : 3]); });
    out_.move(to, total);
  }

  void join(operands const& given, reg to) {
    reg const walk = start_walk(op::list_to_list, given[0]), made = out_.take(), unused = out_.take();
    reg const item = out_.take();
    out_.native(op::string_builder_new, made);
    out_.repeat(opcode::next_item, item, walk, [&] {
      label const first = out_.new_label();
      out_.emit(opcode::call_value, item, item, given[2]);
      out_.jump(first, opcode::jump_eq_to, walk + stride, 1);
      out_.native(op::string_builder_append, unused, made, given[1]);
      out_.bind(first);
      out_.native(op::string_builder_append, unused, made, item);
    });
    out_.native(op::string_builder_to_string, to, made);
  }

  void sort(op id, operands const& given, reg to) {
    reg const state = out_.take(sorter::register_count);
    reg const verdict = state + reg{sorter::verdict} * stride, window = state + reg{sorter::first} * stride;
    out_.emit(opcode::start_sort, state, given[0]);
    out_.repeat(opcode::next_comparison, state, 0, [&] {
      out_.emit(opcode::call_value, verdict, window, given[1]);
      expect(verdict, type::int32);
    });
    if (id == op::list_sorted) return out_.move(to, state);
    out_.emit(opcode::end_sort, given[0], state);
  }

  void walk_map(op id, operands const& given, reg to) {
    reg const keys = start_walk(op::map_keys, given[0]), items = start_walk(op::map_values, given[0]);
    reg const made = start_list(), window = out_.take(2);
    out_.repeat(opcode::next_item, window, keys, [&] {
      out_.emit(opcode::list_get, window + stride, items, items + stride);
      out_.move(items + stride, keys + stride);
      out_.emit(opcode::call_value, window, window, given[1]);
      if (id == op::map_to_list_with) out_.emit(opcode::list_add, made, window);
    });
    out_.move(to, made);
  }

  op_signatures signatures_;
};

}  // namespace tempest::interp::detail
