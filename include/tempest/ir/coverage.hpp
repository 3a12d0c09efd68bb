// Whether patterns cover every value, and if not, one that they miss.
//
// The patterns are the rows of a table, which starts with one column. The values of the first column are split by their
// outermost form, and the rows that allow a form go on with its parts as new columns. The patterns alone say what the
// forms are, so no types are needed.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <tempest/ir/patterns.hpp>

namespace tempest {

struct coverage {
  std::string missing;  ///< Such as `Node(Leaf, _)`; empty if there is none.
  bool is_too_complex = false;
};

namespace detail {

class coverage_search {
 public:
  coverage_search(store const& ir, sum_cases& cases) : ir_(ir), cases_(cases) {}

  coverage operator()(std::span<ref const> patterns) {
    rows table;
    for (ref const pattern : patterns) table.push_back(push(pattern, 0));
    steps_left_ += steps_per_row * static_cast<std::int64_t>(patterns.size());
    bool const misses = finds_missing(table, 1, 0);
    return {misses && steps_left_ >= 0 ? example_.back() : "", steps_left_ < 0};
  }

 private:
  /// The problem is exponential at worst, so the search has a budget.
  static constexpr std::int64_t first_steps = 4'000'000, steps_per_row = 1000;
  static constexpr word max_depth = 2000;

  /// A row is the index of its first cell. Rows share their later cells.
  using rows = std::vector<word>;

  struct cell {
    ref pattern = ref::none;  ///< None fits anything.
    word skipped = 0;         ///< How many items of a list pattern are in earlier columns.
    word next = 0;
    bool fits_all = true;  ///< Whether this and all later cells fit anything.
  };

  /// A record's symbol; else 0 for false, null or an empty list, and 1 for their opposites.
  using form = word;

  word push(ref pattern, word next, word skipped = 0) {
    while (ir_.is<bind_pattern>(pattern)) pattern = ir_.as<bind_pattern>(pattern).pattern;
    bool const is_rest = ir_.is<list_pattern>(pattern) && present(ir_.as<list_pattern>(pattern).rest) &&
                         ir_[ir_.as<list_pattern>(pattern).items].size() == skipped;
    if (is_rest || ir_.is<any_pattern>(pattern)) pattern = ref::none;
    --steps_left_;
    cells_.push_back({pattern, skipped, next, !present(pattern) && cells_[next].fits_all});
    return count_of(cells_) - 1;
  }

  form form_of(cell head) const {
    if (ir_.is<record_pattern>(head.pattern)) return index_of(ir_.as<record_pattern>(head.pattern).record);
    if (ir_.is<boolean_literal>(head.pattern)) return index_of(ir_.as<boolean_literal>(head.pattern).value);
    if (ir_.is<list_pattern>(head.pattern))
      return head.skipped < ir_[ir_.as<list_pattern>(head.pattern).items].size() ? 1 : 0;
    return ir_.is<some_pattern>(head.pattern) ? 1 : 0;
  }

  /// How many parts a form has. `sample` is any pattern of its column.
  word arity(ref sample, form which) const {
    if (ir_.is<record_pattern>(sample)) return count_of(fields_of(ir_, symbol{which}));
    return ir_.is<boolean_literal>(sample) ? 0 : ir_.is<list_pattern>(sample) ? 2 * which : which;
  }

  /// The row with its first cell replaced by the parts of its form.
  word opened(word row, word parts) {
    cell const head = cells_[row];
    if (parts == 0) return head.next;
    if (ir_.is<some_pattern>(head.pattern)) return push(ir_.as<some_pattern>(head.pattern).pattern, head.next);
    if (ir_.is<list_pattern>(head.pattern)) {
      return push(ir_[ir_.as<list_pattern>(head.pattern).items][head.skipped],
                  push(head.pattern, head.next, head.skipped + 1));
    }
    for (row = head.next; parts-- > 0;) {
      row = push(present(head.pattern) ? ir_[ir_.as<record_pattern>(head.pattern).fields][parts] : ref::none, row);
    }
    return row;
  }

  struct first_column {
    ref sample = ref::none;
    std::map<form, rows> by_form;
    rows open;  ///< Those that start with a wildcard.
  };

  /// Numbers and strings have too many values to list, so rows that start with one are left out.
  first_column split(rows pending) {
    first_column column;
    while (!pending.empty() && --steps_left_ >= 0) {
      word const row = pending.back();
      cell const head = cells_[row];
      pending.pop_back();
      if (!present(head.pattern)) {
        column.open.push_back(row);
      } else if (ir_.is<either_pattern>(head.pattern)) {
        ir_.for_children(head.pattern, [&](ref choice) { pending.push_back(push(choice, head.next)); });
      } else if (!ir_.is<int32_literal, int64_literal, float64_literal, string_literal>(head.pattern)) {
        column.sample = head.pattern;
        column.by_form[form_of(head)].push_back(row);
      }
    }
    return column;
  }

  std::vector<form> forms_like(ref sample) {
    if (!ir_.is<record_pattern>(sample)) return {0, 1};
    symbol const record = ir_.as<record_pattern>(sample).record, sum = sum_of(ir_, record);
    if (!present(sum)) return {index_of(record)};
    std::vector<form> forms;
    for (symbol const member : cases_.of(sum)) forms.push_back(index_of(member));
    steps_left_ -= std::ssize(forms);
    return forms;
  }

  /// If so, `example_` ends with a value for each column, the first column's last.
  bool finds_missing(rows const& table, word columns, word depth) {
    if (table.empty()) {
      example_.assign(columns, "_");
      return true;
    }
    for (word const row : table) {
      if (cells_[row].fits_all) return false;
    }
    if (depth > max_depth) steps_left_ = -1;
    first_column column = split(table);
    if (steps_left_ < 0) return false;
    if (!present(column.sample))
      return finds_missing_beyond(column, columns, depth) && (example_.emplace_back("_"), true);
    std::vector<form> const forms = forms_like(column.sample);
    for (form const which : forms) {
      if (column.by_form.contains(which)) continue;
      if (!finds_missing_beyond(column, columns, depth)) return false;
      example_.insert(example_.end(), arity(column.sample, which), "_");
      return close_example(column.sample, which);
    }
    for (form const which : forms) {
      word const parts = arity(column.sample, which);
      std::size_t const mark = cells_.size();
      rows inner;
      for (word const row : column.by_form[which]) inner.push_back(opened(row, parts));
      for (word const row : column.open) inner.push_back(opened(row, parts));
      steps_left_ -= std::ssize(inner);
      if (finds_missing(inner, columns - 1 + parts, depth + 1)) return close_example(column.sample, which);
      if (steps_left_ < 0) break;
      cells_.resize(mark);
    }
    return false;
  }

  /// For a first value that only wildcards fit.
  bool finds_missing_beyond(first_column& column, word columns, word depth) {
    for (word& row : column.open) row = cells_[row].next;
    return finds_missing(column.open, columns - 1, depth + 1);
  }

  std::string take_example() {
    std::string text = std::move(example_.back());
    example_.pop_back();
    return text;
  }

  /// Joins the examples of a form's parts. Gives true.
  bool close_example(ref sample, form which) {
    std::string text;
    if (ir_.is<record_pattern>(sample)) {
      if (!ir_[symbol{which}].is(flags::tuple)) text = ir_.name_of(symbol{which});
      word const parts = arity(sample, which);
      for (word index = 0; index < parts; ++index) text += (index == 0 ? "(" : ", ") + take_example();
      if (parts != 0) text += ')';
    } else if (ir_.is<boolean_literal>(sample)) {
      text = which == 1 ? "true" : "false";
    } else if (!ir_.is<list_pattern>(sample)) {
      text = which == 1 ? "not null " + take_example() : "null";
    } else if (which == 1) {
      text = '[' + take_example();
      std::string const rest = take_example();
      text += rest == "[]" ? "]" : rest == "_" ? ", ...]" : ", " + rest.substr(1);
    } else {
      text = "[]";
    }
    example_.push_back(text.empty() ? "_" : std::move(text));
    return true;
  }

  store const& ir_;
  sum_cases& cases_;
  std::vector<cell> cells_ = std::vector<cell>(1);  ///< The first ends every row.
  std::vector<std::string> example_;
  std::int64_t steps_left_ = first_steps;
};

}  // namespace detail

/// The patterns are valid, and are for values of one type.
inline coverage coverage_of(store const& ir, sum_cases& cases, std::span<ref const> patterns) {
  return detail::coverage_search(ir, cases)(patterns);
}

}  // namespace tempest
