// What integers can be where a translator stands, so that it can leave out wrap-arounds, sign fixes and bounds checks.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <tempest/analysis/closure_marks.hpp>

namespace tempest {

/// Exact for Int32. Beyond 2^53 the ends are rounded, so a test against Int64's limits leaves a margin.
struct value_range {
  double low = -HUGE_VAL, high = HUGE_VAL;

  static constexpr value_range of(type integer) {
    return integer == type::int64 ? value_range{-0x1p63, 0x1p63} : value_range{-0x1p31, 0x1p31 - 1};
  }

  constexpr bool underflows(type integer) const { return integer == type::int64 ? low < -0x1.Fp62 : low < -0x1p31; }
  constexpr bool overflows(type integer) const { return integer == type::int64 ? high > 0x1.Fp62 : high >= 0x1p31; }
  constexpr bool fits(type integer) const { return !underflows(integer) && !overflows(integer); }
  constexpr double size() const { return std::max(-low, high); }
};

/// An Int64 operation from `int64_add` to `int64_max` as the Int32 one of the same name. Others give themselves.
constexpr op as_int32(op id) {
  static_assert(index_of(op::int64_max) - index_of(op::int64_add) == index_of(op::int32_max) - index_of(op::int32_add));
  bool const is_wide = id >= op::int64_add && id <= op::int64_max;
  return is_wide ? op{index_of(id) - index_of(op::int64_add) + index_of(op::int32_add)} : id;
}

/// Whether, with unbounded integers, its operands need not be wrapped so long as its result is.
constexpr bool is_modular(op id) {
  op const narrow = as_int32(id);
  return (narrow >= op::int32_add && narrow <= op::int32_mul) ||
         (narrow >= op::int32_neg && narrow <= op::int32_ushr && narrow != op::int32_shr);
}

/// Follows a walk of a body in statement form, in the order of its text. The walker says what it passes.
class ranges {
 public:
  explicit ranges(store const& ir) : ir_(ir) {}

  /// Takes a declaration's whole body.
  void start(ref body) {
    closures_.scan(ir_, body);
    facts_.clear();
    body_ = body;
    has_stores_ = false;
  }

  /// Takes a module's top level, before its functions, which may read its constants.
  void note_constants(std::span<ref const> top_level) {
    facts_.clear();
    for (ref const step : top_level) {
      if (!ir_.is<let>(step)) continue;
      auto const [variable, value] = ir_.as<let>(step);
      if (present(value) && !ir_[variable].is(flags::mutable_)) pass(variable, value);
    }
  }

  /// What is assumed while it lives is forgotten afterwards.
  class [[nodiscard]] scope {
   public:
    explicit scope(ranges& of) : of_(of), count_(of.facts_.size()) {}
    scope(scope const&) = delete;
    scope& operator=(scope const&) = delete;
    ~scope() { of_.facts_.resize(count_); }

   private:
    ranges& of_;
    std::size_t count_;
  };

  void assume(ref condition, bool holds = true) {
    if (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition)) {
      return ir_.for_children(condition, [&](ref side) { assume(side, holds); });
    }
    if (!ir_.is<operation>(condition)) return;
    auto const [id, operands] = ir_.as<operation>(condition);
    auto const sides = ir_[operands];
    op const narrow = as_int32(id);
    if (id == op::boolean_not) return assume(sides[0], !holds);
    if (id == op::string_has_index && holds) return add({variable_of(sides[1]), {}, place_of(sides[0])});
    if (narrow < op::int32_lt || narrow > op::int32_ge) return;
    bool const rises = (narrow <= op::int32_le) == holds;
    order(sides[rises ? 0 : 1], sides[rises ? 1 : 0], (narrow == op::int32_lt || narrow == op::int32_gt) == holds);
  }

  /// After a `let`, or after an `assign`, whose value has been walked.
  void pass(symbol variable, ref value) {
    type const held = ir_[variable].type;
    if (ir_.is<list_literal>(value) && !ir_[variable].is(flags::mutable_)) {
      sizes_[variable] = count_of(ir_[ir_.as<list_literal>(value).items]);
    }
    if (held != type::int32 && held != type::int64 && held != type::string_index) return;
    if (!ir_[variable].is(flags::mutable_)) {
      constants_[variable] = of(value);
      if (place const measured = measured_by(value); present(measured.variable)) lengths_[variable] = measured;
      return;
    }
    forget(variable);
    if (held == type::int32 && ir_[variable].role == role::local && bounded_.insert(variable)) bound(variable);
  }

  /// After a statement, or before what a condition guards. An index that has not panicked is within its list.
  void complete(ref node) {
    std::size_t const known = facts_.size();
    if (ir_.optimise) note_accesses(node);
    if (facts_.size() != known) enter(node);
  }

  /// Before a loop's condition.
  void enter(ref loop) {
    if (facts_.empty()) return;
    walk(ir_, loop, search::for_effects(effects::assigns), [&](ref node) {
      if (ir_.is<assign>(node)) forget(first_symbol(ir_, node));
    });
  }

  /// Before its body.
  void count(for_range loop) {
    constants_[loop.variable] = {of(loop.from).low, of(loop.limit).high - 1};
    add({loop.variable, {}, measured_by(loop.limit, !ir_.has(loop.body, effects::writes | effects::closes))});
  }

  void walk_over(for_each loop) {
    if (ir_.type_of(loop.sequence) == type::string) constants_[loop.variable] = {0, 0x10FFFF};
  }

  /// Of an Int32 or Int64.
  value_range of(ref node) const {
    type const integer = ir_.type_of(node);
    value_range const exact = unwrapped(node);
    if (exact.fits(integer)) return exact;
    bool const is_wrapped = ir_.is<operation>(node) && is_modular(ir_.as<operation>(node).id);
    value_range const all = value_range::of(integer);
    return is_wrapped ? all : value_range{std::max(exact.low, all.low), std::min(exact.high, all.high)};
  }

  /// The same, if none of the modular operations at its top wraps.
  value_range unwrapped(ref node) const {
    value_range const all = value_range::of(ir_.type_of(node));
    if (ir_.is<int32_literal>(node)) return exactly(ir_.as<int32_literal>(node).value);
    if (ir_.is<int64_literal>(node)) return exactly(static_cast<double>(ir_.as<int64_literal>(node).value.get()));
    if (ir_.is<get>(node) && ir_.optimise) return of_variable(ir_.as<get>(node).variable, all);
    if (!ir_.is<operation>(node)) return all;
    auto const [id, operands] = ir_.as<operation>(node);
    if (!is_modular(id)) return ir_.optimise ? of_other(id, ir_[operands], ir_.type_of(node)) : all;
    value_range const found = of_modular(as_int32(id), ir_[operands], all);
    return found.size() < 0x1p400 ? found : value_range{-0x1p400, 0x1p400};
  }

  /// Whether it is a tree of modular operations whose exact result may lie outside its type.
  bool wraps(ref node) const {
    return ir_.is<operation>(node) && is_modular(ir_.as<operation>(node).id) &&
           !unwrapped(node).fits(ir_.type_of(node));
  }

  /// Whether `index` is known to be below the length of the list or string.
  bool is_below_length(ref index, ref sequence) const {
    place const wanted = place_of(sequence, true);
    word const size = sizes_.at(variable_of(sequence));
    bool found = size != 0 && of(index).high < size;
    for_facts(variable_of(index), [&](fact const& known) { found = found || known.below == wanted; });
    return found && present(wanted.variable) && ir_.optimise;
  }

  /// Two to the power of a shift's count.
  value_range scale_of(ref count, type integer) const {
    int const most = integer == type::int64 ? 63 : 31;
    if (!ir_.is<int32_literal>(count)) return {1, std::ldexp(1.0, most)};
    return exactly(std::ldexp(1.0, ir_.as<int32_literal>(count).value & most));
  }

  static value_range product(value_range left, value_range right) {
    auto const [low, high] =
        std::minmax({left.low * right.low, left.low * right.high, left.high * right.low, left.high * right.high});
    return {low, high};
  }

  /// A sum of large ends may have been rounded either way, and what is left of it after a subtraction says little.
  static value_range sum(value_range left, value_range right) {
    double const size = std::max(left.size(), right.size()), slack = size < 0x1p52 ? 0 : size * 0x1p-40;
    bool const is_natural = left.low >= 0 && right.low >= 0;
    return {std::max(left.low + right.low - slack, is_natural ? 0 : -HUGE_VAL), left.high + right.high + slack};
  }

 private:
  static constexpr std::size_t max_facts = 32;
  static constexpr double longest_list = 0x1p31 - 2;  ///< One more than a length is still an Int32.

  /// An immutable variable, or an immutable field of one.
  struct place {
    symbol variable = symbol::none, field = symbol::none;
    bool operator==(place const&) const = default;
  };

  struct fact {
    symbol variable = symbol::none;
    value_range range{};
    place below{};
  };

  static value_range exactly(double value) { return {value, value}; }

  symbol variable_of(ref node) const { return ir_.is<get>(node) ? ir_.as<get>(node).variable : symbol::none; }

  place place_of(ref sequence, bool may_be_builder = false) const {
    type_kind const kind = ir_[ir_.type_of(sequence)].kind;
    bool const is_fixed = may_be_builder || kind == type_kind::list || kind == type_kind::string;
    if (!is_fixed || ir_.effects_of(sequence) != effects::none) return {};
    if (!ir_.is<get_field>(sequence)) return {variable_of(sequence)};
    auto const [object, field] = ir_.as<get_field>(sequence);
    return {variable_of(object), field};
  }

  place measured_by(ref length, bool may_be_builder = false) const {
    if (!is_operation(ir_, length, op::list_length)) return lengths_.at(variable_of(length));
    return place_of(ir_[ir_.as<operation>(length).operands].front(), may_be_builder);
  }

  /// Finds what holds of a local wherever it is read, from all the values that it is given.
  void bound(symbol variable) {
    if (!std::exchange(has_stores_, true)) find_stores();
    auto const first = std::lower_bound(stores_.begin(), stores_.end(), std::pair(variable, ref::none));
    if (first == stores_.end() || first->first != variable) return;
    std::vector<fact> known;  // What is known here need not hold at the other stores.
    facts_.swap(known);
    // It stops once it covers `useless`, since more stores could then change nothing.
    auto const hull = [&](value_range assumed, value_range useless) {
      constants_[variable] = assumed;
      value_range all{HUGE_VAL, -HUGE_VAL};
      for (auto at = first; at != stores_.end() && at->first == variable; ++at) {
        value_range const one = of(at->second);
        all = {std::min(all.low, one.low), std::max(all.high, one.high)};
        if (all.low <= useless.low && all.high >= useless.high) break;
      }
      return all;
    };
    value_range const sure = hull({}, value_range::of(type::int32));
    value_range const natural = sure.low < 0 && sure.high >= 0 ? hull({0, sure.high}, {-1, -HUGE_VAL}) : sure;
    constants_[variable] = natural.low >= 0 ? natural : sure;
    facts_.swap(known);
  }

  void find_stores() {
    stores_.clear();
    walk(ir_, body_, search::for_effects(effects::statement | effects::closes), [&](ref node) {
      if (!ir_.is<let, assign>(node)) return;
      ref const value{ir_.word_at(node, 1)};
      declaration const& declared = ir_[first_symbol(ir_, node)];
      if (present(value) && declared.type == type::int32 && declared.is(flags::mutable_)) {
        stores_.emplace_back(first_symbol(ir_, node), value);
      }
    });
    std::sort(stores_.begin(), stores_.end());
  }

  /// Looks only at the parts that are sure to run.
  void note_accesses(ref node) {
    if (!ir_.has(node, effects::panics)) return;
    if (ir_.is<and_, or_, if_>(node)) return note_accesses(ref{ir_.word_at(node, 0)});
    if (!ir_.is<operation, let, assign, get_field, set_field>(node)) return;
    ir_.for_children(node, [&](ref part) { note_accesses(part); });
    if (!is_operation(ir_, node, op::list_get) && !is_operation(ir_, node, op::list_builder_set)) return;
    ref const items = ir_[ir_.as<operation>(node).operands][0], index = ir_[ir_.as<operation>(node).operands][1];
    if (!ir_.is<get>(index) || ir_.type_of(index) != type::int32) return;
    place const below = place_of(items);
    bool const is_news = of(index).low < 0 || (present(below.variable) && !is_below_length(index, items));
    if (is_news) add({variable_of(index), {0, longest_list - 1}, below});
  }

  void order(ref lesser, ref greater, bool is_strict) {
    double const gap = is_strict ? 1 : 0;
    add({variable_of(lesser), {-HUGE_VAL, of(greater).high - gap}, is_strict ? measured_by(greater) : place{}});
    add({variable_of(greater), {of(lesser).low + gap, HUGE_VAL}});
  }

  void add(fact const& found) {
    declaration const& declared = ir_[found.variable];
    bool const is_steady =
        !declared.is(flags::mutable_) || (is_local_value(declared.role) && !closures_.is_captured(found.variable));
    if (present(found.variable) && is_steady && facts_.size() < max_facts) facts_.push_back(found);
  }

  void forget(symbol variable) {
    for (fact& known : facts_) {
      if (known.variable == variable) known = {};
    }
  }

  template <class Visit>
  void for_facts(symbol variable, Visit const& visit) const {
    if (!present(variable)) return;
    for (fact const& known : facts_) {
      if (known.variable == variable) visit(known);
    }
  }

  value_range of_variable(symbol variable, value_range found) const {
    auto const narrow = [&](value_range to) { found = {std::max(found.low, to.low), std::min(found.high, to.high)}; };
    narrow(constants_.at(variable));
    for_facts(variable, [&](fact const& known) { narrow(known.range); });
    return found.low <= found.high ? found : value_range::of(ir_[variable].type);
  }

  value_range of_modular(op id, std::span<ref const> operands, value_range all) const {
    type const integer = ir_.type_of(operands.front());
    value_range const left = unwrapped(operands.front());
    if (id == op::int32_neg) return {-left.high, -left.low};
    if (id == op::int32_not) return {-left.high - 1, -left.low - 1};
    if (id == op::int32_shl) return product(left, scale_of(operands.back(), integer));
    if (id == op::int32_ushr) return {0, std::floor((all.high - all.low) / scale_of(operands.back(), integer).low)};
    value_range const right = unwrapped(operands.back());
    if (id == op::int32_add) return sum(left, right);
    if (id == op::int32_sub) return sum(left, {-right.high, -right.low});
    if (id == op::int32_mul) return product(left, right);
    if (id == op::int32_and && (left.low >= 0 || right.low >= 0)) {
      return {0, std::min(left.low >= 0 ? left.high : HUGE_VAL, right.low >= 0 ? right.high : HUGE_VAL)};
    }
    double const bound =
        std::ldexp(1.0, std::ilogb(std::max({left.high, right.high, -left.low - 1, -right.low - 1, 1.0})) + 1);
    return {left.low >= 0 && right.low >= 0 ? 0 : -bound, bound - 1};
  }

  value_range of_other(op id, std::span<ref const> operands, type integer) const {
    value_range const all = value_range::of(integer);
    switch (as_int32(id)) {
      case op::int32_div:
      case op::int32_div_nonzero: {
        value_range const left = of(operands[0]), right = of(operands[1]);
        if (right.low <= 0) return all;
        return {std::trunc(std::min(left.low, 0.0) / right.low), std::trunc(std::max(left.high, 0.0) / right.low)};
      }
      case op::int32_rem:
      case op::int32_rem_nonzero: {
        double const most = std::max(of(operands[1]).size() - 1, 0.0);
        return {of(operands[0]).low >= 0 ? 0 : -most, most};
      }
      case op::int32_shr: {
        value_range const left = of(operands[0]);
        double const scale = scale_of(operands[1], integer).low;
        return {std::floor(std::min(left.low, 0.0) / scale), std::floor(std::max(left.high, 0.0) / scale)};
      }
      case op::int32_to_int64: return of(operands[0]);
      case op::int32_compare:
      case op::int32_signum:
      case op::float64_compare:
      case op::string_compare: return {-1, 1};
      case op::string_get: return {0, 0x10FFFF};
      case op::list_length: return {0, longest_list};
      case op::map_length:
      case op::string_count_between: return {0, all.high};
      default: return all;
    }
  }

  store const& ir_;
  closure_marks closures_;
  symbol_map<value_range> constants_;
  symbol_map<place> lengths_;  ///< The list whose length a constant holds.
  symbol_map<word> sizes_;     ///< How many items the literal has that a constant holds.
  std::vector<fact> facts_;
  ref body_ = ref::none;
  std::vector<std::pair<symbol, ref>> stores_;  ///< Each value of each mutable Int32 of the body.
  bool has_stores_ = false;
  id_marks<symbol> bounded_;
};

}  // namespace tempest
