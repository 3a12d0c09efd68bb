// The guards with which a function in a scripting language starts. `passes/boundary/guards.hpp` decides them.
//
//     if type(count) is not int or not -0x3FFFFFFF <= count <= 0x3FFFFFFF:
//         count = _temper.admit(count, "count", "Int")
//     rows = _temper.own(rows, "rows", "List<List<String?>>")
//
// The runtime's function raises the host's usual error, or gives the value in the form that generated code expects.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/numbers.hpp>
#include <tempest/ir/typing.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/support/format.hpp>

namespace tempest::scripted {

/// What the runtime is told to expect, as in `Map<String, List<Int?>>`. The other words are the IR's for its numbers,
/// `Boolean`, `Bytes`, `Listed`, `Mapped`, `Function`, `Object` for all that is only not null, and `Any`.
inline std::string expectation(store const& ir, type of, bool with_items = true) {
  type const held = ir.types.non_null(of);
  type_kind const kind = ir[held].kind;
  if (held == type::any || held == type::invalid || kind == type_kind::parameter) return "Any";
  std::string text = "Object";
  if (held == type::int32) {
    text = "Int";
  } else if (held == type::boolean || held == type::string || held == type::bytes || is_number(held)) {
    text = type_text(ir, held);
  } else if (kind == type_kind::function) {
    text = "Function";
  } else if (is_read_only_collection(kind)) {
    text = kind == type_kind::list     ? "List"
           : kind == type_kind::listed ? "Listed"
           : kind == type_kind::map    ? "Map"
                                       : "Mapped";
    auto const of_part = [&](type part) { return with_items ? expectation(ir, part) : "Any"; };
    text += '<' + join_spelled(ir.types.arguments(held), ", ", of_part) + '>';
  }
  return held == of ? text : text + '?';
}

/// Each is a pattern for `fill`, in which `@` stands for the variable.
struct guard_syntax {
  using text = std::string_view;

  // Quick tests, each true of every value that is wrong or needs converting. Without one, the runtime is always asked.
  text boolean{}, int32{}, int64{}, float64{}, string{}, function{}, object{};
  text only_if_present{};  ///< Goes before a test for a nullable type.

  // The runtime's functions, which take the value, its name and its expectation. They check, and the second copies.
  text admit{}, own{};
  text trusting{};  ///< One more argument, by which they take a collection of the runtime's own as it is.
};

/// `Printer` is a `body_writer`.
template <class Printer>
class guard_writer {
 public:
  guard_writer(Printer& to, guard_syntax const& how) : to_(to), ir_(to.ir), how_(how) {}

  void write_parameters(symbol callable) {
    for (symbol const parameter : ir_[ir_.definition_of(callable).parameters]) {
      write(parameter, ir_.spelling(parameter), ir_[callable].is(trait::trusts_own));
    }
  }

  /// `guarded` is a parameter or a field, whose value is in `variable`.
  void write(symbol guarded, std::string_view variable, bool is_trusting = false) {
    if (!is_guarded(ir_, guarded)) return;
    type const declared = ir_[guarded].type, held = ir_.types.non_null(declared);
    std::string test(quick_test(held));
    if (!test.empty() && held != declared) {
      bool const has_alternatives = test.find(to_.lang.or_token) != std::string::npos;
      test = std::string(how_.only_if_present) + (has_alternatives ? '(' + test + ')' : test);
    }
    if (!test.empty()) {
      to_.fill(replace_all(to_.lang.if_open, "$0", replace_all(test, "@", replace_all(variable, "$", "$$"))));
      to_.out.open_block();
    }
    bool const is_copied = ir_[guarded].is(trait::copied),
               is_walked = is_copied || ir_[guarded].is(trait::items_checked);
    to_.put(variable, " = ");
    write_call(
        is_copied ? how_.own : how_.admit, [&] { to_.put(variable); }, ir_.spelling(guarded),
        expectation(ir_, declared, is_walked), is_trusting && is_walked);
    to_.line(to_.lang.statement_end);
    if (test.empty()) return;
    to_.out.close_block();
    if (!to_.lang.block_close.empty()) to_.line(to_.lang.block_close);
  }

  void write(checked_item node, ref at) {
    write_call(
        how_.admit, [&] { to_.put(node.value); }, "an item of " + std::string(ir_[node.parameter]),
        expectation(ir_, ir_.type_of(at)), false);
  }

 private:
  std::string_view quick_test(type held) const {
    switch (ir_[held].kind) {
      case type_kind::boolean: return how_.boolean;
      case type_kind::int32: return how_.int32;
      case type_kind::int64: return how_.int64;
      case type_kind::float64: return how_.float64;
      case type_kind::string: return how_.string;
      case type_kind::function: return how_.function;
      default:
        return is_number(held) || held == type::bytes || is_read_only_collection(ir_[held].kind) ? "" : how_.object;
    }
  }

  template <class WriteValue>
  void write_call(std::string_view function, WriteValue const& write_value, std::string_view called,
                  std::string const& expected, bool is_trusting) {
    to_.fill(function);
    to_.separated("(", is_trusting ? 4 : 3, ")", [&](std::size_t index) {
      if (index == 0) return write_value();
      if (index == 3) return to_.put(how_.trusting);
      to_.string(index == 1 ? called : expected);
    });
  }

  Printer& to_;
  store const& ir_;
  guard_syntax const& how_;
};

}  // namespace tempest::scripted
