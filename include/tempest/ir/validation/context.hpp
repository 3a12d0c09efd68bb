// What the validator's rules share: where it is, what it knows of each symbol and type, and how it reports.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/messages.hpp>
#include <tempest/ir/node_types.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/ir/type_measures.hpp>

namespace tempest {

/// Whether passes have had a program. Only they may leave claims in it, such as traits. They may also replace a jump by
/// a flag, after which it no longer shows which assignments lead to a read.
enum class program_stage : std::uint8_t { source, lowered };

}  // namespace tempest

namespace tempest::detail::validation {

struct symbol_state {
  word rank = 0;                   ///< Of its module in load order, from 1; 0 unless a library holds it.
  symbol importer = symbol::none;  ///< Of a module: the last one checked that imports it.
  symbol holder = symbol::none;    ///< Of a value record: the last one checked that holds it.
  word frame = 0;                  ///< Of a label: how many lambdas are round it.
  word unset_in = 0;               ///< Of a local: the straight run of code in which it has no value yet.
  bool is_declared = false;
  bool is_visible = false;  ///< Of a local, label or type parameter: in scope. Of a module variable: initialised.
  bool is_broken = false;   ///< Its type was reported, so its uses are not checked.
  bool is_loop = false, is_landing = false;
};

struct type_state {
  word sound_in = 0;  ///< The last scope in which it passed.
  bool is_broken = false;
};

class context {
 public:
  context(store& nodes, kind_mask const& kinds, program_stage reached)
      : ir(nodes), allowed(kinds), stage(reached), natural(nodes), cases(nodes), symbols_(nodes.symbol_count()) {}

  store& ir;
  kind_mask const& allowed;
  program_stage stage;
  node_types natural;
  sum_cases cases;
  interface_chains chains{ir};
  enum_cases enums{ir};
  tempest::plain_values plain_values{ir};
  symbol module = symbol::none, owner = symbol::none;
  position at = position::none;  ///< Of what is being checked, or of the nearest thing round it that has one.
  word scope = 1;                ///< Changes whenever a type that was in reach may no longer be.
  std::size_t faults = 0;

  symbol_state& operator[](symbol id) { return symbols_[index_of(id)]; }

  type_state& operator[](type id) {
    if (index_of(id) >= types_.size()) types_.resize(ir.types.size());
    return types_[index_of(id)];
  }

  type_measures::measure measure(type of) { return measures_(ir, of); }

  void move_to(position place) {
    if (present(place)) at = place;
  }

  void enter(symbol declared) {
    owner = declared;
    at = ir[declared].at;
  }

  /// Gives false, the verdict.
  bool report(std::string_view code, std::string_view pattern, mentions parts = {}, std::string_view help = {}) {
    if (++faults > max_reported_errors) return false;
    std::string message = message_text(ir, pattern, parts);
    if (!present(at) && present(owner)) message += message_text(ir, " (in the {} `{}`)", {ir[owner].role, owner});
    ir.problems.error(code, {at}, std::move(message), std::string(help));
    return false;
  }

  void check_text(name text) {
    if (utf8::find_invalid(ir[text]) != std::string_view::npos) report("InvalidText", "`{}` is not UTF-8", {ir[text]});
  }

  /// Whether nothing can be said against a value of this type.
  bool is_excused(type of) { return of == type::never || !is_usable(of) || measure(of).has_invalid; }

  /// Whether the functions of `typing.hpp` may be given this type.
  bool is_usable(type of) { return present(of) && !(*this)[of].is_broken && measure(of).is_within_limits(); }

  bool fits(type actual, type wanted) {
    return actual == wanted || is_excused(actual) || (wanted != type::never && is_excused(wanted));
  }

  bool is_below(type below, type above) {
    if (below == above || is_excused(below) || is_excused(above)) return true;
    auto const [entry, is_new] = subtypes_.try_emplace(std::uint64_t{index_of(below)} << 32U | index_of(above));
    if (is_new) entry->second = is_subtype(ir, below, above);
    return entry->second;
  }

 private:
  std::vector<symbol_state> symbols_;
  std::vector<type_state> types_;
  type_measures measures_;
  std::unordered_map<std::uint64_t, bool> subtypes_;
};

}  // namespace tempest::detail::validation
