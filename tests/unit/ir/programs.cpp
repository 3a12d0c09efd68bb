#include "programs.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include <doctest/doctest.h>

#include <tempest/ir/text_writer.hpp>
#include <tempest/pipeline/read_program.hpp>

namespace tempest::testing {
namespace {

struct everything : with<functional, try_, goto_, landing, repeat> {};

/// Compares two stores up to their ids, without the writer.
class comparison {
 public:
  comparison(store const& left, store const& right, bool positions) : a_(left), b_(right), positions_(positions) {}

  bool holds() {
    if (!all(a_.libraries, b_.libraries)) return false;
    while (!unchecked_.empty()) {
      symbol const next = unchecked_.back();
      unchecked_.pop_back();
      if (!same_declaration(next, forward_[next])) return false;
    }
    return true;
  }

 private:
  bool all(auto const& left, auto const& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [this](auto x, auto y) { return this->same(x, y); });
  }

  bool same(name x, name y) const { return a_[x] == b_[y]; }
  bool same(attribute x, attribute y) const { return same(x.key, y.key) && same(x.value, y.value); }

  bool same(position x, position y) const {
    place const left = a_.sources.locate(x), right = b_.sources.locate(y);
    return !positions_ || (left.path == right.path && left.line == right.line && left.column == right.column);
  }

  bool same(symbol x, symbol y) {
    if (!present(x) || !present(y)) return x == y;
    if (forward_.try_emplace(x, y).second) unchecked_.push_back(x);
    return forward_[x] == y && backward_.try_emplace(y, x).first->second == x;
  }

  bool same(type x, type y) {
    if (!present(x) || !present(y)) return x == y;
    return a_[x].kind == b_[y].kind && a_[x].bubbles == b_[y].bubbles && a_[x].length == b_[y].length &&
           same(a_[x].declared, b_[y].declared) && same(a_[x].result, b_[y].result) &&
           all(a_.types.arguments(x), b_.types.arguments(y));
  }

  bool same_field(field_sort sort, word const* x, word const* y) {
    switch (sort) {
      case field_sort::ref: return same(ref{*x}, ref{*y});
      case field_sort::list: return all(a_[list{*x}], b_[list{*y}]);
      case field_sort::symbol: return same(symbol{*x}, symbol{*y});
      case field_sort::symbols: return all(a_[symbols{*x}], b_[symbols{*y}]);
      case field_sort::name: return same(name{*x}, name{*y});
      case field_sort::type: return same(type{*x}, type{*y});
      case field_sort::types: return all(a_[types{*x}], b_[types{*y}]);
      default: return x[0] == y[0] && (sort < field_sort::int64 || x[1] == y[1]);
    }
  }

  bool same(ref x, ref y) {
    if (!present(x) || !present(y)) return x == y;
    if (a_.kind_id(x) != b_.kind_id(y) || !same(a_.type_of(x), b_.type_of(y))) return false;
    kind_info const& kind = a_.kind_of(x);
    node_words const left = a_.words_of(x), right = b_.words_of(y);
    for (word index = 0; index < kind.field_count; ++index) {
      if (!same_field(kind.fields[index], &left[kind.word_of(index)], &right[kind.word_of(index)])) return false;
    }
    return same(a_.position_of(x), b_.position_of(y));
  }

  bool same_declaration(symbol x, symbol y) {
    definition const &left = a_.definition_of(x), &right = b_.definition_of(y);
    return a_[x].role == b_[y].role && a_[x].flags == b_[y].flags && same(a_[x].name, b_[y].name) &&
           same(a_[x].type, b_[y].type) && same(a_[x].owner, b_[y].owner) && same(a_[x].at, b_[y].at) &&
           same(a_.spelled(x), b_.spelled(y)) && all(a_[left.type_parameters], b_[right.type_parameters]) &&
           all(a_[left.parameters], b_[right.parameters]) && same(left.receiver, right.receiver) &&
           all(a_[left.supertypes], b_[right.supertypes]) && same(left.body, right.body) && same(left.doc, right.doc) &&
           same(left.throws, right.throws) && all(left.members, right.members) && all(left.imports, right.imports) &&
           all(left.attributes, right.attributes);
  }

  store const &a_, &b_;
  bool positions_;
  std::map<symbol, symbol> forward_, backward_;
  std::vector<symbol> unchecked_;
};

}  // namespace

store read(std::string text) { return read_program<everything>("t.tmpl", std::move(text)).release(); }
bool is_valid(store& ir) { return validate(ir, kind_mask().set()); }
std::string write(store const& ir, bool positions) { return to_text(ir, {.positions = positions}); }

std::string tour() {
  std::stringstream text;
  text << std::ifstream("tests/unit/ir/tour.tmpl").rdbuf();
  return text.str();
}

std::string problems_of(store const& ir) {
  std::string all;
  for (diagnostic const& problem : ir.problems) {
    place const at = ir.sources.locate(problem.where.begin);
    all += std::to_string(at.line) + ':' + std::to_string(at.column) + ' ' + std::string(problem.code) + ": " +
           problem.message + '\n';
  }
  return all;
}

void check_faults(std::initializer_list<fault> faults, std::string const& declarations) {
  for (auto const& [content, message] : faults) {
    store const ir = read_module(declarations + content);
    INFO(std::string(content), "\n", problems_of(ir));
    CHECK(ir.problems.size() == 1);
    CHECK(problems_of(ir).find(message) != std::string::npos);
  }
}

void check_round_trip(store const& ir) {
  for (bool const positions : {false, true}) {
    std::string const text = write(ir, positions);
    INFO(text);
    store const again = read(text);
    REQUIRE(problems_of(again) == "");
    REQUIRE(comparison(ir, again, positions).holds());
    REQUIRE(write(again, positions) == text);
  }
}

}  // namespace tempest::testing
