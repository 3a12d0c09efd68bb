// Checks the declarations of variables: plain ones, patterns and aliases.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_local_variables {
  frame& frame_;
  reporter& reporter_;
  type_heads& heads_;
  scopes& scopes_;
  declarer& declarer_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  variables& variables_;
  reads& reads_;
  dispatcher& dispatcher_;
  bounds& bounds_;
};

class local_variables : checker_part, needs_of_local_variables {
 public:
  local_variables(program_tables& tables, needs_of_local_variables const& needs)
      : checker_part(tables), needs_of_local_variables(needs) {}

  void check_local(sequence& code, id source) {
    declared const& parts = parts_of(source);
    if (parts.modifiers.has(modifier::export_))
      reporter_.report("NotTopLevel", parts.where, "only a top-level declaration can be exported");
    if (meaning const alias = find_alias(parts); names_type(alias)) return scopes_.bind(parts.text, alias);
    type of = !present(parts.type) || (present(parts.value) && annotations_.is_partial(parts.type))
                  ? type::none
                  : annotations_.resolve_value_type(parts.type);
    ref const value = present(parts.value) ? check_initialiser(parts, of) : ref::none;
    symbol const variable = declarer_.declare(role::local, parts, of);
    variables_.initialise(code, variable, value);
    scopes_.bind(parts.text, variable);
  }

  /// Checks a module's variable or a type's static, whose symbol exists already.
  void check_static(symbol variable, sequence& code) {
    declared const& parts = parts_of(variable);
    type of = ir[variable].type;
    // The locals of a static's initialiser are inside its class.
    temporarily const inside(frame_.level, frame_.level + (is_nominal(ir[ir[variable].owner].role) ? 1 : 0));
    ref const value = present(parts.value) ? check_initialiser(parts, of) : ref::none;
    if (!present(value)) return code.items.push_back(make.bind(variable));
    ir[variable].type = of;
    variables_.initialise(code, variable, value);
  }

  /// Checks `let { a, b } = value`. At the top level, `variables` has a symbol for each name; in a block it is empty.
  void check_pattern(sequence& code, id source, std::span<symbol const> variables) {
    declared const& parts = parts_of(source);
    meaning const head = annotations_.denotation_of(parts.value);
    ref const subject = names_type(head) || head.is == sense::space
                            ? ref::none
                            : blocks_.hold(code, dispatcher_.check_operand(parts.value), "source");
    for (std::size_t index = 0; id const each : at(parts.parameters)) {
      phrase const& pick = at(each);
      if (!present(pick.text(0))) {
        reporter_.report("BadPattern", pick.where, "`...` is only for imports");
        continue;
      }
      ref value = present(subject) ? reads_.read_member(subject, pick.text(0), pick.where)
                  : names_type(head)
                      ? reads_.read_static(head, pick.text(0), pick.where, type::none)
                      : reads_.read_name(scopes_.find_export(head, pick.text(0)), pick.text(0), pick.where, type::none);
      type const of = present(pick.child(2)) ? annotations_.resolve_value_type(pick.child(2))
                      : ends(value)          ? type::invalid
                                             : ir.type_of(value);
      value = conversions_.coerce(value, of, pick.where);
      symbol const variable =
          variables.empty()
              ? declarer_.declare(role::local,
                                  {.text = pick.text(1), .where = pick.where, .modifiers = parts.modifiers}, of)
              : variables[index++];
      ir[variable].type = of;
      variables_.initialise(code, variable, value);
      if (variables.empty()) scopes_.bind(pick.text(1), variable);
    }
  }

  /// Checks a variable's initialiser. `of` is its type: as written or none before, and known afterwards.
  ref check_initialiser(declared const& parts, type& of) {
    if (present(of)) return dispatcher_.check_as(parts.value, of);
    span const where = at(parts.value).where;
    ref value = dispatcher_.check_operand(parts.value);
    if (ir.type_of(value) == null_type())
      value = reporter_.fail("MissingType", where, formatted("`null` does not say what type {} has", shown(parts.text)),
                             "write one, as in `let x: Int? = null`");
    value = conversions_.settle(value);
    of = ends(value) ? type::invalid : ir.type_of(value);
    if (!present(parts.type) || ends(value)) return value;
    of = complete_partial_type(parts.type, of);
    return conversions_.coerce(value, of, where);
  }

  /// The type or function that a `let` gives another name to, if it does.
  meaning find_alias(declared const& parts) {
    if (present(parts.type) || !present(parts.value) || parts.modifiers.has(modifier::var)) return {};
    meaning const means = annotations_.denotation_of(parts.value);
    return names_type(means) || names_function(means) ? means : meaning();
  }

 private:
  /// The written type, with the arguments that it leaves out taken from the type of the variable's value.
  type complete_partial_type(id source, type of_value) {
    phrase const& written = at(source);
    meaning const head = annotations_.resolve_head(annotations_.without_arguments(source));
    auto const parameters = heads_.parameters_of(head);
    type_list arguments;
    for (id const each : at(written.kind == form::name ? list_id::none : written.list(1)))
      arguments.push_back(annotations_.resolve_value_type(each));
    while (arguments.size() < parameters.size()) arguments.push_back(type::none);
    infer(ir, heads_.generic_form_of(head), of_value, parameters, arguments);
    std::ranges::replace(arguments, type::none, type::any);
    return bounds_.check_applied_type(substitute(ir, heads_.generic_form_of(head), parameters, arguments),
                                      written.where);
  }
};

}  // namespace tempest::temper::detail
