// Makes the nodes of a lenient file, in which what the builder works out may be left unwritten.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/building/inference.hpp>

namespace tempest::detail::text {

/// Safe on malformed nodes, which it makes as they are written.
class lenient_nodes {
 public:
  explicit lenient_nodes(building::workshop& shop) : shop_(shop), ir_(shop.ir) {}

  /// The declaration whose body is being read.
  symbol owner = symbol::none;

  /// `written` is the node's type, or none. The result has none if that is left open, as for a null.
  ref make(kind_info const& kind, node_words const& fields, type written, position at) {
    shop_.at = at;
    ref const inferred = infer(kind.id, fields, written);
    if (!present(inferred)) return shop_.make(kind, fields, written);
    ref const converted = building::convert(shop_, inferred, written);
    bool const is_as_written = !present(written) || ir_.type_of(converted) == written;
    return is_as_written ? converted : shop_.make(kind, fields, written);
  }

  list sequence(std::span<ref const> items) { return shop_.sequence({items.begin(), items.end()}); }

  /// Converts what a `block` or a `coroutine` returns and yields. A body that pauses becomes a coroutine.
  ref complete_body(ref body, type result, bool is_test) {
    shop_.at = ir_.position_of(body);
    if (ir_.is<block>(body) && present(ir_.as<block>(body).value)) return body;
    if (ir_.is<coroutine>(body) && !present(ir_.as<coroutine>(body).body)) return body;
    std::vector<ref> statements = ir_.is<block>(body) ? items_of(ir_.as<block>(body).statements) : std::vector{body};
    if (is_test) return building::test_body(shop_, std::move(statements));
    return building::function_body(shop_, std::move(statements), result);
  }

 private:
  std::vector<ref> items_of(list items) const { return {ir_[items].begin(), ir_[items].end()}; }
  bool is_function(symbol id) const { return ir_[id].role == role::function || ir_[id].role == role::local_function; }
  static bool are_present(auto... parts) { return (present(parts) && ...); }

  /// None if there is nothing to work out, or if a part is missing.
  ref infer(word kind, node_words const& fields, type written) {
    switch (kind) {
      case id_of<list_literal>: return infer(read_as<list_literal>(fields), written);
      case id_of<concat>: return building::make_concat(shop_, items_of(read_as<concat>(fields).parts));
      case id_of<get>: return infer(read_as<get>(fields));
      case id_of<let>: return infer(read_as<let>(fields));
      case id_of<assign>: return infer(read_as<assign>(fields));
      case id_of<get_field>: return infer(read_as<get_field>(fields));
      case id_of<set_field>: return infer(read_as<set_field>(fields));
      case id_of<operation>: return infer(read_as<operation>(fields), written);
      case id_of<call>: return infer(read_as<call>(fields), written);
      case id_of<partial_call>: return infer(read_as<partial_call>(fields));
      case id_of<call_method>: return infer(read_as<call_method>(fields), written);
      case id_of<call_value>: return infer(read_as<call_value>(fields));
      case id_of<new_>: return infer(read_as<new_>(fields), written);
      case id_of<construct>: return infer(read_as<construct>(fields));
      case id_of<coalesce>: return infer(read_as<coalesce>(fields));
      case id_of<block>: return infer(read_as<block>(fields), written);
      case id_of<if_>: return infer(read_as<if_>(fields), written);
      case id_of<or_else>: return infer(read_as<or_else>(fields), written);
      case id_of<switch_>: return infer(read_as<switch_>(fields), written);
      case id_of<match_>: return infer(read_as<match_>(fields), written);
      default: return ref::none;
    }
  }

  ref infer(list_literal node, type written) {
    auto const arguments = ir_.types.arguments(written);
    bool const names_items = ir_[written].kind == type_kind::list && arguments.size() == 1;
    return building::make_list(shop_, items_of(node.items), names_items ? arguments.front() : type::none);
  }

  ref infer(get node) { return is_function(node.variable) ? shop_.make(function_ref{node.variable}) : ref::none; }
  ref infer(let node) { return building::make_let(shop_, node.variable, node.value); }

  ref infer(assign node) {
    return are_present(node.variable, node.value) ? building::make_assign(shop_, node.variable, node.value) : ref::none;
  }

  ref infer(get_field node) {
    if (!are_present(node.object, node.field) || ir_[node.field].role != role::getter) return ref::none;
    return building::make_property_read(shop_, node.object, node.field);
  }

  ref infer(set_field node) {
    if (!are_present(node.object, node.field, node.value)) return ref::none;
    return building::make_property_write(shop_, node.object, node.field, node.value);
  }

  ref infer(operation node, type written) {
    std::vector<ref> operands = items_of(node.operands);
    if (node.id == op::log && operands.size() == 1) operands[0] = building::text_of(shop_, operands[0]);
    return building::make_operation(shop_, node.id, std::move(operands), written);
  }

  ref infer(call node, type written) {
    if (!present(node.callee)) return ref::none;
    building::call_parts parts{items_of(node.arguments), node.type_arguments, written};
    if (is_function(node.callee)) return building::make_call(shop_, node.callee, std::move(parts));
    return building::make_value_call(shop_, shop_.make(get{node.callee}), std::move(parts));
  }

  ref infer(partial_call node) {
    if (!is_function(node.callee)) return ref::none;
    return building::make_partial_call(shop_, node.callee, {items_of(node.arguments), node.type_arguments});
  }

  ref infer(call_method node, type written) {
    if (!are_present(node.receiver, node.member)) return ref::none;
    return building::make_method_call(shop_, node.receiver, node.member,
                                      {items_of(node.arguments), node.type_arguments, written});
  }

  ref infer(call_value node) {
    return present(node.callee) ? building::make_value_call(shop_, node.callee, {items_of(node.arguments)}) : ref::none;
  }

  ref infer(new_ node, type written) {
    if (!present(node.constructor)) return ref::none;
    bool const is_own_type = ir_[written].declared == ir_[node.constructor].owner;
    types const type_arguments = is_own_type ? ir_[written].arguments : types::none;
    return building::make_new(shop_, node.constructor, {items_of(node.arguments), type_arguments});
  }

  ref infer(construct node) {
    if (ir_[owner].role != role::constructor) return ref::none;
    return building::make_construct(shop_, ir_[owner].owner, items_of(node.values));
  }

  ref infer(coalesce node) {
    if (!are_present(node.value, node.fallback)) return ref::none;
    return building::make_coalesce(shop_, node.value, node.fallback);
  }

  ref infer(block node, type written) {
    if (!present(node.value)) return ref::none;
    return shop_.make(block{node.statements, building::convert(shop_, node.value, written)});
  }

  /// The written type, or else the one that all the branches convert to. Void, that of a statement, if there is none.
  type type_of_choice(std::span<ref const> branches, type written) {
    if (present(written)) return written;
    type const common = building::common_type(ir_, branches);
    bool const suits_all = std::ranges::all_of(branches, [&](ref branch) {
      return !present(ir_.type_of(branch)) || building::converts(ir_, ir_.type_of(branch), common);
    });
    return present(common) && suits_all ? common : type::void_;
  }

  ref infer(if_ node, type written) {
    if (!are_present(node.condition, node.then, node.otherwise)) return ref::none;
    std::array const branches{node.then, node.otherwise};
    return building::make_select(shop_, node.condition, branches, type_of_choice(branches, written));
  }

  ref infer(or_else node, type written) {
    if (!are_present(node.body, node.fallback)) return ref::none;
    std::array const branches{node.body, node.fallback};
    return building::make_or_else(shop_, branches, type_of_choice(branches, written));
  }

  ref infer(switch_ node, type written) {
    std::vector<ref> cases = items_of(node.cases), bodies;
    for (ref const each : cases) {
      if (!ir_.is<case_>(each) || !present(ir_.as<case_>(each).body)) return ref::none;
      bodies.push_back(ir_.as<case_>(each).body);
    }
    bool const has_default = present(node.otherwise);
    if (has_default) bodies.push_back(node.otherwise);
    type const result = has_default ? type_of_choice(bodies, written) : type::void_;
    building::unify_branches(shop_, bodies, result);
    position const at = shop_.at;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      shop_.at = ir_.position_of(cases[index]);
      cases[index] = shop_.make(case_{ir_.as<case_>(cases[index]).values, bodies[index]}, result);
    }
    shop_.at = at;
    return shop_.make(switch_{node.subject, sequence(cases), has_default ? bodies.back() : ref::none}, result);
  }

  ref infer(match_ node, type written) {
    std::vector<match_arm> arms;
    std::vector<ref> bodies;
    for (ref const each : ir_[node.arms]) {
      if (!ir_.is<match_arm>(each) || !present(ir_.as<match_arm>(each).body)) return ref::none;
      bodies.push_back(arms.emplace_back(ir_.as<match_arm>(each)).body);
    }
    return building::make_match(shop_, node.subject, arms, type_of_choice(bodies, written));
  }

  building::workshop& shop_;
  store& ir_;
};

}  // namespace tempest::detail::text
