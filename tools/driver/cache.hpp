// Folders of things that are built once and shared by every run on the machine.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tempest::driver {

/// Appends a field so that no two lists of fields give the same text.
void add_field(std::string& text, std::string_view field);
/// Removes the first field. If there is none, it gives nothing and leaves nothing.
std::string_view take_field(std::string_view& text);

/// TEMPEST_CACHE, else `tempest` in the user's cache folder, created. Nothing if it cannot be written.
std::optional<std::string> user_cache();

/// The folder under `cache` that holds the product for `key`, which `build` is called to fill if it does not yet. Of
/// several runs at once, one builds and the rest wait. A build that throws or is killed is done again from nothing.
std::string cached_folder(std::string const& cache, std::string const& key,
                          std::function<void(std::string const& folder)> const& build);

}  // namespace tempest::driver
