// Decides what the hash and the debug form of each class are made of. `class_plan` lists them for a printer.
//
//     export class Tag(public id: Int, public note: String, private uses: Int) { eq(other) { id == other.id } }
//  => `id` is hashed; `Tag`, `id` and `note` are shown
//
// A debug form lists the public fields, and the getters that only read. Run it straight after `prune`, while `==` is
// still as it was written.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/analysis/equal_fields.hpp>
#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class protocol_marker {
 public:
  explicit protocol_marker(store& ir) : ir_(ir), exposed_(ir), reached_(ir, exposed_) {}

  void mark_class(symbol id) {
    if (ir_[id].is(flags::connected | flags::enum_ | flags::record)) return;
    if (symbol const equality = own_equality(id); present(equality)) {
      for (symbol const field : equal_fields(ir_, equality)) {
        if (has_hash(ir_.types.non_null(ir_[field].type))) ir_[field].traits.insert(trait::hashed);
      }
    }
    if (!reached_.has(id)) return;
    ir_[id].traits.insert(trait::shown);
    for (symbol const member : ir_.definition_of(id).members) {
      if (is_worth_showing(member)) ir_[member].traits.insert(trait::shown);
    }
  }

 private:
  symbol own_equality(symbol nominal) const {
    auto const& members = ir_.definition_of(nominal).members;
    auto const found = std::ranges::find_if(members, [&](symbol member) {
      return ir_[member].is(flags::equality) && !ir_[member].is(flags::private_) &&
             ir_[ir_.definition_of(member).parameters].size() == 1;
    });
    return found == members.end() ? symbol::none : *found;
  }

  /// Whether the target's own hash of such values agrees with their `==`, once a float's goes by its bits.
  bool has_hash(type of) {
    if (of == type::boolean || of == type::string || is_number(of) || is_enum(ir_, of)) return true;
    symbol const declared = ir_[of].declared;
    return ir_[of].kind == type_kind::nominal && present(own_equality(declared)) && has_only_own_classes(declared);
  }

  /// Whether each object of this type is of a class that gets its hash from this pass.
  bool has_only_own_classes(symbol nominal) {
    if (settled_.insert(nominal)) {
      auto const is_own = [&](symbol below) { return has_only_own_classes(below); };
      bool const is_closed = ir_[nominal].role == role::class_ || ir_[nominal].is(flags::sealed);
      bool const is_plain = !ir_[nominal].is(flags::connected) && !present(ir_.definition_of(nominal).type_parameters);
      if (is_closed && is_plain && std::ranges::all_of(exposed_.cases_of(nominal), is_own)) own_.insert(nominal);
    }
    return own_.contains(nominal);
  }

  bool is_worth_showing(symbol member) const {
    if (ir_[member].is(flags::private_ | flags::protected_ | flags::synthetic)) return false;
    if (ir_[member].role != role::getter) return ir_[member].role == role::field;
    ref const body = ir_.definition_of(member).body;
    return ir_.is<block>(body) && ir_[ir_[member].type].bubbles == 0 &&
           is_harmless(ir_.effects_of(body) - effects::returns);
  }

  store& ir_;
  exposure exposed_;
  reached_types reached_;
  id_marks<symbol> settled_, own_;
};

}  // namespace detail

struct host_protocols : pass {
  static constexpr std::string_view tag = "host_protocols";
  using keeps = set<form>;

  static void run(lowering<host_protocols>& make) {
    store& ir = make.ir;
    detail::protocol_marker marker(ir);
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::class_) marker.mark_class(id);
    });
  }
};

}  // namespace tempest
