// Checks parsed modules and makes their IR, in one pass over each body.
//
// The checker only makes its parts and tells them when to run. Each part is a class that owns its state. The
// `needs_of_` struct above it lists the other parts that it uses:
//
//     base/         what all parts can see, and the reporting of errors
//     names/        scopes, members, and suggestions for names that are wrong
//     types/        written types, subtyping, bounds and inference
//     flow/         what is assigned and narrowed where; jumps and bubbles
//     nodes/        blocks, conversions and constants
//     calls/, expressions/, statements/, functions/, classes/     the forms of the language
//     derivations/  `@auto` and `@json`
//     module/       a module's top level, imports and exports
//
// A part uses only those that are made before it, with two exceptions. Phrases nest, so a part hands the phrases within
// its own to the `dispatcher`. And a declaration may be needed before its turn, so some parts take a function to call.
//
// Three conventions run through them:
//
// - `want` is the type expected, as a hint: none for no expectation, Void where the value is unused. `coerce` enforces.
// - Code with an error becomes an `error` node of type Never, which fits everywhere, so errors do not cascade.
// - `null` and `[]` are "loose", with Never for what they lack, until `coerce` or `settle` gives them a type.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include <tempest/temper/check/dispatch.hpp>
#include <tempest/temper/check/module/exports.hpp>
#include <tempest/temper/check/module/module_declarations.hpp>
#include <tempest/temper/check/module/top_level.hpp>
#include <tempest/temper/finish/put_off_errors.hpp>
#include <tempest/temper/finish/test_reports.hpp>

namespace tempest::temper::detail {

class checker {
 public:
  /// `add_errors` adds std's module `errors` to the store, and gives it. It is called at most once.
  checker(store& ir, file_reader& reader, options const& settings, std::function<symbol()> add_errors)
      : ir_(ir), reader_(reader), settings_(settings), add_errors_(std::move(add_errors)) {}
  checker(checker const&) = delete;
  checker& operator=(checker const&) = delete;

  /// Gives the namespace of the module's exports.
  meaning check_module(parsed_module& source) {
    tables_.start_module(source);
    units_.start_module();
    load_order_.start_module();
    regex_literals_.start_module();
    auto const whole_module = scopes_.open();

    module_declarations_.declare_all();
    module_declarations_.resolve_all();
    top_level_.check_statements();
    top_level_.check_bodies();
    overrides_.check_pending();
    definition& defined = ir_.definition_of(source.declared);
    defined.body = top_level_.assemble_body(regex_literals_.shared_bindings());
    unset_variables_.check_module();
    module_face face = exports_.collect();
    std::ranges::sort(defined.members, {}, [this](symbol member) { return std::pair(ir_[member].at, member); });

    literal_classes_.finish_module();
    uses_.finish_module();
    return scopes_.finish_module(std::move(face));
  }

  /// Called after the last module.
  void finish_program() {
    error_erasure(ir_, tables_.errors).run();
    if (!core_errors_.are_used_outside_std()) return;
    put_off_errors(ir_, tables_.errors).run();
    test_reports(ir_).run();
  }

 private:
  store& ir_;
  file_reader& reader_;
  options const& settings_;
  std::function<symbol()> add_errors_;
  program_tables tables_{ir_};
  interface_chains chains_{ir_};
  flow flow_{ir_};
  frame frame_;
  nesting_depth depth_;

  reporter reporter_{tables_};
  subtyping subtyping_{tables_};
  type_heads heads_{tables_, {[this](symbol nominal) { type_declarations_.resolve_function_interface(nominal); }}};
  member_table members_{tables_, {frame_, chains_, subtyping_, heads_}};
  scopes scopes_{tables_,
                 {frame_, reporter_, members_, [this](word index) { return module_declarations_.resolve_alias(index); },
                  [this](name text) { return core_errors_.use(ir_[text]); }}};
  decorators decorators_{tables_, {reporter_}};
  bounds bounds_{tables_, {reporter_, subtyping_, heads_}};
  core_library core_{tables_, {subtyping_, heads_}};
  private_members private_members_{tables_, {subtyping_, members_}};
  declarer declarer_{tables_, {frame_, reporter_, decorators_}};
  member_access access_{tables_, {frame_, chains_, reporter_, subtyping_, members_, private_members_}};
  suggestions suggestions_{tables_,
                           {frame_, reporter_, subtyping_, heads_, members_, private_members_, scopes_, access_}};
  unit_table units_{tables_};
  load_order load_order_{tables_, {reporter_, units_}};
  uses uses_{tables_, {units_, load_order_}};
  core_errors core_errors_{tables_, {subtyping_, members_, uses_, add_errors_}};
  annotations annotations_{tables_, {reporter_, heads_, bounds_, scopes_, declarer_, suggestions_, uses_}};
  type_parameters type_parameters_{
      tables_, {frame_, reporter_, decorators_, subtyping_, heads_, scopes_, declarer_, annotations_, core_errors_}};
  blocks blocks_{tables_, {reporter_, subtyping_, [this](ref value) { return conversions_.settle(value); }}};
  constants constants_{tables_, {blocks_}};
  conversions conversions_{tables_, {reporter_, subtyping_, blocks_}};
  bubbles bubbles_{tables_, {frame_, reporter_, subtyping_}};
  narrowing narrowing_{tables_, {flow_, blocks_, conversions_}};
  jumps jumps_{tables_, {frame_, flow_, reporter_}};
  frames frames_{tables_, {frame_, flow_, scopes_, units_, bubbles_, jumps_}};
  unset_variables unset_variables_{tables_, {frame_, flow_, reporter_}};
  variables variables_{tables_,
                       {frame_, flow_, reporter_, subtyping_, declarer_, load_order_, uses_, blocks_, constants_,
                        conversions_, unset_variables_, [this](symbol value) { top_level_.infer_type_of(value); }}};
  callees callees_{tables_, {reporter_, subtyping_, heads_, members_, core_, uses_, conversions_}};
  extensions extensions_{tables_, {subtyping_, scopes_, callees_}};
  failing_callbacks failing_callbacks_{tables_, {blocks_, conversions_}};
  core_calls core_calls_{tables_, {core_, blocks_, unset_variables_, failing_callbacks_}};
  call_emitter emitter_{tables_,
                        {frame_, uses_, blocks_, constants_, conversions_, bubbles_, core_calls_, core_errors_}};
  dispatcher dispatcher_{
      tables_, {depth_,       reporter_, bounds_,    scopes_, annotations_, blocks_,  conversions_,    jumps_,
                reads_,       casts_,    operators_, lists_,  calls_,       objects_, regex_literals_, strings_,
                assignments_, branches_, handlers_,  loops_,  functions_,   exits_,   statements_}};
  argument_matcher matcher_{tables_,
                            {reporter_, subtyping_, heads_, bounds_, scopes_, annotations_, conversions_, dispatcher_}};
  invoker invoker_{tables_,
                   {frame_, reporter_, subtyping_, bounds_, declarer_, access_, uses_, blocks_, conversions_, callees_,
                    emitter_, matcher_, dispatcher_}};
  reads reads_{tables_,
               {frame_, reporter_, subtyping_, heads_, members_, core_, suggestions_, access_, uses_, annotations_,
                blocks_, conversions_, narrowing_, variables_, callees_, invoker_, dispatcher_}};
  member_calls member_calls_{tables_,
                             {reporter_, members_, core_, suggestions_, access_, blocks_, conversions_, callees_,
                              extensions_, matcher_, invoker_, reads_}};
  comparisons comparisons_{tables_,
                           {reporter_, subtyping_, members_, blocks_, conversions_, narrowing_, callees_, invoker_}};
  arithmetic arithmetic_{tables_, {frame_, reporter_, blocks_, constants_, bubbles_, comparisons_}};
  casts casts_{tables_,
               {reporter_, subtyping_, heads_, annotations_, blocks_, conversions_, bubbles_, narrowing_, dispatcher_}};
  operators operators_{
      tables_,
      {flow_, depth_, subtyping_, blocks_, conversions_, narrowing_, comparisons_, arithmetic_, casts_, dispatcher_}};
  texts texts_{tables_, {members_, core_, blocks_, conversions_, member_calls_}};
  lists lists_{tables_, {subtyping_, blocks_, conversions_, dispatcher_}};
  builtin_calls builtin_calls_{tables_,
                               {frame_, reporter_, blocks_, bubbles_, variables_, callees_, matcher_, invoker_,
                                member_calls_, comparisons_, texts_, dispatcher_}};
  calls calls_{tables_,
               {frame_, reporter_, heads_, members_, core_, suggestions_, annotations_, narrowing_, callees_,
                extensions_, matcher_, invoker_, reads_, member_calls_, lists_, builtin_calls_, dispatcher_}};
  literal_classes literal_classes_{tables_, {reporter_, heads_, members_, scopes_}};
  objects objects_{tables_,
                   {reporter_, heads_, suggestions_, annotations_, callees_, matcher_, invoker_, literal_classes_}};
  regex_literals regex_literals_{tables_,
                                 {reporter_, heads_, scopes_, blocks_, conversions_, reads_, member_calls_, objects_,
                                  dispatcher_, units_, calls_}};
  strings strings_{tables_,
                   {reporter_, annotations_, blocks_, invoker_, reads_, member_calls_, texts_, calls_, objects_,
                    regex_literals_, dispatcher_}};
  assignments assignments_{
      tables_,
      {flow_, reporter_, subtyping_, members_, core_, suggestions_, access_, uses_, annotations_, blocks_, conversions_,
       variables_, callees_, matcher_, invoker_, reads_, member_calls_, arithmetic_, dispatcher_}};
  branches branches_{tables_,
                     {flow_, depth_, reporter_, subtyping_, annotations_, blocks_, constants_, conversions_, bubbles_,
                      narrowing_, comparisons_, casts_, operators_, dispatcher_}};
  handlers handlers_{
      tables_,
      {frame_, flow_, subtyping_, scopes_, declarer_, uses_, core_errors_, blocks_, conversions_, dispatcher_}};
  local_variables locals_{tables_,
                          {frame_, reporter_, heads_, scopes_, declarer_, annotations_, blocks_, conversions_,
                           variables_, reads_, dispatcher_, bounds_}};
  callback_loops callback_loops_{tables_, {frame_, blocks_, conversions_, jumps_, member_calls_}};
  loops loops_{
      tables_,
      {flow_, reporter_, members_, core_, scopes_, declarer_, suggestions_, annotations_, blocks_, conversions_, jumps_,
       variables_, reads_, arithmetic_, operators_, locals_, callback_loops_, dispatcher_}};
  signatures signatures_{tables_,
                         {frame_, reporter_, decorators_, heads_, bounds_, scopes_, declarer_, annotations_,
                          type_parameters_, extensions_}};
  connections connections_{tables_, {settings_, reporter_, decorators_, dispatcher_}};
  functions functions_{tables_,
                       {frame_, flow_, reporter_, subtyping_, heads_, members_, scopes_, declarer_, annotations_,
                        type_parameters_, blocks_, conversions_, frames_, variables_, signatures_, dispatcher_}};
  exits exits_{
      tables_,
      {frame_, reporter_, subtyping_, blocks_, conversions_, bubbles_, dispatcher_, bounds_, uses_, core_errors_}};
  class_rules class_rules_{tables_, {reporter_, subtyping_, heads_, bounds_, private_members_}};
  overrides overrides_{tables_, {chains_, reporter_, subtyping_, members_, declarer_}};
  member_declarations member_declarations_{
      tables_,
      {reporter_, decorators_, members_, private_members_, scopes_, declarer_, units_, annotations_, type_parameters_,
       signatures_, connections_, overrides_}};
  type_declarations type_declarations_{
      tables_,
      {frame_, depth_, reporter_, decorators_, subtyping_, heads_, bounds_, members_, private_members_, scopes_,
       declarer_, annotations_, type_parameters_, frames_, overrides_, member_declarations_, core_errors_}};
  constructors constructors_{tables_,
                             {frame_, flow_, reporter_, members_, private_members_, scopes_, type_parameters_, blocks_,
                              frames_, variables_, locals_, functions_, dispatcher_}};
  class_bodies class_bodies_{tables_,
                             {frame_, units_, frames_, unset_variables_, strings_, locals_, functions_, class_rules_,
                              overrides_, constructors_}};
  derived_code derived_code_{tables_, {reader_, reporter_, subtyping_, scopes_, member_declarations_}};
  equality_derivation equality_derivation_{tables_, {reporter_, subtyping_, heads_, members_, derived_code_}};
  json_derivation json_derivation_{tables_,
                                   {reporter_, decorators_, heads_, members_, private_members_, scopes_, units_,
                                    frames_, variables_, extensions_, type_declarations_, derived_code_, dispatcher_}};
  derivations derivations_{tables_, {frames_, equality_derivation_, json_derivation_}};
  imports imports_{tables_, {reporter_, scopes_, suggestions_, uses_, extensions_, literal_classes_}};
  hoisting hoisting_{tables_,
                     {frame_, reporter_, scopes_, declarer_, unset_variables_, extensions_, literal_classes_, locals_,
                      signatures_, type_declarations_, derivations_}};
  statements statements_{tables_,
                         {frame_, flow_, depth_, reporter_, scopes_, blocks_, variables_, strings_, locals_, functions_,
                          class_bodies_, imports_, hoisting_, dispatcher_}};
  tests tests_{tables_, {frame_, reporter_, scopes_, blocks_, constants_, frames_, calls_, dispatcher_}};
  module_declarations module_declarations_{
      tables_,
      {depth_, reporter_, decorators_, heads_, bounds_, scopes_, declarer_, units_, annotations_, frames_,
       unset_variables_, extensions_, literal_classes_, locals_, signatures_, connections_, type_declarations_,
       derivations_, imports_}};
  top_level top_level_{tables_,
                       {frame_, flow_, units_, load_order_, blocks_, frames_, unset_variables_, variables_, locals_,
                        functions_, constructors_, class_bodies_, json_derivation_, tests_, dispatcher_}};
  exports exports_{tables_, {heads_, scopes_, class_rules_, decorators_}};
};

}  // namespace tempest::temper::detail
