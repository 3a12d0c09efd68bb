#include "memo.hpp"

#include <link.h>
#include <sys/stat.h>

#include <charconv>
#include <concepts>
#include <tuple>
#include <type_traits>

#include "cache.hpp"
#include "failure.hpp"

namespace tempest::driver {
namespace {

constexpr std::string_view memo_name = "memo";

template <class Item, class... Types>
concept one_of = (std::same_as<std::remove_const_t<Item>, Types> || ...);

/// A struct's members. These bindings stop compiling if it gains one, which a memo would otherwise lose.
template <class Item>
auto members_of(Item& item) {
  if constexpr (one_of<Item, temper::host_file, temper::byte_range>) {
    auto& [first, second] = item;
    return std::tie(first, second);
  } else if constexpr (one_of<Item, library_outline, output_file, generated_test, temper::source_module>) {
    auto& [first, second, third] = item;
    return std::tie(first, second, third);
  } else if constexpr (one_of<Item, temper::source_library>) {
    auto& [root, config, modules, is_dependency, missing_paths] = item;
    return std::tie(root, config, modules, is_dependency, missing_paths);
  } else if constexpr (one_of<Item, temper::source_file>) {
    auto& [path, text, literate, code] = item;
    return std::tie(path, text, literate, code);
  } else if constexpr (one_of<Item, tooling::package>) {
    auto& [name, folder, entry, test_entry, imports, dependencies, chosen_name] = item;
    return std::tie(name, folder, entry, test_entry, imports, dependencies, chosen_name);
  } else {
    auto& [files, problems, packages, tests] = item;
    return std::tie(files, packages, tests);
  }
}

template <class Item>
void put(std::string& out, Item const& item) {
  if constexpr (std::same_as<Item, std::string>) {
    add_field(out, item);
  } else if constexpr (std::integral<Item>) {
    add_field(out, std::to_string(item));
  } else if constexpr (requires { item.has_value(); }) {
    put(out, item.has_value());
    if (item) put(out, *item);
  } else if constexpr (requires { item.size(); }) {
    put(out, item.size());
    for (auto const& each : item) put(out, each);
  } else {
    std::apply([&](auto const&... members) { (put(out, members), ...); }, members_of(item));
  }
}

/// Undoes `put`.
template <class Item>
void take(std::string_view& text, Item& item) {
  if constexpr (std::same_as<Item, std::string>) {
    item = take_field(text);
  } else if constexpr (std::integral<Item>) {
    std::string_view const digits = take_field(text);
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    item = static_cast<Item>(number);
  } else if constexpr (requires { item.size(); }) {
    std::size_t count = 0;
    for (take(text, count); count > 0 && !text.empty(); --count) take(text, item.emplace_back());
  } else {
    std::apply([&](auto&... members) { (take(text, members), ...); }, members_of(item));
  }
}

/// No one can set a file's time of change back, as they can its time of modification.
bool put_identity(std::string& key, char const* path) {
  struct stat status = {};
  if (::stat(path, &status) != 0) return false;
  put(key, status.st_ino);
  put(key, status.st_size);
  put(key, status.st_ctim.tv_sec);
  put(key, status.st_ctim.tv_nsec);
  return true;
}

}  // namespace

std::string memo_key(options const& chosen, workspace const& sources) {
  std::string key;
  if (!put_identity(key, "/proc/self/exe")) return {};
  auto const put_library = [](dl_phdr_info* loaded, std::size_t /*size*/, void* out) {
    put_identity(*static_cast<std::string*>(out), loaded->dlpi_name);
    return 0;
  };
  ::dl_iterate_phdr(put_library, &key);
  // The whole command line, so that no option can be forgotten here.
  put(key, chosen.words);
  put(key, sources.libraries);
  put(key, sources.std_library);
  put(key, sources.text_form);
  return key;
}

std::optional<memo> read_memo(std::string const& folder, std::string_view key) try {
  std::string const text = read_file_if_present(join(join(folder, private_prefix), memo_name)).value_or("");
  std::string_view rest = text;
  std::string_view const mark = take_field(rest), body = rest;
  if (key.empty() || take_field(rest) != key || mark != fingerprint(body)) return std::nullopt;
  memo found;
  take(rest, found.libraries);
  take(rest, found.result);
  return found;
} catch (failure const&) {
  return std::nullopt;
}

void write_memo(output_folder& folder, std::string const& key, std::vector<library_outline> const& libraries,
                translation const& result) try {
  if (key.empty() || !result.problems.empty()) return;
  std::string body, text;
  put(body, key);
  put(body, libraries);
  put(body, result);
  put(text, fingerprint(body));
  folder.write_private(memo_name, text += body);
} catch (failure const&) {  // NOLINT(bugprone-empty-catch): without a memo, the next run translates.
}

}  // namespace tempest::driver
