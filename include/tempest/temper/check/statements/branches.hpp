// Checks `if` and `when`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_set>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/nesting_depth.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/casts.hpp>
#include <tempest/temper/check/expressions/comparisons.hpp>
#include <tempest/temper/check/expressions/operators.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/constants.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_branches {
  flow& flow_;
  nesting_depth& depth_;
  reporter& reporter_;
  subtyping& subtyping_;
  annotations& annotations_;
  blocks& blocks_;
  constants& constants_;
  conversions& conversions_;
  bubbles& bubbles_;
  narrowing& narrowing_;
  comparisons& comparisons_;
  casts& casts_;
  operators& operators_;
  dispatcher& dispatcher_;
};

class branches : checker_part, needs_of_branches {
 public:
  branches(program_tables& tables, needs_of_branches const& needs) : checker_part(tables), needs_of_branches(needs) {}

  ref check_if(phrase const& whole, type want) {
    auto const parts = at(whole.list(0));
    chain arms{flow_.mark()};
    // The blocks count as this level of nesting, not the next.
    auto const same_level = depth_.add(-1);
    bool is_dead = bubbles_.in_dead_code();
    for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
      auto const dead = bubbles_.set_dead_code(is_dead);
      outcome const test = check_nested_condition(parts[index]);
      is_dead = is_dead || is_boolean(ir, constants_.fold(test.value), true);
      add_branch(arms, test, parts[index + 1], want);
    }
    auto const dead = bubbles_.set_dead_code(is_dead);
    ref const otherwise = parts.size() % 2 != 0 ? check_branch(arms.ends_at, arms.mark, parts.back(), want) : ref::none;
    return finish_chain(arms, otherwise, want);
  }

  ref check_when(phrase const& whole, type want) {
    ref subject = dispatcher_.check_operand(whole.child(0));
    auto const written = at(whole.list(1));
    if (ref const made = check_as_switch(subject, written, want); present(made)) return made;
    sequence code;
    if (!present(narrowing_.narrowable_variable_of(subject))) {
      subject = blocks_.hold(code, subject, "subject");
      if (ir.is<get>(subject) && ir[ir.as<get>(subject).variable].is(flags::synthetic))
        facts(ir.as<get>(subject).variable).fixed = true;
    }
    chain arms{flow_.mark()};
    ref otherwise = ref::none;
    bool has_true = false, has_false = false;
    for (id const each : written) {
      auto const cases = at(at(each).list(0));
      if (cases.empty()) {
        otherwise = check_branch(arms.ends_at, arms.mark, at(each).child(1), want);
        break;
      }
      outcome test{ref::none};
      refs alternatives;
      for (id const one : cases) {
        if (present(test.tested)) arms.tested.push_back(test.target);
        findings failed_before = std::move(test.no);
        test = check_case(subject, one);
        test.no.insert(test.no.end(), failed_before.begin(), failed_before.end());
        alternatives.push_back(test.value);
        meaning const means = ir.type_of(subject) == type::boolean ? annotations_.denotation_of(one) : meaning();
        has_true = has_true || means == builtin::true_;
        has_false = has_false || means == builtin::false_;
      }
      if (cases.size() > 1) test.yes.clear();
      test.value = join_alternatives(std::move(alternatives));
      add_branch(arms, test, at(each).child(1), want);
    }
    arms.is_total = has_true && has_false;
    return blocks_.finish(code, finish_chain(arms, otherwise, want));
  }

 private:
  /// Tests and their branches, tried in order.
  struct chain {
    word mark;  ///< Of the flow, before the first test.
    refs tests = {}, bodies = {};
    junction ends_at = {};
    symbol subject = symbol::none;  ///< The variable whose type every test so far has been of.
    type subject_type = type::none;
    type_list tested = {};
    bool is_total = false;  ///< Whether the tests are known to leave nothing out.
  };

  outcome check_nested_condition(id source) {
    auto const deeper = depth_.add(1);
    return operators_.check_condition(source);
  }

  /// Checks one branch of a choice that began at `mark`. If it completes, its path goes on to `ends_at`.
  ref check_branch(junction& ends_at, word mark, id body, type want) {
    ref const value = present(body) ? dispatcher_.check(body, want) : reporter_.fail_quietly();
    if (!ends(value)) flow_.arrive(ends_at, mark);
    return value;
  }

  /// Checks a branch knowing that its test passed, and leaves the test's failure known for the next.
  void add_branch(chain& arms, outcome const& test, id body, type want) {
    if (present(test.tested) && (!present(arms.subject) || arms.subject == test.tested)) {
      if (!present(arms.subject)) {
        arms.subject = test.tested;
        arms.subject_type = flow_.type_of(test.tested);
      }
      arms.tested.push_back(test.target);
    }
    auto const dead =
        bubbles_.set_dead_code(is_boolean(ir, constants_.fold(test.value), false) || bubbles_.in_dead_code());
    word const mark = flow_.mark();
    flow_.learn(test.yes);
    arms.tests.push_back(test.value);
    arms.bodies.push_back(check_branch(arms.ends_at, arms.mark, body, want));
    flow_.forget(mark);
    flow_.learn(test.no);
  }

  ref finish_chain(chain& arms, ref otherwise, type want) {
    if (!present(otherwise)) {
      type const subject = ir.types.non_null(arms.subject_type);
      bool const is_sealed = ir[ir[subject].declared].is(flags::sealed) || subject == type::string_index_option ||
                             kind_of(subject) == type_kind::generator_result || is_error_type(ir, subject);
      if (arms.is_total || (is_sealed && casts_.covers(arms.subject_type, arms.tested))) {
        otherwise = make(panic{named("no case matched")}, type::never);
      } else {
        flow_.arrive(arms.ends_at, arms.mark);
      }
    }
    flow_.forget(arms.mark);
    flow_.learn(arms.ends_at.common);
    arms.bodies.push_back(present(otherwise) ? otherwise : make.statements({}));
    type const result = conversions_.unify(arms.bodies, want);
    if (arms.tests.size() > longest_chain) return flatten_chain(arms, result);
    ref rest = present(otherwise) || arms.tests.empty() ? arms.bodies.back() : ref::none;
    for (word index = count_of(arms.tests); index-- > 0;) {
      ref const test = arms.tests[index], body = arms.bodies[index];
      if (ends(test)) {
        rest = blocks_.as_statement(test);
      } else {
        rest = result == type::void_ || result == type::never ? make.branch(test, body, rest)
                                                              : make(if_{test, body, rest}, result);
      }
    }
    return rest;
  }

  /// Writes a chain that is too long to nest as one `if` after another, each leaving a labelled block.
  ref flatten_chain(chain const& arms, type result) {
    bool const has_value = result != type::void_ && result != type::never;
    symbol const done = make.label("cases"),
                 chosen = has_value ? make.fresh("result", subtyping_.settle(result), flags::mutable_) : symbol::none;
    sequence cases, code;
    bool leaves = false;
    for (word index = 0; index < arms.bodies.size(); ++index) {
      ref const body =
          has_value ? blocks_.cut_short(make.write(chosen, conversions_.convert(arms.bodies[index], ir[chosen].type)))
                    : arms.bodies[index];
      if (index == arms.tests.size() || ends(arms.tests[index])) {
        blocks_.append(cases, index == arms.tests.size() ? body : arms.tests[index]);
      } else {
        leaves = leaves || !ends(body);
        blocks_.append(
            cases, make.branch(arms.tests[index], blocks_.as_statement(blocks_.run_before(body, make.leave(done)))));
      }
    }
    if (has_value) blocks_.append(code, make.bind(chosen));
    blocks_.append(code, leaves ? make(labelled{done, blocks_.finish(cases)}, type::void_) : blocks_.finish(cases));
    return blocks_.finish(code, has_value ? make.read(chosen) : ref::none);
  }

  outcome check_case(ref subject, id written) {
    phrase const& whole = at(written);
    temporarily const place(make.at, whole.where.begin);
    if (whole.kind == form::is && !present(whole.child(0)))
      return casts_.test_type(subject, whole.child(1), whole.where);
    return comparisons_.test_equality(subject, dispatcher_.check_operand(written), whole.where);
  }

  /// Whether any of the tests passes. Runs of them are joined in turn, so that the tree stays shallow.
  ref join_alternatives(refs alternatives) {
    while (alternatives.size() > 1) {
      refs runs;
      for (word index = 0; index < alternatives.size(); ++index) {
        if (index % longest_chain == 0) {
          runs.push_back(alternatives[index]);
        } else {
          runs.back() = make(or_{runs.back(), alternatives[index]}, type::boolean);
        }
      }
      alternatives = std::move(runs);
    }
    return alternatives[0];
  }

  /// Gives a `switch_` if every case is a literal of the subject's type, which is an integer or String; else none.
  ref check_as_switch(ref subject, std::span<id const> written, type want) {
    type const of = ir.type_of(subject);
    auto const is_literal = [&](id one) {
      phrase const& whole = at(one);
      if (whole.kind != form::string)
        return (whole.kind == form::int32 && of == type::int32) || (whole.kind == form::int64 && of == type::int64);
      if (present(whole.child(1)))
        return of == type::int32 && annotations_.denotation_of(whole.child(1)) == builtin::char_;
      return of == type::string &&
             std::ranges::all_of(at(whole.list(0)), [this](id part) { return at(part).kind == form::text; });
    };
    if (written.empty() || !present(at(written[0]).list(0)) ||
        !std::ranges::all_of(written, [&](id each) { return std::ranges::all_of(at(at(each).list(0)), is_literal); })) {
      return ref::none;
    }
    word const mark = flow_.mark();
    junction ends_at;
    std::unordered_set<std::int64_t> seen;
    small_vector<list> values;
    refs bodies;
    bool const has_else = !present(at(written.back()).list(0));
    for (id const each : written) {
      refs fresh;
      for (id const one : at(at(each).list(0))) {
        ref const value = dispatcher_.check(one, of);
        if (!ends(value) && seen.insert(key_of_case(value)).second) fresh.push_back(value);
      }
      ref const body = check_branch(ends_at, mark, at(each).child(1), want);
      flow_.forget(mark);
      if (!fresh.empty()) values.push_back(ir.sequence(fresh));
      if (!fresh.empty() || !present(at(each).list(0))) bodies.push_back(body);
    }
    if (!has_else) {
      flow_.arrive(ends_at, mark);
      bodies.push_back(make.statements({}));
    }
    flow_.learn(ends_at.common);
    type const result = conversions_.unify(bodies, want);
    refs cases;
    for (word index = 0; index < values.size(); ++index)
      cases.push_back(make(case_{values[index], bodies[index]}, result));
    return make(switch_{subject, ir.sequence(cases), has_else ? bodies.back() : ref::none}, result);
  }

  /// A number that is the same for equal literals of one type.
  std::int64_t key_of_case(ref literal) const {
    if (ir.is<int32_literal>(literal)) return ir.as<int32_literal>(literal).value;
    if (ir.is<int64_literal>(literal)) return ir.as<int64_literal>(literal).value.get();
    return index_of(ir.as<string_literal>(literal).value);
  }
};

}  // namespace tempest::temper::detail
