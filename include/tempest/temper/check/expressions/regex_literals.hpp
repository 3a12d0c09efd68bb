// Turns a regex literal into the code that builds it with std/regex.
//
// A literal without holes is built once, from its text, in a variable that is set before the rest of the top level:
//
//     let isWord(text: String): Boolean { /^\w+$/.found(text) }
//  => let pattern = compileRegex("^\\w+$");  let isWord(text: String): Boolean { pattern.found(text) }
//
// One with holes becomes a tree of constructor calls, where it stands.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tempest/ir/skippable.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/calls.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/objects.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/type_heads.hpp>
#include <tempest/temper/regex_syntax.hpp>

namespace tempest::temper::detail {

struct needs_of_regex_literals {
  reporter& reporter_;
  type_heads& heads_;
  scopes& scopes_;
  blocks& blocks_;
  conversions& conversions_;
  reads& reads_;
  member_calls& member_calls_;
  objects& objects_;
  dispatcher& dispatcher_;
  unit_table& units_;
  calls& calls_;
};

class regex_literals : checker_part, needs_of_regex_literals {
 public:
  regex_literals(program_tables& tables, needs_of_regex_literals const& needs)
      : checker_part(tables), needs_of_regex_literals(needs) {}

  void start_module() {
    variables_by_text_.clear();
    shared_bindings_.clear();
  }

  /// The `let`s of the variables that hold the module's literals. They need only the module's imports.
  std::span<ref const> shared_bindings() const { return shared_bindings_; }

  /// Hole `i` lies between pieces `i` and `i + 1`.
  ref check(std::span<std::string const> pieces, std::span<id const> holes, span where) {
    std::vector<std::string_view> const views(pieces.begin(), pieces.end());
    regex_syntax::parse_result const read = regex_syntax::parse(views);
    if (read.error)
      return reporter_.fail("BadRegex", where, formatted("this regex is not valid: {}", read.error->message));
    if (parsed().regex.is != sense::space)
      return reporter_.fail("BadRegex", where, "regex literals cannot be used here");
    if (!holes.empty()) return build_tree(read.pattern, holes, where);
    name const text = named(pieces.front());
    if (is_whole_initialiser(where)) return build_constant(text, read.pattern, where);
    return read_shared(text, read.pattern, where);
  }

 private:
  /// Whether the literal is all of the value of a module's variable or a static, which is then built once anyway.
  bool is_whole_initialiser(span where) {
    id const source = units_[units_.current()].source;
    if (at(source).kind != form::variable || !present(parts_of(source).value)) return false;
    span const value = at(parts_of(source).value).where;
    return value.begin == where.begin && value.length == where.length;
  }

  /// Reads the variable that holds the module's literals with this text. The first of them declares it.
  ref read_shared(name text, regex_syntax::tree const& pattern, span where) {
    if (auto const found = variables_by_text_.find(text); found != variables_by_text_.end())
      return make.read(found->second);
    ref const value = build_constant(text, pattern, where);
    if (ends(value)) return value;
    symbol const variable = ir.declare(
        {role::variable, flags::synthetic, named("pattern"), ir.type_of(value), parsed().declared, where.begin});
    ir.add_attribute(variable, skippable_key, "true");
    variables_by_text_.emplace(text, variable);
    shared_bindings_.push_back(make.bind(variable, value));
    return make.read(variable);
  }

  /// Builds a literal without holes: from its text, unless there is no parser to call.
  ref build_constant(name text, regex_syntax::tree const& pattern, span where) {
    meaning const parser = scopes_.find_export(parsed().regex_parser, named(internal_mark + std::string(parser_name)));
    if (parser.is != sense::symbol) return build_tree(pattern, {}, where);
    argument_list arguments{{id::none, make.string(ir[text]), where}};
    return calls_.call_named(parser, arguments, {where, named(parser_name)});
  }

  ref build_tree(regex_syntax::tree const& pattern, std::span<id const> holes, span where) {
    using regex_syntax::node_kind;
    auto const exported = [&](std::string_view text) { return scopes_.find_export(parsed().regex, named(text)); };
    std::vector<ref> made;
    for (regex_syntax::node const& node : pattern.nodes) {
      meaning const maker = exported(regex_syntax::export_name(node.kind));
      auto const children = pattern.children(node);
      auto const items = [&](std::string_view of) {
        type const item = heads_.generic_form_of(exported(of));
        refs values;
        for (regex_syntax::node_id const child : children) values.push_back(conversions_.convert(made[child], item));
        return blocks_.cut_short(make(list_literal{ir.sequence(values)}, ir.types.core(type_kind::list, {item})));
      };
      refs values;
      switch (node.kind) {
        case node_kind::code_points: values = {make.string(pattern.text(node))}; break;
        case node_kind::hole:
          values = {dispatcher_.check_as(holes[static_cast<std::size_t>(node.min)], type::string)};
          break;
        case node_kind::sequence:
        case node_kind::alternation: values = {items("RegexNode")}; break;
        case node_kind::capture: values = {make.string(pattern.text(node)), made[children[0]]}; break;
        case node_kind::repeat:
          values = {made[children[0]], make.int32(node.min),
                    node.max == regex_syntax::unbounded ? make.null(null_type()) : make.int32(node.max)};
          break;
        case node_kind::code_set: values = {items("CodePart")}; break;
        case node_kind::code_range: values = {make.int32(node.min), make.int32(node.max)}; break;
        default: made.push_back(reads_.read_name(maker, name::none, where, type::none)); continue;
      }
      if (node.negated || node.reluctant) values.push_back(make.boolean(true));
      argument_list arguments;
      for (ref const value : values) arguments.push_back({id::none, value, where});
      made.push_back(objects_.construct_object(maker, arguments, {where}));
    }
    argument_list none;
    return member_calls_.send(made.back(), none, {where, named("compiled")});
  }

  static constexpr std::string_view parser_name = "compileRegex";

  std::unordered_map<name, symbol> variables_by_text_;
  std::vector<ref> shared_bindings_;
};

}  // namespace tempest::temper::detail
