// Writes Lua's expressions and statements. The headers named below have the definitions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/analysis/closure_marks.hpp>
#include <tempest/backends/lua/passes/recursive_accessors.hpp>
#include <tempest/backends/lua/print/annotations.hpp>
#include <tempest/backends/lua/print/file_scope.hpp>
#include <tempest/backends/lua/print/shapes.hpp>
#include <tempest/backends/lua/tables/connections.hpp>
#include <tempest/backends/lua/tables/operators.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::lua {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  explicit translator(store& nodes)
      : base(nodes, nodes.problems, language, operation_table), ir(nodes), notes(nodes, out) {}

  file_scope* file = nullptr;  ///< Of the file being written.

  annotator notes;
  class_planner plans{ir};
  bool has_operators = false;    ///< Whether the file is only for Lua 5.3 and later.
  bool wants_operators = false;  ///< Whether hot code has made a call in place of one of their operators.

  using base::write;

  // expressions.hpp

  void reference(symbol id);
  void use(std::string_view name);
  void receiver(ref node);
  void operand(char letter, ref node, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void write(int64_literal node, ref at, prec needed);
  void write(float64_literal node, ref at, prec needed);
  void write(string_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(is_null node, ref /*at*/, prec needed) { null_test(node.value, true, needed); }
  void write(is_type node, ref /*at*/, prec needed) { type_test(node, true, needed); }
  void write(and_ node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);
  void write(or_else node, ref at, prec needed);

  // operations.hpp

  void write(operation node, ref at, prec needed);

  // functions.hpp

  /// From the parameters to `end`. With `drops_self`, the receiver is an unused first parameter.
  void function(symbol id, bool drops_self = false);
  void top_level(symbol module, std::span<ref const> steps);
  void write(lambda node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);

  // statements.hpp

  void clause(ref node);
  bool is_own_compound(ref node) const { return ir.is<let, assign, return_>(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(block node, ref /*at*/, prec /*needed*/) { sequence(ir[node.statements]); }
  void write(if_ node, ref at, prec needed);
  void write(while_ node, ref at, prec needed);
  void write(do_while node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);
  void write(break_ /*node*/, ref /*at*/, prec /*needed*/) { put("break"); }

 private:
  /// What belongs to one function, or to the top level.
  struct frame {
    std::span<symbol const> parameters{};
    ref body = ref::none;
    word loops = 0;
    bool is_top_level = false, is_public = false, is_hot = false;
    symbol constructs = symbol::none;  ///< The class, in its constructor.
  };

  /// Whether to save calls, at a cost in text.
  bool is_hot() const { return has_hot_loops_ && !is_cold_ && (frame_.loops != 0 || frame_.is_hot); }

  // expressions.hpp
  template <class Item>
  void braced(std::size_t count, Item const& item, mark between = mark::gap);
  template <class Part>
  void joined(std::size_t count, Part const& part, prec needed);
  template <class Value>
  void or_fallback(Value const& value, type of, ref fallback, prec needed);
  void stored(ref node);
  bool is_shared_local(ref node, bool stores) const;
  void hold_operands(ref node);
  bool is_held(ref node);
  void null_test(ref value, bool holds, prec needed);
  void type_test(is_type node, bool holds, prec needed);
  void attempt(ref node);

  // arithmetic.hpp
  void write_term(ref node, prec needed);
  void write_arithmetic(ref node, prec needed);
  void write_unhurried(ref node, prec needed);
  void write_wrap_by_call(ref node);
  bool try_arithmetic(ref node, prec needed);
  void write_one_step_wrap(symbol variable, ref wrap);
  bool try_bits(operation node, prec needed);
  bool try_division(operation node, ref at, prec needed);
  void write_guarded_division(operation node, prec needed);
  bool divisibility(operation node, prec needed);
  bool float_comparison(operation node, ref at, prec needed);
  void write_power_of_two(int exponent);

  // integers.hpp
  void write_native_term(ref node, prec needed, bool only_low_bits);
  void write_logical_shift(operation node, prec needed, bool only_low_bits);
  bool try_arithmetic_shift(operation node, ref at, prec needed);
  bool try_native_operator(operation node, ref at, prec needed);

  // lists.hpp
  void loose_index(ref node, prec needed);
  void key(ref index, bool is_exact);
  void slot(ref items, ref index, bool is_exact);
  bool is_within(operation access) const;
  bool may_try_table(ref items, ref index);
  void by_runtime(op_spelling const& how, list operands);
  bool list_read(operation node, ref at, prec needed);
  bool list_store(operation node);

  // operations.hpp
  bool has_shortcut(operation node, ref at, prec needed);
  bool negation(ref condition, prec needed);
  bool string_access(operation node, prec needed);

  // functions.hpp
  void start_body(symbol owner);
  void parameter_list(std::span<symbol const> parameters, bool drops_self);
  void function_body(frame inner);
  bool takes_nil(symbol parameter) const;
  void host_body(symbol id);
  void declare_ahead(std::span<ref const> functions);

  // statements.hpp
  void sequence(std::span<ref const> steps);
  void store_into(symbol variable, ref value, bool declares);
  template <class Lead>
  void deliver(Lead const& lead, ref value);
  bool needs_branches(ref value) const;
  void suite(std::span<ref const> steps);
  void loop_suite(ref loop, std::span<ref const> steps);
  void single_turn(ref loop, symbol variable, ref first, std::string_view test, ref limit);
  bool applies_default(let node);
  void loop_variable(symbol id);
  std::span<ref const> steps_of(ref body) const { return tempest::detail::statements_of(ir, body); }

  closure_marks closures_;
  frame frame_;
  recursive_accessors recursive_accessors_{ir};
  bool has_hot_loops_ = false;        ///< Of the declaration being written.
  bool is_cold_ = false;              ///< Within a test, or what runs only if a try of a table fails.
  word tries_ = 0;                    ///< How many such tries the declaration has.
  word inversions_ = 0;               ///< How many empty branches the text has nested under.
  string_scan scan_;                  ///< Of the innermost `while`.
  std::vector<ref> held_;             ///< Operands that are about to be written, each through `temper.held`.
  id_marks<symbol> never_nil_;        ///< Variables whose only null is `temper.null`.
  id_marks<symbol> declared_ahead_;   ///< Local functions.
  symbol undeclared_ = symbol::none;  ///< A variable whose `local` is left to the attempt that follows.
};

}  // namespace tempest::lua
