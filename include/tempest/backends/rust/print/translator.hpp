// Spells a lowered program as Rust. The other headers of this folder define the members.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/backends/rust/print/imports.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/backends/rust/tables.hpp>
#include <tempest/backends/rust/tables/arguments.hpp>
#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/member_index.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/passes/marking/kinds.hpp>

namespace tempest::rust {

/// What an expression is to Rust when it is written with no `clone` or `&`.
enum class holding : std::uint8_t {
  value,       ///< A temporary.
  place,       ///< A variable or field that owns it.
  reference,   ///< A `&T`.
  text,        ///< A `&str`, or for Bytes a `&[u8]`.
  buffer,      ///< A `String`.
  trait_self,  ///< The `self` of an interface's default method.
};

/// Where what is being written leaves its value.
enum class sink : std::uint8_t {
  dropped,  ///< Nowhere: it is a statement.
  value,    ///< It ends a block, whose value it is.
  result,   ///< It ends a function, whose result it is.
  ending,   ///< It is a function's last statement, so a `return` in it needs no keyword.
};

/// `expression` writes an owned value, `write_borrowed` a reference, and `write_raw` whatever `holding_of` says.
class translator : public body_writer<translator, profile> {
 public:
  translator(store const& nodes, diagnostics& reports) : body_writer(nodes, reports, language, operation_table) {}

  /// The text of a module's file. `children` are the modules that it declares.
  std::string spell_module(crate_site site, module_plan const& plan, std::vector<std::string> const& children);

  using body_writer::write;

  // Types.
  void use(std::string_view name) { out.write(scope_.mention_external(name)); }
  void reference(symbol id);
  void write_type(type of);

  // Values.
  void operand(char letter, ref node, prec needed);
  void receiver(ref node);
  void host_argument(symbol parameter);
  void inline_argument(ref node);
  void import_for_host(std::string_view lines) { scope_.import_as_written(lines); }
  void write(get /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(move_ /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(get_field /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(string_literal /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(concat /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(operation /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(downcast /*node*/, ref at, prec needed) { write_owned(at, needed); }
  void write(float64_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);
  void write(in_range node, ref at, prec needed);

  // Conversions.
  void write(upcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);
  void write(rehold node, ref at, prec needed);
  void write(is_null node, ref at, prec needed);
  void write(is_type node, ref at, prec needed);
  void write(arm_test node, ref /*at*/, prec needed) { write_type_test({node.value, node.matched}, true, needed); }

  // Calls.
  void write(call /*node*/, ref at, prec needed) { write_checked(at, needed); }
  void write(call_method /*node*/, ref at, prec needed) { write_checked(at, needed); }
  void write(call_value /*node*/, ref at, prec needed) { write_checked(at, needed); }
  void write(new_ /*node*/, ref at, prec needed) { write_checked(at, needed); }
  void write(lambda /*node*/, ref at, prec needed) { write(closure_of(ir, at), at, needed); }
  void write(capturing node, ref at, prec needed) { write_capturing(node, at, needed, node.is_step != truth::yes); }

  // Statements.
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(atomic_update node, ref /*at*/, prec /*needed*/) { put(node.variable, ".update(", node.value, ')'); }
  void write(from_old_value node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(thread_bound /*node*/, ref /*at*/, prec /*needed*/) {}
  void write(bubble node, ref at, prec needed);
  void write(panic node, ref at, prec needed);

  // Control.
  void write(block /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(if_ /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(switch_ /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(or_else /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(guarded /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(coalesce /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(while_ /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(for_range /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(for_each /*node*/, ref at, prec needed) { write_control_expression(at, needed); }
  void write(labelled /*node*/, ref at, prec needed) { write_control_expression(at, needed); }

 private:
  struct local_state {
    holding held = holding::place;
    bool is_self = false;   ///< Whether it is spelled `self`.
    bool is_plain = false;  ///< Whether it is a builder, cell or generator in the form that needs no lock.
  };

  /// The function or closure being written.
  struct function_state {
    type result = type::void_;
    bool bubbles = false;
    symbol guard = symbol::none;  ///< The label of the block that a bubble leaves, if it does not leave the function.
    bool guard_takes_error = false;  ///< Whether that block's value is the `Error`.
    type error = type::none;         ///< What `error_of` gives for the function.
    bool gives_steps = false;        ///< Whether its result is an `impl Steps`.
    bool may_repeat = false;         ///< Whether the code may be run or written twice, and so moves nothing.
  };

  // Types.
  void write_types(std::string_view open, std::span<type const> all, std::string_view close);
  void write_result(type result, bool bubbles, type error = type::none);
  void write_function_type(type of);
  void write_function_bounds(type of);
  void write_trait(type interface);
  void write_bounds(symbol parameter);
  void write_generics(symbol generic, std::string_view open = "<", std::string_view close = ">");
  void write_stored(symbol field);
  void write_variable_holder(symbol field);
  /// Whether this module holds a builder, queue or bit vector of this type in its `Local` form.
  bool is_local(type of) const { return local_types_.contains(of); }
  bool holds_local(type of) const;
  void open_list(type of, bool names_items);

  // Values.
  holding holding_of(ref node);
  bool is_inlined(symbol variable) const { return ir[variable].is(inlined); }
  bool is_shared_late(symbol variable) const { return ir[variable].is(shared_late); }
  bool is_direct(symbol field) const { return is_within_reach(ir, field, scope_.site.library); }
  bool is_moved(ref node) const;
  bool is_evident(ref node);
  void write_raw(ref node, prec needed = prec::lowest);
  void write_variable_read(symbol variable);
  void write_field_read(ref node);
  void write_operation(ref node, prec needed);
  std::optional<op_spelling> constant_infix_of(ref node);
  bool try_special_operation(ref node, prec needed);
  void write_format(ref node, std::string_view opening = "format!(");
  void write_owned(ref node, prec needed);
  void write_typed(ref node, prec needed = prec::lowest);
  void write_borrowed(ref node, bool is_exact = false);
  void write_as_slice(ref node, prec needed);
  bool try_sized_literal(ref node, prec needed);

  // Conversions.
  void write_non_null(ref node);
  void write_downcast(ref node, prec needed);
  void write_object_argument(ref node);
  void write_converter(type from, type to);
  void write_null_test(ref value, bool wants_null, prec needed);
  void write_type_test(is_type test, bool wanted, prec needed);

  // Casts.
  struct checked_cast {
    ref source;
    type target;  ///< What an object is cast to, or none if `source` is an `Option`.
    ref fallback;
  };
  std::optional<checked_cast> cast_of(ref node) const;
  bool is_cast_chain(ref node) const;
  void write_cast_option(checked_cast cast, bool lends = false);
  void write_cast_result(checked_cast cast, bool lends = false);
  void write_cast_chain(checked_cast cast, bool lends = false);

  // Confined locals.
  bool is_plain(ref node) const;
  bool try_confined_let(ref step, ref next);
  void write_plain_value(ref value);
  bool try_repeated_addition(ref loop);
  bool try_plain_operation(ref node, prec needed);
  void write_plain_append(std::span<ref const> operands);
  bool try_row(std::span<plain_row const> rows, ref node, prec needed);
  bool gives_steps(ref node) const;
  void write_driven_value(ref value);

  // Calls.
  void write_checked(ref node, prec needed);
  void send_bubble_on(type error, auto const& write_result_of);
  void write_attempt(ref node, prec needed = prec::primary);
  void write_declared_call(symbol callee, ref object, list arguments, types type_arguments, type instance);
  void write_callee_path(symbol callee, ref object, type instance, bool names_arguments);
  void write_argument(ref argument, symbol parameter, bindings const& given);
  void write_across_nulls(ref value, type declared, bindings const& given);
  bool is_inferable(symbol generic, symbol callee, list arguments);
  bool is_ambiguous(type receiver, symbol member);
  std::string member_name(symbol member, role as) const;
  std::string shared_name_of(symbol function) const;
  void write_capturing(capturing node, ref at, prec needed, bool is_shared);
  void write_slice(ref node);
  void write_callback(ref function, bool folds);
  void write_closure(ref node, bool is_stored, bool folds = false);
  bool try_function_name(std::span<symbol const> parameters, ref body, bool bubbles);

  // Errors.
  void write_error_traits(class_plan const& plan);
  void write_error_converter(type from, type to);
  void write_error_mapping(type from, type to);
  void write_error(bubble node, type wanted);
  void write_failed_result(bubble node);

  // Statements.
  bool is_reassigned(symbol local) const { return ir[local].is(reassigned); }
  holding holding_for(symbol variable, ref value);
  void write_bound_value(holding held, ref value);
  void write_returned(ref value);
  void write_simple_statement(ref node);

  // Blocks and loops.
  template <class... Parts>
  void begin_block(Parts const&... head) {
    put(head..., " {");
    out.open_block();
  }
  void end_block();
  void end_block_and_line();
  void write_control_expression(ref node, prec needed);
  void write_compound(ref node, sink to);
  void write_lines(ref node, sink to);
  void write_value(ref node, sink to);
  void write_steps(std::span<ref const> steps, ref value, sink to);
  void write_contents(ref node, sink to);
  void write_in_braces(ref node, sink to);
  void write_range(for_range range);
  void write_loop(ref node);
  void write_function_body(ref body);

  // Branches.
  bool is_short(ref node) const;
  bool is_null_map(ref node) const;
  void write_null_map(ref node);
  holding narrowed_holding(let binding);
  void write_narrowing_pattern(let binding);
  bool passes_null_on(ref branch) const;
  void write_guard(if_ guard, let binding);
  void write_else_if_chain(ref node, sink to);
  void write_arm(ref body, sink to);
  void write_switch(ref node, sink to);

  // Recoveries.
  bool is_method_chain(ref node);
  void write_method_chain(ref node);
  void write_first_choice(ref node, prec needed);
  bool try_let_else(ref step);
  void write_recovery(ref node, sink to);
  void write_guarded(guarded labels, sink to, bool ends_block);

  // Functions.
  void begin_item(symbol id);
  bool is_exposed(symbol id) const { return ir[id].is(trait::exposed); }
  void write_visibility(symbol id);
  void write_parameter(symbol parameter);
  void write_conversions(symbol function, symbol returned);
  void write_signature(symbol function, std::string_view spelled, auto const& write_one_parameter);
  void write_steps_type(type generator);
  void write_member_result(symbol function);
  void write_function(symbol function);
  void write_host_body(symbol function);
  void write_test(symbol test);

  // Host code's arguments.
  void write_accepted(type declared);
  void write_converted(type declared, std::string_view given);
  void write_closure_entry(symbol function);

  // Modules.
  void write_variable(symbol variable);
  void write_top_level(symbol module);
  void write_declarations(module_contents const& found);
  void write_builders(module_contents const& product);
  void write_heading(module_plan const& plan, std::vector<std::string> const& children);

  // Classes.
  class_plan plan_of(symbol nominal);
  std::vector<type> phantoms_of(symbol nominal) const;
  std::string_view pointer_of(symbol nominal) const;
  void begin_impl(symbol nominal, std::string_view trait = {});
  void write_struct_generics(symbol nominal);
  void begin_struct(symbol nominal, std::string_view derives = "Clone");
  std::string derives_behind_pointer(symbol nominal);
  void write_class_struct(class_plan const& plan);
  void write_field_access(symbol field, std::string_view value);
  void write_accessors(symbol field);
  void write_statics(class_plan const& plan);
  void write_supertypes(class_plan const& plan);
  void write_class(class_plan const& plan);

  // Standard traits.
  void begin_macro(std::string_view pattern, symbol nominal, bool needs_debug = false);
  void write_field_of_this(symbol field);
  void write_class_debug(class_plan const& plan);
  void write_handle_debug(class_plan const& plan, std::span<type const> cases);
  void write_enum_debug(symbol nominal, std::string_view spelled, std::span<std::string const> units,
                        std::span<std::string const> others);
  void write_comparison(class_plan const& plan, symbol method, std::string_view receiver);
  void write_hash(class_plan const& plan);
  void write_ordering(class_plan const& plan, symbol method, bool has_equality);
  void write_protocols(class_plan const& plan);

  // Interfaces.
  void write_interface(class_plan plan);
  void write_trait_declaration(class_plan const& plan);
  void write_handle(class_plan const& plan);
  std::vector<type> cases_of(class_plan const& plan);
  void write_sealed_enum(class_plan const& plan, std::span<type const> cases);
  bool needs_inherent(class_plan const& plan, inherited_member const& entry);
  void write_upcasts(class_plan const& plan);
  void write_inherent(class_plan const& plan);
  void write_implementations(class_plan const& plan);
  void write_shared_implementation(class_plan const& plan);
  void begin_dispatch(symbol nominal, symbol implementation, std::string_view receiver = "self");
  void write_forwarder(symbol nominal, inherited_member entry, bool is_inherent);

  // Enums and value records.
  void write_enum(symbol nominal);
  void write_value_struct(class_plan const& plan);

  // Sums.
  void write_unit_case(symbol nominal);
  void write_sum(class_plan const& plan);
  void write_variant(ref value, type sum);
  void write_variant_pattern(symbol matched, let binding = {});
  void write_variant_arm(type matched, ref body, sink to);
  void write_cases(if_ choice, sink to);

  // Builders.
  bool has_builder(symbol nominal) const;
  void write_builder(symbol nominal);

  completion completes_{ir};
  class_planner planner_{ir};
  member_index members_{ir};
  interface_chains chains_{ir};
  pair_map<std::optional<bool>> ambiguities_;  ///< What `is_ambiguous` gave.

  file_scope scope_{ir};
  id_marks<type> local_types_;   ///< Those of the module's `thread_bound`.
  symbol_map<ref> literals_;     ///< The value of each `inlined` variable.
  symbol owner_ = symbol::none;  ///< The declaration whose body is being written.
  bool in_shared_implementation_ = false;
  bindings substitution_;  ///< Applied by `write_type`, which keeps a nested `Option` as it is.
  function_state function_;
  symbol_map<local_state> locals_;
};

}  // namespace tempest::rust
