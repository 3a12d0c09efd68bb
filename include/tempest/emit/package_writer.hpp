// Writes a program as packages: one for the runtime, and one for each library. A back end supplies a class that writes
// one library, and never loops over libraries or works out what a bundle holds:
//
//     class library_writer : public basic_library_writer {
//      public:
//       library_writer(library_job const& job, translator& code) : basic_library_writer(job), code_(code) {}
//
//       static void write_runtime(package_files const& out) { out.add_runtime(runtime_files); }
//       void write_module(module_plan const& module) { out.add(path_for(module), code_.print(module.product)); }
//       void write_manifest() { out.add("go.mod", go_mod(library.metadata, library.packages.product)); }
//
//      private:
//       translator& code_;
//     };
//
//     return write_packages<library_writer>(ir, problems, profile::rules, options, code);
#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include <tempest/emit/file_clashes.hpp>
#include <tempest/emit/libraries.hpp>
#include <tempest/emit/package_files.hpp>

namespace tempest {

/// One library to write, and where.
struct library_job {
  store const& ir;
  diagnostics& problems;
  target_rules const& target;
  translate_options const& options;
  library_plan const& library;
  package_files out;  ///< The folder of its package. For a guest, that is the carrier's.
};

/// The steps of writing a library, in the order in which they are taken. A back end's class must add
/// `write_module(module_plan const&)`, and hides those of the others that it has a use for.
class basic_library_writer : protected library_job {
 public:
  explicit basic_library_writer(library_job const& job) : library_job(job) {}

  /// Whether a module is written before those that it imports, and a library before the std in its bundle. That suits a
  /// target that learns what to export from the code that uses it.
  static constexpr bool writes_users_first = false;

  /// The folder of a library's package.
  static std::string package_folder(store const& program, symbol id) { return std::string(program.name_of(id)); }

  /// The runtime as a package of its own, unless it is bundled.
  static void write_runtime(package_files const& /*out*/) {}

  /// After its modules: what ties them together, such as `lib.rs` or `__init__.py`.
  void write_index() {}

  // A guest takes none of the steps below.

  /// The programs that run its top level and its tests.
  void write_programs() {}

  /// The runtime, inside the package of a library that carries a bundle.
  void bundle_runtime() {}

  void write_manifest() {}
};

/// `Shared` is what lasts for the whole program, such as a translator.
template <class Writer, class... Shared>
concept library_writer_with = std::derived_from<Writer, basic_library_writer> &&
                              requires(library_job const& job, module_plan const& module, Shared&... shared) {
                                Writer(job, shared...).write_module(module);
                              };

namespace detail {

template <class Writer>
class package_writer {
 public:
  package_writer(store const& ir, diagnostics& problems, target_rules const& target, translate_options const& options)
      : ir_(ir), problems_(problems), target_(target), options_(options), walker_(ir, options) {}

  template <class... Shared>
  translation write(Shared&... shared) && {
    if (!options_.bundle_runtime) write_runtime();
    for (symbol const library : walker_.libraries()) write_package(walker_.plan_library(library, target_), shared...);
    report_file_clashes(result_, ir_, problems_);
    result_.problems = std::move(problems_);
    return std::move(result_);
  }

 private:
  void write_runtime() {
    tooling::package described{.name = std::string(runtime_package), .folder = std::string(runtime_package)};
    described.chosen_name = chosen_runtime_name(ir_, target_.id);
    package_files const out(result_, described);
    Writer::write_runtime(out);
    if (!out.empty()) add_package(std::move(described));
  }

  template <class... Shared>
  void write_package(library_plan const& library, Shared&... shared) {
    tooling::package described = describe(library);
    package_files const out(result_, described);
    if (!Writer::writes_users_first) write_guest(library, out, shared...);
    Writer writer(library_job{ir_, problems_, target_, options_, library, out}, shared...);
    write_code(writer, library);
    writer.write_programs();
    if (Writer::writes_users_first) write_guest(library, out, shared...);
    if (library.is_carrier()) writer.bundle_runtime();
    writer.write_manifest();
    if (out.empty()) return;
    if (!library.metadata.readme.empty()) out.add("README.md", std::string(library.metadata.readme));
    add_package(std::move(described));
  }

  /// Writes std inside the package of `host`, if that is where it is bundled.
  template <class... Shared>
  void write_guest(library_plan const& host, package_files const& out, Shared&... shared) {
    if (!host.is_carrier() || !present(host.bundle.std_library)) return;
    library_plan const guest = walker_.plan_guest(host.bundle, target_);
    Writer writer(library_job{ir_, problems_, target_, options_, guest, out}, shared...);
    write_code(writer, guest);
  }

  static void write_code(Writer& writer, library_plan const& library) {
    auto const write_module = [&](module_plan const& module) { writer.write_module(module); };
    if (Writer::writes_users_first) {
      std::for_each(library.modules.rbegin(), library.modules.rend(), write_module);
    } else {
      std::for_each(library.modules.begin(), library.modules.end(), write_module);
    }
    writer.write_index();
  }

  tooling::package describe(library_plan const& library) const {
    tooling::package described{.name = std::string(library.metadata.name),
                               .folder = Writer::package_folder(ir_, library.id),
                               .dependencies = dependencies_of(ir_, library.id, target_.id)};
    auto const import_if_written = [&](std::string_view package) {
      if (written_.contains(std::string(package))) described.imports.emplace_back(package);
    };
    import_if_written(runtime_package);
    for (symbol const other : library.packages.product) import_if_written(ir_.name_of(other));
    for (symbol const other : library.packages.only_tests) import_if_written(ir_.name_of(other));
    return described;
  }

  void add_package(tooling::package described) {
    written_.insert(described.name);
    result_.packages.push_back(std::move(described));
  }

  store const& ir_;
  diagnostics& problems_;
  target_rules const& target_;
  translate_options const& options_;
  library_walker walker_;
  translation result_;
  std::unordered_set<std::string> written_;  ///< The names of the packages so far.
};

}  // namespace detail

/// Makes a `Writer(job, shared...)` for each library. A library or runtime for which it adds no file gets no package,
/// and the others get their README. The result takes over `problems`.
template <class Writer, class... Shared>
  requires library_writer_with<Writer, Shared...>
translation write_packages(store const& ir, diagnostics& problems, target_rules const& target,
                           translate_options const& options, Shared&... shared) {
  return detail::package_writer<Writer>(ir, problems, target, options).write(shared...);
}

}  // namespace tempest
