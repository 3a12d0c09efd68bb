#include <tempest/emit/package_writer.hpp>

#include "../names/reading.hpp"

using namespace tempest;
using namespace tempest::testing;

namespace {

constexpr target_rules rules{.id = "test"};

/// `app` uses `shapes`, and only its tests use `checks` and std.
store sample() {
  return read_valid(R"(
    (library std (module text (function trim [] :exported :connected)))
    (library shapes (module flat (function area [] :exported :connected)))
    (library checks (module kit (function check [] :exported :connected)))
    (library app
      (module base :imports [shapes::flat] (function draw [] :exported (call shapes::flat::area)))
      (module top :imports [std::text checks::kit app::base]
        (function hidden [] (call app::base::draw))
        (test draws [] -> String?
          (call hidden) (call std::text::trim) (call checks::kit::check) (return (null : String?)))))
  )");
}

/// Writes a file for each step.
class listing_writer : public basic_library_writer {
 public:
  using basic_library_writer::basic_library_writer;

  static void write_runtime(package_files const& folder) { folder.add("runtime", ""); }
  void write_module(module_plan const& module) { out.add(ir.name_of(module.id), ""); }
  void write_index() { out.add(library.is_guest ? "guest" : "index", ""); }
  void bundle_runtime() { out.within("bundled").add("runtime", ""); }
};

/// Has no runtime, and writes one file for each library but std.
class script_writer : public basic_library_writer {
 public:
  using basic_library_writer::basic_library_writer;

  static void write_module(module_plan const& /*module*/) {}
  void write_index() {
    if (!is_std(ir, library.id)) out.add("script", "");
  }
};

/// Gives every module of a library the same file, but for case.
class clashing_writer : public basic_library_writer {
 public:
  using basic_library_writer::basic_library_writer;

  void write_module(module_plan const& module) { out.add(module.has_tests() ? "CODE" : "code", ""); }
};

template <class Writer>
translation written(translate_options const& options = {}) {
  diagnostics problems;
  return write_packages<Writer>(sample(), problems, rules, options);
}

std::string paths_of(translation const& result) {
  return join_spelled(result.files, " ", [](output_file const& file) { return file.path; });
}

std::string packages_of(translation const& result) {
  return join_spelled(result.packages, "; ",
                      [](tooling::package const& each) { return each.name + format_each(" {}", each.imports); });
}

TEST_CASE("a library's plan keeps what its tests need apart") {
  store const ir = sample();
  library_walker walker(ir, {});
  library_plan const app = walker.plan_library(find(ir, "app"), rules);
  CHECK(names_of(ir, app.imports.product) == "shapes");
  CHECK(names_of(ir, app.imports.only_tests) == "std checks");
  CHECK(names_of(ir, app.starts.only_tests) == "checks");
  CHECK(names_of(ir, app.load_order.product) == "flat base top");
  CHECK(names_of(ir, app.load_order.only_tests) == "text kit");
  CHECK(names_of(ir, app.tests) == "draws");
  REQUIRE(app.modules.size() == 2);
  CHECK(names_of(ir, app.modules[0].exports) == "draw");
  CHECK_FALSE(app.modules[0].has_tests());
  CHECK(names_of(ir, app.modules[1].product.imports) == "base");
  CHECK(names_of(ir, app.modules[1].tests.imports) == "text kit");
  CHECK(names_of(ir, app.modules[1].tested_declarations) == "hidden");
  CHECK(names_of(ir, walker.plan_library(find(ir, "shapes"), rules).modules[0].product.hosted) == "area");
}

TEST_CASE("a bundled std that only tests use is still not the product's") {
  store const ir = sample();
  library_plan const app = library_walker(ir, {.bundle_runtime = true}).plan_library(find(ir, "app"), rules);
  CHECK(names_of(ir, app.imports.only_tests) == "std checks");
  CHECK(names_of(ir, app.packages.product) == "checks shapes");
  CHECK(app.packages.only_tests.empty());
}

TEST_CASE("the runtime and each library get a package") {
  translation const result = written<listing_writer>();
  CHECK(paths_of(result) ==
        "temper-core/runtime std/text std/index shapes/flat shapes/index checks/kit checks/index app/base app/top "
        "app/index");
  CHECK(packages_of(result) ==
        "temper-core; std temper-core; shapes temper-core; checks temper-core; app temper-core shapes std checks");
}

TEST_CASE("one package carries a bundle, and the others import it") {
  translation const result = written<listing_writer>({.bundle_runtime = true});
  CHECK(paths_of(result) ==
        "checks/text checks/guest checks/kit checks/index checks/bundled/runtime shapes/flat shapes/index app/base "
        "app/top app/index");
  CHECK(packages_of(result) == "checks; shapes checks; app checks shapes");
}

TEST_CASE("a bundle holds only the modules of std and the parts of the runtime that are used") {
  store const ir = read_valid(R"(
    (library std
      (module clock (function today [] -> Date :exported (return (op date_today))))
      (module shell (function stop [] :exported (op process_exit 1)))
      (module calendar :imports [std::clock] (function now [] :exported (call std::clock::today))))
    (library app (module top :imports [std::calendar] (function run [] :exported (call std::calendar::now))))
  )");
  bundle_contents const held =
      library_walker(ir, {.bundle_runtime = true}).plan_library(find(ir, "app"), rules).bundle.contents;
  CHECK(names_of(ir, held.std_modules) == "clock calendar");
  CHECK(held.parts.has(runtime_part::dates));
  CHECK_FALSE(held.parts.has_any("process tests net"));
}

TEST_CASE("a runtime's file loses its marks, and the parts that are not wanted") {
  runtime_parts wanted;
  wanted.add(runtime_part::net);
  CHECK(text_for_parts("a\n  # tempest:if bytes net\nb\n# tempest:end\nc", wanted) == "a\nb\nc");
  CHECK(text_for_parts("a\n/* tempest:if bytes */\nb\n/* tempest:end */\nc\n", wanted) == "a\nc\n");
  CHECK(text_for_parts("// tempest:if net\na\n", wanted) == "a\n");
  CHECK(text_for_parts("tempest: no mark\n", wanted) == "tempest: no mark\n");
  CHECK_FALSE(text_for_parts("// tempest:if bytes\na\n", wanted).has_value());
}

TEST_CASE("what has no files is no package, and is not imported") {
  CHECK(packages_of(written<script_writer>()) == "shapes; checks; app shapes checks");
}

TEST_CASE("files that differ only in case are reported") {
  translation const result = written<clashing_writer>();
  REQUIRE(result.problems.size() == 1);
  CHECK(result.problems[0].message == "two files would be written as `app/CODE` and `app/code`");
}

}  // namespace
