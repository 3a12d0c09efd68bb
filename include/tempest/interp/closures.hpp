// Gives each lambda its routine, and remembers which locals are captured until those routines are compiled.
#pragma once

#include <unordered_map>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/interp/image.hpp>

namespace tempest::interp::detail {

class closures {
 public:
  explicit closures(image& program) : image_(program), ir_(program.ir), captures_(ir_), in_cell_(ir_.symbol_count()) {}

  /// Covers a declaration's body and every lambda in it.
  void analyse(ref body) {
    constexpr search wanted = search::for_kinds<lambda>();
    if (!wanted.may_match(ir_, body)) return;
    captures_.analyse(body);
    for (symbol const local : captures_.all()) in_cell_[index_of(local)] = ir_[local].is(flags::mutable_);
    walk(ir_, body, wanted, [this](ref node) {
      if (ir_.is<lambda>(node)) add(node, symbol::none);
      if (ir_.is<local_function>(node)) add(ir_.as<local_function>(node).value, ir_.as<local_function>(node).function);
    });
  }

  word routine_index(ref function) const { return routines_.at(function); }

  /// Other locals are captured by value.
  bool needs_cell(symbol local) const { return in_cell_[index_of(local)]; }

 private:
  void add(ref node, symbol declared) {
    if (routines_.contains(node)) return;
    auto const taken = captures_.of(node);
    word const count = count_of(ir_[ir_.as<lambda>(node).parameters]);
    word const index = image_.add_routine(origin::lambda, declared, count, {taken.begin(), taken.end()});
    image_.routines[index]->node = node;
    routines_.emplace(node, index);
  }

  image& image_;
  store const& ir_;
  captures captures_;
  std::vector<bool> in_cell_;
  std::unordered_map<ref, word> routines_;
};

}  // namespace tempest::interp::detail
