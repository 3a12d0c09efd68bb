// Writes Python's types, expressions and statements. The headers of those names have the definitions.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/python/print/classes.hpp>
#include <tempest/backends/python/print/docstrings.hpp>
#include <tempest/backends/python/print/file_names.hpp>
#include <tempest/backends/python/profile.hpp>
#include <tempest/backends/python/tables.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/passes/optimise/sort_keys/kinds.hpp>

namespace tempest::python {

struct parameter_list {
  bool has_self = false;
  symbols parameters = symbols::none;
  bool takes_keywords = false;
  symbols copied = symbols::none;  ///< Variables that become further parameters, each its own default.
};

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  translator(store const& nodes, diagnostics& reports)
      : base(nodes, reports, language, operation_table), classes(nodes) {}

  file_names* file = nullptr;     ///< Of the file being written.
  symbol nominal = symbol::none;  ///< The class or interface being written.
  /// Members and parameters in sight whose names must stay, even if they hide a builtin.
  std::vector<std::string_view> hiding_builtins;
  class_facts classes;
  /// The constructor whose `new_unchecked` is being written. Its class's type parameters have second names there.
  symbol bypassed = symbol::none;

  using base::write;

  void write_doc(symbol id);
  scripted::guard_writer<translator> guarding() { return {*this, guard_spellings}; }
  void import_for_host(std::string_view lines) const { file->add_host_import(lines); }

  void write_line(std::string_view pattern) {
    fill(pattern);
    line();
  }

  template <class... Parts>
  void write_one_line_block(Parts const&... parts) {
    out.open_block();
    line(parts...);
    out.close_block();
  }

  // types.hpp

  void use(std::string_view text);
  void reference(symbol id);
  /// Adds to `hiding_builtins` those that are spelled as one.
  void hide_builtins(std::span<symbol const> declared);
  /// The class of a class or an interface, where a union would not do.
  void write_class(symbol declared);
  void write_type(type of);
  void write_quoted_type(type of) { put(quote_, of, quote_); }
  /// The class that values of a type have.
  void write_runtime_class(type of);
  void write(is_type /*node*/, ref at, prec needed) { write_type_test(at, false, needed); }
  void write(is_instance /*node*/, ref at, prec needed) { write_type_test(at, false, needed); }
  void write(bound_cast node, ref at, prec /*needed*/) { write_cast(node.value, ir.type_of(at)); }
  void write(downcast node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // expressions.hpp

  /// Within an f-string, the text must need no escapes.
  void string(std::string_view text);
  void write(string_literal node, ref /*at*/, prec /*needed*/) { string(ir[node.value]); }
  void write(list_literal node, ref at, prec needed);
  void write(f_string node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(typed_new node, ref at, prec needed);
  void write(checked_item node, ref at, prec needed);
  void write(lambda node, ref at, prec needed);
  void write(alike node, ref /*at*/, prec needed) { expression(node.first, needed); }
  void conditional(if_ node, ref at, prec needed);
  void write(await node, ref at, prec needed);
  void write(yield node, ref /*at*/, prec /*needed*/) { put("yield ", node.value); }

  // operations.hpp

  void write(operation node, ref at, prec needed);
  void write(open_coded node, ref at, prec needed);
  void custom_operation(operation node, ref at, prec needed);
  void operand(char letter, ref node, prec needed);
  void write_compound_operand(operation update);

  // lists.hpp

  void write(tested_item node, ref at, prec needed);
  void write(index_test node, ref at, prec needed);
  void write(item_store node, ref /*at*/, prec /*needed*/) { put(node.place, " = ", node.value); }
  void write(comprehension node, ref at, prec needed);
  void write(keyed_sort node, ref at, prec needed);

  // packed.hpp

  void write(packed node, ref at, prec needed);

  // functions.hpp

  /// From `def` to the end of its body. `has_self` gives one that has no receiver the parameter `self`.
  void write_function(symbol id, bool has_self = false);
  void write_parameters(parameter_list const& given);
  /// The indented block of a function, in which its parameters may hide builtins.
  template <class Body>
  void write_function_block(symbols parameters, Body const& write_contents) {
    std::size_t const hidden = hiding_builtins.size();
    hide_builtins(ir[parameters]);
    out.open_block();
    write_contents();
    close_block();
    hiding_builtins.resize(hidden);
  }
  void write_steps(ref body);
  void write_top_level(std::span<ref const> steps);
  void write(local_function node, ref at, prec needed);
  void write(outer_variables node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);

  // statements.hpp

  bool is_own_compound(ref node) const {
    return ir.is<let, outer_variables, index_test>(node) || is_wrap_in_place(node);
  }
  void clause(ref node);
  void header(std::string_view text, ref condition);
  void range_header(for_range node);
  void each_header(for_each node);
  void catch_header(symbol variable);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);

 private:
  // types.hpp
  void write_types(std::span<type const> all);
  void write_type_variable(symbol parameter);
  void write_type_name(symbol declared);
  void write_type_test(ref test, bool is_negated, prec needed);
  void note_narrowing(ref value) const;
  void write_cast(ref value, type to);

  // operations.hpp
  bool try_shortcut(operation node, ref at, prec needed);
  bool try_negation(ref condition, prec needed);
  bool try_divisibility(operation node, prec needed);
  void write_guarded_division(operation node, prec needed);

  // functions.hpp
  void write_signature(symbol id, bool has_self, symbols parameters, symbols copied);
  void write_body(symbol id, symbols parameters, ref body);
  void write_self_as_union();
  void write_host_body(symbol id);
  void write_name_list(std::string_view keyword, symbols variables);

  // statements.hpp
  void write_condition(ref condition, prec needed);
  bool is_wrap_in_place(ref node) const;
  void write_wrap_in_place(ref wrap);
  bool try_update(ref assignment);

  ref bare_ = ref::none;   ///< A statement's whole value, where `yield from` needs no brackets.
  op parent_ = op::empty;  ///< The operation whose operands are being written.
  char quote_ = '"';       ///< The other quote, within an f-string.
};

}  // namespace tempest::python
