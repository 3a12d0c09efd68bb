// Checks constructors. Until the object exists, a local stands in for each of its fields.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// `source` is the constructor, or the class if its header implies one.
inline void checker::declare_constructor(symbol nominal, id source) {
  declared parts = parts_of(source);
  name const key = named("constructor");
  if (!present(ir[nominal].owner))
    return register_member(nominal, key, declare_builtin_method(nominal, source), parts.where);
  bool const is_header = at(source).kind == form::class_;
  if (is_header) parts = {.text = key, .where = parts.where};
  if (present(parts.type_parameters) || present(parts.supertypes) || present(decorator_named(parts, "overload"))) {
    report("BadConstructor", parts.where, "a constructor cannot be generic, a generator or an `@overload`");
    module_->tree.declaration(source).type_parameters = module_->tree.declaration(source).supertypes = list_id::none;
  }
  symbol const made = declare(role::constructor, parts, type::none, nominal, visibility(nominal, parts));
  facts(made).source = source;
  give_receiver(made);
  scope const inner(*this);
  bind_type_parameters(nominal);
  resolve_signature(made);
  if (!is_header && !ir[nominal].is(flags::connected)) require_body(made);
  members_(index_of(nominal), index_of(key)).main = made;
}

inline void checker::check_constructor(symbol nominal) {
  symbol const constructor = own_member(ir, nominal, role::constructor);
  if (!present(constructor) || std::exchange(facts(constructor).state, progress::started) != progress::waiting) return;
  declared const& parts = parts_of(constructor);
  bool const is_header = at(facts(constructor).source).kind == form::class_;
  if (!is_header && !present(parts.value)) return;
  temporarily const place(make.at, ir[constructor].at);
  temporarily const owned(frame_, owner_frame(nominal));
  frame_ = function_frame(ir[constructor].type, false);
  frame_.self = ir.definition_of(constructor).receiver;
  sequence code;
  construction building{fields_of(ir, nominal), {}, &code, frame_.level};
  frame_.building = &building;
  for (symbol const field : building.fields) {
    symbol const stand_in = building.stand_ins[field] =
        make.fresh(ir[written_name(field)], ir[field].type, flags::mutable_);
    facts(stand_in).deferred = true;
    facts(stand_in).fixed = !ir[field].is(flags::mutable_);
    facts(stand_in).level = static_cast<std::uint16_t>(frame_.level);
  }
  word const mark = flow_.mark();
  scope const inner(*this);
  bind_type_parameters(nominal);
  word const before_parameters = count_of(bindings_);
  small_list<symbol> const parameters = enter_parameters(code, ir[ir.definition_of(constructor).parameters]);
  if (!is_header) unbind(before_parameters);
  initialise_fields(code, nominal, is_header ? std::span<symbol const>(parameters) : std::span<symbol const>());
  create_object_if_ready(code);
  if (!is_header) {
    for (symbol const each : parameters) bind(ir[each].name, each);
    block_contents(code, parts.value, type::void_);
  }
  if (!building.finished) {
    if (symbol const unset = unset_field(); present(unset) && !code.ended) {
      append(code, fail("UnsetProperty", is_header ? parts_of(unset).where : parts.where,
                        "the constructor may leave " + shown(written_name(unset)) + " unset"));
    }
    if (present(building.exit)) code = {{make(labelled{building.exit, finish(code)}, type::void_)}};
    create_object(code);
  }
  flow_.forget(mark);
  ir.definition_of(constructor).body = within_depth(make.statements(code.items));
}

/// `header` has what the names of the header's parameters are bound to.
inline void checker::initialise_fields(sequence& code, symbol nominal, std::span<symbol const> header) {
  auto const written = at(parts_of(nominal).parameters);
  std::size_t next = 0;
  std::optional<std::unordered_set<name>> at_risk;
  for (symbol const field : frame_.building->fields) {
    declared const& parts = parts_of(field);
    symbol const stand_in = frame_.building->stand_ins[field];
    temporarily const place(make.at, parts.where.begin);
    while (next < header.size() && written[next] != facts(field).source) ++next;
    ref value = ref::none;
    if (next < header.size()) {
      value = read_variable(header[next], parts.where);
      if (ir[field].is(flags::mutable_)) {
        if (!at_risk) at_risk = names_at_risk_in_initialisers();
        if (at_risk->contains(parts.text)) bind(parts.text, {sense::member, 0});
      }
    } else if (present(parts.value)) {
      type of = ir[field].type;
      value = initial_value(parts, of);
      ir[stand_in].type = ir[field].type = of;
    }
    if (!present(value)) continue;
    if (facts(stand_in).fixed && facts(stand_in).written)
      report("BadAssignment", parts.where, shown(parts.text) + " may already have its value", "declare it with `var`");
    append(code, store_variable(stand_in, value, parts.where));
  }
}

/// The first field that may not have been set, if any.
inline symbol checker::unset_field() {
  construction& building = *frame_.building;
  for (word index = building.unset_from; index < building.fields.size(); ++index) {
    if (!flow_.is_assigned(building.stand_ins[building.fields[index]])) return building.fields[index];
  }
  return symbol::none;
}

/// Called between the constructor's own statements.
inline void checker::create_object_if_ready(sequence& code) {
  construction& building = *frame_.building;
  while (building.unset_from < building.fields.size() &&
         flow_.is_assigned(building.stand_ins[building.fields[building.unset_from]]))
    ++building.unset_from;
  if (building.unset_from == building.fields.size() && !building.finished && !present(building.exit))
    create_object(code);
}

/// A stand-in that one plain statement sets becomes a `let`, or disappears if its value can go straight to `construct`.
inline void checker::create_object(sequence& code) {
  construction& building = *frame_.building;
  building.finished = true;
  if (!building.captured.empty()) {
    for (ref& item : code.items) item = with_closures_redirected(item);
  }
  std::unordered_map<symbol, word> set_at;
  for (word index = 0; index < code.items.size(); ++index) {
    if (!ir.is<assign>(code.items[index])) continue;
    if (symbol const variable = ir.as<assign>(code.items[index]).variable; !facts(variable).rewritten)
      set_at[variable] = index;
  }
  refs values(building.fields.size()), kept;
  auto const take_if = [&](word index, auto is_free) {
    symbol const stand_in = building.stand_ins[building.fields[index]];
    auto const found = set_at.find(stand_in);
    if (present(values[index]) || found == set_at.end() || facts(stand_in).read) return;
    ref const value = ir.as<assign>(code.items[found->second]).value;
    if (is_free(value, found->second)) values[index] = value, code.items[found->second] = ref::none;
  };
  for (word index = 0; index < values.size(); ++index) {
    take_if(index, [this](ref value, word) { return ir.effects_of(value) == effects::none; });
  }
  // `construct` reads the stand-ins in order, so a value that may assign an earlier one must run before it.
  auto const is_set_plainly = [&](symbol field) { return set_at.contains(building.stand_ins[field]); };
  auto const steady_fields = std::ranges::find_if_not(building.fields, is_set_plainly) - building.fields.begin();
  bool const has_closures = std::ranges::any_of(code.items, [this](ref item) { return ir.has(item, effects::closes); });
  effects const assigning = has_closures ? effects::assigns | effects::calls : effects::assigns;
  for (word index = values.size(); index-- > 0;) {
    while (!code.items.empty() && !present(code.items.back())) code.items.pop_back();
    take_if(index, [&](ref value, word place) {
      return place + 1 == code.items.size() && (index < steady_fields || !ir.has(value, assigning));
    });
  }
  for (word index = 0; index < values.size(); ++index) {
    if (present(values[index])) continue;
    symbol const stand_in = building.stand_ins[building.fields[index]];
    if (auto const found = set_at.find(stand_in); found != set_at.end()) {
      ref& item = code.items[found->second];
      ir[stand_in].flags = ir[stand_in].flags - flags::mutable_;
      item = ir.add(let{stand_in, ir.as<assign>(item).value}, type::void_, ir.position_of(item));
    } else {
      kept.push_back(make.bind(stand_in));
    }
    values[index] = code.ended ? failed() : make.read(stand_in);
  }
  if (present(building.object)) kept.push_back(make.bind(building.object, make.null(ir[building.object].type)));
  for (ref const item : code.items) {
    if (present(item)) kept.push_back(item);
  }
  kept.push_back(make(construct{ir.sequence(values)}, type::void_));
  if (present(building.object))
    kept.push_back(make.write(building.object, make(some{make.read(frame_.self)}, ir[building.object].type)));
  code.items = std::move(kept);
}

/// The local that holds the field called `text`, while the object does not exist yet.
inline symbol checker::stand_in_for(name text, span where) {
  if (frame_.building == nullptr || frame_.building->finished) return symbol::none;
  auto const found = frame_.building->stand_ins.find(find_member(ir[frame_.self].type, text));
  if (found == frame_.building->stand_ins.end()) return symbol::none;
  auto const [field, stand_in] = *found;
  if (frame_.level == frame_.building->level) return stand_in;
  if (!flow_.is_assigned(stand_in))
    report("EarlyThis", where, "a function cannot capture " + shown(text) + " until it is set");
  if (!facts(stand_in).fixed) frame_.building->captured[stand_in] = field;
  return stand_in;
}

/// A `return` before the object exists skips to where it is made.
inline ref checker::leave_constructor(span where) {
  if (symbol const unset = unset_field(); present(unset))
    return fail("UnsetProperty", where, "this may leave " + shown(written_name(unset)) + " unset");
  if (!present(frame_.building->exit)) frame_.building->exit = make.label("fields");
  return make.leave(frame_.building->exit);
}

}  // namespace tempest::temper::detail
