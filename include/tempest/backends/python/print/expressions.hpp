// Python's expressions, but for operations.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::write(string_literal node, ref /*at*/, prec /*needed*/) {
  if (quote_ == '"') return string(ir[node.value]);
  put('\'', ir[node.value], '\'');
}

inline void translator::write(list_literal node, ref /*at*/, prec /*needed*/) {
  if (ir[node.items].size() == 1) return fill("$($0,$)", ir[node.items].front());
  put('(');
  items(node.items);
  put(')');
}

inline void translator::write(f_string node, ref /*at*/, prec /*needed*/) {
  constexpr string_style style{.escapes = escape_form::utf32, .doubled = "{}"};
  bool const has_fields = !std::ranges::all_of(ir[node.parts], [&](ref part) { return ir.is<string_literal>(part); });
  put(has_fields ? "f\"" : "\"");
  out.is_unbreakable = true;
  quote_ = '\'';
  std::string text;
  for (ref const part : ir[node.parts]) {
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

inline void translator::write(concat node, ref at, prec needed) {
  constexpr std::size_t longest_chain = 16;
  auto const parts = ir[node.parts];
  if (parts.size() <= longest_chain) return base::write(node, at, needed);
  separated("\"\".join([", parts.size(), "])", [&](std::size_t index) { put(parts[index]); });
}

/// Type checkers let only a class's own code use its `_x`.
inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  if (symbol const owner = ir[node.field].owner; ir[owner].is(flags::tuple)) {
    std::vector<symbol> const fields = fields_of(ir, owner);
    return put('[', std::to_string(std::ranges::find(fields, node.field) - fields.begin()), ']');
  }
  put('.', ir[node.field].owner == nominal ? classes.storage_of(node.field) : ir.spelling(node.field));
}

inline void translator::write(new_ node, ref /*at*/, prec /*needed*/) {
  if (!ir[ir[node.constructor].owner].is(flags::tuple)) put(ir[node.constructor].owner);
  write_creation(node);
}

/// What follows the class's name.
inline void translator::write_creation(new_ node) {
  if (bypasses_guards(ir, node.constructor, ir[file->module()].owner)) put(".new_unchecked");
  arguments(node.arguments, node.constructor);
}

inline void translator::write(typed_new node, ref at, prec /*needed*/) {
  put(ir.type_of(at));
  write_creation(ir.as<new_>(node.value));
}

inline void translator::write(lambda node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  put("lambda");
  for (symbol const& parameter : ir[node.parameters])
    put(&parameter == ir[node.parameters].data() ? " " : ", ", parameter);
  ref const only = ir[ir.as<block>(node.body).statements].front();
  put(": ", bound{ir.is<return_>(only) ? ir.as<return_>(only).value : only, prec::lambda});
}

/// An object of a generated class is never false, so `or` gives it a default.
inline void translator::conditional(if_ node, ref at, prec needed) {
  ref const tested = ir.is<is_null>(node.condition) ? ir.as<is_null>(node.condition).value : ref::none;
  bool const gives_default = present(tested) && is_same_place(ir, tested, node.otherwise);
  symbol const held = gives_default ? ir[ir.types.non_null(ir.type_of(tested))].declared : symbol::none;
  if (ir[held].role != role::class_ || ir[held].is(flags::connected)) return base::conditional(node, at, needed);
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain, tested, mark::gap, "or ", bound{node.then, prec::or_}, mark::close);
}

inline void translator::write(await node, ref at, prec /*needed*/) {
  brackets const guard(out, at != bare_);
  fill("yield from `temper`.wait($0)", node.promise);
}

}  // namespace tempest::python
