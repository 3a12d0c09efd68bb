// Sums as enums. A variant holds its case, a class like any other, unless that has no fields.
#pragma once

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/control.hpp>

namespace tempest::rust {

/// Some variant must use the enum's type parameters, so a generic sum whose cases all lack fields has no unit variant.
inline bool translator::is_unit_case(symbol id) {
  auto const has_fields = [&](symbol each) { return present(own_member(ir, each, role::field)); };
  if (!present(sum_of(ir, id)) || has_fields(id)) return false;
  return !present(ir.definition_of(id).type_parameters) || std::ranges::any_of(cases_.of(sum_of(ir, id)), has_fields);
}

inline void translator::write_unit_case(symbol nominal) {
  begin_item(nominal);
  use("unit_case"), put("!("), write_visibility(nominal);
  line(ir[nominal].type, ": ", ir[ir.definition_of(nominal).supertypes].front(), ");");
}

inline void translator::write_sum(symbol nominal) {
  auto const instance = [&](symbol each) { return ir.types.nominal(each, ir[ir[nominal].type].arguments); };
  std::vector<symbol> units, others;
  begin_item(nominal);
  write_doc(out, ir[ir.definition_of(nominal).doc]);
  line("#[derive(Clone)]");
  write_visibility(nominal), put("enum ", nominal), write_struct_generics(nominal), put(" {");
  out.open_block();
  for (symbol const each : cases_.of(nominal)) {
    write_doc(out, ir[ir.definition_of(each).doc]);
    is_unit_case(each) ? line(case_spelling(ir, each), ',') : line(case_spelling(ir, each), '(', instance(each), "),");
    (is_unit_case(each) ? units : others).push_back(each);
  }
  end_block(), line();

  begin_item(nominal);
  use("sum"), put("!(", ir[nominal].type);
  for (std::vector<symbol> const* const group : {&units, &others}) {
    separated(", [", group->size(), "]",
              [&](std::size_t index) { put(case_spelling(ir, (*group)[index]), ": ", instance((*group)[index])); });
  }
  line(");");
}

/// From a value of a case's type.
inline void translator::variant(ref value, type sum) {
  symbol const made = ir[ir.type_of(value)].declared;
  put(ir[sum].declared);
  if (is_unit_case(made)) return write_types("::<", ir.types.arguments(sum), ">"), put("::", case_spelling(ir, made));
  put("::", case_spelling(ir, made)), fill("$($t0$)", value);
}

/// `binding` is the `let` that the pattern stands for, if there is one.
inline void translator::variant_pattern(symbol matched, let binding) {
  put(sum_of(ir, matched), "::", case_spelling(ir, matched));
  if (!present(binding.variable)) return put(is_unit_case(matched) ? "" : "(_)");
  put('(', binding.variable, ')');
  locals_[binding.variable] = {narrowed_holding(binding)};
}

/// Whether a pattern can test a sum for this case, and stand for `statement`.
inline bool translator::binds_variant(narrowing_test test, ref statement) {
  return binds_narrowed(ir, statement, test) && !ir[first_symbol(ir, statement)].is(flags::mutable_) &&
         !is_unit_case(ir[test.narrowed].declared);
}

inline void translator::variant_arm(narrowing_test test, ref body, sink to) {
  auto const steps = ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>{};
  bool const binds = !steps.empty() && binds_variant(test, steps.front());
  variant_pattern(ir[test.narrowed].declared, binds ? ir.as<let>(steps.front()) : let{});
  arm(binds ? factory(ir).rebuild(body, block{ir.sequence(steps.subspan(1)), ir.as<block>(body).value}) : body, to);
}

/// Writes a chain of tests of one sum as a `match`, unless it is no such chain or an `if let` says as much.
inline bool translator::match_cases(ref node, sink to) {
  auto const first = case_test_of(ir, ir.as<if_>(node).condition);
  if (!first) return false;
  type const sum = ir[first->variable].type;
  std::vector<symbol> left(cases_.of(ir[sum].declared).begin(), cases_.of(ir[sum].declared).end());
  std::vector<std::pair<narrowing_test, ref>> arms;
  while (!left.empty() && ir.is<if_>(sole_part(ir, node))) {
    auto const [condition, then, otherwise] = ir.as<if_>(sole_part(ir, node));
    auto const test = case_test_of(ir, condition);
    if (!test || test->variable != first->variable || std::erase(left, ir[test->narrowed].declared) == 0) break;
    arms.emplace_back(*test, then);
    node = otherwise;
  }
  if (left.size() == 1 && present(node)) {
    arms.push_back({{first->variable, ir.types.nominal(left.front(), ir[sum].arguments), true}, node});
    left.clear();
  }
  if (arms.size() < 2) return false;
  put("match "), borrowed(factory(ir).read(first->variable)), put(" {");
  out.open_block();
  for (auto const& [test, body] : arms) variant_arm(test, body, to);
  if (!left.empty()) put('_'), arm(node, to);
  end_block();
  return true;
}

}  // namespace tempest::rust
