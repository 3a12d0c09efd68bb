// Marks where each variable's `local` goes, and which variables may hold `nil`. See kinds.hpp for the traits.
//
//     let even() { odd() }  let odd() { even() }  var n; try { n = parse(text) } catch { ... }
//  => `odd` is `declared_ahead`, and `n` is `declared_by_attempt`
//
// It runs after `local_uses`.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/analysis/sizes.hpp>
#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

class binding_marker {
 public:
  explicit binding_marker(store& ir) : ir_(ir) {}

  void mark_declaration(symbol owner) {
    definition const& defined = ir_.definition_of(owner);
    if (!present(defined.body)) return;
    mark_parameters(defined.parameters, defined.body, is_public(ir_, owner));
    walk(ir_, defined.body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
      if (ir_[owner].role == role::function && declares_error(node)) ir_[owner].traits.insert(holds_error);
      if (ir_.is<lambda>(node)) mark_parameters(ir_.as<lambda>(node).parameters, ir_.as<lambda>(node).body, false);
      if (ir_.is<let>(node)) mark_variable(ir_.as<let>(node));
      if (ir_.is<block>(node)) mark_neighbours(steps_of(node));
    });
  }

 private:
  std::span<ref const> steps_of(ref body) const { return tempest::detail::statements_of(ir_, body); }

  bool declares_error(ref node) const {
    return ir_.may_have(op_group::causes) && ir_.is<let>(node) &&
           is_error_type(ir_, ir_[ir_.as<let>(node).variable].type);
  }

  /// A caller leaves out an optional argument, and host code may give `nil` for any null.
  void mark_parameters(symbols parameters, ref body, bool is_for_host) {
    for (symbol const parameter : ir_[parameters]) {
      declaration& declared = ir_[parameter];
      bool const takes_nil = ir_.types.is_nullable(declared.type) && (declared.is(flags::optional) || is_for_host);
      if (!takes_nil || !declared.is(trait::read) || has_default(parameter, body)) continue;
      declared.traits.insert(may_get_nil);
      if (!declared.is(flags::mutable_)) declared.traits.insert(never_nil);
    }
  }

  /// The `let` that gives a default has the parameter's name, and copes with `nil` by itself.
  bool has_default(symbol parameter, ref body) const {
    return std::ranges::any_of(steps_of(body), [&](ref step) {
      return ir_.is<let>(step) && ir_[ir_.as<let>(step).variable].name == ir_[parameter].name;
    });
  }

  void mark_variable(let binding) {
    declaration& declared = ir_[binding.variable];
    if (!declared.is(flags::mutable_) && has_nil(ir_, declared.type) && !may_be_nil(ir_, binding.value)) {
      declared.traits.insert(never_nil);
    }
    if (declared.role == role::variable && ir_.has(binding.value, effects::closes) &&
        reads_variable(ir_, binding.value, binding.variable)) {
      declared.traits.insert(declared_ahead);
    }
  }

  void mark_neighbours(std::span<ref const> steps) {
    mentioned_.clear();
    for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
      ref const step = steps[index], next = steps[index + 1];
      if (ir_.is<let>(step) && ir_.is<try_>(next)) mark_attempt(ir_.as<let>(step), ir_.as<try_>(next));
      if (!ir_.is<local_function>(step) || !ir_.is<local_function>(next)) continue;
      for (symbol const used : free_locals(ir_, ir_.as<local_function>(step).value)) mentioned_.insert(used);
      symbol const following = ir_.as<local_function>(next).function;
      if (mentioned_.contains(following)) ir_[following].traits.insert(declared_ahead);
    }
  }

  void mark_attempt(let binding, try_ attempt) {
    ref const first = steps_of(attempt.body).front();
    if (present(binding.value) || ir_[binding.variable].role != role::local || !ir_.is<assign>(first)) return;
    auto const [variable, value] = ir_.as<assign>(first);
    if (variable == binding.variable && ir_.has(value, effects::bubbles) && !reads_variable(ir_, value, variable)) {
      ir_[variable].traits.insert(declared_by_attempt);
    }
  }

  store& ir_;
  id_marks<symbol> mentioned_;  ///< By the local functions so far of the block in hand.
};

struct binding_marks : pass {
  static constexpr std::string_view tag = "lua_binding_marks";
  using needs = set<statement_form>;

  static void run(lowering<binding_marks>& make) {
    binding_marker marker(make.ir);
    for_declarations(make.ir, [&](symbol owner) { marker.mark_declaration(owner); });
  }
};

}  // namespace tempest::lua
