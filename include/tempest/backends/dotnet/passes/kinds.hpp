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

/// Of a module: to run its top level does more than set its own variables.
inline constexpr trait has_visible_top_level = trait::own_8;

/// The attribute of a member that `added_accessors` has renamed. It holds the name in the source.
inline constexpr std::string_view source_name_key = "dotnet.source_name";

/// The accessor that such a member would have added. A field's getter stays under the old name.
inline role added_role(declaration const& renamed) { return renamed.role == role::field ? role::setter : renamed.role; }

}  // namespace tempest::dotnet
