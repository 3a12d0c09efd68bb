// Sums, records, tuples and wrappers. They are interfaces and classes with flags, so a back end that ignores the flags
// is still right.
#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/ir/hierarchy.hpp>

namespace tempest {

inline bool is_sum(store const& ir, symbol id) { return ir[id].role == role::interface && ir[id].is(flags::sum); }

/// True of cases, tuples and wrappers too.
inline bool is_record(store const& ir, symbol id) { return ir[id].role == role::class_ && ir[id].is(flags::record); }

inline bool is_data(store const& ir, symbol id) { return is_sum(ir, id) || is_record(ir, id); }

/// The sum of which this is a case, or none.
inline symbol sum_of(store const& ir, symbol id) {
  auto const above = ir[ir.definition_of(id).supertypes];
  symbol const first = above.empty() ? symbol::none : ir[above.front()].declared;
  return is_record(ir, id) && is_sum(ir, first) ? first : symbol::none;
}

/// Finds the cases of sums and the direct subtypes of sealed interfaces, looking through each module once.
class sum_cases {
 public:
  explicit sum_cases(store const& ir) : ir_(ir) {}

  /// In source order.
  std::span<symbol const> of(symbol sum) {
    if (modules_.insert(ir_[sum].owner).second) {
      for (symbol const member : ir_.definition_of(ir_[sum].owner).members) add_case(member);
    }
    return cases_[sum];
  }

 private:
  void add_case(symbol member) {
    for (type const written : ir_[ir_.definition_of(member).supertypes]) {
      symbol const above = ir_[written].declared;
      bool const is_case = is_sum(ir_, above) ? sum_of(ir_, member) == above : ir_[above].is(flags::sealed);
      if (!is_case || ir_[above].owner != ir_[member].owner) continue;
      std::vector<symbol>& known = cases_[above];
      if (known.empty() || known.back() != member) known.push_back(member);
    }
  }

  store const& ir_;
  std::unordered_set<symbol> modules_;
  std::unordered_map<symbol, std::vector<symbol>> cases_;
};

/// Gives a class, whose fields are all declared, the constructor that takes each.
inline symbol add_record_constructor(store& ir, symbol record) {
  position const at = ir[record].at;
  std::vector<symbol> parameters;
  std::vector<type> taken;
  std::vector<ref> values;
  for (symbol const field : fields_of(ir, record)) {
    taken.push_back(ir[field].type);
    parameters.push_back(ir.declare({role::parameter, flags::none, ir[field].name, taken.back(), symbol::none, at}));
    values.push_back(ir.add(get{parameters.back()}, taken.back(), at));
  }
  type const signature = ir.types.function(ir.types.sequence(taken), type::void_);
  symbol const added = ir.declare({role::constructor, flags::none, name::none, signature, record, at});
  definition& parts = ir.definition_of(added);
  parts.parameters = ir.sequence(parameters);
  parts.receiver =
      ir.declare({role::receiver, flags::none, ir.names.intern("this"), ir[record].type, symbol::none, at});
  ref const step = ir.add(construct{ir.sequence(values)}, type::void_, at);
  parts.body = ir.add(block{ir.sequence({step})}, type::void_, at);
  return added;
}

}  // namespace tempest
