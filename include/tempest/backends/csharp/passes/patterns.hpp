// Makes a test for a class declare the value that casts after it would give, wherever C# can see that the test held.
//
//     shape is Circle && (shape as Circle).radius > 0   =>   (is_as circle shape) && circle.radius > 0
#pragma once

#include <string>
#include <unordered_map>

#include <tempest/backends/csharp/passes/constants.hpp>
#include <tempest/backends/csharp/tables/naming.hpp>
#include <tempest/passes/optimise/narrowing_walk.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

/// Whether it reads an immutable local, perhaps as not null.
inline bool reads_steady_local(store const& ir, ref read) {
  if (ir.is<non_null>(read)) read = ir.as<non_null>(read).value;
  return ir.is<get>(read) && ir.effects_of(read) == effects::none && is_local_value(ir[ir.as<get>(read).variable].role);
}

/// What C# can be relied on to see. `body_forms` hides a foregone condition from it.
inline constexpr checker_rules flow_analysis{.follows = reads_steady_local,
                                             .is_hidden = is_foregone,
                                             .narrows_types = false,
                                             .learns_from_loops = false,
                                             .enters_local_functions = false};

/// Whether it reads such a local, or a class's immutable field of one, at any depth. A field whose type is generic may
/// be read through a conversion, which C# does not follow.
inline bool reads_steady_place(store const& ir, ref read) {
  if (ir.is<non_null>(read)) read = unmarked(ir, ir.as<non_null>(read).value);
  if (!ir.is<get_field>(read)) return reads_steady_local(ir, read);
  auto const [object, field] = ir.as<get_field>(read);
  return !ir[field].is(flags::mutable_) && ir[ir[field].type].is_open == 0 &&
         ir[ir.type_of(object)].declared == ir[field].owner && reads_steady_place(ir, object);
}

/// What C# sees of nulls.
inline constexpr checker_rules null_analysis = [] {
  checker_rules rules = flow_analysis;
  rules.follows = reads_steady_place;
  return rules;
}();

namespace detail {

class pattern_maker {
 public:
  explicit pattern_maker(factory& make) : make_(make), ir_(make.ir), walk_(make.ir, flow_analysis) {}

  ref make_patterns(ref body) {
    if (!casts_to_class(body)) return body;
    variables_.clear();
    // One node may stand in several places, and a variable may be declared in only one.
    body = replace_tests(body, [&](ref test) { return make_.rebuild(test, ir_.as<is_type>(test)); });
    body = walk_.visit(body, [&](ref conversion) { return read_variable_for(conversion); });
    return replace_tests(body, [&](ref test) {
      auto const found = variables_.find(test);
      if (found == variables_.end()) return test;
      return ir_.add(is_as{found->second, ir_.as<is_type>(test).value}, type::boolean, ir_.position_of(test));
    });
  }

 private:
  bool is_cast_to_class(ref node) const {
    return ir_.is<downcast>(node) && ir_[ir_.type_of(node)].kind == type_kind::nominal;
  }

  bool casts_to_class(ref body) const {
    bool found = false;
    walk(ir_, body, search::for_kinds<downcast>(), [&](ref node) { found = found || is_cast_to_class(node); });
    return found;
  }

  template <class Change>
  ref replace_tests(ref body, Change const& change) {
    return rewrite(ir_, body, search::everything(),
                   [&](ref node) { return ir_.is<is_type>(node) ? change(node) : node; });
  }

  /// Gives the conversion itself if no test can declare its value.
  ref read_variable_for(ref conversion) {
    if (!is_cast_to_class(conversion)) return conversion;
    type const wanted = ir_.type_of(conversion);
    ref const test = walk_.known().test_for(converted_value(ir_, conversion), wanted);
    if (!present(test)) return conversion;
    make_.at = ir_.position_of(conversion);
    symbol& variable = variables_[test];
    if (!present(variable)) variable = make_.fresh(hint_for(ir_[wanted].declared), wanted);
    return make_.read(variable);
  }

  /// Some words that are fair for a local mean something else in a pattern.
  std::string hint_for(symbol nominal) const {
    std::string const stem = to_identifier(ir_.name_of(nominal), letter_case::camel, identifier_characters);
    if (!ascii::is_lower(stem.front())) return "narrowed";
    bool const is_taken = is_listed(naming.keywords, stem) || is_listed("self value var when and or not with", stem);
    return is_taken ? stem + "Case" : stem;
  }

  factory& make_;
  store& ir_;
  tempest::detail::narrowing_walk walk_;
  std::unordered_map<ref, symbol> variables_;  ///< By the `is_type` that is to declare each.
};

}  // namespace detail

struct patterns : pass {
  static constexpr std::string_view tag = "csharp_patterns";
  using forbids = set<named>;
  using adds = set<is_as>;
  using keeps = set<form>;

  static void run(lowering<patterns>& make) {
    detail::pattern_maker maker(make);
    rewrite_bodies(make.ir, search::for_kinds<downcast>(),
                   [&](symbol /*owner*/, ref body) { return maker.make_patterns(body); });
  }
};

}  // namespace tempest::csharp
