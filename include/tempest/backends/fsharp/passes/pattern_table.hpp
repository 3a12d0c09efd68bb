// For `patterns`: the arms of a match as trees of forms, and whether an arm can take a value that others leave.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/backends/fsharp/tables/data.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/patterns.hpp>
#include <tempest/ir/sameness.hpp>

namespace tempest::fsharp {

/// What a value must be, at its outermost.
struct value_form {
  enum class sort : std::uint8_t { any, record, null, some, literal };
  sort is = sort::any;
  symbol record = symbol::none;
  ref literal = ref::none;
};

class pattern_table {
 public:
  struct part {
    type of = type::none;
    value_form shape{};
    std::vector<word> within{};
    symbol bound = symbol::none;
  };
  /// A part for each column. Part 0, and a missing column, fit anything.
  using row = std::vector<word>;

  pattern_table(store& ir, sum_cases& cases) : ir_(ir), cases_(cases) {}

  part& operator[](word index) { return parts_[index]; }

  word add(type of) {
    parts_.push_back({of});
    return count_of(parts_) - 1;
  }

  /// Gives the part that form, unless it has another. Returns whether it now has it.
  bool require(word index, value_form wanted) {
    if (parts_[index].shape.is != value_form::sort::any) return is_same(parts_[index].shape, wanted);
    type const of = parts_[index].of;
    std::vector<word> within;
    if (wanted.is == value_form::sort::some) within.push_back(add(ir_.types.argument(of)));
    if (wanted.is == value_form::sort::record) {
      type const instance = record_instance(ir_, wanted.record, of);
      for (symbol const field : fields_of(ir_, wanted.record))
        within.push_back(add(instantiate(ir_, ir_[field].type, instance)));
    }
    parts_[index].shape = wanted;
    parts_[index].within = std::move(within);
    return true;
  }

  /// All that a value of the type can have; none if they are countless.
  std::vector<value_form> forms_of(type of) {
    if (ir_.types.is_nullable(of)) return {{value_form::sort::null}, {value_form::sort::some}};
    data_form const kind = form_of(ir_, of);
    if (kind == data_form::record || kind == data_form::tuple) return {{value_form::sort::record, ir_[of].declared}};
    std::vector<value_form> found;
    if (kind != data_form::union_) return found;
    for (symbol const each : cases_.of(ir_[of].declared)) found.push_back({value_form::sort::record, each});
    return found;
  }

  /// Whether some values fit `wanted` and none of `earlier`. It is exponential at worst, so it has a budget.
  bool is_useful(std::vector<row> const& earlier, row const& wanted) {
    steps_left_ -= static_cast<std::int64_t>(earlier.size()) + 1;
    if (earlier.empty() || is_exhausted()) return true;
    auto const is_empty = [](row const& each) { return each.empty(); };
    if (wanted.empty() && std::ranges::any_of(earlier, is_empty)) return false;
    if (head(wanted).shape.is != value_form::sort::any) return is_useful_as(head(wanted), earlier, wanted);
    std::vector<part const*> seen;
    for (row const& each : earlier) {
      auto const is_known = [&](part const* other) { return is_same(other->shape, head(each).shape); };
      if (head(each).shape.is != value_form::sort::any && std::ranges::none_of(seen, is_known))
        seen.push_back(&head(each));
    }
    if (seen.empty() || seen.size() != forms_of(seen.front()->of).size())
      return is_useful_as(parts_[0], earlier, wanted);
    return std::ranges::any_of(seen, [&](part const* sample) { return is_useful_as(*sample, earlier, wanted); });
  }

  bool is_exhausted() const { return steps_left_ < 0; }

 private:
  part const& head(row const& of) const { return parts_[of.empty() ? 0 : of.front()]; }

  bool is_same(value_form first, value_form second) const {
    return first.is == second.is && first.record == second.record &&
           (!present(first.literal) || has_same_fields(ir_, first.literal, second.literal));
  }

  /// Among the values whose first column has the sample's form, or if it has none, a form that no row has.
  bool is_useful_as(part const& sample, std::vector<row> const& earlier, row const& wanted) {
    auto const opened = [&](row const& whole) {
      row inner = head(whole).within;
      inner.resize(sample.within.size());
      if (!whole.empty()) inner.insert(inner.end(), whole.begin() + 1, whole.end());
      return inner;
    };
    std::vector<row> fitting;
    for (row const& each : earlier) {
      if (head(each).shape.is == value_form::sort::any || is_same(head(each).shape, sample.shape))
        fitting.push_back(opened(each));
    }
    return is_useful(fitting, opened(wanted));
  }

  store& ir_;
  sum_cases& cases_;
  std::vector<part> parts_ = std::vector<part>(1);
  std::int64_t steps_left_ = 200'000;
};

}  // namespace tempest::fsharp
