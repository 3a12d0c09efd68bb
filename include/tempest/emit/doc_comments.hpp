// A doc comment's `@param`, `@return` and `@throws`, as a target's own tags.
//
//     Splits a bill.                        Splits a bill.
//     @param headCount who pays       =>
//     @return each share                    Args:
//                                               head_count: who pays
//
//                                           Returns:
//                                               each share
//
// A tag starts a line, and its text runs to the next tag or blank line. A class's `@param`s are its constructor's.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/emit/literals.hpp>
#include <tempest/pipeline/spellings.hpp>
#include <tempest/support/format.hpp>

namespace tempest {

/// All of it is the user's text.
struct doc_comment {
  std::string prose{};
  std::vector<std::pair<symbol, std::string>> parameters{};  ///< In the order of the signature.
  std::string result{};
  std::string failure{};  ///< When it fails. A public callable that may fail always has some text here.

  bool has_tags() const { return !parameters.empty() || !result.empty() || !failure.empty(); }
};

namespace detail {

/// Reads the doc comment of `documented`, whose tags are about `callable`. A tag that fits nothing there stays prose.
class doc_reader {
 public:
  doc_reader(store const& ir, symbol documented, symbol callable)
      : ir_(ir), callable_(callable), rest_(ir[ir.definition_of(documented).doc]) {}

  doc_comment read() && {
    if (rest_.find('@') == std::string_view::npos) return {std::string(rest_)};
    auto const parameters = ir_[ir_.definition_of(callable_).parameters];
    for (symbol const each : parameters) doc_.parameters.emplace_back(each, "");
    while (!rest_.empty()) {
      std::string_view const line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      read_line(line);
    }
    std::erase_if(doc_.parameters, [](auto const& each) { return each.second.empty(); });
    doc_.prose.erase(doc_.prose.find_last_not_of(" \t\n") + 1);
    return std::move(doc_);
  }

 private:
  static std::string_view trimmed(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
  }

  static std::string_view take_word(std::string_view& text) {
    text = trimmed(text);
    std::string_view const first = text.substr(0, text.find_first_of(" \t"));
    text = trimmed(text.substr(first.size()));
    return first;
  }

  void read_line(std::string_view line) {
    std::string_view text = trimmed(line);
    if (text.starts_with("```")) is_in_code_ = !is_in_code_;
    if (text.empty() || is_in_code_) open_ = nullptr;
    if (text.starts_with('@') && !is_in_code_) open_ = start_tag(text);
    if (open_ == nullptr) {
      if (!line.empty() || !doc_.prose.ends_with("\n\n")) doc_.prose.append(line) += '\n';
      return;
    }
    if (open_->empty() && text.starts_with("- ")) text.remove_prefix(2);
    open_->append(open_->empty() ? "" : "\n").append(text);
  }

  /// Takes the tag off `text`, and gives where the rest belongs, or null.
  std::string* start_tag(std::string_view& text) {
    if (!is_callable_member(ir_[callable_].role)) return nullptr;
    type_shape const& signature = ir_[ir_[callable_].type];
    std::string_view const tag = take_word(text);
    if (is_listed("@return @returns", tag)) return signature.result == type::void_ ? nullptr : &doc_.result;
    std::string_view after_name = text;
    std::string_view const named = take_word(after_name);
    if (tag == "@throws") {
      std::string_view const declared = ir_.name_of(ir_[ir_.definition_of(callable_).throws].declared);
      if (named == "Bubble" || named == declared) text = after_name;
      return signature.bubbles == 0 ? nullptr : &doc_.failure;
    }
    text = after_name;
    for (auto& [parameter, about] : doc_.parameters) {
      if (tag == "@param" && ir_.name_of(parameter) == named) return &about;
    }
    return nullptr;
  }

  store const& ir_;
  symbol callable_;
  std::string_view rest_;
  doc_comment doc_;
  std::string* open_ = nullptr;  ///< The text of the tag that the last line was of.
  bool is_in_code_ = false;
};

}  // namespace detail

inline doc_comment doc_of(store const& ir, symbol id) {
  if (!present(ir.definition_of(id).doc) && ir[id].role != role::constructor && ir[ir[id].type].bubbles == 0) return {};
  if (ir[id].role == role::class_) {
    auto const& members = ir.definition_of(id).members;
    auto const found = std::ranges::find(members, role::constructor, [&](symbol each) { return ir[each].role; });
    return {detail::doc_reader(ir, id, found == members.end() ? symbol::none : *found).read().prose};
  }
  doc_comment doc = detail::doc_reader(ir, id, id).read();
  if (ir[id].role == role::constructor) {
    doc_comment of_class = detail::doc_reader(ir, ir[id].owner, id).read();
    if (doc.parameters.empty()) doc.parameters = std::move(of_class.parameters);
    if (doc.failure.empty()) doc.failure = std::move(of_class.failure);
  }
  bool const may_fail = is_callable_member(ir[id].role) && ir[ir[id].type].bubbles != 0;
  if (may_fail && doc.failure.empty() && is_public(ir, id) && !ir[id].is(trait::unguarded)) doc.failure = "if it fails";
  return doc;
}

/// The patterns are fmt's, with `{0}` for a name and `{1}` for the text. The defaults are Javadoc's.
struct doc_tags {
  struct section {
    std::string_view pattern;
    std::string_view heading{};  ///< With one, the section stands apart from the others.
  };

  std::string_view prose = "{1}";
  section parameters{"@param {0} {1}"}, result{"@return {1}"}, failure{"@throws {0} {1}"};
  std::string_view indent = "    ";   ///< For a tag's further lines.
  bool parts_prose_from_tags = true;  ///< By a blank line.
};

/// Lines in which the user's text is free of `hazards`. `thrown` is the target's name for what a failure raises.
inline std::string tagged_text(store const& ir, doc_comment const& doc, doc_tags const& tags,
                               std::span<replacement const> hazards, std::string_view thrown) {
  std::string text;
  auto const add = [&](std::string_view pattern, std::string_view named, std::string_view about,
                       std::string_view indent) {
    std::string safe;
    for (std::size_t start = 0; start <= about.size();) {
      std::size_t const end = std::min(about.find('\n', start), about.size());
      if (start != 0) (safe += '\n') += indent;
      safe += defused(about.substr(start, end - start), hazards);
      start = end + 1;
    }
    text += fmt::format(fmt::runtime(pattern), named, safe) + '\n';
  };
  bool is_first_section = true;
  auto const start = [&](doc_tags::section const& section) {
    bool const follows_prose = std::exchange(is_first_section, false) && tags.parts_prose_from_tags;
    if (!text.empty() && (follows_prose || !section.heading.empty())) text += '\n';
    if (!section.heading.empty()) text.append(section.heading) += '\n';
  };
  if (!doc.prose.empty()) add(tags.prose, {}, doc.prose, {});
  if (!doc.parameters.empty()) start(tags.parameters);
  for (auto const& [parameter, about] : doc.parameters) {
    add(tags.parameters.pattern, ir.spelling(parameter), about, tags.indent);
  }
  for (auto const& [section, about] : {std::pair(&tags.result, &doc.result), std::pair(&tags.failure, &doc.failure)}) {
    if (about->empty()) continue;
    start(*section);
    add(section->pattern, thrown, *about, tags.indent);
  }
  if (!text.empty()) text.pop_back();
  return text;
}

inline void write_doc_comment(layout& out, store const& ir, doc_comment const& doc, comment_style style,
                              doc_tags const& tags, std::string_view thrown) {
  if (doc.prose.empty() && !doc.has_tags()) return;
  std::string const text = tagged_text(ir, doc, tags, std::exchange(style.hazards, {}), thrown);
  write_comment(out, text, style);
}

}  // namespace tempest
