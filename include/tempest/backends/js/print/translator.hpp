// Writes the types, expressions, statements and functions of JavaScript and TypeScript. The comments below name the
// headers that have the definitions.
#pragma once

#include <span>
#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/backends/js/print/imports.hpp>
#include <tempest/backends/js/profile.hpp>
#include <tempest/backends/js/tables.hpp>
#include <tempest/backends/js/tables/flavour.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::js {

/// What a function's first line and doc comment show.
struct signature {
  std::span<symbol const> type_parameters{}, parameters{};
  type shape = type::none;  ///< Its function type, or none to show no types.
  doc_comment doc{};
  bool shows_result = true;  ///< A constructor and a setter may not.
  bool is_abstract = false;
  type throws = type::none;  ///< The error type that it declares, or none.
};

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  translator(store const& nodes, diagnostics& reports, flavour wanted)
      : base(nodes, reports, wanted == flavour::typescript ? typed_language : language, operation_table),
        kind(wanted),
        is_typed(wanted == flavour::typescript) {}

  flavour const kind;
  bool is_typed;  ///< Whether types go in the code, as they do in TypeScript and in any declaration file.
  class_planner plans{ir};
  id_marks<symbol> imported;      ///< What the files so far import. Each is written before those that it imports.
  file_names* file = nullptr;     ///< Of the file being written.
  symbol nominal = symbol::none;  ///< The class or interface being written.

  using base::write;

  // types.hpp

  void write_type(type of);
  void write_type_arguments(types arguments);
  /// `: T`, in TypeScript.
  void write_annotation(type of);
  /// The type of a parameter or of a setter's value. A declaration file adds what its guard converts.
  void write_type_taken(symbol taker, type of);
  /// `{ width: number, height?: number | null }`.
  void write_properties_type(symbol constructor);
  /// The lines before a variable or field: its doc comment, and in JavaScript its type, unless that is none.
  void write_variable_doc(std::string_view doc, type of);
  void write(is_type node, ref at, prec needed);
  void write(cast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // guards.hpp

  /// `guarded` is a parameter or a property, whose value is in `variable`. With `is_trusting`, the guard takes a frozen
  /// collection as it is, for a caller that may be Temper code and cannot say so.
  void write_guard(symbol guarded, std::string_view variable, bool is_trusting);
  void argument(ref node, symbol parameter);
  void write(checked_item node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);

  // expressions.hpp

  void reference(symbol id);
  void use(std::string_view name);
  void import_for_host(std::string_view lines) const { file->add_host_import(lines); }
  void custom_operation(operation node, ref at, prec needed);
  void operand(char letter, ref node, prec needed);
  /// The name by which code here uses a member.
  void write_member_name(symbol member);
  void write(concat node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(operation node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);
  void write(await node, ref at, prec needed);
  void write(yield node, ref at, prec needed);
  void write(attempt node, ref at, prec needed);
  void write(quick_read node, ref at, prec needed);
  void write(quick_store node, ref at, prec needed);
  void write(frozen node, ref at, prec needed);
  void write(bracketed node, ref at, prec needed);

  // statements.hpp

  bool is_own_compound(ref node) const { return ir.is<let>(node); }
  void clause(ref node);
  void range_header(for_range loop);
  void each_header(for_each loop);
  /// `export `, if another file may import the declaration.
  void write_export(symbol id);
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(step_past node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);

  // declarations.hpp

  signature signature_of(symbol id) const;
  void write_doc_comment(signature const& shown);
  void write_template_tags(std::span<symbol const> type_parameters);
  void write_type_parameters(std::span<symbol const> type_parameters);
  /// From the type parameters to the result.
  void write_parameters(signature const& shown);
  /// From ` {` to `}`, of a function, test or member.
  void write_body_of(symbol id);
  void write(lambda node, ref at, prec needed);
  void write(annotated_lambda node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);

  /// From ` {` to `}`, round the lines that `write_lines()` writes.
  template <class Write>
  void write_block(Write const& write_lines) {
    put(" {");
    out.open_block();
    write_lines();
    close_block();
    put('}');
  }

 private:
  // types.hpp
  void write_type_list(std::span<type const> all, std::string_view end);
  void write_function_type(type_shape const& shape);
  void write_nominal_name(symbol id);
  void write_tight_type(type of);
  void write_admitted_type(type of);

  // guards.hpp
  void write_shallow_guard(symbol guarded, std::string_view variable);
  template <class WriteValue>
  void write_check(type held, std::string_view called, WriteValue const& write_value);
  template <class WriteValue>
  void write_full_check(std::string_view function, type declared, std::string_view called, bool is_trusting,
                        WriteValue const& write_value);

  // expressions.hpp
  void write_template_literal(std::span<ref const> parts);
  bool try_write_opposite(ref condition, prec needed);

  // statements.hpp
  void write_declarator(let node);
  void write_setter(symbol variable);

  // declarations.hpp
  void write_tag_text(std::string_view text);
  void write_tags(signature const& shown, std::string_view start, std::string_view end);
  void write_bounds(symbol type_parameter);
  void write_steps(ref body);
  void write_host_call(symbol id);
  void write_closure(ref body, signature const& shown, prec needed);
};

}  // namespace tempest::js
