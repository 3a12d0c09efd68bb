// Turns a regex literal into the code that builds it with std/regex.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/objects.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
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
};

class regex_literals : checker_part, needs_of_regex_literals {
 public:
  regex_literals(program_tables& tables, needs_of_regex_literals const& needs)
      : checker_part(tables), needs_of_regex_literals(needs) {}

  /// Hole `i` lies between pieces `i` and `i + 1`.
  ref check(std::span<std::string const> pieces, std::span<id const> holes, span where) {
    using regex_syntax::node_kind;
    std::vector<std::string_view> const views(pieces.begin(), pieces.end());
    regex_syntax::parse_result const read = regex_syntax::parse(views);
    if (read.error)
      return reporter_.fail("BadRegex", where, formatted("this regex is not valid: {}", read.error->message));
    if (parsed().regex.is != sense::space)
      return reporter_.fail("BadRegex", where, "regex literals cannot be used here");
    auto const exported = [&](std::string_view text) { return scopes_.find_export(parsed().regex, named(text)); };
    std::vector<ref> made;
    for (regex_syntax::node const& node : read.pattern.nodes) {
      meaning const maker = exported(regex_syntax::export_name(node.kind));
      auto const children = read.pattern.children(node);
      auto const items = [&](std::string_view of) {
        type const item = heads_.generic_form_of(exported(of));
        refs values;
        for (regex_syntax::node_id const child : children) values.push_back(conversions_.convert(made[child], item));
        return blocks_.cut_short(make(list_literal{ir.sequence(values)}, ir.types.core(type_kind::list, {item})));
      };
      refs values;
      switch (node.kind) {
        case node_kind::code_points: values = {make.string(read.pattern.text(node))}; break;
        case node_kind::hole:
          values = {dispatcher_.check_as(holes[static_cast<std::size_t>(node.min)], type::string)};
          break;
        case node_kind::sequence:
        case node_kind::alternation: values = {items("RegexNode")}; break;
        case node_kind::capture: values = {make.string(read.pattern.text(node)), made[children[0]]}; break;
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
};

}  // namespace tempest::temper::detail
