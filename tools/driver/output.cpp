#include "output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <iterator>
#include <optional>
#include <span>

#include "failure.hpp"

namespace tempest::driver {
namespace {

constexpr char const* draft_name = ".tempest-draft";
constexpr int folder_flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

bool stays_inside(std::string_view path) {
  auto const is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  auto const is_step = [](std::string_view segment) { return segment.empty() || segment == "." || segment == ".."; };
  std::vector<std::string_view> const segments = split(path, '/');
  return !path.starts_with(private_prefix) && std::none_of(path.begin(), path.end(), is_control) &&
         std::none_of(segments.begin(), segments.end(), is_step);
}

bool link_stays_inside(wanted_file const& link) {
  std::string_view target = link.text;
  auto depth = std::count(link.path.begin(), link.path.end(), '/');
  for (; depth > 0 && target.starts_with("../"); --depth) target.remove_prefix(3);
  return stays_inside(target);
}

std::string_view package_of(std::string_view path) { return path.substr(0, path.find('/')); }

/// A line of the manifest. While a build is under way, a path has one for its old text and one for its new.
struct record {
  std::string_view path;
  std::string mark;
  auto operator<=>(record const&) const = default;
};

std::vector<record> parse_manifest(std::string_view text) {
  std::vector<record> records;
  for (std::string_view const line : split(text, '\n')) {
    std::size_t const space = line.find(' ');
    std::string_view const path = line.substr(space + 1);
    if (space != line.npos && stays_inside(path)) records.push_back({path, std::string(line.substr(0, space))});
  }
  std::sort(records.begin(), records.end());
  return records;
}

std::string manifest_of(std::vector<record> const& some, std::vector<record> const& others) {
  std::vector<record> records;
  std::set_union(some.begin(), some.end(), others.begin(), others.end(), std::back_inserter(records));
  std::string text;
  for (record const& line : records) text.append(line.mark).append(" ").append(line.path).append("\n");
  return text;
}

template <class Sorted>
bool has_path(Sorted const& items, std::string_view path) {
  auto const before = [](auto const& item, std::string_view sought) { return item.path < sought; };
  auto const found = std::lower_bound(items.begin(), items.end(), path, before);
  return found != items.end() && found->path == path;
}

[[noreturn]] void fail_to_enter(int parent, std::string const& name, std::string const& path) {
  int const reason = errno;
  struct stat status = {};
  if (::fstatat(parent, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode)) {
    throw failure("will not write through the symbolic link " + path);
  }
  errno = reason;
  fail_to("write in", path);
}

descriptor make_and_enter(int parent, std::string const& name, std::string const& path, bool must_be_new = false) {
  if (::mkdirat(parent, name.c_str(), 0777) != 0 && (errno != EEXIST || must_be_new)) fail_to("create", path);
  descriptor folder(::openat(parent, name.c_str(), folder_flags));
  if (!folder) fail_to_enter(parent, name, path);
  return folder;
}

/// The files below a folder. It keeps the way to the last one open, so sorted paths open each folder once.
class tree {
 public:
  tree(int root, std::string const& root_path) : root_(root), root_path_(root_path) {}

  struct contents {
    std::string text;
    bool link = false;
  };

  /// Nothing if there is no file or link at `path`.
  std::optional<contents> read(std::string_view path) {
    int const parent = enter(folder_of(path), false);
    if (parent < 0) return std::nullopt;
    std::string const name(name_of(path));
    descriptor const file(::openat(parent, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file && errno == ENOENT) return std::nullopt;
    if (!file && errno == ELOOP) {
      std::array<char, PATH_MAX> target;
      ssize_t const length = ::readlinkat(parent, name.c_str(), target.data(), target.size());
      if (length >= 0) return contents{std::string(target.data(), static_cast<std::size_t>(length)), true};
    }
    struct stat status = {};
    if (!file || ::fstat(file.get(), &status) != 0) fail_to("read", shown(path));
    if (S_ISDIR(status.st_mode)) return std::nullopt;
    return contents{read_all(file, shown(path)), false};
  }

  void write(wanted_file const& file) {
    int const parent = enter(folder_of(file.path), true);
    bool drafted = create(root_, draft_name, file);
    if (!drafted && errno == EEXIST) {
      discard_draft();
      drafted = create(root_, draft_name, file);
    }
    if (drafted && ::renameat(root_, draft_name, parent, std::string(name_of(file.path)).c_str()) == 0) return;
    discard_draft();
    fail_to("write", shown(file.path));
  }

  /// `files` are all of one top-level folder. A new folder is filled as a draft, which spares a rename for each file.
  void write_package(std::span<wanted_file const> files) {
    std::string const package(package_of(files.front().path)), path = shown(package);
    struct stat status = {};
    if (files.size() == 1 || ::fstatat(root_, package.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
      for (wanted_file const& file : files) write(file);
      return;
    }
    discard_draft();
    try {
      descriptor const folder = make_and_enter(root_, draft_name, path, true);
      tree draft(folder.get(), path);
      for (wanted_file const& file : files) {
        std::string_view const inner = file.path.substr(package.size() + 1);
        int const parent = draft.enter(folder_of(inner), true);
        if (!create(parent, std::string(name_of(inner)).c_str(), file)) fail_to("write", shown(file.path));
      }
      if (::renameat(root_, draft_name, root_, package.c_str()) != 0) fail_to("create", path);
    } catch (failure const&) {
      discard_draft();
      throw;
    }
  }

  /// Removes the file too if `with_file`, and then the folders above it that are empty.
  void prune(std::string_view path, bool with_file) {
    auto const remove = [&](std::string_view victim, int flags) {
      int const parent = enter(folder_of(victim), false);
      return parent < 0 || ::unlinkat(parent, std::string(name_of(victim)).c_str(), flags) == 0 || errno == ENOENT;
    };
    if (with_file && !remove(path, 0)) fail_to("remove", shown(path));
    for (path = folder_of(path); !path.empty() && remove(path, AT_REMOVEDIR);) path = folder_of(path);
  }

  /// Negative if the folder is not there and not to be created.
  int enter(std::string_view path, bool create) {
    while (!open_.empty() && !holds(open_.back().path, path)) open_.pop_back();
    if (create) std::erase_if(open_, [](open_level const& level) { return !level.folder; });
    for (;;) {
      int const parent = open_.empty() ? root_ : open_.back().folder.get();
      std::size_t const begin = open_.empty() ? 0 : open_.back().path.size() + 1;
      if (begin >= path.size() || parent < 0) return parent;
      std::string_view const next = path.substr(0, path.find('/', begin));
      std::string const name(next.substr(begin));
      open_.push_back({std::string(next), create ? make_and_enter(parent, name, shown(next))
                                                 : descriptor(::openat(parent, name.c_str(), folder_flags))});
    }
  }

  std::string shown(std::string_view path) const { return join(root_path_, path); }

 private:
  struct open_level {
    std::string path;
    descriptor folder;
  };

  static bool holds(std::string_view folder, std::string_view path) {
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
  }

  static bool create(int folder, char const* name, wanted_file const& file) {
    if (file.link) return ::symlinkat(std::string(file.text).c_str(), folder, name) == 0;
    descriptor opened(::openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    return opened && write_all(opened.get(), file.text) && opened.close();
  }

  /// Leaves `errno` as it was.
  void discard_draft() const {
    int const reason = errno;
    remove_tree(shown(draft_name));
    errno = reason;
  }

  int root_;
  std::string const& root_path_;
  std::vector<open_level> open_;
};

void sort_and_check(std::vector<wanted_file>& files) {
  std::sort(files.begin(), files.end(), [](auto const& left, auto const& right) { return left.path < right.path; });
  for (std::size_t index = 0; index < files.size(); ++index) {
    wanted_file const& file = files[index];
    if (!stays_inside(file.path) || (file.link && !link_stays_inside(file))) {
      throw failure("will not write `" + std::string(file.path) + "`: it is not a plain path in the output folder");
    }
    if (index > 0 && files[index - 1].path == file.path) {
      throw failure("two output files are named `" + std::string(file.path) + '`');
    }
  }
}

}  // namespace

output_folder::output_folder(std::string const& root, std::string_view name, bool root_may_be_link)
    : path_(join(root, name)) {
  if (root_may_be_link) make_folders(root);
  descriptor const parent = root_may_be_link ? open_folder(root) : make_and_enter(AT_FDCWD, root, root);
  folder_ = make_and_enter(parent.get(), std::string(name), path_);
  if (try_lock(folder_)) return;
  if (::isatty(STDERR_FILENO) == 1)
    write_all(STDERR_FILENO, "waiting for another tempest to finish with " + path_ + '\n');
  lock(folder_);
}

std::vector<std::string> output_folder::update(std::vector<wanted_file> files, stale_scope scope) {
  sort_and_check(files);
  tree disk(folder_.get(), path_);
  std::string const old_manifest = disk.read(manifest_name).value_or(tree::contents()).text;
  std::vector<record> const old_records = parse_manifest(old_manifest);

  std::vector<record> new_records;
  std::vector<wanted_file> changed;
  std::vector<std::string_view> packages;
  for (wanted_file const& file : files) {
    new_records.push_back({file.path, fingerprint(file.text)});
    if (packages.empty() || packages.back() != package_of(file.path)) packages.push_back(package_of(file.path));
    std::optional<tree::contents> const present = disk.read(file.path);
    if (present && present->link == file.link && present->text == file.text) continue;
    if (present && !has_path(old_records, file.path)) {
      throw failure("will not replace " + disk.shown(file.path) +
                    ", which tempest did not write; move it away, or choose another output folder");
    }
    changed.push_back(file);
  }
  std::sort(packages.begin(), packages.end());

  std::string const interim_manifest = manifest_of(old_records, new_records);
  if (interim_manifest != old_manifest) disk.write({manifest_name, interim_manifest});

  std::vector<record> spared;
  for (record const& old : old_records) {
    if (has_path(files, old.path)) continue;
    bool const is_whole = scope == stale_scope::everything;
    if (!is_whole && !std::binary_search(packages.begin(), packages.end(), package_of(old.path))) {
      spared.push_back(old);
      continue;
    }
    std::optional<tree::contents> const present = disk.read(old.path);
    // A folder of links, such as `node_modules`, also serves the packages that are not being built.
    if (!is_whole && present && present->link) {
      spared.push_back(old);
    } else {
      disk.prune(old.path, present && fingerprint(present->text) == old.mark);
    }
  }

  std::vector<std::string> written;
  written.reserve(changed.size());
  for (wanted_file const& file : changed) written.push_back(disk.shown(file.path));
  for (auto first = changed.begin(); first != changed.end();) {
    std::string const folder = std::string(package_of(first->path)) + '/';
    auto const is_inside = [&](wanted_file const& file) { return file.path.starts_with(folder); };
    auto const last = is_inside(*first) ? std::find_if_not(first, changed.end(), is_inside) : first + 1;
    disk.write_package({std::exchange(first, last), last});
  }
  std::string const manifest = manifest_of(spared, new_records);
  if (manifest != interim_manifest) disk.write({manifest_name, manifest});
  return written;
}

void output_folder::write_private(std::string_view name, std::string_view text) {
  tree(folder_.get(), path_).write({join(private_prefix, name), text});
}

std::string output_folder::private_folder(std::string_view name) {
  std::string const inner = join(private_prefix, name);
  tree(folder_.get(), path_).enter(inner, true);
  return join(path_, inner);
}

}  // namespace tempest::driver
