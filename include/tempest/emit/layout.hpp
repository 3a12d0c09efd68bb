// A linear-time printer. Text goes straight to the output; only overlong lines are revisited.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/support/sources.hpp>

namespace tempest {

/// Where a line may break. A group that fits stays flat; one that does not breaks at all of its own marks.
enum class mark : std::uint8_t {
  open,          ///< Starts a group.
  open_chain,    ///< Starts a group of operators, which `layout_style::brackets_chains` may put in parentheses.
  close,         ///< Ends a group.
  gap,           ///< A space, or a new line.
  fill,          ///< A space, or a new line if the group is broken and the next piece would not fit.
  inward,        ///< Nothing, or a new line: after an opening bracket.
  outward,       ///< Nothing, or a new line at the group's own indent: before a closing bracket.
  outward_list,  ///< The same, with a comma first if the style has trailing commas.
  outward_gap,   ///< A space, or a new line at the group's own indent: before ` }`.
  origin,        ///< Notes a source position. Use `layout::origin`.
};

struct layout_style {
  word width = 100;
  word indent = 4;
  bool trailing_commas = false;
  bool closes_on_own_line = true;  ///< Whether `outward` breaks.
  bool brackets_chains = false;    ///< Whether a line may break only within brackets.
  char indent_letter = ' ';        ///< What `indent` counts.
};

/// Where in the output the code for a source position starts.
struct origin_mapping {
  word offset;
  position from;
};

class layout {
 public:
  explicit layout(layout_style style = {}) : style_(style) {}

  bool is_unbreakable = false;  ///< While set, as within an interpolated string, no mark can break the line.

  /// The text has no line break.
  void write(std::string_view text) {
    if (!text.empty()) std::memcpy(extend(text.size()), text.data(), text.size());
  }
  void write(char letter) { *extend(1) = letter; }

  void write(mark kind) {
    if (!is_unbreakable) marks_.push_back({kind, column(), 0});
    if (kind == mark::gap || kind == mark::fill || kind == mark::outward_gap) write(' ');
  }

  /// Writes lines as they are, each after the current indent.
  void write_lines(std::string_view text) {
    while (!text.empty()) {
      std::size_t const end = std::min(text.find('\n'), text.size());
      write(text.substr(0, end > 0 && text[end - 1] == '\r' ? end - 1 : end));
      end_line();
      text.remove_prefix(std::min(end + 1, text.size()));
    }
  }

  void origin(position from) {
    if (!present(from)) return;
    marks_.push_back({mark::origin, column(), index_of(from)});
    notes_origins_ = true;
  }

  /// A group may stay open, as round a lambda's body; its later marks are then flat.
  void end_line() {
    if (at_line_start()) size_ = line_start_;
    carried_ = 0;
    if (!marks_.empty()) settle_marks();
    start_line(indent_);
  }

  /// Ends the line, and indents those that follow.
  void open_block() {
    end_line();
    outer_indents_.push_back({indent_, indent_ + carried_});
    set_indent(indent_ + carried_ + style_.indent);
    block_start_ = line_start_;
  }

  /// At the start of a line: goes back to the indent of the line that opened the block, dropping a blank line.
  void close_block() {
    if (follows_blank_line()) --line_start_;
    auto const [statement, opener] = outer_indents_.back();
    outer_indents_.pop_back();
    set_indent(opener);
    indent_ = statement;
  }

  /// At the start of a line: makes sure of this many blank lines before it, unless it starts a file or a block.
  void blank_lines(word count = 1) {
    if (line_start_ == block_start_) return;
    word found = 0;
    while (found + 2 <= line_start_ && text_[line_start_ - found - 2] == '\n') ++found;
    for (; found < count; ++found) end_line();
  }

  bool at_line_start() const { return size_ == content_start_; }
  /// Whether nothing has been written since the last `open_block`, or at all.
  bool is_block_empty() const { return line_start_ == block_start_ && at_line_start(); }

  /// The text so far, ended by one line break. The layout starts afresh, and keeps its buffer.
  std::string take(std::string_view heading = {}) {
    if (!at_line_start()) end_line();
    while (follows_blank_line()) --line_start_;
    std::string all;
    all.reserve(heading.size() + line_start_);
    all.append(heading).append(text_.data(), line_start_);
    for (origin_mapping& mapping : origins_) mapping.offset += count_of(heading);
    taken_origins_ = std::move(origins_);
    origins_.clear();
    size_ = line_start_ = content_start_ = block_start_ = 0;
    return all;
  }

  /// Of the text that `take` last gave.
  std::vector<origin_mapping> const& origins() const { return taken_origins_; }

 private:
  // These keep the output linear in the depth of nesting.
  static constexpr word max_continuations = 8, max_indent = 800;

  struct placed_mark {
    mark kind;
    word at;
    word extent;  ///< How far a group or a filled piece reaches, or an origin's position.
  };

  struct outer_indent {
    word statement, opener;
  };

  word column() const { return static_cast<word>(size_ - line_start_); }
  bool follows_blank_line() const { return line_start_ >= 2 && text_[line_start_ - 2] == '\n'; }

  char* extend(std::size_t bytes) {
    if (bytes > text_.size() - size_) [[unlikely]]
      grow(bytes);
    size_ += bytes;
    return text_.data() + size_ - bytes;
  }

  void grow(std::size_t bytes) { text_.resize(text_.size() * 2 + bytes + 4096); }

  void pad(word columns) {
    columns = std::min(columns, max_indent);
    std::memset(extend(columns), style_.indent_letter, columns);
    content_start_ = size_;
  }

  void start_line(word columns) {
    write('\n');
    line_start_ = size_;
    pad(columns);
  }

  void set_indent(word columns) {
    size_ = line_start_;
    pad(indent_ = columns);
  }

  void settle_marks() {
    if (column() > style_.width) {
      reflow();
    } else if (notes_origins_) {
      for (placed_mark const& placed : marks_) {
        if (placed.kind == mark::origin) note_origin(line_start_ + placed.at, placed);
      }
    }
    marks_.clear();
  }

  void note_origin(std::size_t offset, placed_mark const& placed) {
    origins_.push_back({static_cast<word>(offset), position{placed.extent}});
  }

  /// A group extends to the first possible break after it, so that trailing punctuation counts.
  void measure(word line_end) {
    word next_break = line_end, next_fill = line_end;
    group_ends_.clear();
    for (auto placed = marks_.rbegin(); placed != marks_.rend(); ++placed) {
      if (placed->kind == mark::close) {
        group_ends_.push_back(next_break);
      } else if (placed->kind <= mark::open_chain) {
        placed->extent = (group_ends_.empty() ? line_end : group_ends_.back()) - placed->at;
        if (!group_ends_.empty()) group_ends_.pop_back();
      } else if (placed->kind != mark::origin) {
        next_break = placed->at;
        if (placed->kind == mark::fill) placed->extent = next_fill - placed->at;
        if (placed->kind == mark::fill || placed->kind >= mark::outward_list) next_fill = placed->at;
      }
    }
  }

  void reflow() {
    line_.assign(text_.data() + line_start_, column());
    auto const base = static_cast<word>(content_start_ - line_start_);
    size_ = line_start_;
    measure(count_of(line_));
    word copied = 0, flat = 0;  // Everything inside a flat group is flat.
    broken_.clear();
    auto const break_at = [&](word levels) {
      start_line(base + std::min(levels, max_continuations) * style_.indent);
      carried_ = column() > indent_ ? column() - indent_ : 0;
    };
    auto const levels = [&] { return broken_.empty() ? 0 : broken_.back().levels; };
    for (placed_mark const& placed : marks_) {
      write(std::string_view(line_).substr(copied, placed.at - copied));
      copied = placed.at;
      bool const fits = column() + placed.extent <= style_.width;
      if (placed.kind == mark::origin) {
        note_origin(size_, placed);
      } else if (placed.kind <= mark::open_chain) {
        if (flat != 0 || fits) {
          ++flat;
          continue;
        }
        bool const is_chain = placed.kind == mark::open_chain;
        bool const follows_bracket = placed.at != 0 && line_[placed.at - 1] == '(';
        bool const bracketed = is_chain && style_.brackets_chains && broken_.empty() && !follows_bracket;
        bool const hangs = is_chain && style_.brackets_chains && !bracketed && at_line_start();
        broken_.push_back({levels() + (hangs ? 0 : 1), bracketed});
        if (bracketed) {
          write('(');
          break_at(levels());
        }
      } else if (flat != 0) {
        flat -= placed.kind == mark::close ? 1 : 0;
      } else if (broken_.empty()) {
        continue;  // Its group began on an earlier line.
      } else if (placed.kind == mark::close) {
        if (broken_.back().bracketed) {
          break_at(levels() - 1);
          write(')');
        }
        broken_.pop_back();
      } else if (placed.kind >= mark::outward) {
        if (!style_.closes_on_own_line) continue;
        if (placed.kind == mark::outward_list && style_.trailing_commas) write(',');
        break_at(levels() - 1);
        copied += placed.kind == mark::outward_gap ? 1 : 0;
      } else if (placed.kind != mark::fill || !fits) {
        break_at(levels());
        copied += placed.kind == mark::inward ? 0 : 1;
      }
    }
    write(std::string_view(line_).substr(copied));
    if (broken_.empty()) carried_ = 0;
  }

  struct broken_group {
    word levels;
    bool bracketed;
  };

  layout_style style_;
  std::string text_;  ///< In use up to `size_`.
  std::size_t size_ = 0, line_start_ = 0, content_start_ = 0, block_start_ = 0;
  word indent_ = 0, carried_ = 0;  ///< `carried_` is how much further the last line was indented by a group still open.
  std::vector<outer_indent> outer_indents_;
  std::vector<placed_mark> marks_;
  std::vector<origin_mapping> origins_, taken_origins_;
  bool notes_origins_ = false;

  // Scratch space of `reflow`.
  std::string line_;
  std::vector<word> group_ends_;
  std::vector<broken_group> broken_;
};

}  // namespace tempest
