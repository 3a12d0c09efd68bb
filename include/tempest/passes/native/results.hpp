// Makes failure a result: a call that may fail says whether it succeeded, and gives its value through an address.
//
//     try { let n = parse(a); use(n + parse(b)); } catch { log(a); }
//  => done: { failed: { let n = zero; if (!parse(a, &n)) break failed; ...; break done; } log(a); }
//
// A handler that only one call can reach becomes that call's `else`. What is left of `bubble` returns failure from the
// function. A constructor, and a function that may fail, end in a `return_`.
#pragma once

#include <vector>

#include <tempest/ir/fallible.hpp>
#include <tempest/passes/native/calls.hpp>
#include <tempest/passes/native/temporaries.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

/// Only a `bubble` bubbles.
struct explicit_failures : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "results");
    walk_program(ir, search::for_effects(effects::bubbles | effects::closes) | search::for_kinds<try_, or_else>(),
                 [&](ref node) {
                   if (is_fallible(ir, node)) report(node, "may bubble");
                 });
  }
};

/// The local that a condition's call assigns if it succeeds, or none.
inline symbol filled_by(store const& ir, ref attempt) {
  if (!ir.is<direct_call, runtime_call>(attempt)) return symbol::none;
  auto const arguments = ir[field<"arguments", direct_call, runtime_call>(ir, attempt)];
  if (arguments.empty() || !ir.is<address>(arguments.back())) return symbol::none;
  return first_symbol(ir, ir.as<address>(arguments.back()).place);
}

namespace detail {

class result_maker {
 public:
  explicit result_maker(factory& make) : make_(make), ir_(make.ir) {}

  /// May give a block of several statements for one.
  ref lower(ref node) {
    if (!ir_.has(node, effects::bubbles) && !search::for_kinds<try_>().may_match(ir_, node)) return node;
    make_.at = ir_.position_of(node);
    if (ir_.is<bubble>(node)) return make_failure();
    if (ir_.is<try_>(node)) return lower_handled(ir_.as<try_>(node));
    if (!is_attempt(node)) return tempest::detail::map_statements(make_, node, [&](ref part) { return lower(part); });
    std::vector<ref> steps;
    ref const succeeds = make_attempt(node, steps);
    steps.push_back(make_.branch(make_.negate(succeeds), make_.statements({make_failure()})));
    return make_.statements(steps);
  }

 private:
  ref make_failure() { return present(handler_) ? make_.leave(handler_) : make_(bubble{}, type::never); }

  bool is_attempt(ref node) const {
    return ir_.has(node, effects::bubbles) && (ir_.is<let>(node) || tempest::detail::is_simple_statement(ir_, node));
  }

  /// Declares what the statement's call fills, and gives that call.
  ref make_attempt(ref node, std::vector<ref>& steps) {
    make_.at = ir_.position_of(node);
    bool const stores = ir_.is<let, assign>(node);
    ref const made = stores ? field<"value", let, assign>(ir_, node) : node;
    type const of = ir_.type_of(made);
    if (of == type::void_) return as_explicit_call(make_, made, type::boolean);
    symbol const variable = stores ? first_symbol(ir_, node) : make_.fresh("ignored", of);
    if (!ir_.is<assign>(node)) steps.push_back(make_.bind(variable, make_(zero{}, of)));
    return as_explicit_call(make_, made, type::boolean, make_(address{make_.read(variable)}, type::any));
  }

  ref lower_all(std::span<ref const> items) { return lower(make_.statements(items)); }

  ref lower_handled(try_ node) {
    auto const items = statements_of(ir_, node.body);
    auto const bubbles = [&](ref item) { return ir_.has(item, effects::bubbles); };
    auto const first = std::find_if(items.begin(), items.end(), bubbles);
    if (first == items.end()) return lower(node.body);
    if (!is_attempt(*first) || std::any_of(first + 1, items.end(), bubbles)) return lower_with_labels(node);
    std::vector<ref> steps;
    tempest::detail::append_flat(ir_, steps, lower_all({items.begin(), first}));
    ref const succeeds = make_attempt(*first, steps);
    if_ const choice =
        tempest::detail::tidied(make_, {succeeds, lower_all({first + 1, items.end()}), lower(node.handler)});
    steps.push_back(make_.branch(choice.condition, choice.then, choice.otherwise));
    return make_.statements(steps);
  }

  ref lower_with_labels(try_ node) {
    symbol const failed = make_.label("failed"), done = make_.label("done");
    symbol const outer = std::exchange(handler_, failed);
    ref const body = lower(node.body);
    handler_ = outer;
    ref const leaving = statements_of(ir_, node.handler).empty() ? body : ending_with(make_, body, make_.leave(done));
    std::vector<ref> steps{make_(labelled{failed, leaving}, type::void_)};
    tempest::detail::append_flat(ir_, steps, lower(node.handler));
    return leaving == body ? make_.statements(steps) : make_(labelled{done, make_.statements(steps)}, type::void_);
  }

  factory& make_;
  store& ir_;
  symbol handler_ = symbol::none;
};

}  // namespace detail

struct results : pass {
  static constexpr std::string_view tag = "results";
  using needs = set<named_temporaries, statement_form>;
  using forbids = set<named>;
  using removes = set<try_>;
  using adds = set<explicit_failures, labelled, direct_call, runtime_call, address, array>;

  static void run(lowering<results>& make) {
    store& ir = make.ir;
    detail::result_maker maker(make);
    rewrite_bodies(ir, search::everything(), [&](symbol owner, ref body) {
      body = maker.lower(body);
      bool const says_so =
          ir[owner].role == role::constructor || (may_fail(ir, owner) && result_of(ir, owner) == type::void_);
      return says_so ? ending_with(make, body, make.give()) : body;
    });
  }
};

}  // namespace tempest::native
