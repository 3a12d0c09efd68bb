// Writes C#'s types, conversions, expressions and statements. The headers of those names have the definitions.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/backends/csharp/print/file_names.hpp>
#include <tempest/backends/csharp/print/nulls.hpp>
#include <tempest/backends/csharp/profile.hpp>
#include <tempest/backends/csharp/tables.hpp>
#include <tempest/backends/csharp/tables/operators.hpp>
#include <tempest/backends/csharp/tables/optionals.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::csharp {

/// How an overload spells its Listed and Mapped parameters. `[]` is an array.
struct collection_form {
  std::string_view listed{}, mapped{};
};

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  explicit translator(store& nodes)
      : base(nodes, nodes.problems, language, operation_table), ir(nodes), file(nodes), nulls(nodes) {}

  file_names file;
  null_forms nulls;
  class_planner plans{ir};
  id_marks<symbol> concrete;    ///< The locals that have a builder's own class, which is faster than its interface.
  symbol scope = symbol::none;  ///< The module or type whose class is being written.
  symbol current_function = symbol::none;  ///< The function or constructor being written, if any.
  module_part part = module_part::product;
  bool is_default_body = false;  ///< Whether the receiver is the parameter `self`.

  using base::write;

  // types.hpp

  void write_type(type of);
  void write_type(type of, collection_form form);
  /// The class behind a ListBuilder or MapBuilder.
  void builder_class(type of);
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

  type wrapped_in(type declared, instantiation const& used) const { return wrapped_type(ir, declared, used); }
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
  void write(is_type /*node*/, ref at, prec needed) { type_test(at, true, needed); }
  void write(is_as /*node*/, ref at, prec needed) { type_test(at, true, needed); }
  void write(succeeds node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);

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
  void write(function_ref node, ref at, prec needed);
  void write(lambda node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void conditional(if_ node, ref at, prec needed);

  // statements.hpp

  /// With the types that `signature` gives them.
  void parameter_list(symbol callable, type signature, type self = type::none, bool has_defaults = true,
                      collection_form form = {});
  /// From the result type to the end of the body.
  void function(symbol id);
  /// Overloads that take .NET's mutable collections for a function's Listed and Mapped parameters, if it has any.
  void overloads(symbol id, std::string_view modifiers);
  /// What follows `=>` in place of this body, or none.
  ref short_body(ref body) const;
  /// From the end of the signature.
  void function_body(symbol id, ref body);
  /// Ends the line and opens a block, on a line of its own.
  void open_brace();
  void close_brace(std::string_view after = {});
  void statement(ref node);
  void clause(ref node);
  void header(std::string_view text, ref subject);
  void each_header(for_each node);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);
  bool is_own_compound(ref node) const { return ir.is<start_iterator>(node); }
  void write(start_iterator node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);
  void write(yield node, ref /*at*/, prec /*needed*/) { put("yield return ", node.value); }
  void write(return_ node, ref at, prec needed) { is_iterator_ ? put("yield break") : base::write(node, at, needed); }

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
  void type_test(ref test, bool holds, prec needed);

  // expressions.hpp
  void member(ref object, symbol id);
  void call_arguments(list values, instantiation const& used);
  bool is_wide_variable(symbol id) const;
  bool writes_float_test(ref test, prec needed);
  bool writes_opposite(ref condition, prec needed);
  bool writes_unchecked(ref at);
  void call_chain(ref node);

  // text.hpp
  bool fits_in_braces(ref node) const;
  bool writes_append(operation node);

  // statements.hpp
  void own_type_arguments(symbol id);
  void signature(symbol id, collection_form form);
  ref null_or_bubble(ref body) const;
  bool writes_new_local(let node);
  bool adds_atomically(assign node);
  void host_body(symbol id);

  std::vector<symbol> type_parameters_;  ///< Those in scope.
  std::string text_;
  bool is_iterator_ = false;
  bool is_unchecked_ = false;
};

}  // namespace tempest::csharp
