// Writes Java's types, expressions and statements. The headers named below have the definitions.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/backends/java/print/imports.hpp>
#include <tempest/backends/java/profile.hpp>
#include <tempest/backends/java/tables.hpp>
#include <tempest/backends/java/tables/casts.hpp>
#include <tempest/backends/java/tables/functions.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/passes/marking/kinds.hpp>

namespace tempest::java {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  translator(store const& nodes, diagnostics& reports)
      : base(nodes, reports, language, operation_table), file(nodes), classes(nodes) {}

  imports file;
  class_planner classes;
  class_name current;  ///< The class being written.

  using base::write;

  void import_for_host(std::string_view names) { file.add_host_import(names); }

  // types.hpp

  void write_class(class_name wanted);
  void use(std::string_view name);
  void reference(symbol id);
  /// The field of a module's class that holds a variable or a type's static.
  void write_storage_name(symbol variable);
  void write_type(type of) { write_type(of, of); }
  void write_type(type of, type slot);
  /// With `@Nullable` if it is.
  void write_annotated_type(type of, type slot);
  void write_type_arguments(types arguments) { write_type_list(ir[arguments]); }
  void write_type_parameters(symbol generic);
  void write(is_type node, ref at, prec needed);
  void write(is_as node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);

  // expressions.hpp

  /// Writes `text`, a field's value that is held in the slot `from`, where the slot `to` is expected.
  void write_converted(std::string_view text, symbol field, type from, type to);
  void argument(ref node, symbol /*parameter*/) { write_typed(node); }
  void conditional(if_ node, ref at, prec needed);
  void write(string_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(lambda node, ref at, prec needed);
  void write(function_ref node, ref at, prec needed);
  void write(adapted node, ref at, prec needed);
  void write(held node, ref /*at*/, prec needed) { expression(node.value, needed); }

  // operations.hpp

  /// The letter `f` in a row is for a function whose type the row spells out.
  void operand(char letter, ref node, prec needed) {
    if (letter == 'f') return write_typed(node);
    expression(node, needed);
  }
  void custom_operation(operation node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void write(by_runtime node, ref at, prec needed);
  void write(unboxed node, ref at, prec needed);
  void write(unboxed_store node, ref at, prec needed);

  // statements.hpp

  /// From the opening brace, which ends the signature's line, to the closing one.
  void write_function_body(symbol id);
  /// `guarded` is a parameter or a field, whose value is in `variable`.
  void write_guard(symbol guarded, std::string_view variable);
  /// Ends the line, which opens a block, and writes the rest of the block.
  void write_enclosed(std::span<ref const> steps);
  /// ` = value`.
  void write_assigned_value(ref value);
  void clause(ref node);
  void each_header(for_each loop);
  bool is_own_compound(ref node) const { return ir.is<atomic_update>(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(atomic_update node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(bubble node, ref at, prec needed);
  void write(switch_ node, ref at, prec needed);
  void write(case_ node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);

  // generators.hpp

  void statements(ref body);

 private:
  /// Where the code being written stands.
  struct frame {
    symbol function = symbol::none;  ///< None in a module's top level.
    bool is_nested = false;          ///< Whether it is in a lambda or a generator.
    bool within_generator = false;   ///< Where `this` and the methods of `Generator` would be the generator's own.
    bool is_step = false;            ///< Whether it is a generator's `step` itself.
  };

  /// Has `write_body()` write a lambda's body, or a generator's step.
  template <class Write>
  void write_nested(bool is_step, Write const& write_body) {
    frame const outer = std::exchange(frame_, {frame_.function, true, frame_.within_generator || is_step, is_step});
    jump_targets const outer_targets = std::exchange(targets, {});
    write_body();
    targets = outer_targets;
    frame_ = outer;
  }

  // types.hpp
  void write_type_list(std::span<type const> items);
  void write_function_type(functional_interface const& form, type of);
  void write_raw_type(type of);
  void write_witness(std::string_view letters, bool is_constructor);
  void write_with_type(ref value, type slot);
  void write_cast_subject(ref value);

  // expressions.hpp
  void write_typed(ref node);
  void write_typed_branches(if_ node);
  void write_qualified(symbol function, std::string_view joint, types type_arguments);
  void write_lambda(lambda node);
  template <class Write>
  void write_adaptation(adapted how, type of, Write const& write_value);
  void write_arguments(list items, symbol callee);
  bool infers_type_arguments(call node);

  // operations.hpp
  void write_runtime_call(op_spelling const& how, operation node, ref at);
  void write_plain_arguments(list items);
  bool write_negated_index_test(ref test, prec needed);
  void write_cell_place(ref cell);

  // statements.hpp
  void write_host_body(symbol id);
  std::string place_name() const;
  void write_updated_value(atomic_update node);

  // generators.hpp
  void write_statements(std::span<ref const> steps);
  void write_advance(if_ choice, is_as next);
  void write_generator_class(ref creation, std::span<ref const> fields);
  void write_step_result(ref result);

  op_signatures signatures_;
  frame frame_;
  ref typed_ = ref::none;      ///< An expression whose context gives it its type.
  ref operation_ = ref::none;  ///< The operation whose name is being written.
};

}  // namespace tempest::java
