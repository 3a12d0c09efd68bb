// What the passes that C# and F# share leave for their printers.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::dotnet {

/// The value of a `let`: an empty ListBuilder that expects so many items. Its local is only added to and frozen, and no
/// closure uses it.
struct counted_list {
  static constexpr std::string_view tag = "dotnet_counted_list";
  static constexpr word extension = 21;
  ref count;

  static ref meaning(store& ir, ref node) {
    return ir.add(operation{op::list_builder_new, list::none}, ir.type_of(node), ir.position_of(node));
  }
};

}  // namespace tempest::dotnet
