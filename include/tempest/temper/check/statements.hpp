// Checks blocks and the declarations in them.
#pragma once

#include <set>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline ref checker::block_expression(id source, type want) {
  sequence code;
  ref const value = block_contents(code, source, want);
  return finish(code, value);
}

/// Appends a block's statements, and gives its value if it has one that is wanted.
inline ref checker::block_contents(sequence& code, id source, type want) {
  phrase const& whole = at(source);
  if (whole.kind != form::block) return append(code, failed()), ref::none;
  scope const inner(*this);
  word const first_binding = count_of(bindings_), mark = flow_.mark();
  bool const is_constructor = frame_.building != nullptr && frame_.building->code == &code;
  word const first = is_constructor ? 0 : code.items.size();
  auto const statements = at(whole.list(0));
  std::vector<symbol> const hoisted = hoist_declarations(statements);
  auto next_hoisted = hoisted.begin();
  refs functions;
  ref value = ref::none;
  for (std::size_t index = 0; index < statements.size(); ++index) {
    form const kind = at(statements[index]).kind;
    temporarily const place(make.at, at(statements[index]).where.begin);
    if (kind == form::function || kind == form::class_ || kind == form::interface) {
      temporarily const deeper(depth_, depth_ + 1);
      flow_.as_of(mark, [&] {
        if (kind != form::function) return check_type_bodies(*next_hoisted++);
        functions.push_back(local_function_statement(*next_hoisted++));
        append(code, functions.back());
      });
    } else if (kind == form::text || kind == form::hole) {
      append_part(code, statements, index);
    } else if (index + 1 == statements.size() && whole.flagged && want != type::void_ && kind < form::pattern) {
      value = expression(statements[index], want);
    } else {
      statement(code, statements[index]);
    }
    if (is_constructor) create_object_if_ready(code);
  }
  bool repairs = false;
  for (word index = first_binding; index < bindings_.size(); ++index)
    repairs = settle_late_type(bindings_[index].means.declared()) || repairs;
  if (repairs) {
    for (word index = first; index < code.items.size(); ++index)
      code.items[index] = repair_assignments(code.items[index]);
    for (ref& each : functions) each = repair_assignments(each);
    value = repair_assignments(value);
  }
  if (std::ranges::any_of(hoisted, [this](symbol each) { return facts(each).used_early; }))
    place_functions(code, first, first_binding, functions);
  return value;
}

inline void checker::statement(sequence& code, id source) {
  if (at(source).kind >= form::pattern && at(parts_of(source).value).kind == form::call) {
    if (auto const found = module_->imports.find(source); found != module_->imports.end())
      return bind_import(source, found->second, true);
  }
  if (at(source).kind == form::variable) return local_variable(code, source);
  if (at(source).kind == form::pattern) return destructure(code, source, {});
  append(code, expression(source, type::void_));
}

/// The type or function that a `let` gives another name to, if it does.
inline meaning checker::alias_in(declared const& parts) {
  if (present(parts.type) || !present(parts.value) || parts.modifiers.has(modifier::var)) return {};
  meaning const means = denotation(parts.value);
  return is_type(means) || is_function(means) ? means : meaning();
}

/// Checks a variable's initialiser. `of` is its type: as written or none before, and known afterwards.
inline ref checker::initial_value(declared const& parts, type& of) {
  if (present(of)) return checked(parts.value, of);
  span const where = at(parts.value).where;
  ref value = operand(parts.value);
  if (ir.type_of(value) == null_type())
    value = fail("MissingType", where, "`null` does not say what type " + shown(parts.text) + " has",
                 "write one, as in `let x: Int? = null`");
  value = settled(value);
  of = ends(value) ? type::invalid : ir.type_of(value);
  if (!present(parts.type) || ends(value)) return value;
  phrase const& written = at(parts.type);
  meaning const head = type_named(written.kind == form::name ? parts.type : written.child(0));
  auto const parameters = parameters_of(head);
  type_list arguments;
  for (id const each : at(written.kind == form::name ? list_id::none : written.list(1)))
    arguments.push_back(value_annotation(each));
  while (arguments.size() < parameters.size()) arguments.push_back(type::none);
  infer(ir, generic_form(head), of, parameters, arguments);
  std::ranges::replace(arguments, type::none, type::any);
  of = substitute(ir, generic_form(head), parameters, arguments);
  return coerce(value, of, where);
}

/// A module's variable has its `let` whatever comes before.
inline void checker::initialise(sequence& code, symbol variable, ref value) {
  symbol_facts& known = facts(variable);
  if (!present(value)) {
    known.deferred = true;
    known.untyped = !present(ir[variable].type);
    ir[variable].flags = ir[variable].flags | flags::mutable_;
  } else if (known.fixed && is_constant(value)) {
    known.constant = folded(value);
  }
  ref const made = make.bind(variable, value);
  ir[variable].role == role::variable ? code.items.push_back(made) : append(code, strict(made));
}

inline void checker::local_variable(sequence& code, id source) {
  declared const& parts = parts_of(source);
  if (parts.modifiers.has(modifier::export_))
    report("NotTopLevel", parts.where, "only a top-level declaration can be exported");
  if (meaning const alias = alias_in(parts); is_type(alias)) return bind(parts.text, alias);
  type of = !present(parts.type) || (present(parts.value) && is_partial(parts.type)) ? type::none
                                                                                     : value_annotation(parts.type);
  ref const value = present(parts.value) ? initial_value(parts, of) : ref::none;
  symbol const variable = declare(role::local, parts, of);
  initialise(code, variable, value);
  bind(parts.text, variable);
}

/// `variables` are the module's, one for each pick; in a block there are none yet.
inline void checker::destructure(sequence& code, id source, std::span<symbol const> variables) {
  declared const& parts = parts_of(source);
  meaning const head = denotation(parts.value);
  ref const subject = is_type(head) || head.is == sense::space ? ref::none : hold(code, operand(parts.value), "source");
  for (std::size_t index = 0; id const each : at(parts.parameters)) {
    phrase const& pick = at(each);
    if (!present(pick.text(0))) {
      report("BadPattern", pick.where, "`...` is only for imports");
      continue;
    }
    ref value = present(subject) ? read_member(subject, pick.text(0), pick.where)
                : is_type(head)  ? read_static(head, pick.text(0), pick.where, type::none)
                                 : value_of(exported_by(head, pick.text(0)), pick.text(0), pick.where, type::none);
    type const of = present(pick.child(2)) ? value_annotation(pick.child(2))
                    : ends(value)          ? type::invalid
                                           : ir.type_of(value);
    value = coerce(value, of, pick.where);
    symbol const variable =
        variables.empty()
            ? declare(role::local, {.text = pick.text(1), .where = pick.where, .modifiers = parts.modifiers}, of)
            : variables[index++];
    ir[variable].type = of;
    initialise(code, variable, value);
    if (variables.empty()) bind(pick.text(1), variable);
  }
}

/// Declares a block's functions and types, which are visible throughout it. Gives them in order.
inline std::vector<symbol> checker::hoist_declarations(std::span<id const> statements) {
  std::vector<symbol> hoisted, nominals;
  word const first_binding = count_of(bindings_);
  for (id const each : statements) {
    if (at(each).kind < form::function) continue;
    declared const& parts = parts_of(each);
    if (parts.modifiers.has(modifier::export_))
      report("NotTopLevel", parts.where, "only a top-level declaration can be exported");
    if (slot_of(parts.text).innermost > first_binding)
      report("DuplicateName", parts.where, shown(parts.text) + " is already declared");
    hoisted.push_back(at(each).kind == form::function ? declare(role::local_function, parts, type::none)
                                                      : declare_type(each));
    facts(hoisted.back()).source = each;
    facts(hoisted.back()).level = static_cast<std::uint16_t>(frame_.level);
    if (at(each).kind != form::function) nominals.push_back(hoisted.back());
    bind(parts.text, hoisted.back());
  }
  if (hoisted.empty()) return hoisted;
  {
    // Signatures may use the block's aliases.
    scope const aliases(*this);
    for (id const each : statements) {
      if (at(each).kind != form::variable) continue;
      if (meaning const alias = alias_in(parts_of(each)); is_type(alias)) bind(parts_of(each).text, alias);
    }
    resolve_types(nominals);
    for (symbol const each : hoisted) {
      if (ir[each].role == role::local_function)
        resolve_signature(each), apply_function_decorators(each), require_body(each);
    }
  }
  for (symbol const each : hoisted) enable_extensions(each), offer_to_literals(each);
  return hoisted;
}

/// Gathers a block's functions before the first statement that needs one. The variables that they capture from
/// further on are declared ahead of them, and assigned where they were.
inline void checker::place_functions(sequence& code, word first, word first_binding, refs functions) {
  // Making a constructor's object may have rewritten the functions that stand before it.
  for (word index = first, next = 0; index < code.items.size() && next < functions.size(); ++index) {
    if (ir.is<local_function>(code.items[index])) functions[next++] = code.items[index];
  }
  std::unordered_set<symbol> own, captured;
  auto const symbols_in = [this](ref node, auto visit) {
    walk(ir, node, search::everything(), [&](ref each) {
      if (ir.is<get, assign, call, function_ref>(each)) visit(symbol{ir.word_at(each, 0)});
    });
  };
  for (ref const each : functions) {
    own.insert(ir.as<local_function>(each).function);
    symbols_in(each, [&](symbol used) { captured.insert(used); });
  }
  std::set<symbol> undeclared_yet;
  for (word index = first_binding; index < bindings_.size(); ++index) {
    symbol const variable = bindings_[index].means.declared();
    if (ir[variable].role == role::local && captured.contains(variable)) undeclared_yet.insert(variable);
  }
  refs placed;
  word index = 0;
  for (word passed = 0; index < code.items.size() && passed < functions.size(); ++index) {
    ref const item = code.items[index];
    if (index >= first && ir.is<local_function>(item)) {
      ++passed;
      continue;
    }
    bool needs_one = false;
    if (index >= first) symbols_in(item, [&](symbol used) { needs_one = needs_one || own.contains(used); });
    if (needs_one || (code.ended && index + 1 == code.items.size())) break;
    if (ir.is<let>(item)) undeclared_yet.erase(ir.as<let>(item).variable);
    placed.push_back(item);
  }
  if (captured.contains(frame_.self)) captured.insert(replace_receiver(code, index, functions));
  for (ref const item : std::span(code.items).subspan(index)) {
    if (ir.is<let>(item) && captured.contains(ir.as<let>(item).variable))
      undeclared_yet.insert(ir.as<let>(item).variable);
  }
  for (symbol const variable : undeclared_yet) {
    ir[variable].flags = ir[variable].flags | flags::mutable_;
    placed.push_back(make.bind(variable));
  }
  captures_unset_locals_ = captures_unset_locals_ || !undeclared_yet.empty() ||
                           std::ranges::any_of(captured, [this](symbol each) { return facts(each).deferred; });
  placed.append(functions);
  for (; index < code.items.size(); ++index) {
    ref const item = code.items[index];
    if (ir.is<let>(item) && undeclared_yet.contains(ir.as<let>(item).variable)) {
      auto const [variable, value] = ir.as<let>(item);
      if (present(value)) placed.push_back(ir.add(assign{variable, value}, type::void_, ir.position_of(item)));
    } else if (!ir.is<local_function>(item)) {
      placed.push_back(item);
    }
  }
  for (ref& item : placed) item = undeclared_yet.empty() ? item : refresh_reads(ir, item);
  code.items = std::move(placed);
}

/// Fixes the type of a variable that has none written. True if its assignments need repair.
inline bool checker::settle_late_type(symbol variable) {
  if (!facts(variable).untyped) return false;
  ir[variable].type = present(ir[variable].type) ? settled(ir[variable].type) : type::any;
  return facts(variable).widened;
}

/// Converts what was assigned to variables before their types settled.
inline ref checker::repair_assignments(ref node) {
  return rewrite(ir, node, search::for_effects(effects::assigns | effects::writes | effects::closes), [this](ref each) {
    if (!ir.is<assign>(each)) return each;
    auto const [variable, value] = ir.as<assign>(each);
    return ir.type_of(value) == ir[variable].type
               ? each
               : make.rebuild(each, assign{variable, convert(value, ir[variable].type)});
  });
}

}  // namespace tempest::temper::detail
