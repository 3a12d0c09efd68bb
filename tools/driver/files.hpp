// Files and folders, by POSIX calls. What cannot be done throws a `failure` that names the path.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tempest::driver {

/// Owns a file descriptor.
class descriptor {
 public:
  descriptor() = default;
  explicit descriptor(int number) : number_(number) {}
  descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  descriptor& operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  descriptor(descriptor const&) = delete;
  descriptor& operator=(descriptor const&) = delete;
  ~descriptor() { close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  /// False if the system reports a delayed write error.
  bool close();

 private:
  int number_ = -1;
};

/// Throws "cannot VERB PATH: " and the text of `errno`.
[[noreturn]] void fail_to(std::string_view verb, std::string_view path);

/// `folder/name`, or whichever of them is not empty.
std::string join(std::string_view folder, std::string_view name);
/// What precedes the last `/`: empty for a bare name.
std::string_view folder_of(std::string_view path);
std::string_view name_of(std::string_view path);
/// The pieces of `text` between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Absolute and free of links, as far as the path exists.
std::string real_path(std::string const& path);
/// The way from the folder `base` to `path`, both absolute: empty if they are the same.
std::string relative_path(std::string const& path, std::string const& base);
bool exists(std::string const& path);
bool is_folder(std::string const& path);

/// Changes whenever the file or folder does. All zero if there is none.
struct file_stamp {
  std::int64_t inode = 0, size = 0, seconds = 0, nanoseconds = 0;
  bool operator==(file_stamp const&) const = default;
};
file_stamp stamp_of(std::string const& path);

enum class entry_kind : std::uint8_t { file, folder, link, other };
struct folder_entry {
  std::string name;
  entry_kind kind;
};
/// Sorted by name.
std::vector<folder_entry> list_folder(std::string const& path);

/// The rest of an open regular file. `path` is for messages.
std::string read_all(descriptor const& file, std::string_view path);
std::string read_file(std::string const& path);
std::optional<std::string> read_file_if_present(std::string const& path);

/// False, with `errno` set, if not everything was written.
bool write_all(int number, std::string_view text);
/// Replaces the file in one step, making its folder if need be.
void write_file(std::string const& path, std::string_view text);

/// Sets the file's time to now, creating it if need be.
void touch(std::string const& path);

void make_folders(std::string const& path);
/// Removes what it can, and follows no link.
void remove_tree(std::string const& path);

descriptor open_folder(std::string const& path);
/// Waits until no other descriptor holds the folder. Closing it, or dying, lets go.
void lock(descriptor const& folder);
bool try_lock(descriptor const& folder);
void unlock(descriptor const& folder);

/// An environment variable, unless it is unset or empty.
std::optional<std::string> setting(std::string const& name);

/// Sixteen hex digits that tell texts apart, though not against an adversary.
std::string fingerprint(std::string_view text);

}  // namespace tempest::driver
