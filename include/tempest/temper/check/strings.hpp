// Checks strings: holes, multi-line strings with code, tags, and regex literals.
#pragma once

#include <tempest/temper/check/checker.hpp>
#include <tempest/temper/regex_syntax.hpp>

namespace tempest::temper::detail {

inline ref checker::string_expression(phrase const& whole, type want) {
  auto const parts = at(whole.list(0));
  meaning const tag = present(whole.child(1)) ? denotation(whole.child(1)) : builtin::raw;
  if (tag == builtin::raw) {
    return whole.flagged ? accumulate(whole, make.apply(op::string_builder_new, {}, type::string_builder))
                         : interpolation(parts);
  }
  if (is_type(tag)) {
    argument_list none;
    return accumulate(whole, construct_object(tag, none, {whole.where}));
  }
  if (whole.flagged) return fail("BadString", whole.where, "only a class can tag a string that has `:` lines");
  if (tag == builtin::char_) return char_literal(whole);
  std::vector<id> holes;
  std::vector<std::string> const pieces = pieces_of(parts, holes);
  if (tag == builtin::rgx) return regex_literal(pieces, holes, whole.where);

  refs texts;
  for (std::string const& piece : pieces) texts.push_back(make.string(piece));
  id const values =
      module_->tree.add(phrase{form::list, tok::end, false, false, whole.where, {index_of(module_->tree.add(holes))}});
  argument_list arguments{
      {id::none, make(list_literal{ir.sequence(texts)}, ir.types.core(type_kind::list, {type::string})), whole.where},
      {values, ref::none, whole.where}};
  phrase const& written = at(whole.child(1));
  call_site const site{whole.where, written.text(written.kind == form::name ? 0 : 1), list_id::none, want};
  return tag.is == sense::none ? call_function_value(operand(whole.child(1)), arguments, site)
                               : call_named(tag, arguments, site);
}

/// The text before, between and after the holes.
inline std::vector<std::string> checker::pieces_of(std::span<id const> parts, std::vector<id>& holes) {
  std::vector<std::string> pieces(1);
  for (id const part : parts) {
    if (at(part).kind == form::text) {
      pieces.back() += ir[at(part).text(0)];
    } else {
      holes.push_back(at(part).child(0));
      pieces.emplace_back();
    }
  }
  return pieces;
}

inline ref checker::interpolation(std::span<id const> parts) {
  refs values;
  for (id const part : parts) {
    phrase const& whole = at(part);
    values.push_back(whole.kind == form::text ? make(string_literal{whole.text(0)}, type::string)
                                              : as_text(operand(whole.child(0)), at(whole.child(0)).where));
  }
  return joined_text(values);
}

inline ref checker::joined_text(refs const& parts) {
  if (parts.size() == 1) return parts[0];
  refs merged;
  std::string run;
  for (ref const part : parts) {
    if (ir.is<string_literal>(part)) {
      run += ir[ir.as<string_literal>(part).value];
      continue;
    }
    if (!run.empty()) merged.push_back(make.string(run));
    run.clear();
    merged.push_back(part);
  }
  if (!run.empty() || merged.empty()) merged.push_back(make.string(run));
  return merged.size() == 1 ? merged[0] : strict(make(concat{ir.sequence(merged)}, type::string));
}

inline bool checker::is_printable(type of) {
  of = ir.types.non_null(of);
  name const method = named("toString");
  symbol const member = find_member(of, method);
  return of == type::never || find_core_member(of, method) != nullptr ||
         (present(member) && ir[ir[member].type].bubbles == 0 && !ir[member].is(flags::private_));
}

inline ref checker::as_text(ref value, span where) {
  type const of = ir.type_of(value);
  if (of == type::string || ends(value)) return value;
  if (of == type::int32) return make.apply(op::int32_to_string, {value}, type::string);
  if (of == null_type()) return after(value, make.string("null"));
  if (ir.types.non_null(of) == type::string) return make(coalesce{value, make.string("null")}, type::string);
  if (!ir.types.is_nullable(of)) {
    argument_list none;
    return coerce(call_member(value, none, {where, named("toString")}), type::string, where);
  }
  sequence code;
  if (!is_repeatable(value)) value = hold(code, value, "value");
  ref const text = as_text(narrow(value, ir.types.argument(ir.type_of(value))), where);
  return finish(code, make(if_{make(is_null{value}, type::boolean), make.string("null"), text}, type::string));
}

/// Runs the string's parts as statements that append to `accumulator`.
inline ref checker::accumulate(phrase const& whole, ref accumulator) {
  sequence code;
  bool const is_plain = ir.type_of(accumulator) == type::string_builder;
  temporarily const current(accumulator_, hold(code, accumulator, is_plain ? "text" : "accumulator"));
  block_contents(code, module_->tree.add(phrase{form::block, tok::end, false, false, whole.where, {whole.fields[0]}}),
                 type::void_);
  return finish(code, is_plain ? make.apply(op::string_builder_to_string, {accumulator_}, type::string)
                               : read_member(accumulator_, named("accumulated"), whole.where));
}

/// Appends the hole or the run of text that starts at `index`, and leaves `index` on the last part taken.
inline void checker::append_part(sequence& code, std::span<id const> statements, std::size_t& index) {
  phrase const& whole = at(statements[index]);
  if (!present(accumulator_)) return append(code, failed());
  bool const is_plain = ir.type_of(accumulator_) == type::string_builder;
  argument_list arguments{{whole.kind == form::hole ? whole.child(0) : id::none, ref::none, whole.where}};
  if (whole.kind == form::text) {
    std::string run(ir[whole.text(0)]);
    while (index + 1 < statements.size() && at(statements[index + 1]).kind == form::text)
      run += ir[at(statements[++index]).text(0)];
    arguments[0].value = make.string(run);
  } else if (is_plain) {
    arguments[0].value = as_text(operand(whole.child(0)), whole.where);
  }
  append(code, call_member(accumulator_, arguments,
                           {whole.where, named(is_plain || whole.kind == form::hole ? "append" : "appendSafe")}));
}

inline ref checker::char_literal(phrase const& whole) {
  std::vector<id> holes;
  std::string text;
  bool const decodes = append_unescaped(text, pieces_of(at(whole.list(0)), holes)[0]) == std::string_view::npos;
  if (!decodes || !holes.empty() || utf8::count(text) != 1)
    return fail("BadString", whole.where, "`char` needs exactly one code point");
  std::size_t start = 0;
  return make.int32(static_cast<std::int32_t>(utf8::decode(text, start)));
}

inline ref checker::regex_literal(std::span<std::string const> pieces, std::span<id const> holes, span where) {
  using regex_syntax::node_kind;
  std::vector<std::string_view> const views(pieces.begin(), pieces.end());
  regex_syntax::parse_result const parsed = regex_syntax::parse(views);
  if (parsed.error) return fail("BadRegex", where, "this regex is not valid: " + parsed.error->message);
  if (module_->regex.is != sense::space) return fail("BadRegex", where, "regex literals cannot be used here");
  auto const exported = [&](std::string_view text) { return exported_by(module_->regex, named(text)); };
  std::vector<ref> made;
  for (regex_syntax::node const& node : parsed.pattern.nodes) {
    meaning const maker = exported(regex_syntax::export_name(node.kind));
    auto const children = parsed.pattern.children(node);
    auto const items = [&](std::string_view of) {
      type const item = generic_form(exported(of));
      refs values;
      for (regex_syntax::node_id const child : children) values.push_back(convert(made[child], item));
      return strict(make(list_literal{ir.sequence(values)}, ir.types.core(type_kind::list, {item})));
    };
    refs values;
    switch (node.kind) {
      case node_kind::code_points: values = {make.string(parsed.pattern.text(node))}; break;
      case node_kind::hole: values = {checked(holes[static_cast<std::size_t>(node.min)], type::string)}; break;
      case node_kind::sequence:
      case node_kind::alternation: values = {items("RegexNode")}; break;
      case node_kind::capture: values = {make.string(parsed.pattern.text(node)), made[children[0]]}; break;
      case node_kind::repeat:
        values = {made[children[0]], make.int32(node.min),
                  node.max == regex_syntax::unbounded ? make.null(null_type()) : make.int32(node.max)};
        break;
      case node_kind::code_set: values = {items("CodePart")}; break;
      case node_kind::code_range: values = {make.int32(node.min), make.int32(node.max)}; break;
      default: made.push_back(value_of(maker, name::none, where, type::none)); continue;
    }
    if (node.negated || node.reluctant) values.push_back(make.boolean(true));
    argument_list arguments;
    for (ref const value : values) arguments.push_back({id::none, value, where});
    made.push_back(construct_object(maker, arguments, {where}));
  }
  argument_list none;
  return call_member(made.back(), none, {where, named("compiled")});
}

}  // namespace tempest::temper::detail
