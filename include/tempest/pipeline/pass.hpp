// What a pass declares, and what it is given to work with.
#pragma once

#include <concepts>
#include <string_view>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/named.hpp>
#include <tempest/pipeline/target.hpp>

namespace tempest {

/// A pass has a `static constexpr std::string_view tag`, overrides the parts of this contract that it uses, and
/// defines either `static void run(lowering<Pass>&)` or, for each kind that it removes,
/// `static ref lower(Kind, ref node, lowering<Pass>&)`, which is called children first. One that is
/// seldom needed may define `static bool has_work(store const&, target_rules const&)`, and is skipped without any.
struct pass : wish {
  using needs = set<>;    ///< Facts that must already hold.
  using forbids = set<>;  ///< Kinds and facts that must be absent. A pass that makes symbols forbids `named`.
  using removes = set<>;  ///< Kinds that it lowers.
  using adds = set<>;     ///< The rich and dispensable kinds that it builds, and facts that it establishes.
  using keeps = set<>;    ///< The forms that it does not break, besides those that it needs. `form` stands for all.

  /// Whether it does nothing but remove kinds, and so need not be compiled for a dialect that has none of them.
  static constexpr bool only_removes = false;
  /// Whether it is only for the output's speed, and so is skipped for a program that is `unoptimised`.
  static constexpr bool only_optimises = false;
};

/// For a profile: puts passes of a back end's own just before, or just after, the place of a standard one.
template <class Anchor, class... Passes>
struct run_before : wish {
  using passes = set<Passes...>;
};
template <class Anchor, class... Passes>
struct run_after : wish {
  using passes = set<Passes...>;
};

/// A factory that also knows the target.
template <class Factory>
class basic_pass_context : public Factory {
 public:
  basic_pass_context(store& nodes, target_rules const& target) : Factory(nodes), rules(target) {}

  target_rules const& rules;
  symbol owner = symbol::none;  ///< Whose body is being lowered, for `lower`.
};

/// Code that several passes share takes this, or a `factory`.
using pass_context = basic_pass_context<factory>;

namespace detail {

template <class Pass>
using factory_for = mp::mp_if<mp::mp_contains<typename Pass::forbids, named>, factory, node_factory>;

}  // namespace detail

/// Holds `Pass` to its contract. It is a `factory` only if that forbids `named`, and else a `node_factory`.
template <class Pass>
class lowering : public basic_pass_context<detail::factory_for<Pass>> {
  template <class Clause, class Member>
  using declared = mp::mp_if<mp::mp_contains<Clause, Member>, ok, pass_omits<Pass, Member>>;

 public:
  using basic_pass_context<detail::factory_for<Pass>>::basic_pass_context;

  template <node_kind Kind>
  ref operator()(Kind node, type of) {
    using allowed = mp::mp_append<mp::mp_set_difference<plain_kinds, dispensable_kinds>, typename Pass::adds>;
    static_assert(holds<declared<allowed, Kind>>, "list this kind in `adds`");
    return node_factory::operator()(node, of);
  }

  symbol fresh(std::string_view hint, type of, flags extra = flags::none, role kind = role::local) {
    return symbol_maker().fresh(hint, of, extra, kind);
  }
  symbol label(std::string_view hint) { return symbol_maker().label(hint); }

  /// Only so that a pass which may not be a `factory` is told why.
  template <std::same_as<factory> Wanted>
  operator Wanted&() {  // NOLINT(google-explicit-constructor)
    return symbol_maker();
  }

 private:
  factory& symbol_maker() {
    static_assert(holds<declared<typename Pass::forbids, named>>, "a new symbol needs `named` in `forbids`");
    return static_cast<factory&>(static_cast<node_factory&>(*this));
  }
};

}  // namespace tempest
