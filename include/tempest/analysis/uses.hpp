// How often a body reads and assigns each of its locals, and which reads are the last.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/mentions.hpp>

namespace tempest {

/// Keep one for a whole program. Its answers are about the body that it last analysed, closures included, and
/// cover locals, parameters, the receiver and local functions. It walks the body once, backwards.
class uses {
 public:
  explicit uses(store const& ir) : ir_(ir) {}

  /// `body` is a declaration's whole body.
  void analyse(ref body) {
    for (symbol const id : touched_) variables_[id] = {};
    touched_.clear();
    reads_.clear();
    trail_.clear();
    here_ = {};
    exit_ = {};
    regions_ = 0;
    if (present(body)) visit(body, no_hold);
    is_last_.reset(reads_.size());
    for (read const& found : reads_) {
      variable_facts const facts = variables_.at(found.variable);
      bool const runs_once = found.closure == facts.closure && (found.loop == facts.loop || found.returns);
      if (present(found.node)) is_last_(index_of(found.node), 0) |= found.is_last && runs_once ? last : not_last;
    }
  }

  word reads(symbol variable) const { return variables_.at(variable).reads; }
  /// Not counting its `let`.
  word assignments(symbol variable) const { return variables_.at(variable).assignments; }

  /// Whether the value that this `get` reads may be moved: on no path is the variable read again, and no earlier
  /// operand that is still waiting reads it. A closure counts as copying what it captures when it is made, and its
  /// own reads of those are never last. Where one node stands in several places, this holds for all or is false.
  bool is_last_use(ref node) const { return ir_.optimise && is_last_.at(index_of(node), 0) == last; }

 private:
  // A time is a count of the reads met so far, so a greater time is earlier in the code.
  static constexpr word no_hold = ~word{0};
  static constexpr word last = 1, not_last = 2;

  struct variable_facts {
    word reads = 0, assignments = 0;
    word live = 0;       ///< The time of its next read on this path, or 0.
    word candidate = 0;  ///< The time of the latest read that is still thought last.
    word closure = 0, loop = 0;
  };

  struct read {
    ref node;
    symbol variable;
    word closure, loop, earlier_candidate;
    bool is_last, returns;
  };

  struct region {
    word closure = 0, loop = 0;
    bool is_guarded = false;  ///< Whether a handler may run next.
  };

  /// The `return_` that this path is sure to reach.
  struct sure_exit {
    bool exists = false;
    word time = 0, loop = 0;
  };

  bool is_tracked(symbol id) const { return is_local_value(ir_[id].role) || ir_[id].role == role::local_function; }

  variable_facts& touch(symbol id) {
    if (variables_[id].reads == 0) touched_.push_back(id);
    return variables_[id];
  }

  void declare(symbol id) {
    variable_facts& facts = touch(id);
    facts.closure = here_.closure;
    facts.loop = here_.loop;
  }

  void note_read(symbol id, ref node, word hold) {
    if (!is_tracked(id)) return;
    variable_facts& facts = touch(id);
    ++facts.reads;
    for (; facts.candidate > hold; facts.candidate = reads_[facts.candidate - 1].earlier_candidate) {
      reads_[facts.candidate - 1].is_last = false;
    }
    bool const is_last = facts.live <= exit_.time, returns = exit_.exists && exit_.loop == here_.loop;
    reads_.push_back({node, id, here_.closure, here_.loop, facts.candidate, is_last, returns});
    if (is_last) facts.candidate = count_of(reads_);
    trail_.emplace_back(id, facts.live);
    facts.live = count_of(reads_);
  }

  /// Visits a branch, then hides its reads from the other branches by moving them to `hidden_`.
  void visit_alternative(ref branch, word hold) {
    if (!present(branch)) return;
    std::size_t const mark = trail_.size();
    word const start = count_of(reads_);
    visit(branch, hold);
    for (; trail_.size() > mark; trail_.pop_back()) {
      auto const [id, before] = trail_.back();
      if (before <= start) hidden_.push_back(id);
      variables_[id].live = before;
    }
  }

  void reveal(std::size_t first_hidden) {
    for (symbol const id : std::span(hidden_).subspan(first_hidden)) {
      trail_.emplace_back(id, variables_[id].live);
      variables_[id].live = count_of(reads_);
    }
    hidden_.resize(first_hidden);
  }

  void visit_block(block node, word hold) {
    sure_exit const outer = exit_;
    if (present(node.value)) visit(node.value, hold);
    auto const statements = ir_[node.statements];
    for (auto at = statements.rbegin(); at != statements.rend(); ++at) {
      if (ir_.is<return_>(*at) && !here_.is_guarded) exit_ = {true, count_of(reads_), here_.loop};
      visit(*at, hold);
    }
    exit_ = ir_.has(node.statements, effects::jumps) || !exit_.exists ? sure_exit{} : outer;
  }

  /// The last gets `hold`, and the others `earlier_hold`. Gives the hold for what comes before them.
  word visit_backwards(std::span<ref const> operands, word hold, word earlier_hold, ref skipped = ref::none) {
    for (auto at = operands.rbegin(); at != operands.rend(); ++at) {
      if (*at != skipped) visit(*at, std::exchange(hold, earlier_hold));
    }
    return hold;
  }

  /// Visits the children but `skipped`, last first. If it `holds`, an operand is held until those after it are done.
  void visit_children(ref node, word hold, bool holds, ref skipped = ref::none) {
    std::array<std::span<ref const>, max_fields> runs;
    std::size_t count = 0;
    ir_.for_child_runs(node, [&](std::span<ref const> run) { runs[count++] = run; });
    word const earlier_hold = holds ? std::min(hold, count_of(reads_)) : hold;
    while (count != 0) hold = visit_backwards(runs[--count], hold, earlier_hold, skipped);
  }

  void visit_loop(ref node, word hold) {
    region const outer = here_;
    word const start = count_of(reads_);
    here_.loop = ++regions_;
    for_symbols(ir_, node, [&](symbol id) { declare(id); });
    ref const once = ir_.is<for_>(node)       ? ir_.as<for_>(node).start
                     : ir_.is<for_each>(node) ? ir_.as<for_each>(node).sequence
                                              : ref::none;
    visit_children(node, hold, false, once);
    here_ = outer;
    if (present(once)) visit(once, std::min(hold, start));
  }

  void visit_closure(lambda node, word hold) {
    region const outer = here_;
    sure_exit const outer_exit = exit_;
    ++regions_;
    here_ = {regions_, regions_, false};
    exit_ = {};
    for (symbol const parameter : ir_[node.parameters]) declare(parameter);
    visit(node.body, hold);
    here_ = outer;
    exit_ = outer_exit;
  }

  void visit_choice(ref node, word hold) {
    std::size_t const hidden = hidden_.size();
    word const start = count_of(reads_);
    if (ir_.is<if_>(node)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(node);
      visit_alternative(otherwise, hold);
      visit(then, hold);
      reveal(hidden);
      return visit(condition, hold);
    }
    auto const [subject, cases, otherwise] = ir_.as<switch_>(node);
    visit_alternative(otherwise, hold);
    for (ref const arm : ir_[cases]) visit_alternative(arm, hold);
    reveal(hidden);
    visit(subject, std::min(hold, start));
  }

  void visit_guarded(ref body, ref handler, word hold) {
    visit(handler, hold);
    bool const was_guarded = std::exchange(here_.is_guarded, true);
    visit(body, hold);
    here_.is_guarded = was_guarded;
  }

  /// Reads after the time `hold` cannot be last if this node reads the same variable.
  void visit(ref node, word hold) {
    ir_.look_ahead(node);
    switch (ir_.kind_id(node)) {
      case id_of<get>: return note_read(ir_.as<get>(node).variable, node, hold);
      case id_of<operation>:
        visit_backwards(ir_[ir_.as<operation>(node).operands], hold, std::min(hold, count_of(reads_)));
        return;
      case id_of<int32_literal>:
      case id_of<string_literal>: return;
      case id_of<block>: return visit_block(ir_.as<block>(node), hold);
      case id_of<lambda>: return visit_closure(ir_.as<lambda>(node), hold);
      case id_of<if_>:
      case id_of<switch_>: return visit_choice(node, hold);
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>: return visit_loop(node, hold);
      case id_of<or_else>: return visit_guarded(ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback, hold);
      case id_of<try_>: return visit_guarded(ir_.as<try_>(node).body, ir_.as<try_>(node).handler, hold);
      case id_of<break_>:
      case id_of<continue_>:
      case id_of<goto_>: exit_ = {}; return;
      case id_of<assign>:
        if (symbol const id = ir_.as<assign>(node).variable; is_tracked(id)) ++touch(id).assignments;
        return visit(ir_.as<assign>(node).value, hold);
      default: break;
    }
    bool const binds = ir_.kind_of(node).binds;
    for_symbols(ir_, node, [&](symbol id) { binds ? declare(id) : note_read(id, ref::none, hold); });
    visit_children(node, hold, !ir_.is<and_, or_>(node));
  }

  store const& ir_;
  symbol_map<variable_facts> variables_;
  std::vector<symbol> touched_;
  std::vector<read> reads_;
  std::vector<std::pair<symbol, word>> trail_;  ///< Each change to `live`, with the value before.
  std::vector<symbol> hidden_;                  ///< A stack of what the branches that were left have read.
  pair_map<word> is_last_;                      ///< For each `get`, `last` and `not_last` as it has been found to be.
  region here_;
  sure_exit exit_;
  word regions_ = 0;
};

}  // namespace tempest
