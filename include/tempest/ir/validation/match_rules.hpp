// Whether each pattern suits what it is matched against, and whether together they cover it.
#pragma once

#include <vector>

#include <tempest/ir/coverage.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// Checks a pattern without those within it.
inline bool check_pattern_head(context& check, ref pattern, type matched, bool may_bind) {
  store& ir = check.ir;
  auto const suits = [&](bool holds, mention fitted) {
    return holds ||
           check.report("TypeMismatch", "this pattern is for `{}`, and the value has the type `{}`", {fitted, matched});
  };
  switch (ir.kind_id(pattern)) {
    case id_of<any_pattern>: return true;
    case id_of<bind_pattern>: {
      symbol const variable = ir.as<bind_pattern>(pattern).variable;
      if (!may_bind)
        return check.report("InvalidPattern", "an alternative cannot bind `{}`", {variable},
                            "give it an arm of its own");
      if (ir[variable].is(flags::mutable_))
        return check.report("InvalidPattern", "a pattern's variable `{}` cannot be mutable", {variable});
      return !check[variable].is_broken && suits(ir[variable].type == matched, ir[variable].type);
    }
    case id_of<record_pattern>: {
      auto const [record, parts] = ir.as<record_pattern>(pattern);
      if (!is_record(ir, record)) return check.report("InvalidPattern", "`{}` is not a record", {record});
      if (check[record].is_broken || !suits(present(record_instance(ir, record, matched)), record)) return false;
      std::size_t const count = fields_of(ir, record).size();
      return count == ir[parts].size() || check.report("ArgumentCount", "`{}` has {} fields, and this pattern has {}",
                                                       {record, count, ir[parts].size()});
    }
    case id_of<list_pattern>: {
      ref const rest = ir.as<list_pattern>(pattern).rest;
      bool const is_plain =
          ir.is<any_pattern>(rest) || (ir.is<bind_pattern>(rest) && !present(ir.as<bind_pattern>(rest).pattern));
      if (present(rest) && !is_plain)
        return check.report("InvalidPattern", "the rest of a list is a wildcard or a plain binding");
      return suits(ir.types.kind(matched) == type_kind::list, "List");
    }
    case id_of<some_pattern>:
      return ir.types.is_nullable(matched) || check.report("TypeMismatch", "`{}` is not nullable", {matched});
    case id_of<either_pattern>:
      return present(ir.as<either_pattern>(pattern).alternatives) ||
             check.report("MissingPart", "this `either` has no alternatives");
    default: return suits(ir.type_of(pattern) == matched && matched != type::invalid, ir.type_of(pattern));
  }
}

inline bool check_pattern(context& check, ref pattern, type matched, bool may_bind) {
  store& ir = check.ir;
  position const outer = check.at;
  check.move_to(ir.position_of(pattern));
  bool is_sound = check.measure(matched).is_within_limits()
                      ? check_pattern_head(check, pattern, matched, may_bind)
                      : check.report("NestingTooDeep", "the type of what this pattern is matched against is too large");
  if (is_sound) {
    for_subpatterns(ir, pattern, matched, [&](ref part, type of) {
      is_sound = check_pattern(check, part, of, may_bind && !ir.is<either_pattern>(pattern)) && is_sound;
    });
  }
  check.at = outer;
  return is_sound;
}

/// The subject and the arms are there, and were free of faults.
inline bool check_patterns(context& check, match_ choice) {
  store& ir = check.ir;
  type const matched = ir.type_of(choice.subject);
  if (matched == type::never) return true;
  if (!check.is_usable(matched)) return false;
  if (matched == type::void_) return check.report("TypeMismatch", "the subject of a `match` is a value");
  bool are_sound = true;
  std::vector<ref> certain;
  for (ref const item : ir[choice.arms]) {
    match_arm const branch = ir.as<match_arm>(item);
    are_sound = check_pattern(check, branch.pattern, matched, true) && are_sound;
    if (!present(branch.guard)) certain.push_back(branch.pattern);
  }
  if (!are_sound) return false;
  coverage const found = coverage_of(ir, check.cases, certain);
  if (found.is_too_complex) {
    return check.report("TooLarge", "this `match` is too complex to check for missing cases", {},
                        "end it with a wildcard");
  }
  return found.missing.empty() || check.report("MissingCase", "this `match` does not cover `{}`",
                                               {std::string_view(found.missing)}, "add an arm without a guard");
}

}  // namespace tempest::detail::validation
