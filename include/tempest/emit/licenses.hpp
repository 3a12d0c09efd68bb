// Reads a library's `license` as an SPDX expression. Build tools refuse anything else in that field.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tempest/emit/spdx_identifiers.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// What `dotnet pack` makes of an expression, from best to worst.
enum class nuget_verdict : std::uint8_t { accepts, warns, refuses };

struct license_expression {
  std::string text;  ///< With each name as SPDX spells it today.
  nuget_verdict on_nuget = nuget_verdict::accepts;
};

namespace detail {

/// expression = term {("AND" | "OR") term};  term = "(" expression ")" | licence ["+"] ["WITH" exception]
class license_reader {
 public:
  std::optional<license_expression> read(std::string_view written) {
    std::string spaced;
    for (char const letter : written) {
      bool const is_bracket = letter == '(' || letter == ')';
      spaced +=
          is_bracket ? std::string{' ', letter, ' '} : std::string(1, letter == '\n' || letter == '\t' ? ' ' : letter);
    }
    for_words(spaced, [&](std::string_view token) { wanted_ = take(token); });
    if (!is_after_term() || depth_ != 0) return std::nullopt;
    return read_;
  }

 private:
  enum class expecting : std::uint8_t { term, exception, operator_or_with, operator_only, nothing };

  /// The word of `listed` that is `wanted` in any case. Empty if there is none.
  static std::string find_in(std::string_view listed, std::string_view wanted) {
    auto const same_letter = [](char left, char right) { return ascii::to_lower(left) == ascii::to_lower(right); };
    std::string found;
    for_words(listed, [&](std::string_view word) {
      if (std::ranges::equal(word, wanted, same_letter)) found = word;
    });
    return found;
  }

  bool is_after_term() const { return wanted_ == expecting::operator_or_with || wanted_ == expecting::operator_only; }

  /// Adds a token to the text, and gives `next`. An empty token is one that was not found.
  expecting accept(std::string const& token, expecting next, nuget_verdict verdict = nuget_verdict::accepts) {
    if (!read_.text.empty() && read_.text.back() != '(' && token != ")") read_.text += ' ';
    read_.text += token;
    read_.on_nuget = std::max(read_.on_nuget, verdict);
    return token.empty() ? expecting::nothing : next;
  }

  expecting take(std::string_view token) {
    if (wanted_ == expecting::term && token == "(") {
      ++depth_;
      return accept("(", expecting::term);
    }
    if (wanted_ == expecting::term) return take_license(token);
    if (wanted_ == expecting::exception) return take_exception(token);
    if (!is_after_term()) return expecting::nothing;
    if (token == ")" && depth_ > 0) {
      --depth_;
      return accept(")", expecting::operator_only);
    }
    if (wanted_ == expecting::operator_or_with && !find_in("WITH", token).empty()) {
      return accept("WITH", expecting::exception);
    }
    return accept(find_in("AND OR", token), expecting::term);
  }

  expecting take_license(std::string_view token) {
    constexpr expecting next = expecting::operator_or_with;
    constexpr std::string_view own_prefix = "LicenseRef-";
    auto const is_plain = [](char letter) { return ascii::is_alphanumeric(letter) || letter == '-' || letter == '.'; };
    if (token.size() > own_prefix.size() && token.starts_with(own_prefix) && std::ranges::all_of(token, is_plain)) {
      return accept(std::string(token), next, nuget_verdict::refuses);
    }
    std::string const plus = token.ends_with('+') ? "+" : "";
    token.remove_suffix(plus.size());
    if (std::string const id = find_in(spdx::licenses, token); !id.empty()) return accept(id + plus, next);
    if (std::string const id = find_in(spdx::gnu_licenses, token); !id.empty()) {
      return accept(id + (plus.empty() ? "-only" : "-or-later"), next);
    }
    if (std::string const id = find_in(spdx::newer_licenses, token); !id.empty()) {
      return accept(id + plus, next, nuget_verdict::warns);
    }
    std::string const id = find_in(spdx::deprecated_licenses, token);
    return id.empty() ? expecting::nothing : accept(id + plus, next, nuget_verdict::refuses);
  }

  expecting take_exception(std::string_view token) {
    if (std::string const id = find_in(spdx::exceptions, token); !id.empty()) {
      return accept(id, expecting::operator_only);
    }
    return accept(find_in(spdx::other_exceptions, token), expecting::operator_only, nuget_verdict::refuses);
  }

  license_expression read_;
  expecting wanted_ = expecting::term;
  std::size_t depth_ = 0;
};

}  // namespace detail

/// Nothing if the text is not an SPDX expression, and so must go into a package file as free text.
inline std::optional<license_expression> read_license(std::string_view written) {
  return detail::license_reader().read(written);
}

/// For a package file that takes any text, and whose registry wants SPDX's spelling.
inline std::string license_text(std::string_view written) {
  std::optional<license_expression> const expression = read_license(written);
  return expression ? expression->text : std::string(written);
}

}  // namespace tempest
