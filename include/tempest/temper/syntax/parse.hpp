// From a source file to its statements.
#pragma once

#include <string>

#include <tempest/temper/syntax/habits.hpp>
#include <tempest/temper/syntax/parse_declarations.hpp>
#include <tempest/temper/syntax/parse_errors.hpp>
#include <tempest/temper/syntax/parse_statements.hpp>

namespace tempest::temper::detail {

/// A file that has been given its positions.
struct added_source {
  source_set::added_file added;
  bool literate = false;
  std::vector<byte_range> code;
};

class file_reader {
 public:
  file_reader(name_table& names, diagnostics& problems) : names_(names), problems_(problems), keywords_(names) {}

  /// Gives the statements of a file, or none for one that is not UTF-8 or nests too deeply.
  list_id parse(added_source const& source, syntax_tree& tree) {
    file_text file{source.added.start, source.added.text, source.added.text, {}};
    if (has_wide_units(file.whole)) {
      problems_.error("InvalidUtf8", {file.start}, "this file seems to be in UTF-16 or UTF-32", "save it as UTF-8");
      return list_id::none;
    }
    if (std::size_t const bad = utf8::find_invalid(file.whole); bad != std::string_view::npos) {
      problems_.error("InvalidUtf8", {file.start + bad}, "this file is not valid UTF-8");
      return list_id::none;
    }
    std::string blanked;
    if (source.literate) blank_prose(file, source.code, blanked);
    token_list tokens;
    tokens.tokens.reserve(file.code.size() / 3 + 1);
    if (!lexer(file.code, file.start, names_, keywords_, problems_).run(tokens)) return list_id::none;
    return parser(file, tokens, tree, names_, problems_).parse_file();
  }

 private:
  /// Whether four NULs stand two bytes apart, as in any run of ASCII in UTF-16 or UTF-32. Such a file may well be valid
  /// UTF-8, and would be read as prose from end to end.
  static bool has_wide_units(std::string_view text) {
    for (std::size_t at = text.find('\0'); at != std::string_view::npos; at = text.find('\0', at + 1)) {
      if (at + 6 < text.size() && text[at + 2] == '\0' && text[at + 4] == '\0' && text[at + 6] == '\0') return true;
    }
    return false;
  }

  /// Turns what lies between the code into white space, so that offsets stay as they are.
  static void blank_prose(file_text& file, std::vector<byte_range> const& code, std::string& blanked) {
    blanked = file.whole;
    word const size = count_of(blanked);
    word done = 0;
    auto const blank_up_to = [&](word end) {
      if (end <= done) return;
      std::string_view const gap = file.whole.substr(done, end - done);
      if (!trim_start(gap).empty()) file.prose.push_back({done, end});
      for (word at = done; at < end; ++at) blanked[at] = blanked[at] == '\n' || blanked[at] == '\r' ? blanked[at] : ' ';
    };
    for (byte_range const range : code) {
      blank_up_to(std::min(range.begin, size));
      done = std::max(done, std::min(range.end, size));
    }
    blank_up_to(size);
    file.code = blanked;
  }

  name_table& names_;
  diagnostics& problems_;
  keyword_table keywords_;
};

}  // namespace tempest::temper::detail
