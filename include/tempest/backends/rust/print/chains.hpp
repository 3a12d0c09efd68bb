// Long chains of interfaces.
//
// A handle implements the trait of every interface above it, which is quadratic in a chain. Far down one, handles
// instead implement the runtime's `Forwards`, and each trait of the chain is implemented once for all of those.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Whether the interface and those above it form a chain within one library, in which a call needs no choosing: none
/// is generic, overrides a member, or has one that a trait of Rust's own stands for.
inline bool translator::is_plain_chain(symbol nominal) {
  if (plain_chains_.at(nominal) != 0) return plain_chains_.at(nominal) == 2;
  definition const& defined = ir.definition_of(nominal);
  auto const above = ir[defined.supertypes];
  auto const is_plain = [&](symbol member) {
    return !is_instance_member(ir[member].role) ||
           (chains_.count_named(ir[member].name) == 1 && !ir[member].is(flags::equality) &&
            ir.name_of(member) != "toString" && !is_ambiguous(ir[nominal].type, member));
  };
  auto const continues = [&](type parent) {
    symbol const declared = ir[parent].declared;
    return ir.enclosing(declared, role::library) == ir.enclosing(nominal, role::library) && is_plain_chain(declared);
  };
  bool const found = above.size() <= 1 && !present(defined.type_parameters) && !is_sum(ir, nominal) &&
                     std::ranges::all_of(defined.members, is_plain) && std::ranges::all_of(above, continues);
  plain_chains_[nominal] = found ? 2 : 1;
  return found;
}

inline bool translator::forwards(symbol nominal) { return is_deep_link(ir, nominal) && is_plain_chain(nominal); }

/// Whether it or an interface below it forwards.
inline bool translator::is_forwarded(symbol nominal) {
  if (!std::exchange(knows_forwarded_, true)) {
    for_declarations(ir, [&](symbol link) {
      if (!forwards(link)) return;
      while (forwarded_.insert(link) && present(ir.definition_of(link).supertypes)) {
        link = ir[ir[ir.definition_of(link).supertypes].front()].declared;
      }
    });
  }
  return forwarded_.contains(nominal);
}

/// The end of the `interface!` of one that forwards, and its `forwards!`.
inline void translator::write_forwarding(symbol nominal) {
  line("; offer_above);");
  type const parent = ir[ir.definition_of(nominal).supertypes].front();
  begin_item(nominal);
  fill("`forwards`!(");
  put(ir[nominal].type);
  if (forwards(ir[parent].declared)) {
    line(" => ", parent, ");");
  } else {
    write_supertypes(nominal);
  }
}

/// Implements the interface's trait for every handle that forwards to a value that has it.
inline void translator::write_shared_implementation(symbol nominal) {
  type const whole = ir[nominal].type;
  begin_item(nominal);
  fill("impl<TemperHandle: `Forwards`> ");
  write_trait(whole);
  put(" for TemperHandle where TemperHandle::Target: ");
  write_trait(whole);
  put(" {");
  out.open_block();
  use("implements");
  line("!(", whole, ");");
  in_shared_implementation_ = true;
  for (symbol const member : ir.definition_of(nominal).members) {
    if (is_instance_member(ir[member].role)) write_forwarder(nominal, {member, whole, member}, false);
  }
  in_shared_implementation_ = false;
  end_block();
  line();
}

}  // namespace tempest::rust
