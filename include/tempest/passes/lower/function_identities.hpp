// Gives each function value that `any_eq` may meet an identity that the target cannot lose or merge.
//
//     same(onEvent, fn (n: Int) { ... })
//  => same(function_alias(onEvent, "events//onEvent"), function_alias(fn (n: Int) { ... }, new StringBuilder()))
//
// Left alone, some targets make a new object at each mention of a function, and some make just one for a lambda that
// captures nothing. A function of a module or type is known by its path. A lambda is known by an object that is made
// with it, and a local function by one that is made with its block.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

namespace detail {

/// The child that is a lambda or a function's name, if the node only calls, declares or aliases it; else none.
inline ref function_kept_by(store const& ir, ref node) {
  ref child = ref::none;
  if (ir.is<local_function>(node)) child = ir.as<local_function>(node).value;
  if (ir.is<call_value>(node)) child = ir.as<call_value>(node).callee;
  if (ir.is<operation>(node)) {
    auto const [id, operands] = ir.as<operation>(node);
    bool const takes_callback = about(id).signature.find("fn(") != std::string_view::npos;
    if (takes_callback) child = ir[operands].back();
    if (id == op::function_alias) child = ir[operands].front();
  }
  return ir.is<lambda, function_ref>(child) ? child : ref::none;
}

/// Whether the target's own object for this function serves as its identity.
inline bool has_own_identity(store const& ir, function_ref value, target_rules const& rules) {
  return rules.functions_are_objects && ir[value.function].role != role::local_function &&
         !present(value.type_arguments);
}

class function_identifier {
 public:
  function_identifier(pass_context& make, compared_types const& compared)
      : make_(make), ir_(make.ir), compared_(compared) {}

  ref identify(ref node) {
    if (!present(node)) return node;
    ref const called = function_kept_by(ir_, node);
    ref const inner = map_children(ir_, node, [&](ref child) {
      return child == called ? map_children(ir_, child, [&](ref part) { return identify(part); }) : identify(child);
    });
    make_.at = ir_.position_of(node);
    if (ir_.is<block>(inner)) return with_tokens(inner);
    if (!ir_.is<lambda, function_ref>(inner) || !compared_.has_function(ir_.type_of(inner))) return inner;
    ref const identity = ir_.is<lambda>(inner) ? new_token() : identity_of(ir_.as<function_ref>(inner));
    if (!present(identity)) return inner;
    return make_.apply(op::function_alias, {inner, make_(upcast{identity}, type::any)}, ir_.type_of(inner));
  }

 private:
  ref new_token() { return make_.apply(op::string_builder_new, {}, type::string_builder); }

  /// The object or path by which a function is known, or none if the target's own identity will do.
  ref identity_of(function_ref named) {
    symbol const function = named.function;
    if (ir_[function].role == role::local_function) {
      if (!present(tokens_.at(function))) tokens_[function] = make_.fresh("identity", type::string_builder);
      return make_.read(tokens_.at(function));
    }
    if (has_own_identity(ir_, named, make_.rules)) return ref::none;
    return make_.string(path_of(function));
  }

  std::string path_of(symbol declared) const {
    symbol const owner = ir_[declared].owner;
    char const* const separator = is_nominal(ir_[owner].role) ? "." : "/";
    return (present(owner) ? path_of(owner) + separator : "") + std::string(ir_.name_of(declared));
  }

  /// The block, starting with the tokens of the local functions that it declares.
  ref with_tokens(ref node) {
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    for (ref const each : ir_[statements]) {
      symbol const token = ir_.is<local_function>(each) ? tokens_.at(first_symbol(ir_, each)) : symbol::none;
      if (present(token)) steps.push_back(make_.bind(token, new_token()));
    }
    if (steps.empty()) return node;
    steps.insert(steps.end(), ir_[statements].begin(), ir_[statements].end());
    return make_.rebuild(node, block{ir_.sequence(steps), value});
  }

  pass_context& make_;
  store& ir_;
  compared_types const& compared_;
  symbol_map<symbol> tokens_;
};

}  // namespace detail

/// Each function value that may be compared comes from a `function_alias`, or has an identity of the target's own.
struct identified_functions : milestone {
  static void verify(store& ir, target_rules const& rules) {
    compared_types const compared(ir);
    if (!compared.has_functions()) return;
    breach_reporter const report(ir, "function_identities");
    walk_program(ir, search::for_kinds<lambda, function_ref>(), [&](ref parent) {
      ref const kept = detail::function_kept_by(ir, parent);
      ir.for_children(parent, [&](ref node) {
        if (node == kept || !ir.is<lambda, function_ref>(node) || !compared.has_function(ir.type_of(node))) return;
        if (ir.is<function_ref>(node) && detail::has_own_identity(ir, ir.as<function_ref>(node), rules)) return;
        report(node, "may be compared, and has no identity");
      });
    });
  }
};

struct function_identities : pass {
  static constexpr std::string_view tag = "function_identities";
  using forbids = set<named, statement_form, partial_call>;
  using adds = set<identified_functions>;

  static void run(lowering<function_identities>& make) {
    compared_types const compared(make.ir);
    if (!compared.has_functions()) return;
    detail::function_identifier identifier(make, compared);
    rewrite_bodies(make.ir, search::everything(),
                   [&](symbol /*owner*/, ref body) { return identifier.identify(body); });
  }
};

}  // namespace tempest
