// Writes F#'s types, conversions, expressions, statements and matches. Headers of those names have the definitions.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/backends/fsharp/passes/order.hpp>
#include <tempest/backends/fsharp/print/file_names.hpp>
#include <tempest/backends/fsharp/profile.hpp>
#include <tempest/backends/fsharp/tables.hpp>
#include <tempest/backends/fsharp/tables/optionals.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/expression_writer.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/member_index.hpp>

namespace tempest::fsharp {

/// What a block's last statement gives: nothing, the function's result, or the first value of a local.
struct ending {
  bool has_value = false;
  symbol local = symbol::none;
  bool is_last = false;  ///< Whether the statement ends its block.
};

/// Keep one for a whole program.
class translator : public expression_writer<translator, profile> {
  using base = expression_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  explicit translator(store& nodes) : base(nodes, nodes.problems, language, operation_table), ir(nodes), file(nodes) {}

  file_names file;
  sum_cases cases{ir};
  class_planner plans{ir};
  id_marks<type> seen;  ///< Scratch space.
  symbol_map<storage> storages;
  symbol_map<symbol> helpers;  ///< For a function in the group being written, the first type of that group.

  /// A line may break within a node only if the node can start a line, or the offside rule would change its meaning.
  template <node_kind Kind>
  void write(Kind node, ref at, prec needed) {
    bool const outer = std::exchange(out.is_unbreakable, out.is_unbreakable || needed != prec::lowest || depth_ > 4);
    ++depth_;
    if constexpr (requires { this->spell_out(node, at, needed); }) {
      spell_out(node, at, needed);
    } else if constexpr (requires { base::write(node, at, needed); }) {
      base::write(node, at, needed);
    }
    --depth_;
    out.is_unbreakable = outer;
  }

  template <class... Parts>
  void line(Parts const&... parts) {
    put(parts...);
    out.end_line();
  }

  // types.hpp

  void write_type(type of);
  /// Without brackets round a function or tuple type.
  void annotation(type of);
  /// A class or interface, without type arguments.
  void type_name(symbol nominal);
  void type_arguments(symbol generic, types arguments);
  void type_parameters(symbol generic);
  void use(std::string_view text) { file.write_platform(out, text); }
  void reference(symbol id);
  /// Where a module's or type's variable is kept.
  void slot(symbol variable);
  /// The member of an interface that F# declares in place of this one, which may repeat it.
  symbol first_declared(symbol member);

  // conversions.hpp

  /// Writes `value()`, which has the type that a signature `declared`, as the IR's type for it, or the other way.
  template <class Value>
  void reheld(type declared, instantiation const& where, bool into_declared, Value const& value);

  // expressions.hpp

  void receiver(ref node);
  void operand(char letter, ref node, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  /// An expression that nothing follows on its line, and that so needs no brackets.
  void whole(ref node);

  // statements.hpp

  /// Curried for a function of a module or a local one, else in one pair of brackets.
  void parameter_list(std::span<symbol const> parameters, bool is_curried);
  /// From the `=` on.
  void function_body(std::span<symbol const> parameters, ref body, type result);
  void copy_assigned(std::span<symbol const> parameters);
  /// Ends the line, and writes them indented.
  void indented(std::span<ref const> steps, ending end);
  void statements(std::span<ref const> steps, ending end);
  /// Statements that something else follows in their block.
  void leading(std::span<ref const> steps);
  /// After `=` or `<-`, on this line if it fits. It ends the line.
  void right_side(ref value);

 private:
  // types.hpp
  void type_list(std::string_view head, std::span<type const> items);
  bool is_constraint(type bound) const;

  // conversions.hpp
  bool is_same_in_fsharp(type from, type to) const;
  bool is_plain_upcast(ref node) const;
  ref coerced(ref node) const { return is_plain_upcast(node) ? ir.as<upcast>(node).value : node; }
  void convert(ref value, type to);
  void null_test(ref value, bool holds, prec needed);
  ref stand_in(std::string_view spelling, type of);
  void spell_out(null_literal node, ref at, prec needed);
  void spell_out(upcast node, ref at, prec needed);
  void spell_out(downcast node, ref at, prec needed);
  void spell_out(some node, ref at, prec needed);
  void spell_out(non_null node, ref at, prec needed);
  void spell_out(is_null node, ref /*at*/, prec needed) { null_test(node.value, true, needed); }
  void spell_out(is_type node, ref at, prec needed);
  void spell_out(coalesce node, ref at, prec needed);

  // expressions.hpp
  /// Brackets a form that reaches as far to the right as it can, unless it is `whole`.
  brackets enclose(ref at) { return {out, at != whole_}; }
  void flat(ref node, prec needed = prec::lowest);
  bool shows_its_type(ref node) const;
  bool is_path(ref node) const;
  void curried_argument(ref node);
  void delegate(ref function);
  void application(list values, instantiation const& where, bool is_curried);
  void argument_of(ref value, word index, instantiation const& where, bool is_curried);
  void member(ref object, symbol id);
  void data_field(get_field node);
  void new_data(new_ node, ref at, prec needed);
  bool writes_opposite(ref condition, prec needed);
  void spell_out(get node, ref at, prec needed);
  void spell_out(list_literal node, ref at, prec needed);
  void spell_out(concat node, ref at, prec needed);
  void spell_out(get_field node, ref at, prec needed);
  void spell_out(call node, ref at, prec needed);
  void spell_out(call_method node, ref at, prec needed);
  void spell_out(call_value node, ref at, prec needed);
  void spell_out(new_ node, ref at, prec needed);
  void spell_out(function_ref node, ref at, prec needed);
  void spell_out(lambda node, ref at, prec needed);
  void spell_out(operation node, ref at, prec needed);
  void spell_out(if_ node, ref at, prec needed);

  // statements.hpp
  void side(ref body, ending end);
  void statement(ref node, ending end);
  void value(ref node);
  void write_joined_let(symbol variable, ref next);
  void local(let node);
  void condition(ref test);
  void choice(if_ node, ending end);
  void choice(switch_ node, ending end);
  void arm(ref body, ending end, bool is_last = false);
  bool takes_lines(ref value) const;
  bool stays_level(ending end) const;
  void attempt(try_ node, ending end);
  void write_tested_attempt(if_ node, ending end);
  void count(for_range loop);
  void each(for_each loop);

  // matches.hpp
  void pattern(ref node, bool is_within);
  void record_fields(symbol record, std::span<ref const> parts);
  void match_head(ref subject);
  void arm_head(match_arm node);
  void choice(match_ node, ending end);
  void spell_out(match_ node, ref at, prec needed);

  ref whole_ = ref::none;
  word depth_ = 0;   ///< Of the expression being written.
  word blocks_ = 0;  ///< How many are open.
  symbol_map<symbol> first_declared_;
  symbol_map<std::string_view> found_values_;  ///< For the variable of a `succeeds`, the path from it to its value.
  member_index members_{ir};
  interface_chains chains_{ir};
};

}  // namespace tempest::fsharp
