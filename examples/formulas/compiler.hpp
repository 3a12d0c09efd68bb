// A compiler for formulas in postfix notation. `NAME PARAMETER... = WORD...` defines one, and `= WORD...` prints a
// value. A line that starts with `#` documents the next formula.
#pragma once

#include <algorithm>
#include <charconv>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/pipeline/finish.hpp>

namespace formulas {

using namespace tempest;

class compiler {
 public:
  compiler(std::string_view library, std::string_view path, std::string_view text)
      : make_(library), text_(text), start_(make_.source(path, std::string(text))) {}

  program<> compile() {
    declare_hypot();
    std::string_view doc;
    for (std::string_view const line : split(text_, "\r\n")) {
      if (line.starts_with('#')) {
        doc = line.substr(std::min(line.find_first_not_of("# "), line.size()));
      } else if (words const all = split(line, " \t"); !all.empty()) {
        compile_line(all, std::exchange(doc, {}));
      }
    }
    return finish(make_);
  }

 private:
  using words = std::vector<std::string_view>;
  using scope = std::map<std::string_view, symbol>;

  static words split(std::string_view text, std::string_view separators) {
    words found;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
      end = std::min(text.find_first_of(separators, at), text.size());
      if (end > at) found.push_back(text.substr(at, end - at));
    }
    return found;
  }

  void declare_hypot() {
    symbol const x = make_.parameter("x", type::float64), y = make_.parameter("y", type::float64);
    symbol const hypot = make_.host_function("hypot", {x, y}, type::float64,
                                             {{"cpp", "std::hypot($0, $1)", "#include <cmath>"},
                                              {"java", "Math.hypot($0, $1)"},
                                              {"js", "Math.hypot($0, $1)"},
                                              {"py", "math.hypot($0, $1)", "import math"},
                                              {"rust", "$0.hypot($1)"}});
    auto const square = [&](symbol side) { return make_.apply(op::float64_mul, {side, side}); };
    term const sum = make_.apply(op::float64_add, {square(x), square(y)});
    make_.define(hypot, {make_.return_(make_.apply(op::float64_sqrt, {sum}))});
    functions_["hypot"] = hypot;
  }

  void compile_line(words const& line, std::string_view doc) {
    auto const equals = std::find(line.begin(), line.end(), "=");
    if (equals == line.end()) return fail(line.back(), "this line has no `=`");
    words const body(equals + 1, line.end());
    move_to(line.front());
    if (equals == line.begin()) return make_.run({make_.log(evaluate(*equals, body, {}))});

    scope visible;
    std::vector<symbol> parameters;
    for (std::string_view const each : words(line.begin() + 1, equals)) {
      parameters.push_back(visible[each] = make_.parameter(each, type::float64));
    }
    symbol const formula =
        make_.function(line.front(), parameters, type::float64, {.flags = flags::exported, .doc = std::string(doc)});
    make_.define(formula, {make_.return_(evaluate(*equals, body, visible))});
    functions_[line.front()] = formula;
  }

  term evaluate(std::string_view equals, words const& body, scope const& visible) {
    std::vector<term> stack;
    for (std::string_view const token : body) {
      move_to(token);
      double number = 0;
      if (std::from_chars(token.data(), token.data() + token.size(), number).ptr == token.data() + token.size()) {
        stack.emplace_back(number);
      } else if (visible.contains(token)) {
        stack.emplace_back(visible.at(token));
      } else if (operators_.contains(token)) {
        stack.push_back(make_.apply(operators_.at(token), pop(stack, 2)));
      } else if (functions_.contains(token)) {
        symbol const callee = functions_.at(token);
        store const& ir = make_.ir();
        stack.push_back(make_.call(callee, pop(stack, ir[ir.definition_of(callee).parameters].size())));
      } else {
        fail(token, "`" + std::string(token) + "` is not defined");
        stack.emplace_back(0.0);
      }
    }
    if (stack.size() != 1) fail(equals, "a formula must leave one value");
    return stack.empty() ? term(0.0) : stack.back();
  }

  /// Gives fewer if the stack has fewer, which `finish` reports.
  static std::vector<term> pop(std::vector<term>& stack, std::size_t count) {
    auto const first = stack.end() - static_cast<std::ptrdiff_t>(std::min(count, stack.size()));
    std::vector<term> taken(first, stack.end());
    stack.erase(first, stack.end());
    return taken;
  }

  position place_of(std::string_view token) const {
    return position{index_of(start_) + static_cast<word>(token.data() - text_.data())};
  }

  void move_to(std::string_view token) { make_.at(place_of(token)); }

  void fail(std::string_view token, std::string message) {
    make_.problems().error("BadFormula", {place_of(token), count_of(token)}, std::move(message));
  }

  builder make_;
  std::string_view text_;
  position start_;
  scope functions_;
  std::map<std::string_view, op> operators_{{"+", op::float64_add}, {"-", op::float64_sub}, {"*", op::float64_mul}};
};

}  // namespace formulas
