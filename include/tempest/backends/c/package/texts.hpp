// Names the static objects of a file's string literals after their texts: `TEXT_no_such_key`, `TEXT2_no_such_key`.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include <tempest/support/spelling.hpp>
#include <tempest/support/word.hpp>

namespace tempest::c {

class text_namer {
 public:
  /// Each call gives a new name. No local or declaration starts with a capital, so these clash with nothing else.
  std::string name_text(std::string_view text) {
    std::string const words = first_words_of(text);
    word const number = ++counts_[words];
    return "TEXT" + (number == 1 ? std::string() : std::to_string(number)) + words;
  }

 private:
  /// Each after an underscore.
  static std::string first_words_of(std::string_view text) {
    constexpr std::size_t room_to_start_a_word = 24, room_to_finish_one = 52, searched = 112;
    std::string words;
    bool starts_word = true;
    for (char const letter : text.substr(0, searched)) {
      bool const is_kept = ascii::is_alphanumeric(letter);
      if (is_kept && words.size() >= (starts_word ? room_to_start_a_word : room_to_finish_one)) break;
      if (is_kept && starts_word) words += '_';
      if (is_kept) words += letter;
      starts_word = !is_kept;
    }
    return words;
  }

  std::unordered_map<std::string, word> counts_;  ///< How many texts start with each run of words.
};

}  // namespace tempest::c
