// Writes Java's types, expressions and statements. The headers of those names have the definitions.
//
// A value's Java type follows from its slot: the type, before substitution, of the declaration that holds it. An `Int`
// in a slot of type `T` is boxed, and a function there has the general interface (functions.hpp).
#pragma once

#include <span>
#include <string_view>
#include <unordered_set>

#include <tempest/analysis/compared_types.hpp>
#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/backends/java/print/functions.hpp>
#include <tempest/backends/java/print/imports.hpp>
#include <tempest/backends/java/print/members.hpp>
#include <tempest/backends/java/profile.hpp>
#include <tempest/backends/java/tables.hpp>
#include <tempest/backends/java/tables/casts.hpp>
#include <tempest/backends/java/tables/connections.hpp>
#include <tempest/backends/java/tables/operators.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::java {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.

  explicit translator(store& nodes)
      : base(nodes, nodes.problems, language, operation_table), ir(nodes), file(nodes), members(nodes) {}

  imports file;
  member_facts members;
  class_name current;  ///< The class being written.

  using base::write;

  // types.hpp

  void write_class(class_name wanted);
  void use(std::string_view name);
  void reference(symbol id);
  /// The field of a module's class that holds a variable or a type's static.
  void storage_name(symbol variable);
  void write_type(type of) { write_type(of, of); }
  void write_type(type of, type slot);
  /// With `@Nullable` if it is.
  void annotated_type(type of, type slot);
  void write_type_arguments(types arguments) { type_list(ir[arguments]); }
  void type_parameters(symbol generic);
  void write(is_type node, ref at, prec needed);
  void write(is_as node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);

  // expressions.hpp

  /// Writes a value where Java expects the type that `slot` gives it.
  void fitted(ref node, type slot);
  /// Writes the variable `name`, which is held as `from` says, where `to` is expected.
  void converted(std::string_view name, type of, type from, type to);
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
  void write(operation node, ref at, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void operand(char letter, ref node, prec needed);
  void custom_operation(operation node, ref at, prec needed);

  // statements.hpp

  /// From the opening brace, which ends the signature's line, to the closing one.
  void function_body(symbol id);
  /// The variables and initialisers of a module's class.
  void top_level(std::span<symbol const> variables, std::span<ref const> steps);
  void clause(ref node);
  void header(std::string_view text, ref subject);
  void each_header(for_each loop);
  bool is_own_compound(ref node) const { return is_atomic_update(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(switch_ node, ref at, prec needed);
  void write(case_ node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);
  void write(do_while node, ref at, prec needed);
  void write(for_ node, ref at, prec needed);

  // blocks.hpp

  void statements(ref body);

 private:
  /// What belongs to one method, lambda or initialiser.
  struct frame {
    symbol function = symbol::none;
    type result_slot = type::none;
    bool initialises = false;  ///< Whether it is a module's top level itself.
    bool within_top_level = false;
    bool within_generator = false;  ///< Where `this` and the methods of `Generator` would be the generator's own.
    bool is_step = false;           ///< Whether it is a generator's `step` itself.
  };

  // types.hpp
  std::string_view unboxed_suffix(type of) const;
  std::string_view yield_suffix(type of) const;
  void type_list(std::span<type const> items);
  void function_type(functional_interface const& form, type of);
  void raw_type(type of);
  void witness(std::string_view letters, bool is_constructor);
  void cast_subject(ref value);
  bool is_function(type of) const { return ir[ir.types.non_null(of)].kind == type_kind::function; }
  bool holds_function(std::span<type const> items) const;
  bool has_one_form(type left, type right) const;

  // expressions.hpp
  symbol yielded_by(operation node) const;
  type slot_of(ref node);
  bool may_be_boxed(ref node);
  bool may_be_zero(ref node) const;
  template <class Value>
  void adapted(type of, type from, type to, Value const& value);
  void call_arguments(list items, symbol callee);
  void function_value(ref node, functional_interface const& form);
  void branches(if_ node, type slot);
  void applied(op_spelling const& how, operation node, ref at);
  void typed_as(ref node);
  bool infers_type_arguments(call node);
  bool on_scalar_list(operation node, ref at);
  bool as_idiom(operation node, prec needed);
  bool negation(ref test, prec needed);
  bool appends_in_turn(ref builder, ref text);

  // statements.hpp
  bool may_be_constant(ref node) const;
  ref unfolded(ref condition);
  bool is_atomic_update(ref node) const;
  void field(symbol variable, bool may_be_final);
  void host_body(symbol id);

  // blocks.hpp
  void write_advance(if_ choice, is_as next);

  // generators.hpp
  void generator_class(ref creation, std::span<ref const> fields);
  void step_result(ref result);

  op_signatures signatures_;
  compared_types compared_{ir};
  id_map<symbol, type> slots_;  ///< Of the locals that are not held as their own types say.
  frame frame_;
  ref typed_ = ref::none;      ///< An expression whose context gives it its type.
  ref operation_ = ref::none;  ///< The operation whose name is being written.
  word handler_depth_ = 0;
  id_marks<symbol> declared_;      ///< The variables whose fields have their values.
  id_marks<symbol> nonzero_;       ///< Those of them that are integer literals other than zero.
  std::unordered_set<ref> steps_;  ///< Of `for` loops, where only an expression may stand.
};

}  // namespace tempest::java
