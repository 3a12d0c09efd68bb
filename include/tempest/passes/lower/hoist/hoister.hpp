// The state that `hoist` shares between its statements and its expressions.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/node_types.hpp>
#include <tempest/passes/lower/hoist/handlers.hpp>
#include <tempest/passes/lower/hoist/order.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest::detail {

/// A `break_`, a `continue_` or a bare `return_`.
struct jump {
  enum class kind : std::uint8_t { none, leave, repeat, finish } how = kind::none;
  symbol label = symbol::none;

  bool operator==(jump const&) const = default;
};

/// Where a node's value goes, and where control goes after that.
struct destination {
  enum class use : std::uint8_t { dropped, returned, assigned } how = use::dropped;
  symbol variable = symbol::none;
  bool is_fresh = false;   ///< Whether the node cannot see `variable`.
  jump next = {};          ///< The jump that running off the end equals, if any.
  bool is_branch = false;  ///< Whether it ends a branch of an `if_` statement, so that an `if_` continues the chain.
};

/// Which of the expressions that choose a value the target has.
struct kept_expressions {
  bool or_else = false;
  bool coalesce = true;
  bool conditional = true;
};

class hoister {
 public:
  hoister(factory& make, target_rules const& rules, kept_expressions keeps)
      : make_(make), ir_(make.ir), rules_(rules), keeps_(keeps), later_(make.ir, closures_) {}

  /// Takes the whole body of a declaration.
  void prepare(ref body) { closures_.scan(ir_, body); }

  /// A body, or part of the prepared one, in statement form. A top level has no `return_` to stand for its end.
  ref lower(ref body, bool is_top_level = false) {
    body = lower_function_body(handler_tests(make_).simplify(body), !is_top_level);
    return std::exchange(has_stale_reads_, false) ? refresh_reads(ir_, body) : body;
  }

 private:
  /// A loop or a labelled statement that is being lowered.
  struct target {
    symbol label = symbol::none;
    bool is_loop = false;
    jump next = {};  ///< What leaving it equals.
    bool is_left = false, is_repeated = false;
  };

  struct operand {
    ref before, after;
    std::size_t place;  ///< How long the output was once it had been lowered.
    bool emitted;
  };

  // Statements. `send` appends them to the output.
  ref lower_function_body(ref body, bool may_finish);
  void send(ref node, destination to);
  void send_block(block node, destination to);
  void send_let(ref node);
  void send_if(ref node, destination to);
  void send_logic(ref node, destination to);
  void send_switch(ref node, destination to);
  void send_handled(ref node, ref body, ref handler, destination to);
  void send_labelled(ref node, jump next);
  void send_jump(ref node, jump next);
  void send_while(ref node, jump next);
  void send_for(ref node, jump next);
  void send_do(ref node, jump next);
  void send_walk(ref node, jump next);
  void deliver(ref expression, destination to);
  void discard(ref expression);
  ref lower_loop_test(ref condition, symbol& label, std::vector<ref>& prologue);
  ref lower_loop_body(target& loop, ref body, std::span<ref const> prologue = {});
  void emit_loop(ref loop, target const& used, bool is_endless);

  // Expressions. `lower_value` gives one that is to run after the output so far, or none if that does not complete.
  ref lower_value(ref node);
  ref lower_by_kind(ref node);
  ref lower_operands(ref node);
  void keep_order(std::size_t first, ref parent);
  ref lower_conditional(ref node);
  ref lower_logic(ref node);
  ref lower_coalesce(ref node);
  ref lower_or_else(ref node);
  ref lower_through_temporary(ref node);
  ref as_conditional(ref node);
  bool is_settled(ref node) const;
  bool is_too_deep(ref node, word room) const;
  bool stays_expression(ref node) const;
  std::string_view hint_for(ref node) const;

  bool has_unordered_operands(ref node) const {
    return rules_.unordered_operands && (rules_.calls_keep_order || !ir_.is<list_literal>(node));
  }

  /// Code that was lowered apart, because it runs only sometimes.
  struct aside {
    std::vector<ref> statements;
    ref value;

    bool is_plain() const { return statements.empty() && present(value); }
  };

  aside lower_aside(ref node) {
    std::size_t const mark = out_.size();
    ref const result = lower_value(node);
    live_ = true;
    return {take_output(mark), result};
  }

  /// A block that runs `code` and assigns its value.
  ref block_assigning(aside code, symbol variable) {
    if (present(code.value)) code.statements.push_back(make_.write(variable, code.value));
    return make_.statements(code.statements);
  }

  ref name_value(ref expression) {
    symbol const held = make_.fresh(hint_for(expression), ir_.type_of(expression));
    emit(make_.bind(held, expression));
    return make_.read(held);
  }

  void emit(ref statement) {
    out_.push_back(statement);
    if (ir_.type_of(statement) == type::never) live_ = false;
  }

  std::vector<ref> take_output(std::size_t mark) {
    std::vector<ref> taken(out_.begin() + static_cast<std::ptrdiff_t>(mark), out_.end());
    out_.resize(mark);
    return taken;
  }

  /// Takes the output from `mark` on as a block; `original` if that is one with the same statements.
  ref close_block(std::size_t mark, ref original) {
    auto const items = std::span<ref const>(out_).subspan(mark);
    bool const is_bare = ir_.is<block>(original) && !present(ir_.as<block>(original).value);
    auto const before = statements_of(ir_, is_bare ? original : ref::none);
    bool const ends = !items.empty() && ir_.type_of(items.back()) == type::never;
    bool const is_same = is_bare && std::equal(items.begin(), items.end(), before.begin(), before.end()) &&
                         ends == (ir_.type_of(original) == type::never);
    ref const result = is_same ? original : make_.statements(items);
    out_.resize(mark);
    return result;
  }

  /// Lowers one side of a choice. Afterwards `live_` says whether that side completes.
  ref lower_branch(ref node, destination to) {
    std::size_t const mark = out_.size();
    live_ = true;
    if (present(node)) send(node, to);
    return close_block(mark, node);
  }

  /// Whether it is an `if_` with a value, one of whose sides never completes.
  bool is_guard(ref node) const {
    return ir_.is<if_>(node) && (ir_.type_of(ir_.as<if_>(node).then) == type::never ||
                                 ir_.type_of(ir_.as<if_>(node).otherwise) == type::never);
  }

  /// The type of a choice between two statements.
  type type_of_choice(ref first, ref second) const {
    return present(second) ? join_branches(ir_.type_of(first), ir_.type_of(second)) : type::void_;
  }

  /// `original` if it is just that node already, else a new one in its place.
  template <node_kind Kind>
  ref remake(ref original, Kind node, type of) {
    if (ir_.is<Kind>(original) && ir_.type_of(original) == of) {
      Kind const before = ir_.as<Kind>(original);
      if (std::memcmp(&before, &node, sizeof node) == 0) return original;
    }
    return ir_.add(node, of, ir_.position_of(original));
  }

  factory& make_;
  store& ir_;
  target_rules const& rules_;
  kept_expressions keeps_;
  closure_marks closures_;
  overtakers later_;
  std::vector<ref> out_;
  std::vector<target> targets_;
  std::vector<operand> operands_;
  bool has_stale_reads_ = false;
  bool live_ = true;  ///< Whether control can reach the end of the output.
};

}  // namespace tempest::detail
