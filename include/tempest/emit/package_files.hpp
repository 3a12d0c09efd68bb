// Where a back end puts the files and tests of one package.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/emit/backend.hpp>
#include <tempest/emit/runtime_parts.hpp>
#include <tempest/support/embedded.hpp>

namespace tempest {

/// A handle on a folder of a package. Its copies add to the same translation.
class package_files {
 public:
  package_files(translation& result, tooling::package& described)
      : result_(&result), described_(&described), prefix_(described.folder + '/'), first_file_(result.files.size()) {}

  /// What the back end's `toolchain` will be told. The back end sets `entry` and `test_entry`.
  tooling::package& described() const { return *described_; }

  /// A handle on a folder within this one. An empty name is this folder itself.
  package_files within(std::string_view folder) const {
    package_files inner = *this;
    inner.prefix_ += folder;
    if (!inner.prefix_.ends_with('/')) inner.prefix_ += '/';
    return inner;
  }

  /// The path of a file of this folder, from the back end's output folder.
  std::string full_path(std::string_view path) const { return prefix_ + std::string(path); }

  void add(std::string_view path, std::string text) const {
    result_->files.push_back({full_path(path), std::move(text)});
  }

  void add(embedded_file const& file) const { add(file.path, std::string(file.text)); }

  void add_all(std::span<embedded_file const> files) const {
    for (embedded_file const& file : files) add(file);
  }

  /// The files of a runtime, less what only other parts than `wanted` need. See `runtime_parts.hpp`.
  void add_runtime(std::span<embedded_file const> files, runtime_parts wanted = runtime_parts::all()) const {
    for (embedded_file const& file : files) {
      if (std::optional<std::string> text = text_for_parts(file.text, wanted)) add(file.path, std::move(*text));
    }
  }

  /// A symbolic link beside the packages: its `path` is from the back end's output folder.
  void add_link(std::string path, std::string target) const {
    result_->files.push_back({std::move(path), std::move(target), true});
  }

  /// `id` is the test as the target's report spells it.
  void add_test(store const& ir, symbol test, std::string id) const {
    result_->tests.push_back({described_->name, std::string(ir.name_of(test)), std::move(id)});
  }

  /// The files that the package has so far in this folder, at any depth, in the order in which they were added.
  std::vector<std::string> paths() const {
    std::vector<std::string> found;
    for (output_file const& file : std::span(result_->files).subspan(first_file_)) {
      if (file.path.starts_with(prefix_)) found.push_back(file.path.substr(prefix_.size()));
    }
    return found;
  }

  /// Whether nothing has been added to the package.
  bool empty() const { return result_->files.size() == first_file_; }

 private:
  translation* result_;
  tooling::package* described_;
  std::string prefix_;
  std::size_t first_file_;
};

}  // namespace tempest
