// In hot code, stores a value first and wraps or divides it afterwards, so that a target can test it without a call.
//
//     sum = wrap(sum + item);               sum = wrap(sum + item) % 7;
//  => sum = sum + item; sum = wrap(sum);    sum = sum + item; sum = wrap(sum) % 7;
//
// Between the two statements the place holds a loose value. It runs after `hot_code` and `wide_integers`.
#pragma once

#include <cstdint>
#include <utility>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/optimise/hot_code.hpp>

namespace tempest {

/// Which wraps a target does quicker by a test afterwards.
enum class late : std::uint8_t {
  one_step,    ///< Those of a local that one addition or subtraction of 2^32 wraps.
  every_wrap,  ///< Those of any local, and of the fields of an object in a constant.
};

namespace detail {

class store_splitter {
 public:
  store_splitter(node_factory& make, late wanted) : make_(make), ir_(make.ir), wanted_(wanted) {}

  ref rewrite_body(symbol owner, ref body) {
    closures_.scan(ir_, body);
    body = rewrite_hot_parts(ir_, owner, body, [this](ref part) { return split_stores_in(part); });
    return std::exchange(has_new_mutables_, false) ? refresh_reads(ir_, body) : body;
  }

 private:
  ref split_stores_in(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return node;
    return map_statements(make_, node, [&](ref part) {
      ref const changed = split_stores_in(part);
      return ir_.is<block>(node) ? split_store(changed) : changed;
    });
  }

  /// A block of two statements that do what this one does, or the statement itself.
  ref split_store(ref step) {
    if (!ir_.is<let, assign, set_field>(step)) return step;
    ref const value = field<"value", let, assign, set_field>(ir_, step);
    bool const divides = is_late_remainder(step, value);
    if (!(divides || is_late_wrap(value)) || !can_hold_loose_value(step)) return step;

    make_.at = ir_.position_of(step);
    if (ir_.is<let>(step)) make_mutable(ir_.as<let>(step).variable);
    ref const whole = divides ? ir_[ir_.as<operation>(value).operands].front() : value;
    ref const loose = wrapped_value(ir_, whole);
    ref finished = read_place(step);
    if (present(loose)) finished = with_first_operand(whole, finished);
    if (divides) finished = with_first_operand(value, finished);
    ref const first = with_field<"value", let, assign, set_field>(ir_, step, present(loose) ? loose : whole);
    ref const second = ir_.is<let>(step) ? make_.write(ir_.as<let>(step).variable, finished)
                                         : with_field<"value", assign, set_field>(ir_, step, finished);
    return make_.statements({first, second});
  }

  bool is_late_wrap(ref value) const {
    ref const loose = wrapped_value(ir_, value);
    if (!present(loose) || wanted_ == late::every_wrap) return present(loose);
    bool const is_sum = is_form_of(ir_, loose, op::int32_add) || is_form_of(ir_, loose, op::int32_sub);
    return is_sum && has_claim(ir_, value, claims::near);
  }

  /// Whether a local gets a remainder that needs a test of its dividend's sign, and that dividend is no atom yet.
  bool is_late_remainder(ref step, ref value) const {
    if (ir_.is<set_field>(step) || !ir_.is<operation>(value)) return false;
    auto const [id, operands] = ir_.as<operation>(value);
    if (as_int32(general_op(id)) != op::int32_rem_nonzero || has_claim(id, claims::natural)) return false;
    ref const dividend = ir_[operands][0], divisor = ir_[operands][1];
    symbol const variable = field<"variable", let, assign>(ir_, step);
    return !is_atom(ir_, dividend) && is_atom(ir_, divisor) && !is_read_of(ir_, divisor, variable);
  }

  /// A constant that a closure captures must stay one, as a target may copy it.
  bool can_hold_loose_value(ref step) const {
    if (ir_.is<set_field>(step)) {
      ref const object = ir_.as<set_field>(step).object;
      return wanted_ == late::every_wrap && ir_.is<get>(object) && ir_.effects_of(object) == effects::none;
    }
    symbol const variable = field<"variable", let, assign>(ir_, step);
    return is_local_value(ir_[variable].role) && (ir_.is<assign>(step) || !closures_.is_captured(variable));
  }

  void make_mutable(symbol variable) {
    has_new_mutables_ = has_new_mutables_ || !ir_[variable].is(flags::mutable_);
    ir_[variable].flags = ir_[variable].flags | flags::mutable_;
  }

  ref read_place(ref step) {
    if (!ir_.is<set_field>(step)) return make_.read(field<"variable", let, assign>(ir_, step));
    auto const stored = ir_.as<set_field>(step);
    return make_(get_field{stored.object, stored.field}, ir_.type_of(stored.value));
  }

  ref with_first_operand(ref node, ref first) {
    auto const before = ir_[ir_.as<operation>(node).operands];
    list const after = before.size() == 1 ? ir_.sequence({first}) : ir_.sequence({first, before.back()});
    return with_field<"operands", operation>(ir_, node, after);
  }

  node_factory& make_;
  store& ir_;
  late wanted_;
  closure_marks closures_;
  bool has_new_mutables_ = false;
};

}  // namespace detail

template <late Wanted>
struct late_wraps : pass {
  static constexpr std::string_view tag = "late_wraps";
  using needs = set<statement_form>;
  using forbids = set<named>;  ///< A local must not hide the divisor that is read after its `let`.
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<late_wraps>& make) {
    detail::store_splitter splitter(make, Wanted);
    rewrite_bodies(make.ir, search::everything(),
                   [&](symbol owner, ref body) { return splitter.rewrite_body(owner, body); });
  }
};

}  // namespace tempest
