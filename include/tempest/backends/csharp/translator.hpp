// Writes C#'s types, conversions, expressions and statements. The headers of those names have the definitions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/backends/csharp/connections.hpp>
#include <tempest/backends/csharp/file_names.hpp>
#include <tempest/backends/csharp/nulls.hpp>
#include <tempest/backends/csharp/operators.hpp>
#include <tempest/backends/csharp/profile.hpp>
#include <tempest/backends/csharp/syntax.hpp>
#include <tempest/emit/body_writer.hpp>

namespace tempest::csharp {

/// The type arguments with which a member or function is used.
struct instantiation {
  symbol callee;
  type receiver = type::none;
  types own = types::none;
};

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  explicit translator(store& nodes)
      : base(nodes, language, table_of<operators, connected_operations>), file(nodes), nulls(nodes), exposed(nodes) {}

  file_names file;
  null_forms nulls;
  exposure exposed;
  symbol scope = symbol::none;  ///< The module or type whose class is being written.
  module_part part = module_part::product;
  bool is_default_body = false;  ///< Whether the receiver is the parameter `self`.

  using base::write;

  // types.hpp

  void write_type(type of);
  void write_type_arguments(symbol generic, types arguments);
  void use(std::string_view text) { file.write_platform(out, text); }
  void reference(symbol id);
  void assigned(symbol variable);
  void module_class(symbol module, module_part of);
  /// The name of a variable's field in its module's class.
  void storage_name(symbol variable);
  /// Brings them into scope, under names that C# allows there.
  void open_type_parameters(symbol generic);
  void close_type_parameters(symbol generic);
  void constraints(symbol generic);

  // conversions.hpp

  /// For a declared `Optional<T>`, what `T` stands for in `used`, if values must be converted; else none.
  type wrapped_in(type declared, instantiation const& used);
  /// Converts from the plain spelling of `wrapped?` what `value(prec)` writes. Nothing changes if `wrapped` is none.
  template <class Value>
  void into_optional(type wrapped, Value const& value);
  template <class Value>
  void out_of_optional(type wrapped, prec needed, Value const& value);
  /// With a cast, if C# would give it another type or none.
  void exact(ref node, prec needed);
  void receiver(ref node) { exact(node, prec::primary); }
  void operand(char letter, ref node, prec needed);
  void write(null_literal node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);
  void write(is_null node, ref /*at*/, prec needed) { null_test(node.value, true, needed); }
  void write(is_type node, ref /*at*/, prec needed) { type_test(node, true, needed); }
  void write(coalesce node, ref at, prec needed);

  // expressions.hpp

  void write(list_literal node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(function_ref node, ref at, prec needed);
  void write(lambda node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void conditional(if_ node, ref at, prec needed);

  // statements.hpp

  /// With the types that `signature` gives them.
  void parameter_list(symbol callable, type signature, type self = type::none, bool has_defaults = true);
  /// From the result type to the end of the body.
  void function(symbol id);
  /// From the end of the signature.
  void function_body(symbol id, ref body);
  /// Ends the line and opens a block, on a line of its own.
  void open_brace();
  void close_brace(std::string_view after = {});
  void clause(ref node);
  void header(std::string_view text, ref subject);
  void each_header(for_each node);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);

 private:
  // types.hpp
  void type_list(std::string_view head, std::span<type const> items, type last = type::none);
  bool is_constraint(type bound) const;
  bool is_type_parameter(name spelled) const;

  // conversions.hpp
  bool is_silent(ref conversion) const;
  void cast(type to, ref value, bool through_object, prec needed);
  void rehold(ref value, type to);
  void null_test(ref value, bool holds, prec needed);
  void type_test(is_type node, bool holds, prec needed);
  /// A read of a new local whose name nothing has.
  ref fresh(std::string_view stem, type of);

  // expressions.hpp
  void member(ref object, symbol id);
  void call_arguments(list values, instantiation const& used);
  bool wraps_any(instantiation const& used);
  double constant_size(ref node) const;
  op_spelling plainer(operation node) const;

  // statements.hpp
  bool is_foregone(ref condition) const;
  void host_body(symbol id);

  std::vector<symbol> type_parameters_;  ///< Those in scope.
  word fresh_count_ = 0;
  bool is_unchecked_ = false;
};

}  // namespace tempest::csharp
