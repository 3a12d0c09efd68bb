// Checks `is` and `as`, and whether some tests cover a sealed type.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/bubbles.hpp>
#include <tempest/temper/check/flow/narrowing.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_casts {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  bubbles& bubbles_;
  narrowing& narrowing_;
  dispatcher& dispatcher_;
};

class casts : checker_part, needs_of_casts {
 public:
  casts(program_tables& tables, needs_of_casts const& needs) : checker_part(tables), needs_of_casts(needs) {}

  outcome test_type(ref value, id written, span where) {
    if (ends(value)) return {value};
    value = conversions_.settle(conversions_.without_narrowing(value));
    type const source = ir.type_of(value), target = resolve_target(source, written, where);
    if (target == type::invalid) return {blocks_.run_before(value, reporter_.fail_quietly())};
    outcome result{ref::none, {}, {}, narrowing_.narrowable_variable_of(value), target};
    bool const was_nullable = ir.types.is_nullable(source), admits_null = ir.types.is_nullable(target);
    if (present(result.tested)) {
      findings& when_not_null = admits_null ? result.no : result.yes;
      if (was_nullable) when_not_null.push_back({result.tested, finding::kind::narrowed, ir.types.argument(source)});
      if (!admits_null && !subtyping_.fits(ir.types.non_null(source), target))
        result.yes.push_back({result.tested, finding::kind::narrowed, target});
    }
    sequence code;
    bool const reads_twice =
        (was_nullable || admits_null) && !subtyping_.fits(ir.types.non_null(source), ir.types.non_null(target));
    if (reads_twice && !blocks_.is_repeatable(value)) value = blocks_.hold(code, value, "subject");
    ref const test = make_instance_test(value, target);
    result.value = blocks_.finish(code, present(test) ? test : blocks_.run_before(value, make.boolean(true)));
    return result;
  }

  ref check_cast(phrase const& whole) {
    ref value = dispatcher_.check_operand(whole.child(0));
    if (ends(value)) return value;
    type const narrowed = ir.type_of(value);
    type const target = resolve_target(ir.type_of(conversions_.without_narrowing(value)), whole.child(1), whole.where),
               to = ir.types.non_null(target);
    if (target == type::invalid) return blocks_.run_before(value, reporter_.fail_quietly());
    if (subtyping_.fits(narrowed, target)) return conversions_.convert(value, target);
    value = conversions_.settle(conversions_.without_narrowing(value));
    type const source = ir.type_of(value);
    ref const failure = bubbles_.guard(make(bubble{}, type::never), whole.where);
    if (subtyping_.fits(ir.types.non_null(source), to))
      return conversions_.convert(make(coalesce{value, failure}, ir.types.non_null(source)), target);
    sequence code;
    if (!blocks_.is_repeatable(value)) value = blocks_.hold(code, value, "subject");
    ref result = conversions_.convert(conversions_.narrow(value, to), target);
    if (to != target &&
        (ir.types.is_nullable(source) || source == type::any || kind_of(source) == type_kind::parameter)) {
      result = make(if_{make(is_null{value}, type::boolean), make.null(target), result}, target);
    }
    return blocks_.finish(code, make(if_{make_instance_test(value, target), result, failure}, target));
  }

  /// Whether every value of type `subject` passes one of the tests.
  bool covers(type subject, std::span<type const> tested) {
    auto const admits_null = [this](type each) { return ir.types.is_nullable(each); };
    if (ir.types.is_nullable(subject) && std::ranges::none_of(tested, admits_null)) return false;
    std::unordered_set<std::uint64_t> heads;
    auto const key = [](meaning head) { return key_of(head.is, name{head.id}); };
    for (type const each : tested) heads.insert(key(heads_.head_of(ir.types.non_null(each))));
    for (std::vector<meaning> open{heads_.head_of(ir.types.non_null(subject))}; !open.empty();) {
      meaning const head = open.back();
      open.pop_back();
      if (std::ranges::any_of(ancestry(ir, heads_.generic_form_of(head)),
                              [&](type above) { return heads.contains(key(heads_.head_of(above))); }))
        continue;
      if (head == type_kind::string_index_option) {
        open.insert(open.end(), {type_kind::string_index, type_kind::no_string_index});
      } else if (head == type_kind::generator_result) {
        open.insert(open.end(), {type_kind::value_result, type_kind::done_result});
      } else if (ir[head.declared()].is(flags::sealed)) {
        for (symbol const below : subtyping_.subtypes_of(head.declared())) open.emplace_back(below);
      } else {
        return false;
      }
    }
    return true;
  }

 private:
  /// The type that `written` names, if a value of type `source` may be tested for it; else Invalid.
  type resolve_target(type source, id written, span where) {
    type const from = ir.types.non_null(source);
    meaning const bare = at(written).kind == form::name ? annotations_.denotation_of(written, false) : meaning();
    type target = names_type(bare) && !heads_.parameters_of(bare).empty()
                      ? implied_type(annotations_.resolve_head(written), from)
                      : type::none;
    if (!present(target)) target = annotations_.resolve_value_type(written);
    type const to = ir.types.non_null(target);
    if (subtyping_.mentions(to, type::invalid) || subtyping_.mentions(from, type::invalid)) return type::invalid;
    if (subtyping_.fits(from, to)) return target;

    auto const bounds = ancestry(ir, from);
    bool const is_open = from == type::any || (kind_of(from) == type_kind::parameter && bounds.size() == 1);
    auto const is_above = [&](type bound) { return is_subtype(ir, to, bound); };
    bool const is_related =
        is_open || (kind_of(from) == type_kind::parameter ? std::ranges::any_of(bounds, is_above) : is_above(from));
    type_kind const kind = kind_of(to);
    bool const is_sealed_core = kind == type_kind::string_index || kind == type_kind::no_string_index ||
                                kind == type_kind::value_result || kind == type_kind::done_result;
    symbol_facts const& known = facts(ir[to].declared);
    bool const is_connected =
        ir[ir[to].declared].is(flags::connected) && !known.allows_downcast && !ir[ir[from].declared].is(flags::sealed);
    std::string reason;
    if (!is_related) {
      reason = "neither is a subtype of the other";
    } else if (kind == type_kind::nominal ? known.refuses_downcast || is_connected : !is_sealed_core || is_open) {
      reason = "not every target can recognise that type while running";
    } else if (present(ir[to].arguments) && implied_type(heads_.head_of(to), from) != to) {
      reason = "type arguments are not known while running";
    } else {
      return target;
    }
    reporter_.report("BadCast", where,
                     formatted("a {} cannot be tested for {}: {}", shown(source), shown(target), reason));
    return type::invalid;
  }

  /// The generic `head` with the arguments that its supertype `from` implies, or none if that leaves some open.
  type implied_type(meaning head, type from) {
    auto const parameters = heads_.parameters_of(head);
    type const generic = heads_.generic_form_of(head);
    type_list arguments(parameters.size());
    for (type const above : ancestry(ir, from)) {
      type const seen = view_as(ir, generic, kind_of(above), ir[above].declared);
      if (present(seen)) infer(ir, seen, above, parameters, arguments);
    }
    if (std::ranges::find(arguments, type::none) != arguments.end()) return type::none;
    return substitute(ir, generic, parameters, arguments);
  }

  /// The test of whether a repeatable value is of type `target`, or none if it always is.
  ref make_instance_test(ref value, type target) {
    type const source = ir.type_of(value), from = ir.types.non_null(source), to = ir.types.non_null(target);
    ref const absent = from != source ? make(is_null{value}, type::boolean) : ref::none;
    if (subtyping_.fits(from, to)) return present(absent) && to == target ? make.negate(absent) : ref::none;
    ref const cast_down = conversions_.narrow(value, to);
    ref const test = make(tempest::is_type{ir.as<downcast>(cast_down).value, to}, type::boolean);
    if (to != target) {
      bool const may_be_null = present(absent) || from == type::any || kind_of(from) == type_kind::parameter;
      return may_be_null ? make(or_{make(is_null{value}, type::boolean), test}, type::boolean) : test;
    }
    return present(absent) ? make(and_{make.negate(absent), test}, type::boolean) : test;
  }
};

}  // namespace tempest::temper::detail
