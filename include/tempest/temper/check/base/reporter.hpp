// Reports the checker's errors, each once, and makes the nodes that stand for faulty code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>

namespace tempest::temper::detail {

class reporter : checker_part {
 public:
  explicit reporter(program_tables& tables) : checker_part(tables) {}

  void report(std::string_view code, span where, std::string message, std::string help = {}) {
    last_message_ = named(message);
    // Annotations and derived code may be resolved more than once.
    if (!reported_.insert(key_of(where.begin, last_message_)).second) return;
    ir.problems.error(code, where, std::move(message), std::move(help));
  }

  /// Reports an error, and gives a node that fails with it when it runs.
  ref fail(std::string_view code, span where, std::string message, std::string help = {}) {
    report(code, where, std::move(message), std::move(help));
    return ir.add(error{last_message_}, type::never, where.begin);
  }

  /// Gives a node that stands for code whose error has been reported already.
  ref fail_quietly() { return make(error{named("this code has a compile error")}, type::never); }

  /// Warns of a form that Temper 0.6 allowed and that published libraries still use.
  void warn_of_old_form(span where, std::string message, std::string help) {
    if (!parsed().is_std) ir.problems.warn("OldForm", where, std::move(message), std::move(help));
  }

  /// The message of the latest error, or none.
  name last_message() const { return last_message_; }

 private:
  std::unordered_set<std::uint64_t> reported_;  ///< By position and message.
  name last_message_ = name::none;
};

}  // namespace tempest::temper::detail
