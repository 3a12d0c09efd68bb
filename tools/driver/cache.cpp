#include "cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <ctime>

#include "failure.hpp"
#include "files.hpp"

namespace tempest::driver {
namespace {

/// Holds the whole key, and is written last. Its time is that of the product's last use.
constexpr std::string_view key_name = ".tempest-key";
constexpr std::int64_t unused_seconds = std::int64_t{30} * 24 * 60 * 60;

bool take_if_ready(std::string const& folder, std::string const& key) {
  std::string const path = join(folder, key_name);
  ::utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
  return read_file_if_present(path) == key;
}

void remove_unused(std::string const& products) {
  for (folder_entry const& entry : list_folder(products)) {
    std::string const folder = join(products, entry.name), key = join(folder, key_name);
    file_stamp const used = stamp_of(key);
    if (used != file_stamp() && std::time(nullptr) - used.seconds > unused_seconds && ::unlink(key.c_str()) == 0) {
      remove_tree(folder);
    }
  }
}

}  // namespace

void add_field(std::string& text, std::string_view field) {
  text.append(std::to_string(field.size())).append(":").append(field) += '\n';
}

std::string_view take_field(std::string_view& text) {
  std::size_t size = 0;
  char const* const colon = std::from_chars(text.data(), text.data() + text.size(), size).ptr;
  std::size_t const begin = static_cast<std::size_t>(colon - text.data()) + 1;
  if (begin >= text.size() || size >= text.size() - begin) return text = {};
  std::string_view const field = text.substr(begin, size);
  text.remove_prefix(begin + size + 1);
  return field;
}

std::optional<std::string> user_cache() {
  std::optional<std::string> folder = setting("TEMPEST_CACHE");
  if (auto const caches = setting("XDG_CACHE_HOME"); !folder && caches) folder = join(*caches, "tempest");
  if (auto const home = setting("HOME"); !folder && home) folder = join(*home, ".cache/tempest");
  if (!folder) return std::nullopt;
  try {
    make_folders(*folder);
  } catch (failure const&) {
    return std::nullopt;
  }
  if (::access(folder->c_str(), W_OK) != 0) return std::nullopt;
  return real_path(*folder);
}

std::string cached_folder(std::string const& cache, std::string const& key,
                          std::function<void(std::string const& folder)> const& build) {
  std::string const products = join(cache, "products");
  std::string folder = join(products, fingerprint(key));
  if (take_if_ready(folder, key)) return folder;

  make_folders(folder);
  descriptor const held = open_folder(folder);
  lock(held);
  if (take_if_ready(folder, key)) return folder;
  for (folder_entry const& entry : list_folder(folder)) remove_tree(join(folder, entry.name));
  build(folder);
  write_file(join(folder, key_name), key);
  remove_unused(products);
  return folder;
}

}  // namespace tempest::driver
