// Writes small functions, methods and accessors out where hot code calls them, for targets that will not.
//
//     let square(x: Int): Int { x * x }   for (...) { sum += square(items[i]); }
//  => for (...) { let x = items[i]; sum += x * x; }
//
// It stays within a module, so that a module's output does not depend on another's bodies. `prune` then drops what
// nothing calls any more.
#pragma once

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/passes/optimise/hot_code.hpp>
#include <tempest/passes/optimise/inlining/expressions.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class inliner {
 public:
  explicit inliner(factory& make) : make_(make), ir_(make.ir), exposed_(make.ir) {}

  void inline_within(symbol user) {
    ref const body = ir_.definition_of(user).body;
    if (!ir_.has(body, effects::calls | effects::closes)) return;
    ir_.definition_of(user).body =
        rewrite_hot_parts(ir_, user, body, [&](ref part) { return expand_calls(part, user, true); });
  }

 private:
  static constexpr word most_nodes = 24, tallest_body = 9, deepest_chain = 4;

  /// A callable's body as an expression, in which the small calls are written out too.
  struct expansion {
    ref code = ref::none;
    symbol confined_to = symbol::none;     ///< The one class whose code may hold it, if it uses what others cannot.
    std::vector<symbol> private_fields{};  ///< Of classes that only this module sees, so they can be made public.
  };

  /// `has_room` is whether statements may go here, as they may not in a short lambda or the head of a loop.
  ref expand_calls(ref node, symbol user, bool has_room) {
    if (!ir_.has(node, effects::calls | effects::closes) || ir_.is<error, ill_typed>(node)) return node;
    ref const loop_body = is_loop(ir_, node) ? body_of_loop(ir_, node) : ref::none;
    bool const room_within = has_room && !present(loop_body) && !ir_.is<lambda, and_, or_, coalesce>(node);
    node = map_children(ir_, node,
                        [&](ref child) { return expand_calls(child, user, room_within || child == loop_body); });
    if (!ir_.is<call, call_method>(node)) return node;
    symbol const callee = ir_.is<call>(node) ? ir_.as<call>(node).callee : ir_.as<call_method>(node).member;
    if (callee == user || ir_.enclosing(callee, role::module) != ir_.enclosing(user, role::module)) return node;
    expansion const& found = expansion_of(callee);
    if (!present(found.code) || (present(found.confined_to) && found.confined_to != ir_[user].owner)) return node;
    ref const written = with_arguments(found.code, callee, node);
    if (!present(written) || (!has_room && ir_.has(written, effects::statement)) || has_needless_test(ir_, written))
      return node;
    for (symbol const field : found.private_fields) {
      if (ir_[field].owner != ir_[user].owner) ir_[field].flags = ir_[field].flags - flags::private_;
    }
    return written;
  }

  bool may_be_expanded(symbol callee) const {
    declaration const& declared = ir_[callee];
    definition const& defined = ir_.definition_of(callee);
    bool const is_dispatched = is_instance_member(declared.role) && ir_[declared.owner].role != role::class_;
    bool const is_generic =
        present(defined.type_parameters) || present(ir_.definition_of(declared.owner).type_parameters);
    auto const is_plain = [&](symbol each) { return !ir_[each].is(flags::mutable_ | flags::optional); };
    return !is_dispatched && !is_generic && ir_.is<block>(defined.body) &&
           ir_.height_of(defined.body) <= tallest_body &&
           !ir_.has(defined.body, effects::closes | effects::jumps | effects::bubbles | effects::pauses) &&
           ir_[declared.type].bubbles == 0 && std::ranges::all_of(ir_[defined.parameters], is_plain);
  }

  expansion const& expansion_of(symbol callee) {
    auto const [place, is_new] = expansions_.try_emplace(callee);
    expansion& made = place->second;
    if (!is_new || depth_ == deepest_chain || !may_be_expanded(callee)) return made;
    ref const body = ir_.definition_of(callee).body;
    type const result = ir_[ir_[callee].type].result;
    if (!is_small(body)) return made;
    make_.at = ir_.position_of(body);
    ref code = result == type::void_ ? body : as_returned_value(make_, ir_[ir_.as<block>(body).statements], result);
    if (!present(code) || ir_.has(code, effects::returns) || ir_.type_of(code) != result) return made;
    ++depth_;
    code = expand_calls(code, callee, true);
    --depth_;
    if (is_small(code) && note_private_uses(code, callee, made)) made.code = code;
    return made;
  }

  bool is_small(ref code) const {
    word count = 0;
    walk(ir_, code, search::everything(), [&](ref node) {
      count += is_loop(ir_, node) || ir_.is<error, ill_typed, try_, or_else>(node) ? most_nodes + 1 : 1;
    });
    return count <= most_nodes;
  }

  /// Returns false if the code calls its own function. A field that host code can see may cost a call outside its
  /// class.
  bool note_private_uses(ref code, symbol callee, expansion& made) const {
    bool is_recursive = false;
    walk(ir_, code, search::everything(), [&](ref node) {
      for_symbols(ir_, node, [&](symbol used) {
        is_recursive = is_recursive || used == callee;
        symbol const owner = ir_[used].owner;
        bool const is_field = ir_[used].role == role::field;
        if (owner != ir_[callee].owner || !is_nominal(ir_[owner].role)) return;
        if (!ir_[used].is(flags::private_) && !(is_field && exposed_.has(owner))) return;
        if (is_field && !exposed_.has(owner) && !present(ir_.definition_of(owner).supertypes)) {
          made.private_fields.push_back(used);
        } else {
          made.confined_to = owner;
        }
      });
    });
    return !is_recursive;
  }

  /// An argument takes its parameter's place if it would have the same value there, and else goes into a local.
  ref with_arguments(ref code, symbol callee, ref invocation) {
    definition const& defined = ir_.definition_of(callee);
    std::vector<symbol> parameters(ir_[defined.parameters].begin(), ir_[defined.parameters].end());
    if (present(defined.receiver)) parameters.insert(parameters.begin(), defined.receiver);
    std::vector<ref> arguments;
    ir_.for_children(invocation, [&](ref argument) { arguments.push_back(argument); });
    effects later = ir_.effects_of(code);
    for (ref const argument : arguments) later = later | ir_.effects_of(argument);
    make_.at = ir_.position_of(invocation);
    std::unordered_map<symbol, ref> values;
    std::vector<ref> steps;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      symbol const parameter = parameters[index];
      ref const argument = arguments[index];
      if (ir_.type_of(argument) != ir_[parameter].type) return ref::none;
      if (can_stand_in(argument, later, count_reads(code, parameter))) {
        values[parameter] = argument;
        continue;
      }
      std::string_view const hint = parameter == defined.receiver ? "subject" : ir_.name_of(parameter);
      symbol const local = make_.fresh(hint, ir_[parameter].type);
      steps.push_back(make_.bind(local, argument));
      values[parameter] = make_.read(local);
    }
    ref const written = with_values(ir_, code, values);
    if (steps.empty()) return written;
    if (ir_.type_of(written) != type::void_) return make_(block{ir_.sequence(steps), written}, ir_.type_of(written));
    steps.push_back(written);
    return make_.statements(steps);
  }

  /// `others` are the effects of the other arguments and of the code, any of which may then run before the argument.
  bool can_stand_in(ref argument, effects others, word read_count) const {
    effects const own = ir_.effects_of(argument);
    if (own - (effects::reads | effects::reads_var) != effects::none) return false;
    if (any(own, effects::reads) && any(others, effects::writes | effects::pauses)) return false;
    if (any(own, effects::reads_var) && any(others, effects::assigns | effects::calls | effects::pauses)) return false;
    return read_count <= 1 || is_simple(ir_, argument);
  }

  word count_reads(ref code, symbol variable) const {
    word count = 0;
    walk(ir_, code, search::everything(), [&](ref node) { count += is_read_of(ir_, node, variable) ? 1U : 0U; });
    return count;
  }

  factory& make_;
  store& ir_;
  exposure exposed_;
  std::unordered_map<symbol, expansion> expansions_;
  word depth_ = 0;
};

}  // namespace detail

struct inlining : pass {
  static constexpr std::string_view tag = "inlining";
  using forbids = set<named>;
  static constexpr bool only_optimises = true;

  static void run(lowering<inlining>& make) {
    store& ir = make.ir;
    detail::hot_marker marker(ir);
    detail::inliner expander(make);
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        marker.mark_module(module);
        for_declarations(ir, module, [&](symbol user) {
          expander.inline_within(user);
          // What is hot afterwards is for `hot_code` to say.
          ir[user].traits.erase(trait::hot);
          ir[user].traits.erase(trait::has_hot_loops);
        });
      }
    }
  }
};

}  // namespace tempest
