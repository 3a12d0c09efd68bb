// Makes explicit what a throw and a handler imply: causes, core's error objects, and what a plain bubble is caught as.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/fallible.hpp>
#include <tempest/passes/lower/hoist/handlers.hpp>
#include <tempest/passes/optional/errors/messages.hpp>

namespace tempest::detail {

class throw_writer {
 public:
  throw_writer(coder& make, errors_module& errors) : make_(make), ir_(make.ir), errors_(errors) {}

  bool explains_failures = false;  ///< Whether core's failures that leave a function become errors.
  bool notes_places = false;

  ref write(symbol owner, ref body) {
    return visit(body, {.wants_reason = explains_failures || present(ir_.definition_of(owner).throws)});
  }

 private:
  /// A handler's variable, which is made only if something needs the error.
  struct handled_error {
    symbol variable = symbol::none;
    bool is_needed = false;
  };

  struct surroundings {
    bool wants_reason = false;         ///< Whether anything may look at a failure that starts here.
    bool is_guarded = false;           ///< Whether a handler of the same function takes it.
    handled_error* handled = nullptr;  ///< That of the innermost handler that the code is in.
  };

  ref visit(ref node, surroundings around) {
    search const relevant = search::for_effects(effects::bubbles | effects::closes) | search::for_kinds<or_else>() |
                            search::for_optional_operations();
    if (!relevant.may_match(ir_, node)) return node;
    if (ir_.is<or_else, try_>(node)) return visit_handler(node, around);
    if (ir_.is<lambda>(node)) around = {.wants_reason = explains_failures};
    node = map_children(ir_, node, [&](ref part) { return visit(part, around); });
    make_.at = ir_.position_of(node);
    if (is_operation(ir_, node, op::caught)) return make_.as_type(read_handled(*around.handled), ir_.type_of(node));
    if (is_throw(ir_, node)) return is_passed_on(ir_, node) ? node : explicit_throw(ir_.as<bubble>(node).error, around);
    if (!around.wants_reason || !has_core_error(node)) return node;
    std::vector<ref> steps;
    auto const [attempt, error] = with_core_error(node, steps);
    return make_.after(
        steps, make_(or_else{attempt, make_(bubble{placed(error, around)}, type::never)}, ir_.type_of(attempt)));
  }

  ref read_handled(handled_error& handled) {
    if (!present(handled.variable)) handled.variable = make_.fresh("error", errors_.root);
    handled.is_needed = true;
    return make_.read(handled.variable);
  }

  ref placed(ref error, surroundings around) {
    std::string const where = notes_places && !around.is_guarded ? place_text(ir_, make_.at) : "";
    return where.empty() ? error
                         : errors_.call_of("thrownAt", {make_.as_type(error, errors_.root), make_.string(where)});
  }

  ref explicit_throw(ref error, surroundings around) {
    if (ir_.type_of(error) == type::never) return error;
    handled_error* const handled = around.handled;
    if (handled != nullptr && is_read_of(ir_, unconverted(ir_, error), handled->variable))
      return make_(bubble{error}, type::never);
    if (handled != nullptr) {
      error = errors_.call_of(
          "causedBy", {make_.as_type(error, errors_.root), make_.as_type(read_handled(*handled), errors_.root)});
    }
    return make_(bubble{placed(error, around)}, type::never);
  }

  // Core's errors.

  bool has_core_error(ref node) {
    return !core_error_of(ir_, node).empty() &&
           !(ir_.is<operation>(node) && present(up_to_abrupt_operand(make_, node)));
  }

  /// The node with its operands worked out in `steps`, and the error that says why it failed.
  std::pair<ref, ref> with_core_error(ref node, std::vector<ref>& steps) {
    std::string_view const error_class = core_error_of(ir_, node);
    node = map_children(ir_, node, [&](ref operand) { return make_.held(operand, steps, "operand"); });
    if (error_class == "BrokenPromise") return {node, errors_.new_error(error_class, {})};
    auto const [id, operands] = ir_.as<operation>(node);
    if (error_class == "ParseError") {
      char const* const reason = id == op::string_to_float64 ? "not a number"
                                 : id == op::string_to_int32 ? "not a 32-bit integer"
                                                             : "not a 64-bit integer";
      return {node, errors_.new_error(error_class, {ir_[operands].front(), make_.string(reason)})};
    }
    ref culprit = ir_[operands].back();
    if (error_class == "MissingKey") culprit = key_text(culprit);
    if (id == op::string_from_code_points) {
      culprit =
          errors_.call_of("firstInvalid", {make_.as_type(culprit, ir_.types.core(type_kind::listed, {type::int32}))});
    }
    return {node, errors_.new_error(error_class, {culprit})};
  }

  ref key_text(ref key) {
    if (ir_[ir_.type_of(key)].kind == type_kind::parameter)
      return errors_.call_of("keyText", {make_(upcast{key}, type::any)});
    ref const shown = ir_[ir_.type_of(key)].kind == type_kind::nominal && !is_enum(ir_, ir_.type_of(key))
                          ? ref::none
                          : shown_value(make_, key);
    return present(shown) ? shown : make_.string(type_text(ir_, ir_.type_of(key)));
  }

  // Handlers.

  /// Takes the `let` of the error from the start of a handler, if it has one.
  ref without_binding(ref handler, handled_error& handled) {
    symbol const variable = caught_variable(ir_, handler);
    if (!present(variable) || ir_[variable].is(flags::mutable_)) return handler;
    auto const [statements, value] = ir_.as<block>(handler);
    handler = make_.rebuild(handler, block{ir_.sequence(ir_[statements].subspan(1)), value});
    handled = {variable, reads_variable(ir_, handler, variable)};
    return handler;
  }

  ref with_binding(ref handler, symbol variable, ref error) {
    return make_.starting_with(make_.bind(variable, make_.as_type(error, ir_[variable].type)), handler);
  }

  ref visit_handler(ref node, surroundings around) {
    ref body = field<"body", or_else, try_>(ir_, node), handler = handler_of(ir_, node);
    handled_error handled;
    handler = without_binding(handler, handled);
    handler = visit(handler, {around.wants_reason, around.is_guarded, &handled});
    surroundings const inside{handled.is_needed, true, around.handled};
    ref const lone = unwrapped(ir_, body);
    bool const is_direct = handled.is_needed && has_core_error(lone);
    // A lone operation needs no throw to say why it failed.
    if (is_direct &&
        (ir_.is<await>(lone) ? !ir_.has(ir_.as<await>(lone).promise, effects::bubbles) : is_lone_attempt(ir_, lone))) {
      body = map_children(ir_, lone, [&](ref part) { return visit(part, inside); });
      make_.at = ir_.position_of(node);
      std::vector<ref> steps;
      auto const [attempt, error] = with_core_error(body, steps);
      return make_.after(steps, rebuilt(node, attempt, with_binding(handler, handled.variable, error)));
    }
    body = visit(body, inside);
    make_.at = ir_.position_of(node);
    if (handled.is_needed) handler = with_binding(handler, handled.variable, caught_as(ir_[handled.variable].type));
    return rebuilt(node, body, handler);
  }

  ref rebuilt(ref node, ref body, ref handler) {
    return ir_.is<try_>(node) ? make_.rebuild(node, try_{body, handler}) : make_.rebuild(node, or_else{body, handler});
  }

  /// A handler that takes any failure may meet a plain bubble, which is no Error.
  ref caught_as(type wanted) {
    if (wanted != errors_.root) return make_.apply(op::caught, {}, wanted);
    return errors_.call_of("errorOf", {make_.apply(op::caught, {}, type::any)});
  }

  coder& make_;
  store& ir_;
  errors_module& errors_;
};

}  // namespace tempest::detail
