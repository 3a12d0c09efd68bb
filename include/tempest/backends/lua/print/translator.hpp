// Writes Lua. The headers named below have the definitions.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <tempest/backends/lua/print/imports.hpp>
#include <tempest/backends/lua/print/shapes.hpp>
#include <tempest/backends/lua/print/text.hpp>
#include <tempest/backends/lua/print/types.hpp>
#include <tempest/backends/lua/profile.hpp>
#include <tempest/backends/lua/tables.hpp>
#include <tempest/backends/scripted/print/integers.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::lua {

struct written_file {
  std::string text;
  bool has_twin = false;  ///< Whether Lua 5.3 and later run another file in its place, which must be written too.
};

/// Keep one for a whole program. A function named `try_...` returns whether it has written anything.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  translator(store const& nodes, diagnostics& reports) : base(nodes, reports, language, operation_table) {}

  using base::write;

  // modules.hpp

  written_file write_file(file_plan const& plan);

  // declarations.hpp

  void write(lambda node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);

  // guards.hpp

  void write(checked_item node, ref at, prec needed);

  // statements.hpp

  void clause(ref node);
  void statements(ref body) { write_steps(steps_of(body)); }
  bool is_own_compound(ref node) const { return ir.is<let, assign, return_, cast_note>(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(while_ node, ref at, prec needed);
  void write(do_while node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(try_ node, ref /*at*/, prec /*needed*/) { write_try(node, false); }
  void write(break_ /*node*/, ref /*at*/, prec /*needed*/) { put("break"); }
  void write(cast_note node, ref /*at*/, prec /*needed*/) { notes_.write_casts(node); }

  // expressions.hpp

  void reference(symbol id);
  void use(std::string_view text);
  void import_for_host(std::string_view lines) { file_.add_host_import(lines); }
  void receiver(ref node);
  void operand(char letter, ref node, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void write(int64_literal node, ref at, prec needed);
  void write(float64_literal node, ref at, prec needed);
  void write(string_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(held node, ref /*at*/, prec /*needed*/) { fill("`temper`.held($0)", node.value); }
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }
  void write(is_type node, ref /*at*/, prec needed) { write_type_test(node, true, needed); }
  void write(and_ node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);
  void write(or_else node, ref at, prec needed);

  // operations.hpp

  void write(operation node, ref at, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void write(scanned_step node, ref at, prec needed);

  // integers.hpp

  void write(low_bits node, ref at, prec needed);

 private:
  /// What belongs to one function, or to the top level.
  struct frame {
    ref body = ref::none;
    word loops = 0;
    bool is_top_level = false, is_hot = false;
    bool skips_guards = false;         ///< In the constructor that Temper code calls.
    symbol constructs = symbol::none;  ///< The class, in its constructor.
    type copied_result = type::none;   ///< Of a function that gives host code a copy.
  };

  /// Whether to save calls, at a cost in text.
  bool is_hot() const { return has_hot_loops_ && !is_cold_ && (frame_.loops != 0 || frame_.is_hot); }
  bool is_inline_call(ref node) const { return ir.is<call>(node) && is_written_in_line(ir, ir.as<call>(node).callee); }
  std::span<ref const> steps_of(ref body) const { return ir[ir.as<block>(body).statements]; }

  // modules.hpp
  void write_contents(module_contents const& contents);
  void write_top_level(symbol module, std::span<ref const> steps);
  void write_host_code(module_contents const& contents);

  // declarations.hpp
  void start_declaration(symbol id);
  void write_nominal(symbol id);
  void write_enum(symbol id);
  void write_member(symbol id);
  void write_constructor(symbol id);
  void write_function(symbol id);
  void write_test(symbol id);
  void start_body(symbol owner);
  void write_definition(symbol id, bool drops_self = false);
  void write_parameters(std::span<symbol const> parameters, bool drops_self);
  void write_without_nil(symbol parameter);
  void write_body(symbols parameters, frame inner);
  void write_host_body(symbol id);

  // guards.hpp
  void write_guard(symbol parameter);
  void write_guard_branch(symbol parameter, std::string const& expected, bool is_replaced);
  void write_guard_call(symbol parameter, std::string const& expected);
  void write_copy(ref value, type of);

  // protocols.hpp
  void write_protocols(class_plan const& plan);
  void write_comparison(std::string_view opening, symbol method);
  void write_twin_list(class_plan const& plan);
  void write_cases(symbol id);

  // statements.hpp
  template <class Lead>
  void write_delivery(Lead const& write_lead, ref value);
  void write_steps(std::span<ref const> steps);
  void write_forward_declarations(std::span<ref const> steps);
  void write_indented(std::span<ref const> steps);
  void write_loop_body(ref body);
  void write_name_if_read(symbol id);
  void write_place(ref step);
  void write_try(try_ node, bool declares);
  void write_ignored_attempt(ref node);

  // expressions.hpp
  template <class Item>
  void write_table(std::size_t count, Item const& item, mark between = mark::gap);
  template <class Part>
  void write_joined(std::size_t count, Part const& part, prec needed);
  template <class Value>
  void write_or_fallback(Value const& value, type of, ref fallback, prec needed);
  void write_stored(ref node);
  void write_member_call(call_method node, ref at, prec needed);
  void write_constructor_name(symbol constructor);
  std::string_view null_comparison(ref value, bool holds) const;
  void write_null_test(ref value, bool holds, prec needed);
  void write_type_test(is_type node, bool holds, prec needed);
  void write_attempt(ref node);
  void write_attempted_callee(ref node);
  void write_inline_attempt(ref node);

  // operations.hpp
  void write_by_row(operation node, ref at = ref::none);
  void write_checked(operation node, ref at);
  bool try_shortcut(operation node, ref at, prec needed);
  void write_negation(ref condition, prec needed);
  bool try_opposite(ref condition, prec needed);
  bool try_string_access(operation node, prec needed);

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
  bool try_divisibility(operation node, prec needed);
  bool try_float_comparison(operation node, ref at, prec needed);
  void write_power_of_two(int exponent);

  // integers.hpp
  void write_native_term(ref node, prec needed, bool only_low_bits);
  void write_logical_shift(operation node, prec needed, bool only_low_bits);
  bool try_arithmetic_shift(operation node, prec needed);
  bool try_native_operator(operation node, ref at, prec needed);

  // lists.hpp
  void write_loose_index(ref node, prec needed);
  void write_key(ref index, bool is_exact);
  void write_slot(ref items, ref index, bool is_exact);
  bool is_within(operation access) const;
  bool may_try_table(ref items, ref index);
  void write_by_runtime(op_spelling const& how, list operands);
  bool try_list_read(operation node, ref at, prec needed);
  bool try_list_store(operation node);

  file_scope file_{ir, out};
  annotator notes_{ir, out};
  class_planner plans_{ir};
  bool has_operators_ = false;    ///< Whether the file is only for Lua 5.3 and later.
  bool wants_operators_ = false;  ///< Whether hot code has made a call in place of one of their operators.
  frame frame_;
  bool has_hot_loops_ = false;  ///< Of the declaration being written.
  bool is_cold_ = false;        ///< Within a test, or what runs only if a try of a table fails.
  word tries_ = 0;              ///< How many such tries the declaration has.
};

}  // namespace tempest::lua
