// Python's expressions, but for operations.
#pragma once

#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::write(string_literal node, ref /*at*/, prec /*needed*/) {
  if (quote_ == '"') {
    string(ir[node.value]);
  } else {
    put('\'', ir[node.value], '\'');
  }
}

inline void translator::write(list_literal node, ref /*at*/, prec /*needed*/) {
  if (ir[node.items].size() == 1) return fill("$($0,$)", ir[node.items].front());
  put('(');
  items(node.items);
  put(')');
}

/// Before 3.12, what stands in an f-string can hold no backslash, and no quote like those round it.
inline bool translator::is_interpolable(ref node) const {
  if (ir.is<string_literal>(node)) {
    std::string_view const text = ir[ir.as<string_literal>(node).value];
    return std::all_of(text.begin(), text.end(), [](char letter) {
      return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\'' && letter != '\\' && letter != '#';
    });
  }
  bool fits = !ir.is<concat, lambda, await>(node) && !is_operation(ir, node, op::map_builder_new);
  ir.for_children(node, [&](ref part) { fits = fits && is_interpolable(part); });
  return fits;
}

inline void translator::interpolated(std::span<ref const> parts) {
  constexpr string_style style{.escapes = escape_form::utf32, .doubled = "{}"};
  bool const has_fields =
      !std::all_of(parts.begin(), parts.end(), [&](ref part) { return ir.is<string_literal>(part); });
  put(has_fields ? "f\"" : "\"");
  out.is_unbreakable = true;
  quote_ = '\'';
  std::string text;
  for (ref const part : parts) {
    if (ir.is<string_literal>(part)) {
      text.clear();
      append_escaped(text, ir[ir.as<string_literal>(part).value], has_fields ? style : lang.strings);
      put(text);
    } else {
      bool const is_integer =
          is_operation(ir, part, op::int32_to_string) || is_operation(ir, part, op::int64_to_string);
      put('{', is_integer ? ir[ir.as<operation>(part).operands].front() : part, '}');
    }
  }
  quote_ = '"';
  out.is_unbreakable = false;
  put('"');
}

inline void translator::write(concat node, ref /*at*/, prec needed) {
  constexpr std::size_t longest_chain = 16;
  auto const parts = ir[node.parts];
  if (parts.size() == 1) return expression(parts.front(), needed);
  std::vector<std::span<ref const>> runs;
  for (std::size_t start = 0, end = 0; start < parts.size(); start = end) {
    while (end < parts.size() && (ir.is<string_literal>(parts[end]) || is_interpolable(parts[end]))) ++end;
    end = std::max(end, start + 1);
    runs.push_back(parts.subspan(start, end - start));
  }
  auto const write_run = [&](std::size_t index) {
    if (runs[index].size() == 1) {
      expression(runs[index].front(), prec::multiplicative);
    } else {
      interpolated(runs[index]);
    }
  };
  if (runs.size() <= 1) return interpolated(parts);
  if (runs.size() > longest_chain) return separated("\"\".join([", runs.size(), "])", write_run);
  auto const guard = bracket(prec::additive, needed);
  put(mark::open_chain);
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (index != 0) put(mark::fill, "+ ");
    write_run(index);
  }
  put(mark::close);
}

/// Type checkers let only a class's own code use its `_x`.
inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  if (symbol const owner = ir[node.field].owner; ir[owner].is(flags::tuple)) {
    std::vector<symbol> const fields = fields_of(ir, owner);
    return put('[', std::to_string(std::find(fields.begin(), fields.end(), node.field) - fields.begin()), ']');
  }
  put('.', ir[node.field].owner == nominal ? classes.storage_of(node.field) : ir.spelling(node.field));
}

inline void translator::write(call_method node, ref at, prec needed) {
  if (type const held = ir.type_of(node.receiver); ir[held].kind == type_kind::parameter) {
    node.receiver = as_bound(node.receiver, view_as(ir, held, type_kind::nominal, ir[node.member].owner));
  }
  base::write(node, at, needed);
}

inline void translator::write(new_ node, ref /*at*/, prec /*needed*/) {
  if (!ir[ir[node.constructor].owner].is(flags::tuple)) put(ir[node.constructor].owner);
  arguments(node.arguments, node.constructor);
}

/// Nothing expects a type of a receiver, so a checker has only the arguments to go by.
inline void translator::receiver(ref node) {
  if (!is_unsettled_new(ir, node)) return base::receiver(node);
  put(ir.type_of(node));
  arguments(ir.as<new_>(node).arguments, ir.as<new_>(node).constructor);
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  auto const scope = open_branch();
  put("lambda");
  for (symbol const& parameter : ir[node.parameters])
    put(&parameter == ir[node.parameters].data() ? " " : ", ", parameter);
  ref const only = ir[ir.as<block>(node.body).statements].front();
  put(": ", bound{ir.is<return_>(only) ? ir.as<return_>(only).value : only, prec::lambda});
}

/// For what `is_comprehension`.
inline void translator::comprehension(operation node) {
  auto const operands = ir[node.operands];
  auto const [parameters, body] = ir.as<lambda>(operands.back());
  symbol const item = ir[parameters].front();
  ref const value = sole_expression(body), source = operands.front();
  bool const is_frozen = ir[ir.type_of(source)].kind == type_kind::list;
  if (node.id == op::list_join) {
    fill("$.0.join", operands[1]);
  } else {
    use("tuple");
  }
  if (node.id != op::list_filter && !ir.is<downcast, non_null>(value) && is_read_of(ir, unconverted(ir, value), item))
    return fill("$($0$)", source);
  auto const within = [&](ref part, prec needed) {
    auto const scope = open_branch();
    ++frame_.loops;
    expression(part, needed);
    --frame_.loops;
  };
  put('(', mark::open, mark::inward);
  if (node.id == op::list_filter) {
    put(item);
  } else {
    within(value, prec::conditional);
  }
  put(mark::gap, "for ", item, " in ");
  bool const is_steady = is_frozen || !ir.has(value, effects::writes);
  if (is_steady) {
    expression(source, prec::or_);
  } else {
    fill("`tuple`($0)", source);
  }
  if (node.id == op::list_filter) {
    put(mark::gap, "if ");
    within(value, prec::or_);
  }
  put(mark::outward, mark::close, ')');
}

inline void translator::write(and_ /*node*/, ref at, prec needed) {
  auto const guard = bracket(prec::and_, needed);
  auto const scope = open_branch();
  bool const is_tested = truth_ == at;
  auto const link = [&](auto const& again, ref part) -> void {
    if (ir.is<and_>(part)) {
      auto const [left, right] = ir.as<and_>(part);
      // None is an instance of no class.
      if (is_operation(ir, left, op::boolean_not) &&
          tests_null_and_type(ir, ir[ir.as<operation>(left).operands].front(), right)) {
        note_narrowing(left, true);
      } else {
        again(again, left);
        put(mark::gap, "and ");
      }
      return again(again, right);
    }
    truth_ = is_tested ? part : ref::none;
    expression(part, prec::word_not);
    truth_ = ref::none;
    note_narrowing(part, true);
  };
  put(mark::open_chain);
  link(link, at);
  put(mark::close);
}

/// Writes one `isinstance`, if all that an `or_` does is to test one place for cases of a sum.
inline bool translator::cases_test(ref either) {
  std::vector<is_type> tests;
  auto const gather = [&](auto const& again, ref part) -> bool {
    if (ir.is<or_>(part)) return again(again, ir.as<or_>(part).right) && again(again, ir.as<or_>(part).left);
    if (!ir.is<is_type>(part)) return false;
    is_type const test = tests.emplace_back(ir.as<is_type>(part));
    return present(sum_of(ir, ir[test.target].declared)) && is_same_place(ir, tests.front().value, test.value);
  };
  if (!gather(gather, either)) return false;
  fill("`isinstance`($0, ", tests.front().value);
  separated("(", tests.size(), "))", [&](std::size_t index) { runtime_class(tests[tests.size() - 1 - index].target); });
  return true;
}

inline void translator::write(or_ /*node*/, ref at, prec needed) {
  if (cases_test(at)) return;
  auto const guard = bracket(prec::or_, needed);
  auto const scope = open_branch();
  auto const link = [&](auto const& again, ref part) -> void {
    if (!ir.is<or_>(part)) {
      expression(part, prec::word_not);
      return note_narrowing(part, false);
    }
    if (cases_test(part)) return note_narrowing(part, false);
    again(again, ir.as<or_>(part).left);
    put(mark::gap, "or ");
    again(again, ir.as<or_>(part).right);
  };
  put(mark::open_chain);
  link(link, at);
  put(mark::close);
}

inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  // An instance of a generated class is never false.
  ref const tested = ir.is<is_null>(node.condition) ? ir.as<is_null>(node.condition).value : ref::none;
  if (present(tested) && is_same_place(ir, tested, unconverted(ir, node.otherwise))) {
    declaration const& held = ir[ir[ir.types.non_null(ir.type_of(tested))].declared];
    if (held.role == role::class_ && !held.is(flags::connected)) {
      auto const guard = bracket(prec::or_, needed);
      return put(mark::open_chain, tested, mark::gap, "or ", bound{node.then, prec::or_}, mark::close);
    }
  }
  auto const guard = bracket(prec::conditional, needed);
  auto const side = [&](ref value, bool holds, prec level) {
    auto const scope = open_branch();
    note_narrowing(node.condition, holds);
    expression(value, level);
  };
  put(mark::open_chain);
  side(node.then, true, prec::or_);
  put(mark::gap, "if ", bound{node.condition, prec::or_}, mark::gap, "else ");
  side(node.otherwise, false, prec::conditional);
  put(mark::close);
}

inline void translator::write(await node, ref at, prec /*needed*/) {
  brackets const guard(out, at != bare_);
  fill("yield from `temper`.wait($0)", node.promise);
}

inline void translator::write(yield node, ref /*at*/, prec /*needed*/) { put("yield ", node.value); }

}  // namespace tempest::python
