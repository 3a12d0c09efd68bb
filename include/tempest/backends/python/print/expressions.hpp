// Python's expressions, but for operations.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::string(std::string_view text) {
  if (quote_ == '"') return base::string(text);
  put('\'', text, '\'');
}

/// The message names the parameter as Python spells it.
inline void translator::write(checked_item node, ref at, prec /*needed*/) {
  name const spelled = ir.names.find(styled(naming, naming.parameter, ir[node.parameter], false));
  guarding().write(checked_item{node.value, present(spelled) ? spelled : node.parameter}, at);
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
  bool const is_direct = ir[node.field].owner == nominal || is_guarded(ir, node.field);
  put('.', is_direct ? classes.storage_of(node.field) : ir.spelling(node.field));
}

inline void translator::write(new_ node, ref /*at*/, prec /*needed*/) {
  if (!ir[ir[node.constructor].owner].is(flags::tuple)) put(ir[node.constructor].owner);
  if (bypasses_guards(ir, node.constructor, ir[file->module()].owner)) put(".new_unchecked");
  arguments(node.arguments, node.constructor);
}

/// It keeps the constructor's guards, as `new_unchecked` does not take its class's type arguments.
inline void translator::write(typed_new node, ref at, prec /*needed*/) {
  new_ const made = ir.as<new_>(node.value);
  put(ir.type_of(at));
  arguments(made.arguments, made.constructor);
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
