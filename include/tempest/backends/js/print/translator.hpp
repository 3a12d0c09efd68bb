// Writes the types, expressions, statements and functions of JavaScript and TypeScript. The headers of those names
// have the definitions.
#pragma once

#include <span>
#include <string_view>

#include <tempest/analysis/exposure.hpp>
#include <tempest/analysis/narrowings.hpp>
#include <tempest/analysis/uses.hpp>
#include <tempest/backends/js/passes/angle_brackets.hpp>
#include <tempest/backends/js/passes/freezing.hpp>
#include <tempest/backends/js/print/file_names.hpp>
#include <tempest/backends/js/profile.hpp>
#include <tempest/backends/js/tables/connections.hpp>
#include <tempest/backends/js/tables/operators.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest::js {

/// What a function's first line and doc comment show.
struct signature {
  std::span<symbol const> type_parameters{}, parameters{};
  type shape = type::none;  ///< Its function type.
  std::string_view doc{};
  bool shows_result = true;  ///< A constructor and a setter may not.
  bool is_abstract = false;
};

/// Keep one for a whole program.
class translator : public body_writer<translator, profile> {
  using base = body_writer<translator, profile>;

 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.

  translator(store& nodes, flavour wanted)
      : base(nodes, nodes.problems, wanted == flavour::typescript ? typed_language : language, operation_table),
        ir(nodes),
        kind(wanted),
        is_typed(wanted == flavour::typescript),
        exposed(nodes),
        frozen(nodes, exposed),
        cases(nodes),
        narrowed_(nodes) {
    if (is_typed) angles_.scan(ir);
  }

  flavour const kind;
  bool const is_typed;  ///< Whether types go in the code.
  exposure const exposed;
  freezing frozen;
  sum_cases cases;
  class_planner plans{ir};
  linkage links;
  id_marks<symbol> plain_fields;  ///< Those that need no accessors, and so no `#`.
  file_names* file = nullptr;     ///< Of the file being written.
  symbol nominal = symbol::none;  ///< The class or interface being written.
  bool exports_all = false;       ///< Whether host code may import anything from the file.

  using base::write;

  // names.hpp

  void reference(symbol id);
  void use(std::string_view name);
  /// Whether a member is declared with `#`.
  bool is_hashed(symbol member) const;
  /// The name by which code here uses a member.
  void member_name(symbol member);
  /// `export `, if another file may import the declaration.
  void export_prefix(symbol id);

  // types.hpp

  void write_type(type of);
  void write_type_arguments(types arguments);
  /// `: T`, in TypeScript.
  void annotation(type of);
  /// The lines before a variable or field: its doc comment, and in JavaScript its type, unless that is none.
  void variable_doc(std::string_view doc, type of);
  void write(is_type node, ref at, prec needed);
  void write(upcast node, ref at, prec needed);
  void write(downcast node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);

  // expressions.hpp

  void receiver(ref node) { exact(node, prec::primary); }
  void argument(ref node, symbol parameter);
  void write(list_literal node, ref at, prec needed);
  void write(concat node, ref at, prec needed);
  void write(get_field node, ref at, prec needed);
  void write(call node, ref at, prec needed);
  void write(call_method node, ref at, prec needed);
  void write(call_value node, ref at, prec needed);
  void write(new_ node, ref at, prec needed);
  void write(and_ node, ref at, prec needed);
  void write(or_ node, ref at, prec needed);
  void write(coalesce node, ref at, prec needed);
  void conditional(if_ node, ref at, prec needed);
  void write(await node, ref at, prec needed);
  void write(yield node, ref at, prec needed);

  // operations.hpp

  void write(operation node, ref at, prec needed);
  void operand(char letter, ref node, prec needed);

  // variables.hpp

  bool is_own_compound(ref node) const { return ir.is<let>(node); }
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);

  // statements.hpp

  /// For every module, before any is written.
  void note_constants(std::span<ref const> steps);
  void top_level(symbol module, std::span<ref const> steps);
  void write(if_ node, ref at, prec needed);
  void write(while_ node, ref at, prec needed);
  void write(do_while node, ref at, prec needed);
  void write(for_ node, ref at, prec needed);
  void write(for_range node, ref at, prec needed);
  void write(for_each node, ref at, prec needed);
  void write(labelled node, ref at, prec needed);
  void write(switch_ node, ref at, prec needed);
  void write(case_ node, ref at, prec needed);
  void write(try_ node, ref at, prec needed);

  // functions.hpp

  signature signature_of(symbol id) const;
  void doc_comment_of(signature const& shown);
  void template_tags(std::span<symbol const> type_parameters);
  void type_parameter_list(std::span<symbol const> type_parameters);
  /// From the type parameters to the result.
  void parameter_list(signature const& shown);
  /// From ` {` to `}`, of a function, test or member.
  void function_body(symbol id);
  void write(lambda node, ref at, prec needed);
  void write(local_function node, ref at, prec needed);
  void write(coroutine node, ref at, prec needed);

 private:
  /// Whether to spend text on speed.
  bool is_hot() const { return !is_cold_ && (loops_ != 0 || in_hot_function_); }
  narrowings::scope open_branch() { return narrowings::scope(narrowed_); }

  // types.hpp
  void type_list(std::span<type const> items);
  void bracketed_type(type of);
  void cast(ref value, type to, prec needed);
  bool is_exact(ref node) const;
  void exact(ref node, prec needed = prec::lowest);
  bool may_be_literal(ref node) const;

  // expressions.hpp
  void template_literal(std::span<ref const> parts);
  template <class Kind>
  void junction(ref node, std::string_view token, prec own, prec needed);

  // operations.hpp
  bool needs_sign(ref count) const;
  bool must_freeze(ref list) const;
  void spell_operation(operation node, ref at, prec needed);
  bool spell_as(std::string_view text, prec level, ref at, prec needed);
  bool has_shortcut(operation node, ref at, prec needed);
  bool try_widened_equality(operation node, prec needed);
  bool negation(ref condition, prec needed);
  bool list_read(operation node, ref at, prec needed);
  bool list_store(operation node, ref at, prec needed);
  bool array_method(operation node);

  // variables.hpp
  bool needs_annotation(let node) const;
  bool applies_default(let node);
  void declarator(let node, bool is_in_header);
  void stored_value(ref place, ref value);

  // statements.hpp
  void sequence(std::span<ref const> steps);
  bool test_for_null(ref declared, ref attempt);
  void suite(ref body, ref condition = ref::none, bool holds = true);
  void loop_suite(ref body, ref condition = ref::none);

  // functions.hpp
  void start_body(symbol owner);
  void bounds(symbol type_parameter);
  void function_steps(ref body);
  void host_body(symbol id);
  bool generators_use(symbol receiver, ref body) const;
  void closure(lambda node, signature const& shown, bool is_annotated);

  narrowings narrowed_;
  uses uses_{ir};
  ref counted_ = ref::none;    ///< The body that `uses_` is about.
  id_marks<symbol> literals_;  ///< Constants to which the checker may give a literal's type.
  id_marks<symbol> nulled_;    ///< What the checker may still think null after a call has assigned it.
  angle_brackets angles_;
  ref body_ = ref::none;      ///< Of the declaration being written.
  ref unfrozen_ = ref::none;  ///< A new list that only its one user sees.
  ref expected_ = ref::none;  ///< A value whose type the checker knows from where it stands.
  op parent_ = op::empty;     ///< The operation whose operands are being written.
  word loops_ = 0;
  bool in_hot_function_ = false;
  bool is_cold_ = false;       ///< Within a body without hot loops, or where an array has given no item.
  bool infers_ = false;        ///< Whether the checker must infer type arguments from the arguments being written.
  bool in_generator_ = false;  ///< Within a `function*`, which has a `this` of its own.
};

}  // namespace tempest::js
