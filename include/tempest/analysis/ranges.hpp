// What integers can be at each point of a walk through a body. The pass `unchecked` makes that walk.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/analysis/value_range.hpp>

namespace tempest {

namespace detail {

/// Whether the statement is `counter = counter + 1`.
inline bool is_increment(store const& ir, ref step, symbol counter) {
  if (!ir.is<assign>(step)) return false;
  auto const [variable, value] = ir.as<assign>(step);
  if (variable != counter || !is_operation(ir, value, op::int32_add)) return false;
  auto const terms = ir[ir.as<operation>(value).operands];
  return is_read_of(ir, terms[0], counter) && is_int32_literal(ir, terms[1], 1);
}

}  // namespace detail

/// Follows a walk of a body in the order in which it runs. The walker says what it passes.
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
    ~scope() { forget_assumptions(); }

    void forget_assumptions() { of_.facts_.resize(count_); }

   private:
    ranges& of_;
    std::size_t count_;
  };

  /// Where the condition has just given `holds`.
  void assume(ref condition, bool holds = true) {
    if (!ir_.optimise || ir_.has(condition, effects::assigns)) return;
    if (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition)) {
      return ir_.for_children(condition, [&](ref side) { assume(side, holds); });
    }
    if (!ir_.is<operation>(condition)) return;
    auto const [id, operands] = ir_.as<operation>(condition);
    auto const sides = ir_[operands];
    if (id == op::boolean_not) return assume(sides[0], !holds);
    if (id == op::string_has_index && holds) return add({variable_of(sides[1]), {}, place_of(sides[0])});
    switch (as_int32(holds ? id : opposite_of(id))) {
      case op::int32_lt: return order(sides[0], sides[1], true);
      case op::int32_le: return order(sides[0], sides[1], false);
      case op::int32_gt: return order(sides[1], sides[0], true);
      case op::int32_ge: return order(sides[1], sides[0], false);
      default: return;
    }
  }

  /// After a node that may be of a back end's own kind, and assign a variable that it is given.
  void pass_extension(ref node) { forget(assigned_by(node)); }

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

  /// After a statement, or before what a condition guards. An index that has not panicked is within its list or bytes.
  void complete(ref node) {
    std::size_t const known = facts_.size();
    if (ir_.optimise) note_accesses(node);
    if (facts_.size() != known) enter(node);
  }

  /// Before a loop's condition.
  void enter(ref loop) {
    if (facts_.empty()) return;
    walk(ir_, loop, search::for_effects(effects::assigns), [&](ref node) { forget(assigned_by(node)); });
  }

  /// Before the body of a counting loop.
  void count(for_range loop) {
    constants_[loop.variable] = {of(loop.from).low, of(loop.limit).high - 1};
    add({loop.variable, {}, measured_by(loop.limit, !ir_.has(loop.body, effects::writes | effects::closes))});
  }

  /// After the start of a `for_`. A counter that only rises by one while it is below something never wraps.
  void count(for_ loop) {
    if (!ir_.is<let>(loop.start) || ir_[loop.steps].size() != 1) return;
    auto const [counter, from] = ir_.as<let>(loop.start);
    if (!present(from) || closures_.is_captured(counter) || ir_.has(loop.condition, effects::assigns)) return;
    if (!is_operation(ir_, loop.condition, op::int32_lt)) return;
    if (!is_read_of(ir_, ir_[ir_.as<operation>(loop.condition).operands].front(), counter)) return;
    bool only_rises = detail::is_increment(ir_, ir_[loop.steps].front(), counter);
    walk(ir_, loop.body, search::for_effects(effects::assigns),
         [&](ref node) { only_rises = only_rises && assigned_by(node) != counter; });
    if (only_rises) constants_[counter] = {of(from).low, HUGE_VAL};
  }

  /// Before the body of a loop over a sequence.
  void walk_over(for_each loop) {
    if (ir_.type_of(loop.sequence) == type::string) constants_[loop.variable] = {0, 0x10FFFF};
  }

  /// Of an Int32 or Int64.
  value_range of(ref node) const {
    type const integer = ir_.type_of(node);
    value_range const exact = unwrapped(node);
    if (exact.fits(integer)) return exact;
    bool const is_wrapped = ir_.is<operation>(node) && is_modular(ir_.as<operation>(node).id);
    return is_wrapped ? value_range::of(integer) : exact.clipped_to(value_range::of(integer));
  }

  /// Whether `index` is known to be below the length of the list or string.
  bool is_below_length(ref index, ref sequence) const {
    place const wanted = place_of(sequence, true);
    word const size = sizes_.at(variable_of(sequence));
    bool found = size != 0 && of(index).high < size;
    for_facts(variable_of(index), [&](fact const& known) { found = found || known.below == wanted; });
    return found && present(wanted.variable) && ir_.optimise;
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

  /// The variable that this very node may assign, or none.
  symbol assigned_by(ref node) const {
    if (ir_.is<assign>(node)) return ir_.as<assign>(node).variable;
    symbol given = symbol::none;
    if (any(ir_.kind_of(node).does, effects::assigns)) {
      ir_.for_children(node, [&](ref place) { given = variable_of(place); });
    }
    return given;
  }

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
    walk(ir_, body_, search::for_effects(effects::statement | effects::assigns | effects::closes), [&](ref node) {
      symbol const variable = ir_.is<let>(node) ? ir_.as<let>(node).variable : assigned_by(node);
      if (!present(variable) || ir_[variable].type != type::int32 || !ir_[variable].is(flags::mutable_)) return;
      // An extension stands for the value that it assigns, of which nothing is known.
      ref const value = ir_.is<let, assign>(node) ? field<"value", let, assign>(ir_, node) : node;
      if (present(value)) stores_.emplace_back(variable, value);
    });
    std::sort(stores_.begin(), stores_.end());
  }

  /// Looks only at the parts that are sure to run.
  void note_accesses(ref node) {
    if (!ir_.has(node, effects::panics)) return;
    if (ir_.is<and_, or_>(node)) return note_accesses(field<"left", and_, or_>(ir_, node));
    if (ir_.is<if_>(node)) return note_accesses(ir_.as<if_>(node).condition);
    if (!ir_.is<operation, let, assign, get_field, set_field>(node)) return;
    ir_.for_children(node, [&](ref part) { note_accesses(part); });
    if (!ir_.is<operation>(node)) return;
    op const id = ir_.as<operation>(node).id;
    bool const reads_bytes = id >= op::bytes_get && id <= op::bytes_get_float64;
    if (!reads_bytes && id != op::list_get && id != op::list_builder_set) return;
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
    if (!present(variable)) return;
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
    found = found.clipped_to(constants_.at(variable));
    for_facts(variable, [&](fact const& known) { found = found.clipped_to(known.range); });
    return found.low <= found.high ? found : value_range::of(ir_[variable].type);
  }

  /// What `of` would give if none of the modular operations at the node's top wrapped.
  value_range unwrapped(ref node) const {
    value_range const all = value_range::of(ir_.type_of(node));
    if (ir_.is<int32_literal>(node)) return exactly(ir_.as<int32_literal>(node).value);
    if (ir_.is<int64_literal>(node)) return exactly(static_cast<double>(ir_.as<int64_literal>(node).value.get()));
    if (ir_.is<get>(node) && ir_.optimise) return of_variable(ir_.as<get>(node).variable, all);
    if (!ir_.is<operation>(node)) return all;
    auto const [id, operands] = ir_.as<operation>(node);
    if (!is_modular(id)) return ir_.optimise ? of_other(id, ir_[operands], all) : all;
    value_range const left = unwrapped(ir_[operands].front());
    return range_of_result(id, left, ir_[operands].size() == 1 ? left : unwrapped(ir_[operands].back()));
  }

  value_range of_other(op id, std::span<ref const> operands, value_range all) const {
    if (is_integer_arithmetic(id)) return range_of_result(id, of(operands[0]), of(operands[1]));
    switch (as_int32(id)) {
      case op::int32_to_int64: return of(operands[0]);
      case op::int32_compare:
      case op::int32_signum:
      case op::float64_compare:
      case op::string_compare: return {-1, 1};
      case op::string_get: return {0, 0x10FFFF};
      case op::bytes_get: return {0, 0xFF};
      case op::bytes_get16: return {0, 0xFFFF};
      case op::bytes_length:
      case op::bytes_builder_length:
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
