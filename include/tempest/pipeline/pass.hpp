// What a pass declares, and what it is given to work with.
#pragma once

#include <string_view>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/target.hpp>

namespace tempest {

/// A pass has a `static constexpr std::string_view tag`, overrides the parts of this contract that it uses, and
/// defines either `static void run(lowering<Pass>&)` or, for each kind that it removes,
/// `static ref lower(Kind, ref node, lowering<Pass>&)`, which is called children first.
struct pass {
  using needs = set<>;    ///< Facts that must already hold.
  using forbids = set<>;  ///< Kinds and facts that must be absent. A pass that makes symbols forbids `named`.
  using removes = set<>;  ///< Kinds that it lowers.
  using adds = set<>;     ///< Kinds beyond the plain ones that it builds, and facts that it establishes.

  /// Whether it does nothing but remove kinds, and so need not be compiled for a dialect that has none of them.
  static constexpr bool only_removes = false;
  /// Whether it is only for the output's speed, and so is skipped for a program that is `unoptimised`.
  static constexpr bool only_optimises = false;
};

/// A factory that also knows the target. Code that several passes share takes this.
class pass_context : public factory {
 public:
  pass_context(store& nodes, target_rules const& target) : factory(nodes), rules(target) {}

  target_rules const& rules;
  symbol owner = symbol::none;  ///< Whose body is being lowered, for `lower`.
};

/// Holds `Pass` to its contract.
template <class Pass>
class lowering : public pass_context {
  template <class Clause, class Member>
  using declared = mp::mp_if<mp::mp_contains<Clause, Member>, ok, pass_omits<Pass, Member>>;

 public:
  using pass_context::pass_context;

  template <node_kind Kind>
  ref operator()(Kind node, type of) {
    static_assert(holds<declared<mp::mp_append<plain_kinds, typename Pass::adds>, Kind>>, "list this kind in `adds`");
    return factory::operator()(node, of);
  }

  symbol fresh(std::string_view hint, type of, flags extra = flags::none, role kind = role::local) {
    static_assert(holds<declared<typename Pass::forbids, named>>, "a new symbol needs `named` in `forbids`");
    return factory::fresh(hint, of, extra, kind);
  }
};

}  // namespace tempest
