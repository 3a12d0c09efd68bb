// Writes C++'s types, expressions and statements. The headers of those names have the definitions.
//
// `expression` writes a node at exactly its type, so that `auto` and templates can deduce from it. Where the context
// fixes the type, `fitted` leaves conversions to C++. Values are passed by `const&`, so `held` copies one that the
// callee could replace.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <tempest/analysis/ranges.hpp>
#include <tempest/backends/cpp/print/members.hpp>
#include <tempest/backends/cpp/profile.hpp>
#include <tempest/backends/cpp/tables.hpp>
#include <tempest/backends/cpp/tables/operations.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::cpp {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  explicit translator(store& nodes);

  member_facts members;

  // What the bodies written so far have needed.
  id_marks<symbol> called;         ///< The functions that another, which is no template, uses.
  id_marks<symbol> shares_itself;  ///< The types whose members hand out `this`.
  bool uses_net = false;

  using base::write;

  // types.hpp

  void enter_library(symbol library);
  /// `top_level` has the module's constants.
  void enter_module(symbol module, std::span<ref const> top_level);
  /// What follows is in the scope of this class or interface, or of none.
  void enter_type(symbol nominal);
  /// A library's namespace, and `::`.
  void qualifier(symbol library);
  void reference(symbol id);
  /// The variable that holds a module's variable or a type's static.
  void storage(symbol variable);
  void storage_name(symbol variable);
  /// Of a function or a member, as it is declared.
  void own_name(symbol id);
  void write_type(type of);
  void write_type_arguments(types arguments);
  /// `is_dispatched` says that it must be the same after substitution.
  void parameter_type(type of, bool is_dispatched);
  bool is_constant_variable(symbol variable) const { return constants_.contains(variable); }
  void write(is_type node, ref at, prec needed);
  void write(is_null node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // expressions.hpp

  void fitted(ref node);
  void operand(char letter, ref node, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void write(int64_literal node, ref at, prec needed);
  void write(string_literal node, ref at, prec needed);
  void write(null_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get node, ref at, prec needed);
  /// Only `kept` takes the value.
  void write(move_ node, ref at, prec needed) { write(get{node.variable}, at, needed); }
  void write(get_field node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(lambda /*node*/, ref at, prec needed) { write(closure_of(ir, at), at, needed); }
  void write(capturing node, ref at, prec needed);
  void write(function_ref node, ref at, prec needed);

  // statements.hpp

  /// Before the signature of a function, or the statements of a top level, whose `owner` is the module.
  void begin_body(symbol owner, ref body);
  /// A parameter's name in a definition, as a comment if the body has no use for it.
  void parameter_name(symbol parameter);
  /// The statements of the function that was begun.
  void function_statements();
  void clause(ref node);
  void each_header(for_each loop);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(thread_bound /*node*/, ref /*at*/, prec /*needed*/) {}
  void write(try_ node, ref at, prec needed);

 private:
  /// What belongs to one function or closure.
  struct frame {
    symbol function = symbol::none;
    bool has_self = false;  ///< Whether the receiver is the pointer `self`, and not `this`.
    bool constructs = false;
  };

  // types.hpp
  void signature_type(type function);
  void core_type(type of);
  bool is_hidden_here(symbol id) const;
  bool may_meet_namesake(call node) const;
  bool converts_itself(upcast node, ref at) const;
  void cast_subject(ref value);
  void type_test(is_type node, bool wanted, prec needed);
  void null_test(ref value, bool wanted, prec needed);

  // expressions.hpp
  void kept(ref node);
  void held(ref node, prec needed);
  void object(ref node, symbol member);
  void call_arguments(list items, symbol callee, bool has_defaults = true);
  void callback(ref node);
  void closure(ref node, bool is_borrowed);
  void stored_closure(ref node);
  void quoted(std::string_view text);
  void piece(ref part);
  op_spelling plain_arithmetic(operation node, type of) const;
  bool is_ordinary_number(ref node) const;

  // statements.hpp
  void declare_local(let node);
  void declare_confined(let node);
  void set_variable(symbol variable, ref value);
  void excuse_unread(symbol local);
  void host_statement(symbol function);
  std::string_view attempt_pattern(operation node) const;
  void loop_body(symbol variable, ref body);
  bool ends_by_constructing() const;

  ranges ranges_;

  symbol library_ = symbol::none, module_ = symbol::none, nominal_ = symbol::none;
  symbol_map<name> qualifiers_;
  symbol last_entered_ = symbol::none;  ///< The last type that `nominal_` was.
  id_marks<name> hidden_;               ///< What the members of `last_entered_` are called.
  id_marks<name> imported_names_;       ///< What the modules of the libraries that this one sees declare.
  id_marks<symbol> constants_;

  frame frame_;
  symbol updating_ = symbol::none;  ///< The variable whose new value is being written.
  ref callback_ = ref::none;        ///< Of the operation being written.
  ref attempt_ = ref::none;         ///< The operation whose result has been tested.
  word attempt_depth_ = 0;
  std::string text_;
};

}  // namespace tempest::cpp
