#include "files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <system_error>

#include "failure.hpp"

namespace tempest::driver {
namespace {

entry_kind kind_of(DIR* folder, dirent const& entry) {
  unsigned type = entry.d_type;
  struct stat status = {};
  if (type == DT_UNKNOWN && ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    type = IFTODT(status.st_mode);
  }
  switch (type) {
    case DT_REG: return entry_kind::file;
    case DT_DIR: return entry_kind::folder;
    case DT_LNK: return entry_kind::link;
    default: return entry_kind::other;
  }
}

struct close_listing {
  void operator()(DIR* folder) const { ::closedir(folder); }
};

}  // namespace

bool descriptor::close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

void fail_to(std::string_view verb, std::string_view path) {
  std::string const reason = std::generic_category().message(errno);
  throw failure("cannot " + std::string(verb) + ' ' + std::string(path) + ": " + reason);
}

std::string join(std::string_view folder, std::string_view name) {
  std::string path(folder);
  if (!path.empty() && !name.empty() && path.back() != '/') path += '/';
  return path += name;
}

std::string_view folder_of(std::string_view path) {
  std::size_t const slash = path.rfind('/');
  return slash == std::string_view::npos ? std::string_view() : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t begin = 0; begin <= text.size();) {
    std::size_t const end = std::min(text.find(separator, begin), text.size());
    pieces.push_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return pieces;
}

std::string real_path(std::string const& path) {
  std::error_code problem;
  std::filesystem::path whole =
      path.empty() || path == "." ? std::filesystem::current_path(problem) : std::filesystem::absolute(path, problem);
  if (!problem && !path.empty() && path != ".") whole = std::filesystem::weakly_canonical(whole, problem);
  if (problem) throw failure("cannot find " + path + ": " + problem.message());
  return (whole.has_filename() ? whole : whole.parent_path()).string();
}

std::string relative_path(std::string const& path, std::string const& base) {
  return path == base ? std::string() : std::filesystem::path(path).lexically_relative(base).string();
}

bool exists(std::string const& path) { return ::access(path.c_str(), F_OK) == 0; }

bool is_folder(std::string const& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

file_stamp stamp_of(std::string const& path) {
  struct stat status = {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

std::vector<folder_entry> list_folder(std::string const& path) {
  std::unique_ptr<DIR, close_listing> const folder(::opendir(path.c_str()));
  if (!folder) fail_to("list", path);
  std::vector<folder_entry> entries;
  for (;;) {
    errno = 0;
    dirent const* const entry = ::readdir(folder.get());
    if (entry == nullptr) break;
    std::string_view const name = entry->d_name;
    if (name != "." && name != "..") entries.push_back({std::string(name), kind_of(folder.get(), *entry)});
  }
  if (errno != 0) fail_to("list", path);
  std::sort(entries.begin(), entries.end(), [](auto const& left, auto const& right) { return left.name < right.name; });
  return entries;
}

std::string read_all(descriptor const& file, std::string_view path) {
  constexpr off_t largest = off_t{1} << 31U;
  struct stat status = {};
  if (::fstat(file.get(), &status) != 0) fail_to("read", path);
  if (!S_ISREG(status.st_mode)) throw failure("cannot read " + std::string(path) + ": it is not a regular file");
  if (status.st_size >= largest) throw failure("cannot read " + std::string(path) + ": it is over 2 GiB");
  std::string text(static_cast<std::size_t>(status.st_size), '\0');
  for (std::size_t done = 0; done < text.size();) {
    ssize_t const count = ::read(file.get(), text.data() + done, text.size() - done);
    if (count < 0 && errno != EINTR) fail_to("read", path);
    if (count == 0) text.resize(done);
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return text;
}

std::optional<std::string> read_file_if_present(std::string const& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  descriptor const file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (file) return read_all(file, path);
  if (errno != ENOENT) fail_to("read", path);
  return std::nullopt;
}

std::string read_file(std::string const& path) {
  std::optional<std::string> text = read_file_if_present(path);
  if (!text) fail_to("read", path);
  return std::move(*text);
}

bool write_all(int number, std::string_view text) {
  while (!text.empty()) {
    ssize_t const count = ::write(number, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void write_file(std::string const& path, std::string_view text) {
  make_folders(std::string(folder_of(path)));
  std::string const draft = path + ".new-" + std::to_string(::getpid());
  ::unlink(draft.c_str());
  descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file && write_all(file.get(), text) && file.close() && ::rename(draft.c_str(), path.c_str()) == 0) return;
  int const reason = errno;
  ::unlink(draft.c_str());
  errno = reason;
  fail_to("write", path);
}

void touch(std::string const& path) {
  make_folders(std::string(folder_of(path)));
  descriptor const file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!file || ::futimens(file.get(), nullptr) != 0) fail_to("touch", path);
}

void make_folders(std::string const& path) {
  std::error_code problem;
  if (!path.empty()) std::filesystem::create_directories(path, problem);
  if (problem) throw failure("cannot create " + path + ": " + problem.message());
}

void remove_tree(std::string const& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

descriptor open_folder(std::string const& path) {
  descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) fail_to("open", path);
  return folder;
}

void lock(descriptor const& folder) {
  // Any other error means a file system without locks, where going on unguarded is all that can be done.
  while (::flock(folder.get(), LOCK_EX) != 0 && errno == EINTR) {
  }
}

bool try_lock(descriptor const& folder) { return ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0; }

void unlock(descriptor const& folder) { ::flock(folder.get(), LOCK_UN); }

std::optional<std::string> setting(std::string const& name) {
  char const* const value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::string fingerprint(std::string_view text) {
  std::uint64_t hash = std::hash<std::string_view>()(text);
  std::string digits(16, '0');
  for (char& digit : digits) {
    digit = "0123456789abcdef"[hash & 15U];
    hash >>= 4U;
  }
  return digits;
}

}  // namespace tempest::driver
