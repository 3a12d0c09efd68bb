// Chains of `&&` and `||`, in which two limits on one number become a range.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// A comparison of an integer local with a constant.
struct translator::limit {
  symbol variable;
  ref constant;
  bool is_upper, is_inclusive;
};

inline std::optional<translator::limit> translator::limit_of(ref test, bool is_negated) const {
  if (!ir.is<operation>(test)) return {};
  auto const [id, operands] = ir.as<operation>(test);
  word const order =
      index_of(id) - index_of(id < op::int64_add ? op::int32_lt : op::int64_lt);  // Of lt, le, gt and ge.
  if (order > 3) return {};
  for (std::size_t side = 0; side < 2; ++side) {
    ref const subject = ir[operands][side], constant = ir[operands][1 - side];
    bool const is_fixed =
        is_constant(ir, constant) || (is_read(ir, constant) && is_inlined(variable_read_by(ir, constant)));
    if (!is_fixed || !present(local_used_by(ir, subject)) || !is_read(ir, subject)) continue;
    return limit{variable_read_by(ir, subject), constant, ((order < 2) == (side == 0)) != is_negated,
                 (order % 2 == 1) != is_negated};
  }
  return {};
}

/// Whether the two tests together say that a local is within a range, or with `is_negated` that it is not.
inline bool translator::range_test(ref first, ref second, bool is_negated, bool writes) {
  auto low = limit_of(first, is_negated), high = limit_of(second, is_negated);
  if (!low || !high || low->variable != high->variable || low->is_upper == high->is_upper) return false;
  if (low->is_upper) std::swap(low, high);
  if (!low->is_inclusive) return false;
  if (writes)
    put(is_negated ? "!(" : "(", low->constant, high->is_inclusive ? "..=" : "..", high->constant, ").contains(&",
        low->variable, ')');
  return true;
}

inline void translator::junction(ref node, prec needed) {
  bool const is_or = ir.is<or_>(node);
  std::vector<ref> tests, pending{node};
  while (!pending.empty()) {
    ref const next = pending.back();
    pending.pop_back();
    if (ir.kind_id(next) != ir.kind_id(node)) {
      tests.push_back(next);
    } else {
      pending.insert(pending.end(), {ref{ir.words_of(next)[1]}, ref{ir.words_of(next)[0]}});
    }
  }
  bool const is_one_range = tests.size() == 2 && range_test(tests[0], tests[1], is_or, false);
  auto const guard = bracket(is_one_range ? prec::unary : is_or ? prec::or_ : prec::and_, needed);
  put(mark::open_chain);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (index != 0) put(mark::gap, is_or ? "|| " : "&& ");
    bool const is_range = index + 1 < tests.size() && range_test(tests[index], tests[index + 1], is_or, true);
    is_range ? static_cast<void>(++index) : expression(tests[index], prec::word_not);
  }
  put(mark::close);
}

}  // namespace tempest::rust
