// Writes C#'s types, conversions, expressions, statements and functions. Headers of those names have the definitions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/backends/csharp/print/imports.hpp>
#include <tempest/backends/csharp/profile.hpp>
#include <tempest/backends/csharp/tables.hpp>
#include <tempest/backends/csharp/tables/nulls.hpp>
#include <tempest/backends/csharp/tables/optionals.hpp>
#include <tempest/backends/csharp/tables/types.hpp>
#include <tempest/backends/csharp/tables/variables.hpp>
#include <tempest/backends/dotnet/print/writer.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>

namespace tempest::csharp {

/// Keep one for a whole program.
class translator : public dotnet::writer<body_writer<translator, profile>> {
  using base = dotnet::writer<body_writer<translator, profile>>;

 public:
  translator(store const& nodes, diagnostics& reports) : base(nodes, reports, language, operation_table), file(nodes) {}

  static constexpr op_spelling lacks_value = spell::pattern("!$.r0.HasValue", prec::comparison);
  static constexpr std::string_view item_lambda = "item => ";

  file_names file;
  class_planner plans{ir};
  symbol scope = symbol::none;  ///< The module or type whose class is being written.
  module_part part = module_part::product;

  using base::write;

  // types.hpp

  void write_type(type of);
  void write_type(type of, collection_form form);
  /// The type that a field or local is declared with.
  void write_type_of(symbol holder);
  void reference(symbol id);
  void assigned(symbol variable);
  void write_module_class(symbol module, module_part of);
  /// The statement that runs a module's top level, unless it has run.
  void write_load(symbol module);
  /// The name of a variable's field in its module's class.
  void write_storage_name(symbol variable);
  /// Notes that they are in scope, where they may hide other names.
  void open_type_parameters(symbol generic);
  void close_type_parameters(symbol generic);
  void write_constraints(symbol generic);

  // conversions.hpp

  type wrapped_in(type declared, instantiation const& used) const { return wrapped_type(ir, declared, used); }
  /// Converts from the plain spelling of `wrapped?` what `value(prec)` writes. Nothing changes if `wrapped` is none.
  template <class Value>
  void write_into_optional(type wrapped, Value const& value);
  template <class Value>
  void write_out_of_optional(type wrapped, prec needed, Value const& value);
  /// With a cast, if C# would give it another type or none.
  void write_exactly(ref node, prec needed);
  void receiver(ref node) { write_exactly(node, prec::primary); }
  void inline_argument(ref node) { write_exactly(node, prec::primary); }
  void operand(char letter, ref node, prec needed);
  void write_null_test(ref value, bool holds, prec needed);
  void write(null_literal node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);
  void write(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }
  void write(is_type /*node*/, ref at, prec needed) { write_type_test(at, true, needed); }
  void write(is_as /*node*/, ref at, prec needed) { write_type_test(at, true, needed); }
  void write(succeeds node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);
  void write(or_bubble node, ref at, prec needed);

  // text.hpp

  void write(concat node, ref at, prec needed);

  // expressions.hpp

  void write(get node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(lambda node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void write(opaque node, ref /*at*/, prec /*needed*/) { fill("`Core`.Evaluate($0)", node.value); }
  void write(overflowing node, ref /*at*/, prec /*needed*/) { fill("unchecked($0)", node.value); }
  void conditional(if_ node, ref at, prec needed);

  // statements.hpp

  /// Ends the line and opens a block, on a line of its own.
  void open_brace();
  void close_brace(std::string_view after = {});
  void statement(ref node);
  void clause(ref node);
  void each_header(for_each node);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(atomic_sum node, ref at, prec needed);
  bool is_own_compound(ref node) const { return ir.is<start_iterator>(node); }
  void write(start_iterator node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);
  void write(yield node, ref /*at*/, prec /*needed*/) { put("yield return ", node.value); }
  void write(return_ node, ref at, prec needed);
  void catch_header(symbol variable);

  // functions.hpp

  /// With the types that `signature` gives them.
  void write_parameters(symbols parameters, type signature, collection_form form = {});
  /// From the result type to the end of the body.
  void write_function(symbol id) { write_function(id, {ir.definition_of(id).parameters, ir.definition_of(id).body}); }
  /// Overloads that take .NET's mutable collections for a function's Listed and Mapped parameters, if it has any.
  void write_overloads(symbol id, std::string_view modifiers);
  /// What follows `=>` in place of this body of `id`, or none.
  ref short_body(symbol id, ref body) const;
  void write_own_copy_or_null(type held, std::string_view value);
  /// From the end of the signature.
  void write_body(symbol id, ref body);
  void write(local_function node, ref at, prec needed);

 private:
  // types.hpp
  bool is_type_parameter(name spelled) const;

  // conversions.hpp
  bool is_silent(ref conversion) const;
  void write_cast(type to, ref value, bool through_object, prec needed);
  void write_reheld(ref value, type to);
  void write_type_test(ref test, bool holds, prec needed);

  // expressions.hpp
  void write_member(ref object, symbol id);
  void write_arguments(list values, instantiation const& used);
  bool is_wide_variable(symbol id) const;
  bool is_this(ref object) const;
  void write_call_chain(ref node);

  // text.hpp
  bool fits_in_braces(ref node) const;
  bool try_write_append(ref builder, ref added);

  // statements.hpp
  bool try_write_new_local(let node);

  // functions.hpp
  void write_signature(symbol id, symbols parameters, collection_form form);
  void write_function(symbol id, lambda code);
  void write_host_body(symbol id);

  enum_cases cases_{ir};
  symbol current_function_ = symbol::none;  ///< For reports.
  std::vector<symbol> type_parameters_;     ///< Those in scope.
  std::string text_;                        ///< Scratch space.
  bool is_iterator_ = false;                ///< Whether the statements being written are a generator's.
};

}  // namespace tempest::csharp
