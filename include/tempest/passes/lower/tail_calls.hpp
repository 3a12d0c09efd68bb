// Turns recursive tail calls into loops, so that they need no stack.
//
//     tail_return if (b == 0) a else gcd(b, a % b);
//  => while (true) { if (b == 0) return a; let next_a = b; b = a % b; a = next_a; continue; }
//
// Functions that call each other so, being members of one owner or neighbouring local functions, move into one new
// function with a switch in its loop. Any other call stays a call.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/analysis/cycles.hpp>
#include <tempest/passes/lower/tail_calls/loops.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class tail_call_lowerer {
 public:
  /// `stays` says whether a function that calls only itself, and has this body, is left for the target to make a loop
  /// of.
  explicit tail_call_lowerer(factory& make, bool (*stays)(store const&, ref) = nullptr)
      : make_(make), ir_(make.ir), loops_(make), stays_(stays) {}

  void run() {
    rewrite_bodies(ir_, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir_, body, wanted,
                     [&](ref node) { return ir_.is<block>(node) ? lower_local_functions(node) : node; });
    });
    for_declarations(ir_, [&](symbol owner) { lower_members(owner); });
    rewrite_bodies(ir_, wanted, [&](symbol /*owner*/, ref body) {
      return rewrite(ir_, body, wanted, [&](ref node) {
        if (!ir_.is<tail_return>(node)) return node;
        make_.at = ir_.position_of(node);
        return plain_return(make_, ir_.as<tail_return>(node).value, false);
      });
    });
  }

 private:
  static constexpr search wanted = search::for_kinds<tail_return>();

  /// Changes those that are recursive, and adds the merged ones.
  void lower_siblings(std::vector<tail_caller>& siblings) {
    std::unordered_map<symbol, word> places;
    for (word index = 0; index < count_of(siblings); ++index) places.emplace(siblings[index].id, index);
    std::vector<std::vector<word>> edges(siblings.size());
    for (word index = 0; index < count_of(siblings); ++index) {
      loops_.replace_jumps(siblings[index], [&](call jump) {
        // Host code may take the place of a connected function's body.
        bool const may_differ = jump.callee != siblings[index].id && ir_[jump.callee].is(flags::connected);
        if (places.contains(jump.callee) && !may_differ) edges[index].push_back(places.at(jump.callee));
        return ref::none;
      });
    }
    for (std::vector<word> const& component : strong_components(edges)) {
      std::vector<tail_caller*> group;
      group.reserve(component.size());
      for (word const index : component) group.push_back(&siblings[index]);
      std::vector<word> const& callees = edges[component.front()];
      if (group.size() > 1) {
        tail_caller const merged = loops_.merge(group);
        siblings.push_back(merged);
      } else if (std::find(callees.begin(), callees.end(), component.front()) != callees.end()) {
        if (stays_ == nullptr || !stays_(ir_, group.front()->body)) loops_.loop(*group.front());
      }
    }
  }

  void lower_members(symbol owner) {
    std::vector<tail_caller> siblings;
    for (symbol const member : ir_.definition_of(owner).members) {
      definition const& parts = ir_.definition_of(member);
      if (ir_[member].role == role::function && wanted.may_match(ir_, parts.body))
        siblings.push_back({member, parts.parameters, parts.body});
    }
    if (siblings.empty()) return;
    lower_siblings(siblings);
    for (auto const [id, parameters, body] : siblings) {
      ir_.definition_of(id).parameters = parameters;
      ir_.definition_of(id).body = body;
    }
  }

  ref lower_local_functions(ref node) {
    if (!search::for_kinds<local_function>().may_match(ir_, node)) return node;
    auto const [statements, value] = ir_.as<block>(node);
    std::vector<ref> steps;
    std::vector<tail_caller> siblings;
    auto const end_run = [&] {
      if (!siblings.empty()) lower_siblings(siblings);
      for (auto const [id, parameters, body] : std::exchange(siblings, {})) {
        make_.at = ir_[id].at;
        steps.push_back(make_(local_function{id, make_(lambda{parameters, body}, ir_[id].type)}, type::void_));
      }
    };
    for (ref const step : ir_[statements]) {
      if (ir_.is<local_function>(step)) {
        auto const [id, closure] = ir_.as<local_function>(step);
        siblings.push_back({id, ir_.as<lambda>(closure).parameters, ir_.as<lambda>(closure).body});
      } else {
        end_run();
        steps.push_back(step);
      }
    }
    end_run();
    return make_.rebuild(node, block{ir_.sequence(steps), value});
  }

  factory& make_;
  store& ir_;
  loop_maker loops_;
  bool (*stays_)(store const&, ref);
};

}  // namespace detail

struct tail_calls : pass {
  static constexpr std::string_view tag = "tail_calls";
  using forbids = set<named, partial_call>;
  using removes = set<tail_return>;
  using adds = set<continue_, switch_, case_>;
  static constexpr bool only_removes = true;

  static void run(lowering<tail_calls>& make) { detail::tail_call_lowerer(make).run(); }
};

}  // namespace tempest
