// Sums as enums. A variant holds its case, a class like any other, unless that has no fields.
#pragma once

#include <tempest/backends/rust/print/comments.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

inline void translator::write_unit_case(symbol nominal) {
  begin_item(nominal);
  use("unit_case");
  put("!(");
  write_visibility(nominal);
  line(ir[nominal].type, ": ", ir[ir.definition_of(nominal).supertypes].front(), ");");
}

inline void translator::write_sum(class_plan const& plan) {
  symbol const nominal = plan.nominal;
  auto const instance = [&](symbol each) { return ir.types.nominal(each, ir[ir[nominal].type].arguments); };
  std::vector<symbol> units, others;
  begin_item(nominal);
  write_doc(out, ir[ir.definition_of(nominal).doc]);
  line("#[derive(", derives_behind_pointer(nominal), ")]");
  write_visibility(nominal);
  put("enum ", nominal);
  write_struct_generics(nominal);
  begin_block();
  for (symbol const each : plan.cases) {
    write_doc(out, ir[ir.definition_of(each).doc]);
    if (is_unit_case(ir, each)) {
      line(case_spelling(ir, each), ',');
      units.push_back(each);
    } else {
      line(case_spelling(ir, each), '(', instance(each), "),");
      others.push_back(each);
    }
  }
  end_block_and_line();

  begin_item(nominal);
  use("sum");
  put("!(", ir[nominal].type);
  for (std::vector<symbol> const* const group : {&units, &others}) {
    separated(", [", group->size(), "]",
              [&](std::size_t index) { put(case_spelling(ir, (*group)[index]), ": ", instance((*group)[index])); });
  }
  line(");");
  if (!is_exposed(nominal)) return;
  auto const spell_all = [&](std::vector<symbol> const& group) {
    std::vector<std::string> spelled;
    spelled.reserve(group.size());
    for (symbol const each : group) spelled.emplace_back(case_spelling(ir, each));
    return spelled;
  };
  write_enum_debug(nominal, ir.spelling(nominal), spell_all(units), spell_all(others));
}

/// From a value of a case's type.
inline void translator::write_variant(ref value, type sum) {
  symbol const made = ir[ir.type_of(value)].declared;
  put(ir[sum].declared);
  if (is_unit_case(ir, made)) {
    write_types("::<", ir.types.arguments(sum), ">");
    return put("::", case_spelling(ir, made));
  }
  put("::", case_spelling(ir, made));
  fill("$($t0$)", value);
}

/// `binding` is the `let` that the pattern stands for, if there is one.
inline void translator::write_variant_pattern(symbol matched, let binding) {
  put(sum_of(ir, matched), "::", case_spelling(ir, matched));
  if (!present(binding.variable)) return put(is_unit_case(ir, matched) ? "" : "(_)");
  put('(', binding.variable, ')');
  locals_[binding.variable] = {narrowed_holding(binding)};
}

inline void translator::write_variant_arm(type matched, ref body, sink to) {
  bool const binds = declares_with(ir, first_statement_of(ir, body), bound_by_arm);
  write_variant_pattern(ir[matched].declared, binds ? ir.as<let>(first_statement_of(ir, body)) : let{});
  if (!binds) return write_arm(body, to);
  auto const rest = ir[ir.as<block>(body).statements].subspan(1);
  ref const value = ir.as<block>(body).value;
  if (rest.empty() && present(value)) return write_arm(value, to);
  if (rest.size() == 1 && !present(value) && !ir.is<let>(rest.front())) return write_arm(rest.front(), to);
  begin_block(" =>");
  write_steps(rest, value, to);
  end_block_and_line();
}

/// A chain of `if`s whose conditions are each an `arm_test`.
inline void translator::write_cases(if_ choice, sink to) {
  arm_test test = ir.as<arm_test>(choice.condition);
  put("match ");
  write_borrowed(test.value);
  begin_block();
  write_variant_arm(test.matched, choice.then, to);
  while (test.has_next == truth::yes) {
    choice = ir.as<if_>(choice.otherwise);
    test = ir.as<arm_test>(choice.condition);
    write_variant_arm(test.matched, choice.then, to);
  }
  if (test.rest == ir.type_of(test.value)) {
    put('_');
    write_arm(choice.otherwise, to);
  } else if (test.rest != type::never) {
    write_variant_arm(test.rest, choice.otherwise, to);
  }
  end_block();
}

}  // namespace tempest::rust
