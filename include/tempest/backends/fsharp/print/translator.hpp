// Writes F#'s types, conversions, expressions, statements and matches. Headers of those names have the definitions.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include <tempest/backends/dotnet/print/writer.hpp>
#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/backends/fsharp/print/file_plan.hpp>
#include <tempest/backends/fsharp/print/imports.hpp>
#include <tempest/backends/fsharp/profile.hpp>
#include <tempest/backends/fsharp/tables.hpp>
#include <tempest/backends/fsharp/tables/optionals.hpp>
#include <tempest/backends/fsharp/tables/types.hpp>
#include <tempest/backends/fsharp/tables/variables.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/member_index.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest::fsharp {

/// What a block's last statement gives: nothing, the function's result, or the first value of a local.
struct ending {
  bool has_value = false;
  symbol local = symbol::none;
  bool is_last = false;  ///< Whether the statement ends its block.
};

/// While it lives, and if `applies`, the line cannot break.
class [[nodiscard]] one_line {
 public:
  explicit one_line(layout& out, bool applies = true)
      : out_(out), was_unbreakable_(std::exchange(out.is_unbreakable, out.is_unbreakable || applies)) {}
  one_line(one_line const&) = delete;
  one_line& operator=(one_line const&) = delete;
  ~one_line() { out_.is_unbreakable = was_unbreakable_; }

 private:
  layout& out_;
  bool was_unbreakable_;
};

/// None for an absent block.
inline std::span<ref const> steps_of(store const& ir, ref body) {
  return present(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>();
}

/// Keep one for a whole program.
class translator : public dotnet::writer<expression_writer<translator, profile>> {
  using base = dotnet::writer<expression_writer<translator, profile>>;

 public:
  translator(store const& nodes, diagnostics& reports) : base(nodes, reports, language, operation_table), file(nodes) {}

  static constexpr op_spelling lacks_value = spell::pattern("not $.r0.HasValue", applied);
  static constexpr std::string_view item_lambda = "fun item -> ";

  file_names file;
  class_planner plans{ir};
  symbol_map<storage> storages;  ///< For the variables of the files that have been planned.
  symbol_map<symbol> helpers;    ///< For a function in the group being written, the first type of that group.

  /// A line may break within a node only if the node can start a line, or the offside rule would change its meaning.
  template <node_kind Kind>
  void write(Kind node, ref at, prec needed) {
    constexpr word deepest_break = 4;
    one_line const guard(out, needed != prec::lowest || depth_ > deepest_break);
    ++depth_;
    if constexpr (requires { this->write_node(node, at, needed); }) {
      write_node(node, at, needed);
    } else if constexpr (requires { base::write(node, at, needed); }) {
      base::write(node, at, needed);
    }
    --depth_;
  }

  template <class... Parts>
  void line(Parts const&... parts) {
    put(parts...);
    out.end_line();
  }

  // types.hpp

  void write_type(type of);
  /// Without brackets round a function or tuple type.
  void write_bare_type(type of);
  void write_type_argument(type of) { write_bare_type(of); }
  /// A class or interface, without type arguments.
  void write_type_name(symbol nominal);
  void write_type_parameters(symbol generic);
  /// `name: type`.
  void write_annotated(symbol variable);
  void reference(symbol id);
  /// The member of an interface that F# declares in place of this one, which may repeat it.
  symbol first_declared(symbol member);

  // conversions.hpp

  /// Writes `value()`, which has the type that a signature `declared`, as the IR's type for it, or the other way.
  template <class Value>
  void write_reheld(type declared, instantiation const& where, bool into_declared, Value const& value);
  void write_null_test(ref value, bool holds, prec needed);

  // expressions.hpp

  void receiver(ref node);
  void operand(char letter, ref node, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void write_read(symbol variable, prec needed);
  /// The arguments of a curried function, each through `write_one(index)`.
  template <class WriteOne>
  void write_curried(std::size_t count, WriteOne const& write_one);

  // statements.hpp

  /// Curried for a function of a module or a local one, else in one pair of brackets.
  void write_parameters(std::span<symbol const> parameters, bool is_curried);
  /// From the `=` on. With `loads`, it starts by running the module's top level.
  void write_function_body(std::span<symbol const> parameters, ref body, type result, bool loads = false);
  /// Copies the lists and maps that are kept, and makes mutable locals of the parameters that are assigned.
  void rebind_parameters(std::span<symbol const> parameters);
  void write_own_copy_or_null(type held, std::string_view value);
  /// Ends the line, and writes them indented.
  void write_indented(std::span<ref const> steps, ending end);
  /// Statements that something else follows in their block.
  void write_leading(std::span<ref const> steps);
  /// After `=` or `<-`, on this line if it fits. It ends the line.
  void write_right_side(ref value);

 private:
  // types.hpp
  void write_slot(symbol variable);

  // conversions.hpp
  ref without_plain_upcast(ref node) const;
  void write_converter(type from, type to);
  void write_converted(ref value, type to);
  void write_option_upcast(ref option, type to);
  void write_node(null_literal node, ref at, prec needed);
  void write_node(upcast node, ref at, prec needed);
  void write_node(downcast node, ref at, prec needed);
  void write_node(some node, ref at, prec needed);
  void write_node(non_null node, ref at, prec needed);
  void write_node(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }
  void write_node(is_type node, ref at, prec needed);
  void write_node(coalesce node, ref at, prec needed);

  // expressions.hpp
  /// Brackets a form that reaches as far to the right as it can, unless `write_whole` is writing it.
  brackets enclose(ref at) { return {out, at != whole_}; }
  /// An expression that nothing follows on its line, and that so needs no brackets.
  void write_whole(ref node);
  void write_flat(ref node, prec needed = prec::lowest);
  bool shows_its_type(ref node) const;
  bool is_path(ref node) const;
  void write_curried_argument(ref node);
  void write_delegate(ref function);
  void write_array(list items, mark between);
  void write_arguments(list values, instantiation const& where, bool is_curried);
  void write_argument(ref value, word index, instantiation const& where, bool is_curried);
  void write_member(ref object, symbol id);
  void write_data_field(get_field node);
  void write_new_data(new_ node, ref at, prec needed);
  void write_node(get node, ref /*at*/, prec needed) { write_read(node.variable, needed); }
  void write_node(list_literal node, ref at, prec needed);
  void write_node(concat node, ref at, prec needed);
  void write_node(get_field node, ref at, prec needed);
  void write_node(call node, ref at, prec needed);
  void write_node(call_method node, ref at, prec needed);
  void write_node(call_value node, ref at, prec needed);
  void write_node(new_ node, ref at, prec needed);
  void write_node(lambda node, ref at, prec needed);
  void write_node(operation node, ref at, prec needed);
  void write_node(if_ node, ref at, prec needed);

  // statements.hpp
  void open_block();
  void close_block();
  bool takes_lines(ref value) const;
  bool stays_level(ending end) const;
  void write_statements(std::span<ref const> steps, ending end);
  void write_statement(ref node, ending end);
  void write_value(ref node);
  void write_joined_let(symbol variable, ref next);
  void write_local(let node);
  void write_local_function(local_function node);
  void write_store(symbol variable, ref value, ending end);
  void write_field_store(set_field node);
  void write_panic(std::string_view message);
  void write_condition(ref test);
  void write_negation(ref test);
  void write_side(ref body, ending end);
  void write_branch(ref body, ending end);
  void write_if(if_ node, ending end);
  void write_arm_body(ref body, ending end, bool is_last = false);
  void write_switch(switch_ node, ending end);
  void write_raise(bubble node);
  void write_try(try_ node, ending end);
  void write_tested_attempt(if_ node, ending end);
  void write_range(for_range loop);
  void write_loop(ref loop);

  // matches.hpp
  void write_pattern(ref node, bool is_within);
  void write_record_pattern(record_pattern node, bool is_within);
  void write_named_fields(symbol record, std::span<ref const> parts);
  void write_match_head(ref subject);
  void write_arm_head(match_arm node);
  void write_match(match_ node, ending end);
  void write_node(match_ node, ref at, prec needed);

  enum_cases cases_{ir};
  ref whole_ = ref::none;
  word depth_ = 0;   ///< Of the expression being written.
  word blocks_ = 0;  ///< How many are open.
  symbol_map<symbol> first_declared_;
  member_index members_{ir};
  interface_chains chains_{ir};
};

}  // namespace tempest::fsharp
