// Checks the bodies of functions of every form, with the defaults of their parameters.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/functions/signatures.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/inference.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>
#include <tempest/temper/check/types/type_parameters.hpp>

namespace tempest::temper::detail {

struct needs_of_functions {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  member_table& members_;
  scopes& scopes_;
  declarer& declarer_;
  annotations& annotations_;
  type_parameters& type_parameters_;
  blocks& blocks_;
  conversions& conversions_;
  frames& frames_;
  variables& variables_;
  signatures& signatures_;
  dispatcher& dispatcher_;
};

class functions : checker_part, needs_of_functions {
 public:
  functions(program_tables& tables, needs_of_functions const& needs)
      : checker_part(tables), needs_of_functions(needs) {}

  /// Checks a function, method or accessor of the module or of the frame's owner.
  void check_function(symbol function) {
    declared const& parts = parts_of(function);
    if (!present(parts.value)) return;
    temporarily const place(make.at, parts.where.begin);
    temporarily const inside(
        frame_, frames_.for_function(members_.written_signature_of(function), facts(function).is_coroutine));
    auto const inner = scopes_.open();
    auto parameters = ir[ir.definition_of(function).parameters];
    frame_.self = ir.definition_of(function).receiver;
    if (facts(function).takes_receiver) {
      frame_.self = parameters[0];
      parameters = parameters.subspan(1);
    }
    if (present(frame_.self)) type_parameters_.bind(frame_.owner);
    type_parameters_.bind(function);
    ref body = blocks_.check_depth(check_body(parts, parameters));
    if (facts(function).is_narrower && frame_.result != type::void_) {
      body = rewrite(ir, body, search::for_effects(effects::returns), [&](ref node) {
        return ir.is<return_>(node)
                   ? make.rebuild(
                         node, return_{conversions_.convert(ir.as<return_>(node).value, ir[ir[function].type].result)})
                   : node;
      });
    }
    ir.definition_of(function).body = body;
  }

  /// Checks a `@connected` function. Host code takes no defaults, so a function that has some becomes a wrapper round
  /// another of the same name.
  void check_connected(symbol function) {
    auto const parameters = ir[ir.definition_of(function).parameters];
    if (std::ranges::none_of(parameters, [this](symbol each) { return signatures_.has_default(each); }))
      return check_function(function);
    symbol const host =
        declarer_.declare(role::function, parts_of(function), type::none, parsed().declared, flags::connected);
    facts(host).source = facts(function).source;
    ir[function].flags = ir[function].flags - flags::connected;
    ir.definition_of(host).attributes = std::exchange(ir.definition_of(function).attributes, {});
    ir.definition_of(host).doc = name::none;
    signatures_.resolve(host, false);
    check_function(host);

    temporarily const place(make.at, ir[function].at);
    temporarily const inside(frame_, frames_.for_function(ir[function].type, false));
    auto const inner = scopes_.open();
    type_parameters_.bind(function);
    sequence code;
    refs values;
    for (symbol const each : enter_parameters(code, parameters)) values.push_back(make.read(each));
    type_list type_arguments;
    for (symbol const each : heads_.parameters_of(function)) type_arguments.push_back(ir[each].type);
    ref const result = make(call{host, ir.sequence(values), ir.types.sequence(type_arguments)}, frame_.result);
    blocks_.append_result(code, result, frame_.result);
    ir.definition_of(function).body = blocks_.finish(code);
  }

  ref check_local_function(symbol function) {
    facts(function).state = progress::started;
    temporarily const inside(frame_, frames_.for_function(ir[function].type, facts(function).is_coroutine));
    auto const inner = scopes_.open();
    type_parameters_.bind(function);
    symbols const parameters = std::exchange(ir.definition_of(function).parameters, symbols::none);
    ref const body = check_body(parts_of(function), ir[parameters]);
    return make(local_function{function, make(lambda{parameters, body}, noted_function_type(ir[function].type))},
                type::void_);
  }

  ref check_literal(id source, type want) {
    declared const& parts = parts_of(source);
    if (want == type::invalid) return reporter_.fail_quietly();
    type const wanted = kind_of(ir.types.non_null(want)) == type_kind::function ? ir.types.non_null(want) : type::none;
    if (present(parts.type_parameters))
      return reporter_.fail("BadType", parts.where, "a function literal cannot be generic", "declare it with `let`");
    if (std::size_t const count = at(parts.parameters).size();
        present(wanted) && count != ir.types.arguments(wanted).size()) {
      return reporter_.fail("TypeMismatch", parts.where,
                            formatted("expected a function of {}, but this has {}",
                                      counted(ir.types.arguments(wanted).size(), "parameter"), count));
    }
    small_vector<symbol> parameters;
    types const inputs = ir[signatures_.resolve_parameters(parts, parameters, wanted, true)].arguments;
    result_type result = present(parts.type) ? annotations_.resolve_result(parts.type) : result_type{ir[wanted].result};
    bool const pauses = annotations_.apply_coroutine_marker(parts, result);
    if (pauses && view_as(ir, result.value, type_kind::generator) == ir[wanted].result)
      result.value = ir[wanted].result;
    bool bubbles = result.bubbles || ir[wanted].bubbles != 0;
    type thrown = result.bubbles ? result.thrown : ir[wanted].thrown;
    bool const infers_error = thrown == undecided_error;
    if (infers_error) thrown = type::never;
    temporarily const inside(frame_,
                             frames_.for_function(ir.types.function(inputs, result.value, bubbles, thrown), pauses));
    if (infers_error && !pauses) frame_.failures = {bubbles, type::none, &thrown};
    ref const body = check_body(parts, parameters);
    if (infers_error) bubbles = thrown != type::never;
    type const whole =
        ir.types.function(inputs, pauses ? result.value : frame_.result, bubbles, bubbles ? thrown : type::none);
    return make(lambda{ir.sequence(parameters), body}, noted_function_type(whole));
  }

  /// Binds the parameters, after applying their defaults. Gives what each name is bound to.
  small_vector<symbol> enter_parameters(sequence& code, std::span<symbol const> parameters) {
    small_vector<symbol> bound;
    for (symbol each : parameters) {
      if (signatures_.has_default(each)) {
        declared const& parts = parts_of(each);
        type const of =
            present(parts.type) ? annotations_.resolve_value_type(parts.type) : ir.types.non_null(ir[each].type);
        word const mark = flow_.mark();
        ref const fallback = dispatcher_.check_as(parts.value, of);
        flow_.forget(mark);
        ref const value =
            of == type::invalid ? reporter_.fail_quietly() : make(coalesce{make.read(each), fallback}, of);
        each = declarer_.declare_parameter(role::local, parts, of);
        variables_.initialise(code, each, value);
      }
      type const of = ir[each].type;
      if (kind_of(of) == type_kind::nominal && (ir.name_of(each) == "test" || ir.name_of(ir[of].declared) == "Test") &&
          present(members_.find(of, named("assert"))))
        frame_.test = each;
      scopes_.bind(ir[each].name, each);
      bound.push_back(each);
    }
    return bound;
  }

 private:
  /// Checks a body in the current frame, whose result it infers if there is none.
  ref check_body(declared const& parts, std::span<symbol const> parameters) {
    auto const inner = scopes_.open();
    word const mark = flow_.mark();
    sequence code;
    if (present(frame_.yields)) frame_.failures.allowed = annotations_.resolve_thrown_type(parts.type);
    enter_parameters(code, parameters);
    ref const value = dispatcher_.check_contents(code, parts.value, frame_.result);
    flow_.forget(mark);
    bool const has_value = present(value) && ir.type_of(value) != type::void_ && !ends(value);
    if (!present(frame_.result)) frame_.result = has_value ? subtyping_.settle(ir.type_of(value)) : type::void_;
    auto const statements = at(at(parts.value).list(0));
    if (has_value && frame_.result != type::void_) {
      blocks_.append_return(code, conversions_.coerce(value, frame_.result, at(statements.back()).where));
    } else {
      blocks_.append(code, value);
    }
    if (frame_.result != type::void_ && !code.ended) blocks_.append(code, fail_without_result(parts));
    ref const body = blocks_.finish(code);
    return present(frame_.yields) ? make(coroutine{body}, frame_.yields) : body;
  }

  ref fail_without_result(declared const& parts) {
    if (frame_.result == type::invalid) return reporter_.fail_quietly();
    auto const statements = at(at(parts.value).list(0));
    bool const drops_value =
        !at(parts.value).flagged && !statements.empty() && is_plain_expression(at(statements.back()).kind);
    return reporter_.fail("MissingResult", parts.where,
                          formatted("{} can end without giving its {}",
                                    present(parts.text) ? shown(parts.text) : "this function", shown(frame_.result)),
                          drops_value ? "a `;` after the last expression drops its value" : "");
  }
};

}  // namespace tempest::temper::detail
