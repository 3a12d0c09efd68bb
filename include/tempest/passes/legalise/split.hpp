// Cuts a function that is too long or too deep for its target into parts.
//
//     var n = 0; a(n); ...; if (c) return 1; ...; z(n);
//  => let frame = new Frame(); frame.n = 0;
//     let part = fn { a(frame.n); ...; if (c) { frame.result = 1; return 1; } ...; return 0; };
//     let exit = part(); if (exit == 1) return frame.result; ...
//
// A part is a lambda, so it keeps the function's receiver and type parameters, and it captures only constants: the
// variables that it shares are in a frame. A statement that pauses stays where it is: see `deep_generators`.
#pragma once

#include <limits>

#include <tempest/ir/errors.hpp>
#include <tempest/passes/legalise/long_lists.hpp>
#include <tempest/passes/legalise/size_facts.hpp>
#include <tempest/passes/legalise/split/frames.hpp>
#include <tempest/passes/legalise/split/operands.hpp>
#include <tempest/passes/legalise/split/parts.hpp>

namespace tempest {

namespace detail {

class splitter {
 public:
  explicit splitter(pass_context& make)
      : make_(make), ir_(make.ir), limits_(make.rules.limits), frames_(make), raiser_(make) {}

  bool has_stale_reads = false;  ///< Whether a module's variable has become mutable.

  ref split(symbol owner, ref body) {
    if (!may_be_deep(body) && !is_long(body) && !has_long_lambda(body) && !has_many_exits(body)) return body;
    std::vector<ref> const of_tests = take_variables_of_tests(ir_, owner, body);
    body = cut_function(body, ir_[ir_[owner].type].result).node;
    body = raiser_.raise(frames_.spill(owner, body));
    if (of_tests.empty()) return body;
    std::vector<ref> steps;
    append_flat(ir_, steps, body);
    // Nothing may follow a statement that never ends.
    steps.insert(can_complete(ir_, body) ? steps.end() : steps.end() - 1, of_tests.begin(), of_tests.end());
    return make_.statements(steps);
  }

 private:
  /// A node and its sizes.
  struct measured {
    ref node = ref::none;
    word nodes = 0, loops = 0, depth = 0, links = 0;
    word exits = 0;               ///< The most statements that may jump on the way to any statement within it.
    word leaving = 0;             ///< Of a run of statements: how many of them may jump.
    bool is_left_behind = false;  ///< Whether it is a `let` whose value has moved into a part.

    void include(measured const& part) {
      nodes += part.nodes;
      loops = std::max(loops, part.loops);
      depth = std::max(depth, part.depth);
      links = std::max(links, part.links);
      exits = std::max(exits, part.exits);
    }

    /// Includes the next statement of a run.
    void append(measured const& item, bool may_jump) {
      include(item);
      exits = std::max(exits, leaving + item.exits);
      if (may_jump) exits = std::max(exits, ++leaving);
    }
  };

  static constexpr word no_limit = std::numeric_limits<word>::max();
  static constexpr word least_part = 24;          ///< Fewer nodes than this are no more than the call would be.
  static constexpr std::size_t most_passed = 24;  ///< A raised part that needs more locals finds them in frames.

  static bool reaches(word size, word limit) { return limit != 0 && size >= limit; }

  bool may_be_deep(ref body) const {
    word const height = ir_.height_of(body);
    return height == store::max_height || reaches(height, limits_.loop_depth) || reaches(height / 2, limits_.depth) ||
           reaches(height, limits_.else_ifs);
  }

  bool is_long(ref body) const { return limits_.nodes != 0 && count_nodes(ir_, body) > limits_.nodes; }

  bool has_long_lambda(ref body) const {
    bool found = false;
    if (limits_.nodes == 0) return found;
    walk(ir_, body, search::for_kinds<lambda>(),
         [&](ref node) { found = found || (ir_.is<lambda>(node) && is_long(ir_.as<lambda>(node).body)); });
    return found;
  }

  bool has_many_exits(ref body) const {
    if (limits_.exits == 0) return false;
    word count = 0;
    walk(ir_, body, search::for_effects(effects::jumps | effects::returns | effects::closes),
         [&](ref node) { count += ir_.is<return_, break_, continue_>(node) ? 1U : 0U; });
    return count >= limits_.exits;
  }

  bool is_deep(measured const& code) const {
    return reaches(code.loops, limits_.loop_depth) || reaches(code.depth, limits_.depth) ||
           reaches(code.links, limits_.else_ifs) || reaches(code.exits, limits_.exits);
  }

  measured cut_function(ref body, type result) {
    word const outer_budget = std::exchange(budget_, is_long(body) ? limits_.nodes / 4 : no_limit);
    type const outer_result =
        std::exchange(result_, present(result) && !ir_.is<coroutine>(body) ? result : type::void_);
    measured const lowered = cut(body);
    budget_ = outer_budget;
    result_ = outer_result;
    return lowered;
  }

  measured cut(ref node) {
    if (ir_.is<block>(node)) {
      std::vector<measured> items;
      for (ref const item : statements_of(ir_, node)) {
        if (ir_.is<switch_>(item)) {
          cut_switch(item, items);
        } else if (budget_ == no_limit) {
          items.push_back(cut(item));
        } else {
          for (ref const piece : operand_namer(make_, limits_.nodes / 2).spread(item)) items.push_back(cut(piece));
        }
      }
      return share_out(std::move(items), node);
    }
    measured whole{.nodes = 1};
    whole.node = map_children(ir_, node, [&](ref child) {
      measured part = ir_.is<lambda>(node) ? cut_function(child, ir_[ir_.type_of(node)].result) : cut(child);
      if (ir_.is<lambda>(node)) part.nodes = part.loops = 0;
      if (ir_.is<if_>(child) && ir_.has(child, effects::statement)) {
        ++part.links;
        if (part.nodes > budget_ || reaches(part.links, limits_.else_ifs)) part = share_out({part}, ref::none);
      }
      whole.include(part);
      return part.node;
    });
    whole.loops += ir_.is<try_>(node) ? 2U : is_loop(ir_, node) ? 1U : 0U;
    return whole;
  }

  /// A long switch leaves its later arms to another in its `otherwise`.
  void cut_switch(ref node, std::vector<measured>& items) {
    switch_ choice = ir_.as<switch_>(node);
    if (budget_ == no_limit || count_nodes(ir_, node) <= budget_) return items.push_back(cut(node));
    make_.at = ir_.position_of(node);
    if (!is_atom(ir_, choice.subject)) {
      symbol const subject = make_.fresh("subject", ir_.type_of(choice.subject));
      items.push_back(cut(make_.bind(subject, std::exchange(choice.subject, make_.read(subject)))));
    }
    measured rest = present(choice.otherwise) ? cut(choice.otherwise) : measured{};
    auto const arms = ir_[choice.cases];
    for (std::size_t left = arms.size(); left != 0;) {
      measured group{.nodes = 2};
      std::vector<ref> cases;
      for (; left != 0 && (cases.empty() || group.nodes < budget_); --left) {
        measured const arm = cut(arms[left - 1]);
        cases.push_back(arm.node);
        group.include(arm);
      }
      std::reverse(cases.begin(), cases.end());
      group.include(rest);
      group.node = make_.rebuild(node, switch_{choice.subject, ir_.sequence(cases), rest.node});
      rest = left == 0 ? group : share_out({group}, ref::none);
    }
    items.push_back(rest);
  }

  /// A block of these statements, runs of which become parts until it fits. `original` is used if it is the same.
  measured share_out(std::vector<measured> items, ref original) {
    measured whole = measure_run(items);
    while (whole.nodes > budget_ || is_deep(whole)) {
      measured const before = whole;
      items = outline_runs(items, whole.nodes > budget_);
      whole = measure_run(items);
      bool const may_shrink = whole.nodes > budget_ && whole.nodes + least_part <= before.nodes;
      bool const may_flatten = reaches(whole.exits, limits_.exits) && whole.exits < before.exits;
      if (!may_shrink && !may_flatten) break;
    }
    std::vector<ref> const statements = nodes_of(items);
    auto const before = statements_of(ir_, original);
    bool const is_same =
        present(original) && std::equal(before.begin(), before.end(), statements.begin(), statements.end());
    whole.node = is_same ? original : make_.statements(statements);
    ++whole.depth;
    return whole;
  }

  bool may_jump(ref statement) const { return ir_.has(statement, effects::jumps | effects::returns); }

  measured measure_run(std::span<measured const> items) const {
    measured whole{.nodes = 1};
    for (measured const& item : items) whole.append(item, may_jump(item.node));
    return whole;
  }

  static std::vector<ref> nodes_of(std::span<measured const> items) {
    std::vector<ref> nodes;
    for (measured const& item : items) nodes.push_back(item.node);
    return nodes;
  }

  bool is_module_variable(ref item) const {
    return ir_.is<let>(item) && ir_[first_symbol(ir_, item)].role == role::variable;
  }

  std::vector<measured> outline_runs(std::span<measured const> items, bool is_too_long) {
    word constants = 0;
    for (measured const& item : items) constants += is_module_variable(item.node) ? item.nodes : 0;
    // A module's variable is mutable once a part sets it, so that is the last resort.
    auto const stays = [&](measured const& statement) {
      // A `let` that was left behind may move ahead, so that one larger part can hold the parts on both its sides.
      if (statement.is_left_behind) return false;
      ref const item = statement.node;
      return ir_.is<local_function, construct>(item) || ir_.has(item, effects::pauses) || looks_at_error(ir_, item) ||
             (is_module_variable(item) && (constants <= budget_ || !present(ir_.as<let>(item).value)));
    };
    std::vector<measured> result;
    std::vector<word> const last_uses = find_last_uses(items);
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
      measured run;
      do {
        run.append(items[end], may_jump(items[end].node));
        ++end;
      } while (!stays(items[first]) && end < items.size() && !stays(items[end]) &&
               run.nodes + items[end].nodes <= budget_ && !reaches(run.leaving, limits_.exits));
      if (stays(items[first]) || !(is_deep(run) || (is_too_long && run.nodes > least_part))) {
        result.insert(result.end(), &items[first], &items[end - 1] + 1);
      } else {
        outline(items.subspan(first, end - first), std::span(last_uses).subspan(first), end, result);
      }
    }
    return result;
  }

  /// For each `let` among the items, the index of the last item that uses it.
  std::vector<word> find_last_uses(std::span<measured const> items) {
    for (word index = 0; index < items.size(); ++index) {
      walk(ir_, items[index].node, search::everything(), [&](ref node) {
        if (symbol const local = local_used_by(ir_, node); present(local)) last_use_[local] = index;
      });
    }
    std::vector<word> found;
    for (measured const& item : items)
      found.push_back(ir_.is<let>(item.node) ? last_use_.at(first_symbol(ir_, item.node)) : 0);
    return found;
  }

  /// A variable that outlives the run, which ends before the item `end`, is declared before its part.
  void outline(std::span<measured const> run, std::span<word const> last_uses, std::size_t end,
               std::vector<measured>& result) {
    std::vector<ref> inside;
    for (std::size_t index = 0; index < run.size(); ++index) {
      ref const item = run[index].node;
      if (!ir_.is<let>(item) || (last_uses[index] < end && !is_module_variable(item))) {
        inside.push_back(item);
        continue;
      }
      auto const [variable, value] = ir_.as<let>(item);
      make_.at = ir_.position_of(item);
      ir_[variable].flags = ir_[variable].flags | flags::mutable_;
      result.push_back({.node = make_.bind(variable), .is_left_behind = true});
      if (is_module_variable(item)) {
        has_stale_reads = true;
      } else {
        frames_.choose(variable);
      }
      if (present(value)) inside.push_back(make_.write(variable, value));
    }
    std::vector<ref> outside;
    part_maker maker(make_, result_);
    maker.outline(make_.statements(inside), outside);
    measured const size = measure_run(run);
    if (is_deep(size)) raiser_.choose(maker.part);
    for (ref const statement : outside) {
      measured& added = result.emplace_back(measured{statement, count_nodes(ir_, statement)});
      if (!ir_.is<let>(statement) || first_symbol(ir_, statement) != maker.part) continue;
      if (!is_deep(size)) added.depth = size.depth + 1;
      std::vector<symbol> const used = free_locals(ir_, statement);
      bool const passes_too_many = is_deep(size) && used.size() > most_passed;
      for (symbol const local : used) {
        if (ir_[local].is(flags::mutable_) || passes_too_many) frames_.choose(local);
      }
    }
  }

  factory& make_;
  store& ir_;
  size_limits const& limits_;
  frame_spiller frames_;
  part_raiser raiser_;
  symbol_map<word> last_use_;
  word budget_ = no_limit;  ///< How many nodes a block of this function may keep.
  type result_ = type::void_;
};

}  // namespace detail

struct split : pass {
  static constexpr std::string_view tag = "split";
  using needs = set<statement_form, short_lists>;
  using forbids = set<named, goto_>;
  using adds = set<short_functions>;

  static void run(lowering<split>& make) {
    detail::splitter cutter(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol owner, ref body) { return cutter.split(owner, body); });
    if (cutter.has_stale_reads) refresh_reads(make.ir);
  }
};

}  // namespace tempest
