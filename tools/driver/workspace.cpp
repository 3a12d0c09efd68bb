#include "workspace.hpp"

#include <algorithm>
#include <set>

#include <tempest/support/spelling.hpp>

#include "failure.hpp"
#include "git_excludes.hpp"
#include "ignore.hpp"
#include "markdown.hpp"
#include "units.hpp"

namespace tempest::driver {
namespace {

constexpr std::string_view plain_suffix = ".temper", literate_suffix = ".temper.md", text_form_suffix = ".tmpl";
/// The later one wins.
constexpr std::string_view ignore_names[] = {".gitignore", ".temperignore"};

bool is_source(std::string_view name) { return name.ends_with(plain_suffix) || name.ends_with(literate_suffix); }

/// A source that was passed over for its capitals would leave the library without its code.
void check_ending(std::string const& path) {
  if (is_source(path) || !is_source(fold_case(path))) return;
  throw failure("rename " + path + ": a source's name ends in `.temper` or `.temper.md`, in lower case");
}

bool within(std::string const& path, std::string const& folder) {
  return path == folder || path.starts_with(folder.ends_with('/') ? folder : folder + '/');
}

/// The folder and those above it, nearest first.
std::vector<std::string> upward_from(std::string_view folder) {
  std::vector<std::string> folders = {std::string(folder)};
  while (folder.size() > 1) folders.emplace_back(folder = folder_of(folder));
  return folders;
}

class loader {
 public:
  loader(std::span<std::string_view const> host_extensions, std::vector<input>* inputs)
      : host_extensions_(host_extensions), inputs_(inputs) {}

  void note(std::string const& path) {
    if (inputs_ != nullptr) inputs_->push_back({path, stamp_of(path)});
  }

  std::string read(std::string const& path) {
    note(path);
    return read_file(path);
  }

  temper::source_file read_source(std::string const& path, std::string shown) {
    temper::source_file file{std::move(shown), read(path), path.ends_with(literate_suffix), {}};
    if (file.literate) file.code = find_code(file.text);
    return file;
  }

  /// Every library under `root`, which is absolute, and which `way` leads to from the current folder.
  std::vector<temper::source_library> libraries_under(std::string const& root, std::string const& way) {
    root_ = root;
    way_ = way;
    visit("", none);
    return std::exchange(libraries_, {});
  }

  /// Takes up the ignore files between the repository's root and the work root, and the user's own.
  void prepare_ignoring(std::string const& root, std::string const& ignore_path) {
    std::vector<std::string> const above = upward_from(root);
    auto const is_repository = [](std::string const& folder) { return exists(join(folder, ".git")); };
    auto const repository = std::find_if(above.begin(), above.end(), is_repository);
    if (repository != above.end() && repository != above.begin()) take_up_excludes(*repository);
    for (auto folder = repository; repository != above.end() && folder != above.begin(); --folder) {
      for (std::string_view const name : ignore_names) {
        if (exists(join(*folder, name))) ignores_.emplace_back(*folder, read(join(*folder, name)));
      }
    }
    if (!ignore_path.empty()) extra_ignore_.emplace(real_path(std::string(folder_of(ignore_path))), read(ignore_path));
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  void take_up_excludes(std::string const& repository) {
    for (std::string const& path : git_exclude_files(repository)) ignores_.emplace_back(repository, read(path));
  }

  bool is_host_file(std::string_view name) const {
    auto const ends_name = [name](std::string_view extension) { return name.ends_with(extension); };
    return std::any_of(host_extensions_.begin(), host_extensions_.end(), ends_name);
  }

  bool ignored(std::string const& relative, bool folder) const {
    if (ignores_.empty() && !extra_ignore_) return false;
    std::string const path = join(root_, relative);
    std::optional<bool> verdict = extra_ignore_ ? extra_ignore_->ignores(path, folder) : std::nullopt;
    for (auto file = ignores_.rbegin(); !verdict && file != ignores_.rend(); ++file)
      verdict = file->ignores(path, folder);
    return verdict.value_or(false);
  }

  /// A link to a folder is followed once, and only out of the tree, so nothing is read twice and no walk is endless.
  bool leads_somewhere_new(std::string const& link) {
    std::string const target = real_path(link);
    auto const overlaps = [&](std::string const& seen) { return within(target, seen) || within(seen, target); };
    return !overlaps(root_) && std::none_of(linked_.begin(), linked_.end(), overlaps) && linked_.insert(target).second;
  }

  struct listing {
    bool has_config = false;
    std::vector<std::string> sources, host_files, folders;
  };

  /// What the folder holds that counts. Takes up its ignore files.
  listing list(std::string const& relative) {
    std::string const here = join(way_, relative);
    note(here.empty() ? "." : here);
    std::vector<folder_entry> entries = list_folder(here.empty() ? "." : here);
    listing found;
    if (std::ranges::count(entries, ".git", &folder_entry::name) != 0) take_up_excludes(join(root_, relative));
    for (folder_entry const& entry : entries) {
      if (std::count(std::begin(ignore_names), std::end(ignore_names), entry.name) == 0) continue;
      if (entry.kind == entry_kind::file) ignores_.emplace_back(join(root_, relative), read(join(here, entry.name)));
    }
    for (folder_entry& entry : entries) {
      bool const link = entry.kind == entry_kind::link;
      bool const folder = entry.kind == entry_kind::folder || (link && is_folder(join(here, entry.name)));
      // Editors keep locks and backups under names such as `.#main.temper`.
      if (entry.name.starts_with('.') || entry.name == default_output_name || entry.name == "temper.keep") continue;
      if (!folder && !is_source(fold_case(entry.name)) && !is_host_file(entry.name)) continue;
      if (ignored(join(relative, entry.name), folder)) continue;
      if (!folder) check_ending(join(here, entry.name));
      if (folder) {
        if (!link || leads_somewhere_new(join(here, entry.name))) found.folders.push_back(std::move(entry.name));
      } else if (entry.name == config_name) {
        found.has_config = true;
      } else {
        (is_source(entry.name) ? found.sources : found.host_files).push_back(std::move(entry.name));
      }
    }
    return found;
  }

  /// The longest path that the system opens bounds the recursion.
  void visit(std::string const& relative, std::size_t library) {
    auto const outer_ignores = static_cast<std::ptrdiff_t>(ignores_.size());
    listing const found = list(relative);
    auto const source_named = [&](std::string_view name) {
      std::string path = join(relative, name);
      return read_source(join(way_, path), path);
    };
    if (found.has_config) {
      library = libraries_.size();
      libraries_.push_back({relative, source_named(config_name), {}});
    }
    if (library != none && !found.sources.empty()) {
      std::size_t const root_length = libraries_[library].root.size();
      temper::source_module& module = libraries_[library].modules.emplace_back();
      module.path = relative.substr(std::min(relative.size(), root_length == 0 ? 0 : root_length + 1));
      for (std::string const& name : found.sources) module.files.push_back(source_named(name));
      for (std::string const& name : found.host_files) {
        module.host_files.push_back({name, read(join(way_, join(relative, name)))});
      }
    }
    for (std::string const& name : found.folders) visit(join(relative, name), library);
    ignores_.erase(ignores_.begin() + outer_ignores, ignores_.end());
  }

  std::span<std::string_view const> host_extensions_;
  std::vector<input>* inputs_;
  std::string root_, way_;
  std::vector<ignore_file> ignores_;
  std::optional<ignore_file> extra_ignore_;
  std::set<std::string> linked_;
  std::vector<temper::source_library> libraries_;
};

void load_one_file(workspace& loaded, loader& files, std::string const& path) {
  std::string const name(name_of(path));
  if (!exists(path)) {
    files.note(path);  // `watch` waits for it to come back.
    throw failure(path + " does not exist", bad_usage);
  }
  check_ending(path);
  if (!is_source(name) && !name.ends_with(text_form_suffix)) {
    throw failure(path + " is not a .temper, .temper.md or .tmpl file", bad_usage);
  }
  if (name == config_name) throw failure("name the library's folder, not its " + name, bad_usage);
  loaded.single_file = true;
  loaded.source_root = folder_of(path);
  temper::source_file file = files.read_source(path, name);
  if (name.ends_with(text_form_suffix)) {
    loaded.text_form = std::move(file);
    return;
  }
  temper::source_library& library = loaded.libraries.emplace_back();
  library.root = name.substr(0, name.rfind(plain_suffix));
  library.modules.emplace_back().files.push_back(std::move(file));
}

/// Makes a library's paths relative to the work root, from which `way` leads to the folder that it was read from.
void mark_as_dependency(temper::source_library& library, std::string const& way) {
  library.is_dependency = true;
  library.root = join(way, library.root);
  library.config.path = join(way, library.config.path);
  for (temper::source_module& module : library.modules) {
    for (temper::source_file& file : module.files) file.path = join(way, file.path);
  }
}

/// Adds the libraries that configs list as `libraryPaths`, and those that theirs list, each once. `root` is absolute.
void load_dependencies(workspace& loaded, std::string const& root, loader const& blank) {
  auto const folder_of_library = [&](temper::source_library const& each) { return real_path(join(root, each.root)); };
  std::set<std::string> known;
  for (temper::source_library const& each : loaded.libraries) known.insert(folder_of_library(each));
  for (std::size_t index = 0; index < loaded.libraries.size(); ++index) {
    std::string const home = folder_of_library(loaded.libraries[index]);
    for (std::string const& path : library_paths_in(loaded.libraries[index].config)) {
      std::string const folder = real_path(path.starts_with('/') ? path : join(home, path));
      if (known.contains(folder)) continue;
      loader files = blank;
      if (!exists(join(folder, config_name))) {
        files.note(join(folder, config_name));  // `watch` waits for it.
        loaded.libraries[index].missing_paths.push_back(path);
        continue;
      }
      files.prepare_ignoring(folder, "");
      for (temper::source_library& found : files.libraries_under(folder, relative_path(folder, real_path(".")))) {
        mark_as_dependency(found, relative_path(folder, root));
        if (known.insert(folder_of_library(found)).second) loaded.libraries.push_back(std::move(found));
      }
    }
  }
}

}  // namespace

std::string find_work_root(std::string const& start) {
  std::string farthest_config;
  for (std::string const& folder : upward_from(start)) {
    if (is_folder(join(folder, default_output_name))) return folder;
    if (exists(join(folder, config_name))) farthest_config = folder;
  }
  return farthest_config.empty() ? start : farthest_config;
}

workspace load_workspace(options const& chosen, std::span<std::string_view const> host_extensions,
                         std::vector<input>* inputs) {
  for (std::string const& folder : {chosen.work_root, chosen.std_folder}) {
    if (!folder.empty() && !is_folder(folder)) throw failure(folder + " is not a folder", bad_usage);
  }
  workspace loaded;
  if (!chosen.std_folder.empty()) {
    auto found = loader(host_extensions, inputs).libraries_under(real_path(chosen.std_folder), chosen.std_folder);
    if (found.size() != 1) throw failure(chosen.std_folder + " must hold one library to serve as std", bad_usage);
    loaded.std_library = std::move(found.front());
  }

  loader files(host_extensions, inputs);
  if (!chosen.input.empty() && !is_folder(chosen.input)) {
    loaded.root = chosen.work_root;
    load_one_file(loaded, files, chosen.input);
    return loaded;
  }
  if (!chosen.input.empty() && !chosen.work_root.empty()) {
    throw failure("give a folder to search from or --workroot, not both", bad_usage);
  }
  std::string const root =
      chosen.work_root.empty() ? find_work_root(real_path(chosen.input)) : real_path(chosen.work_root);
  loaded.root = loaded.source_root = relative_path(root, real_path("."));
  files.prepare_ignoring(root, chosen.ignore_file);
  loaded.libraries = files.libraries_under(root, loaded.root);
  if (loaded.libraries.empty()) {
    throw failure("no " + std::string(config_name) + " under " + root +
                  "; start a library with `tempest init`, or name one .temper file");
  }
  load_dependencies(loaded, root, loader(host_extensions, inputs));
  return loaded;
}

}  // namespace tempest::driver
