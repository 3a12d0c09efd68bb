// Places in source files, each one word wide.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/support/interner.hpp>
#include <tempest/support/utf8.hpp>

namespace tempest {

/// A byte of a file in a `source_set`, or a line and column given without the file's text.
enum class position : word { none };

constexpr position operator+(position start, std::size_t bytes) {
  return position{index_of(start) + static_cast<word>(bytes)};
}

struct span {
  position begin = position::none;
  word length = 0;  ///< In bytes; 0 marks one character.
};

/// Lines and columns count from 1, columns in code points. Line 0 means that the place is unknown.
struct place {
  std::string_view path;
  word line = 0, column = 0;
  std::string_view text;       ///< The whole file, if it is known.
  word offset = 0;             ///< Within `text`.
  word utf16_column = column;  ///< The column in UTF-16 units, as source maps count.
};

class source_set {
 public:
  struct added_file {
    position start;
    std::string_view text;  ///< Lives as long as the set or any copy of it, and is followed by a NUL.
  };

  added_file add_file(std::string_view path, std::string text) {
    if (text.size() >= textless - next_) throw std::length_error("tempest: the sources are over 2 GiB");
    auto added = std::make_shared<file>();
    added->text = std::move(text);
    files_.push_back({next_, paths_.intern(path), added});
    next_ += count_of(added->text) + 1;
    return {position{files_.back().start}, added->text};
  }

  /// A position for a front end that keeps its own text.
  position add_place(std::string_view path, word line, word column) {
    places_.push_back({paths_.intern(path), line, column});
    return position{textless + count_of(places_) - 1};
  }

  /// Gives line 0 for a position that is not from this set.
  place locate(position at) const {
    word const value = index_of(at);
    if (value >= textless && value - textless < places_.size()) {
      auto const& given = places_[value - textless];
      return {paths_[given.path], given.line, given.column, {}, 0};
    }
    if (value == 0 || value >= next_) return {};
    file_entry const& entry = file_with(value);
    file& found = *entry.contents;
    std::call_once(found.indexed, [&found] { found.index(); });
    word const offset = value - entry.start;
    auto const next_line = std::upper_bound(found.lines.begin(), found.lines.end(), offset);
    word const column = found.characters_before(offset) - found.characters_before(next_line[-1]) + 1;
    return {paths_[entry.path],
            static_cast<word>(next_line - found.lines.begin()),
            column,
            found.text,
            offset,
            column + found.pairs_between(next_line[-1], offset)};
  }

  /// The rest of its file, if the set has that text.
  std::string_view text_from(position at) const {
    word const value = index_of(at);
    if (value == 0 || value >= next_) return {};
    file_entry const& entry = file_with(value);
    return std::string_view(entry.contents->text).substr(value - entry.start);
  }

 private:
  static constexpr word textless = word{1} << 31U;

  /// Indexed on first use, since most builds never ask for a line.
  struct file {
    std::string text;
    std::once_flag indexed;
    std::vector<word> lines;           ///< Where each line starts.
    std::vector<word> trailing_bytes;  ///< Where each byte is that starts no code point.
    std::vector<word> pairs;           ///< Where each code point starts that is two units in UTF-16.

    void index() {
      lines.push_back(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
      std::string_view const all = text;
      for (word at = 0; at < all.size(); ++at) {
        if (static_cast<signed char>(all[at]) > '\r') continue;
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) lines.push_back(at + 1);
        if (utf8::is_continuation(text[at])) trailing_bytes.push_back(at);
        if (static_cast<unsigned char>(text[at]) >= 0xF0) pairs.push_back(at);
      }
      if (lines.front() != 0) {
        lines.front() = 0;
        trailing_bytes.insert(trailing_bytes.begin(), 0);
      }
    }

    word pairs_between(word begin, word end) const {
      return static_cast<word>(std::ranges::lower_bound(pairs, end) - std::ranges::lower_bound(pairs, begin));
    }

    word characters_before(word offset) const {
      auto const after = std::lower_bound(trailing_bytes.begin(), trailing_bytes.end(), offset);
      return offset - static_cast<word>(after - trailing_bytes.begin());
    }
  };

  struct file_entry {
    word start;
    name path;
    std::shared_ptr<file> contents;
  };

  struct given_place {
    name path;
    word line, column;
  };

  file_entry const& file_with(word value) const {
    auto const starts_after = [](word wanted, file_entry const& entry) { return wanted < entry.start; };
    return std::upper_bound(files_.begin(), files_.end(), value, starts_after)[-1];
  }

  name_table paths_;
  std::vector<file_entry> files_;
  std::vector<given_place> places_;
  word next_ = 1;
};

}  // namespace tempest
