// The runtime's files, as a rock of their own or within a bundle.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tempest/backends/lua/package/manifest.hpp>
#include <tempest/backends/lua/print/imports.hpp>
#include <tempest/backends/lua/runtime_files.hpp>
#include <tempest/emit/package_files.hpp>

namespace tempest::lua {

/// The files `require` each other under `home`, and the whole runtime as `whole`.
inline void add_moved_runtime(package_files const& folder, std::string const& home, std::string const& whole,
                              runtime_parts parts) {
  for (embedded_file const& file : runtime_files) {
    std::optional<std::string> const kept = text_for_parts(file.text, parts);
    if (!kept) continue;
    std::string const text = replace_all(*kept, R"(require("temper-core/)", fmt::format(R"(require("{}/)", home));
    folder.add(file.path, replace_all(text, R"(require("temper-core"))", require_call(whole)));
  }
}

inline void add_runtime_modules(package_files const& folder) {
  std::string const home = named_home(folder.described().chosen_name);
  if (home.empty()) return folder.add_runtime(runtime_files);
  add_moved_runtime(folder.within(home), home, home, runtime_parts::all());
}

inline void add_runtime_rockspec(translation& written, store const& ir) {
  std::string const folder = std::string(runtime_package) + '/', own_name = runtime_rock_name(ir);
  bool const is_named = !chosen_runtime_name(ir, "lua").empty();
  rock about{runtime_metadata(), is_named ? "" : folder};
  about.metadata.name = own_name;
  if (is_named) about.metadata = with_publisher(ir, about.metadata);
  for (output_file const& file : written.files) {
    if (file.path.starts_with(folder)) about.files.push_back(file.path.substr(folder.size()));
  }
  written.files.push_back({folder + about.file_name(), rockspec(about)});
}

/// `whole` is the name by which the folder is loaded.
inline void add_bundled_runtime(package_files const& folder, std::string const& whole, runtime_parts parts) {
  std::string const home = fmt::format("{}/{}", whole, runtime_package);
  add_moved_runtime(folder.within(runtime_package), home, whole, parts);
  folder.add(
      "init.lua",
      fmt::format(R"(-- Packages that bundle this version of the runtime share the first copy of each file to load.
-- So null and bubbles pass between them, and each adds the parts that the others lack.
local key, prefix = "temper-core {version} files", {prefix}
local shared = package.loaded[key] or {{}}
package.loaded[key] = shared

for file, value in pairs(shared) do
  package.loaded[prefix .. file] = value
end
local temper = {load}
for name, value in pairs(package.loaded) do
  if type(name) == "string" and name:sub(1, #prefix) == prefix then
    shared[name:sub(#prefix + 1)] = value
  end
end
return temper
)",
                  fmt::arg("version", runtime_version), fmt::arg("prefix", in_quotes(home + '/')),
                  fmt::arg("load", require_call(home))));
}

}  // namespace tempest::lua
