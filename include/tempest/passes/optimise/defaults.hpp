// Lets an optional parameter hold its own default, for targets whose variables may change type.
//
//     function pad(width) { const width2 = width ?? 8; return fill(width2); }
//  => function pad(width) { width ??= 8; return fill(width); }
//
// The `let` stays, and its variable gets `trait::reuses_parameter`, which `naming` spells as the parameter. That is
// safe if the `let` runs at most once in a call, and nothing else uses the parameter.
#pragma once

#include <vector>

#include <tempest/ir/parameter_defaults.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class default_marker {
 public:
  default_marker(store& ir, bool may_be_captured) : ir_(ir), may_be_captured_(may_be_captured) {}

  void mark_function(symbols parameters, ref body) {
    auto const is_optional = [&](symbol parameter) { return ir_[parameter].is(flags::optional); };
    if (!present(body) || std::ranges::none_of(ir_[parameters], is_optional)) return;
    std::vector<let> const candidates = candidates_in(parameters, body);
    if (candidates.empty()) return;
    for (let const binding : candidates) usages_[as_parameter_default(ir_, binding.value)->parameter] = {};
    count_uses(body, false);
    for (let const binding : candidates) {
      symbol const parameter = as_parameter_default(ir_, binding.value)->parameter;
      word const own_reads = ir_.is<coalesce>(binding.value) ? 1 : 2;
      if (usages_[parameter].count != own_reads) continue;
      if (may_be_captured_ || !usages_[binding.variable].is_captured) {
        ir_[binding.variable].traits.insert(trait::reuses_parameter);
      }
    }
  }

 private:
  struct usage {
    word count = 0;
    bool is_captured = false;
  };

  /// The constants in the body's own block that default one of its parameters, and have that parameter's name.
  std::vector<let> candidates_in(symbols parameters, ref body) {
    own_parameters_.clear();
    for (symbol const parameter : ir_[parameters]) own_parameters_.insert(parameter);
    std::vector<let> found;
    for (ref const statement : statements_of(ir_, ir_.is<coroutine>(body) ? ir_.as<coroutine>(body).body : body)) {
      if (!ir_.is<let>(statement)) continue;
      let const binding = ir_.as<let>(statement);
      auto const given = as_parameter_default(ir_, binding.value);
      if (!given || !own_parameters_.contains(given->parameter)) continue;
      declaration const& variable = ir_[binding.variable];
      if (variable.name == ir_[given->parameter].name && !variable.is(flags::mutable_)) found.push_back(binding);
    }
    return found;
  }

  void count_uses(ref node, bool is_in_closure) {
    if (symbol const used = local_used_by(ir_, node); present(used)) {
      ++usages_[used].count;
      usages_[used].is_captured |= is_in_closure;
    }
    ir_.for_children(node, [&](ref child) { count_uses(child, is_in_closure || ir_.is<lambda>(node)); });
  }

  store& ir_;
  bool may_be_captured_;
  id_marks<symbol> own_parameters_;
  symbol_map<usage> usages_;
};

/// Inner functions come first, so that what an outer one counts does not pass for a capture of theirs.
inline void mark_defaults(store& ir, bool may_be_captured) {
  default_marker marker(ir, may_be_captured);
  for_declarations(ir, [&](symbol owner) {
    definition const& defined = ir.definition_of(owner);
    rewrite(ir, defined.body, search::for_kinds<lambda>(), [&](ref node) {
      if (ir.is<lambda>(node)) marker.mark_function(ir.as<lambda>(node).parameters, ir.as<lambda>(node).body);
      return node;
    });
    marker.mark_function(defined.parameters, defined.body);
  });
}

}  // namespace detail

struct defaults : pass {
  static constexpr std::string_view tag = "defaults";
  using needs = set<statement_form>;
  using forbids = set<named>;

  static void run(lowering<defaults>& make) { detail::mark_defaults(make.ir, true); }
};

/// The same for a target whose type checker takes a parameter for nullable again within a closure, as Python's do.
struct uncaptured_defaults : defaults {
  static void run(lowering<uncaptured_defaults>& make) { detail::mark_defaults(make.ir, false); }
};

}  // namespace tempest
