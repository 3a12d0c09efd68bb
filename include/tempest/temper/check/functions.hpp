// Checks functions of every form: signatures, defaults, bodies, returns and coroutines.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// A header property's `var` and visibility are its field's, not its parameter's.
inline symbol checker::declare_parameter(role kind, declared parts, type of) {
  if (parts.modifiers.has(modifier::public_) || parts.modifiers.has(modifier::protected_) ||
      parts.modifiers.has(modifier::private_))
    parts.modifiers = {};
  return declare(kind, parts, of);
}

/// Whether its function's body replaces a null with something else.
inline bool checker::has_default(symbol parameter) {
  if (!ir[parameter].is(flags::optional)) return false;
  phrase const& value = at(parts_of(parameter).value);
  return value.kind != form::name || ir[value.text(0)] != "null" ||
         at(parts_of(parameter).type).kind != form::nullable_type;
}

/// Gives a function type with those parameters. Unwritten types come from the function type `expected`, if any.
inline type checker::resolve_parameters(declared const& parts, small_list<symbol>& parameters, type expected,
                                        bool applies_defaults) {
  type_list inputs;
  bool after_optional = false;
  for (id const each : at(parts.parameters)) {
    declared const& input = parts_of(each);
    type of = present(input.type) ? value_annotation(input.type)
              : present(expected) ? ir.types.argument(expected, inputs.size())
                                  : type::none;
    if (!present(of))
      report("MissingType", input.where, "the parameter " + shown(input.text) + " needs a type"), of = type::invalid;
    bool const is_optional = present(input.value) && applies_defaults;
    if (after_optional && !is_optional) {
      report("RequiredAfterOptional", input.where,
             "the required parameter " + shown(input.text) + " cannot follow an optional one");
    }
    after_optional = after_optional || is_optional;
    symbol const made = declare_parameter(role::parameter, input, after_optional ? ir.types.nullable(of) : of);
    facts(made).source = each;
    facts(made).level = static_cast<std::uint16_t>(frame_.level + 1);
    if (after_optional) ir[made].flags = ir[made].flags | flags::optional;
    if (after_optional && !is_optional) module_->tree.declaration(each).value = module_->tree.add(phrase{});
    if (has_default(made)) ir[made].flags = ir[made].flags - flags::mutable_;
    parameters.push_back(made);
    inputs.push_back(ir[made].type);
  }
  return ir.types.function(ir.types.sequence(inputs), type::void_);
}

/// If so, turns the written result into the generator that a call gives.
inline bool checker::is_coroutine(declared const& parts, result_type& result) {
  if (!present(parts.supertypes)) return false;
  id const marker = at(parts.supertypes)[0];
  if (at(parts.supertypes).size() != 1 || denotation(marker, false) != builtin::generator_fn) {
    report("BadType", at(marker).where, "a function can only extend `GeneratorFn`");
    return false;
  }
  type_kind const kind = kind_of(result.value);
  if (kind != type_kind::generator_result && kind != type_kind::generator && kind != type_kind::safe_generator) {
    if (result.value != type::invalid)
      report("BadType", parts.where,
             "a function that extends `GeneratorFn` needs the result type `GeneratorResult<T>`");
    result.value = ir.types.core(type_kind::generator_result, {type::empty});
  }
  result = {
      ir.types.core(result.bubbles || kind == type_kind::generator ? type_kind::generator : type_kind::safe_generator,
                    ir[result.value].arguments)};
  return true;
}

inline void checker::resolve_signature(symbol function, bool applies_defaults) {
  declared const& parts = parts_of(function);
  role const kind = ir[function].role;
  bool const is_header = at(facts(function).source).kind == form::class_;
  scope const inner(*this);
  if (!is_header && present(parts.type_parameters)) {
    declare_type_parameters(function, parts);
    bind_type_parameters(function);
    resolve_bounds(function);
    check_pending_bounds();
  }
  small_list<symbol> parameters;
  type const inputs = resolve_parameters(parts, parameters, type::none, applies_defaults);
  result_type result{type::void_};
  if (present(parts.type)) {
    result = result_annotation(parts.type);
  } else if (kind != role::constructor && kind != role::setter) {
    report("MissingType", parts.where, shown(parts.text) + " needs a result type",
           "write `: Void` if it gives nothing");
    result.value = type::invalid;
  }
  if ((kind == role::constructor || kind == role::setter) && result.value != type::void_) {
    report("BadType", parts.where, "the result of a constructor or setter is `Void`");
    result.value = type::void_;
  }
  symbol_facts& known = facts(function);
  known.never_returns = result.never;
  known.is_coroutine = !is_header && is_coroutine(parts, result);
  known.required = static_cast<word>(
      std::ranges::count_if(parameters, [this](symbol each) { return !ir[each].is(flags::optional); }));
  ir[function].type = ir.types.function(ir[inputs].arguments, result.value, result.bubbles);
  ir.definition_of(function).parameters = ir.sequence(parameters);
}

inline void checker::apply_function_decorators(symbol function) {
  declared const& parts = parts_of(function);
  for (id const each : at(parts.decorators)) {
    std::string_view const text = ir[at(each).text(0)];
    auto const dotted = [&](word index) { return named('.' + std::string(ir[text_argument(each, index)])); };
    if (text == "extension" && facts(function).required == 0) {
      report("BadDecorator", at(each).where, "an extension needs a required first parameter");
    } else if (text == "extension") {
      extensions_[function].push_back({dotted(0), {}});
    } else if (text == "staticExtension") {
      name const key = dotted(1);
      auto const arguments = at(at(each).list(1));
      if (!arguments.empty())
        extensions_[function].push_back(
            {key, head_of(type_named(at(arguments[0]).kind == form::instantiate ? at(arguments[0]).child(0)
                                                                                : arguments[0]))});
    } else if (text == "overload") {
      report("BadDecorator", at(each).where, "only a method can be an `@overload`");
    } else if (text == "op" && module_->is_std) {
      auto const code = op_named(ir[text_argument(each, 0)]);
      if (!code) report("BadDecorator", at(each).where, "there is no such operation");
      facts(function).operation = static_cast<std::uint16_t>(code ? index_of(*code) + 1 : 0);
    } else if (text == "connected" && ir[function].role != role::function) {
      report("BadDecorator", at(each).where, "only a top-level function or a class can be `@connected`");
    }
  }
}

/// Marks a function or class that host code supplies, if it is one.
inline bool checker::connect(symbol declared_as) {
  declared const& parts = parts_of(declared_as);
  id const decorator = decorator_named(parts, "connected");
  if (!present(decorator)) return false;
  auto const has_body = [this](id member) {
    return at(member).kind != form::function || present(parts_of(member).value);
  };
  bool const can_run = ir[declared_as].role == role::class_ ? std::ranges::all_of(at(at(parts.value).list(0)), has_body)
                                                            : present(parts.value);
  auto const arguments = at(at(decorator).list(1));
  std::string targets;
  if (!arguments.empty()) {
    constexpr std::string_view known[] = {"cpp",  "csharp", "java",   "js", "lua", "py",
                                          "rust", "ts",     "fsharp", "c",  "llvm"};
    bool valid = arguments.size() == 1 && at(arguments[0]).kind == form::list;
    for (id const each : at(valid ? at(arguments[0]).list(0) : list_id::none)) {
      ref const value = expression(each, type::string);
      std::string_view const target = ir.is<string_literal>(value) ? ir[ir.as<string_literal>(value).value] : "";
      valid = valid && std::ranges::find(known, target) != std::end(known);
      targets.append(targets.empty() ? "" : " ").append(target);
    }
    if (!valid)
      report("BadDecorator", at(decorator).where, "`@connected` takes nothing, or a list of targets",
             "the targets are c, cpp, csharp, fsharp, java, js, llvm, lua, py, rust and ts");
    if (valid && !can_run) report("BadDecorator", at(decorator).where, "the targets that are not listed need a body");
    if (!valid || !can_run) targets.clear();
    if (targets.empty() && can_run) return false;
  }
  if (settings_.no_connected && can_run) return false;
  ir[declared_as].flags = ir[declared_as].flags | flags::connected;
  if (settings_.no_connected) ir.add_attribute(declared_as, "host", "optional");
  if (!targets.empty()) ir.add_attribute(declared_as, "connected", targets);
  return true;
}

/// Reports a missing body, and puts an error in its place.
inline void checker::require_body(symbol function) {
  declared& parts = module_->tree.declaration(facts(function).source);
  if (present(parts.value) || facts(function).operation != 0) return;
  report("MissingBody", parts.where, shown(parts.text) + " needs a body",
         "its `{` must be on the same line as its header");
  parts.value = module_->tree.add(phrase{});
}

inline frame checker::function_frame(type signature, bool is_coroutine) const {
  frame made = frame_;
  ++made.level;
  made.first_target = count_of(targets_);
  made.is_top = false;
  made.result = is_coroutine ? type::void_ : ir[signature].result;
  made.yields = is_coroutine ? ir[signature].result : type::none;
  made.may_bubble = is_coroutine ? kind_of(made.yields) == type_kind::generator : ir[signature].bubbles != 0;
  return made;
}

/// Binds the parameters, after applying their defaults. Gives what each name is bound to.
inline small_list<symbol> checker::enter_parameters(sequence& code, std::span<symbol const> parameters) {
  small_list<symbol> bound;
  for (symbol each : parameters) {
    if (has_default(each)) {
      declared const& parts = parts_of(each);
      type const of = present(parts.type) ? value_annotation(parts.type) : ir.types.non_null(ir[each].type);
      word const mark = flow_.mark();
      ref const fallback = checked(parts.value, of);
      flow_.forget(mark);
      ref const value = of == type::invalid ? failed() : make(coalesce{make.read(each), fallback}, of);
      initialise(code, each = declare_parameter(role::local, parts, of), value);
    }
    type const of = ir[each].type;
    if (kind_of(of) == type_kind::nominal && (ir.name_of(each) == "test" || ir.name_of(ir[of].declared) == "Test") &&
        present(find_member(of, named("assert"))))
      frame_.test = each;
    bind(ir[each].name, each);
    bound.push_back(each);
  }
  return bound;
}

/// Checks a body in the current frame, whose result it infers if there is none.
inline ref checker::function_body(declared const& parts, std::span<symbol const> parameters) {
  scope const inner(*this);
  word const mark = flow_.mark();
  sequence code;
  enter_parameters(code, parameters);
  ref const value = block_contents(code, parts.value, frame_.result);
  flow_.forget(mark);
  bool const has_value = present(value) && ir.type_of(value) != type::void_ && !ends(value);
  if (!present(frame_.result)) frame_.result = has_value ? settled(ir.type_of(value)) : type::void_;
  auto const statements = at(at(parts.value).list(0));
  if (has_value && frame_.result != type::void_) {
    give_back(code, coerce(value, frame_.result, at(statements.back()).where));
  } else {
    append(code, value);
  }
  if (frame_.result != type::void_ && !code.ended) {
    bool const drops_value =
        !at(parts.value).flagged && !statements.empty() && at(statements.back()).kind < form::block;
    append(code, frame_.result == type::invalid
                     ? failed()
                     : fail("MissingResult", parts.where,
                            (present(parts.text) ? shown(parts.text) : "this function") +
                                " can end without giving its " + shown(frame_.result),
                            drops_value ? "a `;` after the last expression drops its value" : ""));
  }
  ref const body = finish(code);
  return present(frame_.yields) ? make(coroutine{body}, frame_.yields) : body;
}

/// A function, method or accessor of the module or of `frame_.owner`.
inline void checker::check_function(symbol function) {
  declared const& parts = parts_of(function);
  if (!present(parts.value)) return;
  temporarily const place(make.at, parts.where.begin);
  temporarily const inside(frame_, function_frame(written_signature(function), facts(function).is_coroutine));
  scope const inner(*this);
  auto parameters = ir[ir.definition_of(function).parameters];
  frame_.self = ir.definition_of(function).receiver;
  if (facts(function).takes_receiver) frame_.self = parameters[0], parameters = parameters.subspan(1);
  if (present(frame_.self)) bind_type_parameters(frame_.owner);
  bind_type_parameters(function);
  ref body = within_depth(function_body(parts, parameters));
  if (facts(function).is_narrower && frame_.result != type::void_) {
    body = rewrite(ir, body, search::for_effects(effects::returns), [&](ref node) {
      return ir.is<return_>(node)
                 ? make.rebuild(node, return_{convert(ir.as<return_>(node).value, ir[ir[function].type].result)})
                 : node;
    });
  }
  ir.definition_of(function).body = body;
}

/// Host code takes no defaults, so a function that has some becomes a wrapper round another of the same name.
inline void checker::check_connected(symbol function) {
  auto const parameters = ir[ir.definition_of(function).parameters];
  if (std::ranges::none_of(parameters, [this](symbol each) { return has_default(each); }))
    return check_function(function);
  symbol const host = declare(role::function, parts_of(function), type::none, module_->declared, flags::connected);
  facts(host).source = facts(function).source;
  ir[function].flags = ir[function].flags - flags::connected;
  ir.definition_of(host).attributes = std::exchange(ir.definition_of(function).attributes, {});
  ir.definition_of(host).doc = name::none;
  resolve_signature(host, false);
  check_function(host);

  temporarily const place(make.at, ir[function].at);
  temporarily const inside(frame_, function_frame(ir[function].type, false));
  scope const inner(*this);
  bind_type_parameters(function);
  sequence code;
  refs values;
  for (symbol const each : enter_parameters(code, parameters)) values.push_back(make.read(each));
  type_list type_arguments;
  for (symbol const each : parameters_of(function)) type_arguments.push_back(ir[each].type);
  ref const result = make(call{host, ir.sequence(values), ir.types.sequence(type_arguments)}, frame_.result);
  frame_.result == type::void_ ? append(code, result) : give_back(code, result);
  ir.definition_of(function).body = finish(code);
}

inline ref checker::local_function_statement(symbol function) {
  facts(function).state = progress::started;
  temporarily const inside(frame_, function_frame(ir[function].type, facts(function).is_coroutine));
  scope const inner(*this);
  bind_type_parameters(function);
  symbols const parameters = std::exchange(ir.definition_of(function).parameters, symbols::none);
  ref const body = function_body(parts_of(function), ir[parameters]);
  return make(local_function{function, make(lambda{parameters, body}, ir[function].type)}, type::void_);
}

inline ref checker::function_literal(id source, type want) {
  declared const& parts = parts_of(source);
  if (want == type::invalid) return failed();
  type const wanted = kind_of(ir.types.non_null(want)) == type_kind::function ? ir.types.non_null(want) : type::none;
  if (present(parts.type_parameters))
    return fail("BadType", parts.where, "a function literal cannot be generic", "declare it with `let`");
  if (std::size_t const count = at(parts.parameters).size();
      present(wanted) && count != ir.types.arguments(wanted).size()) {
    return fail("TypeMismatch", parts.where,
                "expected a function of " + counted(ir.types.arguments(wanted).size(), "parameter") +
                    ", but this has " + std::to_string(count));
  }
  small_list<symbol> parameters;
  types const inputs = ir[resolve_parameters(parts, parameters, wanted, true)].arguments;
  result_type result = present(parts.type) ? result_annotation(parts.type) : result_type{ir[wanted].result};
  bool const pauses = is_coroutine(parts, result);
  if (pauses && view_as(ir, result.value, type_kind::generator) == ir[wanted].result) result.value = ir[wanted].result;
  bool const bubbles = result.bubbles || ir[wanted].bubbles != 0;
  temporarily const inside(frame_, function_frame(ir.types.function(inputs, result.value, bubbles), pauses));
  ref const body = function_body(parts, parameters);
  return make(lambda{ir.sequence(parameters), body},
              ir.types.function(inputs, pauses ? result.value : frame_.result, bubbles));
}

inline ref checker::return_expression(phrase const& whole) {
  id const written = whole.child(0);
  if (frame_.is_top) return fail("BadJump", whole.where, "`return` is only allowed in a function");
  ref value = present(written) ? expression(written, frame_.result == type::void_ ? type::none : frame_.result)
                               : make.statements({});
  if (ends(value)) return value;
  if (!present(frame_.result)) frame_.result = settled(ir.type_of(value));
  if (frame_.result == type::void_) {
    if (ir.type_of(value) != type::void_ && !present(frame_.yields)) {
      return after(value, fail("TypeMismatch", at(written).where,
                               "this function gives no value, but this is " + shown(ir.type_of(value)),
                               frame_.first_target != 0 || frame_.level > 2
                                   ? "`return` leaves only the nearest function or block lambda"
                                   : ""));
    }
    bool const is_early =
        frame_.building != nullptr && frame_.building->level == frame_.level && !frame_.building->finished;
    return after(value, is_early ? leave_constructor(whole.where) : make.give());
  }
  sequence code;
  give_back(code, coerce(value, frame_.result, present(written) ? at(written).where : whole.where));
  return code.items.size() == 1 && ends(code.items[0]) ? code.items[0] : finish(code);
}

inline ref checker::pause(phrase const& whole) {
  std::string const keyword = whole.kind == form::yield ? "`yield`" : "`await`";
  if (!present(frame_.yields)) {
    return fail("BadPause", whole.where,
                keyword + " is only allowed directly in a function that extends `GeneratorFn`");
  }
  type const item = ir.types.argument(frame_.yields);
  if (whole.kind == form::yield) {
    ref const value = present(whole.child(0)) ? checked(whole.child(0), item)
                                              : coerce(make.apply(op::empty, {}, type::empty), item, whole.where);
    return strict(make(yield{value}, type::void_));
  }
  ref const promise = operand(whole.child(0));
  if (ends(promise)) return promise;
  if (kind_of(ir.type_of(promise)) != type_kind::promise) {
    return fail("TypeMismatch", at(whole.child(0)).where,
                "expected a `Promise`, but this is " + shown(ir.type_of(promise)));
  }
  if (item != type::empty)
    return fail("BadPause", whole.where, "`await` is only allowed in a generator of `Empty`, such as an `async` block");
  return guard(make(await{promise}, ir.types.argument(ir.type_of(promise))), whole.where);
}

}  // namespace tempest::temper::detail
