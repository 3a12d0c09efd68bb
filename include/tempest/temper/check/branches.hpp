// Checks `if`, `when` and `orelse`.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Tests and their branches, tried in order.
struct checker::chain {
  word mark;
  refs tests = {}, bodies = {};
  junction ends_at = {};
  symbol subject = symbol::none;  ///< The variable whose type every test so far has been of.
  type subject_type = type::none;
  type_list tested = {};
  bool is_total = false;  ///< The tests are known to leave nothing out.
};

inline ref checker::branch(junction& ends_at, word mark, id body, type want) {
  ref const value = present(body) ? expression(body, want) : failed();
  if (!ends(value)) flow_.arrive(ends_at, mark);
  return value;
}

/// Leaves the test's failure known, for the next.
inline void checker::add_branch(chain& arms, outcome const& test, id body, type want) {
  if (present(test.tested) && (!present(arms.subject) || arms.subject == test.tested)) {
    if (!present(arms.subject)) arms.subject = test.tested, arms.subject_type = flow_.type_of(test.tested);
    arms.tested.push_back(test.target);
  }
  ref const known = folded(test.value);
  temporarily const dead(in_dead_code_, in_dead_code_ || (ir.is<boolean_literal>(known) &&
                                                          ir.as<boolean_literal>(known).value == truth::no));
  word const mark = flow_.mark();
  flow_.learn(test.yes);
  arms.tests.push_back(test.value);
  arms.bodies.push_back(branch(arms.ends_at, arms.mark, body, want));
  flow_.forget(mark);
  flow_.learn(test.no);
}

/// Converts the branches to one type, or to statements.
inline type checker::unify(std::span<ref> branches, type want) {
  auto const is_void = [this](ref each) { return ir.type_of(each) == type::void_; };
  bool const all_end = std::ranges::all_of(branches, [this](ref each) { return ends(each); });
  if (all_end || want == type::void_ || std::ranges::any_of(branches, is_void)) {
    for (ref& each : branches) each = as_statement(each);
    return all_end ? type::never : type::void_;
  }
  type result = want;
  if (!present(want) || !std::ranges::all_of(branches, [&](ref each) { return fits(ir.type_of(each), want); })) {
    result = type::never;
    for (ref const each : branches) result = join(result, ir.type_of(each));
  }
  for (ref& each : branches) each = convert(each, result);
  return result;
}

inline ref checker::finish_chain(chain& arms, ref otherwise, type want) {
  if (!present(otherwise)) {
    type const subject = ir.types.non_null(arms.subject_type);
    bool const is_sealed = ir[ir[subject].declared].is(flags::sealed) || subject == type::string_index_option ||
                           kind_of(subject) == type_kind::generator_result;
    if (arms.is_total || (is_sealed && covers(arms.subject_type, arms.tested))) {
      otherwise = make(panic{named("no case matched")}, type::never);
    } else {
      flow_.arrive(arms.ends_at, arms.mark);
    }
  }
  flow_.forget(arms.mark);
  flow_.learn(arms.ends_at.common);
  arms.bodies.push_back(present(otherwise) ? otherwise : make.statements({}));
  type const result = unify(arms.bodies, want);
  if (arms.tests.size() > longest_chain) return flat_chain(arms, result);
  ref rest = present(otherwise) || arms.tests.empty() ? arms.bodies.back() : ref::none;
  for (word index = arms.tests.size(); index-- > 0;) {
    ref const test = arms.tests[index], body = arms.bodies[index];
    if (ends(test)) {
      rest = as_statement(test);
    } else {
      rest = result == type::void_ || result == type::never ? make.branch(test, body, rest)
                                                            : make(if_{test, body, rest}, result);
    }
  }
  return rest;
}

/// A chain too long to nest: one `if` after another, each leaving a labelled block.
inline ref checker::flat_chain(chain const& arms, type result) {
  bool const has_value = result != type::void_ && result != type::never;
  symbol const done = make.label("cases"),
               chosen = has_value ? make.fresh("result", settled(result), flags::mutable_) : symbol::none;
  sequence cases, code;
  bool leaves = false;
  for (word index = 0; index < arms.bodies.size(); ++index) {
    ref const body =
        has_value ? strict(make.write(chosen, convert(arms.bodies[index], ir[chosen].type))) : arms.bodies[index];
    if (index == arms.tests.size() || ends(arms.tests[index])) {
      append(cases, index == arms.tests.size() ? body : arms.tests[index]);
    } else {
      leaves = leaves || !ends(body);
      append(cases, make.branch(arms.tests[index], as_statement(after(body, make.leave(done)))));
    }
  }
  if (has_value) append(code, make.bind(chosen));
  append(code, leaves ? make(labelled{done, finish(cases)}, type::void_) : finish(cases));
  return finish(code, has_value ? make.read(chosen) : ref::none);
}

inline ref checker::if_expression(phrase const& whole, type want) {
  auto const parts = at(whole.list(0));
  chain arms{flow_.mark()};
  temporarily const dead(in_dead_code_, in_dead_code_);
  // The blocks count as this level of nesting, not the next.
  temporarily const same_level(depth_, depth_ - 1);
  for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
    ++depth_;
    outcome test = condition(parts[index]);
    --depth_;
    ref const known = folded(test.value);
    add_branch(arms, test, parts[index + 1], want);
    in_dead_code_ =
        in_dead_code_ || (ir.is<boolean_literal>(known) && ir.as<boolean_literal>(known).value == truth::yes);
  }
  return finish_chain(arms, parts.size() % 2 != 0 ? branch(arms.ends_at, arms.mark, parts.back(), want) : ref::none,
                      want);
}

inline outcome checker::case_test(ref subject, id written) {
  phrase const& whole = at(written);
  temporarily const place(make.at, whole.where.begin);
  if (whole.kind == form::is && !present(whole.child(0))) return type_test(subject, whole.child(1), whole.where);
  return equality(subject, operand(written), whole.where);
}

inline ref checker::when_expression(phrase const& whole, type want) {
  ref subject = operand(whole.child(0));
  auto const written = at(whole.list(1));
  if (ref const made = switch_expression(subject, written, want); present(made)) return made;
  sequence code;
  if (!present(narrowable(subject))) {
    subject = hold(code, subject, "subject");
    if (ir.is<get>(subject) && ir[ir.as<get>(subject).variable].is(flags::synthetic))
      facts(ir.as<get>(subject).variable).fixed = true;
  }
  chain arms{flow_.mark()};
  ref otherwise = ref::none;
  word truths_seen = 0;
  for (id const each : written) {
    auto const cases = at(at(each).list(0));
    if (cases.empty()) {
      otherwise = branch(arms.ends_at, arms.mark, at(each).child(1), want);
      break;
    }
    outcome test{ref::none};
    refs alternatives;
    for (id const one : cases) {
      if (present(test.tested)) arms.tested.push_back(test.target);
      findings failed_before = std::move(test.no);
      test = case_test(subject, one);
      test.no.insert(test.no.end(), failed_before.begin(), failed_before.end());
      alternatives.push_back(test.value);
      meaning const means = ir.type_of(subject) == type::boolean ? denotation(one) : meaning();
      truths_seen |= means == builtin::true_ ? 1U : means == builtin::false_ ? 2U : 0U;
    }
    if (cases.size() > 1) test.yes.clear();
    // Runs of alternatives are joined in turn, so that the tree stays shallow however many there are.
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
    test.value = alternatives[0];
    add_branch(arms, test, at(each).child(1), want);
  }
  arms.is_total = truths_seen == 3;
  return finish(code, finish_chain(arms, otherwise, want));
}

/// Absent unless every case is a literal of the subject's type, which is an integer or String.
inline ref checker::switch_expression(ref subject, std::span<id const> written, type want) {
  type const of = ir.type_of(subject);
  auto const is_literal = [&](id one) {
    phrase const& whole = at(one);
    if (whole.kind != form::string)
      return (whole.kind == form::int32 && of == type::int32) || (whole.kind == form::int64 && of == type::int64);
    if (present(whole.child(1))) return of == type::int32 && denotation(whole.child(1)) == builtin::char_;
    return of == type::string &&
           std::ranges::all_of(at(whole.list(0)), [this](id part) { return at(part).kind == form::text; });
  };
  if (written.empty() || !present(at(written[0]).list(0)) ||
      !std::ranges::all_of(written, [&](id each) { return std::ranges::all_of(at(at(each).list(0)), is_literal); })) {
    return ref::none;
  }
  word const mark = flow_.mark();
  junction ends_at;
  std::unordered_set<std::uint64_t> seen;
  small_list<list> values;
  refs bodies;
  bool const has_else = !present(at(written.back()).list(0));
  for (id const each : written) {
    refs fresh;
    for (id const one : at(at(each).list(0))) {
      ref const value = expression(one, of);
      node_words const bits = ir.words_of(value);
      if (!ends(value) && seen.insert(std::uint64_t{bits[1]} << 32U | bits[0]).second) fresh.push_back(value);
    }
    ref const body = branch(ends_at, mark, at(each).child(1), want);
    flow_.forget(mark);
    if (!fresh.empty()) values.push_back(ir.sequence(fresh));
    if (!fresh.empty() || !present(at(each).list(0))) bodies.push_back(body);
  }
  if (!has_else) flow_.arrive(ends_at, mark), bodies.push_back(make.statements({}));
  flow_.learn(ends_at.common);
  type const result = unify(bodies, want);
  refs cases;
  for (word index = 0; index < values.size(); ++index)
    cases.push_back(make(case_{values[index], bodies[index]}, result));
  return make(switch_{subject, ir.sequence(cases), has_else ? bodies.back() : ref::none}, result);
}

inline ref checker::recovery(phrase const& whole, type want) {
  word const mark = flow_.mark();
  junction ends_at, unreached;
  std::array<ref, 2> sides{};
  {
    temporarily const handled(frame_.may_bubble, true);
    sides[0] = branch(ends_at, mark, whole.child(0), want);
  }
  flow_.forget(mark);
  bool const bubbles = ir.has(sides[0], effects::bubbles);
  type const first = ir.type_of(sides[0]);
  sides[1] = branch(bubbles ? ends_at : unreached, mark, whole.child(1),
                    present(want) || ends(sides[0]) || is_loose(first) ? want : first);
  flow_.forget(mark);
  flow_.learn(ends_at.common);
  type const result = unify(sides, want);
  return bubbles ? make(or_else{sides[0], sides[1]}, result) : sides[0];
}

}  // namespace tempest::temper::detail
