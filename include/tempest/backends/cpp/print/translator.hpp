// Writes C++'s types, expressions and statements. The headers that the comments below name have the definitions.
//
// `expression` writes a node at exactly its type, so that `auto` and templates can deduce from it. Where the context
// fixes the type, `write_fitted` leaves conversions to C++.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/cpp/passes/kinds.hpp>
#include <tempest/backends/cpp/print/imports.hpp>
#include <tempest/backends/cpp/profile.hpp>
#include <tempest/backends/cpp/tables.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::cpp {

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  translator(store const& nodes, diagnostics& reports)
      : base(nodes, reports, language, operation_table), scope(nodes) {}

  name_scope scope;
  symbol testing_module = symbol::none;  ///< std/testing, if the module that is being written imports it.

  // What the bodies written so far have needed.
  id_marks<symbol> called;         ///< The functions that another, which is no template, uses.
  id_marks<symbol> shares_itself;  ///< The types whose members hand out `this`.
  bool uses_net = false;
  bool mentions_testing = false;  ///< Whether they name anything of `testing_module`.
  std::string includes;           ///< The lines that the module's header needs for optional forms and for host code.

  void import_for_host(std::string_view lines) {
    if (lines.empty()) return;
    std::string const whole = std::string(lines) + '\n';
    if (includes.find(whole) == std::string::npos) includes += whole;
  }

  using base::write;

  /// Writes ` {`, what `write_inside` writes, and the last line.
  template <class Inside>
  void write_braced(Inside const& write_inside, std::string_view close = "}") {
    put(" {");
    out.open_block();
    write_inside();
    out.close_block();
    line(close);
  }

  // types.hpp

  /// A library's namespace, and `::`.
  void write_namespace(symbol library);
  void reference(symbol id);
  /// The variable that holds a module's variable or a type's static, unqualified.
  void write_storage_name(symbol variable);
  /// Of a function or a member, as it is declared.
  void write_own_name(symbol id);
  void write_type(type of);
  void write_type_arguments(types arguments);
  /// A class or interface itself, and not a pointer to it.
  void write_struct(type nominal);
  /// `is_dispatched` says that it must be the same after substitution.
  void write_parameter_type(type of, bool is_dispatched);
  void write(is_type node, ref /*at*/, prec needed) { write_type_test(node, true, needed); }
  void write(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // expressions.hpp

  void write_quoted(std::string_view text);
  void operand(char letter, ref node, prec needed);
  void argument(ref node, symbol /*parameter*/) { write_fitted(node); }
  void conditional(if_ node, ref at, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void write(int64_literal node, ref at, prec needed);
  void write(string_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get node, ref at, prec needed);
  /// Only `write_kept` takes the value.
  void write(move_ node, ref at, prec needed) { write(get{node.variable}, at, needed); }
  void write(copied node, ref /*at*/, prec /*needed*/) { put("core::copy(", node.value, ')'); }
  void write(old_value /*node*/, ref /*at*/, prec /*needed*/) { put("old_value"); }
  void write(succeeds node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(operation node, ref at, prec needed);

  // calls.hpp

  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(lambda /*node*/, ref at, prec /*needed*/) { write_converted(at, at); }
  void write(capturing /*node*/, ref at, prec /*needed*/) { write_converted(at, at); }
  void write(function_ref /*node*/, ref at, prec /*needed*/) { write_converted(at, at); }

  // statements.hpp

  /// Before the signature of a function, or the statements of a top level, whose `owner` is the module.
  void begin_body(symbol owner);
  /// A parameter's name in a definition, as a comment if the body has no use for it.
  void write_parameter_name(symbol parameter);
  /// The statements of the function that was begun.
  void write_function_body();
  void clause(ref node);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(atomic_update node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(thread_bound /*node*/, ref /*at*/, prec /*needed*/) {}

 private:
  /// What belongs to one function or closure.
  struct frame {
    symbol function = symbol::none;
    bool has_self = false;  ///< Whether the receiver is the pointer `self`, and not `this`.
    bool constructs = false;
    symbol caught = symbol::none;  ///< The `caught_variable` of the handler that was opened last.
  };

  // types.hpp
  void write_owner(symbol id, bool is_hidden);
  void write_storage(symbol variable);
  void write_signature_type(type function);
  void write_core_type(type of);
  void write_converted(ref value, ref conversion);
  void write_cast_subject(ref value);
  void write_type_test(is_type node, bool wanted, prec needed);
  void write_null_test(ref value, bool wanted, prec needed);

  // expressions.hpp
  void write_fitted(ref node);
  void write_kept(ref node);
  void write_object(ref node, symbol member);
  void write_piece(ref part);
  void write_exception_name();
  void write_cause(ref error, type result);

  // calls.hpp
  void write_callback(ref node, prec needed);
  void write_closure(ref node, bool is_borrowed);
  void write_stored_closure(ref node);

  // statements.hpp
  void write_body(symbols parameters, ref body);
  void write_host_call(symbol function);
  void write_loop_body(symbol variable, ref body);
  void write_variable_store(symbol variable, ref value);
  void declare_local(let node);
  void declare_confined(let node);
  void excuse_unread(symbol local);

  frame frame_;
  std::string text_;
};

}  // namespace tempest::cpp
