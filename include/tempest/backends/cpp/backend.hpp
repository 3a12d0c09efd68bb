// The C++ back end: a CMake project for each library, and one for the runtime.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/cpp/package/toolchain.hpp>
#include <tempest/backends/cpp/print/modules.hpp>
#include <tempest/backends/cpp/runtime_files.hpp>

namespace tempest::cpp {

namespace detail {

class project_writer {
 public:
  project_writer(store& ir, translate_options const& options)
      : ir_(ir), options_(options), walker_(ir, {}), code_(ir), places_(ir) {}

  translation run() {
    std::string const runtime(runtime_package);
    if (options_.bundle_runtime) {
      bundles_ = bundle_plan(ir_);
    } else {
      add_runtime(runtime);
      result_.packages.push_back({.name = runtime, .folder = runtime});
    }
    for (symbol const library : bundles_.in_order(ir_)) write_project(library);
    return finish(std::move(result_), ir_);
  }

 private:
  struct module_facts {
    std::vector<symbol> imports;  ///< Of its product.
    bool has_work = false, has_tests = false;
  };

  void add(std::string const& path, std::string text) {
    files_.push_back({about_.folder + '/' + path, std::move(text)});
  }

  void add_runtime(std::string const& folder) {
    add_files(result_, folder, runtime_files);
    result_.files.push_back({folder + "/CMakeLists.txt", runtime_cmake_lists()});
  }

  void write_project(symbol library) {
    library_ = library;
    needs_ = walker_.needs_of(library);
    about_ = {};
    about_.target = target_of(ir_, library);
    about_.folder = folder_of(ir_, library);
    about_.metadata = metadata_of(ir_, library);
    described_ = walker_.describe(library, needs_, "cpp", about_.folder);
    code_.enter_library(library);
    for (symbol const module : modules()) write_module(module);
    write_programs();
    describe_imports();
    add("CMakeLists.txt", cmake_lists(about_));
    if (!about_.metadata.readme.empty()) add("README.md", std::string(about_.metadata.readme));
    if (options_.bundle_runtime && is_std(ir_, library)) return files_.swap(bundled_std_);
    if (options_.bundle_runtime) bundle();
    std::move(files_.begin(), files_.end(), std::back_inserter(result_.files));
    files_.clear();
    described_.entry = sources_for(module_part::product);
    described_.test_entry = sources_for(module_part::tests);
    result_.packages.push_back(std::move(described_));
  }

  std::vector<symbol> const& modules() const { return ir_.definition_of(library_).members; }

  void bundle() {
    std::string const folder = about_.folder + '/' + std::string(bundle_folder) + '/';
    if (symbol const carrier = bundles_.carrier_of(library_); carrier == library_) {
      add_runtime(folder + std::string(runtime_package));
    } else {
      described_.imports.emplace_back(ir_.name_of(carrier));
      // With a copy of these, the project also builds where its carrier is installed and not beside it.
      for (embedded_file const& file : runtime_files) {
        if (file.path == cmake_functions)
          add(about_.functions_folder + '/' + std::string(file.path), std::string(file.text));
      }
    }
    if (present(bundles_.std_within(library_))) {
      for (output_file const& file : bundled_std_) files_.push_back({folder + file.path, file.text});
    }
    std::erase_if(described_.imports, [](std::string const& name) { return name == "std" || name == runtime_package; });
  }

  void write_module(symbol module) {
    module_side product{walker_.contents_of(module, module_part::product), {}};
    module_side tests{walker_.contents_of(module, module_part::tests), {}};
    bool has_work =
        std::ranges::any_of(product.contents.top_level, [&](ref step) { return !defines_constant(ir_, step); });
    for (symbol const other : ir_.definition_of(module).imports) {
      bool const is_for_tests = std::count(needs_.only_tests.begin(), needs_.only_tests.end(), ir_[other].owner) != 0;
      (is_for_tests ? tests : product).imports.push_back(other);
      has_work = has_work || (!is_for_tests && facts_[other].has_work);
    }
    facts_[module] = {product.imports, has_work, !tests.contents.empty()};
    about_.has_tests = about_.has_tests || !tests.contents.empty();
    auto [header, source] = module_writer(code_, places_, module, has_work).write(product, tests);
    std::string const stem = stem_of(ir_, module);
    add(about_.headers.emplace_back(stem + ".hpp"), std::move(header));
    add((is_net(module) ? about_.net_sources : about_.sources).emplace_back(stem + ".cpp"), std::move(source));
    for (symbol const test : tests.contents.tests) add_test(result_, ir_, test, std::string(ir_.spelling(test)));
    add_host_files(module);
  }

  bool is_net(symbol module) const { return is_std(ir_, ir_[module].owner) && ir_.name_of(module) == "net"; }

  void add_host_files(symbol module) {
    for (std::string_view const extension : {".hpp", ".cpp"}) {
      for (embedded_file const& file : host_files_of(ir_, module, extension)) {
        std::string const path = host_folder_of(ir_, module) + std::string(file.path);
        add(path, std::string(file.text));
        (extension == ".cpp" ? about_.sources : about_.headers).push_back(path);
        // C++ has no third-party packages to list, so that place has what the toolchain compiles apart.
        if (extension == ".cpp") described_.dependencies.push_back(about_.folder + '/' + path);
      }
    }
  }

  /// main.cpp, test.cpp, and for a library without a root module a header for all the others.
  void write_programs() {
    std::string const space = namespace_of(ir_, library_);
    std::string includes, starts, declared, tests;
    for (symbol const module : modules()) {
      if (is_net(module)) continue;
      std::string const tag = tag_of(ir_, module), runner = std::string(test_function) + tag;
      includes += include_line(ir_, module);
      starts += "    " + space + "::" + std::string(init_function) + tag + "();\n";
      if (!facts_[module].has_tests) continue;
      declared += "void " + runner + "(temper::core::TestRun& run);\n";
      tests += "    " + space + "::" + runner + "(run);\n";
    }
    if (std::ranges::all_of(modules(), [&](symbol module) { return present(ir_[module].name); })) {
      add(about_.headers.emplace_back("init.hpp"), "#pragma once\n\n" + includes);
    }
    add("main.cpp", includes + "#include <temper-core/program.hpp>\n\nint main() {\n" +
                        "  return temper::core::run_program([] {\n" + starts + "  });\n}\n");
    if (!about_.has_tests) return;
    add("test.cpp", includes + "#include <temper-core/program.hpp>\n\nnamespace " + space + " {\n" + declared +
                        "}\n\nint main(int count, char** arguments) {\n" +
                        "  return temper::core::run_tests(count, arguments, [](temper::core::TestRun& run) {\n" +
                        starts + "    temper::core::run_until_idle();\n" + tests + "  });\n}\n");
  }

  void describe_imports() {
    symbol const carrier = bundles_.carrier_of(library_);
    std::string shared = present(carrier) ? std::string(bundle_folder) + '/' : "../";
    about_.functions_folder = shared + std::string(runtime_package);
    if (present(carrier) && carrier != library_) {
      shared.insert(0, "../" + folder_of(ir_, carrier) + '/');
      about_.functions_folder = bundle_folder;
    }
    about_.imports.push_back({std::string(runtime_package), shared + std::string(runtime_package)});
    about_.links.emplace_back(runtime_package);
    auto const uses_net = [&](symbol module) {
      return std::ranges::any_of(ir_.definition_of(module).imports, [&](symbol other) { return is_net(other); });
    };
    for (auto const* const others : {&needs_.product, &needs_.only_tests}) {
      auto& links = others == &needs_.product ? about_.links : about_.test_links;
      for (symbol const other : *others) {
        links.push_back(target_of(ir_, other));
        about_.imports.push_back({links.back(), (is_std(ir_, other) ? shared : "../") + folder_of(ir_, other)});
        if (is_std(ir_, other) && std::ranges::any_of(modules(), uses_net)) links.emplace_back(net_target);
      }
    }
  }

  /// For `plan_for`.
  std::string sources_for(module_part part) {
    std::string own, others;
    std::vector<symbol> pending;
    id_marks<symbol> seen;
    auto const path = [&](symbol module) {
      return folder_of(ir_, ir_[module].owner) + '/' + stem_of(ir_, module) + ".cpp ";
    };
    for (symbol const module : modules()) {
      auto const& imports = part == module_part::tests ? ir_.definition_of(module).imports : facts_[module].imports;
      pending.insert(pending.end(), imports.begin(), imports.end());
      seen.insert(module);
      own += path(module);
    }
    while (!pending.empty()) {
      symbol const module = pending.back();
      pending.pop_back();
      if (!seen.insert(module)) continue;
      others += path(module);
      pending.insert(pending.end(), facts_[module].imports.begin(), facts_[module].imports.end());
    }
    return others + std::string(own_sources_mark) + ' ' + own;
  }

  store& ir_;
  translate_options options_;
  library_walker walker_;
  translator code_;
  placement places_;
  translation result_;
  symbol_map<module_facts> facts_;
  bundle_plan bundles_;
  std::vector<output_file> bundled_std_;

  // Of the project being written.
  symbol library_ = symbol::none;
  library_walker::needs needs_;
  cmake_project about_;
  tooling::package described_;
  std::vector<output_file> files_;
};

}  // namespace detail

struct backend {
  using profile = cpp::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::project_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::cpp
