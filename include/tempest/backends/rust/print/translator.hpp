// Spells a lowered program as Rust. The headers in `translator/` define the members, in the order of the sections here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/backends/rust/passes/object_bounds.hpp>
#include <tempest/backends/rust/print/representation.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/emit/module_plan.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/member_index.hpp>
#include <tempest/ir/subjects.hpp>
#include <tempest/passes/optimise/narrowing.hpp>

namespace tempest::rust {

inline constexpr syntax language{
    .lines = {.trailing_commas = true},
    .strings = {.escapes = escape_form::braced},
    .null_value = "`None`",
    .int64_suffix = "_i64",
    .int32_min = "i32::MIN",
    .int64_min = "i64::MIN",
    .nan = "f64::NAN",
    .infinity = "f64::INFINITY",
    .is_not_null = "",
    .label_prefix = "'",
    .labelled_blocks_catch_jumps = true,
    .switches_catch_breaks = false,
    .panic = "panic!($0)",
};

/// What an expression is to Rust when it is written with no `clone` or `&`.
enum class holding : std::uint8_t {
  value,       ///< A temporary.
  place,       ///< A variable or field that owns it.
  reference,   ///< A `&T`.
  text,        ///< A `&str`.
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

/// `expression` writes an owned value, `borrowed` a reference, and `raw` whatever `holding_of` says.
class translator : public body_writer<translator, profile> {
 public:
  store& ir;  // TO DO: drop this, to read the const store of the shared writer.
  void host_argument(symbol parameter) { expression(factory(ir).read(parameter), prec::primary); }

  explicit translator(store& nodes)
      : body_writer(nodes, nodes.problems, language, operation_table),
        ir(nodes),
        exposed_(nodes),
        object_bounds_(nodes),
        completes_(nodes),
        cases_(nodes) {}

  /// The text of a module's file. `children` are the modules that it declares.
  std::string module_text(crate_site site, module_plan const& plan, std::vector<std::string> const& children);

  /// Whether a module has a `run_top_level`, in its product or for its tests.
  bool has_top_level(symbol module, module_part part) const;
  bool has_public_items(symbol module) const;

  using body_writer::write;

  // Types.
  void use(std::string_view name) { out.write(scope_->external(name)); }
  void reference(symbol id);
  void write_type(type of);

  // Values.
  void operand(char letter, ref node, prec needed);
  void receiver(ref node);
  void write(get /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(move_ /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(get_field /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(string_literal /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(concat /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(operation /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(downcast /*node*/, ref at, prec needed) { owned(at, needed); }
  void write(float64_literal node, ref at, prec needed);
  void write(list_literal node, ref at, prec needed);

  void write(and_ /*node*/, ref at, prec needed) { junction(at, needed); }
  void write(or_ /*node*/, ref at, prec needed) { junction(at, needed); }

  // Conversions.
  void write(upcast node, ref at, prec needed);
  void write(some node, ref at, prec needed);
  void write(non_null node, ref at, prec needed);
  void write(rehold node, ref at, prec needed);
  void write(is_null node, ref at, prec needed);
  void write(is_type node, ref at, prec needed);

  // Calls.
  void write(call /*node*/, ref at, prec needed) { checked(at, needed); }
  void write(call_method /*node*/, ref at, prec needed) { checked(at, needed); }
  void write(call_value /*node*/, ref at, prec needed) { checked(at, needed); }
  void write(new_ /*node*/, ref at, prec needed) { checked(at, needed); }
  void write(lambda /*node*/, ref at, prec needed) { write(closure_of(ir, at), at, needed); }
  void write(capturing node, ref at, prec needed);

  // Statements.
  void write(let node, ref at, prec needed);
  void write(assign node, ref at, prec needed);
  void write(set_field node, ref at, prec needed);
  void write(construct node, ref at, prec needed);
  void write(return_ node, ref at, prec needed);
  void write(thread_bound /*node*/, ref /*at*/, prec /*needed*/) {}
  void write(bubble node, ref at, prec needed);
  void write(panic node, ref at, prec needed);

  // Control.
  void write(block /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(if_ /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(switch_ /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(or_else /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(try_ /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(coalesce /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(while_ /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(for_range /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(for_each /*node*/, ref at, prec needed) { control_expression(at, needed); }
  void write(labelled /*node*/, ref at, prec needed) { control_expression(at, needed); }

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
    word guard = 0;            ///< The depth of the `guarded_block` that a bubble leaves, or 0.
    bool gives_steps = false;  ///< Whether its result is an `impl Steps`.
  };

  // Types.
  void write_types(std::string_view open, std::span<type const> all, std::string_view close);
  void write_result(type result, bool bubbles);
  void write_function_type(type of);
  void write_dynamic_function(type of);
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
  bool is_inlined(symbol variable) const;
  bool is_direct(symbol field) const { return is_within_reach(ir, field, site_.library); }
  bool is_moved(ref node) const;
  bool is_evident(ref node);
  void raw(ref node, prec needed = prec::lowest);
  void raw_variable(symbol variable);
  void raw_field(ref node);
  void raw_operation(ref node, prec needed);
  std::optional<op_spelling> constant_infix(ref node);
  bool special_operation(ref node, prec needed);
  void raw_concat(ref node, std::string_view opening = "format!(");
  void owned(ref node, prec needed);
  void typed(ref node, prec needed = prec::lowest);
  void borrowed(ref node, bool is_exact = false);
  void as_str(ref node, prec needed);

  // Conditions.
  struct limit;
  std::optional<limit> limit_of(ref test, bool is_negated) const;
  bool range_test(ref first, ref second, bool is_negated, bool writes);
  void junction(ref node, prec needed);

  // Conversions.
  void raw_non_null(ref node);
  void raw_downcast(ref node, prec needed);
  void object_argument(ref node);
  void converter(type from, type to);
  void null_test(ref value, bool wants_null, prec needed);
  void type_test(is_type test, bool wanted, prec needed);

  // Casts.
  struct checked_cast {
    ref source;
    type target;  ///< What an object is cast to, or none if `source` is an `Option`.
    ref fallback;
  };
  std::optional<checked_cast> cast_of(ref node) const;
  bool is_cast_chain(ref node) const;
  void cast_option(checked_cast cast, bool lends = false);
  void cast_result(checked_cast cast, bool lends = false);
  void cast_chain(checked_cast cast, bool lends = false);

  // Confined locals.
  bool is_plain(ref node) const;
  bool confined_statement(ref step);
  void plain_value(ref value);
  bool repeated_addition(ref loop);
  bool plain_operation(ref node, prec needed);
  void plain_append(std::span<ref const> operands);
  bool local_creation(ref node, prec needed);
  bool gives_steps(ref node) const;
  void driven_value(ref value);

  // Calls.
  void checked(ref node, prec needed);
  void sent_on(auto const& write_attempt);
  void attempt(ref node, prec needed = prec::primary);
  void declared_call(symbol callee, ref object, list arguments, types type_arguments, type instance);
  void callee_path(symbol callee, ref object, type instance, bool names_arguments);
  void pass(ref argument, symbol parameter, bindings const& given);
  void across_nulls(ref value, type declared, bindings const& given);
  bool is_inferable(symbol generic, symbol callee, list arguments);
  bool is_ambiguous(type receiver, symbol member);
  std::string member_name(symbol member, role as) const;
  void callback(ref function, bool folds);
  void closure(ref node, bool is_stored, bool folds = false);
  bool forwarded(std::span<symbol const> parameters, ref body, bool bubbles);

  // Statements.
  bool is_reassigned(symbol local) const { return ir[local].is(reassigned); }
  holding holding_for(symbol variable, ref value);
  void bound_value(holding held, ref value);
  bool is_atomic_update(symbol variable, ref value) const;
  void returned(ref value);
  void simple_statement(ref node);

  // Control.
  void control_expression(ref node, prec needed);
  bool is_chain(ref node);
  bool is_short(ref node) const;
  void chain(ref node);
  bool is_null_map(ref node);
  void null_map(ref node);
  void compound(ref node, sink to);
  void flow(ref node, sink to);
  void flow_steps(std::span<ref const> steps, ref value, sink to);
  void contents(ref node, sink to);
  void braced(ref node, sink to);
  bool passes_null_on(ref branch) const;
  bool binding_statement(std::span<ref const> steps, std::size_t& index);
  void narrowing_pattern(let binding);
  void scrutinee(let binding, holding held);
  holding narrowed_holding(let binding);
  void branches(ref node, sink to);
  void match(ref node, sink to);
  void arm(ref body, sink to);
  void recovery(ref node, sink to);
  void guarded_block(ref body, ref fallback, sink to, bool ends_block);
  void guard_label(std::string_view stem, word depth);
  void loop(ref node);
  void function_body(ref body);

  // Functions.
  void write_visibility(symbol id);
  void write_parameter(symbol parameter);
  void write_conversions(symbol function);
  void write_signature(symbol function);
  void write_steps(type generator);
  void write_member_result(symbol function);
  void write_function(symbol function);
  void write_host_body(symbol function);
  void write_test(symbol test);
  void write_variable(symbol variable);
  void write_top_level(symbol module);
  void begin_item(symbol id);
  void end_block();

  // Classes and interfaces.
  void begin_impl(symbol nominal, std::string_view trait = {});
  void write_struct_generics(symbol nominal);
  void begin_struct(symbol nominal);
  void write_field_access(symbol field, std::string_view value);
  void write_class(symbol nominal);
  void write_class_struct(symbol nominal);
  void write_accessors(symbol nominal);
  void write_statics(symbol nominal);
  void write_interface(symbol nominal);
  void write_sealed_enum(symbol nominal);
  void write_inherent(symbol nominal, std::vector<inherited_member> const& members);
  void write_implementations(symbol nominal, std::vector<inherited_member> const& members);
  void write_forwarder(symbol nominal, inherited_member entry, bool is_inherent);
  void write_protocols(symbol nominal, std::vector<inherited_member> const& members);
  void write_supertypes(symbol nominal);
  void begin_dispatch(symbol nominal, symbol implementation);
  std::vector<type> unused_parameters(symbol nominal) const;
  std::vector<type> interfaces_above(symbol nominal);
  std::string_view pointer_of(symbol nominal);
  bool is_namespace(symbol nominal) const;

  // Long chains of interfaces.
  bool is_plain_chain(symbol nominal);
  bool forwards(symbol nominal);
  bool is_forwarded(symbol nominal);
  void write_forwarding(symbol nominal);
  void write_shared_implementation(symbol nominal);

  // Sums.
  bool is_unit_case(symbol id);
  void write_unit_case(symbol nominal);
  void write_sum(symbol nominal);
  void variant(ref value, type sum);
  void variant_pattern(symbol matched, let binding = {});
  bool binds_variant(narrowing_test test, ref statement);
  void variant_arm(narrowing_test test, ref body, sink to);
  bool match_cases(ref node, sink to);

  // Builders.
  bool has_builder(symbol nominal) const;
  void write_builder(symbol nominal);

  exposure exposed_;
  object_bounds object_bounds_;
  completion completes_;
  sum_cases cases_;

  crate_site site_;
  std::optional<file_scope> scope_;
  function_state function_;
  symbol owner_ = symbol::none;     ///< The declaration whose body is being written.
  symbol updating_ = symbol::none;  ///< The variable that `old_value` stands for.
  word guard_depth_ = 0;
  bindings substitution_;  ///< Applied by `write_type`, which keeps a nested `Option` as it is.
  symbol_map<local_state> locals_;
  symbol_map<ref> inlined_;     ///< The literal that a variable is a `const` for.
  id_marks<type> local_types_;  ///< Those of the module's `thread_bound`.
  pair_map<std::uint8_t> ambiguities_;
  member_index members_{ir};
  interface_chains chains_{ir};
  id_map<symbol, std::uint8_t> plain_chains_;  ///< What `is_plain_chain` gave: 1 for false, 2 for true.
  id_marks<symbol> forwarded_;
  bool knows_forwarded_ = false, in_shared_implementation_ = false;
};

}  // namespace tempest::rust
