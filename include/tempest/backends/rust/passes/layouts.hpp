// Chooses how each class and interface is laid out, and says so with the traits in `kinds.hpp`.
//
//     class Point(x: Int, y: Int)   class Node(next: Node?)   class Tools { static f() {} }
//  => struct Point(Inline<PointInner>);   struct Node(Link<NodeInner>);   enum Tools {}
//
// A handle implements the trait of every interface above it, which is quadratic in a chain. Far down one, handles
// instead implement the runtime's `Forwards`, and each trait of the chain is implemented once for all of those.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <tempest/backends/rust/tables/names.hpp>
#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

class layout_chooser {
 public:
  explicit layout_chooser(store& ir) : ir_(ir), chains_(ir), cases_(ir) {}

  void mark_class(symbol nominal) {
    if (is_enum(ir_, nominal) || is_value_record(ir_, nominal)) return;
    if (is_unit_case(nominal) || is_namespace(nominal)) return ir_[nominal].traits.insert(without_struct);
    std::vector<symbol> const fields = fields_of(ir_, nominal);
    auto const links =
        std::ranges::count_if(fields, [&](symbol member) { return may_hold_objects(ir_, ir_[member].type); });
    // An error also holds its cause.
    bool const is_error = ir_[nominal].is(flags::error);
    if (links != 0 || is_error) ir_[nominal].traits.insert(linked);
    bool const is_inline =
        is_cheap_to_copy(nominal, fields, links) || (links == 0 && is_flat_binary_record(nominal, fields));
    if (!is_error && is_inline) ir_[nominal].traits.insert(held_inline);
    for (symbol const parameter : ir_[ir_.definition_of(nominal).type_parameters]) {
      auto const shows = [&](symbol member) { return occurs_in(ir_, ir_[parameter].type, ir_[member].type, true); };
      if (std::ranges::none_of(fields, shows)) ir_[parameter].traits.insert(phantom);
    }
  }

  void mark_interface(symbol nominal) {
    if (!is_deep_link(ir_, nominal) || !is_plain_chain(nominal)) return;
    ir_[nominal].traits.insert(forwarding);
    for (symbol link = nominal; present(link) && !ir_[link].is(forwarded_to); link = parent_of(link)) {
      ir_[link].traits.insert(forwarded_to);
    }
  }

 private:
  /// Some variant must use the enum's type parameters, so a generic sum whose cases all lack fields has no unit
  /// variant.
  bool is_unit_case(symbol nominal) {
    auto const has_fields = [&](symbol each) { return present(own_member(ir_, each, role::field)); };
    if (!present(sum_of(ir_, nominal)) || has_fields(nominal)) return false;
    return !present(ir_.definition_of(nominal).type_parameters) ||
           std::ranges::any_of(cases_.of(sum_of(ir_, nominal)), has_fields);
  }

  bool is_namespace(symbol nominal) const {
    definition const& defined = ir_.definition_of(nominal);
    if (ir_[nominal].is(trait::exposed) || ir_[nominal].is(instantiated)) return false;
    return !present(defined.type_parameters) && !present(defined.supertypes) &&
           std::ranges::all_of(defined.members, [&](symbol id) {
             return ir_[id].role == role::function || ir_[id].role == role::constructor;
           });
  }

  /// Whether it has a few small fields that never change, and nothing can tell a copy from the original.
  bool is_cheap_to_copy(symbol nominal, std::vector<symbol> const& fields, std::ptrdiff_t links) const {
    constexpr std::size_t max_fields = 4;
    constexpr std::ptrdiff_t max_handles = 2;
    definition const& defined = ir_.definition_of(nominal);
    if (!ir_[nominal].is(trait::no_identity) || fields.size() > max_fields || present(defined.type_parameters)) {
      return false;
    }
    // Copying handles pays only where the object is itself behind one, which saves an allocation.
    if (links != 0 && (links > max_handles || !present(defined.supertypes))) return false;
    return std::ranges::all_of(fields, [&](symbol member) {
      type const held = ir_.types.non_null(ir_[member].type);
      bool const is_handle = is_interface(ir_, held) && !is_sum(ir_, ir_[held].declared);
      return !ir_[member].is(flags::mutable_) && (is_handle || is_copy(ir_, held));
    });
  }

  /// Whether it is a small record with a sized number. Binary formats have long lists of those, where an allocation for
  /// each costs more than the copies do. A record has no identity.
  bool is_flat_binary_record(symbol nominal, std::vector<symbol> const& fields) const {
    constexpr std::size_t max_fields = 8;
    constexpr std::ptrdiff_t max_pointers = 2;
    if (!is_record(ir_, nominal) || present(ir_.definition_of(nominal).type_parameters)) return false;
    auto const is_sized = [&](symbol member) { return is_sized_number(ir_[member].type); };
    auto const is_pointer = [&](symbol member) { return !is_copy(ir_, ir_[member].type); };
    auto const may_change = [&](symbol member) { return ir_[member].is(flags::mutable_); };
    return fields.size() <= max_fields && std::ranges::any_of(fields, is_sized) &&
           std::ranges::none_of(fields, may_change) && std::ranges::count_if(fields, is_pointer) <= max_pointers;
  }

  symbol parent_of(symbol nominal) const {
    auto const above = ir_[ir_.definition_of(nominal).supertypes];
    return above.empty() ? symbol::none : ir_[above.front()].declared;
  }

  /// Whether the interface and those above it form a chain within one library, in which a call needs no choosing:
  /// none is generic, overrides a member, or has one that a trait of Rust's own stands for.
  bool is_plain_chain(symbol nominal) {
    if (std::optional<bool> const known = plain_chains_.at(nominal)) return *known;
    definition const& defined = ir_.definition_of(nominal);
    auto const above = ir_[defined.supertypes];
    auto const is_plain = [&](symbol member) {
      return !is_instance_member(ir_[member].role) ||
             (chains_.count_named(ir_[member].name) == 1 && !ir_[member].is(flags::equality | flags::ordering) &&
              !is_listed(trait_methods, ir_.spelling(member)));
    };
    auto const continues = [&](type parent) {
      symbol const declared = ir_[parent].declared;
      return ir_.enclosing(declared, role::library) == ir_.enclosing(nominal, role::library) &&
             is_plain_chain(declared);
    };
    bool const found = above.size() <= 1 && !present(defined.type_parameters) && !is_sum(ir_, nominal) &&
                       !ir_[nominal].is(flags::error) && std::ranges::all_of(defined.members, is_plain) &&
                       std::ranges::all_of(above, continues);
    plain_chains_[nominal] = found;
    return found;
  }

  store& ir_;
  interface_chains chains_;
  sum_cases cases_;
  id_map<symbol, std::optional<bool>> plain_chains_;
};

}  // namespace detail

/// It reads the traits of `ownership` and `rust_declarations`.
struct layouts : pass {
  static constexpr std::string_view tag = "rust_layouts";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<layouts>& make) {
    detail::layout_chooser chooser(make.ir);
    for_declarations(make.ir, [&](symbol id) {
      if (make.ir[id].role == role::class_) chooser.mark_class(id);
      if (make.ir[id].role == role::interface) chooser.mark_interface(id);
    });
  }
};

}  // namespace tempest::rust
