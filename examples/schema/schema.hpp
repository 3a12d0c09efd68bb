// Reads the description of a binary format. README.md has the language.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <deque>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/builder.hpp>

namespace schema {

enum class shape : std::uint8_t { number, string, bytes, enumeration, record };

struct format;

struct field {
  std::string name;
  format const* item;
  bool is_repeated;
};

/// How one type is stored.
struct format {
  std::string name;
  schema::shape shape;
  tempest::type type = tempest::type::none;  ///< The compiler fills this in for an enum or a record.
  std::int32_t size = 0;                     ///< The bytes that each value takes, or 0 if that varies.
  std::vector<tempest::enum_case> cases{};
  std::vector<field> fields{};
  tempest::position at = tempest::position::none;
};

/// The bytes that the field takes, or 0 if that varies.
inline std::int32_t size_of(field const& part) { return part.is_repeated ? 0 : part.item->size; }

class reader {
 public:
  /// `start` is the position of the text's first byte.
  reader(tempest::diagnostics& problems, tempest::position start) : problems_(problems), start_(start) {}

  /// The built-in formats, and then the text's own, each after those that it uses.
  std::deque<format> read(std::string_view text) {
    std::size_t offset = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    while (offset < text.size()) {
      std::string_view const line = text.substr(offset, text.find('\n', offset) - offset);
      at_ = tempest::position{tempest::index_of(start_) + static_cast<tempest::word>(offset)};
      read_line(line.substr(0, line.find('#')));
      offset += line.size() + 1;
    }
    finish_declaration();
    return std::move(formats_);
  }

 private:
  static constexpr std::int32_t largest_record = 1 << 20;

  void fail(std::string message) { problems_.error("Schema", {at_}, std::move(message)); }

  void read_line(std::string_view line) {
    std::istringstream words{std::string(line)};
    std::string first, second, extra;
    if (!(words >> first)) return;
    if (!(words >> second) || words >> extra) return fail("a line has two words");
    if (line.front() != ' ' && line.front() != '\t') return declare(first, second);
    if (current_ == nullptr) return fail("an indented line follows an `enum` or a `record`");
    if (!members_.insert(first).second) return fail('`' + first + "` is already declared");
    current_->shape == shape::record ? add_field(first, second) : add_case(first, second);
  }

  void declare(std::string const& keyword, std::string const& name) {
    finish_declaration();
    if (keyword != "enum" && keyword != "record") return fail("expected `enum` or `record`");
    if (find(name) != nullptr) return fail('`' + name + "` is already declared");
    current_ = &formats_.emplace_back(
        format{.name = name, .shape = keyword == "enum" ? shape::enumeration : shape::record, .at = at_});
  }

  void finish_declaration() {
    format* const done = std::exchange(current_, nullptr);
    members_.clear();
    if (done == nullptr) return;
    if (done->cases.empty() && done->fields.empty())
      problems_.error("Schema", {done->at}, '`' + done->name + "` is empty");
    std::int64_t size = done->shape == shape::enumeration ? 1 : 0;
    for (field const& part : done->fields) size += size_of(part);
    if (size > largest_record)
      return problems_.error("Schema", {done->at}, '`' + done->name + "` takes more than 1 MiB");
    bool const varies = std::ranges::any_of(done->fields, [](field const& part) { return size_of(part) == 0; });
    done->size = varies ? 0 : static_cast<std::int32_t>(size);
  }

  void add_case(std::string const& name, std::string const& digits) {
    std::uint8_t value = 0;
    auto const [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault != std::errc{} || end != digits.data() + digits.size()) return fail("a case's value is from 0 to 255");
    current_->cases.push_back({name, value});
  }

  void add_field(std::string const& name, std::string const& written) {
    bool const is_repeated = written.starts_with('[') && written.ends_with(']');
    std::string const item = is_repeated ? written.substr(1, written.size() - 2) : written;
    format const* const found = find(item);
    if (found == nullptr || found == current_) return fail('`' + item + "` is not declared above");
    current_->fields.push_back({name, found, is_repeated});
  }

  format const* find(std::string const& name) const {
    auto const found = std::ranges::find(formats_, name, &format::name);
    return found == formats_.end() ? nullptr : &*found;
  }

  using type = tempest::type;

  std::deque<format> formats_{{"i8", shape::number, type::int8, 1},     {"u8", shape::number, type::uint8, 1},
                              {"i16", shape::number, type::int16, 2},   {"u16", shape::number, type::uint16, 2},
                              {"i32", shape::number, type::int32, 4},   {"u32", shape::number, type::uint32, 4},
                              {"i64", shape::number, type::int64, 8},   {"u64", shape::number, type::uint64, 8},
                              {"f32", shape::number, type::float32, 4}, {"f64", shape::number, type::float64, 8},
                              {"string", shape::string, type::string},  {"bytes", shape::bytes, type::bytes}};
  format* current_ = nullptr;
  std::set<std::string> members_;  ///< The names of its cases or fields so far.
  tempest::diagnostics& problems_;
  tempest::position start_, at_ = tempest::position::none;
};

}  // namespace schema
