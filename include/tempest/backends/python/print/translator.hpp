// Writes Python's types, expressions and statements. The headers of those names have the definitions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/analysis/idioms.hpp>
#include <tempest/analysis/narrowings.hpp>
#include <tempest/analysis/uses.hpp>
#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/python/print/classes.hpp>
#include <tempest/backends/python/print/file_names.hpp>
#include <tempest/backends/python/profile.hpp>
#include <tempest/backends/python/tables/connections.hpp>
#include <tempest/backends/python/tables/operators.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::python {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.

  explicit translator(store& nodes)
      : base(nodes, nodes.problems, language, operation_table),
        ir(nodes),
        classes(nodes),
        captures_(nodes),
        uses_(nodes) {}

  file_names* file = nullptr;     ///< Of the file being written.
  symbol nominal = symbol::none;  ///< The class or interface being written.
  /// Members and parameters in sight whose names must stay, even if they hide a builtin.
  std::vector<std::string_view> hiding_builtins;
  class_facts classes;

  using base::write;

  // types.hpp

  void write_type(type of);
  void reference(symbol id);
  void use(std::string_view name);
  void quoted(type of);
  type bound_of(symbol parameter);
  /// The class that values of a type have.
  void runtime_class(type of);
  void write(is_type node, ref /*at*/, prec needed) { type_test(node, false, needed); }
  ref as_bound(ref value, type wanted);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // expressions.hpp

  void write(string_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void receiver(ref node);
  void write(lambda node, ref at, prec needed);
  void write(and_ node, ref at, prec needed);
  void write(or_ node, ref at, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void write(await node, ref at, prec needed);
  void write(yield node, ref at, prec needed);

  // operations.hpp

  void write(operation node, ref at, prec needed);
  void operand(char letter, ref node, prec needed);

  // lists.hpp

  void write(named_access node, ref at, prec needed);

  // functions.hpp

  /// From `def` to the end of its body. `has_self` gives one that has no receiver the parameter `self`.
  void function(symbol id, bool has_self = false);
  void top_level(symbol module, std::span<ref const> steps);
  void write(local_function node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);

  // variables.hpp

  bool is_own_compound(ref node) const { return ir.is<let, assign, set_field>(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);

  // statements.hpp

  void clause(ref node);
  void write(return_ node, ref at, prec needed);
  void write(block node, ref at, prec needed);
  void write(if_ node, ref at, prec needed);
  void write(while_ node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);

 private:
  /// What belongs to one `def`, or to the top level.
  struct frame {
    word depth = 0;  ///< 0 at the top level.
    word loops = 0;
    word serial = 0;
    word inferred = 0;  ///< How many of its locals have no annotation.
    bool is_hot = false;
  };

  /// Whether to save calls, at a cost in text.
  bool is_hot() const { return !is_cold_ && (frame_.loops != 0 || frame_.is_hot); }
  narrowings::scope open_branch() { return narrowings::scope(narrowed_); }

  // types.hpp
  void replace_lone_parameters(symbol function, type signature);
  void type_list(std::span<type const> items);
  void type_test(is_type node, bool is_negated, prec needed);
  void note_narrowing(ref condition, bool holds);

  // expressions.hpp
  bool is_interpolable(ref node) const;
  void interpolated(std::span<ref const> parts);
  void comprehension(operation node);
  bool cases_test(ref either);

  // operations.hpp
  bool has_shortcut(operation node, ref at, prec needed);
  bool negation(ref condition, bool is_tested, prec needed);
  bool try_division(operation node, prec needed);
  void write_guarded_division(operation node, prec needed);
  bool sorts_by_key(operation node);
  bool divisibility(operation node, prec needed);

  // lists.hpp
  void write_tested_access(operation access, symbol row, symbol position);

  // functions.hpp
  void start_body(symbol owner);
  void signature(std::string_view name, bool has_self, std::span<symbol const> parameters, bool takes_keywords,
                 std::span<symbol const> bound_values, type result);
  void function_body(symbol id, std::span<symbol const> parameters, ref body);
  void host_body(symbol id);
  void outer_variables(ref body);

  // statements.hpp
  void sequence(std::span<ref const> steps);
  void branch(if_& arm, std::string_view keyword);
  void suite(ref body, ref condition = ref::none, bool holds = true);
  void drain_loop(drain const& loop);
  void loop_suite(ref body);
  void tested(std::string_view keyword, ref condition);

  // variables.hpp
  bool declare(symbol variable);
  bool is_assigned_soon(symbol variable) const;
  bool applies_default(let node);
  bool hides_value(let node) const;
  bool may_be_narrowed(ref value) const;
  void note_store(ref step, ref value);
  void write_store(ref place, ref value);
  void write_wrap_in_place(ref place, ref wrap);
  void write_stored_value(ref place, ref value);

  captures captures_;
  uses uses_;
  ref counted_ = ref::none;  ///< The body that `uses_` is about.
  id_marks<symbol> assigned_, null_tested_;
  id_marks<symbol> bare_results_;   ///< Generators' results that hold the value itself.
  std::span<ref const> following_;  ///< The statements after the one that is about to be written.
  frame frame_;
  word frame_count_ = 0;
  ref body_ = ref::none;   ///< Of the declaration being written.
  ref bare_ = ref::none;   ///< A statement's whole value, where `yield` needs no brackets.
  ref truth_ = ref::none;  ///< A condition of which only the truth matters.
  op parent_ = op::empty;  ///< The operation whose operands are being written.
  bool is_cold_ = false;   ///< Within a body without hot loops, or an operation that must be spelled as a call.
  char quote_ = '"';
  symbol_map<word> depths_;                     ///< One more than the depth of the frame that declares each local.
  id_map<name, word> bound_in_;                 ///< The serial of the frame that last bound each spelling.
  std::vector<std::pair<name, word>> rebound_;  ///< What the open frames have overwritten there.
  id_map<symbol, type> stand_ins_;              ///< What is written for a type parameter that needs no variable.
  narrowings narrowed_{ir};
  id_marks<name> narrowed_names_;  ///< Of the places that a checker may have narrowed so far in this body.
};

}  // namespace tempest::python
