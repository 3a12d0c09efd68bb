// Lets the functions in a constructor, which may be made before the object is, share the object's state.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// The names that the class's initialisers assign, or mention within a function. A `var` of the header that has such a
/// name may come to differ from its parameter.
inline std::unordered_set<name> checker::names_at_risk_in_initialisers() {
  std::unordered_set<name> found;
  for (symbol const field : frame_.building->fields) {
    declared const& parts = parts_of(field);
    std::optional<position> function_start;
    // A phrase's parts come just before it, so this meets each function before what it holds.
    for (word index = index_of(parts.value); index != 0 && at(id{index}).where.begin > parts.where.begin; --index) {
      phrase const& each = at(id{index});
      bool const is_in_function = function_start && each.where.begin >= *function_start;
      if (!is_in_function && (each.kind == form::lambda || each.kind == form::function))
        function_start = each.where.begin;
      if (is_in_function && each.kind == form::name) found.insert(each.text(0));
      if (each.kind != form::assign && each.sign != tok::increment && each.sign != tok::decrement) continue;
      phrase const& target = at(each.child(0));
      if (target.kind == form::name) found.insert(target.text(0));
      if (target.kind == form::member && at(target.child(0)).kind == form::this_) found.insert(target.text(1));
    }
  }
  return found;
}

/// Makes the closures that may outlive a stand-in use the field, once `construction::object` holds the object.
inline ref checker::with_closures_redirected(ref node) {
  if (!ir.has(node, effects::closes)) return node;
  if (ir.is<lambda>(node))
    return rewrite(ir, node, search::everything(), [this](ref each) { return redirected(each); });
  bool const calls_at_once = ir.is<operation>(node) && any(about(ir.as<operation>(node).id).does, effects::calls);
  return map_children(ir, node, [&](ref child) {
    if (!calls_at_once || !ir.is<lambda>(child)) return with_closures_redirected(child);
    return map_children(ir, child, [this](ref body) { return with_closures_redirected(body); });
  });
}

inline ref checker::redirected(ref node) {
  construction& building = *frame_.building;
  auto const found =
      ir.is<get, assign>(node) ? building.captured.find(first_symbol(ir, node)) : building.captured.end();
  if (found == building.captured.end()) return node;
  auto const [stand_in, field] = *found;
  temporarily const place(make.at, ir.position_of(node));
  type const own = ir[frame_.self].type;
  if (!present(building.object)) building.object = make.fresh("object", ir.types.nullable(own), flags::mutable_);
  ref const is_unmade = make(is_null{make.read(building.object)}, type::boolean);
  ref const object = make(non_null{make.read(building.object)}, own);
  if (ir.is<get>(node))
    return make(if_{is_unmade, node, make(get_field{object, field}, ir.type_of(node))}, ir.type_of(node));
  sequence code;
  ref const value = hold(code, ir.as<assign>(node).value, "value");
  append(code, make.branch(is_unmade, make.statements({make.write(stand_in, value)}),
                           make.statements({make(set_field{object, field, value}, type::void_)})));
  return finish(code);
}

/// Functions that are to stand before `code.items[place]` cannot use the receiver if the object is made later. They get
/// a local in its place, which is given, and whose `let` follows the making of the object.
inline symbol checker::replace_receiver(sequence& code, word place, refs& functions) {
  auto const makes_object = [this](ref item) { return ir.is<construct>(item); };
  if (std::none_of(code.items.begin() + place, code.items.end(), makes_object)) return symbol::none;
  symbol const local = make.fresh("this", ir[frame_.self].type);
  for (ref& function : functions) {
    function = rewrite(ir, function, search::everything(),
                       [&](ref node) { return is_read_of(ir, node, frame_.self) ? make.read(local) : node; });
  }
  refs items;
  for (ref const item : code.items) {
    items.push_back(item);
    if (makes_object(item)) items.push_back(make.bind(local, make.read(frame_.self)));
  }
  code.items = std::move(items);
  return local;
}

}  // namespace tempest::temper::detail
