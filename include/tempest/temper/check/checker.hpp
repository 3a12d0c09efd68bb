// Checks parsed modules and makes their IR, in one pass over each body.
//
// This header declares the checker; the others in this folder each define one of its jobs, and `check.hpp` includes
// them all. Three conventions run through them:
//
// - `want` is the type expected, as a hint: none for no expectation, Void where the value is unused. `coerce` enforces.
// - Code with an error becomes an `error` node of type Never, which fits everywhere, so errors do not cascade.
// - `null` and `[]` are "loose", with Never for what they lack, until `coerce` or `settled` gives them a type.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/signatures.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/ir/type_measures.hpp>
#include <tempest/temper/check/early_uses.hpp>
#include <tempest/temper/check/init_order.hpp>
#include <tempest/temper/check/state.hpp>
#include <tempest/temper/syntax/parse.hpp>

namespace tempest::temper::detail {

class checker {
 public:
  checker(store& nodes, file_reader& reader, options const& settings);

  /// Gives the namespace of the module's exports.
  meaning check_module(parsed_module& source);

 private:
  using id = phrase_id;
  using refs = small_list<ref>;
  using type_list = small_list<type>;

  /// The longest chain of operators or `else if`s that stays one tree.
  static constexpr word longest_chain = 100;

  /// The names bound while it lives.
  class scope {
   public:
    explicit scope(checker& owner) : owner_(owner), mark_(count_of(owner.bindings_)) {}
    scope(scope const&) = delete;
    scope& operator=(scope const&) = delete;
    ~scope() { owner_.unbind(mark_); }

   private:
    checker& owner_;
    word mark_;
  };

  // reports.hpp
  void report(std::string_view code, span where, std::string message, std::string help = {});
  ref fail(std::string_view code, span where, std::string message, std::string help = {});
  ref failed();
  void warn_of_old_form(span where, std::string message, std::string help);
  std::string shown(type of) const;
  std::string shown(name text) const;
  std::string suggestion(name wrong, std::span<name const> known);
  std::vector<name> member_names(type of);
  std::string member_suggestion(type of, name wrong, bool lists_members = true);
  ref undeclared(name text, span where);

  // scopes.hpp
  symbol declare(role kind, declared const& parts, type of, symbol owner = symbol::none, flags extra = flags::none);
  void add_facts(symbol of);
  void bind(name text, meaning means);
  void unbind(word mark);
  meaning lookup(name text, bool with_members = true);
  meaning exported_by(meaning space, name text);
  meaning denotation(id phrase_at, bool with_members = true);
  bool is_type(meaning means) const;
  bool is_function(meaning means) const;
  bool is_captured_by_class(symbol local, span where);
  void note_use(symbol used);
  void note_type(type used);
  id decorator_named(declared const& parts, std::string_view text);
  name text_argument(id decorator, word index);

  // annotations.hpp
  type annotation(id written);
  type value_annotation(id written);
  result_type result_annotation(id written);
  type function_annotation(declared const& parts);
  meaning type_named(id written);
  type apply_type(meaning head, std::span<id const> written, span where);
  type generic_form(meaning head);
  std::span<symbol const> parameters_of(meaning head);
  meaning head_of(meaning means) const;
  void declare_type_parameters(symbol generic, declared const& parts);
  void bind_type_parameters(symbol generic);
  void resolve_bounds(symbol generic);
  bool meets_bounds(std::span<symbol const> parameters, std::span<type const> arguments, span where);
  bool meets_bounds(type applied, span where);
  bool is_immutable(type of, bool assuming_parameters);
  void check_pending_bounds();
  bool is_too_large(type of, span where);
  bool is_partial(id written);

  // conversions.hpp
  bool mentions(type of, type part) const;
  bool is_loose(type of) const;
  type settled(type of);
  ref settled(ref value);
  bool fits(type from, type to);
  type join(type left, type right);
  ref coerce(ref value, type to, span where);
  ref convert(ref value, type to);
  ref convert_loose(ref value, type to);
  ref convert_function(ref value, type to);
  ref unnarrowed(ref value) const;
  ref narrow(ref value, type to);
  std::span<type const> lineage(type of);

  // nodes.hpp
  ref strict(ref node);
  ref apply(op code, std::initializer_list<ref> operands, type result);
  void append(sequence& code, ref node);
  ref finish(sequence& code, ref value = ref::none);
  ref as_statement(ref node);
  ref after(ref first, ref value);
  void give_back(sequence& code, ref value);
  bool is_repeatable(ref value) const;
  ref hold(sequence& code, ref value, std::string_view hint);
  ref guard(ref node, span where, bool is_constant_call = false);
  bool is_constant(ref value);
  ref folded(ref value);
  ref within_depth(ref body);

  /// A lambda of type `signature`, whose result is `body(refs const& parameters)`.
  ref closure(type signature, auto body) {
    small_list<symbol> parameters;
    refs values;
    for (type const each : ir.types.arguments(signature)) {
      parameters.push_back(make.fresh("value", each, flags::none, role::parameter));
      values.push_back(make.read(parameters.back()));
    }
    sequence code;
    ref const value = body(values);
    ir[signature].result == type::void_ ? append(code, value) : give_back(code, value);
    return make(lambda{ir.sequence(parameters), finish(code)}, signature);
  }

  // expressions.hpp
  ref expression(id source, type want);
  ref dispatch(id source, type want);
  ref operand(id source, type want = type::none);
  ref checked(id source, type to);
  ref value_of(meaning means, name text, span where, type want);
  ref builtin_value(builtin which, span where, type want);
  ref read_variable(symbol variable, span where);
  ref read_this(span where);
  ref list_of(std::span<id const> items, type element, bool is_exact);
  symbol narrowable(ref value);

  // operators.hpp
  outcome condition(id source);
  outcome operator_chain(id source, type want);
  outcome logical(tok sign, outcome left, id right_source);
  ref coalescing(ref left, phrase const& whole, type want);
  ref arithmetic(tok sign, ref left, ref right, span where);
  ref division(op checked_op, ref left, ref right, span where);
  ref prefix_operator(phrase const& whole);
  outcome equality(ref left, ref right, span where);
  outcome null_test(ref value);
  ref equal_values(ref left, ref right, span where);
  bool is_sentinel_test(ref left, ref right) const;
  ref ordered_operand(ref value, span where);
  ref comparison(tok sign, ref left, ref right, span where);

  // casts.hpp
  outcome type_test(ref value, id written, span where);
  ref cast(phrase const& whole);
  type cast_target(type source, id written, span where);
  ref instance_test(ref value, type target);
  bool covers(type subject, std::span<type const> tested);

  // members.hpp
  symbol find_member(type of, name text, bool setter = false);
  symbol static_member(meaning head, name text);
  core_member const* find_core_member(type of, name text, bool is_static = false);
  symbol owner_symbol(type of) const;
  type declared_type(symbol value, span where);
  bool may_access(symbol member, span where);
  ref receiver_of(ref value, span where);
  ref member_access(phrase const& whole, type want);
  ref read_member(ref object, name text, span where, type want = type::none);
  ref read_own_member(name text, span where, type want);
  ref read_static(meaning head, name text, span where, type want);
  ref no_member(type of, name text, span where);

  /// `use(ref)` of the value if it is not null, else null.
  ref unless_null(ref value, auto use) {
    if (!ir.types.is_nullable(ir.type_of(value))) return use(value);
    sequence code;
    word const mark = flow_.mark();
    flow_.learn(null_test(value).no);
    value = hold(code, settled(value), "subject");
    ref const used = use(narrow(value, ir.types.non_null(ir.type_of(value))));
    flow_.forget(mark);
    return finish(code, or_null(value, used));
  }
  ref or_null(ref subject, ref used);

  // assignments.hpp
  struct change;
  ref assignment(phrase const& whole, type want);
  ref assign_variable(symbol variable, change const& how, sequence& code);
  ref assign_property(ref object, name text, change const& how, sequence& code);
  ref assign_element(phrase const& element, change const& how, sequence& code);
  ref new_value(change const& how, type to, sequence& code, std::span<ref> parts, auto read, auto write);
  ref store_variable(symbol variable, ref value, span where);

  // calls.hpp
  ref call_expression(phrase const& whole, type want);
  ref call_named(meaning means, argument_list& arguments, call_site const& site);
  ref call_member(ref object, argument_list& arguments, call_site const& site);
  ref call_static(meaning head, argument_list& arguments, call_site const& site);
  ref call_function_value(ref function, argument_list& arguments, call_site const& site);
  ref call_best(std::vector<callee>& options, word preferred, argument_list& arguments, call_site const& site);
  ref invoke(callee& target, argument_list& arguments, call_site const& site);
  ref emit_call(callee const& target, refs& values, type_list const& solution, span where);
  ref callee_value(callee target, call_site const& site);
  callee callee_of(symbol target, ref receiver = ref::none);
  void add_overloads(std::vector<callee>& options, type of, ref receiver, name text);
  argument_list arguments_of(list_id written);
  ref abandon(ref failure, argument_list& arguments);

  // extensions.hpp
  symbol extended_nominal(type of) const;
  void enable_extensions(symbol function);
  bool add_extended_nominals(type of, std::vector<symbol>& nominals);
  void add_extensions(std::vector<callee>& options, ref receiver, meaning head, name text, bool has_member = false);

  // inference.hpp
  enum class evidence : std::uint8_t { exact, expected, joined, last_resort };
  bool start_call(callee& target, call_site const& site);
  bool place_arguments(callee const& target, argument_list& arguments);
  bool solve(callee& target, argument_list& arguments, call_site const& site, type_list& solution);
  bool accepts(callee target, argument_list arguments, call_site const& site);
  void gather(callee& target, type pattern, type actual, evidence strength);
  void gather_declared(callee& target, type pattern, id literal);
  type best_guess(unknown const& known);
  type hint_for(callee& target, type pattern);
  type function_hint(callee& target, type pattern);
  type_list conclude(callee& target, type only_those_in = type::none);
  bool waits_for_types(id source);

  // core_calls.hpp
  callee core_callee(core_member const& row, ref receiver = ref::none);
  type core_signature(core_member const& row);
  ref emit_core(core_member const& row, refs& values, type result);
  ref with_default(ref given, ref fallback);
  ref emit_for_each(ref items, ref function);
  ref call_builtin(builtin which, argument_list& arguments, call_site const& site);

  // objects.hpp
  std::optional<callee> constructor_of(meaning head, span where);
  ref construct_object(meaning head, argument_list& arguments, call_site site);
  ref new_expression(phrase const& whole, type want);
  ref object_literal(phrase const& whole, type want);
  meaning literal_class(phrase const& whole, type want);
  small_list<name> constructor_keys(meaning head);
  void offer_to_literals(symbol nominal);

  // strings.hpp
  ref string_expression(phrase const& whole, type want);
  ref interpolation(std::span<id const> parts);
  ref joined_text(refs const& parts);
  ref as_text(ref value, span where);
  bool is_printable(type of);
  ref accumulate(phrase const& whole, ref accumulator);
  void append_part(sequence& code, std::span<id const> statements, std::size_t& index);
  ref char_literal(phrase const& whole);
  std::vector<std::string> pieces_of(std::span<id const> parts, std::vector<id>& holes);
  ref regex_literal(std::span<std::string const> pieces, std::span<id const> holes, span where);

  // statements.hpp
  ref block_expression(id source, type want);
  ref block_contents(sequence& code, id source, type want);
  void statement(sequence& code, id source);
  void local_variable(sequence& code, id source);
  void initialise(sequence& code, symbol variable, ref value);
  ref initial_value(declared const& parts, type& of);
  void destructure(sequence& code, id source, std::span<symbol const> variables);
  meaning alias_in(declared const& parts);
  std::vector<symbol> hoist_declarations(std::span<id const> statements);
  void place_functions(sequence& code, word first, word first_binding, refs functions);
  bool settle_late_type(symbol variable);
  ref repair_assignments(ref node);

  // branches.hpp
  struct chain;
  void add_branch(chain& arms, outcome const& test, id body, type want);
  ref branch(junction& ends_at, word mark, id body, type want);
  ref flat_chain(chain const& arms, type result);
  ref finish_chain(chain& arms, ref otherwise, type want);
  type unify(std::span<ref> branches, type want);
  ref if_expression(phrase const& whole, type want);
  ref when_expression(phrase const& whole, type want);
  ref switch_expression(ref subject, std::span<id const> written, type want);
  outcome case_test(ref subject, id written);
  ref recovery(phrase const& whole, type want);

  // loops.hpp
  ref loop(id source, name label);
  jump_target new_target(name label, bool is_loop = true) const;
  ref loop_body(id body, jump_target& target);
  symbol label_of(jump_target& target);
  ref leave_loop(ref node, jump_target& target, bool is_endless);
  ref while_loop(phrase const& whole, name label);
  ref for_loop(id source, name label);
  bool is_counted(id source);
  ref for_of_loop(phrase const& whole, name label);
  ref callback_body(ref body, symbol label, sequence& before, sequence& afterwards);
  ref jump(phrase const& whole);

  // functions.hpp
  void resolve_signature(symbol function, bool applies_defaults = true);
  type resolve_parameters(declared const& parts, small_list<symbol>& parameters, type expected, bool applies_defaults);
  frame function_frame(type signature, bool is_coroutine) const;
  symbol declare_parameter(role kind, declared parts, type of);
  bool has_default(symbol parameter);
  small_list<symbol> enter_parameters(sequence& code, std::span<symbol const> parameters);
  ref function_body(declared const& parts, std::span<symbol const> parameters);
  void check_function(symbol function);
  void check_connected(symbol function);
  void require_body(symbol function);
  bool connect(symbol declared_as);
  ref local_function_statement(symbol function);
  ref function_literal(id source, type want);
  bool is_coroutine(declared const& parts, result_type& result);
  ref return_expression(phrase const& whole);
  ref pause(phrase const& whole);
  void apply_function_decorators(symbol function);

  // classes.hpp
  symbol declare_type(id source);
  void resolve_types(std::span<symbol const> nominals);
  void resolve_supertypes(symbol nominal);
  void resolve_function_interface(symbol nominal);
  void declare_members(symbol nominal);
  void declare_member(symbol nominal, id source);
  void declare_property(symbol nominal, id source, bool in_header);
  void declare_method(symbol nominal, id source);
  symbol declare_builtin_method(symbol nominal, id source);
  void apply_method_decorators(symbol nominal, symbol method);
  void give_receiver(symbol member);
  flags visibility(symbol nominal, declared const& parts);
  void register_member(symbol nominal, name text, symbol member, span where);
  frame owner_frame(symbol nominal) const;
  void check_type_bodies(symbol nominal);

  // class_rules.hpp
  void widen_overrides(symbol nominal);
  type written_signature(symbol function);
  void check_overrides(symbol nominal);
  void set_aside(symbol member);
  void add_stub(symbol nominal, symbol inherited, type signature);
  void check_immutability(symbol nominal);
  void check_connected_class(symbol nominal);
  void check_exposure(symbol exported);
  bool is_ambiguous(type of, symbol member, span where);

  // private_members.hpp
  struct member_slot;
  void separate_private_members(symbol nominal);
  bool hides_inherited_member(symbol nominal, symbol member);
  void give_unique_name(symbol member);
  void rename(symbol member, name text);
  void reserve_member_name(name text);
  name written_name(symbol member) const;
  member_slot visible_members_of(symbol owner, name text) const;
  symbol separate_member(type of, name text);

  // constructors.hpp
  void declare_constructor(symbol nominal, id source);
  void check_constructor(symbol nominal);
  void initialise_fields(sequence& code, symbol nominal, std::span<symbol const> header);
  symbol unset_field();
  void create_object_if_ready(sequence& code);
  void create_object(sequence& code);
  symbol stand_in_for(name text, span where);
  ref leave_constructor(span where);

  // captured_properties.hpp
  std::unordered_set<name> names_at_risk_in_initialisers();
  ref with_closures_redirected(ref node);
  ref redirected(ref node);
  symbol replace_receiver(sequence& code, word place, refs& functions);

  // derivations.hpp
  void derive(symbol nominal);
  void derive_equality(symbol nominal);
  void derive_json(symbol nominal);
  struct json_bodies {
    std::string encode, decode;
  };
  struct json_extra {
    std::string key, value;
    type of;
  };
  json_bodies json_of_class(symbol nominal);
  json_bodies json_of_interface(symbol nominal);
  std::string json_reader(std::string const& key, type of);
  std::string json_adapter(type of);
  type part_without_json(type of);
  std::string json_name(std::string_view exported);
  std::string json_key(symbol field);
  std::vector<json_extra> json_extras(symbol nominal);
  bool writes_own_json(symbol nominal);
  std::vector<symbol> classes_below(symbol sealed, span where);
  std::string hidden_name(meaning means);
  id parse_derived(std::string const& text, span where);
  void add_derived_members(symbol nominal, std::string const& text, span where);

  // tests.hpp
  void check_test(phrase const& whole);
  ref assertion(argument_list& arguments, span where);
  std::string source_text(span where) const;

  // top_level.hpp
  void bind_in_module(name text, meaning means, span where);
  void bind_import(id source, meaning space, bool is_local = false);
  void declare_top_level(word index);
  symbol declare_module_variable(declared const& parts, word index);
  meaning resolve_alias(word index);
  void resolve_declarations();
  void check_unit(word index);
  void check_variable(symbol variable, sequence& code);
  std::vector<word> units_in(std::span<word const> leaders) const;
  void check_bodies(word first_test);

  module_face collect_exports();
  void add_import(symbol module);

  // initialisation.hpp
  ref ordered_top_level();
  void refuse_early_read(word index, symbol variable, span where);
  bool has_cycle(std::span<word const> turns);

  // unset_variables.hpp
  bool is_set_once(symbol variable);
  bool is_unset_outer_local(symbol variable);
  bool captures_unset_local(ref literal);
  void check_early_uses();
  void report_early_use(ref node, early_use use);
  ref with_early_uses_refused(ref body, early_uses const& uses);

  /// Runs `action` at the top level of the module, as part of unit `index`, whatever was being checked.
  void at_top_level(word index, auto action) {
    temporarily const outer_frame(frame_, frame{.first_target = count_of(targets_)});
    temporarily const outer_floor(floor_, count_of(bindings_));
    temporarily const outer_unit(unit_, index);
    temporarily const outer_dead(in_dead_code_, false);
    temporarily const outer_place(make.at, make.at);
    flow_.as_of(0, action);
  }

  symbol_facts& facts(symbol of) {
    if (index_of(of) >= facts_.size()) add_facts(of);
    return facts_[index_of(of)];
  }
  phrase const& at(id source) const { return module_->tree[source]; }
  std::span<id const> at(list_id items) const { return module_->tree[items]; }
  declared const& parts_of(id source) const { return module_->tree.declaration(source); }
  declared const& parts_of(symbol of) { return parts_of(facts(of).source); }
  name named(std::string_view text) { return ir.names.intern(text); }
  bool ends(ref node) const { return ir.type_of(node) == type::never; }
  type_kind kind_of(type of) const { return ir.types.kind(of); }
  type null_type() { return ir.types.nullable(type::never); }
  static std::uint64_t key_of(auto owner, name text) { return std::uint64_t{index_of(owner)} << 32U | index_of(text); }

  struct binding {
    name text;
    meaning means;
    word shadowed;  ///< One more than the index of the binding that it hides.
  };
  struct name_slot {
    word innermost = 0;  ///< One more than the index of its binding.
    meaning in_module, in_core;
    bool is_wildcard = false;  ///< `in_module` came from `...`, so it yields.
  };
  struct member_slot {
    symbol main = symbol::none, setter = symbol::none;
  };
  struct extension {
    name text;     ///< With a `.` before it, which keeps it apart from other names in scope.
    meaning head;  ///< The type, for a static one.
  };
  struct early_read {
    word reader;
    symbol variable;
    span where;
  };
  name_slot& slot_of(name text) { return slots_[text]; }
  member_slot members_of(symbol owner, name text) const { return members_.at(index_of(owner), index_of(text)); }

  store& ir;
  factory make;
  file_reader& reader_;
  options const& settings_;
  op_signatures signatures_;
  type_measures measure_;
  flow flow_;
  early_use_finder early_use_finder_{ir, [this](symbol variable) { return is_set_once(variable); }};

  // For the whole program.
  paged_vector<symbol_facts> facts_;
  id_map<name, name_slot> slots_;
  std::vector<module_face> faces_;
  pair_map<member_slot> members_;
  pair_map<member_slot> separate_members_;  ///< The private members that were renamed, by their written names.
  id_marks<name> member_names_;
  std::unordered_map<name, symbol> renamed_members_;
  std::unordered_map<symbol, name> written_names_;
  std::unordered_map<std::uint64_t, std::vector<symbol>> overloads_;
  pair_map<core_member const*> core_members_;
  pair_map<type> core_signatures_;
  std::unordered_map<type_kind, symbol> builtin_classes_;
  std::unordered_map<symbol, type> narrower_signatures_;  ///< As written, of overrides that the IR has wider.
  std::unordered_map<symbol, std::vector<symbol>> subtypes_;
  std::unordered_map<symbol, std::vector<extension>> extensions_;
  interface_chains chains_{ir};
  std::unordered_map<type, std::vector<type>> lineages_;
  std::vector<type> unfinished_lineage_;
  std::unordered_set<std::uint64_t> reported_;
  name last_message_ = name::none;
  word suggestions_ = 0, hidden_names_ = 0;
  word stamp_base_ = 0;  ///< The stamp of the module. Those of its units follow.

  // For one module.
  parsed_module* module_ = nullptr;
  word first_symbol_ = 0;
  std::vector<name> module_names_;
  std::unordered_map<name, std::vector<symbol>> classes_by_key_;  ///< The visible classes, by constructor parameter.
  std::unordered_set<symbol> visible_classes_;
  std::vector<unit> units_;
  std::vector<symbol> derived_types_;
  std::vector<symbol> checked_types_;  ///< Those whose bodies have been checked, and whose overrides have not.
  std::vector<early_read> early_reads_;
  std::vector<std::pair<type, span>> unchecked_bounds_;
  init_order order_;
  word last_narrowing_unit_ = 0;  ///< One more than the last unit that left a finding for later ones.
  bool resolving_headers_ = false;
  bool captures_unset_locals_ = false;    ///< Some function is made before a local that it uses has a value.
  bool may_use_variables_early_ = false;  ///< The order of the top level does not ensure that its variables are set.

  // For the code at hand.
  word unit_ = 0, floor_ = 0, depth_ = 0;  ///< Bindings below `floor_` are out of sight.
  std::vector<binding> bindings_;
  std::vector<jump_target> targets_;
  frame frame_;
  ref accumulator_ = ref::none;  ///< Of the multi-line string being built.
  bool in_dead_code_ = false;
};

}  // namespace tempest::temper::detail
