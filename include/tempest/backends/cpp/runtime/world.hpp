// The command line, the console and the calendar.
#ifndef TEMPER_CORE_WORLD_HPP
#define TEMPER_CORE_WORLD_HPP

#include <cstdio>
#include <ctime>

#include "str.hpp"

namespace temper {
namespace core {
namespace detail {

struct CommandLine {
  int count;
  char const* const* words;
};

inline CommandLine& command_line() {
  static CommandLine only{0, nullptr};
  return only;
}

}  // namespace detail

/// Takes the parameters of `main`, for a library that reads its process's arguments.
inline void set_arguments(int count, char const* const* words) { detail::command_line() = {count, words}; }

/// Writes a line to standard output.
inline void log(Str const& line) {
  Str const whole = concat({line, "\n"});
  std::fwrite(whole.data(), 1, whole.size(), stdout);
}

struct Console final : AnyValueBase {
  void log(Str const& line) const { core::log(line); }
};

inline std::shared_ptr<Console> console(Str const& /*name*/) {
  static Console only;
  return std::shared_ptr<Console>(AnyValue(), &only);
}

/// A day in the proleptic Gregorian calendar.
struct Date final : AnyValueBase {
  Date(Fields /*unused*/, int32_t new_year, int32_t new_month, int32_t new_day)
      : year(new_year), month(new_month), day(new_day) {}

  /// Bubbles unless the day exists.
  static std::shared_ptr<Date> make(int32_t in_year, int32_t in_month, int32_t on_day) {
    if (in_month < 1 || in_month > 12 || on_day < 1 || on_day > days_in(in_year, in_month)) bubble();
    return std::make_shared<Date>(Fields(), in_year, in_month, on_day);
  }

  /// In UTC.
  static std::shared_ptr<Date> today() {
    int32_t days = static_cast<int32_t>(std::time(nullptr) / 86400), months = 1970 * 12;
    for (; days >= days_in(months / 12, months % 12 + 1); ++months) days -= days_in(months / 12, months % 12 + 1);
    return make(months / 12, months % 12 + 1, days + 1);
  }

  bool temper_equals(AnyValueBase const& other) const override {
    auto const* const date = dynamic_cast<Date const*>(&other);
    return date != nullptr && *date == *this;
  }
  uint32_t temper_hash() const override { return static_cast<uint32_t>(rank()); }
  void temper_show(Shown& out) const override {
    out.text += "Date(year: " + std::to_string(year) + ", month: " + std::to_string(month) +
                ", day: " + std::to_string(day) + ')';
  }
  void temper_print(Shown& out) const override {
    char text[40];
    std::snprintf(text, sizeof text, year < 0 ? "%05d-%02d-%02d" : "%04d-%02d-%02d", year, month, day);
    out.text += text;
  }

  friend bool operator==(Date const& left, Date const& right) { return left.rank() == right.rank(); }
  friend bool operator!=(Date const& left, Date const& right) { return left.rank() != right.rank(); }
  friend bool operator<(Date const& left, Date const& right) { return left.rank() < right.rank(); }
  friend bool operator<=(Date const& left, Date const& right) { return left.rank() <= right.rank(); }
  friend bool operator>(Date const& left, Date const& right) { return left.rank() > right.rank(); }
  friend bool operator>=(Date const& left, Date const& right) { return left.rank() >= right.rank(); }

  int32_t get_year() const { return year; }
  int32_t get_month() const { return month; }
  int32_t get_day() const { return day; }

  int32_t const year, month, day;

 private:
  /// A later day has a greater one.
  int64_t rank() const { return int64_t{year} * 512 + month * 32 + day; }

  static int32_t days_in(int32_t in_year, int32_t in_month) {
    if (in_month == 2) return in_year % 4 == 0 && (in_year % 100 != 0 || in_year % 400 == 0) ? 29 : 28;
    return in_month == 4 || in_month == 6 || in_month == 9 || in_month == 11 ? 30 : 31;
  }
};

}  // namespace core
}  // namespace temper

#endif
