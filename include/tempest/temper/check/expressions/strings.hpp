// Checks string literals: holes, multi-line strings with code, and tags.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/calls.hpp>
#include <tempest/temper/check/calls/invoker.hpp>
#include <tempest/temper/check/calls/member_calls.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/objects.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/expressions/regex_literals.hpp>
#include <tempest/temper/check/expressions/texts.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/syntax/literals.hpp>

namespace tempest::temper::detail {

struct needs_of_strings {
  reporter& reporter_;
  annotations& annotations_;
  blocks& blocks_;
  invoker& invoker_;
  reads& reads_;
  member_calls& member_calls_;
  texts& texts_;
  calls& calls_;
  objects& objects_;
  regex_literals& regex_literals_;
  dispatcher& dispatcher_;
};

class strings : checker_part, needs_of_strings {
 public:
  strings(program_tables& tables, needs_of_strings const& needs) : checker_part(tables), needs_of_strings(needs) {}

  ref check_string(phrase const& whole, type want) {
    auto const parts = at(whole.list(0));
    meaning const tag = present(whole.child(1)) ? annotations_.denotation_of(whole.child(1)) : builtin::raw;
    if (tag == builtin::raw) {
      return whole.flagged ? accumulate(whole, make.apply(op::string_builder_new, {}, type::string_builder))
                           : interpolate(parts);
    }
    if (names_type(tag)) {
      argument_list none;
      return accumulate(whole, objects_.construct_object(tag, none, {whole.where}));
    }
    if (whole.flagged)
      return reporter_.fail("BadString", whole.where, "only a class can tag a string that has `:` lines");
    if (tag == builtin::char_) return check_char(whole);
    std::vector<id> holes;
    std::vector<std::string> const pieces = split_at_holes(parts, holes);
    if (tag == builtin::rgx) return regex_literals_.check(pieces, holes, whole.where);

    refs texts;
    for (std::string const& piece : pieces) texts.push_back(make.string(piece));
    id const values =
        tree().add(phrase{form::list, tok::end, false, false, whole.where, {index_of(tree().add(holes))}});
    argument_list arguments{
        {id::none, make(list_literal{ir.sequence(texts)}, ir.types.core(type_kind::list, {type::string})), whole.where},
        {values, ref::none, whole.where}};
    phrase const& written = at(whole.child(1));
    call_site const site{whole.where, written.text(written.kind == form::name ? 0 : 1), list_id::none, want};
    return tag.is == sense::none ? invoker_.invoke_value(dispatcher_.check_operand(whole.child(1)), arguments, site)
                                 : calls_.call_named(tag, arguments, site);
  }

  /// Appends the hole or the run of text that starts at `index`, and leaves `index` on the last part taken.
  void append_part(sequence& code, std::span<id const> statements, std::size_t& index) {
    phrase const& whole = at(statements[index]);
    if (!present(accumulator_)) return blocks_.append(code, reporter_.fail_quietly());
    bool const is_plain = ir.type_of(accumulator_) == type::string_builder;
    argument_list arguments{{whole.kind == form::hole ? whole.child(0) : id::none, ref::none, whole.where}};
    if (whole.kind == form::text) {
      std::string run(ir[whole.text(0)]);
      while (index + 1 < statements.size() && at(statements[index + 1]).kind == form::text)
        run += ir[at(statements[++index]).text(0)];
      arguments[0].value = make.string(run);
    } else if (is_plain) {
      arguments[0].value = texts_.as_text(dispatcher_.check_operand(whole.child(0)), whole.where);
    }
    blocks_.append(
        code, member_calls_.send(accumulator_, arguments,
                                 {whole.where, named(is_plain || whole.kind == form::hole ? "append" : "appendSafe")}));
  }

  /// While the result lives, no multi-line string is being built.
  temporarily<ref> suspend() { return {accumulator_, ref::none}; }

 private:
  /// The text before, between and after the holes.
  std::vector<std::string> split_at_holes(std::span<id const> parts, std::vector<id>& holes) {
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

  ref interpolate(std::span<id const> parts) {
    refs values;
    for (id const part : parts) {
      phrase const& whole = at(part);
      values.push_back(whole.kind == form::text
                           ? make(string_literal{whole.text(0)}, type::string)
                           : texts_.as_text(dispatcher_.check_operand(whole.child(0)), at(whole.child(0)).where));
    }
    return texts_.join(values);
  }

  /// Runs the string's parts as statements that append to `accumulator`.
  ref accumulate(phrase const& whole, ref accumulator) {
    sequence code;
    bool const is_plain = ir.type_of(accumulator) == type::string_builder;
    temporarily const current(accumulator_, blocks_.hold(code, accumulator, is_plain ? "text" : "accumulator"));
    dispatcher_.check_contents(
        code, tree().add(phrase{form::block, tok::end, false, false, whole.where, {whole.fields[0]}}), type::void_);
    return blocks_.finish(code, is_plain ? make.apply(op::string_builder_to_string, {accumulator_}, type::string)
                                         : reads_.read_member(accumulator_, named("accumulated"), whole.where));
  }

  ref check_char(phrase const& whole) {
    std::vector<id> holes;
    std::string text;
    bool const decodes = append_unescaped(text, split_at_holes(at(whole.list(0)), holes)[0]) == std::string_view::npos;
    if (!decodes || !holes.empty() || utf8::count(text) != 1)
      return reporter_.fail("BadString", whole.where, "`char` needs exactly one code point");
    std::size_t start = 0;
    return make.int32(static_cast<std::int32_t>(utf8::decode(text, start)));
  }

  ref accumulator_ = ref::none;  ///< Of the multi-line string being built.
};

}  // namespace tempest::temper::detail
